#pragma once

#include "core/base/message.h"
#include "core/model/events/events.h"

namespace fl {

/// What it counts in one frame.
[[nodiscard]] Message meaningOf(Counter counter);
/// The same by its name, and also of the timeline's "tasks.queued". Empty text for another name.
[[nodiscard]] Message meaningOfCounter(std::string_view name);

} // namespace fl
