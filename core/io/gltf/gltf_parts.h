// What has been read of a glTF file, from which its actors are made.
#pragma once

#include "core/io/gltf/gltf_meshes.h"

namespace fl {

struct GltfParts {
    GltfFile& file;
    GltfAccessors accessors{file};
    GltfTree tree;
    GltfRigs rigs;
    std::vector<float> clipDurations; ///< As the file has them.
    GltfMeshes meshes;
};

/// In the node's space. Empty unless it uses GPU instancing.
[[nodiscard]] std::vector<Transform> instancesOfNode(GltfParts& parts, std::uint32_t node);

} // namespace fl
