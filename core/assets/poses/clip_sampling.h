// Where a time falls in a clip, and one joint at that time. pose_kernel.h samples whole poses.
#pragma once

#include "core/assets/assets.h"

namespace fl {

struct KeyPair {
    std::size_t key = 0;
    std::size_t next = 0;
    float alpha = 0;
};

/// The part must have keys. `time` is clamped to the clip.
[[nodiscard]] inline KeyPair keysAround(const Clip& clip, const ClipPart& part, float time) {
    const std::size_t last = part.keys.size() - 1;
    const float position =
        clip.duration > 0 ? std::clamp(time / clip.duration, 0.0F, 1.0F) * static_cast<float>(last) : 0;
    const auto key = static_cast<std::size_t>(position);
    return {key, std::min(key + 1, last), position - static_cast<float>(key)};
}

/// One joint's local transform in a clip, without the work of the whole pose.
[[nodiscard]] Transform sampleJoint(const Clip& clip, const ClipPart& part, const Pose& rest, std::uint32_t joint,
                                    float time);

} // namespace fl
