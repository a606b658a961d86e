#include "core/anim/key_tracks.h"

#include "core/base/trig.h"

#include <algorithm>

namespace fl {

namespace {

/// Between rotations this near, about 11 degrees, a normalised blend is within 0.002 degrees of a spherical one.
constexpr float nearRotations = 0.995F;
constexpr std::size_t mostBakedValues = 1U << 20;

Vec4 spherical(Vec4 from, Vec4 to, float share) {
    const float cosineOfAngle = glm::dot(from, to);
    to = cosineOfAngle < 0 ? -to : to;
    if (std::abs(cosineOfAngle) > 0.9999F) {
        return from + (to - from) * share;
    }
    const double angle = arcCosine(std::abs(cosineOfAngle));
    return from * static_cast<float>(sine((1 - share) * angle)) + to * static_cast<float>(sine(share * angle));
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
        return track.channel == Pose::Rx ? spherical(value(key), value(next), t)
                                         : value(key) + (value(next) - value(key)) * t;
    }
    const float towardsNext = t * t * (3 - 2 * t);
    return value(key) * (1 - towardsNext) + value(next) * towardsNext +
           (track.values[3 * key + 2] * (1 - t) - track.values[3 * next] * t) * (span * t * (1 - t));
}

bool fitsEvenKeys(const KeyTrack& track, std::size_t keys, float duration) {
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
        if (turnsFar || std::abs(track.times[key] - step * static_cast<float>(key)) > step * 0.001F) {
            return false;
        }
    }
    return true;
}

} // namespace

void applyTrack(const KeyTrack& track, float time, Pose& pose) {
    Vec4 value = valueOfTrack(track, time);
    if (track.channel == Pose::Rx) {
        value = std::isnormal(glm::dot(value, value)) ? glm::normalize(value) : Vec4(0, 0, 0, 1);
    }
    const int parts = track.channel == Pose::Curves ? 1 : track.channel == Pose::Rx ? 4 : 3;
    for (int part = 0; part < parts; ++part) {
        pose.channel(static_cast<Pose::Channel>(track.channel + part))[track.index] = value[part];
    }
}

void bakeIfEven(Clip& clip) {
    std::size_t keys = 2;
    for (const KeyTrack& track : clip.tracks) {
        keys = std::max(keys, track.times.size());
    }
    if (keys * clip.keys.front().valueCount() > mostBakedValues ||
        !std::ranges::all_of(clip.tracks,
                             [&](const KeyTrack& track) { return fitsEvenKeys(track, keys, clip.duration); })) {
        return;
    }
    clip.keys.resize(keys, Pose(clip.keys.front()));
    for (const KeyTrack& track : std::exchange(clip.tracks, {})) {
        for (std::size_t key = 0; key < keys; ++key) {
            applyTrack(track, track.times[std::min(key, track.times.size() - 1)], clip.keys[key]);
        }
    }
}

} // namespace fl
