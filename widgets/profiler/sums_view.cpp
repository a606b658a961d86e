#include "widgets/profiler/sums_view.h"

#include "widgets/common/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace fl {

SumsView::SumsView(ProfiledSource& source)
    : SourceView(source), scope_(new QComboBox(this)), label_(plainLabel(this, {}, true)), header_(new QHBoxLayout),
      column_(new QVBoxLayout(this)) {
    scope_->setObjectName(QStringLiteral("sumScope"));
    scope_->setAccessibleName(tr("What is summed"));
    scope_->setToolTip(asToolTip(tr("The selection is a range that is dragged on the timeline's ruler, or the frames "
                                    "that are chosen in the strip with Shift and a drag, or else the current frame.")));
    scope_->addItems({tr("Selection"), tr("All frames")});
    label_->setObjectName(QStringLiteral("sumLabel"));
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    header_->setContentsMargins(4, 2, 4, 2);
    header_->setSpacing(8);
    header_->addWidget(scope_);
    header_->addWidget(label_, 1);
    column_->setContentsMargins({});
    column_->setSpacing(0);
    column_->addLayout(header_);
    // Its controls must not keep a narrow panel from shrinking.
    column_->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(200, 80);
    connect(scope_, &QComboBox::activated, this, [this](int item) {
        this->source().setSumsAllFrames(item == 1);
        invalidateNow();
    });
}

QCheckBox* SumsView::addSwitch(const char* id, const QString& text, const QString& help) {
    auto* box = new QCheckBox(text, this);
    box->setObjectName(QLatin1String(id));
    box->setToolTip(asToolTip(help));
    addControl(box);
    connect(box, &QCheckBox::toggled, this, &SumsView::invalidateNow);
    return box;
}

void SumsView::addControl(QWidget* control) {
    header_->addWidget(control);
}

void SumsView::setBody(QWidget* body) {
    column_->addWidget(body, 1);
}

void SumsView::refresh() {
    source().requestTrace();
    scope_->setCurrentIndex(source().sumsAllFrames() ? 1 : 0);
    const SumsSlot& slot = source().selectionSums();
    if (!slot.sums()) {
        return;
    }
    QString label = slot.scope().label;
    if (slot.sums()->tree.isCut) {
        label = tr("%1. The tree was cut at %2 nodes.").arg(label, countText(CallTree::mostNodes));
    }
    label_->setText(label);
    label_->setToolTip(asToolTip(label));
    showSums(slot.sums());
}

} // namespace fl
