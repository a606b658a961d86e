// Pose arithmetic, vectorised across joints. The results have the same bits at every vector width.
//
// Where a function takes `joints`, it works on that many of the first and on the curves, and leaves the rest with any
// values.
#pragma once

#include "core/assets/assets.h"

namespace fl {

/// `out` may be `a` or `b`. All three have the same joints. Rotations take the shorter way and are normalised.
void blendPoses(const Pose& a, const Pose& b, float alpha, Pose& out, std::size_t joints = Pose::allJoints);

/// Blends each joint of `base` towards the layer's, by `alpha` times its entry in `mask`, which has the pose's stride.
/// A curve gets the larger of its own value and `alpha` of the layer's.
void layerPose(const Pose& layer, std::span<const float> mask, float alpha, Pose& base,
               std::size_t joints = Pose::allJoints);

/// Adds `alpha` of what `additive` differs by from `reference`, in each joint's parent's space.
void addPose(const Pose& additive, const Pose& reference, float alpha, Pose& base,
             std::size_t joints = Pose::allJoints);

/// `part` is one of the clip's, and `rest` its skeleton's. `time` is clamped to the clip.
void sampleClip(const Clip& clip, const ClipPart& part, const Pose& rest, float time, Pose& out,
                std::size_t joints = Pose::allJoints);

/// Each transform under its parent, which comes before it or is noIndex: the bits of `out[parent] * toAffine(own)`.
/// `local` may have more joints than `parents`.
void composeHierarchy(std::span<const std::uint32_t> parents, const Pose& local, std::span<Affine> out);
inline void toComponentSpace(const Skeleton& skeleton, const Pose& local, std::span<Affine> out) {
    composeHierarchy(skeleton.parents, local, out);
}

} // namespace fl
