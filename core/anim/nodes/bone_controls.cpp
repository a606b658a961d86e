#include "core/anim/nodes/bone_controls.h"

namespace fl {

void localToComponent(const Skeleton& skeleton, Pose& pose, std::size_t joints) {
    for (std::size_t joint = 0; joint < std::min(joints, pose.jointCount()); ++joint) {
        if (skeleton.parents[joint] != noIndex) {
            const Transform parent = pose.joint(skeleton.parents[joint]);
            const Transform child = pose.joint(joint);
            pose.setJoint(joint, {parent.position + parent.rotation * (parent.scale * child.position),
                                  parent.rotation * child.rotation, parent.scale * child.scale});
        }
    }
}

void componentToLocal(const Skeleton& skeleton, Pose& pose, std::size_t joints) {
    for (std::size_t joint = std::min(joints, pose.jointCount()); joint-- > 0;) {
        if (skeleton.parents[joint] != noIndex) {
            const Transform parent = pose.joint(skeleton.parents[joint]);
            const Transform child = pose.joint(joint);
            const Quat inverseRotation = glm::conjugate(parent.rotation);
            const Vec3 scale = glm::mix(parent.scale, Vec3(1), glm::equal(parent.scale, Vec3(0)));
            pose.setJoint(joint, {inverseRotation * (child.position - parent.position) / scale,
                                  glm::normalize(inverseRotation * child.rotation), child.scale / scale});
        }
    }
}

void moveJoint(const Skeleton& skeleton, Pose& componentPose, std::uint32_t joint, Quat turn, Vec3 shift) {
    const Vec3 pivot = componentPose.joint(joint).position;
    for (std::uint32_t each = joint; each < componentPose.jointCount(); ++each) {
        std::uint32_t ancestor = each;
        while (ancestor != noIndex && ancestor > joint) {
            ancestor = skeleton.parents[ancestor];
        }
        if (ancestor == joint) {
            const Transform old = componentPose.joint(each);
            componentPose.setJoint(each,
                                   {pivot + shift + turn * (old.position - pivot), turn * old.rotation, old.scale});
        }
    }
}

Quat scaledRotation(Quat rotation, float alpha) {
    return glm::normalize(noRotation * (1 - alpha) + rotation * (rotation.w < 0 ? -alpha : alpha));
}

void solveTwoBoneIk(const Skeleton& skeleton, Pose& componentPose, std::uint32_t end, Vec3 target, Vec3 bendTowards,
                    float alpha) {
    const std::uint32_t middle = skeleton.parents[end];
    const std::uint32_t top = skeleton.parents[middle];
    const Vec3 origin = componentPose.joint(top).position;
    const Vec3 upper = componentPose.joint(middle).position - origin;
    const Vec3 lower = componentPose.joint(end).position - componentPose.joint(middle).position;
    const double a = glm::length(upper);
    const double b = glm::length(lower);
    const double targetDistance = glm::distance(target, origin);
    constexpr double leastDistance = 1e-6;
    // The limb is longest when it is straight, and shortest when it is folded.
    const double reach = std::max(std::min(targetDistance, a + b), std::max(std::abs(a - b), leastDistance));
    const Vec3 along = targetDistance > leastDistance ? glm::normalize(target - origin) : axisZ;
    const Vec3 across = bendTowards - along * glm::dot(bendTowards, along);
    // Below it the hint is along the limb, and says nothing about which way to bend.
    constexpr float leastSine = 1e-3F;
    const Vec3 bend =
        glm::length(across) > leastSine * glm::length(bendTowards) ? glm::normalize(across) : anyPerpendicular(along);

    // The law of cosines, in the triangle of sides a, b and reach, gives how far along the line to the target the
    // middle joint is. Pythagoras then gives how far it is from that line.
    const double forward = (a * a - b * b + reach * reach) / (2 * reach);
    const Vec3 knee = along * static_cast<float>(forward) +
                      bend * static_cast<float>(std::sqrt(std::max(a * a - forward * forward, 0.0)));
    const Quat upperRotation = rotationBetween(upper, knee);
    const Quat lowerRotation = rotationBetween(upperRotation * lower, along * static_cast<float>(reach) - knee);
    moveJoint(skeleton, componentPose, top, scaledRotation(upperRotation, alpha));
    moveJoint(skeleton, componentPose, middle, scaledRotation(lowerRotation, alpha));
}

} // namespace fl
