// The decisions that the engine records, and its counters. The subject of each event is a component, if it has one.
#pragma once

#include "core/base/math.h"
#include "core/model/reasons.h"
#include "core/record/recording.h"

#include <optional>
#include <string_view>

namespace fl {

enum class EventKind : std::uint8_t {
    // The game side.
    CommandApplied = firstDecisionKind, ///< Value: its place in the record's commands.
    CVarsChanged,                       ///< Value: the CVar. Payload: all CVars.
    FreezeToggled,                      ///< Value: 1 if it is now on.
    Violated,                           ///< Detail: Violation.
    ComponentChanged,  ///< Detail: RowChange. Value: the property's place in its type, for one. Payload: ComponentRow.
    Swept,             ///< Value: the component that it hit. Detail: SweepOutcome. Payload: SweepPayload.
    MoveHeld,          ///< Inside a scoped move, at whose end it propagates.
    Moved,             ///< Value: the parent whose move reached it, or noIndex. Payload: MovedPayload.
    BoundsUpdated,     ///< To its row's local bounds under its world transform.
    NavigationChanged, ///< Value: how many cells it now blocks.
    // These six are requests for a mark. Value: its slot afterwards. Detail: MarkDetail. Payload: Asker.
    Marked,           ///< Appended to a list.
    MarkMerged,       ///< It had a slot already.
    Demoted,          ///< Moved to the game-thread list.
    DirtyNotQueued,   ///< It never needs render updates.
    MarkWithoutState, ///< It has no render state.
    MarkIgnored,      ///< It is not registered.
    MarkCleared,      ///< Value: the slot that is now a hole. Detail: HoleCause.
    FlushBegan,
    EntryTaken,           ///< A thread begins on it. Value: the slot that it was found in. Detail: List.
    RenderStateRecreated, ///< Detail: 1 if its proxy asks for that on a move, and 0 if its render state was dirty.
    EntryFlushed,         ///< Value: its slot. Detail: FlushDetail.
    ActPutOff,            ///< An unregister or destroy waits for the flush to end.
    FlushEnded,           ///< Both lists are emptied.
    UpdateOfUnregistered,
    /// Value: the packet's epoch. Detail: RenderCommandKind. Payload, by kind: ProxyRow, none, none, Affine, the number
    /// of joints, CVarWrite, an array of View, the number of volumes.
    RenderCommandSent,
    AnimStateEntered, ///< Value: the state machine's node. Detail: the transition that was taken. Payload: the graph.
    // These two are for a watched character. Value: the node. Detail: its instance. Payload: NodePayload.
    AnimNodeUpdated,    ///< Before its inputs are.
    AnimNodeEvaluated,  ///< After its inputs are. The payload goes on with a PoseRow.
    AnimMontageStepped, ///< Value: the montage. Detail: MontageStep. Payload: the section.
    AnimNotified,       ///< Value: the clip. Detail: its notify. Payload: the weight.
    AnimStalled,        ///< Value: the component that reached for the proxy. Payload: the ticks that it waited.
    AnimUpdated,        ///< Payload: AnimRow.

    // The render side. In SceneUpdate, Value is how many of the packet's commands have been begun.
    ProxyChanged, ///< Detail: ProxyStep. Payload: ProxyRow.
    ProxyRemoved,
    ProxyMoved,         ///< Payload: its world Affine.
    ProxyPosed,         ///< Payload: PoseRow.
    RenderCommandRun,   ///< One that has none of the four events above. Detail: RenderCommandKind.
    VisibilityComputed, ///< Subject: the camera. Value: its view in the record's `visibility`.
    VerdictChanged,     ///< Value: the view. Detail: VerdictChange.
    DynamicCollected,   ///< Value: the batches that it gave. Detail: the view. Payload: whether the light asked.
    CommandsDropped,    ///< From the cache. Detail: DropCause.
    // The record's `drawing` holds the results of these three.
    Collected,
    PassesBuilt,
    Submitted,
};

/// Of the span round each CommandApplied and all that the command does.
inline constexpr const char* commandSpanName = "ApplyCommand";
/// Of the span in which the game thread waits for a character's proxy.
inline constexpr const char* animStallName = "HandleExistingParallelEvaluationTask";

constexpr EventKind kindOf(const Event& event) {
    return static_cast<EventKind>(event.kind);
}

constexpr bool isMarkRequest(EventKind kind) {
    return kind >= EventKind::Marked && kind <= EventKind::MarkIgnored;
}

/// Whose code is running on the game thread. Neither, for the engine's own.
struct Asker {
    std::uint32_t tick = noIndex;    ///< The component whose tick it is.
    std::uint32_t command = noIndex; ///< A place in the record's commands.
};

struct MovedPayload {
    Affine world;
    Asker asker;
};

struct SweepPayload {
    Vec3 displacement{0}; ///< As it was asked for.
    float fraction = 1;   ///< How much of that it went.
    Vec3 normal{0};       ///< Of the surface that it hit.
};

/// One request, and what it left.
struct MarkDetail {
    Flags<Dirty> dirty;
    MarkCause cause = MarkCause::Code;
    ListReason reason = ListReason::Parallel;
    std::optional<Dirty> asked; ///< None, for a request that only wants a slot.
    MarkState state = MarkState::Unmarked;

    [[nodiscard]] std::uint16_t pack() const {
        return static_cast<std::uint16_t>(dirty.bits() | raw(cause) << 4 | raw(reason) << 8 |
                                          (asked ? raw(*asked) : 3) << 12 | raw(state) << 14);
    }
    static MarkDetail unpack(std::uint16_t bits) {
        const int flag = bits >> 12 & 3;
        return {Flags<Dirty>::fromBits(bits & 15U), static_cast<MarkCause>(bits >> 4 & 15),
                static_cast<ListReason>(bits >> 8 & 15),
                flag != 3 ? std::optional(static_cast<Dirty>(flag)) : std::nullopt, static_cast<MarkState>(bits >> 14)};
    }
};

/// A packet's epoch is odd during a flush.
constexpr bool isFlushEpoch(std::uint32_t epoch) {
    return epoch % 2 == 1;
}

/// Render commands take effect by this, and then in the order in which they were sent.
constexpr std::uint64_t renderCommandOrder(std::uint32_t epoch, std::uint32_t component) {
    return std::uint64_t{epoch} << 32 | (isFlushEpoch(epoch) ? component : 0);
}

struct VerdictChange {
    Verdict before{};
    Verdict after{};

    [[nodiscard]] std::uint16_t pack() const { return static_cast<std::uint16_t>(raw(before) | raw(after) << 8); }
    static VerdictChange unpack(std::uint16_t bits) {
        return {static_cast<Verdict>(bits & 255), static_cast<Verdict>(bits >> 8)};
    }
};

constexpr bool wasSkipped(Flags<FlushNote> notes) {
    return notes.has(FlushNote::SkippedUnregistered) || notes.has(FlushNote::SkippedTemplate) ||
           notes.has(FlushNote::SkippedPendingKill);
}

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
    EofFlushes,
    RenderCommands,
    PrimsTotal,
    PrimsHidden, // This and the next four are in Verdict's order.
    PrimsDistance,
    PrimsFrustum,
    PrimsOccluded,
    PrimsVisible,
    BoxTests,
    Occluders,
    OcclusionTests,
    OcclusionWaits,
    ShadowCasters,
    StaticBatches,
    DynamicBatches,
    DynamicCalls,
    DynamicVertices,
    DynamicAllocations,
    CacheHits,
    CacheRebuilds,
    CacheDrops,
    DrawCommands,
    DepthCommands, // This and the next three are in Pass's order.
    ShadowCommands,
    BaseCommands,
    TranslucentCommands,
    DrawsSubmitted,
    Triangles,
    AnimEvaluated,
    AnimSkipped,
    AnimGameThreadUpdates,
    AnimInterpolated,
    AnimInterpreted,
    AnimNotifies,
    AnimStalls,
    ClusterInstances,
    ClusterSourceTriangles,
    ClustersMainPass, // This and the next three are in ClusterFate's order.
    ClustersPostPass,
    ClustersOccluded,
    ClustersFrustum,
    ClustersDrawn,
    ClustersForHardware,
    ClusterTriangles,
    ClustersForShadows,
    ClusterInstancesLeftOut,
    Violations,
};

/// The keys of `framelens-cli run --json`.
inline constexpr std::array<std::string_view, raw(Counter::Violations) + 1> counterNames{
    "tasks.run",          "ticks.run",           "transforms.updated",
    "eof.requests",       "eof.parallel",        "eof.game_thread",
    "eof.holes",          "eof.recreated",       "eof.flushes",
    "render.commands",    "prims.total",         "prims.hidden",
    "prims.distance",     "prims.frustum",       "prims.occluded",
    "prims.visible",      "cull.box_tests",      "occlusion.occluders",
    "occlusion.tests",    "occlusion.waits",     "shadow.casters",
    "batches.static",     "batches.dynamic",     "batches.dynamic_calls",
    "batches.vertices",   "batches.allocations", "cache.hits",
    "cache.rebuilds",     "cache.drops",         "draws.commands",
    "pass.depth",         "pass.shadow_depth",   "pass.base",
    "pass.translucency",  "draws.submitted",     "draws.triangles",
    "anim.evaluated",     "anim.skipped",        "anim.game_thread_updates",
    "anim.interpolated",  "anim.interpreted",    "anim.notifies",
    "anim.stalls",        "clusters.instances",  "clusters.source_triangles",
    "clusters.main_pass", "clusters.post_pass",  "clusters.occluded",
    "clusters.frustum",   "clusters.drawn",      "clusters.hardware",
    "clusters.triangles", "clusters.shadow",     "clusters.instances_left_out",
    "violations"};
static_assert(counterNames.size() <= counterSlots);
using Counters = std::array<std::int64_t, counterSlots>;

constexpr Counter counterOf(Verdict verdict) {
    return static_cast<Counter>(raw(Counter::PrimsHidden) + raw(verdict));
}

inline void reportViolation(Violation violation, std::uint32_t component, std::uint32_t value = 0) {
    count(Counter::Violations);
    emit(EventKind::Violated, {component, value, raw(violation)});
}

} // namespace fl
