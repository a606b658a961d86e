#include "core/editing/virtualized_meshes.h"

namespace fl {

namespace {

/// Its place among the scene's own, or noIndex.
std::uint32_t recipeNamed(const Scene& scene, std::string_view mesh) {
    return scene.meshIndex.find(scene.meshes, mesh, &MeshRecipe::name);
}

bool lacksClusterTree(const Scene& scene, const Mesh& mesh) {
    return !mesh.clusters && !mesh.isDraft && isVirtualized(scene, mesh.name) && !whyNotVirtualizable(mesh);
}

} // namespace

std::optional<Message> whyNotVirtualizable(const Mesh& mesh) {
    if (!mesh.skin.empty() || mesh.waves) {
        return say("Only a rigid mesh can be virtualised, and %1 is deformed.", mesh.name);
    }
    if (mesh.isPlaceholder || mesh.trianglesOf(0) == 0) {
        return say("%1 has no triangles of its own to virtualise.", mesh.name);
    }
    return std::nullopt;
}

bool isVirtualized(const Scene& scene, std::string_view mesh) {
    const std::uint32_t own = recipeNamed(scene, mesh);
    if (own != noIndex) {
        return scene.meshes[own].virtualized;
    }
    return std::ranges::any_of(scene.imports, [mesh](const ImportDesc& import) {
        return mesh.starts_with(import.assetPrefix()) &&
               import.virtualized.contains(std::string(mesh.substr(import.assetPrefix().size())));
    });
}

void setVirtualized(Scene& scene, std::string_view mesh, bool on) {
    if (const std::uint32_t own = recipeNamed(scene, mesh); own != noIndex) {
        scene.meshes[own].virtualized = on;
        return;
    }
    for (ImportDesc& import : scene.imports) {
        if (mesh.starts_with(import.assetPrefix())) {
            const std::string name(mesh.substr(import.assetPrefix().size()));
            if (on) {
                import.virtualized.insert(name);
            } else {
                import.virtualized.erase(name);
            }
        }
    }
}

void virtualizeAll(Scene& scene, const Assets& assets) {
    for (const Mesh& mesh : assets.meshes) {
        if (!whyNotVirtualizable(mesh)) {
            setVirtualized(scene, mesh.name, true);
        }
    }
}

bool areUnfinished(const Scene& scene, const Assets& assets) {
    return std::ranges::any_of(assets.meshes,
                               [&scene](const Mesh& mesh) { return mesh.isDraft || lacksClusterTree(scene, mesh); });
}

void keepClusterTrees(Assets& assets, const Scene& scene, const Assets& earlier) {
    std::map<const void*, const Mesh*> byTriangles;
    for (const Mesh& mesh : earlier.meshes) {
        if (mesh.clusters) {
            byTriangles[mesh.indices.data()] = &mesh;
        }
    }
    for (Mesh& mesh : assets.meshes) {
        if (const auto same = byTriangles.find(mesh.indices.data());
            same != byTriangles.end() && lacksClusterTree(scene, mesh)) {
            mesh.clusters = same->second->clusters;
        }
    }
}

std::shared_ptr<const Assets> finishedAssets(const Scene& scene, std::shared_ptr<const Assets> assets,
                                             const BuildOptions& options) {
    if (!areUnfinished(scene, *assets)) {
        return assets;
    }
    const auto finished = std::make_shared<Assets>(*assets);
    const double draftsShare = std::ranges::any_of(assets->meshes, &Mesh::isDraft) ? 0.3 : 0;
    finishDrafts(*finished, scene.meshes, {options.progress.part(0, draftsShare), options.cacheFolder});
    std::vector<Mesh*> lacking;
    for (Mesh& mesh : finished->meshes) {
        if (lacksClusterTree(scene, mesh)) {
            lacking.push_back(&mesh);
        }
    }
    addClusterTrees(lacking, {options.progress.part(draftsShare, 1), options.cacheFolder});
    return finished;
}

} // namespace fl
