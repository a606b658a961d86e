// Builds the clusters of one section of a mesh, level by level. The groups of a level are simplified on all cores.
#pragma once

#include "core/assets/lods/cluster_tree.h"

namespace fl {

/// Adds its clusters and groups to a tree, in the order in which they are made. The root is group 0. `progress` is
/// told of about as many triangles as the section has. False if it was stopped.
[[nodiscard]] bool addSectionClusters(const Mesh& mesh, std::uint32_t section, ClusterTree& tree,
                                      SharedProgress& progress);

} // namespace fl
