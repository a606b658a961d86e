#include "core/anim/anim_instance.h"

#include "core/anim/pose_kernel.h"

#include <utility>

namespace fl {

AnimInstance::AnimInstance(const CompiledGraph& graph, const Assets& assets, SkeletonId skeleton,
                           std::uint32_t component)
    : graph_(&graph), proxy_(graph, assets, skeleton, component), curves_(assets[skeleton].curveNames.size()) {
    variables_ = proxy_.variables_;
}

bool AnimInstance::setVariable(std::string_view name, float value) {
    const std::uint32_t index = indexOfName(graph_->variables, name);
    if (index != noIndex) {
        variables_[index] = value;
    }
    return index != noIndex;
}

Flags<ImmediateReason> AnimInstance::needsImmediateUpdate(const CVars& cvars,
                                                          const UpdateConditions& conditions) const {
    const bool threadsAllowed = conditions.sceneAllowsThreads && graph_->multiThreaded;
    return Flags<ImmediateReason>()
        .set(ImmediateReason::NodeNotThreadSafe, !graph_->canRunOnWorker)
        .set(ImmediateReason::DebugOnGameThread, conditions.debugOnGameThread)
        .set(ImmediateReason::ParallelUpdateOff, !cvars.isOn(CVar::ParallelAnimUpdate))
        .set(ImmediateReason::ParallelEvaluationOff, !cvars.isOn(CVar::ParallelAnimEvaluation))
        .set(ImmediateReason::MultithreadingOff, !threadsAllowed && !cvars.isOn(CVar::ForceParallelAnimUpdate))
        .set(ImmediateReason::ZeroDeltaTime, conditions.deltaTime == 0)
        .set(ImmediateReason::RootMotionFromEverything, conditions.rootMotionFromEverything);
}

void AnimInstance::preUpdate(float deltaTime, Flags<ImmediateReason> immediate) {
    std::ranges::copy(variables_, proxy_.variables_.begin());
    deltaTime_ = deltaTime;
    immediate_ = immediate;
    evaluated_ = false;
}

void AnimInstance::updateGraph() {
    for (AnimProxy::Slot& slot : proxy_.slots_) {
        slot.weight = 0;
    }
    proxy_.update(0, {deltaTime_, 1});
}

void AnimInstance::evaluate(std::span<Affine> componentSpace, std::span<const std::uint16_t> curves) {
    ScratchPose local(skeleton());
    proxy_.evaluate(0, *local);
    toComponentSpace(skeleton(), *local, componentSpace);
    for (const std::uint16_t curve : curves) {
        curves_[curve] = (*local).curve(curve);
    }
    evaluated_ = true;
}

Vec3 AnimInstance::postUpdate() {
    return std::exchange(proxy_.rootMotion_, Vec3(0));
}

AnimRow AnimInstance::header() const {
    return {graph_->index,
            deltaTime_,
            static_cast<std::uint16_t>(proxy_.slots_.size()),
            static_cast<std::uint16_t>(variables_.size()),
            static_cast<std::uint16_t>(curves_.size()),
            immediate_,
            evaluated_};
}

void AnimInstance::writeRow(std::byte* to) const {
    auto* node = reinterpret_cast<NodeRow*>(new (to) AnimRow(header()) + 1);
    for (const AnimProxy::Slot& slot : proxy_.slots_) {
        slot.node->describe(*new (node++) NodeRow{.weight = slot.weight});
    }
    float* next =
        std::uninitialized_copy(proxy_.variables_.begin(), proxy_.variables_.end(), reinterpret_cast<float*>(node));
    std::uninitialized_copy(curves_.begin(), curves_.end(), next);
}

} // namespace fl
