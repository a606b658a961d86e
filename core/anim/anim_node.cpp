#include "core/anim/anim_node.h"

#include "core/anim/anim_proxy.h"
#include "core/anim/nodes/bone_controls.h"

namespace fl {

void AnimNode::initialize(AnimProxy& proxy) {
    for (const std::uint32_t input : desc_->inputs) {
        proxy.initialize(input);
    }
}

void AnimNode::update(AnimProxy& proxy, NodeUpdate update) {
    updateInput(proxy, 0, update);
}

void AnimNode::evaluate(AnimProxy& proxy, Pose& out) {
    evaluateInput(proxy, 0, out);
}

void AnimNode::updateInput(AnimProxy& proxy, std::size_t input, NodeUpdate update) const {
    proxy.update(desc_->input(input), update);
}

void AnimNode::evaluateInput(AnimProxy& proxy, std::size_t input, Pose& out) const {
    if (desc_->input(input) != noIndex) {
        proxy.evaluate(desc_->input(input), out);
        return;
    }
    out = proxy.skeleton().rest;
    if (info_->shape.takes == PoseSpace::Component) {
        localToComponent(proxy.skeleton(), out);
    }
}

float AnimNode::pin(const AnimProxy& proxy, std::size_t index) const {
    return proxy.values()[info_->firstValue + index];
}

} // namespace fl
