#pragma once

#include "core/analysis/state/frame_state.h"

namespace fl {

/// The state gives names only, so it may be from any point of the same frame.
[[nodiscard]] Message describeCommand(const FrameState& state, const LoggedCommand& command);

} // namespace fl
