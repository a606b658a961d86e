#include "core/analysis/state/anim_frame.h"

#include "core/model/rows/excluded_time.h"

namespace fl {
namespace {

void nestSteps(std::vector<AnimStep>& steps) {
    std::ranges::sort(steps, {}, [](const AnimStep& step) { return std::pair(step.start, -step.end); });
    std::map<Lane, std::vector<Nanoseconds>> openUntil;
    for (AnimStep& step : steps) {
        std::vector<Nanoseconds>& ends = openUntil[step.lane];
        std::erase_if(ends, [&step](Nanoseconds end) { return end < step.end; });
        step.depth = static_cast<int>(ends.size());
        ends.push_back(step.end);
    }
}

} // namespace

AnimFrame animationIn(RecordPtr record, std::uint32_t component) {
    AnimFrame frame{std::move(record)};
    const ExcludedTime excluded(*frame.record);
    const auto addStep = [&](const char* name, Lane lane, Tick start, Tick end) {
        const FrameClock& clock = frame.record->clock;
        frame.steps.push_back({name, lane, clock.timeOf(start), clock.timeOf(end), excluded.ownTime(lane, start, end)});
    };
    for (std::size_t index = 0; index < frame.record->lanes.size(); ++index) {
        const auto lane = static_cast<Lane>(index);
        frame.record->lanes[lane].forEach([&](const Event& event) {
            if (event.subject != component) {
                return;
            }
            const bool inTickGroup = tickGroupOf(static_cast<Phase>(event.phase)).has_value();
            if (isDecision(event) && infoOf(event).topic == EventTopic::Animation) {
                frame.events.push_back({&event, frame.record.get(), event.tick, lane});
            } else if (inTickGroup && event.is<SpanEvent>()) {
                addStep(event.get<SpanEvent>().name, lane, event.tick, event.get<SpanEvent>().end);
            } else if (inTickGroup && event.is<TaskEvent>()) {
                const auto& task = event.get<TaskEvent>();
                addStep(task.name, task.ranOn, task.started, task.ended);
            }
        });
    }
    std::ranges::stable_sort(frame.events, {}, &LaneEvent::tick);
    for (const LaneEvent& entry : frame.events) {
        if (entry.is<AnimUpdated>()) {
            frame.row = entry.event->tail<AnimUpdated>();
        }
    }
    nestSteps(frame.steps);
    return frame;
}

std::vector<Affine> AnimFrame::poseOf(std::size_t instance, std::uint32_t node) const {
    for (const LaneEvent& entry : events) {
        const auto* visit = entry.as<AnimNodeEvaluated>();
        if (visit != nullptr && visit->instance == instance && visit->node == node) {
            return entry.event->tail<AnimNodeEvaluated>()->storedJoints();
        }
    }
    return {};
}

Nanoseconds AnimFrame::cost() const {
    Nanoseconds total = 0;
    for (const AnimStep& step : steps) {
        total += step.depth == 0 && !step.isStall() ? step.ownTime : 0;
    }
    for (std::size_t i = 0; row != nullptr && i < row->instanceCount; ++i) {
        total -= static_cast<Nanoseconds>(row->instance(i).recordingTicks * record->clock.nanosecondsPerTick);
    }
    return std::max<Nanoseconds>(total, 0);
}

std::uint32_t characterFor(const FrameState& state, std::uint32_t selected) {
    if (selected == noIndex || state.animation(selected) != nullptr) {
        return selected;
    }
    for (const Directory::Entry& entry : state.game.directory->componentsOf(state.game.components[selected].id.actor)) {
        if (const std::uint32_t component = state.indexOf(entry.id); state.animation(component) != nullptr) {
            return component;
        }
    }
    // What takes its parent's pose, or hangs from a bone, is animated by the first graph above it.
    std::uint32_t above = state.game.components[selected].parent;
    while (above != noIndex && state.animation(above) == nullptr) {
        above = state.game.components[above].parent;
    }
    return above;
}

} // namespace fl
