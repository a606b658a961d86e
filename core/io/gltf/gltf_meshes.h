// A glTF file's meshes, as the nodes of its default scene use them. Those with the same content become one.
#pragma once

#include "core/io/gltf/gltf_materials.h"
#include "core/io/gltf/gltf_rigs.h"

namespace fl {

struct GltfMeshes {
    std::vector<MeshId> ofNodes; ///< None for a node that shows no mesh.
    /// By the file's index: the positions of all its primitives, points and lines included.
    std::map<std::uint32_t, std::vector<GltfArrayPtr>> positions;
};

/// Of a mesh with joint shapes: at rest, and at some moments of each of these clips.
[[nodiscard]] Box boundsInAllClips(const Mesh& mesh, const Assets& assets, std::span<const ClipId> clips);

// Shares of the time of reading a file.
inline constexpr double gltfMeshesRead = 0.3;
inline constexpr double gltfLodsMade = 0.95;

/// Adds them, with their materials, to `assets`. Their bounds are those of their vertices.
[[nodiscard]] GltfMeshes readGltfMeshes(GltfFile& file, GltfAccessors& accessors, const GltfTree& tree,
                                        const GltfRigs& rigs, const std::string& prefix, Assets& assets);

/// Gives the skinned ones their joint shapes, and bounds for all their clips.
void fitSkinnedMeshes(const GltfFile& file, const GltfRigs& rigs, Assets& assets);

} // namespace fl
