#include "core/assets/pose.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/assets/pose_packing_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// A joint is three runs of four floats, so vectors of at most four need no remainder loop.
using PackFloats = hn::CappedTag<float, 4>;
using PackHalves = hn::Rebind<hwy::float16_t, PackFloats>;

constexpr std::size_t floatsOfAJoint = 12;
using PerFloat = std::array<float, floatsOfAJoint>;

HWY_INLINE PerFloat forPositions(Vec3 value, float others) {
    return {others, others, others, value.x, others, others, others, value.y, others, others, others, value.z};
}

void packHalves(const float* from, PackingSpace space, hwy::float16_t* to, std::size_t joints) {
    const PackFloats d;
    const PerFloat origin = forPositions(space.origin, 0);
    const PerFloat scale = forPositions(Vec3(1 / space.unit), 1);
    const auto largestHalf = hn::Set(d, 65504.0F);
    for (std::size_t first = 0; first < joints * floatsOfAJoint; first += floatsOfAJoint) {
        for (std::size_t i = 0; i < floatsOfAJoint; i += hn::Lanes(d)) {
            const auto value = (hn::LoadU(d, from + first + i) - hn::LoadU(d, &origin[i])) * hn::LoadU(d, &scale[i]);
            hn::StoreU(hn::DemoteTo(PackHalves(), hn::Min(hn::Max(value, hn::Neg(largestHalf)), largestHalf)),
                       PackHalves(), to + first + i);
        }
    }
}

void unpackHalves(const hwy::float16_t* from, PackingSpace space, float* to, std::size_t joints) {
    const PackFloats d;
    const PerFloat origin = forPositions(space.origin, 0);
    const PerFloat scale = forPositions(Vec3(space.unit), 1);
    for (std::size_t first = 0; first < joints * floatsOfAJoint; first += floatsOfAJoint) {
        for (std::size_t i = 0; i < floatsOfAJoint; i += hn::Lanes(d)) {
            const auto value = hn::PromoteTo(d, hn::LoadU(PackHalves(), from + first + i));
            hn::StoreU(value * hn::LoadU(d, &scale[i]) + hn::LoadU(d, &origin[i]), d, to + first + i);
        }
    }
}

} // namespace fl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fl {

HWY_EXPORT(packHalves);
HWY_EXPORT(unpackHalves);

void packPose(std::span<const Affine> joints, PackingSpace space, std::byte* packed) {
    HWY_DYNAMIC_DISPATCH(packHalves)
    (reinterpret_cast<const float*>(joints.data()), space, reinterpret_cast<hwy::float16_t*>(packed), joints.size());
}

void unpackPose(std::span<const std::byte> packed, PackingSpace space, std::span<Affine> joints) {
    HWY_DYNAMIC_DISPATCH(unpackHalves)
    (reinterpret_cast<const hwy::float16_t*>(packed.data()), space, reinterpret_cast<float*>(joints.data()),
     std::min(joints.size(), packed.size() / packedJointBytes));
}

} // namespace fl
#endif
