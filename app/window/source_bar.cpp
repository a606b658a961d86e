#include "app/window/source_bar.h"

#include "app/window/source_pages.h"
#include "core/base/files/text_file.h"
#include "widgets/common/words.h"
#include "widgets/traces/trace_controls.h"

#include <QTabBar>
#include <QToolButton>

namespace fl {

SourceBar::SourceBar(Workspace& workspace, QWidget* parent)
    : QToolBar(tr("Sources"), parent), workspace_(workspace), tabs_(new QTabBar(this)) {
    setObjectName(QStringLiteral("sourceBar"));
    setMovable(false);
    toggleViewAction()->setVisible(false);
    setStyleSheet(QStringLiteral("QToolBar { padding: 0 6px 0 0; }"));
    tabs_->setObjectName(QStringLiteral("sourceTabs"));
    tabs_->setAccessibleName(tr("Sources"));

    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    tabs_->setElideMode(Qt::ElideMiddle);
    addWidget(tabs_);
    Sources& sources = workspace.sources();
    auto* controls = new SourcePages(sources, nullptr, [](OpenTrace& trace) { return new TraceControls(trace); });
    controls->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    addWidget(controls);

    connect(tabs_, &QTabBar::currentChanged, this,
            [this, &sources](int tab) { sources.show(listed_.at(static_cast<std::size_t>(tab))); });
    connect(&sources, &Sources::changed, this, &SourceBar::refresh);
    connect(&workspace.playhead(), &Playhead::sceneChanged, this, &SourceBar::refresh);
}

QWidget* SourceBar::makeCloseButton(OpenTrace& trace) {
    auto* button = new QToolButton(tabs_);
    button->setObjectName(QStringLiteral("closeTrace"));
    button->setText(QStringLiteral("×"));
    button->setAccessibleName(tr("Close the trace"));
    button->setStyleSheet(QStringLiteral("padding: 0 3px"));
    connect(button, &QToolButton::clicked, &trace, [this, &trace] { workspace_.sources().close(trace); });
    return button;
}

void SourceBar::refresh() {
    const Sources& sources = workspace_.sources();
    const QSignalBlocker blocker(tabs_);
    std::vector<OpenTrace*> wanted(workspace_.playhead().hasScene() ? 1 : 0, nullptr);
    std::ranges::transform(sources.traces(), std::back_inserter(wanted), &std::unique_ptr<OpenTrace>::get);
    if (std::exchange(listed_, wanted) != wanted) {
        while (tabs_->count() > 0) {
            tabs_->removeTab(0);
        }
        for (OpenTrace* trace : listed_) {
            const int tab = tabs_->addTab(trace != nullptr ? asMenuText(fileNameOf(trace->path())) : QString());
            if (trace != nullptr) {
                tabs_->setTabToolTip(tab, asToolTip(toQt(trace->path())));
                tabs_->setTabButton(tab, QTabBar::RightSide, makeCloseButton(*trace));
            }
        }
    }
    if (workspace_.playhead().hasScene()) {
        tabs_->setTabText(0, asMenuText(workspace_.store().name().toStdString()));
    }
    tabs_->setCurrentIndex(static_cast<int>(std::ranges::find(listed_, sources.currentTrace()) - listed_.begin()));
    setVisible(!sources.traces().empty());
}

void SourceBar::showNext() {
    if (tabs_->count() > 0) {
        tabs_->setCurrentIndex((tabs_->currentIndex() + 1) % tabs_->count());
    }
}

} // namespace fl
