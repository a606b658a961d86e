// Samples keys at arbitrary times, with glTF's three interpolations.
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

/// Before its first key and after its last, a track holds that key's value.
void applyTrack(const KeyTrack& track, float time, Pose& pose);

/// One joint's local transform in a clip, without the work of the whole pose.
[[nodiscard]] Transform sampleJoint(const Clip& clip, const ClipPart& part, const Pose& rest, std::uint32_t joint,
                                    float time);

/// Turns the tracks into evenly spaced poses, which are sampled several times faster, if that gives the same motion and
/// the tracks cover much of the skeleton.
void bakeIfUniform(ClipPart& part, const Pose& rest, float duration);

} // namespace fl
