#include "core/anim/anim_proxy.h"

namespace fl {
namespace {

thread_local std::vector<Pose> sparePoses;

} // namespace

AnimProxy::AnimProxy(const CompiledGraph& graph, const Assets& assets, SkeletonId skeleton, std::uint32_t component)
    : assets_(&assets), skeleton_(skeleton), graph_(graph.index), component_(component) {
    for (const VariableDesc& variable : graph.variables) {
        variables_.push_back(variable.initial);
    }
    for (const Owned<AnimNode>& node : graph.nodes) {
        slots_.push_back({node});
    }
    initialize(0);
    for (Slot& slot : slots_) {
        slot.validForBones = slot.node->cacheBones(*this);
    }
}

void AnimProxy::initialize(std::uint32_t node) {
    slots_[node].node->initialize(*this);
}

void AnimProxy::update(std::uint32_t node, NodeUpdate update) {
    if (update.weight > 0) {
        slots_[node].weight = update.weight;
        slots_[node].node->update(*this, update);
    }
}

void AnimProxy::evaluate(std::uint32_t node, Pose& out) {
    if (slots_[node].validForBones) {
        slots_[node].node->evaluate(*this, out);
    } else {
        out = skeleton().rest;
    }
}

ScratchPose::ScratchPose(const Skeleton& skeleton) {
    if (!sparePoses.empty()) {
        pose_ = std::move(sparePoses.back());
        sparePoses.pop_back();
    }
    if (pose_.jointCount() != skeleton.rest.jointCount() || pose_.valueCount() != skeleton.rest.valueCount()) {
        pose_ = skeleton.rest;
    }
}

ScratchPose::~ScratchPose() {
    sparePoses.push_back(std::move(pose_));
}

} // namespace fl
