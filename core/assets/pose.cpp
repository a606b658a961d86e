#include "core/assets/pose.h"

#include <algorithm>
#include <cstring>

namespace fl {
namespace {

std::size_t padded(std::size_t count) {
    return (count + Pose::padding - 1) / Pose::padding * Pose::padding;
}

} // namespace

Pose::Pose(std::size_t jointCount, std::size_t curveCount)
    : values_(Curves * padded(jointCount) + padded(curveCount)), jointCount_(jointCount), stride_(padded(jointCount)) {
    for (const Channel one : {Sx, Sy, Sz, Rw}) {
        std::fill_n(channel(one), stride_, 1.0F);
    }
}

Transform Pose::joint(std::size_t index) const {
    const auto at = [&](Channel which) { return channel(which)[index]; };
    return {{at(Tx), at(Ty), at(Tz)}, {at(Rw), at(Rx), at(Ry), at(Rz)}, {at(Sx), at(Sy), at(Sz)}};
}

void Pose::setJoint(std::size_t index, const Transform& transform) {
    const auto& [t, r, s] = transform;
    const std::array values{t.x, t.y, t.z, s.x, s.y, s.z, r.x, r.y, r.z, r.w};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values_[i * stride_ + index] = values[i];
    }
}

void Pose::copyJointsFrom(std::size_t first, const Pose& other) {
    for (std::size_t start = 0; first < jointCount_ && start < Curves * stride_; start += stride_) {
        std::copy_n(&other.values_[start + first], stride_ - first, &values_[start + first]);
    }
}

std::size_t Pose::jointsUnlike(const Pose& other) const {
    constexpr std::size_t step = 4;
    std::size_t count = 0;
    for (std::size_t start = 0; start < Curves * stride_; start += stride_) {
        const std::span mine = std::as_bytes(std::span(values_).subspan(start));
        const std::span theirs = std::as_bytes(std::span(other.values_).subspan(start));
        for (std::size_t end = stride_; end > count; end -= step) {
            const std::size_t at = (end - step) * sizeof(float);
            if (std::memcmp(&mine[at], &theirs[at], step * sizeof(float)) != 0) {
                count = end;
                break;
            }
        }
    }
    return std::min(count, jointCount_);
}

Pose Pose::withCurves(std::size_t curveCount) const {
    Pose wider = *this;
    wider.values_.resize(Curves * stride_ + padded(curveCount));
    return wider;
}

} // namespace fl
