// The render commands among some events, each joined to the event that carried it out.
#pragma once

#include "core/analysis/state/event_list.h"

namespace fl {

/// Indices into an EventList.
struct QueuedCommand {
    std::size_t sent = 0;
    std::optional<std::size_t> run;
};

/// What the first `count` events say, in the order in which the commands take effect.
[[nodiscard]] std::vector<QueuedCommand> renderQueueOf(const EventList& events, std::size_t count);

} // namespace fl
