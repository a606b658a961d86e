// Gives the state at any point of a run of records. It remembers where it was, so that moving forwards costs only the
// frames in between.
#pragma once

#include "core/analysis/state/frame_state.h"

namespace fl {

class StateBuilder {
public:
    /// `records` have no gaps, the first has a keyframe, and they hold the cursor's frame. At the head, the state
    /// includes the commands that have been applied since the last phase. The reference holds until the next call.
    const FrameState& seek(std::span<const RecordPtr> records, Cursor cursor);

    /// Those of recordsAround() the last cursor. Any thread may keep and read them.
    [[nodiscard]] const std::shared_ptr<const EventList>& events() const { return events_; }
    /// How many of them the state includes.
    [[nodiscard]] std::size_t eventsApplied() const { return applied_; }

private:
    void goToStartOf(std::span<const RecordPtr> records, std::uint32_t frame);

    FrameState start_; ///< At the start of startFrame_.
    std::optional<std::uint32_t> startFrame_;
    FrameState current_;
    std::shared_ptr<const EventList> events_;
    std::size_t applied_ = 0;
};

} // namespace fl
