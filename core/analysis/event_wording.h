// A sentence for each event and command. The state gives names only, so it may be from any point of the same frame.
#pragma once

#include "core/analysis/frame_state.h"

namespace fl {

enum class EventTopic : std::uint8_t {
    Input,
    Component,
    Move,
    Mark,
    Flush,
    RenderCommand,
    Scene,
    Drawing,
    Animation,
    Task,
    Violation
};
inline constexpr std::size_t eventTopicCount = raw(EventTopic::Violation) + 1;

[[nodiscard]] EventTopic topicOf(const LaneEvent& entry);
[[nodiscard]] Message wordsFor(EventTopic topic);

[[nodiscard]] Message describeEvent(const FrameState& state, const LaneEvent& entry);
[[nodiscard]] Message describeCommand(const FrameState& state, const LoggedCommand& command);
/// Of a RenderCommandSent event: the values that the command carries.
[[nodiscard]] Message describeValues(const FrameState& state, const Event& sent);
/// Of a request for a mark: what came of it.
[[nodiscard]] Message describeOutcome(const Event& request);

} // namespace fl
