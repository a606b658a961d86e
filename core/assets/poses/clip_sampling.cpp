#include "core/assets/poses/clip_sampling.h"

namespace fl {

Transform sampleJoint(const Clip& clip, const ClipPart& part, const Pose& rest, std::uint32_t joint, float time) {
    Transform local = rest.joint(joint);
    if (!part.keys.empty()) {
        const auto [key, next, alpha] = keysAround(clip, part, time);
        const Transform from = part.keys[key].joint(joint);
        const Transform to = part.keys[next].joint(joint);
        const Quat nearer = glm::dot(from.rotation, to.rotation) < 0 ? -to.rotation : to.rotation;
        local = {glm::mix(from.position, to.position, alpha),
                 glm::normalize(from.rotation * (1 - alpha) + nearer * alpha), glm::mix(from.scale, to.scale, alpha)};
    }
    for (const KeyTrack& track : part.tracks.tracksOf(joint)) {
        if (const Vec4 value = track.valueAt(time); track.channel == Pose::Rx) {
            const Vec4 unit = normalizedRotation(value);
            local.rotation = Quat(unit.w, unit.x, unit.y, unit.z);
        } else if (track.channel == Pose::Tx) {
            local.position = value;
        } else {
            local.scale = value;
        }
    }
    return local;
}

} // namespace fl
