// Keys at any times for one part of a pose, with glTF's three interpolations.
#pragma once

#include "core/assets/pose.h"

namespace fl {

enum class Interpolation : std::uint8_t { Step, Linear, Cubic };

struct KeyTrack {
    Pose::Channel channel = Pose::Tx; ///< Tx, Sx, Rx or Curves.
    std::uint32_t index = 0;          ///< Of the joint or the curve.
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> times; ///< At least one, and none earlier than the one before.
    std::vector<Vec4> values; ///< Cubic has three for a key: the tangent in, the value and the tangent out.

    /// Whether it is as described above. The other functions need that.
    [[nodiscard]] bool isWellFormed() const;
    [[nodiscard]] bool isConstant() const;

    /// Before its first key and after its last, it holds that key's value. A rotation need not be of unit length.
    [[nodiscard]] Vec4 valueAt(float time) const;
    /// The limit from earlier times, which differs from valueAt() where it jumps.
    [[nodiscard]] Vec4 valueJustBefore(float time) const;

    bool operator==(const KeyTrack&) const = default;
};

/// How many channels of a pose a track of this one sets.
constexpr std::size_t componentCountOf(Pose::Channel channel) {
    if (channel == Pose::Curves) {
        return 1;
    }
    return channel == Pose::Rx ? 4 : 3;
}

/// Of a quaternion as x, y, z and w. One that has no length gives no rotation.
[[nodiscard]] Vec4 normalizedRotation(Vec4 value);

} // namespace fl
