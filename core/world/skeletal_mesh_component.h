// A skinned primitive that runs an animation graph.
//
// Its tick, on the game thread, readies the instance and starts a task that updates the graph and evaluates the pose.
// Its completion, back on the game thread, publishes the pose and dirties the dynamic data, so that the pose travels to
// the proxy through the end-of-frame lists.
#pragma once

#include "core/anim/anim_instance.h"
#include "core/world/primitive_component.h"

namespace fl {

enum class WhenNotRendered : std::uint8_t { TickAndRefreshBones, TickOnly, DoNothing };
enum class RootMotion : std::uint8_t { Ignored, FromEverything };

class SkeletalMeshComponent : public PrimitiveComponent {
public:
    SkeletalMeshComponent() {
        tickEnabled_ = true;
        tickGroup_ = TickGroup::DuringPhysics;
    }

    /// False if it has no instance, or its graph no such variable.
    bool setVariable(std::string_view name, float value);
    /// The published pose, in component space. Empty without a skinned mesh.
    [[nodiscard]] std::span<const Affine> pose() const { return pose_ ? pose_->joints() : std::span<const Affine>(); }

    static void describeType(TypeBuilder<Component, SkeletalMeshComponent> type);

protected:
    [[nodiscard]] std::unique_ptr<PrimitiveProxy> createProxy() const override;
    void sendRenderDynamicData() override;
    void onSpawned() override;
    void onFreed() override;
    void onPropertyChanged(const PropertyDesc& property) override;
    [[nodiscard]] Blob describeAnimation() const override;

    void tick(TickContext& context) override;
    [[nodiscard]] bool hasTickCompletion() const override { return true; }
    [[nodiscard]] bool needsTickCompletion() const override { return instance_ && shouldTickPose(); }
    void completeTick() override;

private:
    /// Pose buffers that the render side has finished with are written again. A copy starts with none.
    class PoseBuffers {
    public:
        PoseBuffers() = default;
        PoseBuffers(const PoseBuffers& /*other*/) {}
        PoseBuffers& operator=(const PoseBuffers&) = delete;
        ~PoseBuffers() = default;
        std::shared_ptr<SkinnedPose> acquire(std::size_t jointCount);

    private:
        std::array<std::shared_ptr<SkinnedPose>, 4> buffers_;
    };

    void initializeAnimation();
    [[nodiscard]] bool shouldTickPose() const;
    [[nodiscard]] bool shouldTickAnimation() const { return !pauseAnimation_; }
    [[nodiscard]] bool shouldRefreshBones() const;
    void tickAnimation(float deltaTime);
    void recalculateRequiredCurves();
    void refreshBoneTransforms(TickContext& context);
    void updateAndEvaluate();
    void postUpdate();
    void publishPose(std::shared_ptr<const SkinnedPose> pose, std::uint64_t hash);
    void recordAnimation() const;

    GraphName graph_;
    std::string speedVariable_ = "speed";
    float rateScale_ = 1;
    WhenNotRendered whenNotRendered_ = WhenNotRendered::TickAndRefreshBones;
    RootMotion rootMotionMode_ = RootMotion::Ignored;
    bool pauseAnimation_ = false;
    bool debugOnGameThread_ = false;
    bool evaluateCurves_ = true;

    std::optional<AnimInstance> instance_;
    MeshId animatedMesh_ = MeshId::None;
    std::shared_ptr<const SkinnedPose> pose_;
    std::uint64_t poseHash_ = 0;
    std::vector<std::uint16_t> requiredCurves_;
    std::uint32_t curveVersion_ = 1;
    std::uint32_t requiredCurvesVersion_ = 0;

    // One frame's work in progress.
    bool graphUpdatePending_ = false;
    bool postUpdatePending_ = false;
    Vec3 rootMotion_{0};
    std::shared_ptr<SkinnedPose> nextPose_;
    std::uint64_t nextPoseHash_ = 0;
    PoseBuffers buffers_;
};

} // namespace fl
