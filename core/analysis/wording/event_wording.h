// A sentence for each event. The state gives only the components' names, so it may be from before the event.
#pragma once

#include "core/analysis/state/frame_state.h"

namespace fl {

[[nodiscard]] Message wordsFor(EventTopic topic);

[[nodiscard]] Message describeEvent(const FrameState& state, const LaneEvent& entry);

/// Of a RenderCommandSent event: the values that the command carries.
[[nodiscard]] Message describeValues(const FrameState& state, const LaneEvent& sent);

[[nodiscard]] Message describeOutcome(const MarkRequested& request);

} // namespace fl
