// The actors that a glTF file's nodes become.
#pragma once

#include "core/io/gltf_meshes.h"
#include "core/model/scene.h"

namespace fl {

/// What has been read of a file.
struct GltfParts {
    GltfFile& file;
    GltfAccessors accessors{file};
    GltfTree tree;
    GltfRig rig;
    GltfMeshes meshes;
};

/// Fills in the actors, the graph and the bounds of a model that has its assets.
void addGltfActors(GltfParts& parts, const ImportDesc& import, const TypeCatalog& types, ImportedModel& model);

/// In the node's space. Empty unless it uses GPU instancing.
[[nodiscard]] std::vector<Transform> instancesOfNode(GltfParts& parts, std::uint32_t node);

} // namespace fl
