// The nodes that change a pose's space, or control its bones in component space.
#include "core/anim/anim_proxy.h"
#include "core/anim/nodes/bone_controls.h"

namespace fl {
namespace {

template <void (*convert)(const Skeleton&, Pose&, std::size_t joints)>
class ChangeSpace final : public AnimNode {
public:
    void evaluate(AnimProxy& proxy, Pose& out) override {
        evaluateInput(proxy, 0, out);
        convert(proxy.skeleton(), out, proxy.requiredJoints());
    }
};

/// Its first pins are alpha, x, y and z.
class BoneControl : public AnimNode {
public:
    bool cacheBones(const AnimProxy& proxy) override {
        joint_ = proxy.requiredJoint(bone.name);
        return joint_ != noIndex;
    }

    BoneName bone;

protected:
    static constexpr std::size_t xPin = 1;

    [[nodiscard]] Vec3 vectorAt(const AnimProxy& proxy, std::size_t first) const {
        return {pin(proxy, first), pin(proxy, first + 1), pin(proxy, first + 2)};
    }

    std::uint32_t joint_ = noIndex;
};

class TransformBone final : public BoneControl {
public:
    void evaluate(AnimProxy& proxy, Pose& out) override {
        evaluateInput(proxy, 0, out);
        if (const float alpha = alphaPin(proxy, 0); alpha > 0) {
            moveJoint(proxy.skeleton(), out, joint_, fromEulerDegrees(vectorAt(proxy, pitchPin) * alpha),
                      vectorAt(proxy, xPin) * alpha);
        }
    }

private:
    static constexpr std::size_t pitchPin = 4; ///< Yaw and roll follow it.
};

class TwoBoneIk final : public BoneControl {
public:
    bool cacheBones(const AnimProxy& proxy) override {
        const std::vector<std::uint32_t>& parents = proxy.skeleton().parents;
        return BoneControl::cacheBones(proxy) && parents[joint_] != noIndex && parents[parents[joint_]] != noIndex;
    }

    void evaluate(AnimProxy& proxy, Pose& out) override {
        evaluateInput(proxy, 0, out);
        if (const float alpha = alphaPin(proxy, 0); alpha > 0) {
            const Vec3 target = vectorAt(proxy, xPin);
            solveTwoBoneIk(proxy.skeleton(), out, joint_,
                           targetInWorld ? inverse(proxy.componentToWorld()).point(target) : target, bendTowards,
                           alpha);
        }
    }

    Vec3 bendTowards = axisZ;
    bool targetInWorld = false;
};

NodeShape controlShape(const char* vectorHelp) {
    return {{phrase("pose")},
            {{"alpha", phrase("How much of it is applied, from 0 to 1."), 1},
             {"x", vectorHelp},
             {"y", vectorHelp},
             {"z", vectorHelp}},
            PoseSpace::Component,
            PoseSpace::Component};
}

} // namespace

void registerBoneNodes(TypeList<AnimNode>& types) {
    types
        .add<ChangeSpace<localToComponent>>(
            "LocalToComponent", phrase("Gives its pose in component space, for the nodes that control bones."))
        .shape({.inputs = {phrase("pose")}, .gives = PoseSpace::Component});
    types.add<ChangeSpace<componentToLocal>>("ComponentToLocal", phrase("Gives its pose in local space again."))
        .shape({.inputs = {phrase("pose")}, .takes = PoseSpace::Component});

    NodeShape transform = controlShape(phrase("How far it is moved, in metres of component space."));
    for (const char* angle : {"pitch", "yaw", "roll"}) {
        transform.pins.push_back({angle, phrase("How far it is turned, in degrees about the component's axes.")});
    }
    types.add<TransformBone>("TransformBone", phrase("Turns and moves one bone, with all that hangs from it."))
        .shape(transform)
        .property(&TransformBone::bone, {"bone", phrase("The bone to move.")}, {phrase("Bone")});
    types.add<TwoBoneIk>("TwoBoneIK", phrase("Bends a limb so that its end reaches a target."))
        .shape(controlShape(phrase("The target, in metres.")))
        .property(&TwoBoneIk::bone, {"bone", phrase("The end of the limb. The two bones above it turn.")},
                  {phrase("Bone")})
        .property(&TwoBoneIk::bendTowards,
                  {"bendTowards", phrase("The direction of the knee or elbow, in component space.")},
                  {phrase("Joint Direction")})
        .property(&TwoBoneIk::targetInWorld,
                  {"targetInWorld", phrase("The target is in world space, and not the component's.")},
                  {phrase("Target in World Space")});
}

} // namespace fl
