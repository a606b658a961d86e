// The engine's state at one point of one frame, rebuilt from a keyframe and the events since. Every view reads this.
#pragma once

#include "core/model/frame_record.h"

namespace fl {

enum class SlotState : std::uint8_t { Live, Hole, Flushed };

struct SlotRow {
    std::uint32_t component = noIndex; ///< Of a hole: the one that left it.
    SlotState state = SlotState::Live;
    MarkCause cause = MarkCause::Code; ///< Of the request that made the entry.
    ListReason reason = ListReason::Parallel;
    bool demoted = false; ///< The entry came from the parallel list, or went to the other and left this hole.
    std::uint32_t requests = 1;
    Flags<FlushNote> notes;
    Lane flushedOn = gameLane;
};

using SlotLists = std::array<std::vector<SlotRow>, 2>;

struct ViolationRow {
    Violation violation{};
    std::uint32_t component = noIndex;
    std::uint32_t value = 0;
    Lane lane = gameLane;
};

struct FrameState {
    std::shared_ptr<const RecordContext> context;
    GameRows game;
    RenderRows render;
    SlotLists lists;
    /// The lists as the last flush left them, just before it emptied them.
    SlotLists flushed;
    std::optional<std::uint32_t> flushedFrame;
    /// The scene has been updated since the verdicts in `render` were reached.
    bool verdictsAreOlder = false;
    /// Those of the frame that the state is in.
    std::vector<ViolationRow> violations;

    [[nodiscard]] const Assets& assets() const { return *context->assets; }
    /// noIndex if it does not exist here.
    [[nodiscard]] std::uint32_t indexOf(ObjectId id) const;
    [[nodiscard]] const ViewVisibility* view(std::size_t index) const;
    /// Null for a component with no animation instance.
    [[nodiscard]] const AnimRow* animation(std::uint32_t component) const;
    [[nodiscard]] std::string actorName(std::uint32_t component) const;
    /// "Actor" for a root, otherwise "Actor/Component".
    [[nodiscard]] std::string pathOf(std::uint32_t component) const;
};

struct LaneEvent {
    const Event* event = nullptr;
    Lane lane = gameLane;
};

/// A record's decisions, from all lanes, by phase and then by time.
[[nodiscard]] std::vector<LaneEvent> decisionsOf(const FrameRecord& record);

/// Applies the record's events of the phases before `phases`.
void applyRecord(FrameState& state, const RecordPtr& record, std::size_t phases = phaseCount);

} // namespace fl
