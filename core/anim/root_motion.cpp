#include "core/anim/root_motion.h"

#include "core/assets/poses/clip_sampling.h"
#include "core/base/trig.h"

namespace fl {
namespace {

// Less is the seam of a cycle that stays in place.
constexpr float leastTravel = 0.05F; ///< Of the skeleton's size.
constexpr float leastTurn = 0.09F;   ///< In radians.

constexpr float cosineOfTipping = 0.7F;
constexpr float groundBand = 0.1F; ///< Of the skeleton's size.

Quat relativeRotation(const Affine& from, const Affine& to) {
    return toTransform(to).rotation * glm::conjugate(toTransform(from).rotation);
}

/// The twist of a swing-twist decomposition, from -pi to pi.
float radiansAbout(Vec3 axis, Quat turn) {
    const float sign = turn.w < 0 ? -1.0F : 1.0F;
    return 2 * static_cast<float>(arcTangent(sign * glm::dot(Vec3(turn.x, turn.y, turn.z), axis), sign * turn.w));
}

} // namespace

std::optional<RootPath> RootPath::of(const Assets& assets, const Clip& clip, RootBone root) {
    const ClipPart* part = root.joint != noIndex ? clip.partFor(root.skeleton) : nullptr;
    if (part == nullptr) {
        return std::nullopt;
    }
    const Skeleton& skeleton = assets[root.skeleton];
    const Vec3 up = skeleton.up;
    RootPath path(clip, *part, skeleton, root.joint);
    const Affine start = path.boneAt(0);
    const Affine end = path.boneAt(clip.duration);
    const Quat turn = relativeRotation(start, end);
    if (!(glm::dot(turn * up, up) > cosineOfTipping)) {
        return std::nullopt;
    }
    float radians = radiansAbout(up, turn);
    if (std::abs(radians) > pi / 2) {
        // Near a half turn, the ends alone do not say which way it went.
        const Affine middle = path.boneAt(clip.duration / 2);
        radians = radiansAbout(up, relativeRotation(start, middle)) + radiansAbout(up, relativeRotation(middle, end));
    }
    const Vec3 offset = end.position() - start.position();
    const float least = leastTravel * skeleton.size;
    path.start_ = start.position();
    path.radians_ = std::abs(radians) > leastTurn ? radians : 0;
    path.rises_ =
        std::abs(glm::dot(path.start_, up)) <= groundBand * skeleton.size && std::abs(glm::dot(offset, up)) > least;
    const bool travels = glm::length(offset - up * glm::dot(offset, up)) > least;
    return travels || path.rises_ || path.radians_ != 0 ? std::optional(path) : std::nullopt;
}

Affine RootPath::boneAt(float time) const {
    Affine bone;
    for (std::uint32_t joint = joint_; joint != noIndex; joint = skeleton_->parents[joint]) {
        bone = toAffine(sampleJoint(*clip_, *part_, skeleton_->rest, joint, time)) * bone;
    }
    return bone;
}

RootDelta RootPath::at(float time) const {
    const Vec3 up = skeleton_->up;
    Vec3 offset = boneAt(time).position() - start_;
    if (!rises_) {
        offset -= up * glm::dot(offset, up);
    }
    // It turns about the bone, and not about the component's origin.
    const float radians = radians_ * std::clamp(time / clip_->duration, 0.0F, 1.0F);
    return {offset + (start_ - rotationAbout(up, radians) * start_), radians};
}

RootDelta RootPath::composed(const RootDelta& first, const RootDelta& second) const {
    return {first.move + rotationAbout(skeleton_->up, first.radians) * second.move, first.radians + second.radians};
}

RootDelta RootPath::inverted(const RootDelta& delta) const {
    return {rotationAbout(skeleton_->up, -delta.radians) * -delta.move, -delta.radians};
}

RootDelta RootPath::between(float from, float to) const {
    const float duration = clip_->duration;
    const float firstLap = std::floor(from / duration);
    const float lastLap = std::floor(to / duration);
    RootDelta delta = inverted(at(from - firstLap * duration));
    if (firstLap != lastLap) {
        const RootDelta lap = lastLap > firstLap ? at(duration) : inverted(at(duration));
        for (auto left = static_cast<int>(std::abs(lastLap - firstLap)); left > 0; --left) {
            delta = composed(delta, lap);
        }
    }
    return composed(delta, at(to - lastLap * duration));
}

void RootPath::removeFrom(Pose& pose, float time) const {
    const RootDelta back = inverted(at(time));
    const Quat turn = rotationAbout(skeleton_->up, back.radians);
    // The bone goes back, and so does whatever branches off above it, such as the targets of feet.
    const auto removeFromChildren = [&](const auto& self, std::uint32_t parent, std::uint32_t except) -> Affine {
        const Affine space = parent == noIndex
                                 ? Affine()
                                 : self(self, skeleton_->parents[parent], parent) * toAffine(pose.joint(parent));
        const Affine toLocal = inverse(space);
        const Vec3 axis = glm::normalize(toLocal.vector(skeleton_->up)) * (space.determinant() < 0 ? -1.0F : 1.0F);
        for (std::uint32_t joint = 0; joint < pose.jointCount(); ++joint) {
            if (skeleton_->parents[joint] == parent && joint != except) {
                Transform local = pose.joint(joint);
                local.position = toLocal.point(turn * space.point(local.position) + back.move);
                local.rotation = rotationAbout(axis, back.radians) * local.rotation;
                pose.setJoint(joint, local);
            }
        }
        return space;
    };
    removeFromChildren(removeFromChildren, skeleton_->parents[joint_], noIndex);
}

RootDelta extractRootMotion(const Assets& assets, ClipId clip, RootBone root, float from, float to) {
    RootDelta delta{assets[clip].rootVelocity * (to - from)};
    if (const std::optional<RootPath> path = RootPath::of(assets, assets[clip], root)) {
        delta.add(path->between(from, to));
    }
    return delta;
}

std::uint32_t findRootJoint(const Assets& assets, SkeletonId skeleton, std::span<const ClipId> clips) {
    const std::vector<std::uint32_t>& parents = assets[skeleton].parents;
    std::vector<std::size_t> subtreeSizes(parents.size(), 1);
    for (std::size_t joint = parents.size(); joint-- > 0;) {
        if (parents[joint] != noIndex) {
            subtreeSizes[parents[joint]] += subtreeSizes[joint];
        }
    }
    // A root is near the top, and a long chain such as a rope's is not searched to its end.
    constexpr int mostTried = 16;
    int tried = 0;
    std::uint32_t best = noIndex;
    for (std::uint32_t joint = 0; joint < parents.size() && tried < mostTried; ++joint) {
        const bool carriesAQuarter = 4 * subtreeSizes[joint] >= parents.size();
        if (!carriesAQuarter || (best != noIndex && subtreeSizes[joint] <= subtreeSizes[best])) {
            continue;
        }
        ++tried;
        if (std::ranges::any_of(clips, [&](ClipId clip) {
                return RootPath::of(assets, assets[clip], {skeleton, joint}).has_value();
            })) {
            best = joint;
        }
    }
    return best;
}

} // namespace fl
