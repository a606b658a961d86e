// What the user has done to a timeline's lanes. A lane is known by a key, so the choices outlast any one trace.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fl {

/// What is not set is left to the timeline.
struct LaneChoice {
    std::optional<bool> isFolded;
    std::optional<bool> isHidden;
    std::optional<bool> isPinned;
    std::optional<std::string> group; ///< Empty for none.
    std::optional<std::size_t> place; ///< Lanes that have one come first, in this order.
};

using LaneChoices = std::map<std::string, LaneChoice>;

} // namespace fl
