// A skeleton's local transforms, stored by channel across joints so that one vector instruction serves many joints.
#pragma once

#include "core/base/math.h"

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace fl {

class Pose {
public:
    enum Channel : std::uint8_t { Tx, Ty, Tz, Sx, Sy, Sz, Rx, Ry, Rz, Rw, Curves };
    /// Channels are padded to this many joints, with identities, so that no kernel needs a remainder loop.
    static constexpr std::size_t padding = 16;

    /// As a count of the joints to work on.
    static constexpr std::size_t allJoints = std::numeric_limits<std::size_t>::max();

    Pose() = default;
    Pose(std::size_t jointCount, std::size_t curveCount);

    [[nodiscard]] std::size_t jointCount() const { return jointCount_; }
    [[nodiscard]] std::size_t stride() const { return stride_; }
    /// Where a kernel that works on the first `joints` stops.
    [[nodiscard]] std::size_t paddedCount(std::size_t joints) const {
        return joints >= stride_ ? stride_ : (joints + padding - 1) / padding * padding;
    }

    /// Takes the joints from `first` on from another pose of the same skeleton.
    void copyJointsFrom(std::size_t first, const Pose& other);
    /// A count of joints after which all are as in another pose of the same skeleton. It is a multiple of four, or all.
    [[nodiscard]] std::size_t jointsUnlike(const Pose& other) const;

    [[nodiscard]] Transform joint(std::size_t index) const;
    void setJoint(std::size_t index, const Transform& transform);
    [[nodiscard]] float curve(std::size_t index) const { return channel(Curves)[index]; }
    void setCurve(std::size_t index, float value) { channel(Curves)[index] = value; }

    [[nodiscard]] float* channel(Channel channel) { return values_.data() + channel * stride_; }
    [[nodiscard]] const float* channel(Channel channel) const { return values_.data() + channel * stride_; }
    [[nodiscard]] std::size_t valueCount() const { return values_.size(); }

    bool operator==(const Pose&) const = default;
    /// With room for more curves, which are 0.
    [[nodiscard]] Pose withCurves(std::size_t curveCount) const;

private:
    std::vector<float> values_;
    std::size_t jointCount_ = 0;
    std::size_t stride_ = 0;
};

// Records keep component-space poses as 16-bit floats: half the history, and within two millimetres on a human figure.
inline constexpr std::size_t packedJointBytes = 12 * sizeof(std::uint16_t);

/// What packed positions are measured from, and in. Near the joints, so that a pose keeps its shape anywhere.
struct PackingSpace {
    Vec3 origin{0};
    float unit = 1;
};

void packPose(std::span<const Affine> joints, PackingSpace space, std::byte* packed);
void unpackPose(std::span<const std::byte> packed, PackingSpace space, std::span<Affine> joints);

} // namespace fl
