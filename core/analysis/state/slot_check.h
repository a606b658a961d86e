// The invariant of the end-of-frame lists: an Unmarked component has no index and is in neither list; for any other,
// the slot that it names holds it, and no other slot does.
#pragma once

#include "core/analysis/state/frame_state.h"

namespace fl {

struct SlotCheck {
    std::size_t pairs = 0; ///< Components and slots that point at each other.
    std::size_t faults = 0;
    Message firstFault;
};

/// Looks at every component and at every slot.
[[nodiscard]] SlotCheck checkSlots(const FrameState& state);

} // namespace fl
