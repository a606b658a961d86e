// Which node of a changed model file is which of the nodes that a scene knows. A wrong match would move the user's work
// to another object, so where the evidence is not enough there is none.
#pragma once

#include "core/model/scene/scene.h"

namespace fl {

/// Fills in the identity of each actor's node, other than its name, from what the file gave the actors.
void identifyNodes(std::span<ActorDesc> actors, const Assets& assets);

/// For each of `known`, its place in `fresh`, or noIndex. Where several of `known` fit equally well, the first wins.
[[nodiscard]] std::vector<std::uint32_t> matchNodes(std::span<const NodeIdentity> known,
                                                    std::span<const NodeIdentity> fresh);

/// "Rock" for "Rock (2)", and "Node" for "Node 7": without what the reader adds to tell nodes apart.
[[nodiscard]] std::string_view authoredNameOf(std::string_view name);

} // namespace fl
