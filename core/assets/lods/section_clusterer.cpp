#include "core/assets/lods/section_clusterer.h"

#include "core/assets/lods/cluster_groups.h"
#include "core/assets/lods/patch.h"
#include "core/assets/lods/surface_search.h"
#include "core/assets/lods/welded_section.h"
#include "core/base/parallel.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace fl {

namespace {

using Indices = std::vector<std::uint32_t>;

/// By which a group's error and sphere exceed those below it, so that rounding cannot reverse their order on screen.
constexpr float nestingMargin = 1.001F;
/// For the points between those at which an error is measured.
constexpr float samplingMargin = 1.25F;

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

/// A cluster that is in no group yet.
struct Ungrouped {
    Indices welded;
    Indices corners; ///< The same as the mesh's vertices, until the tree has them.
    Indices owned;   ///< The section's own vertices that it stands for.
    Cluster cluster;
    std::size_t place = 0; ///< In the tree.
};

/// What the members of a group have become. No clusters, if they could not be simplified.
struct SimplifiedGroup {
    ClusterGroup group;
    std::vector<Ungrouped> clusters;
};

class SectionClusterer {
public:
    SectionClusterer(const Mesh& mesh, std::uint32_t section, ClusterTree& tree, SharedProgress& progress)
        : mesh_(mesh), section_(section), welded_(mesh, mesh.sections[section]), tree_(tree), progress_(progress) {}

    void build() {
        addLeaves();
        if (progress_.isStopped()) {
            return;
        }
        const SurfaceSearch source(welded_.positions(), trianglesOf(ungrouped_));
        for (bool hasShrunk = true; hasShrunk && ungrouped_.size() > 1 && !progress_.isStopped();) {
            hasShrunk = addLevel(source);
        }
    }

private:
    static Indices trianglesOf(std::span<const Ungrouped> clusters) {
        Indices triangles;
        for (const Ungrouped& each : clusters) {
            triangles.insert(triangles.end(), each.welded.begin(), each.welded.end());
        }
        return triangles;
    }

    /// Of triangles over the patch's vertices.
    [[nodiscard]] Ungrouped makeCluster(const Patch& patch, Indices triangles, std::uint32_t level) const {
        Cluster cluster{
            .triangleCount = static_cast<std::uint32_t>(triangles.size() / 3), .section = section_, .level = level};
        Vec3 low = patch.positions[triangles[0]];
        Vec3 high = low;
        for (std::size_t corner = 0; corner < triangles.size(); ++corner) {
            const Vec3 point = patch.positions[triangles[corner]];
            low = glm::min(low, point);
            high = glm::max(high, point);
            cluster.longestEdge =
                std::max(cluster.longestEdge, glm::distance(point, patch.positions[triangles[nextCorner(corner)]]));
        }
        cluster.bounds = Box::between(low, high);
        patch.widen(triangles);
        return {.welded = std::move(triangles), .cluster = cluster};
    }

    void addToTree(Ungrouped made, std::uint32_t source) {
        made.cluster.firstIndex = static_cast<std::uint32_t>(tree_.indices.size());
        made.cluster.source = source;
        made.place = tree_.clusters.size();
        tree_.indices.insert(tree_.indices.end(), made.corners.begin(), made.corners.end());
        made.corners = Indices();
        tree_.clusters.push_back(made.cluster);
        ungrouped_.push_back(std::move(made));
    }

    /// These keep the mesh's own vertices, and so its normals.
    [[nodiscard]] std::vector<Ungrouped> leavesOf(const Indices& piece) const {
        const Patch patch(cornersOfPiece(welded_.indices(), piece), welded_.positions());
        using Corners = std::array<std::uint32_t, 3>;
        const auto cornersAt = [](std::span<const std::uint32_t> indices, std::size_t first) {
            Corners corners{indices[first], indices[first + 1], indices[first + 2]};
            std::ranges::rotate(corners, std::ranges::min_element(corners));
            return corners;
        };
        std::vector<std::pair<Corners, std::uint32_t>> sourceTriangles(piece.size());
        for (std::size_t triangle = 0; triangle < piece.size(); ++triangle) {
            sourceTriangles[triangle] = {cornersAt(patch.indices, triangle * 3), piece[triangle]};
        }
        std::ranges::sort(sourceTriangles);
        Indices taken(sourceTriangles.size()); // How many have been used, of each run of identical triangles.
        const std::span own = std::span(mesh_.indices).subspan(mesh_.sections[section_].firstIndex);
        std::vector<Ungrouped> leaves;
        for (Indices& cluster : splitIntoClusters(patch.indices, patch.positions)) {
            Indices triangles;
            for (std::size_t first = 0; first < cluster.size(); first += 3) {
                const auto same = std::ranges::lower_bound(sourceTriangles, std::pair(cornersAt(cluster, first), 0U)) -
                                  sourceTriangles.begin();
                triangles.push_back(sourceTriangles[same + taken[same]].second);
                ++taken[same];
            }
            leaves.push_back(makeCluster(patch, std::move(cluster), 0));
            leaves.back().corners = cornersOfPiece(own, triangles);
        }
        return leaves;
    }

    void addLeaves() {
        const std::vector<Indices> pieces = splitIntoPieces(welded_.indices(), welded_.positions());
        std::vector<std::vector<Ungrouped>> leaves(pieces.size());
        forEachOnAllCores(pieces.size(), [&](std::size_t piece) {
            if (progress_.advance(leafWork * static_cast<double>(pieces[piece].size()))) {
                leaves[piece] = leavesOf(pieces[piece]);
            }
        });
        std::vector<bool> isOwned(welded_.positions().size());
        for (Ungrouped& leaf : leaves | std::views::join) {
            for (const std::uint32_t vertex : leaf.welded) {
                if (!isOwned[vertex]) {
                    isOwned[vertex] = true;
                    leaf.owned.push_back(vertex);
                }
            }
            addToTree(std::move(leaf), noIndex);
        }
    }

    /// False if no group could be simplified.
    bool addLevel(const SurfaceSearch& source) {
        std::vector<Ungrouped> level = std::exchange(ungrouped_, {});
        std::vector<std::span<const std::uint32_t>> vertices(level.size());
        std::ranges::transform(level, vertices.begin(), [](const Ungrouped& each) { return std::span(each.welded); });
        std::vector<std::vector<Ungrouped>> groups;
        for (const Indices& members : groupClusters(vertices)) {
            std::ranges::transform(members, std::back_inserter(groups.emplace_back()),
                                   [&level](std::uint32_t member) { return std::move(level[member]); });
        }
        std::vector<SimplifiedGroup> results(groups.size());
        forEachOnAllCores(groups.size(), [&](std::size_t group) {
            if (!progress_.isStopped()) {
                results[group] = simplify(groups[group], source);
            }
        });
        const std::size_t groupsBefore = tree_.groups.size();
        for (std::size_t group = 0; group < groups.size(); ++group) {
            addGroup(std::move(groups[group]), std::move(results[group]));
        }
        return tree_.groups.size() > groupsBefore;
    }

    void addGroup(std::vector<Ungrouped> members, SimplifiedGroup result) {
        if (result.clusters.empty()) {
            // With other neighbours they may yet be simplified.
            std::ranges::move(members, std::back_inserter(ungrouped_));
            return;
        }
        const auto index = static_cast<std::uint32_t>(tree_.groups.size());
        tree_.groups.push_back(result.group);
        for (const Ungrouped& member : members) {
            tree_.clusters[member.place].group = index;
        }
        for (Ungrouped& made : result.clusters) {
            addToTree(std::move(made), index);
        }
    }

    [[nodiscard]] SimplifiedGroup simplify(std::span<const Ungrouped> members, const SurfaceSearch& source) const {
        const Patch patch(trianglesOf(members), welded_.positions());
        const Indices coarse = simplifiedToHalf(patch);
        if (coarse.empty()) {
            return {};
        }
        std::vector<ClusterGroup> inside(patch.positions.size());
        std::ranges::transform(patch.positions, inside.begin(), [](Vec3 point) { return ClusterGroup{point, 0, 0}; });
        std::uint32_t coarsest = 0;
        for (const Ungrouped& member : members) {
            coarsest = std::max(coarsest, member.cluster.level);
            if (member.cluster.source != noIndex) {
                inside.push_back(tree_.groups[member.cluster.source]);
            }
        }
        SimplifiedGroup result{enclosingGroup(inside)};
        for (Indices& cluster : splitIntoClusters(coarse, patch.positions)) {
            Ungrouped& made = result.clusters.emplace_back(makeCluster(patch, std::move(cluster), coarsest + 1));
            welded_.unweld(made.welded, made.corners);
        }
        result.group.error = std::max(result.group.error * nestingMargin,
                                      measureError(members, result.clusters, source) * samplingMargin);
        progress_.advance((1 - leafWork) * static_cast<double>(patch.indices.size() - coarse.size()) / 3);
        return result;
    }

    /// How far the new clusters and the mesh are from each other: at the mesh's vertices, each of which goes to the
    /// cluster that is nearest to it, and along the edges and at the centres of the new triangles.
    [[nodiscard]] float measureError(std::span<const Ungrouped> members, std::span<Ungrouped> newClusters,
                                     const SurfaceSearch& source) const {
        const std::span positions = welded_.positions();
        const Indices triangles = trianglesOf(newClusters);
        std::vector<Ungrouped*> owners;
        for (Ungrouped& each : newClusters) {
            owners.resize(owners.size() + each.cluster.triangleCount, &each);
        }
        const SurfaceSearch coarse(positions, triangles);
        SurfaceSearch::Found found;
        float farthest = 0;
        for (const Ungrouped& member : members) {
            // A group near the root stands for much of the mesh.
            if (progress_.isStopped()) {
                return 0;
            }
            for (const std::uint32_t vertex : member.owned) {
                found = coarse.nearestTo(positions[vertex], farthest / 4, found.triangle);
                farthest = std::max(farthest, found.squaredDistance);
                owners[found.triangle]->owned.push_back(vertex);
            }
        }
        found = {};
        for (std::size_t first = 0; first < triangles.size(); first += 3) {
            const auto corner = [&](std::size_t k) { return positions[triangles[first + k]]; };
            // An edge's other triangle goes the other way, and so takes the other side of its middle.
            constexpr float edgeSample = 0.4F;
            for (const Vec3 point :
                 {(corner(0) + corner(1) + corner(2)) / 3.0F, glm::mix(corner(0), corner(1), edgeSample),
                  glm::mix(corner(1), corner(2), edgeSample), glm::mix(corner(2), corner(0), edgeSample)}) {
                found = source.nearestTo(point, farthest, found.triangle);
                farthest = std::max(farthest, found.squaredDistance);
            }
        }
        return std::sqrt(farthest);
    }

    static constexpr double leafWork = 0.15; ///< Their share of the time.

    const Mesh& mesh_;
    std::uint32_t section_;
    WeldedSection welded_;
    ClusterTree& tree_;
    SharedProgress& progress_;
    std::vector<Ungrouped> ungrouped_;
};

} // namespace

bool addSectionClusters(const Mesh& mesh, std::uint32_t section, ClusterTree& tree, SharedProgress& progress) {
    SectionClusterer(mesh, section, tree, progress).build();
    return !progress.isStopped();
}

} // namespace fl
