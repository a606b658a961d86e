#include "app/window/status_line.h"

#include "app/window/job_indicator.h"
#include "core/analysis/breakpoint_wording.h"
#include "core/analysis/event_wording.h"
#include "core/analysis/wording.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QHBoxLayout>
#include <QLabel>

namespace fl {

StatusLine::StatusLine(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 250), counts_(plainLabel(this, {}, true)), event_(makeLinkLabel()),
      warning_(plainLabel(this)), history_(plainLabel(this, {}, true)) {
    counts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    event_->setObjectName(QStringLiteral("statusEvent"));
    event_->setWordWrap(false);
    event_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    event_->hide();
    warning_->setObjectName(QStringLiteral("statusWarning"));
    warning_->setProperty("warning", true);
    history_->setToolTip(tr("The frames that can be scrubbed to. Past the budget, the oldest are dropped."));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->setSpacing(18);
    layout->addWidget(new JobIndicator(workspace, this));
    layout->addWidget(counts_, 1);
    layout->addWidget(event_, 1);
    layout->addWidget(warning_);
    layout->addWidget(history_);
}

/// Gives whether there is anything to say.
bool StatusLine::describeCursor() {
    QStringList parts;
    const Breakpoints& breakpoints = workspace().breakpoints();
    if (const Breakpoints::Entry* entry =
            workspace().isPlaying() ? nullptr : breakpoints.stoppedAt(workspace().cursor())) {
        const QString name = richText(describeBreakpoint(workspace().document().scene(), entry->breakpoint));
        const std::size_t more = breakpoints.stopsAfter(workspace().cursor());
        parts << QStringLiteral(R"(<span style="color:%1; font-weight:600">%2</span>)")
                     .arg(theme().warning.name(),
                          more > 0 ? tr("Breakpoint: %1 (F5 visits %2 more).").arg(name, countText(more))
                                   : tr("Breakpoint: %1.").arg(name));
    }
    if (const LaneEvent* event = workspace().currentEvent()) {
        parts << richText(say("%1: %2", laneName(event->lane), describeEvent(workspace().state(), *event)));
    }
    event_->setText(parts.join(u' '));
    event_->setToolTip(QStringLiteral("<qt>%1</qt>").arg(event_->text()));
    return !parts.isEmpty();
}

void StatusLine::refresh() {
    const bool onEvent = describeCursor();
    event_->setVisible(onEvent);
    counts_->setVisible(!onEvent);
    history_->setVisible(!onEvent);
    const FrameRecord& record = workspace().record();
    const auto counter = [&record](Counter which) { return countText(record.counter(which)); };
    const bool hasViews = record.visibility && record.visibility->size() > 1;
    const QString pattern = hasViews ? tr("Tasks %1  ·  visible in the first view %2 of %3  ·  draw commands of all "
                                          "views %4, merged into %5  ·  poses evaluated %6")
                                     : tr("Tasks %1  ·  visible primitives %2 of %3  ·  draw commands %4, merged into "
                                          "%5  ·  poses evaluated %6");
    counts_->setText(record.isFinal() ? pattern.arg(counter(Counter::TasksRun), counter(Counter::PrimsVisible),
                                                    counter(Counter::PrimsTotal), counter(Counter::DrawCommands),
                                                    counter(Counter::DrawsSubmitted), counter(Counter::AnimEvaluated))
                                      : tr("Tasks so far %1").arg(counter(Counter::TasksRun)));

    QStringList warnings;
    if (workspace().cursor().frame < headOf(workspace().records()).frame || (!workspace().isAtHead() && !onEvent)) {
        warnings
            << tr("Showing history; the engine is at frame %1").arg(countText(headOf(workspace().records()).frame));
    }
    if (workspace().state().game.freezesRendering) {
        warnings << tr("FreezeRendering holds the culling view");
    }
    for (const CVarInfo& info : allCVars()) {
        if (const CVars& cvars = workspace().state().game.cvars; info.isOurs() && !cvars.isDefault(info.id)) {
            warnings
                << tr("%1 = %2 is not Unreal's behaviour").arg(toQt(info.name), toQt(shortest(cvars.value(info.id))));
        }
    }
    warning_->setText(warnings.join(QStringLiteral("  ·  ")));

    constexpr int mebibyte = 20;
    history_->setText(tr("History: frames %1 to %2, %3 of %4 MiB")
                          .arg(countText(workspace().records().front()->index),
                               countText(headOf(workspace().records()).frame),
                               countText(workspace().historyBytes() >> mebibyte),
                               countText(workspace().historyBudget() >> mebibyte)));
}

} // namespace fl
