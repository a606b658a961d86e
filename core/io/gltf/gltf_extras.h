// The properties that the `extras` of a glTF file's nodes and meshes give their components.
#pragma once

#include "core/io/gltf/gltf_parts.h"

namespace fl {

struct GltfExtras {
    GltfParts& parts;
    const TypeCatalog& types;
    const Assets& assets;

    /// Any of the component's numbers, switches, choices and bones. The node's own win over its mesh's.
    void read(std::uint32_t node, ComponentDesc& component) const;
    /// Only those of its animation, from another node of the same character.
    void readAnimation(std::uint32_t node, ComponentDesc& component) const;
};

} // namespace fl
