#include "core/anim/pose_kernel.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/anim/pose_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using PoseFloats = hn::CappedTag<float, Pose::padding>;

void blendKernel(const Pose& a, const Pose& b, float alpha, Pose& out) {
    const PoseFloats d;
    const auto keep = hn::Set(d, 1 - alpha);
    const auto take = hn::Set(d, alpha);
    const std::size_t stride = a.stride();
    const float* from = a.channel(Pose::Tx);
    const float* to = b.channel(Pose::Tx);
    float* result = out.channel(Pose::Tx);
    for (const auto& [begin, end] :
         {std::pair{std::size_t{0}, Pose::Rx * stride}, {Pose::Curves * stride, a.valueCount()}}) {
        for (std::size_t i = begin; i < end; i += hn::Lanes(d)) {
            hn::StoreU(hn::LoadU(d, from + i) * keep + hn::LoadU(d, to + i) * take, d, result + i);
        }
    }
    for (std::size_t i = Pose::Rx * stride; i < Pose::Ry * stride; i += hn::Lanes(d)) {
        const auto ax = hn::LoadU(d, from + i);
        const auto ay = hn::LoadU(d, from + i + stride);
        const auto az = hn::LoadU(d, from + i + 2 * stride);
        const auto aw = hn::LoadU(d, from + i + 3 * stride);
        const auto bx = hn::LoadU(d, to + i);
        const auto by = hn::LoadU(d, to + i + stride);
        const auto bz = hn::LoadU(d, to + i + 2 * stride);
        const auto bw = hn::LoadU(d, to + i + 3 * stride);
        const auto signedTake = hn::CopySignToAbs(take, (ax * bx + ay * by) + (az * bz + aw * bw));
        const auto x = ax * keep + bx * signedTake;
        const auto y = ay * keep + by * signedTake;
        const auto z = az * keep + bz * signedTake;
        const auto w = aw * keep + bw * signedTake;
        const auto scale = hn::Set(d, 1) / hn::Sqrt((x * x + y * y) + (z * z + w * w));
        hn::StoreU(x * scale, d, result + i);
        hn::StoreU(y * scale, d, result + i + stride);
        hn::StoreU(z * scale, d, result + i + 2 * stride);
        hn::StoreU(w * scale, d, result + i + 3 * stride);
    }
}

void componentSpaceKernel(const std::uint32_t* parents, const Pose& local, Affine* out) {
    const PoseFloats d;
    const auto one = hn::Set(d, 1);
    std::array<std::array<float, Pose::padding>, 9> basis{};
    for (std::size_t first = 0; first < local.jointCount(); first += Pose::padding) {
        for (std::size_t lane = 0; lane < Pose::padding; lane += hn::Lanes(d)) {
            const std::size_t i = first + lane;
            const auto x = hn::LoadU(d, local.channel(Pose::Rx) + i);
            const auto y = hn::LoadU(d, local.channel(Pose::Ry) + i);
            const auto z = hn::LoadU(d, local.channel(Pose::Rz) + i);
            const auto w = hn::LoadU(d, local.channel(Pose::Rw) + i);
            const auto sx = hn::LoadU(d, local.channel(Pose::Sx) + i);
            const auto sy = hn::LoadU(d, local.channel(Pose::Sy) + i);
            const auto sz = hn::LoadU(d, local.channel(Pose::Sz) + i);
            const auto x2 = x + x;
            const auto y2 = y + y;
            const auto z2 = z + z;
            hn::StoreU((one - (y * y2 + z * z2)) * sx, d, &basis[0][lane]);
            hn::StoreU((x * y2 - w * z2) * sy, d, &basis[1][lane]);
            hn::StoreU((x * z2 + w * y2) * sz, d, &basis[2][lane]);
            hn::StoreU((x * y2 + w * z2) * sx, d, &basis[3][lane]);
            hn::StoreU((one - (x * x2 + z * z2)) * sy, d, &basis[4][lane]);
            hn::StoreU((y * z2 - w * x2) * sz, d, &basis[5][lane]);
            hn::StoreU((x * z2 - w * y2) * sx, d, &basis[6][lane]);
            hn::StoreU((y * z2 + w * x2) * sy, d, &basis[7][lane]);
            hn::StoreU((one - (x * x2 + y * y2)) * sz, d, &basis[8][lane]);
        }
        for (std::size_t joint = first; joint < std::min(first + Pose::padding, local.jointCount()); ++joint) {
            const std::size_t i = joint - first;
            const Affine own{{Vec4(basis[0][i], basis[1][i], basis[2][i], local.channel(Pose::Tx)[joint]),
                              Vec4(basis[3][i], basis[4][i], basis[5][i], local.channel(Pose::Ty)[joint]),
                              Vec4(basis[6][i], basis[7][i], basis[8][i], local.channel(Pose::Tz)[joint])}};
            out[joint] = parents[joint] == noIndex ? own : out[parents[joint]] * own;
        }
    }
}

} // namespace fl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fl {

HWY_EXPORT(blendKernel);
HWY_EXPORT(componentSpaceKernel);

void blendPoses(const Pose& a, const Pose& b, float alpha, Pose& out) {
    HWY_DYNAMIC_DISPATCH(blendKernel)(a, b, alpha, out);
}

void sampleClip(const Clip& clip, float time, Pose& out) {
    const std::size_t last = clip.keys.size() - 1;
    const float position = std::clamp(time / clip.duration, 0.0F, 1.0F) * static_cast<float>(last);
    const auto key = static_cast<std::size_t>(position);
    blendPoses(clip.keys[key], clip.keys[std::min(key + 1, last)], position - static_cast<float>(key), out);
}

void toComponentSpace(const Skeleton& skeleton, const Pose& local, std::span<Affine> out) {
    HWY_DYNAMIC_DISPATCH(componentSpaceKernel)(skeleton.parents.data(), local, out.data());
}

} // namespace fl
#endif
