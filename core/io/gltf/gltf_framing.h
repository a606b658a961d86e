// What a camera should look at to show a glTF file's scene.
#pragma once

#include "core/io/gltf/gltf_parts.h"

namespace fl {

struct GltfFraming {
    Box all{Vec3(0), Vec3(1)};
    Box subject = all; ///< Without the few meshes, such as ground and sky, that dwarf the rest.
};

/// In the rest pose.
[[nodiscard]] GltfFraming frameGltf(GltfParts& parts, const Assets& assets);

} // namespace fl
