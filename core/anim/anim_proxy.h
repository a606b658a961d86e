// All that a running graph can see. The game thread copies data in before the graph's task starts and out after it
// ends, and leaves the proxy alone in between. A graph's class may supply a subclass, with data of its own.
#pragma once

#include "core/anim/anim_node.h"
#include "core/anim/montage_player.h"
#include "core/base/pinned.h"
#include "core/record/recording.h"

namespace fl {

class AnimClass;
class AnimInstance;

using PoseSnapshots = std::map<std::string, std::shared_ptr<const Pose>, std::less<>>;

/// What the owner hands to each of its instances for one update. It lasts only as long as that call.
struct AnimTick {
    float deltaTime = 0;
    float actorSpeed = 0;
    std::string_view speedVariable;
    Affine componentToWorld;
    RootMotion rootMotion = RootMotion::FromMontages;
    RootBone root;
    const PoseSnapshots* snapshots = nullptr;
};

class AnimProxy {
public:
    AnimProxy() = default;
    AnimProxy(const AnimProxy&) = default;
    AnimProxy& operator=(const AnimProxy&) = delete;
    virtual ~AnimProxy() = default;

    // For subclasses. The three hooks run on the game thread.
    [[nodiscard]] virtual std::unique_ptr<AnimProxy> clone() const { return std::make_unique<AnimProxy>(*this); }
    virtual void onPreUpdate(const AnimInstance& /*instance*/) {}
    virtual void onPreEvaluate(const AnimInstance& /*instance*/) {}
    virtual void onPostUpdate(AnimInstance& /*instance*/) {}

    [[nodiscard]] const Assets& assets() const { return *assets_; }
    [[nodiscard]] const Skeleton& skeleton() const { return assets()[skeleton_]; }
    /// noIndex if the skeleton lacks it, or the LOD does not require it.
    [[nodiscard]] std::uint32_t requiredJoint(std::string_view name) const;
    /// How many of the first joints the LOD requires. In the poses that nodes pass on, the others have any values.
    [[nodiscard]] std::size_t requiredJoints() const { return requiredJoints_; }
    [[nodiscard]] const Affine& componentToWorld() const { return componentToWorld_; }
    [[nodiscard]] std::span<float> variables() { return variables_; }
    [[nodiscard]] std::span<const float> values() const { return values_; }
    [[nodiscard]] std::span<float> values() { return values_; }
    /// Whether a state machine that the last update reached is in a state of that name.
    [[nodiscard]] bool isInState(std::string_view state) const;

    // A node reaches its inputs through these. noIndex, and a branch of weight 0, are passed over.
    void initialize(std::uint32_t node);
    void update(std::uint32_t node, NodeUpdate update);
    void evaluate(std::uint32_t node, Pose& out);
    /// A node that saves its pose is updated once, after all that use it, with the largest of their weights.
    void requestCachedPose(std::uint32_t node, NodeUpdate update);
    /// They differ from one update, or evaluation, to the next.
    [[nodiscard]] std::uint32_t updateNumber() const { return updates_; }
    [[nodiscard]] std::uint32_t evaluationNumber() const { return evaluations_; }
    [[nodiscard]] float previousWeight(std::uint32_t node) const { return slots_[node].previousWeight; }

    [[nodiscard]] bool testRule(std::uint32_t value, StateTimes times);
    /// Of the player that is reached from the node by the heaviest input at each step, as the last update weighed them.
    [[nodiscard]] ClipEnd leadingClipEnd(std::uint32_t node) const;
    void recordTransition(std::uint32_t node, std::uint32_t transition) const;
    void addPlayer(const PlayerTick& player) { top_->players_.push_back(player); }
    [[nodiscard]] std::span<const MontageLayer> montages() const { return top_->montages_; }
    [[nodiscard]] bool canPlay(ClipId clip) const { return assets()[clip].partFor(skeleton_) != nullptr; }
    /// One that only stands for a missing clip has been reported as that.
    [[nodiscard]] bool isForeign(ClipId clip) const { return !canPlay(clip) && !assets()[clip].isPlaceholder(); }
    enum class PlayedBy : std::uint8_t { Graph, Montage };
    /// One that it can play. Its travel is in the pose only if root motion is not extracted.
    void sample(ClipId clip, float time, Pose& out, PlayedBy player = PlayedBy::Graph) const;

    // For the link and input pose nodes. Each of the first three is false if nothing is linked there.
    bool initializeLinked(std::uint32_t node);
    bool updateLinked(std::uint32_t node, NodeUpdate update);
    bool evaluateLinked(std::uint32_t node, Pose& out);
    void updateInputPose(NodeUpdate update);
    void evaluateInputPose(Pose& out);

private:
    friend class AnimInstance;
    class NodeTimer;
    struct Slot {
        Owned<AnimNode> node;
        float weight = 0;
        float previousWeight = 0;
        NodeUpdate requested{0, 0};
        Tick ticks = 0;
        bool validForBones = false;
        AnimProxy* linked = nullptr;
    };

    void updateFromRoot(NodeUpdate update);
    void evaluateFromRoot(Pose& out);
    void readPins(const NodeInfo& node);
    float interpret(const Expression& expression, StateTimes times = {});
    void applyOverrides();
    void runScript(std::span<const Assignment> script);
    void recordPose(std::uint32_t node, const Pose& pose) const;

    const Assets* assets_ = nullptr;
    const GraphInfo* graph_ = nullptr;
    std::uint32_t version_ = 0;
    SkeletonId skeleton_ = SkeletonId::None;
    std::uint32_t component_ = noIndex;
    std::uint8_t ordinal_ = 0; ///< Among the component's instances.
    std::uint8_t lod_ = 0;
    std::size_t requiredJoints_ = 0;
    bool watched_ = false;
    RootMotion rootMotion_{};
    Affine componentToWorld_;
    std::vector<Slot> slots_;
    std::vector<float> variables_;
    std::map<std::uint32_t, float> overrides_; ///< By variable.
    std::vector<float> values_;
    /// Variables that share a name: the host's index, and its own.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> fromHost_;
    std::uint32_t updates_ = 0;
    std::uint32_t evaluations_ = 0;
    std::uint32_t interpreted_ = 0;
    Tick interpreterTicks_ = 0;
    Tick recordingTicks_ = 0;

    // The instance points these at their places before each walk of the graph, since a copy moves them.
    AnimProxy* top_ = nullptr;
    AnimProxy* host_ = nullptr;
    AnimClass* class_ = nullptr;
    const Pose* inputPose_ = nullptr;
    std::uint32_t linkNode_ = noIndex;

    // Linked instances share these with the one at the top.
    std::vector<MontageLayer> montages_;
    std::vector<MontageLayer> syncedMontages_;
    std::vector<PlayerTick> players_;
    UpdateOutput output_;
    Tick inputTicks_ = 0;
};

/// A pose for the length of a scope, from the calling thread's own supply. Its values are arbitrary.
class ScratchPose : Pinned {
public:
    explicit ScratchPose(const Skeleton& skeleton);
    ~ScratchPose();

    Pose& operator*() { return pose_; }

private:
    Pose pose_;
};

/// Blends any number of poses into one, by their weights.
class PoseMixer {
public:
    PoseMixer(const AnimProxy& proxy, Pose& out)
        : skeleton_(proxy.skeleton()), joints_(proxy.requiredJoints()), out_(out) {}

    /// `evaluate` is given the pose to fill, unless the weight is 0.
    template <class Evaluate>
    void add(float weight, Evaluate evaluate) {
        if (weight > 0 && total_ == 0) {
            evaluate(out_);
        } else if (weight > 0) {
            ScratchPose pose(skeleton_);
            evaluate(*pose);
            blendIn(*pose, weight);
        }
        total_ += std::max(weight, 0.0F);
    }
    /// The rest pose, if nothing had any weight.
    void finish();

private:
    void blendIn(const Pose& pose, float weight);

    const Skeleton& skeleton_;
    std::size_t joints_;
    Pose& out_;
    float total_ = 0;
};

} // namespace fl
