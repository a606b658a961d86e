// The components that run a glTF file's rigs, with the graphs and meshes that they need.
#pragma once

#include "core/io/gltf/gltf_parts.h"

namespace fl {

class GltfAnimation {
public:
    GltfAnimation(const GltfParts& parts, const ImportDesc& import, ImportedModel& model);

    /// It plays the first clip that moves the mesh's rig.
    [[nodiscard]] ComponentDesc skeletalMesh(MeshId mesh);
    /// The same with no triangles, for a character of several meshes or of rigid ones.
    [[nodiscard]] ComponentDesc rig(std::uint32_t rig);

private:
    [[nodiscard]] ComponentDesc animated(const char* name, const char* type, MeshId mesh);
    [[nodiscard]] std::string graphPlaying(ClipId clip);
    void addShape(std::uint32_t rig, std::uint32_t joint, const Box& box);

    const GltfParts& parts_;
    const ImportDesc& import_;
    ImportedModel& model_;
    std::map<ClipId, std::string> graphs_;
    std::map<std::uint32_t, MeshId> rigMeshes_;
    std::vector<std::map<std::uint32_t, Box>> shapes_; ///< By rig and joint: holds all that the joint moves.
};

} // namespace fl
