// Which primitive a ray meets first, by the recorded transforms, poses and meshes.
#pragma once

#include "core/analysis/frame_state.h"

namespace fl {

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, -1};
};

struct Hit {
    std::uint32_t component = noIndex;
    float distance = 0; ///< In lengths of the ray's direction.
};

/// Only proxies that `accepts` are tested, where the render scene has them.
[[nodiscard]] std::optional<Hit> pickProxy(const FrameState& state, const Ray& ray,
                                           const std::function<bool(std::uint32_t)>& accepts);

/// What takes each of a skinned proxy's vertices from the rest pose to its recorded pose. Empty if it has no pose.
[[nodiscard]] std::vector<Affine> skinningMatrices(const FrameState& state, std::uint32_t component);

} // namespace fl
