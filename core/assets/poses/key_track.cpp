#include "core/assets/poses/key_track.h"

#include "core/base/trig.h"

#include <algorithm>
#include <cmath>

namespace fl {

namespace {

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

/// `time` is between the key `next` and the one before it.
Vec4 valueBeforeKey(const KeyTrack& track, std::size_t next, float time) {
    const bool isCubic = track.interpolation == Interpolation::Cubic;
    const auto value = [&](std::size_t key) { return track.values[isCubic ? 3 * key + 1 : key]; };
    if (next == 0) {
        return value(0);
    }
    const std::size_t key = next - 1;
    if (next == track.times.size() || track.interpolation == Interpolation::Step || time == track.times[key]) {
        return value(key);
    }
    if (time == track.times[next]) {
        return value(next);
    }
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

} // namespace

bool KeyTrack::isWellFormed() const {
    const bool startsVector = channel == Pose::Tx || channel == Pose::Sx || channel == Pose::Rx;
    const std::size_t valuesPerKey = interpolation == Interpolation::Cubic ? 3 : 1;
    return (startsVector || channel == Pose::Curves) && !times.empty() &&
           values.size() == times.size() * valuesPerKey &&
           std::ranges::all_of(times, [](float time) { return std::isfinite(time); }) && std::ranges::is_sorted(times);
}

bool KeyTrack::isConstant() const {
    return interpolation != Interpolation::Cubic &&
           std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
}

Vec4 KeyTrack::valueAt(float time) const {
    return valueBeforeKey(*this, static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin()), time);
}

Vec4 KeyTrack::valueJustBefore(float time) const {
    return valueBeforeKey(*this, static_cast<std::size_t>(std::ranges::lower_bound(times, time) - times.begin()), time);
}

Vec4 normalizedRotation(Vec4 value) {
    return std::isnormal(glm::dot(value, value)) ? glm::normalize(value) : Vec4(0, 0, 0, 1);
}

} // namespace fl
