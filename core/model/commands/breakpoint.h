// A condition on a frame's events, at which the engine stops.
#pragma once

#include "core/model/events/events.h"
#include "core/model/events/phase.h"
#include "core/model/events/runs.h"

#include <string>

namespace fl {

enum class BreakOn : std::uint8_t {
    Mark, ///< Each request that gets a slot or shares one.
    Demotion,
    Clear,
    Recreation,
    Task,
    VisibilityPass,
    DynamicCollection,
    VerdictChange,
    AnimState,
    AnimNotify,
    CounterAbove, ///< Once in a frame, after the phase in which the count passes the limit.
    CounterBelow, ///< At the end of a frame whose count is under the limit.
    Violation,
};

constexpr bool isOnCounter(BreakOn on) {
    return on == BreakOn::CounterAbove || on == BreakOn::CounterBelow;
}

constexpr bool takesName(BreakOn on) {
    return on == BreakOn::Task || on == BreakOn::AnimState || on == BreakOn::AnimNotify;
}

struct Breakpoint {
    std::uint32_t id = 0;
    BreakOn on = BreakOn::Mark;
    std::optional<ObjectId> object; ///< The event's component, or a view's camera. None is any.
    std::string name;               ///< Of a task, an animation state or a notify, in any letter case. Empty is any.
    Counter counter{};
    std::int64_t limit = 0;

    bool operator==(const Breakpoint&) const = default;
};

struct BreakHit {
    std::uint32_t breakpoint = 0;
    std::uint32_t frame = 0;
    Phase phase = Phase::Input;
    /// To find among the frame's record's events; it may dangle once that has gone. Null for a counter.
    EventPlace event = nullptr;
    bool stopped = true; ///< False for what a command did while the engine was stopped anyway.
};

} // namespace fl
