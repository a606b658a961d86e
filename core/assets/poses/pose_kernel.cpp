#include "core/assets/poses/pose_kernel.h"

#include "core/assets/poses/clip_sampling.h"
#include "core/base/prefetch.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/assets/poses/pose_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using PoseFloats = hn::CappedTag<float, Pose::padding>;

using Floats = hn::Vec<PoseFloats>;

/// A normalised lerp, by the shorter arc. Each pointer is at x, which y, z and w follow `stride` apart.
HWY_INLINE void blendRotations(const float* from, const float* to, Floats toWeight, std::size_t stride, float* result) {
    const PoseFloats d;
    const auto fromWeight = hn::Set(d, 1) - toWeight;
    const auto ax = hn::LoadU(d, from);
    const auto ay = hn::LoadU(d, from + stride);
    const auto az = hn::LoadU(d, from + 2 * stride);
    const auto aw = hn::LoadU(d, from + 3 * stride);
    const auto bx = hn::LoadU(d, to);
    const auto by = hn::LoadU(d, to + stride);
    const auto bz = hn::LoadU(d, to + 2 * stride);
    const auto bw = hn::LoadU(d, to + 3 * stride);
    const auto signedWeight = hn::CopySignToAbs(toWeight, (ax * bx + ay * by) + (az * bz + aw * bw));
    const auto x = ax * fromWeight + bx * signedWeight;
    const auto y = ay * fromWeight + by * signedWeight;
    const auto z = az * fromWeight + bz * signedWeight;
    const auto w = aw * fromWeight + bw * signedWeight;
    const auto scale = hn::Set(d, 1) / hn::Sqrt((x * x + y * y) + (z * z + w * w));
    hn::StoreU(x * scale, d, result);
    hn::StoreU(y * scale, d, result + stride);
    hn::StoreU(z * scale, d, result + 2 * stride);
    hn::StoreU(w * scale, d, result + 3 * stride);
}

/// Where the values are that blend as plain numbers: the positions, the scales and the curves.
HWY_INLINE auto linearRangesOf(const Pose& pose, std::size_t joints) {
    std::array<std::pair<std::size_t, std::size_t>, Pose::Rx + 1> ranges;
    for (std::size_t channel = 0; channel < Pose::Rx; ++channel) {
        ranges[channel] = {channel * pose.stride(), channel * pose.stride() + pose.paddedCount(joints)};
    }
    ranges.back() = {Pose::Curves * pose.stride(), pose.valueCount()};
    return ranges;
}

void blendKernel(const Pose& a, const Pose& b, float alpha, Pose& out, std::size_t joints) {
    const PoseFloats d;
    const auto fromWeight = hn::Set(d, 1 - alpha);
    const auto toWeight = hn::Set(d, alpha);
    const std::size_t stride = a.stride();
    const float* from = a.channel(Pose::Tx);
    const float* to = b.channel(Pose::Tx);
    float* result = out.channel(Pose::Tx);
    for (const auto& [begin, end] : linearRangesOf(a, joints)) {
        for (std::size_t i = begin; i < end; i += hn::Lanes(d)) {
            hn::StoreU(hn::LoadU(d, from + i) * fromWeight + hn::LoadU(d, to + i) * toWeight, d, result + i);
        }
    }
    for (std::size_t i = Pose::Rx * stride; i < Pose::Rx * stride + a.paddedCount(joints); i += hn::Lanes(d)) {
        blendRotations(from + i, to + i, toWeight, stride, result + i);
    }
}

void layerKernel(const Pose& layer, const float* mask, float alpha, Pose& base, std::size_t joints) {
    const PoseFloats d;
    const std::size_t stride = base.stride();
    const float* to = layer.channel(Pose::Tx);
    float* result = base.channel(Pose::Tx);
    for (std::size_t joint = 0; joint < base.paddedCount(joints); joint += hn::Lanes(d)) {
        const auto toWeight = hn::LoadU(d, mask + joint) * hn::Set(d, alpha);
        std::size_t i = joint;
        for (; i < Pose::Rx * stride; i += stride) {
            hn::StoreU(hn::LoadU(d, result + i) * (hn::Set(d, 1) - toWeight) + hn::LoadU(d, to + i) * toWeight, d,
                       result + i);
        }
        blendRotations(result + i, to + i, toWeight, stride, result + i);
    }
    for (std::size_t i = Pose::Curves * stride; i < base.valueCount(); ++i) {
        result[i] = std::max(result[i], to[i] * alpha);
    }
}

/// The Hamilton product. Each is x, y, z and w, `stride` apart. With a `sign` of -1, `b` is inverted.
HWY_INLINE void multiplyRotations(const float* a, std::size_t aStride, const float* b, std::size_t bStride, float sign,
                                  float* out, std::size_t outStride) {
    const PoseFloats d;
    const auto ax = hn::LoadU(d, a);
    const auto ay = hn::LoadU(d, a + aStride);
    const auto az = hn::LoadU(d, a + 2 * aStride);
    const auto aw = hn::LoadU(d, a + 3 * aStride);
    const auto bx = hn::LoadU(d, b) * hn::Set(d, sign);
    const auto by = hn::LoadU(d, b + bStride) * hn::Set(d, sign);
    const auto bz = hn::LoadU(d, b + 2 * bStride) * hn::Set(d, sign);
    const auto bw = hn::LoadU(d, b + 3 * bStride);
    hn::StoreU((aw * bx + ax * bw) + (ay * bz - az * by), d, out);
    hn::StoreU((aw * by + ay * bw) + (az * bx - ax * bz), d, out + outStride);
    hn::StoreU((aw * bz + az * bw) + (ax * by - ay * bx), d, out + 2 * outStride);
    hn::StoreU((aw * bw - ax * bx) - (ay * by + az * bz), d, out + 3 * outStride);
}

void addKernel(const Pose& additive, const Pose& reference, float alpha, Pose& base, std::size_t joints) {
    const PoseFloats d;
    const std::size_t stride = base.stride();
    const float* added = additive.channel(Pose::Tx);
    const float* rest = reference.channel(Pose::Tx);
    float* result = base.channel(Pose::Tx);
    for (const auto& [begin, end] : linearRangesOf(base, joints)) {
        for (std::size_t i = begin; i < end; i += hn::Lanes(d)) {
            hn::StoreU(hn::LoadU(d, result + i) +
                           (hn::LoadU(d, added + i) - hn::LoadU(d, rest + i)) * hn::Set(d, alpha),
                       d, result + i);
        }
    }
    std::array<float, 4 * Pose::padding> identity{};
    std::fill_n(identity.end() - Pose::padding, Pose::padding, 1.0F);
    std::array<float, 4 * Pose::padding> delta{};
    for (std::size_t i = Pose::Rx * stride; i < Pose::Rx * stride + base.paddedCount(joints); i += hn::Lanes(d)) {
        multiplyRotations(added + i, stride, rest + i, stride, -1, delta.data(), Pose::padding);
        blendRotations(identity.data(), delta.data(), hn::Set(d, alpha), Pose::padding, delta.data());
        multiplyRotations(delta.data(), Pose::padding, result + i, stride, 1, result + i, stride);
    }
}

/// The two keys of a group that a time is between, as their first rows.
struct KeysOfGroup {
    const float* from = nullptr;
    std::size_t pointStride = 0; ///< 0 outside the keys, where the nearest is held.
    float alpha = 0;
};

HWY_INLINE KeysOfGroup keysOfGroup(const TrackSet::Layout& layout, const KeyGroup& group, float time) {
    // A binary search that has no branch to mispredict.
    const float* times = &layout.times[group.firstTime];
    std::size_t key = 0;
    for (std::size_t left = group.keyCount; left > 1; left -= left / 2) {
        key += left / 2 * static_cast<std::size_t>(times[key + left / 2] <= time);
    }
    const std::size_t pointStride = componentCountOf(group.channel) * group.width;
    const float* from =
        &layout.values[group.firstValue + key * pointStride * (group.isCubic ? KeyGroup::cubicPoints : 1)];
    if (key + 1 == group.keyCount || !(time > times[key])) {
        return {from};
    }
    return {from, pointStride, (time - times[key]) / (times[key + 1] - times[key])};
}

/// Lagrange's form of the cubic through four evenly spaced points.
HWY_INLINE Floats cubicOfRow(const float* row, const KeysOfGroup& keys) {
    const PoseFloats d;
    const float s = 3 * keys.alpha;
    const std::array weights{(1 - s) * (2 - s) * (3 - s) / 6, s * (2 - s) * (3 - s) / 2, s * (s - 1) * (3 - s) / 2,
                             s * (s - 1) * (s - 2) / 6};
    auto sum = hn::Zero(d);
    for (std::size_t point = 0; point < weights.size(); ++point) {
        sum = sum + hn::LoadU(d, row + point * keys.pointStride) * hn::Set(d, weights[point]);
    }
    return sum;
}

HWY_INLINE Floats valueOfRow(const float* row, const KeysOfGroup& keys, bool isCubic, Floats alpha) {
    const PoseFloats d;
    if (isCubic) {
        return cubicOfRow(row, keys);
    }
    const auto from = hn::LoadU(d, row);
    return from + (hn::LoadU(d, row + keys.pointStride) - from) * alpha;
}

/// The alpha at which a normalised lerp is where a slerp is at the keys' own. The exact one is sin(a t) over the sum of
/// that and sin(a (1 - t)); this is its series in the squared chord between the quaternions, to the second power.
HWY_INLINE Floats alphaOfSlerp(const float* row, std::size_t width, const KeysOfGroup& keys) {
    const PoseFloats d;
    auto chord = hn::Zero(d);
    for (std::size_t component = 0; component < 4; ++component, row += width) {
        const auto step = hn::LoadU(d, row + keys.pointStride) - hn::LoadU(d, row);
        chord = chord + step * step;
    }
    const float t = keys.alpha;
    const float bend = t * (t - 0.5F) * (t - 1) / 3;
    const float secondOrder = 0.2F - 0.4F * t * (1 - t);
    return hn::Set(d, t) + chord * hn::Set(d, bend) * (hn::Set(d, 1) + chord * hn::Set(d, secondOrder));
}

/// `row` and `out` are at the first of the lanes that `mask` covers.
HWY_INLINE void sampleLanes(const KeyGroup& group, const KeysOfGroup& keys, const float* row, hn::Mask<PoseFloats> mask,
                            std::size_t stride, float* out) {
    const PoseFloats d;
    const auto store = [&](std::size_t component, Floats value) HWY_ATTR {
        float* to = out + component * stride;
        hn::StoreU(hn::IfThenElse(mask, value, hn::LoadU(d, to)), d, to);
    };
    const bool isSlerp = group.channel == Pose::Rx && !group.isCubic;
    const auto alpha = isSlerp ? alphaOfSlerp(row, group.width, keys) : hn::Set(d, keys.alpha);
    const auto value = [&](std::size_t component)
                           HWY_ATTR { return valueOfRow(row + component * group.width, keys, group.isCubic, alpha); };
    if (group.channel != Pose::Rx) {
        for (std::size_t component = 0; component < componentCountOf(group.channel); ++component) {
            store(component, value(component));
        }
        return;
    }
    const auto x = value(0);
    const auto y = value(1);
    const auto z = value(2);
    const auto w = value(3);
    const auto squaredLength = (x * x + y * y) + (z * z + w * w);
    // A spline may pass through zero, which is taken for no rotation.
    const auto hasLength = squaredLength >= hn::Set(d, std::numeric_limits<float>::min());
    const auto scale = hn::IfThenElseZero(hasLength, hn::Set(d, 1) / hn::Sqrt(squaredLength));
    store(0, x * scale);
    store(1, y * scale);
    store(2, z * scale);
    store(3, hn::IfThenElse(hasLength, w * scale, hn::Set(d, 1)));
}

void tracksKernel(const TrackSet::Layout& layout, float time, Pose& out, std::size_t joints) {
    const PoseFloats d;
    const hn::RebindToUnsigned<PoseFloats> bits;
    static constexpr std::array<std::uint32_t, Pose::padding> bitOfLane{1,   2,   4,    8,    16,   32,   64,    128,
                                                                        256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    // A few are searched before any is sampled, so that the waits for their keys' memory overlap.
    std::array<KeysOfGroup, 16> found;
    for (std::span<const KeyGroup> groups = layout.groups; !groups.empty();) {
        const std::span batch = groups.first(std::min(groups.size(), found.size()));
        groups = groups.subspan(batch.size());
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const bool isWanted = batch[i].first < joints || batch[i].channel == Pose::Curves;
            found[i] = isWanted ? keysOfGroup(layout, batch[i], time) : KeysOfGroup();
            prefetch(found[i].from, 2 * found[i].pointStride * sizeof(float));
        }
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const KeyGroup& group = batch[i];
            for (std::size_t lane = 0; found[i].from != nullptr && group.lanes >> lane != 0; lane += hn::Lanes(d)) {
                const auto isSet = hn::TestBit(hn::Set(bits, group.lanes), hn::LoadU(bits, &bitOfLane[lane]));
                sampleLanes(group, found[i], found[i].from + lane, hn::RebindMask(d, isSet), out.stride(),
                            out.channel(group.channel) + group.first + lane);
            }
        }
    }
}

/// The same sums in the same order as Affine's own product. `own` has its rows Pose::padding * 4 floats apart.
HWY_INLINE void multiplyAffines(const Affine& parent, const float* own, Affine& out) {
    const hn::CappedTag<float, 4> d;
    constexpr std::size_t rowStride = 4 * Pose::padding;
    constexpr std::array<std::uint32_t, 4> lastOnly{0, 0, 0, ~0U};
    for (std::size_t i = 0; i < 4; i += hn::Lanes(d)) {
        const auto x = hn::LoadU(d, own + i);
        const auto y = hn::LoadU(d, own + rowStride + i);
        const auto z = hn::LoadU(d, own + 2 * rowStride + i);
        const auto last = hn::BitCast(d, hn::LoadU(hn::RebindToUnsigned<decltype(d)>(), lastOnly.data() + i));
        for (std::size_t row = 0; row < 3; ++row) {
            const Vec4& parentRow = parent.rows[row];
            hn::StoreU(x * hn::Set(d, parentRow.x) + y * hn::Set(d, parentRow.y) + z * hn::Set(d, parentRow.z) +
                           hn::And(last, hn::Set(d, parentRow.w)),
                       d, &out.rows[row].x + i);
        }
    }
}

void hierarchyKernel(std::span<const std::uint32_t> parents, const Pose& local, Affine* out) {
    const PoseFloats d;
    const auto one = hn::Set(d, 1);
    constexpr std::size_t rowStride = 4 * Pose::padding;
    std::array<float, 3 * rowStride> rows{};
    for (std::size_t first = 0; first < parents.size(); first += Pose::padding) {
        for (std::size_t lane = 0; lane < Pose::padding; lane += hn::Lanes(d)) {
            const auto load = [&](Pose::Channel channel)
                                  HWY_ATTR { return hn::LoadU(d, local.channel(channel) + first + lane); };
            const auto x = load(Pose::Rx);
            const auto y = load(Pose::Ry);
            const auto z = load(Pose::Rz);
            const auto w = load(Pose::Rw);
            const auto sx = load(Pose::Sx);
            const auto sy = load(Pose::Sy);
            const auto sz = load(Pose::Sz);
            // Doubling last, as toAffine() does, gives its bits also where a product underflows.
            const auto twice = [](Floats value) HWY_ATTR { return value + value; };
            hn::StoreInterleaved4((one - twice(y * y + z * z)) * sx, twice(x * y - w * z) * sy,
                                  twice(x * z + w * y) * sz, load(Pose::Tx), d, &rows[4 * lane]);
            hn::StoreInterleaved4(twice(x * y + w * z) * sx, (one - twice(x * x + z * z)) * sy,
                                  twice(y * z - w * x) * sz, load(Pose::Ty), d, &rows[rowStride + 4 * lane]);
            hn::StoreInterleaved4(twice(x * z - w * y) * sx, twice(y * z + w * x) * sy,
                                  (one - twice(x * x + y * y)) * sz, load(Pose::Tz), d,
                                  &rows[2 * rowStride + 4 * lane]);
        }
        for (std::size_t joint = first; joint < std::min(first + Pose::padding, parents.size()); ++joint) {
            const float* own = &rows[4 * (joint - first)];
            if (parents[joint] != noIndex) {
                multiplyAffines(out[parents[joint]], own, out[joint]);
                continue;
            }
            for (std::size_t row = 0; row < 3; ++row) {
                std::copy_n(own + row * rowStride, 4, &out[joint].rows[row].x);
            }
        }
    }
}

} // namespace fl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fl {

HWY_EXPORT(blendKernel);
HWY_EXPORT(layerKernel);
HWY_EXPORT(addKernel);
HWY_EXPORT(tracksKernel);
HWY_EXPORT(hierarchyKernel);

void blendPoses(const Pose& a, const Pose& b, float alpha, Pose& out, std::size_t joints) {
    HWY_DYNAMIC_DISPATCH(blendKernel)(a, b, alpha, out, joints);
}

void layerPose(const Pose& layer, std::span<const float> mask, float alpha, Pose& base, std::size_t joints) {
    HWY_DYNAMIC_DISPATCH(layerKernel)(layer, mask.data(), alpha, base, joints);
}

void addPose(const Pose& additive, const Pose& reference, float alpha, Pose& base, std::size_t joints) {
    HWY_DYNAMIC_DISPATCH(addKernel)(additive, reference, alpha, base, joints);
}

void sampleClip(const Clip& clip, const ClipPart& part, const Pose& rest, float time, Pose& out, std::size_t joints) {
    if (part.keys.empty()) {
        out = rest;
    } else {
        const auto [key, next, alpha] = keysAround(clip, part, time);
        blendPoses(part.keys[key], part.keys[next], alpha, out, joints);
    }
    if (const TrackSet::Layout* layout = part.tracks.layout()) {
        HWY_DYNAMIC_DISPATCH(tracksKernel)(*layout, time, out, joints);
    }
}

void composeHierarchy(std::span<const std::uint32_t> parents, const Pose& local, std::span<Affine> out) {
    HWY_DYNAMIC_DISPATCH(hierarchyKernel)(parents, local, out.data());
}

} // namespace fl
#endif
