// Why a primitive is drawn or not. Verdicts are the engine's; margins are worked out from recorded inputs.
#pragma once

#include "core/analysis/state/frame_state.h"

namespace fl {

struct VerdictExplanation {
    Verdict verdict = Verdict::Hidden;
    Message reason;
};

/// The component must be a primitive.
[[nodiscard]] VerdictExplanation explainVerdict(const FrameState& state, std::uint32_t component, std::size_t view = 0);

/// One of the tests that a primitive went through.
struct TestExplanation {
    Verdict test = Verdict::Hidden; ///< The verdict that failing it gives.
    bool passed = true;
    Message finding;
    std::optional<Message> remedy; ///< What would change the answer, for the one that failed.
};

/// In order, up to the first that failed. None while the verdicts are older than the render scene.
[[nodiscard]] std::vector<TestExplanation> explainTests(const FrameState& state, std::uint32_t component,
                                                        std::size_t view = 0);
[[nodiscard]] Message nameOfTest(Verdict test);

/// Completes "It is not in the scene, because ...".
[[nodiscard]] Message whyNotInScene(const FrameState& state, std::uint32_t component);

} // namespace fl
