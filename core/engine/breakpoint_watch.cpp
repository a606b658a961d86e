#include "core/engine/breakpoint_watch.h"

#include "core/engine/open_frame.h"

namespace fl {
namespace {

bool isHitBy(BreakOn on, const Event& event) {
    switch (on) {
    case BreakOn::Mark: return isMarkRequest(event, MarkOutcome::Appended) || isMarkRequest(event, MarkOutcome::Merged);
    case BreakOn::Demotion: return isMarkRequest(event, MarkOutcome::Demoted);
    case BreakOn::Clear: return event.is<MarkCleared>();
    case BreakOn::Recreation: return event.is<RenderStateRecreated>();
    case BreakOn::Task: return event.is<TaskEvent>();
    case BreakOn::VisibilityPass: return event.is<VisibilityComputed>();
    case BreakOn::DynamicCollection: return event.is<DynamicCollected>();
    case BreakOn::VerdictChange: return event.is<VerdictChanged>();
    case BreakOn::AnimState: return event.is<AnimStateEntered>();
    case BreakOn::AnimNotify: return event.is<AnimNotified>();
    case BreakOn::Violation: return event.is<Violated>();
    case BreakOn::CounterAbove:
    case BreakOn::CounterBelow: return false;
    }
    unreachable();
}

/// Of a task, a state that is entered, or a notify.
std::string_view nameIn(const Event& event, const RecordContext& context) {
    if (const auto* task = event.as<TaskEvent>()) {
        return task->name;
    }
    if (const auto* entered = event.as<AnimStateEntered>()) {
        return TakenTransition(context, *entered).to();
    }
    const auto& notified = event.get<AnimNotified>();
    return (*context.assets)[notified.clip].notifies[notified.notify].name;
}

bool hasName(const Event& event, const Breakpoint& breakpoint, const RecordContext& context) {
    if (breakpoint.name.empty() || !takesName(breakpoint.on)) {
        return true;
    }
    const std::string_view name = nameIn(event, context);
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
    const auto test = [&](const Event& event, EventPlace place) {
        for (std::size_t i = 0; i < breakpoints_.size(); ++i) {
            const Breakpoint& breakpoint = breakpoints_[i];
            if (isHitBy(breakpoint.on, event) &&
                (!breakpoint.object || (subjects[i] != noIndex && subjects[i] == event.subject)) &&
                hasName(event, breakpoint, context)) {
                hits_.push_back({breakpoint.id, frame.index, static_cast<Phase>(event.phase), place, stops});
            }
        }
    };
    const std::vector<LaneEvents> lanes = frame.recording->capture();
    frame.watched.laneBytes.resize(lanes.size());
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        frame.watched.laneBytes[lane] = forEachEvent(lanes[lane], test, frame.watched.laneBytes[lane]);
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
        const Counter counter = breakpoint.counter;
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
