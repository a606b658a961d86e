#include "core/assets/poses/key_tracks.h"

#include "core/base/trig.h"

#include <algorithm>

namespace fl {

namespace {

/// Between rotations this near, about 11 degrees, a normalised blend is within 0.002 degrees of a slerp.
constexpr float nearRotations = 0.995F;
constexpr std::size_t mostBakedValues = 1U << 20;
/// Baked poses may take this many times the memory of the tracks.
constexpr std::size_t mostBakedGrowth = 4;

/// The result is not of unit length: the caller normalises it, which stands in for dividing by the sine of the angle.
Vec4 slerp(Vec4 from, Vec4 to, float alpha) {
    const float cosineOfAngle = glm::dot(from, to);
    if (cosineOfAngle < 0) {
        to = -to;
    }
    constexpr float nearlyParallel = 0.9999F;
    if (std::abs(cosineOfAngle) > nearlyParallel) {
        return from + (to - from) * alpha;
    }
    const double angle = arcCosine(std::abs(cosineOfAngle));
    return from * static_cast<float>(sine((1 - alpha) * angle)) + to * static_cast<float>(sine(alpha * angle));
}

Vec4 valueOfTrack(const KeyTrack& track, float time) {
    const bool isCubic = track.interpolation == Interpolation::Cubic;
    const auto value = [&](std::size_t key) { return track.values[isCubic ? 3 * key + 1 : key]; };
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(track.times, time) - track.times.begin());
    if (next == 0 || next == track.times.size() || track.interpolation == Interpolation::Step) {
        return value(std::max<std::size_t>(next, 1) - 1);
    }
    const std::size_t key = next - 1;
    const float span = track.times[next] - track.times[key];
    const float t = (time - track.times[key]) / span;
    if (!isCubic) {
        if (track.channel == Pose::Rx) {
            return slerp(value(key), value(next), t);
        }
        return value(key) + (value(next) - value(key)) * t;
    }
    // A cubic Hermite spline: the two values by smoothstep, plus the tangent out of one and the tangent into the next.
    const float towardsNext = t * t * (3 - 2 * t);
    return value(key) * (1 - towardsNext) + value(next) * towardsNext +
           (track.values[3 * key + 2] * (1 - t) - track.values[3 * next] * t) * (span * t * (1 - t));
}

Vec4 normalizedRotation(Vec4 value) {
    return std::isnormal(glm::dot(value, value)) ? glm::normalize(value) : Vec4(0, 0, 0, 1);
}

bool isUniformlySampled(const KeyTrack& track, std::size_t keys, float duration) {
    if (track.interpolation != Interpolation::Cubic &&
        std::ranges::adjacent_find(track.values, std::not_equal_to()) == track.values.end()) {
        return true;
    }
    if (track.interpolation != Interpolation::Linear || track.times.size() != keys) {
        return false;
    }
    const float step = duration / static_cast<float>(keys - 1);
    for (std::size_t key = 0; key < keys; ++key) {
        const bool turnsFar = track.channel == Pose::Rx && key > 0 &&
                              std::abs(glm::dot(track.values[key - 1], track.values[key])) < nearRotations;
        constexpr float timeTolerance = 0.001F;
        if (turnsFar || std::abs(track.times[key] - step * static_cast<float>(key)) > step * timeTolerance) {
            return false;
        }
    }
    return true;
}

} // namespace

void applyTrack(const KeyTrack& track, float time, Pose& pose) {
    Vec4 value = valueOfTrack(track, time);
    if (track.channel == Pose::Rx) {
        value = normalizedRotation(value);
    }
    int componentCount = 3;
    if (track.channel == Pose::Curves) {
        componentCount = 1;
    } else if (track.channel == Pose::Rx) {
        componentCount = 4;
    }
    for (int part = 0; part < componentCount; ++part) {
        pose.channel(static_cast<Pose::Channel>(track.channel + part))[track.index] = value[part];
    }
}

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
    for (const KeyTrack& track : part.tracks) {
        if (track.index != joint || track.channel == Pose::Curves) {
            continue;
        }
        if (const Vec4 value = valueOfTrack(track, time); track.channel == Pose::Rx) {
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

void bakeIfUniform(ClipPart& part, const Pose& rest, float duration) {
    std::size_t keys = 2;
    std::size_t trackValues = 0;
    for (const KeyTrack& track : part.tracks) {
        keys = std::max(keys, track.times.size());
        trackValues += track.times.size() + 4 * track.values.size();
    }
    if (keys * rest.valueCount() > std::min(mostBakedValues, mostBakedGrowth * trackValues) ||
        !std::ranges::all_of(part.tracks,
                             [&](const KeyTrack& track) { return isUniformlySampled(track, keys, duration); })) {
        return;
    }
    part.keys.edit().assign(keys, rest);
    for (const KeyTrack& track : std::exchange(part.tracks, {})) {
        for (std::size_t key = 0; key < keys; ++key) {
            applyTrack(track, track.times[std::min(key, track.times.size() - 1)], part.keys.edit()[key]);
        }
    }
}

} // namespace fl
