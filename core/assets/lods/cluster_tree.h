// A mesh as clusters of triangles at every level of detail, for the virtualised path.
//
// Neighbouring clusters form a group. A group is simplified to half with its border held still, and split into coarser
// clusters: their `source`. So either a group's clusters or those made from it can be drawn, and the rest of the mesh
// fits both. A group's error and sphere enclose those of every group below it, but for the root's sphere.
#pragma once

#include "core/assets/assets.h"
#include "core/base/progress.h"

#include <limits>

namespace fl {

inline constexpr std::uint32_t trianglesPerCluster = 128;

struct Cluster {
    Box bounds;
    float longestEdge = 0;
    std::uint32_t firstIndex = 0;
    std::uint32_t triangleCount = 0;
    std::uint32_t section = 0;
    std::uint32_t group = 0;
    std::uint32_t source = noIndex; ///< None for the mesh's own triangles.
    std::uint32_t level = 0;        ///< How often it has been simplified.

    bool operator==(const Cluster&) const = default;
};

struct ClusterGroup {
    /// The root's, which nothing coarser can replace.
    static constexpr float rootError = std::numeric_limits<float>::infinity();

    Vec3 center{0};
    float radius = 0;
    float error = rootError; ///< How far the clusters that were made from it are from the mesh, in metres.
    std::uint32_t firstCluster = 0;
    std::uint32_t clusterCount = 0;

    bool operator==(const ClusterGroup&) const = default;
};

struct ClusterTree {
    std::vector<std::uint32_t> indices; ///< Of the mesh's vertices.
    std::vector<Cluster> clusters;      ///< In order of group.
    /// In order of falling error. The first is the root, whose sphere holds the mesh.
    std::vector<ClusterGroup> groups;

    [[nodiscard]] std::span<const std::uint32_t> indicesOf(const Cluster& cluster) const {
        return std::span(indices).subspan(cluster.firstIndex, std::size_t{cluster.triangleCount} * 3);
    }
    [[nodiscard]] std::uint32_t levelCount() const;
    /// Whether every number in it names something, for one that was read from a file.
    [[nodiscard]] bool fits(const Mesh& mesh) const;

    bool operator==(const ClusterTree&) const = default;
};

/// Of LOD 0, which must have a triangle. Nothing, if it was stopped.
[[nodiscard]] std::optional<ClusterTree> buildClusterTree(const Mesh& mesh, const Progress& progress = {});

} // namespace fl
