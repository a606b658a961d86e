// Work on single joints of a pose, most of it in component space. Scales along a chain are taken to be free of shear.
#pragma once

#include "core/assets/assets.h"

namespace fl {

void localToComponent(const Skeleton& skeleton, Pose& pose, std::size_t joints = Pose::allJoints);
void componentToLocal(const Skeleton& skeleton, Pose& pose, std::size_t joints = Pose::allJoints);

/// Turns a joint about its own place and then shifts it, with all that hangs from it.
void moveJoint(const Skeleton& skeleton, Pose& componentPose, std::uint32_t joint, Quat turn, Vec3 shift = Vec3(0));

/// Turns the two joints above `end` so that it reaches the target, or comes as near as it can. The middle one bends
/// towards `bendTowards`, which is a direction. `alpha` is how much of each turn is made.
void solveTwoBoneIk(const Skeleton& skeleton, Pose& componentPose, std::uint32_t end, Vec3 target, Vec3 bendTowards,
                    float alpha = 1);

/// A normalised lerp from no rotation, by the shorter arc.
[[nodiscard]] Quat scaledRotation(Quat rotation, float alpha);

} // namespace fl
