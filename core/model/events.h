// The decisions that the engine records, and its counters. The subject of each event is a component, if it has one.
#pragma once

#include "core/base/math.h"
#include "core/model/reasons.h"
#include "core/record/recording.h"

#include <string_view>

namespace fl {

enum class EventKind : std::uint8_t {
    // The game side.
    CommandApplied = firstDecisionKind, ///< Value: its place in the record's commands.
    CVarsChanged,                       ///< Value: the CVar. Payload: all CVars.
    Violated,                           ///< Detail: Violation.
    ComponentChanged,  ///< Anything rare: registration, a property, destruction. Payload: ComponentRow.
    Moved,             ///< Value: the parent whose move reached it, or noIndex. Payload: MovedPayload.
    NavigationChanged, ///< Value: how many cells it now blocks.
    Marked,            ///< Appended to a list. Value: its slot. Detail: MarkDetail.
    MarkMerged,        ///< It had a slot already. Value: that slot. Detail: MarkDetail.
    Demoted,           ///< Value: its new slot in the game-thread list. Detail: MarkDetail.
    DirtyNotQueued,    ///< It never needs render updates. Detail: MarkDetail.
    MarkCleared,       ///< Value: the slot that is now a hole.
    FlushBegan,
    EntryFlushed, ///< Value: its slot. Detail: FlushDetail.
    FlushEnded,   ///< Both lists are emptied.
    UpdateOfUnregistered,
    AnimStateEntered, ///< Value: the state machine's node. Detail: the transition that was taken.
    AnimUpdated,      ///< Payload: AnimRow.

    // The render side.
    ProxyChanged, ///< Created, added or entered into the draw lists. Payload: ProxyRow.
    ProxyRemoved,
    ProxyMoved,         ///< Payload: its world Affine.
    ProxyPosed,         ///< Payload: its joints, packed by packPose().
    VisibilityComputed, ///< The record's `visibility` holds the result.
    Submitted,          ///< The record's `commandList` holds the result.
};

struct MovedPayload {
    Affine world;
    std::uint32_t tick = noIndex; ///< The component whose tick asked for the move.
};

/// The dirty flags after the request, who made it, and why the entry is on its list.
struct MarkDetail {
    Flags<Dirty> dirty;
    MarkCause cause = MarkCause::Code;
    ListReason reason = ListReason::Parallel;

    [[nodiscard]] std::uint16_t pack() const {
        return static_cast<std::uint16_t>(dirty.bits() | raw(cause) << 4 | raw(reason) << 8);
    }
    static MarkDetail unpack(std::uint16_t bits) {
        return {Flags<Dirty>::fromBits(bits & 15U), static_cast<MarkCause>(bits >> 4 & 15),
                static_cast<ListReason>(bits >> 8)};
    }
};

/// The dirty flags that are left, and what was done.
struct FlushDetail {
    Flags<Dirty> dirty;
    Flags<FlushNote> notes;

    [[nodiscard]] std::uint16_t pack() const { return static_cast<std::uint16_t>(dirty.bits() | notes.bits() << 4); }
    static FlushDetail unpack(std::uint16_t bits) {
        return {Flags<Dirty>::fromBits(bits & 15U), Flags<FlushNote>::fromBits(bits >> 4U)};
    }
};

enum class Counter : std::uint8_t {
    TasksRun = tasksRunCounter,
    TicksRun,
    TransformsUpdated,
    EofRequests,
    EofParallel,
    EofGameThread,
    EofHoles,
    EofRecreated,
    RenderCommands,
    PrimsTotal,
    PrimsHidden, // This and the next four are in Verdict's order.
    PrimsDistance,
    PrimsFrustum,
    PrimsOccluded,
    PrimsVisible,
    BoxTests,
    StaticBatches,
    DynamicBatches,
    DrawCommands,
    DrawsSubmitted,
    AnimEvaluated,
    AnimSkipped,
    AnimGameThreadUpdates,
    ClustersDrawn,
    Violations,
};

/// The keys of `framelens-cli run --json`.
inline constexpr std::array<std::string_view, raw(Counter::Violations) + 1> counterNames{"tasks.run",
                                                                                         "ticks.run",
                                                                                         "transforms.updated",
                                                                                         "eof.requests",
                                                                                         "eof.parallel",
                                                                                         "eof.game_thread",
                                                                                         "eof.holes",
                                                                                         "eof.recreated",
                                                                                         "render.commands",
                                                                                         "prims.total",
                                                                                         "prims.hidden",
                                                                                         "prims.distance",
                                                                                         "prims.frustum",
                                                                                         "prims.occluded",
                                                                                         "prims.visible",
                                                                                         "cull.box_tests",
                                                                                         "batches.static",
                                                                                         "batches.dynamic",
                                                                                         "draws.commands",
                                                                                         "draws.submitted",
                                                                                         "anim.evaluated",
                                                                                         "anim.skipped",
                                                                                         "anim.game_thread_updates",
                                                                                         "clusters.drawn",
                                                                                         "violations"};
static_assert(counterNames.size() <= counterSlots);

constexpr Counter counterOf(Verdict verdict) {
    return static_cast<Counter>(raw(Counter::PrimsHidden) + raw(verdict));
}

inline void reportViolation(Violation violation, std::uint32_t component, std::uint32_t value = 0) {
    count(Counter::Violations);
    emit(EventKind::Violated, {component, value, raw(violation)});
}

} // namespace fl
