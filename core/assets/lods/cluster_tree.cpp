#include "core/assets/lods/cluster_tree.h"

#include "core/assets/lods/section_clusterer.h"

#include <algorithm>
#include <numeric>

namespace fl {

namespace {

/// Puts the groups in order of error, and the clusters in order of group.
void sortTree(ClusterTree& tree) {
    std::vector<std::uint32_t> order(tree.groups.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, std::greater(), [&tree](std::uint32_t group) { return tree.groups[group].error; });
    std::vector<std::uint32_t> newIndexOf(order.size());
    const std::vector<ClusterGroup> groups = tree.groups;
    for (std::uint32_t newIndex = 0; newIndex < order.size(); ++newIndex) {
        newIndexOf[order[newIndex]] = newIndex;
        tree.groups[newIndex] = groups[order[newIndex]];
    }
    for (Cluster& cluster : tree.clusters) {
        cluster.group = newIndexOf[cluster.group];
        cluster.source = cluster.source != noIndex ? newIndexOf[cluster.source] : noIndex;
        ++tree.groups[cluster.group].clusterCount;
    }
    std::ranges::stable_sort(tree.clusters, {}, &Cluster::group);
    for (std::size_t group = 1; group < tree.groups.size(); ++group) {
        tree.groups[group].firstCluster = tree.groups[group - 1].firstCluster + tree.groups[group - 1].clusterCount;
    }
}

} // namespace

std::uint32_t ClusterTree::levelCount() const {
    return std::ranges::max(clusters, {}, &Cluster::level).level + 1;
}

bool ClusterTree::fits(const Mesh& mesh) const {
    const auto isValidCluster = [&](const Cluster& cluster) {
        return cluster.triangleCount <= trianglesPerCluster &&
               cluster.firstIndex + std::size_t{cluster.triangleCount} * 3 <= indices.size() &&
               cluster.section < mesh.sections.size() && cluster.group < groups.size() &&
               (cluster.source == noIndex || cluster.source < groups.size()) && cluster.level < groups.size();
    };
    return !clusters.empty() && std::ranges::all_of(clusters, isValidCluster) &&
           std::ranges::all_of(indices, [&mesh](std::uint32_t index) { return index < mesh.vertices.size(); }) &&
           std::ranges::all_of(groups, [this](const ClusterGroup& group) {
               return std::size_t{group.firstCluster} + group.clusterCount <= clusters.size();
           });
}

std::optional<ClusterTree> buildClusterTree(const Mesh& mesh, const Progress& progress) {
    ClusterTree tree{.groups = {{mesh.bounds.center}}};
    SharedProgress shared(progress, static_cast<double>(mesh.trianglesOf(0)));
    for (std::uint32_t section = 0; section < mesh.sections.size(); ++section) {
        if (mesh.sections[section].indexCount >= 3 && !addSectionClusters(mesh, section, tree, shared)) {
            return std::nullopt;
        }
    }
    ClusterGroup& root = tree.groups.front();
    for (const std::uint32_t vertex : tree.indices) {
        root.radius = std::max(root.radius, glm::distance(mesh.vertices[vertex].position, root.center));
    }
    sortTree(tree);
    return tree;
}

} // namespace fl
