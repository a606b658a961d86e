// The engine's state at one point of one frame, rebuilt from a keyframe and the events since. Every view reads this.
#pragma once

#include "core/analysis/state/event_list.h"

namespace fl {

enum class SlotState : std::uint8_t { Live, Hole, Processing, Done, Skipped };

/// An Instigator that does not need its record.
struct Origin {
    enum Kind : std::uint8_t { Engine, Tick, User, TimedAction };
    Kind kind = Engine;
    std::uint32_t tick = noIndex;

    static Origin of(const Instigator& instigator, const FrameRecord& record);
};

struct SlotRow {
    std::uint32_t component = noIndex; ///< Of a hole: the one that left it.
    SlotState state = SlotState::Live;
    MarkCause cause = MarkCause::Code; ///< Of the request that made the entry.
    ListReason reason = ListReason::Parallel;
    bool demoted = false; ///< The entry came from the parallel list.
    Origin origin;
    std::uint32_t requests = 1;
    HoleCause holeCause = HoleCause::Cleared;
    Lane flushedOn = gameLane;
    Flags<FlushNote> notes;

    /// Whether the list has its component here.
    [[nodiscard]] bool isHeld() const { return state == SlotState::Live || state == SlotState::Processing; }
};

using SlotLists = EnumArray<List, std::vector<SlotRow>>;

struct MarkTransition {
    std::uint32_t component = noIndex;
    MarkState from{};
    MarkState to{}; ///< The same, for a request that was merged.
    bool byFlush = false;
};

struct ViolationRow {
    Violation violation{};
    std::uint32_t component = noIndex;
    std::uint32_t detail = 0; ///< As in Violated.
    Lane lane = gameLane;
};

struct OcclusionReplay;

struct FrameState {
    std::shared_ptr<const RecordContext> context;
    GameRows game;
    RenderRows render;
    SlotLists lists;
    /// The lists as the last flush left them, just before it emptied them. A frame's repeated flush that found nothing
    /// does not count.
    SlotLists flushed;
    std::vector<SlotRow> flushedEarlier; ///< The entries of the same frame's flushes before that one.
    std::optional<std::uint32_t> flushedFrame;
    std::uint32_t flushes = 0; ///< How many that frame has ended.
    bool flushing = false;
    bool lacksLists = false; ///< The latest frame was recorded without them, so every component seems unmarked.
    std::optional<MarkTransition> lastTransition;
    /// The scene has been updated since the verdicts in `render` were reached.
    bool verdictsAreOlder = false;
    Drawing underway; ///< From Collection until Submit.
    /// Those of the frame that the state is in.
    std::vector<ViolationRow> violations;
    /// A cache. So even a const state belongs to one thread; others take a copy.
    mutable std::shared_ptr<const OcclusionReplay> lastReplay;

    [[nodiscard]] const Assets& assets() const { return *context->assets; }
    /// noIndex if it does not exist here.
    [[nodiscard]] std::uint32_t indexOf(ObjectId id) const;
    [[nodiscard]] const ViewVisibility* view(std::size_t index) const;
    /// Null for a primitive that has none.
    [[nodiscard]] const InstanceSet* instancesOf(std::uint32_t primitive) const;
    /// Null for a component with no animation instance.
    [[nodiscard]] const AnimRow* animation(std::uint32_t component) const;
    /// Null for a primitive whose proxy has none.
    [[nodiscard]] const PoseRow* pose(std::uint32_t primitive) const {
        return reinterpret_cast<const PoseRow*>(render.poses[primitive].data.get());
    }
    /// Of that pose, in component space.
    [[nodiscard]] std::vector<Affine> jointsOf(std::uint32_t primitive) const;
    [[nodiscard]] const GraphInfo& graph(std::uint32_t version) const { return (*context->graphs)[version]; }
    /// Null unless the component has a skinned mesh.
    [[nodiscard]] const Skeleton* skeletonOf(std::uint32_t component) const;
    /// The game side has sent it a proxy, which the render side has yet to hear of.
    [[nodiscard]] bool awaitsProxy(std::uint32_t component) const;

    [[nodiscard]] std::string actorName(std::uint32_t component) const;
    /// "Actor" for a root, otherwise "Actor/Component". Also of one that has been freed; empty if there never was one.
    [[nodiscard]] std::string pathOf(std::uint32_t component) const;
};

void applyEvent(FrameState& state, const LaneEvent& entry);
void applyRecord(FrameState& state, const RecordPtr& record);

} // namespace fl
