// Cluster trees kept on disk, so that a mesh is built once. Any number of programs may share the folder.
#pragma once

#include "core/assets/lods/cluster_tree.h"

#include <filesystem>

namespace fl {

/// The folder is kept under this size, by deleting the trees that were used longest ago.
inline constexpr std::uintmax_t clusterCacheBytes = std::uintmax_t{1} << 30;

/// FrameLens/clusters in the user's cache folder. Empty if the environment names none.
[[nodiscard]] std::filesystem::path usersClusterCache();

/// From the folder if it has this mesh's, whole; otherwise built, and stored there if that can be done. With an empty
/// path nothing is stored. Null, if it was stopped.
[[nodiscard]] std::shared_ptr<const ClusterTree> clusterTreeOf(const Mesh& mesh, const std::filesystem::path& folder,
                                                               const Progress& progress = {});

} // namespace fl
