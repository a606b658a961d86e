#include "app/window/status_line.h"

#include "core/analysis/wording/breakpoint_wording.h"
#include "core/analysis/wording/counter_wording.h"
#include "core/analysis/wording/event_wording.h"
#include "core/analysis/wording/wording.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/run/breakpoints.h"
#include "widgets/workspace/run/session.h"
#include "widgets/workspace/view_choices.h"

#include <QHBoxLayout>
#include <QLabel>

#include <ranges>

namespace fl {

namespace {

constexpr int statusMillisecondsWhilePlaying = 250;

/// Beyond the end of the branch that was left.
constexpr std::size_t framesToShowBranch = 600;
/// Enough to hold a keyframe.
constexpr std::size_t framesOfCost = 60;

} // namespace

StatusLine::StatusLine(const StatusLineParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent, statusMillisecondsWhilePlaying), counts_(plainLabel(this, {}, true)),
      event_(makeLinkLabel()), warning_(plainLabel(this)), cost_(plainLabel(this, {}, true)),
      history_(plainLabel(this, {}, true)) {
    counts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QStringList meanings;
    for (const Counter counter : {Counter::TasksRun, Counter::PrimsVisible, Counter::PrimsTotal, Counter::DrawCommands,
                                  Counter::DrawsSubmitted, Counter::AnimEvaluated}) {
        meanings << plainText(say("%1: %2", counterNames[counter], meaningOf(counter)));
    }
    counts_->setToolTip(asToolTip(meanings.join(u'\n')));
    event_->setObjectName(QStringLiteral("statusEvent"));
    event_->setWordWrap(false);
    event_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    event_->hide();
    warning_->setObjectName(QStringLiteral("statusWarning"));
    warning_->setProperty("warning", true);
    cost_->setObjectName(QStringLiteral("statusCost"));
    cost_->setToolTip(
        asToolTip(tr("The processor time, on all threads, and the memory that recording has taken in each of the last "
                     "60 frames, on average. Snapshots and bookkeeping are timed. Events are counted, and priced by a "
                     "measurement at start-up. Run › Recording detail lowers the cost.")));
    history_->setToolTip(
        tr("The frames that can be scrubbed to. Past the budget, which the Run menu sets, the oldest are dropped."));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->setSpacing(18);

    layout->addWidget(counts_, 1);
    layout->addWidget(event_, 1);
    layout->addWidget(warning_);
    layout->addWidget(cost_);
    layout->addWidget(history_);
}

/// Gives whether there is anything to say.
bool StatusLine::describeCursor() {
    QStringList pieces;
    const Breakpoints& breakpoints = parts().breakpoints();
    if (const Breakpoints::Entry* entry =
            parts().playhead().isPlaying() ? nullptr : breakpoints.stoppedAt(parts().playhead().cursor())) {
        const QString name = richText(describeBreakpoint(parts().document().scene(), entry->breakpoint));
        const std::size_t more = breakpoints.stopsAfter(parts().playhead().cursor());
        pieces << QStringLiteral(R"(<span style="color:%1; font-weight:600">%2</span>)")
                      .arg(theme().warning.name(),
                           more > 0 ? tr("Breakpoint: %1 (F5 visits %2 more).").arg(name, countText(more))
                                    : tr("Breakpoint: %1.").arg(name));
    }
    if (const LaneEvent* event = parts().playhead().currentEvent()) {
        pieces << richText(say("%1: %2", laneName(event->lane), describeEvent(parts().playhead().state(), *event)));
    }
    event_->setText(pieces.join(u' '));
    event_->setToolTip(QStringLiteral("<qt>%1</qt>").arg(event_->text()));
    return !pieces.isEmpty();
}

QStringList StatusLine::describeRun(bool onEvent) const {
    QStringList pieces;
    const std::uint32_t head = headOf(parts().playhead().records()).frame;
    if (const Capture* capture = parts().session().capture()) {
        if (capture->warning) {
            pieces << tr("This capture is not whole");
        }
        if (parts().document().lock()) {
            pieces << tr("This capture can be viewed, but not run");
        }
    } else if (parts().playhead().cursor().frame < head || (!parts().playhead().isAtHead() && !onEvent)) {
        pieces << tr("Showing history; the engine is at frame %1").arg(countText(head));
    } else if (const std::optional<Branch>& branch = parts().session().branch();
               branch && head < branch->frame + branch->previousHashes.size() + framesToShowBranch) {
        pieces << plainText(branch->words());
    }
    pieces.removeAll(QString());
    return pieces;
}

QString StatusLine::describeCost() const {
    const std::span<const RecordPtr> records = parts().playhead().records();
    const std::span<const RecordPtr> soFar =
        records.first(parts().playhead().cursor().frame - records.front()->index + 1);
    double milliseconds = 0;
    double megabytes = 0;
    std::size_t frames = 0;
    // During play one frame's figures could not be read.
    const std::size_t wanted = parts().playhead().isPlaying() ? framesOfCost : 1;
    for (const RecordPtr& record : soFar | std::views::reverse) {
        // Frame 0 holds the whole scene.
        if (record->isFinal() && record->index > 0 && frames < wanted) {
            milliseconds += record->ms.recording;
            megabytes += static_cast<double>(record->bytes) / 1e6;
            ++frames;
        }
    }
    const QString pattern = parts().playhead().record().omitted.any() ? tr("Recording less: %1 ms, %2 MB a frame")
                                                                      : tr("Recording: %1 ms, %2 MB a frame");
    if (frames == 0) {
        return QString();
    }
    return pattern.arg(toQt(decimal(milliseconds / static_cast<double>(frames), 2)),
                       toQt(decimal(megabytes / static_cast<double>(frames), 2)));
}

void StatusLine::refresh() {
    const bool onEvent = describeCursor();
    event_->setVisible(onEvent);
    counts_->setVisible(!onEvent);
    history_->setVisible(!onEvent);
    cost_->setText(onEvent ? QString() : describeCost());
    cost_->setVisible(!cost_->text().isEmpty());
    const FrameRecord& record = parts().playhead().record();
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

    QStringList warnings = describeRun(onEvent);
    if (parts().playhead().state().game.freezesRendering) {
        warnings << tr("FreezeRendering holds the culling view");
    }
    for (const CVarInfo& info : allCVars()) {
        if (const CVars& cvars = parts().playhead().state().game.cvars; info.isOurs() && !cvars.isDefault(info.id)) {
            warnings
                << tr("%1 = %2 is not Unreal's behaviour").arg(toQt(info.name), toQt(shortest(cvars.value(info.id))));
        }
    }
    warning_->setText(warnings.join(QStringLiteral("  ·  ")));

    const Capture* capture = parts().session().capture();
    warning_->setToolTip(
        capture != nullptr
            ? asToolTip(plainText(capture->warning.value_or(parts().document().lock().value_or(Message()))))
            : QString());

    constexpr int mebibyteShift = 20;
    const QString first = countText(parts().playhead().records().front()->index);
    const QString last = countText(headOf(parts().playhead().records()).frame);
    const QString size = countText(parts().session().historyBytes() >> mebibyteShift);
    const QString held =
        capture != nullptr ? tr("Capture: frames %1 to %2, %3 MiB").arg(first, last, size)
                           : tr("History: frames %1 to %2, %3 of %4 MiB")
                                 .arg(first, last, size, countText(parts().session().historyBudget() >> mebibyteShift));
    const std::optional<FrameRange> range = parts().choices().range();
    history_->setText(range ? tr("Chosen: %1 to %2  ·  %3").arg(countText(range->first), countText(range->last), held)
                            : held);
}

} // namespace fl
