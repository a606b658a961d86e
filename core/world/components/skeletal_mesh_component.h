// A skinned primitive that runs animation graphs.
//
// Its tick, on the game thread, readies the instances and starts a task that updates the graphs and evaluates the pose.
// Its completion, back on the game thread, publishes the pose and dirties the dynamic data, so that the pose travels to
// the proxy through the end-of-frame lists.
#pragma once

#include "core/anim/animator.h"
#include "core/anim/update_rate.h"
#include "core/tasks/scheduler.h"
#include "core/world/components/primitive_component.h"

namespace fl {

enum class WhenNotRendered : std::uint8_t {
    TickAndRefreshBones,
    TickOnly,
    MontagesAndRefreshBones,
    MontagesOnly,
    DoNothing
};

class SkeletalMeshComponent : public PrimitiveComponent {
public:
    SkeletalMeshComponent() {
        tickEnabled_ = true;
        tickGroup_ = TickGroup::DuringPhysics;
    }

    // Each is false if it has no instance, or what is named does not exist.
    bool setVariable(std::string_view name, float value);
    bool overrideVariable(std::string_view name, std::optional<float> value);
    bool playMontage(std::string_view name, std::string_view section = {});
    bool stopMontage(std::string_view name);
    bool linkGraph(std::string_view node, std::string_view graph);
    bool savePoseSnapshot(const std::string& name);

    /// The published pose, in component space. Empty without a skinned mesh.
    [[nodiscard]] std::span<const Affine> pose() const {
        return pose_ ? std::span(pose_->joints) : std::span<const Affine>();
    }
    /// The main instance's, or null. While its task is out, the game thread waits for that, and the stall is recorded.
    [[nodiscard]] const AnimProxy* waitForProxy(const Component& instigator) const;

    [[nodiscard]] bool runs(std::string_view graph) const { return animator_ && animator_->runs(graph); }
    /// From the world's graphs as they are now. What kept its name goes on where it was.
    void rebuildInstances();

    static void addTypes(TypeList<Component>& types);

protected:
    [[nodiscard]] std::unique_ptr<PrimitiveProxy> createProxy() const override;
    [[nodiscard]] Box localBounds() const override;
    [[nodiscard]] const Affine* findBone(std::string_view name) const override;
    void sendRenderDynamicData() override;
    void onSpawned() override;
    void onFreed() override;
    void onPropertyChanged(const PropertyDesc& property) override;
    void onContentReplaced(const Assets& before) override;
    [[nodiscard]] Blob describeAnimation() const override;

    void tick(TickContext& context) override;
    [[nodiscard]] bool hasTickCompletion() const override { return true; }
    [[nodiscard]] bool needsTickCompletion() const override { return animator_ && shouldTickPose(); }
    void completeTick() override;

private:
    /// Pose buffers that the render side has finished with are written again. A copy starts with none.
    class PoseBuffers {
    public:
        PoseBuffers() = default;
        PoseBuffers(const PoseBuffers& /*other*/) {}
        PoseBuffers& operator=(const PoseBuffers&) = delete;
        ~PoseBuffers() = default;
        std::shared_ptr<SkinnedPose> acquire(const Skeleton& skeleton);

    private:
        std::array<std::shared_ptr<SkinnedPose>, 4> buffers_;
    };

    template <class T>
    static void describeAnimated(TypeBuilder<Component, T>& type);

    [[nodiscard]] const Skeleton& skeleton() const;
    [[nodiscard]] Animator makeAnimator(const Animator* old) const;
    void adoptMesh();
    /// Fills `nextPose_` from a local pose. Any thread.
    void finishPose(const Pose& local);
    void fitNextPose();
    void findRootBone();
    void publishPose();
    void follow(const SkeletalMeshComponent& leader);
    void recordAnimation() const;
    [[nodiscard]] AnimRow rowHeader() const;

    [[nodiscard]] bool wasSeen() const;
    [[nodiscard]] std::uint8_t finestLodOfFollowers(const LodRule& rule) const;
    [[nodiscard]] RateInputs ownRateInputs() const;
    [[nodiscard]] UpdateRate actorUpdateRate();
    [[nodiscard]] int framesSinceTurn() const;
    [[nodiscard]] bool shouldTickPose() const;
    [[nodiscard]] bool shouldTickAnimation();
    [[nodiscard]] bool shouldRefreshBones() const;
    void reportFaults() const;
    void tickAnimation();
    void dispatchNotifies();
    void recalculateRequiredCurves();
    void refreshBoneTransforms(TickContext& context);
    void updateAndEvaluate();
    void interpolatePose();
    void applyRootMotion(const RootDelta& delta);

    GraphName graph_;
    GraphName postProcessGraph_;
    std::string speedVariable_ = "speed";
    float rateScale_ = 1;
    WhenNotRendered whenNotRendered_ = WhenNotRendered::TickAndRefreshBones;
    RootMotion rootMotionMode_ = RootMotion::FromMontages;
    BoneName rootBone_;
    bool postProcessEnabled_ = true;
    bool followsParent_ = false;
    bool pauseAnimation_ = false;
    bool debugOnGameThread_ = false;
    bool evaluateCurves_ = true;
    bool fixedBounds_ = false;

    bool optimizesRate_ = false;
    bool interpolatesSkipped_ = true;
    bool rateUsesMinLod_ = false;
    float everyFrameAbove_ = RateRules().everyFrameAbove;
    float everySecondAbove_ = RateRules().everySecondAbove;
    int rateWhenNotRendered_ = RateRules().whenNotRendered;
    int minLod_ = 0;
    std::vector<Vec3> ratesByLod_;

    std::optional<Animator> animator_;
    MeshId animatedMesh_ = MeshId::None;
    RootBone root_;
    std::shared_ptr<const SkinnedPose> pose_;
    std::uint64_t poseHash_ = 0;
    std::vector<std::uint16_t> requiredCurves_;
    std::uint32_t curveVersion_ = 1;
    std::uint32_t requiredCurvesVersion_ = 0;
    PoseInterpolator interpolator_;
    float accumulatedDeltaTime_ = 0;
    int ticksSinceUpdate_ = std::numeric_limits<std::uint8_t>::max();
    /// The first of an actor's optimised components keeps the frame's rate for them all.
    std::pair<std::uint32_t, UpdateRate> sharedRate_{noIndex, {}};

    // One frame's work.
    AnimRow work_;
    bool interpolatesInCompletion_ = false;
    std::optional<TaskHandle> task_;
    std::shared_ptr<SkinnedPose> nextPose_;
    std::uint64_t nextPoseHash_ = 0;
    PoseBuffers buffers_;
};

/// A skeleton that is animated and not drawn, for rigid meshes to hang from.
class RigComponent : public SkeletalMeshComponent {
public:
    [[nodiscard]] bool isPrimitive() const override { return false; }

protected:
    [[nodiscard]] bool wantsRenderState() const override { return false; }
};

} // namespace fl
