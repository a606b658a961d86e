// Finding the next event of a kind, which may be many frames away.
#pragma once

#include "core/analysis/state/event_list.h"
#include "core/analysis/state/frame_state.h"
#include "core/base/progress.h"

namespace fl {

/// The state is that at the end of the event's frame, for the names of what it is about.
using EventFilter = std::function<bool(const FrameState&, const LaneEvent&)>;

/// The cursor on the nearest event after, or before, `from` that passes. Nothing if the records have none.
[[nodiscard]] std::optional<Cursor> findEvent(std::span<const RecordPtr> records, Cursor from, bool forwards,
                                              const EventFilter& passes, const Progress& progress = {});

} // namespace fl
