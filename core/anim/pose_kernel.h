// Pose arithmetic, vectorised across joints. The results have the same bits at every vector width.
#pragma once

#include "core/assets/assets.h"

namespace fl {

/// `out` may be `a` or `b`. All three have the same joints. Rotations take the shorter way and are normalised.
void blendPoses(const Pose& a, const Pose& b, float alpha, Pose& out);

/// `time` is clamped to the clip.
void sampleClip(const Clip& clip, float time, Pose& out);

void toComponentSpace(const Skeleton& skeleton, const Pose& local, std::span<Affine> out);

} // namespace fl
