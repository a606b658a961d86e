#include "app/window/status_line.h"

#include "app/window/job_indicator.h"
#include "widgets/common/words.h"

#include <QHBoxLayout>
#include <QLabel>

namespace fl {

StatusLine::StatusLine(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent, 250), counts_(plainLabel(this, {}, true)), warning_(plainLabel(this)),
      history_(plainLabel(this, {}, true)) {
    counts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    warning_->setObjectName(QStringLiteral("statusWarning"));
    warning_->setProperty("warning", true);
    history_->setToolTip(tr("The frames that can be scrubbed to. Past the budget, the oldest are dropped."));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->setSpacing(18);
    layout->addWidget(new JobIndicator(workspace, this));
    layout->addWidget(counts_, 1);
    layout->addWidget(warning_);
    layout->addWidget(history_);
}

void StatusLine::refresh() {
    const FrameRecord& record = workspace().record();
    const auto counter = [&record](Counter which) { return countText(record.counter(which)); };
    counts_->setText(
        record.isFinal()
            ? tr("Tasks %1  ·  visible primitives %2 of %3  ·  draw commands %4, merged into %5  ·  poses evaluated %6")
                  .arg(counter(Counter::TasksRun), counter(Counter::PrimsVisible), counter(Counter::PrimsTotal),
                       counter(Counter::DrawCommands), counter(Counter::DrawsSubmitted),
                       counter(Counter::AnimEvaluated))
            : tr("Tasks so far %1").arg(counter(Counter::TasksRun)));

    QStringList warnings;
    if (!workspace().isAtHead()) {
        warnings
            << tr("Showing history; the engine is at frame %1").arg(countText(headOf(workspace().records()).frame));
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
