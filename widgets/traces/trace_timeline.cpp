#include "widgets/traces/trace_timeline.h"

#include "widgets/common/words.h"
#include "widgets/timeline/timer_actions.h"

#include <QMenu>

namespace fl {

TraceTimeline::TraceTimeline(OpenTrace& trace) : TimelinePane(trace.session(), nullptr), trace_(trace) {
    connect(&canvas(), &TimelineCanvas::fitRequested, this, &TraceTimeline::fitFrame);
    connect(&trace, &OpenTrace::frameRequested, this, &TraceTimeline::fitFrame);
    connect(&trace, &OpenTrace::profileChanged, this, &TraceTimeline::showProfile);
    connect(this, &TimelinePane::findRanOut, this, &TraceTimeline::findFurther);
    connect(&canvas(), &TimelineCanvas::spanMenuRequested, this, [this, &trace](QMenu* menu, SpanRef span) {
        const std::string timer = canvas().trace().names[canvas().trace()[span].name];
        addTimerActions(*menu, trace, timer);
        menu->addAction(tr("Use it as the frame mar&ker"), &trace, [&trace, timer] { trace.setMarker(timer); });
    });
    canvas().setEmptyText(tr("Reading %1…").arg(nameText(trace.path())));
    if (trace.isReady()) {
        showProfile();
        fitFrame();
    }
}

void TraceTimeline::showProfile() {
    const TraceFile& file = *trace_.profile()->file;
    canvas().setLimits({file.trace.start, file.trace.end}, widened(file.trace.end) * 1.5 + 1e6);
    canvas().setEmptyText(file.hasOnlyTotals()
                              ? tr("This file has no events, so there is no timeline. Export timing events for one.")
                              : tr("This file has no spans."));
    if (!std::exchange(hasShownProfile_, true) && trace_.session().lanes().empty()) {
        constexpr std::size_t countersShownAtFirst = 3;
        for (const CounterTrack& counter :
             std::span(file.trace.counters).first(std::min(file.trace.counters.size(), countersShownAtFirst))) {
            canvas().showCounter(counter.name(), true);
        }
    }
}

void TraceTimeline::fitFrame() {
    const TraceFrame& frame = trace_.session().frame();
    const double length = std::max(widened(frame.end - frame.start), 1e3);
    constexpr double sideMargin = 0.04;
    canvas().showRange(widened(frame.start) - length * sideMargin, length * (1 + 2 * sideMargin));
}

void TraceTimeline::findFurther(bool forwards) {
    const TimeRange searched = canvas().foundRange();
    if (searched == allTime) {
        selectMatch(forwards ? -never : never, forwards);
    } else {
        trace_.searchFrom(forwards ? searched.end : searched.start, findText().toStdString(), forwards);
    }
}

} // namespace fl
