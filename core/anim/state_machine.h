// Plays one of its inputs, and cross-fades to another when a rule holds. It takes at most one transition in an update.
// A transition may interrupt a fade: whatever is still playing fades out together.
#pragma once

#include "core/anim/anim_node.h"

namespace fl {

class StateMachine final : public AnimNode {
public:
    [[nodiscard]] Result<> compile(const NodeDesc& desc, const GraphDesc& graph) override;
    void initialize(AnimProxy& proxy) override;
    void update(AnimProxy& proxy, NodeUpdate update) override;
    void evaluate(AnimProxy& proxy, Pose& out) override;
    void describe(NodeRow& row) const override;

private:
    struct Transition {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        Expression rule;
        float blendSeconds = 0;
    };

    void takeTransition(AnimProxy& proxy);
    void advanceFade(float deltaTime);

    std::shared_ptr<const std::vector<Transition>> transitions_;
    std::vector<float> weights_; ///< By state; they add up to 1.
    std::uint32_t active_ = 0;
    float timeInState_ = 0;
    float fadeLeft_ = 0;
};

} // namespace fl
