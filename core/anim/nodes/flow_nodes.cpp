// The nodes that bring a pose in from elsewhere, or pass one on.
#include "core/anim/anim_proxy.h"

namespace fl {
namespace {

class OutputNode final : public AnimNode {};

class SlotNode final : public AnimNode {
public:
    void update(AnimProxy& proxy, NodeUpdate update) override {
        updateInput(proxy, 0, update.times(sourceWeight(proxy)));
    }

    void evaluate(AnimProxy& proxy, Pose& out) override {
        PoseMixer mixer(proxy, out);
        mixer.add(sourceWeight(proxy), [&](Pose& pose) { evaluateInput(proxy, 0, pose); });
        for (const MontageLayer& layer : proxy.montages()) {
            mixer.add(weightOf(proxy, layer), [&](Pose& pose) {
                proxy.sample(layer.montage->clip, layer.playhead.time, pose, AnimProxy::PlayedBy::Montage);
            });
        }
    }

    [[nodiscard]] bool playsSlot(std::string_view name) const override { return name == slot; }

    std::string slot;

private:
    [[nodiscard]] float weightOf(const AnimProxy& proxy, const MontageLayer& layer) const {
        return layer.montage->slot == slot && proxy.canPlay(layer.montage->clip) ? layer.weight : 0;
    }

    [[nodiscard]] float sourceWeight(const AnimProxy& proxy) const {
        float remaining = 1;
        for (const MontageLayer& layer : proxy.montages()) {
            remaining -= weightOf(proxy, layer);
        }
        constexpr float negligibleWeight = 1e-5F;
        // While one fades out and another in, their weights add up to 1 but for rounding.
        return remaining > negligibleWeight ? remaining : 0;
    }
};

class SaveCachedPose final : public AnimNode {
public:
    /// Not while another of its users keeps it running, and once however many ask.
    void initialize(AnimProxy& proxy) override {
        if (proxy.previousWeight(index()) == 0 &&
            std::exchange(initializedIn_, proxy.updateNumber()) != proxy.updateNumber()) {
            AnimNode::initialize(proxy);
        }
    }

    void evaluate(AnimProxy& proxy, Pose& out) override {
        if (std::exchange(evaluatedIn_, proxy.evaluationNumber()) == proxy.evaluationNumber()) {
            out = pose_;
        } else {
            evaluateInput(proxy, 0, out);
            pose_ = out;
        }
    }

private:
    Pose pose_;
    std::uint32_t initializedIn_ = noIndex;
    std::uint32_t evaluatedIn_ = noIndex;
};

class UseCachedPose final : public AnimNode {
public:
    void update(AnimProxy& proxy, NodeUpdate update) override { proxy.requestCachedPose(desc().input(0), update); }
};

class PoseSnapshot final : public AnimNode {
public:
    [[nodiscard]] bool wantsPreUpdate() const override { return true; }

    void preUpdate(const AnimTick& tick) override {
        const auto found = tick.snapshots->find(snapshot);
        pose_ = found != tick.snapshots->end() ? found->second : nullptr;
    }

    void evaluate(AnimProxy& proxy, Pose& out) override { out = pose_ ? *pose_ : proxy.skeleton().rest; }
    void carryOver(const AnimNode& old) override { pose_ = static_cast<const PoseSnapshot&>(old).pose_; }

    std::string snapshot;

private:
    std::shared_ptr<const Pose> pose_;
};

class LinkedGraph final : public AnimNode {
public:
    void initialize(AnimProxy& proxy) override {
        proxy.initializeLinked(index());
        AnimNode::initialize(proxy);
    }

    void update(AnimProxy& proxy, NodeUpdate update) override {
        if (!proxy.updateLinked(index(), update)) {
            AnimNode::update(proxy, update);
        }
    }

    void evaluate(AnimProxy& proxy, Pose& out) override {
        if (!proxy.evaluateLinked(index(), out)) {
            AnimNode::evaluate(proxy, out);
        }
    }

    GraphName graph;
};

class InputPose final : public AnimNode {
public:
    void update(AnimProxy& proxy, NodeUpdate update) override { proxy.updateInputPose(update); }
    void evaluate(AnimProxy& proxy, Pose& out) override { proxy.evaluateInputPose(out); }
};

} // namespace

void registerFlowNodes(TypeList<AnimNode>& types) {
    const std::vector pose{phrase("pose")};
    types.add<OutputNode>("Output", phrase("The graph's final pose.")).shape({pose});
    types.add<SlotNode>("Slot", phrase("Plays montages over its pose."))
        .shape({pose})
        .property(&SlotNode::slot, {"slot", phrase("The montages that name this slot play here.")},
                  {.label = phrase("Slot Name"), .names = NamedThing::Slot});
    types
        .add<SaveCachedPose>("SaveCachedPose",
                             phrase("Evaluates its pose once, for any number of UseCachedPose nodes."))
        .shape({.inputs = pose, .role = NodeRole::SavesPose});
    types.add<UseCachedPose>("UseCachedPose", phrase("Gives the pose of a SaveCachedPose."))
        .shape({.inputs = {phrase("cache")}, .role = NodeRole::UsesPose});
    types
        .add<PoseSnapshot>("PoseSnapshot",
                           phrase("Holds a pose that game code has saved, and until then the rest pose."))
        .property(&PoseSnapshot::snapshot, {"snapshot", phrase("The name that the pose was saved under.")},
                  {.label = phrase("Snapshot Name"), .names = NamedThing::Snapshot});
    types
        .add<LinkedGraph>(
            "LinkedGraph",
            phrase(
                "Runs another graph on its pose, in an instance of its own. Variables of the same name are passed in."))
        .shape({.inputs = pose, .role = NodeRole::Link})
        .property(&LinkedGraph::graph,
                  {"graph", phrase("The graph that is linked at the start. With none, its pose passes through.")},
                  {phrase("Anim Graph")});
    types
        .add<InputPose>("InputPose",
                        phrase("In a linked graph, the link node's pose. In a post-process graph, the main one's."))
        .shape({.role = NodeRole::InputPose});
}

} // namespace fl
