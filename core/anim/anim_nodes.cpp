// The nodes that are a few lines each, and the list of all built-in nodes.
#include "core/anim/anim_proxy.h"
#include "core/anim/pose_kernel.h"
#include "core/anim/state_machine.h"

#include <cmath>

namespace fl {
namespace {

class OutputNode final : public AnimNode {
public:
    [[nodiscard]] Result<> compile(const NodeDesc& desc, const GraphDesc& graph) override {
        if (desc.inputs.size() != 1) {
            return fail(say("The output \"%1\" takes exactly one input.", desc.name));
        }
        return AnimNode::compile(desc, graph);
    }
    void update(AnimProxy& proxy, NodeUpdate update) override { proxy.update(inputs()[0], update); }
    void evaluate(AnimProxy& proxy, Pose& out) override { proxy.evaluate(inputs()[0], out); }
};

class SequencePlayer final : public AnimNode {
public:
    static void describeType(TypeBuilder<AnimNode, SequencePlayer> type) {
        type.property(&SequencePlayer::clip_, {"clip", phrase("The clip to play.")})
            .property(&SequencePlayer::loop_,
                      {"loop", phrase("Starts again at the end, and otherwise holds the last pose.")});
    }

    [[nodiscard]] Result<> compile(const NodeDesc& desc, const GraphDesc& graph) override {
        if (!desc.inputs.empty()) {
            return fail(say("The sequence player \"%1\" takes no inputs.", desc.name));
        }
        if (const auto pin = desc.pins.find("rate"); pin != desc.pins.end()) {
            Result<Expression> rate = Expression::compile(pin->second, graph.variables);
            if (!rate) {
                return failWithin("/pins/rate", rate.error());
            }
            ratePin_ = std::make_shared<const Expression>(std::move(*rate));
        }
        return requirePins(desc, {"rate"});
    }

    void initialize(AnimProxy& /*proxy*/) override { time_ = 0; }

    bool cacheBones(const AnimProxy& proxy) override {
        return clip_ != ClipId::None && proxy.assets()[clip_].skeleton == proxy.skeletonId();
    }

    void update(AnimProxy& proxy, NodeUpdate update) override {
        if (clip_ == ClipId::None) {
            return;
        }
        const Clip& clip = proxy.assets()[clip_];
        rate_ = ratePin_ ? ratePin_->evaluate(proxy.variables()) : 1;
        float reached = time_ + rate_ * update.deltaTime;
        reached = loop_ ? reached : std::clamp(reached, 0.0F, clip.duration);
        proxy.addRootMotion(clip.rootVelocity * ((reached - time_) * update.weight));
        time_ = loop_ ? reached - std::floor(reached / clip.duration) * clip.duration : reached;
    }

    void evaluate(AnimProxy& proxy, Pose& out) override { sampleClip(proxy.assets()[clip_], time_, out); }

    void describe(NodeRow& row) const override {
        row.time = time_;
        row.rate = rate_;
    }

private:
    ClipId clip_ = ClipId::None;
    bool loop_ = true;
    std::shared_ptr<const Expression> ratePin_;
    float time_ = 0;
    float rate_ = 0;
};

} // namespace

void registerAnimNodes(TypeList<AnimNode>& types) {
    types.add<OutputNode>("Output", phrase("The graph's final pose."));
    SequencePlayer::describeType(types.add<SequencePlayer>("SequencePlayer", phrase("Plays one clip.")));
    types.add<StateMachine>("StateMachine", phrase("Plays one state, and cross-fades to another when a rule holds."));
}

} // namespace fl
