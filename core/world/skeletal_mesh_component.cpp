#include "core/world/skeletal_mesh_component.h"

#include "core/anim/pose_kernel.h"
#include "core/base/hash.h"
#include "core/world/world.h"

#include <numeric>

namespace fl {

void SkeletalMeshComponent::describeType(TypeBuilder<Component, SkeletalMeshComponent> type) {
    using Self = SkeletalMeshComponent;
    type.group(phrase("Animation"))
        .property(&Self::graph_, {"graph", phrase("The animation graph that it runs."), PropertyEffect::Animation})
        .property(&Self::rateScale_, {"rateScale", phrase("Multiplies the time step of its animation."), {}, 0, 100})
        .property(&Self::speedVariable_,
                  {"speedVariable", phrase("The graph's variable that is given the actor's speed.")})
        .property(&Self::whenNotRendered_, {.name = "whenNotRendered",
                                            .help = phrase("What it does while no view saw it two frames ago."),
                                            .choices = {"tickAndRefreshBones", "tickOnly", "doNothing"}})
        .property(&Self::rootMotionMode_, {.name = "rootMotion",
                                           .help = phrase("Whether the clips' own travel moves the actor."),
                                           .choices = {"ignored", "fromEverything"}})
        .property(&Self::pauseAnimation_, {"pauseAnimation", phrase("Holds the graph's time and states.")})
        .property(&Self::evaluateCurves_, {"evaluateCurves", phrase("Whether the skeleton's curves are required.")})
        .property(&Self::debugOnGameThread_, {"debugOnGameThread", phrase("Updates the graph on the game thread.")});
    PrimitiveComponent::describeType(type);
    describeTick(type);
}

std::shared_ptr<SkinnedPose> SkeletalMeshComponent::PoseBuffers::acquire(std::size_t jointCount) {
    auto* buffer = std::ranges::find_if(buffers_, [](const auto& each) { return !each || isSoleOwner(each); });
    if (buffer == buffers_.end()) {
        // Snapshots hold them all. Let go of the oldest.
        std::ranges::rotate(buffers_, buffers_.begin() + 1);
        buffer = &(buffers_.back() = nullptr);
    }
    if (!*buffer) {
        *buffer = std::make_shared<SkinnedPose>();
    }
    (*buffer)->transforms.resize(jointCount);
    return *buffer;
}

void SkeletalMeshComponent::initializeAnimation() {
    const Assets& assets = world()->assets();
    const SkeletonId skeleton = mesh() != MeshId::None ? assets[mesh()].skeleton : SkeletonId::None;
    animatedMesh_ = mesh();
    ++curveVersion_;
    instance_.reset();
    if (skeleton == SkeletonId::None) {
        publishPose(nullptr, 0);
    } else {
        const auto rest = buffers_.acquire(assets[skeleton].parents.size());
        toComponentSpace(assets[skeleton], assets[skeleton].rest, rest->transforms);
        publishPose(rest, 0);
        if (const std::uint32_t graph = indexOfName(world()->graphs(), graph_.name); graph != noIndex) {
            instance_.emplace(world()->graphs()[graph], assets, skeleton, index());
        }
    }
    recordAnimation();
}

bool SkeletalMeshComponent::setVariable(std::string_view name, float value) {
    return instance_ && instance_->setVariable(name, value);
}

bool SkeletalMeshComponent::shouldTickPose() const {
    return whenNotRendered_ != WhenNotRendered::DoNothing || world()->wasRecentlyRendered(index());
}

bool SkeletalMeshComponent::shouldRefreshBones() const {
    return whenNotRendered_ == WhenNotRendered::TickAndRefreshBones || world()->wasRecentlyRendered(index());
}

void SkeletalMeshComponent::tick(TickContext& context) {
    if (!instance_) {
        return;
    }
    if (!shouldTickPose()) {
        count(Counter::AnimSkipped);
        return;
    }
    {
        const Span span("TickPose", index());
        if (shouldTickAnimation()) {
            tickAnimation(context.deltaTime() * rateScale_);
        }
    }
    refreshBoneTransforms(context);
}

void SkeletalMeshComponent::tickAnimation(float deltaTime) {
    const Span span("TickAnimation", index());
    if (requiredCurvesVersion_ != curveVersion_) {
        recalculateRequiredCurves();
    }
    if (const auto* root = world()->find<SceneComponent>(actorRoot()); root != nullptr) {
        instance_->setVariable(speedVariable_, root->speed());
    }
    const Flags<ImmediateReason> immediate = instance_->needsImmediateUpdate(
        world()->cvars(), {debugOnGameThread_, world()->content().multiThreadedAnimation,
                           rootMotionMode_ == RootMotion::FromEverything, deltaTime});
    instance_->preUpdate(deltaTime, immediate);
    graphUpdatePending_ = postUpdatePending_ = !immediate.any();
    if (immediate.any()) {
        count(Counter::AnimGameThreadUpdates);
        {
            const Span updateSpan("UpdateAnimGraph", index());
            instance_->updateGraph();
        }
        postUpdate();
    }
}

void SkeletalMeshComponent::recalculateRequiredCurves() {
    const Span span("RecalcRequiredCurves", index());
    requiredCurves_.resize(evaluateCurves_ ? instance_->skeleton().curveNames.size() : 0);
    std::iota(requiredCurves_.begin(), requiredCurves_.end(), std::uint16_t{0});
    requiredCurvesVersion_ = curveVersion_;
}

void SkeletalMeshComponent::refreshBoneTransforms(TickContext& context) {
    const Span span("RefreshBoneTransforms", index());
    if (shouldRefreshBones()) {
        nextPose_ = buffers_.acquire(instance_->skeleton().parents.size());
    }
    count(nextPose_ ? Counter::AnimEvaluated : Counter::AnimSkipped);
    if (!world()->cvars().isOn(CVar::ParallelAnimEvaluation)) {
        updateAndEvaluate();
    } else if (nextPose_ || graphUpdatePending_) {
        context.completeAfter(world()->scheduler().add({.name = "ParallelAnimationEvaluation", .subject = index()},
                                                       [this] { updateAndEvaluate(); }));
    }
}

void SkeletalMeshComponent::updateAndEvaluate() {
    if (std::exchange(graphUpdatePending_, false)) {
        const Span span("UpdateAnimGraph", index());
        instance_->updateGraph();
    }
    if (nextPose_) {
        const Span span("EvaluateAnimGraph", index());
        instance_->evaluate(nextPose_->transforms, requiredCurves_);
        nextPoseHash_ = hashBytes(std::as_bytes(nextPose_->joints()), ~hashOf(id()));
    }
}

void SkeletalMeshComponent::postUpdate() {
    const Span span("PostUpdateAnimation", index());
    rootMotion_ = instance_->postUpdate();
}

void SkeletalMeshComponent::completeTick() {
    if (std::exchange(postUpdatePending_, false)) {
        postUpdate();
    }
    if (nextPose_) {
        publishPose(std::exchange(nextPose_, nullptr), nextPoseHash_);
    }
    const Vec3 travel = std::exchange(rootMotion_, Vec3(0));
    if (rootMotionMode_ == RootMotion::FromEverything && travel != Vec3(0)) {
        if (auto* root = world()->edit<SceneComponent>(actorRoot())) {
            // As a teleport, since the speed that it would give is the animation's own.
            root->moveBy(worldTransform().vector(travel), {.teleport = true});
        }
    }
    recordAnimation();
}

void SkeletalMeshComponent::publishPose(std::shared_ptr<const SkinnedPose> pose, std::uint64_t hash) {
    pose_ = std::move(pose);
    world()->rehash(poseHash_, hash);
    markDirty(Dirty::DynamicData, MarkCause::Animation);
}

void SkeletalMeshComponent::recordAnimation() const {
    if (isRecording()) {
        emitAt(now(), EventKind::AnimUpdated, {index()}, instance_ ? instance_->rowBytes() : 0, [this](std::byte* to) {
            if (instance_) {
                instance_->writeRow(to);
            }
        });
    }
}

Blob SkeletalMeshComponent::describeAnimation() const {
    return instance_ ? Blob::make(instance_->rowBytes(), [this](std::byte* to) { instance_->writeRow(to); }) : Blob{};
}

std::unique_ptr<PrimitiveProxy> SkeletalMeshComponent::createProxy() const {
    if (mesh() == MeshId::None) {
        return nullptr;
    }
    auto proxy = std::make_unique<SkeletalMeshProxy>();
    proxy->dynamicData = pose_;
    return proxy;
}

void SkeletalMeshComponent::sendRenderDynamicData() {
    sendToProxy(pose_);
}

void SkeletalMeshComponent::onSpawned() {
    PrimitiveComponent::onSpawned();
    initializeAnimation();
}

void SkeletalMeshComponent::onFreed() {
    world()->rehash(poseHash_, 0);
    PrimitiveComponent::onFreed();
}

void SkeletalMeshComponent::onPropertyChanged(const PropertyDesc& property) {
    PrimitiveComponent::onPropertyChanged(property);
    if (property.effect == PropertyEffect::Animation || mesh() != animatedMesh_) {
        initializeAnimation();
    } else if (evaluateCurves_ == requiredCurves_.empty()) {
        ++curveVersion_;
    }
}

} // namespace fl
