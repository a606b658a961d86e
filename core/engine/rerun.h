// Runs a recorded frame again in an engine of its own, to record what was not recorded the first time.
#pragma once

#include "core/engine/engine.h"

#include <stop_token>

namespace fl {

/// The game half of the last of `records`, with an actor watched. The records must reach back to `start`, and the last
/// must have had its flush. Null if it is stopped.
[[nodiscard]] RecordPtr rerunWatching(const SnapshotPtr& start, std::span<const RecordPtr> records, ActorId actor,
                                      const std::stop_token& stop = {});

} // namespace fl
