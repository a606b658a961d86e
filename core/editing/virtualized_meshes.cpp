#include "core/editing/virtualized_meshes.h"

#include "core/assets/lods/cluster_cache.h"
#include "core/base/text.h"

namespace fl {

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
    const std::uint32_t own = indexOfName(scene.meshes, mesh);
    if (own != noIndex) {
        return scene.meshes[own].virtualized;
    }
    return std::ranges::any_of(scene.imports, [mesh](const ImportDesc& import) {
        return mesh.starts_with(import.assetPrefix()) &&
               import.virtualized.contains(std::string(mesh.substr(import.assetPrefix().size())));
    });
}

void setVirtualized(Scene& scene, std::string_view mesh, bool on) {
    if (const std::uint32_t own = indexOfName(scene.meshes, mesh); own != noIndex) {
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

bool lacksClusterTree(const Scene& scene, const Mesh& mesh) {
    return !mesh.clusters && isVirtualized(scene, mesh.name) && !whyNotVirtualizable(mesh);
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

std::shared_ptr<const Assets> withClusterTrees(const Scene& scene, std::shared_ptr<const Assets> assets,
                                               const ClusterOptions& options) {
    const auto needsTree = [&scene](const Mesh& mesh) { return lacksClusterTree(scene, mesh); };
    double totalTriangles = 0;
    for (const Mesh& mesh : assets->meshes) {
        if (needsTree(mesh)) {
            totalTriangles += static_cast<double>(mesh.trianglesOf(0));
        }
    }
    if (totalTriangles == 0) {
        return assets;
    }
    const auto completed = std::make_shared<Assets>(*assets);
    double doneTriangles = 0;
    for (Mesh& mesh : completed->meshes) {
        if (needsTree(mesh) && options.progress.reached(doneTriangles / totalTriangles)) {
            const auto triangles = static_cast<double>(mesh.trianglesOf(0));
            const auto report = [&](double fraction) {
                static_cast<void>(options.progress.reached((doneTriangles + fraction * triangles) / totalTriangles));
            };
            mesh.clusters = clusterTreeOf(mesh, options.cacheFolder, {options.progress.stop, report});
            doneTriangles += triangles;
        }
    }
    return completed;
}

} // namespace fl
