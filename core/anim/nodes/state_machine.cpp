// Plays one of its inputs, and cross-fades to another when a rule holds. It takes at most one transition in an update.
// A transition may interrupt a fade: whatever is still playing fades out together.
#include "core/anim/anim_proxy.h"

namespace fl {
namespace {

class StateMachine final : public AnimNode {
public:
    void setUp(const Assets& /*assets*/) override { enterFirstState(); }

    void initialize(AnimProxy& proxy) override {
        enterFirstState();
        proxy.initialize(desc().input(0));
    }

    void update(AnimProxy& proxy, NodeUpdate update) override {
        takeTransition(proxy, update.deltaTime);
        advanceFade(update.deltaTime);
        timeInState_ += update.deltaTime;
        for (std::size_t state = 0; state < weights_.size(); ++state) {
            updateInput(proxy, state, update.times(weights_[state]));
        }
    }

    void evaluate(AnimProxy& proxy, Pose& out) override {
        PoseMixer mixer(proxy, out);
        for (std::size_t state = 0; state < weights_.size(); ++state) {
            mixer.add(weights_[state], [&](Pose& pose) { evaluateInput(proxy, state, pose); });
        }
    }

    void describe(NodeRow& row) const override {
        row.time = timeInState_;
        row.active = static_cast<std::uint16_t>(active_);
    }

    /// It stays in its state, if that is still there.
    void carryOver(const AnimNode& old) override {
        const auto& before = static_cast<const StateMachine&>(old);
        const std::vector<std::string>& states = desc().states;
        const std::vector<std::string>& oldStates = before.desc().states;
        const auto newIndexOf = [&](std::size_t state) {
            return static_cast<std::uint32_t>(std::ranges::find(states, oldStates[state]) - states.begin());
        };
        // With as many as before, a name that is gone was changed.
        const bool byIndex = states.size() == oldStates.size();
        if (oldStates.empty() || (!byIndex && newIndexOf(before.active_) == states.size())) {
            return;
        }
        std::ranges::fill(weights_, 0);
        for (std::uint32_t state = 0; state < oldStates.size(); ++state) {
            if (const std::uint32_t newIndex = byIndex ? state : newIndexOf(state); newIndex < states.size()) {
                weights_[newIndex] = before.weights_[state];
            }
        }
        active_ = byIndex ? before.active_ : newIndexOf(before.active_);
        timeInState_ = before.timeInState_;
        fadeLeft_ = before.fadeLeft_;
        advanceFade(0);
    }

private:
    void enterFirstState() {
        // With no state it has one input all the same, which is the rest pose.
        weights_.assign(std::max<std::size_t>(desc().states.size(), 1), 0);
        weights_[0] = 1;
        active_ = 0;
        timeInState_ = 0;
        fadeLeft_ = 0;
    }

    void takeTransition(AnimProxy& proxy, float deltaTime) {
        const std::vector<std::uint32_t>& order = info().transitionOrder;
        std::ranges::fill(proxy.values().subspan(info().firstRuleOrSample(), order.size()), ruleNotTested);
        ClipEnd end;
        if (info().stateTimes != noIndex) {
            end = proxy.leadingClipEnd(desc().input(active_));
            proxy.values()[info().stateTimes] = timeInState_;
            proxy.values()[info().stateTimes + 1] = end.secondsLeft;
        }
        const auto taken = std::ranges::find_if(order, [&](std::uint32_t each) {
            const TransitionDesc& transition = desc().transitions[each];
            if (transition.from != active_) {
                return false;
            }
            // At the latest in the update that reaches the end, after which a loop would have begun again.
            const bool isDue =
                !transition.atClipEnd || end.secondsLeft <= std::max(transition.blendSeconds, deltaTime) * end.rate;
            const std::uint32_t value = info().firstRuleOrSample() + each;
            const bool fires = isDue && proxy.testRule(value, {timeInState_, end.secondsLeft});
            proxy.values()[value] = fires ? 1 : 0;
            return fires;
        });
        if (taken == order.end()) {
            return;
        }
        active_ = desc().transitions[*taken].to;
        timeInState_ = 0;
        fadeLeft_ = desc().transitions[*taken].blendSeconds;
        // Restarting a state that is still fading out would make the pose jump.
        if (weights_[active_] == 0) {
            proxy.initialize(desc().input(active_));
        }
        proxy.recordTransition(index(), *taken);
    }

    void advanceFade(float deltaTime) {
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

    std::vector<float> weights_; ///< By state; they add up to 1.
    std::uint32_t active_ = 0;
    float timeInState_ = 0;
    float fadeLeft_ = 0;
};

} // namespace

void registerStateMachine(TypeList<AnimNode>& types) {
    types.add<StateMachine>("StateMachine", phrase("Plays one state, and cross-fades to another when a rule holds."))
        .shape({.role = NodeRole::Machine});
}

} // namespace fl
