// The words for what a character's animation did, and why.
#pragma once

#include "core/analysis/state/frame_state.h"

namespace fl {

/// Where its graphs were updated, what the frame did with its pose, and its update rate. None for a component with no
/// instance.
[[nodiscard]] std::vector<Message> explainAnimation(const FrameState& state, std::uint32_t component);
[[nodiscard]] Message explainThread(const FrameState& state, const InstanceRow& instance);
[[nodiscard]] Message explainWork(const AnimRow& row);
/// With its inputs.
[[nodiscard]] Message explainRate(const UpdateRate& rate);

enum class RuleOutcome : std::uint8_t { Fired, False, Outranked, OtherState, NotUpdated };

constexpr bool isOfActiveState(RuleOutcome outcome) {
    return outcome != RuleOutcome::OtherState && outcome != RuleOutcome::NotUpdated;
}

struct TransitionExplanation {
    RuleOutcome outcome{};
    Message values; ///< Of the variables that its rule reads.
    Message reason;
};

[[nodiscard]] TransitionExplanation explainTransition(const FrameState& state, const AnimRow& row,
                                                      const InstanceRow& instance, std::uint32_t node,
                                                      std::uint32_t transition);

/// For each of a node's pins and rules that needs the interpreter, its expression.
[[nodiscard]] std::vector<Message> slowPinsOf(const GraphInfo& graph, std::uint32_t node);

/// What a span or a task of a character's tick does. Empty for one that it does not know.
[[nodiscard]] Message meaningOfStep(std::string_view name);

/// To three significant decimals at most, without trailing zeros.
[[nodiscard]] std::string briefNumber(float number);

} // namespace fl
