// Which joints the coarser LODs of a skinned mesh can do without.
#pragma once

#include "core/assets/assets.h"

#include <set>
#include <string>
#include <vector>

namespace fl {

/// Puts the joints that the fewest LODs require last. No joint may outlast its parent. Gives each one's new place.
std::vector<std::uint32_t> sortJointsByLod(Skeleton& skeleton);

/// For a model file, which says nothing of this. A LOD leaves a joint out if all that the joint moves is a few pixels
/// across where that LOD begins. Meshes and clips follow the joints' new order.
void assumeBoneLods(Assets& assets, const std::set<std::string>& alwaysRequired);

} // namespace fl
