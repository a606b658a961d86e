#include "core/assets/lods/mesh_building.h"

#include "core/assets/lods/build_cache.h"
#include "core/assets/lods/cluster_tree.h"
#include "core/assets/lods/mesh_lods.h"
#include "core/assets/lods/patch.h"
#include "core/base/parallel.h"

#include <bit>
#include <numeric>

namespace fl {

namespace {

/// `build` is given a place in `meshes`, and says whether it had to build.
void buildEach(std::span<Mesh* const> meshes, const BuildOptions& options,
               const std::function<bool(std::size_t, const Progress&)>& build) {
    std::vector<std::pair<std::size_t, std::size_t>> bySize;
    double total = 0;
    for (std::size_t place = 0; place < meshes.size(); ++place) {
        bySize.emplace_back(meshes[place]->trianglesOf(0), place);
        total += static_cast<double>(bySize.back().first);
    }
    std::ranges::sort(bySize, std::greater());
    SharedProgress progress(options.progress, total);
    std::atomic<bool> hasBuilt = false;
    const auto buildAt = [&](std::size_t rank) {
        const auto [triangles, place] = bySize[rank];
        if (!progress.isStopped() && build(place, progress.part(static_cast<double>(triangles)))) {
            hasBuilt = true;
        }
    };
    // A mesh that is more than a core's share of the work has all the cores for its own pieces.
    std::size_t large = 0;
    const double share = total / static_cast<double>(coreCount());
    for (; large < bySize.size() && bySize[large].first > mostTrianglesInPiece &&
           static_cast<double>(bySize[large].first) > share / 2;
         ++large) {
        buildAt(large);
    }
    forEachOnAllCores(bySize.size() - large, [&](std::size_t rank) { buildAt(large + rank); });
    if (hasBuilt && !options.cacheFolder.empty()) {
        pruneBuildCache(options.cacheFolder);
    }
}

} // namespace

void addLods(std::span<const LodRequest> requests, const BuildOptions& options) {
    std::vector<Mesh*> meshes(requests.size());
    std::ranges::transform(requests, meshes.begin(), &LodRequest::mesh);
    buildEach(meshes, options, [&](std::size_t place, const Progress& progress) {
        Mesh& mesh = *meshes[place];
        const std::size_t wanted = wantedLodCount(mesh, requests[place].screenSizes);
        if (wanted == 0) {
            return false;
        }
        const std::uint64_t settings = mix(wanted) + std::bit_cast<std::uint32_t>(mesh.bounds.radius());
        const CacheEntry entry(options.cacheFolder, BuildKind::Lods, mesh, settings);
        std::optional<CoarseTriangles> coarse = CoarseTriangles();
        const bool isKept = entry.read(coarse->indices, coarse->runs, coarse->errors) && coarse->fits(mesh, wanted);
        if (!isKept) {
            coarse = simplifyMesh(mesh, wanted, progress);
        }
        if (!coarse) {
            return false;
        }
        if (!isKept) {
            entry.write(coarse->indices, coarse->runs, coarse->errors);
        }
        appendLods(mesh, *coarse, requests[place].screenSizes);
        return !isKept;
    });
}

void addClusterTrees(std::span<Mesh* const> meshes, const BuildOptions& options) {
    buildEach(meshes, options, [&](std::size_t place, const Progress& progress) {
        Mesh& mesh = *meshes[place];
        const CacheEntry entry(options.cacheFolder, BuildKind::Clusters, mesh, 0);
        std::optional<ClusterTree> tree = ClusterTree();
        const bool isKept = entry.read(tree->indices, tree->clusters, tree->groups) && tree->fits(mesh);
        if (!isKept) {
            tree = buildClusterTree(mesh, progress);
        }
        if (!tree) {
            return false;
        }
        if (!isKept) {
            entry.write(tree->indices, tree->clusters, tree->groups);
        }
        mesh.clusters = std::make_shared<const ClusterTree>(std::move(*tree));
        return !isKept;
    });
}

} // namespace fl
