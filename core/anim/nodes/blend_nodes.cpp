// The nodes that make one pose of two.
#include "core/anim/anim_proxy.h"
#include "core/assets/poses/pose_kernel.h"

namespace fl {
namespace {

class CrossFade : public AnimNode {
public:
    void evaluate(AnimProxy& proxy, Pose& out) override {
        PoseMixer mixer(proxy, out);
        mixer.add(1 - alpha_, [&](Pose& pose) { evaluateInput(proxy, 0, pose); });
        mixer.add(alpha_, [&](Pose& pose) { evaluateInput(proxy, 1, pose); });
    }
    void carryOver(const AnimNode& old) override { alpha_ = static_cast<const CrossFade&>(old).alpha_; }

protected:
    void updateBoth(AnimProxy& proxy, NodeUpdate update) const {
        updateInput(proxy, 0, update.times(1 - alpha_));
        updateInput(proxy, 1, update.times(alpha_));
    }

    float alpha_ = 0;
};

class BlendByAlpha final : public CrossFade {
public:
    void update(AnimProxy& proxy, NodeUpdate update) override {
        alpha_ = alphaPin(proxy, 0);
        updateBoth(proxy, update);
    }
};

class BlendByBool final : public CrossFade {
public:
    void update(AnimProxy& proxy, NodeUpdate update) override {
        // One that was skipped has nothing to fade from.
        const float step = blendSeconds > 0 && proxy.previousWeight(index()) > 0 ? update.deltaTime / blendSeconds : 1;
        alpha_ = std::clamp(alpha_ + (pin(proxy, 0) != 0 ? step : -step), 0.0F, 1.0F);
        updateBoth(proxy, update);
    }

    float blendSeconds = 0.2F;
};

/// The base keeps its whole weight, and the second input goes on top.
class Layering : public AnimNode {
public:
    void update(AnimProxy& proxy, NodeUpdate update) override {
        updateInput(proxy, 0, update);
        updateInput(proxy, 1,
                    {.deltaTime = update.deltaTime, .weight = update.weight * alphaPin(proxy, 0), .movesRoot = false});
    }

    void evaluate(AnimProxy& proxy, Pose& out) override {
        evaluateInput(proxy, 0, out);
        if (const float alpha = alphaPin(proxy, 0); alpha > 0) {
            ScratchPose layer(proxy.skeleton());
            evaluateInput(proxy, 1, *layer);
            apply(proxy, *layer, alpha, out);
        }
    }

private:
    virtual void apply(const AnimProxy& proxy, const Pose& layer, float alpha, Pose& base) const = 0;
};

class Additive final : public Layering {
    void apply(const AnimProxy& proxy, const Pose& layer, float alpha, Pose& base) const override {
        addPose(layer, proxy.skeleton().rest, alpha, base, proxy.requiredJoints());
    }
};

class LayeredBlend final : public Layering {
public:
    bool cacheBones(const AnimProxy& proxy) override {
        const Skeleton& skeleton = proxy.skeleton();
        const std::uint32_t first = proxy.requiredJoint(bone.name);
        mask_.assign(skeleton.rest.stride(), 0);
        for (std::uint32_t joint = first; joint < skeleton.parents.size(); ++joint) {
            const std::uint32_t parent = skeleton.parents[joint];
            const float parentWeight = joint != first && parent != noIndex ? mask_[parent] : 0;
            if (joint == first || parentWeight > 0) {
                mask_[joint] = std::min(parentWeight + 1 / static_cast<float>(depth), 1.0F);
            }
        }
        return first != noIndex;
    }

    BoneName bone;
    int depth = 1;

private:
    void apply(const AnimProxy& proxy, const Pose& layer, float alpha, Pose& base) const override {
        layerPose(layer, mask_, alpha, base, proxy.requiredJoints());
    }

    std::vector<float> mask_;
};

} // namespace

void registerBlendNodes(TypeList<AnimNode>& types) {
    types.add<BlendByAlpha>("BlendByAlpha", phrase("Blends from one pose to another."))
        .shape({{"A", "B"}, {{"alpha", phrase("0 is all A, and 1 all B."), 0.5F}}});
    types.add<BlendByBool>("BlendByBool", phrase("Cross-fades to one of two poses."))
        .shape({{phrase("if false"), phrase("if true")}, {{"active", phrase("Anything but 0 is true.")}}})
        .property(&BlendByBool::blendSeconds, {"blendSeconds", phrase("How long the fade takes."), {}, 0, 60},
                  {phrase("Blend Time"), "s"});
    const PinDesc alpha{"alpha", phrase("How much of the second pose is applied, from 0 to 1."), 1};
    types.add<LayeredBlend>("LayeredBlend", phrase("Takes one bone, and all that hangs from it, from a second pose."))
        .shape({{phrase("base"), phrase("layer")}, {alpha}})
        .property(&LayeredBlend::bone, {"bone", phrase("Where the layer begins.")}, {phrase("Bone")})
        .property(&LayeredBlend::depth,
                  {"depth", phrase("Over how many bones it rises to its whole weight."), {}, 1, 64},
                  {phrase("Blend Depth")});
    types.add<Additive>("Additive", phrase("Adds what a second pose differs by from the rest pose."))
        .shape({{phrase("base"), phrase("additive")}, {alpha}});
}

} // namespace fl
