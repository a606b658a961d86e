// Puts ticks in the order in which they run. It knows only numbers, not components.
#pragma once

#include "core/model/events/phase.h"

#include <vector>

namespace fl {

struct TickNode {
    TickGroup group = TickGroup::PrePhysics;
    bool isCompletion = false;
    std::vector<std::uint32_t> prerequisites; ///< Other nodes.
};

struct TickOrder {
    std::vector<std::uint32_t> nodes;
    std::vector<std::uint32_t> inCycles; ///< Each of these lost a prerequisite that would have closed a cycle.
};

/// Orders by prerequisites, then group, then ticks before completions, then position. A node whose prerequisite is in a
/// later group is moved to that group.
TickOrder orderTicks(std::vector<TickNode>& nodes);

} // namespace fl
