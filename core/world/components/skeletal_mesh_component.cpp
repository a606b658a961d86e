// Its properties, its instances and its pose. The frame's work is in skeletal_mesh_tick.cpp.
#include "core/world/components/skeletal_mesh_component.h"

#include "core/anim/nodes/bone_controls.h"
#include "core/assets/poses/pose_kernel.h"
#include "core/assets/skinned_bounds.h"
#include "core/base/hash.h"
#include "core/world/world.h"

namespace fl {

template <class T>
void SkeletalMeshComponent::describeAnimated(TypeBuilder<Component, T>& type) {
    using Self = SkeletalMeshComponent;
    type.group(phrase("Animation"))
        .property(&Self::graph_,
                  {"graph", phrase("The animation graph of its main instance."), PropertyEffect::Animation},
                  {phrase("Anim Graph")})
        .property(&Self::postProcessGraph_,
                  {"postProcessGraph", phrase("A graph that works on the main one's pose."), PropertyEffect::Animation},
                  {phrase("Post Process Graph")})
        .property(&Self::postProcessEnabled_, {"postProcessEnabled", phrase("Whether that one runs.")},
                  {phrase("Run Post Process")})
        .property(&Self::rateScale_, {"rateScale", phrase("Multiplies the time step of its animation."), {}, 0, 100},
                  {phrase("Anim Rate Scale")})
        .property(&Self::speedVariable_,
                  {"speedVariable", phrase("The graph's variable that is given the actor's speed.")},
                  {.label = phrase("Speed Variable"), .names = NamedThing::Variable})
        .property(
            &Self::whenNotRendered_,
            {.name = "whenNotRendered",
             .help = phrase("What it does while no view saw it two frames ago."),
             .choices = {"tickAndRefreshBones", "tickOnly", "montagesAndRefreshBones", "montagesOnly", "doNothing"}},
            {.label = phrase("Visibility Based Tick"),
             .captions = {phrase("Always Tick Pose and Refresh Bones"), phrase("Always Tick Pose"),
                          phrase("Only Tick Montages and Refresh Bones"),
                          phrase("Only Tick Montages When Not Rendered"), phrase("Only Tick Pose When Rendered")}})
        .property(
            &Self::rootMotionMode_,
            {.name = "rootMotion",
             .help = phrase("Which clips' travel moves the actor. Where it is not extracted, it stays in the pose."),
             .choices = {"notExtracted", "ignored", "fromMontages", "fromEverything"}},
            {.label = phrase("Root Motion Mode"),
             .captions = {phrase("No Root Motion Extraction"), phrase("Ignore Root Motion"),
                          phrase("From Montages Only"), phrase("From Everything")}})
        .property(
            &Self::rootBone_,
            {"rootBone",
             phrase("The bone whose travel is the root motion. With none, it is the one that was found in the model.")},
            {phrase("Root Bone")})
        .property(&Self::pauseAnimation_, {"pauseAnimation", phrase("Holds the graph's time and states.")},
                  {phrase("Pause Anims")})
        .property(&Self::evaluateCurves_, {"evaluateCurves", phrase("Whether the skeleton's curves are required.")},
                  {phrase("Evaluate Curves")})
        .property(&Self::fixedBounds_,
                  {"fixedBounds", phrase("Uses the mesh's own bounds, and does not fit them to each pose."),
                   PropertyEffect::RenderState},
                  {phrase("Use Fixed Bounds")})
        .property(&Self::minLod_,
                  {"minLod", phrase("The finest LOD whose bones its graphs require."), {}, 0, maxLods - 1},
                  {phrase("Min LOD")})
        .property(&Self::debugOnGameThread_, {"debugOnGameThread", phrase("Updates the graph on the game thread.")},
                  {phrase("Debug on Game Thread")});
    type.group(phrase("Update rate"))
        .property(&Self::optimizesRate_,
                  {"updateRateOptimizations",
                   phrase("Lets it skip frames. The actor's first such component has the rules for all.")},
                  {phrase("Update Rate Optimizations")})
        .property(&Self::interpolatesSkipped_,
                  {"interpolateSkippedFrames", phrase("Blends towards the last evaluated pose, and does not hold it.")},
                  {phrase("Interpolate Skipped Frames")})
        .property(&Self::everyFrameAbove_,
                  {"everyFrameAbove", phrase("The screen size above which it updates every frame."), {}, 0, 100},
                  {phrase("Every Frame Above")})
        .property(&Self::everySecondAbove_,
                  {"everySecondAbove",
                   phrase("The screen size above which it updates every second frame, and not every third."),
                   {},
                   0,
                   100},
                  {phrase("Every Second Above")})
        .property(
            &Self::rateWhenNotRendered_,
            {"rateWhenNotRendered", phrase("The frames from one update to the next while no view sees it."), {}, 1, 60},
            {phrase("Non-Rendered Rate")})
        .property(&Self::ratesByLod_,
                  {.name = "ratesByLod",
                   .help = phrase("Pairs of a LOD and the rate from there on, in place of the screen sizes."),
                   .min = 0,
                   .max = 60,
                   .pointSize = 2},
                  {.label = phrase("Rates by LOD"), .captions = {phrase("LOD"), phrase("Frames")}})
        .property(&Self::rateUsesMinLod_,
                  {"rateUsesMinLod", phrase("Those go by minLod, and not by the LOD that is predicted.")},
                  {phrase("Rates Use Min LOD")});
}

void SkeletalMeshComponent::addTypes(TypeList<Component>& types) {
    auto mesh =
        types.add<SkeletalMeshComponent>("SkeletalMesh", phrase("Draws a skinned mesh, posed by an animation graph."));
    mesh.group(phrase("Animation"))
        .property(&SkeletalMeshComponent::followsParent_,
                  {"followParentPose",
                   phrase("Takes the pose of its parent, which has the same skeleton, and runs no graph."),
                   PropertyEffect::Animation},
                  {phrase("Follow Parent Pose")});
    describeAnimated(mesh);
    PrimitiveComponent::describeType(mesh);
    describeTick(mesh);

    auto rig = types.add<RigComponent>(
        "Rig", phrase("A skeleton that is animated and not drawn, for rigid meshes to hang from."));
    describeTransform(rig);
    describeMesh(rig, phrase("The mesh whose skeleton it has."));
    describeAnimated(rig);
    describeVisibility(rig);
    describeTick(rig);
}

std::shared_ptr<SkinnedPose> SkeletalMeshComponent::PoseBuffers::acquire(const Skeleton& skeleton) {
    auto* buffer = std::ranges::find_if(buffers_, [](const auto& each) { return !each || isSoleOwner(each); });
    if (buffer == buffers_.end()) {
        // Snapshots hold them all. Let go of the oldest.
        std::ranges::rotate(buffers_, buffers_.begin() + 1);
        buffer = &buffers_.back();
        *buffer = nullptr;
    }
    if (!*buffer) {
        *buffer = std::make_shared<SkinnedPose>();
    }
    (*buffer)->joints.resize(skeleton.parents.size());
    (*buffer)->curves.assign(skeleton.curveNames.size(), 0);
    (*buffer)->drawnRate = 0;
    return *buffer;
}

const Skeleton& SkeletalMeshComponent::skeleton() const {
    return world()->assets()[world()->assets()[animatedMesh_].skeleton];
}

void SkeletalMeshComponent::adoptMesh() {
    animatedMesh_ = mesh();
    ++curveVersion_;
    requiredCurves_.clear();
    animator_.reset();
    interpolator_.reset();
    nextPoseHash_ = 0;
    if (mesh() != MeshId::None && world()->assets()[mesh()].skeleton != SkeletonId::None) {
        nextPose_ = buffers_.acquire(skeleton());
        finishPose(skeleton().rest);
    }
    publishPose();
    work_ = {};
    findRootBone();
    rebuildInstances();
}

Animator SkeletalMeshComponent::makeAnimator(const Animator* old) const {
    const AnimOwner owner{&world()->assets(), world()->assets()[animatedMesh_].skeleton, index()};
    return {owner, world()->graphs(), graph_.name, postProcessGraph_.name, old};
}

void SkeletalMeshComponent::rebuildInstances() {
    if (pose_ && !followsParent_ && findGraph(world()->graphs(), graph_.name)) {
        animator_ = makeAnimator(animator_ ? &*animator_ : nullptr);
    } else {
        animator_.reset();
    }
    recordAnimation();
}

bool SkeletalMeshComponent::setVariable(std::string_view name, float value) {
    return animator_ && animator_->setVariable(name, value);
}

bool SkeletalMeshComponent::overrideVariable(std::string_view name, std::optional<float> value) {
    return animator_ && animator_->overrideVariable(name, value);
}

bool SkeletalMeshComponent::playMontage(std::string_view name, std::string_view section) {
    const std::vector<Montage>& all = world()->assets().montages;
    const std::uint32_t montage = indexOfName(all, name);
    if (!animator_ || montage == noIndex) {
        return false;
    }
    const std::uint32_t first = section.empty() ? 0 : indexOfName(all[montage].sections, section);
    if (first == noIndex) {
        return false;
    }
    // It plays all the same, with its notifies, as in Unreal.
    if (!animator_->hasSlot(all[montage].slot)) {
        reportViolation(Violation::MontageWithoutSlot, index(), montage);
    } else if (animator_->main().proxy().isForeign(all[montage].clip)) {
        reportViolation(Violation::ClipOfOtherSkeleton, index(), raw(all[montage].clip));
    }
    animator_->montages().play(montage, first);
    recordAnimation();
    return true;
}

bool SkeletalMeshComponent::stopMontage(std::string_view name) {
    const std::uint32_t montage = indexOfName(world()->assets().montages, name);
    if (!animator_ || montage == noIndex) {
        return false;
    }
    animator_->montages().stop(montage);
    recordAnimation();
    return true;
}

bool SkeletalMeshComponent::linkGraph(std::string_view node, std::string_view graph) {
    const GraphPtr linked = findGraph(world()->graphs(), graph);
    if (!animator_ || (!graph.empty() && !linked)) {
        return false;
    }
    Animator asked = *animator_;
    if (!asked.chooseLink(node, graph)) {
        return false;
    }
    Animator next = makeAnimator(&asked);
    const auto linksLeftOut = [](const Animator& animator) {
        return std::ranges::count(animator.faults(), Violation::TooManyLinks, &Violated::violation);
    };
    // The link that would be left out may be another, which is running.
    if (linked && linksLeftOut(next) > linksLeftOut(*animator_)) {
        reportViolation(Violation::TooManyLinks, index(), linked->version);
    } else {
        animator_ = std::move(next);
        recordAnimation();
    }
    return true;
}

bool SkeletalMeshComponent::savePoseSnapshot(const std::string& name) {
    if (!animator_) {
        return false;
    }
    Pose pose = skeleton().rest;
    for (std::size_t joint = 0; joint < pose.jointCount(); ++joint) {
        pose.setJoint(joint, toTransform(pose_->joints[joint]));
    }
    componentToLocal(skeleton(), pose);
    animator_->saveSnapshot(name, std::move(pose));
    return true;
}

void SkeletalMeshComponent::finishPose(const Pose& local) {
    toComponentSpace(skeleton(), local, nextPose_->joints);
    nextPose_->posedJoints = static_cast<std::uint16_t>(local.jointsUnlike(skeleton().rest));
    for (const std::uint16_t curve : requiredCurves_) {
        nextPose_->curves[curve] = local.curve(curve);
    }
    fitNextPose();
    nextPoseHash_ = hashBytes(std::as_bytes(std::span(nextPose_->joints)), ~hashOf(id()));
}

void SkeletalMeshComponent::fitNextPose() {
    const Mesh& shape = world()->assets()[animatedMesh_];
    SkinnedPose& pose = *nextPose_;
    pose.bounds = fixedBounds_ ? shape.bounds : posedBounds(shape, skeleton(), pose.joints, pose.curves);
    pose.origin = shape.jointShapes.empty() ? Vec3(0) : pose.joints[shape.jointShapes.front().joint].position();
}

void SkeletalMeshComponent::findRootBone() {
    root_ = {};
    if (pose_) {
        const std::uint32_t chosen = rootBone_.name.empty() ? noIndex : skeleton().jointNamed(rootBone_.name);
        root_ = {world()->assets()[animatedMesh_].skeleton, chosen != noIndex ? chosen : skeleton().rootJoint};
    }
}

void SkeletalMeshComponent::publishPose() {
    pose_ = std::exchange(nextPose_, nullptr);
    world()->rehash(poseHash_, nextPoseHash_);
    if (!fixedBounds_) {
        refreshBounds();
    }
    updateBoneAttachments();
    markDirty(Dirty::DynamicData, MarkCause::Animation);
    for (const Handle child : children()) {
        if (const auto* other = world()->find<SkeletalMeshComponent>(child);
            other != nullptr && other->followsParent_ && pose_ && other->pose_ && &other->skeleton() == &skeleton()) {
            world()->edit<SkeletalMeshComponent>(child)->follow(*this);
        }
    }
}

void SkeletalMeshComponent::follow(const SkeletalMeshComponent& leader) {
    nextPose_ = buffers_.acquire(skeleton());
    nextPose_->joints = leader.pose_->joints;
    nextPose_->posedJoints = leader.pose_->posedJoints;
    nextPose_->curves = leader.pose_->curves;
    fitNextPose();
    nextPoseHash_ = mix(leader.poseHash_ + hashOf(id()));
    publishPose();
    recordAnimation();
}

Box SkeletalMeshComponent::localBounds() const {
    return pose_ && !fixedBounds_ && mesh() == animatedMesh_ ? pose_->bounds : PrimitiveComponent::localBounds();
}

const Affine* SkeletalMeshComponent::findBone(std::string_view name) const {
    const std::uint32_t joint = pose_ ? skeleton().jointNamed(name) : noIndex;
    return joint != noIndex ? &pose_->joints[joint] : nullptr;
}

AnimRow SkeletalMeshComponent::rowHeader() const {
    AnimRow header = work_;
    header.localBounds = scaledBounds();
    return header;
}

void SkeletalMeshComponent::recordAnimation() const {
    if (isRecording()) {
        const std::size_t rowBytes = animator_ ? animator_->rowBytes(pose_->curves.size()) : 0;
        emitAt(now(), index(), AnimUpdated{}, rowBytes,
               [this](std::byte* to) { animator_->writeRow(to, rowHeader(), pose_->curves); });
    }
}

Blob SkeletalMeshComponent::describeAnimation() const {
    if (!animator_) {
        return Blob{};
    }
    return Blob::make(animator_->rowBytes(pose_->curves.size()),
                      [this](std::byte* to) { animator_->writeRow(to, rowHeader(), pose_->curves); });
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
    adoptMesh();
}

void SkeletalMeshComponent::onFreed() {
    world()->rehash(poseHash_, 0);
    PrimitiveComponent::onFreed();
}

void SkeletalMeshComponent::onContentReplaced(const Assets& before) {
    world()->noteChanged(index());
    const Assets& assets = world()->assets();
    if (pose_ && assets[animatedMesh_].name != before[animatedMesh_].name) {
        // With the same skeleton, its animation runs on.
        const MeshId successor = assets.meshNamed(before[animatedMesh_].name);
        if (assets[successor].skeleton == assets[animatedMesh_].skeleton) {
            animatedMesh_ = successor;
        }
    }
    rebuildInstances();
    PrimitiveComponent::onContentReplaced(before);
}

void SkeletalMeshComponent::onPropertyChanged(const PropertyDesc& property) {
    PrimitiveComponent::onPropertyChanged(property);
    if (mesh() != animatedMesh_) {
        adoptMesh();
    } else if (property.effect == PropertyEffect::Animation) {
        rebuildInstances();
    } else if (evaluateCurves_ == requiredCurves_.empty()) {
        ++curveVersion_;
    }
    findRootBone();
}

} // namespace fl
