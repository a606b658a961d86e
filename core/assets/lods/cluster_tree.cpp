#include "core/assets/lods/cluster_tree.h"

#include "core/assets/lods/cluster_groups.h"
#include "core/assets/lods/surface_search.h"
#include "core/assets/lods/welded_section.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace fl {
namespace {

using Indices = std::vector<std::uint32_t>;

/// By which a group's error and sphere exceed those below it, so that rounding cannot reverse their order on screen.
constexpr float nestingMargin = 1.001F;
/// For the points between those at which an error is measured.
constexpr float samplingMargin = 1.25F;

/// Some of a section's triangles, over only the vertices that they use.
struct Patch {
    Indices welded; ///< By vertex.
    std::vector<Vec3> positions;
    Indices indices;
};

/// In a list of indices, the next corner of the same triangle.
std::size_t nextCorner(std::size_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

/// Its edges by position, less those that a triangle on the other side cancels.
std::vector<std::uint64_t> borderOf(const Patch& patch, const Indices& indices) {
    Indices positionIds(indices.size());
    Indices all(patch.positions.size());
    meshopt_generateVertexRemap(all.data(), nullptr, all.size(), patch.positions.data(), all.size(), sizeof(Vec3));
    std::ranges::transform(indices, positionIds.begin(), [&all](std::uint32_t vertex) { return all[vertex]; });
    std::vector<std::uint64_t> forward(positionIds.size());
    std::vector<std::uint64_t> backward(positionIds.size());
    for (std::size_t corner = 0; corner < positionIds.size(); ++corner) {
        const std::uint64_t from = positionIds[corner];
        const std::uint64_t to = positionIds[nextCorner(corner)];
        forward[corner] = from << 32 | to;
        backward[corner] = to << 32 | from;
    }
    std::ranges::sort(forward);
    std::ranges::sort(backward);
    std::vector<std::uint64_t> border;
    std::ranges::set_difference(forward, backward, std::back_inserter(border));
    return border;
}

/// About half, so that they fill whole clusters. None, if it cannot lose enough and keep its border.
Indices simplifiedToHalf(const Patch& patch) {
    const std::size_t triangles = patch.indices.size() / 3;
    const std::size_t target =
        triangles <= trianglesPerCluster
            ? triangles / 2
            : (triangles + trianglesPerCluster) / (std::size_t{2} * trianglesPerCluster) * trianglesPerCluster;
    Indices kept(patch.indices.size());
    kept.resize(meshopt_simplify(kept.data(), patch.indices.data(), patch.indices.size(), &patch.positions[0].x,
                                 patch.positions.size(), sizeof(Vec3), target * 3, 1, meshopt_SimplifyLockBorder,
                                 nullptr));
    constexpr std::size_t mostPercentKept = 85;
    if (kept.size() <= patch.indices.size() * mostPercentKept / 100 &&
        borderOf(patch, kept) == borderOf(patch, patch.indices)) {
        return kept;
    }
    return {};
}

std::vector<Indices> splitIntoClusters(std::span<const std::uint32_t> indices, std::span<const Vec3> positions) {
    constexpr std::size_t mostVertices = 255;
    std::vector<meshopt_Meshlet> meshlets(
        meshopt_buildMeshletsBound(indices.size(), mostVertices, trianglesPerCluster));
    Indices vertices(meshlets.size() * mostVertices);
    std::vector<std::uint8_t> corners(meshlets.size() * trianglesPerCluster * 3);
    meshlets.resize(meshopt_buildMeshlets(meshlets.data(), vertices.data(), corners.data(), indices.data(),
                                          indices.size(), &positions[0].x, positions.size(), sizeof(Vec3), mostVertices,
                                          trianglesPerCluster, 0));
    std::vector<Indices> clusters;
    for (const meshopt_Meshlet& meshlet : meshlets) {
        Indices& cluster = clusters.emplace_back(std::size_t{meshlet.triangle_count} * 3);
        std::ranges::transform(std::span(corners).subspan(meshlet.triangle_offset, cluster.size()), cluster.begin(),
                               [&](std::uint8_t corner) { return vertices[meshlet.vertex_offset + corner]; });
    }
    return clusters;
}

/// With a sphere that is near the smallest, since a larger one makes the cut finer than it need be. This is Badoiu and
/// Clarkson's iteration: each step moves the centre a smaller part of the way towards the farthest point.
ClusterGroup enclosingGroup(std::span<const ClusterGroup> inside) {
    ClusterGroup best{.radius = std::numeric_limits<float>::infinity(),
                      .error = std::ranges::max(inside, {}, &ClusterGroup::error).error};
    Vec3 center = inside.front().center;
    for (int step = 2; step < 32; ++step) {
        float radius = 0;
        Vec3 pull{0};
        for (const ClusterGroup& each : inside) {
            if (const float distance = glm::distance(center, each.center); distance + each.radius > radius) {
                radius = distance + each.radius;
                pull = distance > 0 ? (each.center - center) / distance * radius : Vec3(0);
            }
        }
        if (radius < best.radius) {
            best = {center, radius, best.error};
        }
        center += pull / static_cast<float>(step);
    }
    best.radius *= nestingMargin;
    return best;
}

/// Adds one section's clusters and groups to a tree, in the order in which they are made. The root is group 0.
class SectionClusterer {
public:
    SectionClusterer(const Mesh& mesh, std::uint32_t section, ClusterTree& tree)
        : mesh_(mesh), section_(section), welded_(mesh, mesh.sections[section]), tree_(tree),
          indexInPatch_(welded_.positions().size(), noIndex) {}

    /// `reportProgress` is told of the triangles that have been simplified.
    bool build(const std::function<bool(std::size_t)>& reportProgress) {
        SurfaceSearch source = addLeaves();
        for (bool hasShrunk = true; hasShrunk && ungrouped_.size() > 1;) {
            hasShrunk = false;
            const std::vector<Ungrouped> level = std::exchange(ungrouped_, {});
            std::vector<std::span<const std::uint32_t>> vertices(level.size());
            std::ranges::transform(level, vertices.begin(),
                                   [](const Ungrouped& each) { return std::span(each.welded); });
            for (const Indices& members : groupClusters(vertices)) {
                const Patch patch = patchOf(level, members);
                const Indices coarse = simplifiedToHalf(patch);
                if (coarse.empty()) {
                    // With other neighbours they may yet be simplified.
                    std::ranges::for_each(members, [&](std::uint32_t member) { ungrouped_.push_back(level[member]); });
                } else {
                    addGroup(level, members, patch, coarse, source);
                    hasShrunk = true;
                }
                if (!reportProgress(coarse.empty() ? 0 : (patch.indices.size() - coarse.size()) / 3)) {
                    return false;
                }
            }
        }
        return true;
    }

private:
    /// A cluster that is in no group yet.
    struct Ungrouped {
        std::size_t cluster = 0;
        Indices welded;
        Indices owned; ///< The mesh's own vertices that it stands for.
    };

    /// Its indices are the last that the tree has.
    void addCluster(Indices welded, std::uint32_t source, std::uint32_t level) {
        Cluster cluster{.firstIndex = static_cast<std::uint32_t>(tree_.indices.size() - welded.size()),
                        .triangleCount = static_cast<std::uint32_t>(welded.size() / 3),
                        .section = section_,
                        .source = source,
                        .level = level};
        const std::span positions = welded_.positions();
        Vec3 low = positions[welded[0]];
        Vec3 high = low;
        for (std::size_t corner = 0; corner < welded.size(); ++corner) {
            const Vec3 point = positions[welded[corner]];
            low = glm::min(low, point);
            high = glm::max(high, point);
            cluster.longestEdge =
                std::max(cluster.longestEdge, glm::distance(point, positions[welded[nextCorner(corner)]]));
        }
        cluster.bounds = Box::between(low, high);
        ungrouped_.push_back({tree_.clusters.size(), std::move(welded)});
        tree_.clusters.push_back(cluster);
    }

    /// These keep the mesh's own vertices, and so its normals. Gives their surface.
    SurfaceSearch addLeaves() {
        using Corners = std::array<std::uint32_t, 3>;
        const auto cornersAt = [](std::span<const std::uint32_t> indices, std::size_t first) {
            Corners corners{indices[first], indices[first + 1], indices[first + 2]};
            std::ranges::rotate(corners, std::ranges::min_element(corners));
            return corners;
        };
        std::vector<std::pair<Corners, std::uint32_t>> sourceTriangles(welded_.indices().size() / 3);
        for (std::uint32_t triangle = 0; triangle < sourceTriangles.size(); ++triangle) {
            sourceTriangles[triangle] = {cornersAt(welded_.indices(), std::size_t{triangle} * 3), triangle};
        }
        std::ranges::sort(sourceTriangles);
        Indices taken(sourceTriangles.size()); // How many have been used, of each run of identical triangles.
        Indices ordered;
        std::vector<bool> isOwned(welded_.positions().size());
        for (Indices& cluster : splitIntoClusters(welded_.indices(), welded_.positions())) {
            for (std::size_t first = 0; first < cluster.size(); first += 3) {
                const auto same = std::ranges::lower_bound(sourceTriangles, std::pair(cornersAt(cluster, first), 0U)) -
                                  sourceTriangles.begin();
                const std::size_t triangle = sourceTriangles[same + taken[same]].second;
                ++taken[same];
                const auto corners =
                    std::span(mesh_.indices).subspan(mesh_.sections[section_].firstIndex + triangle * 3, 3);
                tree_.indices.insert(tree_.indices.end(), corners.begin(), corners.end());
            }
            ordered.insert(ordered.end(), cluster.begin(), cluster.end());
            addCluster(std::move(cluster), noIndex, 0);
            for (const std::uint32_t vertex : ungrouped_.back().welded) {
                if (!isOwned[vertex]) {
                    isOwned[vertex] = true;
                    ungrouped_.back().owned.push_back(vertex);
                }
            }
        }
        return {welded_.positions(), ordered};
    }

    Patch patchOf(std::span<const Ungrouped> level, const Indices& members) {
        Patch patch;
        for (const std::uint32_t member : members) {
            for (const std::uint32_t vertex : level[member].welded) {
                if (indexInPatch_[vertex] == noIndex) {
                    indexInPatch_[vertex] = static_cast<std::uint32_t>(patch.welded.size());
                    patch.welded.push_back(vertex);
                    patch.positions.push_back(welded_.positions()[vertex]);
                }
                patch.indices.push_back(indexInPatch_[vertex]);
            }
        }
        std::ranges::for_each(patch.welded, [this](std::uint32_t vertex) { indexInPatch_[vertex] = noIndex; });
        return patch;
    }

    void addGroup(std::span<const Ungrouped> level, const Indices& members, const Patch& patch, const Indices& coarse,
                  SurfaceSearch& source) {
        const auto index = static_cast<std::uint32_t>(tree_.groups.size());
        std::vector<ClusterGroup> inside(patch.positions.size());
        std::ranges::transform(patch.positions, inside.begin(), [](Vec3 point) { return ClusterGroup{point, 0, 0}; });
        std::uint32_t coarsest = 0;
        for (const std::uint32_t member : members) {
            Cluster& cluster = tree_.clusters[level[member].cluster];
            cluster.group = index;
            coarsest = std::max(coarsest, cluster.level);
            if (cluster.source != noIndex) {
                inside.push_back(tree_.groups[cluster.source]);
            }
        }
        ClusterGroup group = enclosingGroup(inside);
        const std::size_t first = ungrouped_.size();
        for (Indices& cluster : splitIntoClusters(coarse, patch.positions)) {
            std::ranges::for_each(cluster, [&patch](std::uint32_t& vertex) { vertex = patch.welded[vertex]; });
            welded_.unweld(cluster, tree_.indices);
            addCluster(std::move(cluster), index, coarsest + 1);
        }
        group.error =
            std::max(group.error * nestingMargin,
                     measureError(level, members, std::span(ungrouped_).subspan(first), source) * samplingMargin);
        tree_.groups.push_back(group);
    }

    /// How far the new clusters and the mesh are from each other: at the mesh's vertices, each of which goes to the
    /// cluster that is nearest to it, and along the edges and at the centres of the new triangles.
    float measureError(std::span<const Ungrouped> level, const Indices& members, std::span<Ungrouped> newClusters,
                       SurfaceSearch& source) const {
        const std::span positions = welded_.positions();
        Indices triangles;
        std::vector<Ungrouped*> owners;
        for (Ungrouped& each : newClusters) {
            triangles.insert(triangles.end(), each.welded.begin(), each.welded.end());
            owners.resize(triangles.size() / 3, &each);
        }
        SurfaceSearch coarse(positions, triangles);
        float farthest = 0;
        for (const std::uint32_t member : members) {
            for (const std::uint32_t vertex : level[member].owned) {
                const auto [distance, triangle] = coarse.nearestTo(positions[vertex], farthest / 4);
                farthest = std::max(farthest, distance);
                owners[triangle]->owned.push_back(vertex);
            }
        }
        for (std::size_t first = 0; first < triangles.size(); first += 3) {
            const auto corner = [&](std::size_t k) { return positions[triangles[first + k]]; };
            // An edge's other triangle goes the other way, and so takes the other side of its middle.
            constexpr float edgeSample = 0.4F;
            for (const Vec3 point :
                 {(corner(0) + corner(1) + corner(2)) / 3.0F, glm::mix(corner(0), corner(1), edgeSample),
                  glm::mix(corner(1), corner(2), edgeSample), glm::mix(corner(2), corner(0), edgeSample)}) {
                farthest = std::max(farthest, source.nearestTo(point, farthest).squaredDistance);
            }
        }
        return std::sqrt(farthest);
    }

    const Mesh& mesh_;
    std::uint32_t section_;
    WeldedSection welded_;
    ClusterTree& tree_;
    std::vector<Ungrouped> ungrouped_;
    Indices indexInPatch_;
};

/// Puts the groups in order of error, and the clusters in order of group.
void sortTree(ClusterTree& tree) {
    Indices order(tree.groups.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, std::greater(), [&tree](std::uint32_t group) { return tree.groups[group].error; });
    Indices newIndexOf(order.size());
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
    std::size_t removed = 0;
    const auto reportProgress = [&, all = static_cast<double>(mesh.trianglesOf(0))](std::size_t triangles) {
        removed += triangles;
        return progress.reached(static_cast<double>(removed) / all);
    };
    for (std::uint32_t section = 0; section < mesh.sections.size(); ++section) {
        if (mesh.sections[section].indexCount >= 3 && !SectionClusterer(mesh, section, tree).build(reportProgress)) {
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
