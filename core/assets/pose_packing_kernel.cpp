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

void packHalves(const float* from, hwy::float16_t* to, std::size_t count) {
    for (std::size_t i = 0; i < count; i += hn::Lanes(PackFloats())) {
        hn::StoreU(hn::DemoteTo(PackHalves(), hn::LoadU(PackFloats(), from + i)), PackHalves(), to + i);
    }
}

void unpackHalves(const hwy::float16_t* from, float* to, std::size_t count) {
    for (std::size_t i = 0; i < count; i += hn::Lanes(PackFloats())) {
        hn::StoreU(hn::PromoteTo(PackFloats(), hn::LoadU(PackHalves(), from + i)), PackFloats(), to + i);
    }
}

} // namespace fl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fl {

HWY_EXPORT(packHalves);
HWY_EXPORT(unpackHalves);

void packPose(std::span<const Affine> joints, std::byte* packed) {
    HWY_DYNAMIC_DISPATCH(packHalves)
    (reinterpret_cast<const float*>(joints.data()), reinterpret_cast<hwy::float16_t*>(packed), joints.size() * 12);
}

void unpackPose(std::span<const std::byte> packed, std::span<Affine> joints) {
    HWY_DYNAMIC_DISPATCH(unpackHalves)
    (reinterpret_cast<const hwy::float16_t*>(packed.data()), reinterpret_cast<float*>(joints.data()),
     std::min(joints.size(), packed.size() / packedJointBytes) * 12);
}

} // namespace fl
#endif
