// What the ticks of some frames cost.
#pragma once

#include "core/analysis/state/frame_state.h"

#include <stop_token>

namespace fl {

enum class TickGrouping : std::uint8_t { ByClass, ByActor, ByComponent };

/// Sums over the frames, for one class, actor or component.
struct TickCost {
    std::string name;
    std::string className;             ///< Of a component.
    std::uint32_t component = noIndex; ///< The component, or the actor's root. A class has none.
    std::size_t ticks = 0;
    /// A tick's task, the tasks that it made, and its completion, by the thread that ran each.
    Nanoseconds onGameThread = 0;
    Nanoseconds onWorkers = 0;
    std::size_t moved = 0; ///< World transforms that its moves changed, those of attached components included.
    Flags<TickGroup> groups;
    bool delayed = false; ///< A prerequisite has put one of them in a later group than it asked for.
    float shortestInterval = 0;
    float longestInterval = 0;
    std::vector<std::uint32_t> prerequisites; ///< Components, in order and each once.

    [[nodiscard]] Nanoseconds total() const { return onGameThread + onWorkers; }
};

/// The dearest first. `state` gives the components' names and classes. A tick that was not due is listed too.
[[nodiscard]] std::vector<TickCost> tickCostsOf(std::span<const RecordPtr> records, const FrameState& state,
                                                TickGrouping grouping, const std::stop_token& stop = {});

} // namespace fl
