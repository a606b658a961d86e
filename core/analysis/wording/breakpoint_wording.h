#pragma once

#include "core/analysis/state/frame_state.h"
#include "core/model/commands/breakpoint.h"

namespace fl {

/// Whether it is worth offering the component as such a breakpoint's object.
[[nodiscard]] bool canHappenTo(BreakOn on, const FrameState& state, std::uint32_t component);

[[nodiscard]] Message wordsFor(BreakOn on);
[[nodiscard]] Message meaningOf(BreakOn on);
[[nodiscard]] Message describeBreakpoint(const Scene& scene, const Breakpoint& breakpoint);

} // namespace fl
