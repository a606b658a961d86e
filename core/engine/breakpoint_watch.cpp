#include "core/engine/breakpoint_watch.h"

#include "core/engine/open_frame.h"

namespace fl {
namespace {

std::optional<BreakOn> breakKindOf(const Event& event) {
    if (event.kind == raw(TimingKind::Task)) {
        return BreakOn::Task;
    }
    switch (kindOf(event)) {
    case EventKind::Marked:
    case EventKind::MarkMerged: return BreakOn::Mark;
    case EventKind::Demoted: return BreakOn::Demotion;
    case EventKind::MarkCleared: return BreakOn::Clear;
    case EventKind::RenderStateRecreated: return BreakOn::Recreation;
    case EventKind::VisibilityComputed: return BreakOn::VisibilityPass;
    case EventKind::DynamicCollected: return BreakOn::DynamicCollection;
    case EventKind::VerdictChanged: return BreakOn::VerdictChange;
    case EventKind::AnimStateEntered: return BreakOn::AnimState;
    case EventKind::AnimNotified: return BreakOn::AnimNotify;
    case EventKind::Violated: return BreakOn::Violation;
    default: return std::nullopt;
    }
}

bool hasName(const Event& event, const Breakpoint& breakpoint, const RecordContext& context) {
    if (breakpoint.name.empty() || !takesName(breakpoint.on)) {
        return true;
    }
    const std::string_view name = breakpoint.on == BreakOn::Task ? std::string_view(event.payload<TaskPayload>().name)
                                  : breakpoint.on == BreakOn::AnimState
                                      ? TakenTransition(context, event).to()
                                      : context.assets->clips[event.value].notifies[event.detail].name;
    return name.size() == breakpoint.name.size() && lowered(name) == lowered(breakpoint.name);
}

} // namespace

bool BreakpointWatch::look(OpenFrame& frame, std::size_t phases, const World& world, const RecordContext& context,
                           bool stops) {
    const std::size_t hitsBefore = hits_.size();
    // The directory still has the index of a component that was freed in this frame.
    std::vector<std::uint32_t> subjects;
    subjects.reserve(breakpoints_.size());
    for (const Breakpoint& breakpoint : breakpoints_) {
        subjects.push_back(breakpoint.object ? world.handleOf(*breakpoint.object).index : noIndex);
    }
    const auto test = [&](const Event& event) {
        const std::optional<BreakOn> on = breakKindOf(event);
        for (std::size_t i = 0; on && i < breakpoints_.size(); ++i) {
            const Breakpoint& breakpoint = breakpoints_[i];
            if (breakpoint.on == *on &&
                (!breakpoint.object || (subjects[i] != noIndex && subjects[i] == event.subject)) &&
                hasName(event, breakpoint, context)) {
                hits_.push_back({breakpoint.id, frame.index, static_cast<Phase>(event.phase), &event, stops});
            }
        }
    };
    const std::vector<LaneEvents> lanes = frame.recording->capture();
    frame.watched.laneBytes.resize(lanes.size());
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        frame.watched.laneBytes[lane] = lanes[lane].forEach(test, frame.watched.laneBytes[lane]);
    }
    for (; frame.watched.phases < phases; ++frame.watched.phases) {
        lookAtCounters(frame, frame.watched.phases);
    }
    return hits_.size() > hitsBefore;
}

void BreakpointWatch::lookAtCounters(const OpenFrame& frame, std::size_t phase) {
    const std::optional<Counters>& after = frame.countersAfter[phase];
    for (const Breakpoint& breakpoint : breakpoints_) {
        if (!after || !isOnCounter(breakpoint.on)) {
            continue;
        }
        const std::size_t counter = raw(breakpoint.counter);
        const std::int64_t before = phase > 0 ? frame.countersAfter[phase - 1].value_or(Counters())[counter] : 0;
        const bool hit = breakpoint.on == BreakOn::CounterAbove
                             ? before <= breakpoint.limit && (*after)[counter] > breakpoint.limit
                             : phase + 1 == phaseCount && (*after)[counter] < breakpoint.limit;
        if (hit) {
            hits_.push_back({breakpoint.id, frame.index, static_cast<Phase>(phase)});
        }
    }
}

} // namespace fl
