// Which clusters are simplified together.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace fl {

/// Each cluster is a list of vertices. Gives groups of about sixteen, each a list of indices of clusters, so that few
/// vertices are on the border between two groups.
[[nodiscard]] std::vector<std::vector<std::uint32_t>>
groupClusters(std::span<const std::span<const std::uint32_t>> clusters);

} // namespace fl
