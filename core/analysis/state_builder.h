// Gives the state at any point of a run of records. It remembers where it was, so that moving forwards costs only the
// frames in between.
#pragma once

#include "core/analysis/frame_state.h"

namespace fl {

/// The point in a frame at which `phases` of its phases are done.
struct Cursor {
    std::uint32_t frame = 0;
    std::size_t phases = phaseCount;

    auto operator<=>(const Cursor&) const = default;
};

/// Where the engine has come to. Commands that wait for a frame which has not begun do not move it on.
[[nodiscard]] Cursor headOf(std::span<const RecordPtr> records);

class StateBuilder {
public:
    /// `records` have no gaps, the first has a keyframe, and they hold the cursor's frame. At the head, the state
    /// includes the commands that have been applied since the last phase. The reference holds until the next call.
    const FrameState& seek(std::span<const RecordPtr> records, Cursor cursor);

private:
    FrameState start_; ///< At the start of startFrame_.
    std::optional<std::uint32_t> startFrame_;
    FrameState current_;
    /// Set while current_ is exactly the end of a final frame, and so the start of the next.
    std::optional<std::uint32_t> currentEnds_;
};

} // namespace fl
