// How each ticking component is set up. Records share one table until a tick is added, removed or changed.
#pragma once

#include "core/model/events/phase.h"

#include <vector>

namespace fl {

struct TickRow {
    std::uint32_t component = noIndex;
    TickGroup askedGroup{};
    TickGroup group{}; ///< Later than it asked for, if a prerequisite's is.
    bool anyThread = false;
    float interval = 0;
    std::vector<std::uint32_t> prerequisites; ///< Components, without one that would close a cycle.
};

/// In order of component.
using TickTable = std::vector<TickRow>;

} // namespace fl
