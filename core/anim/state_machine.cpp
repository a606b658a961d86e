#include "core/anim/state_machine.h"

#include "core/anim/anim_proxy.h"
#include "core/anim/pose_kernel.h"
#include "core/model/events.h"

namespace fl {

Result<> StateMachine::compile(const NodeDesc& desc, const GraphDesc& graph) {
    if (desc.states.empty() || desc.states.size() != desc.inputs.size()) {
        return fail(say("The state machine \"%1\" needs at least one state, and a pose for each.", desc.name));
    }
    std::vector<Transition> transitions;
    for (const TransitionDesc& transition : desc.transitions) {
        const std::string where = "/transitions/" + std::to_string(transitions.size());
        if (std::max(transition.from, transition.to) >= desc.states.size() || transition.from == transition.to) {
            return fail(say("A transition goes from one of the machine's states to another."), where);
        }
        Result<Expression> rule = Expression::compile(transition.rule, graph.variables);
        if (!rule) {
            return failWithin(where + "/rule", rule.error());
        }
        transitions.push_back({transition.from, transition.to, std::move(*rule), transition.blendSeconds});
    }
    transitions_ = std::make_shared<const std::vector<Transition>>(std::move(transitions));
    return requirePins(desc, {});
}

void StateMachine::initialize(AnimProxy& proxy) {
    weights_.assign(inputs().size(), 0);
    weights_[0] = 1;
    active_ = 0;
    timeInState_ = fadeLeft_ = 0;
    proxy.initialize(inputs()[0]);
}

void StateMachine::takeTransition(AnimProxy& proxy) {
    const auto taken = std::ranges::find_if(*transitions_, [&](const Transition& transition) {
        return transition.from == active_ && transition.rule.evaluate(proxy.variables()) != 0;
    });
    if (taken == transitions_->end()) {
        return;
    }
    active_ = taken->to;
    timeInState_ = 0;
    fadeLeft_ = taken->blendSeconds;
    // Restarting a state that is still fading out would make the pose jump.
    if (weights_[active_] == 0) {
        proxy.initialize(inputs()[active_]);
    }
    emit(EventKind::AnimStateEntered,
         {proxy.component(), index(), static_cast<std::uint16_t>(taken - transitions_->begin())}, proxy.graph());
}

void StateMachine::advanceFade(float deltaTime) {
    const float kept = fadeLeft_ > deltaTime ? (fadeLeft_ - deltaTime) / fadeLeft_ : 0;
    fadeLeft_ = std::max(fadeLeft_ - deltaTime, 0.0F);
    weights_[active_] = 0;
    float others = 0;
    for (float& weight : weights_) {
        weight *= kept;
        others += weight;
    }
    weights_[active_] = std::max(1 - others, 0.0F);
}

void StateMachine::update(AnimProxy& proxy, NodeUpdate update) {
    takeTransition(proxy);
    advanceFade(update.deltaTime);
    timeInState_ += update.deltaTime;
    for (std::size_t state = 0; state < weights_.size(); ++state) {
        proxy.update(inputs()[state], {update.deltaTime, update.weight * weights_[state]});
    }
}

void StateMachine::evaluate(AnimProxy& proxy, Pose& out) {
    float blended = 0;
    for (std::size_t state = 0; state < weights_.size(); ++state) {
        const float weight = weights_[state];
        if (weight > 0 && blended == 0) {
            proxy.evaluate(inputs()[state], out);
        } else if (weight > 0) {
            ScratchPose pose(proxy.skeleton());
            proxy.evaluate(inputs()[state], *pose);
            blendPoses(out, *pose, weight / (blended + weight), out);
        }
        blended += weight;
    }
}

void StateMachine::describe(NodeRow& row) const {
    row.time = timeInState_;
    row.activeInput = active_;
}

} // namespace fl
