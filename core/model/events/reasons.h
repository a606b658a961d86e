// The states that records hold and the reasons that they give. analysis/wording.h has the words for them.
#pragma once

#include "core/base/enums.h"

namespace fl {

enum class MarkState : std::uint8_t { Unmarked, Marked, MarkedForGameThread };

/// The end-of-frame lists.
enum class List : std::uint8_t { Parallel, GameThread };

constexpr List listOf(MarkState state) {
    return state == MarkState::MarkedForGameThread ? List::GameThread : List::Parallel;
}

enum class Dirty : std::uint8_t { RenderState, Transform, DynamicData };

/// Who asked for a mark.
enum class MarkCause : std::uint8_t { Code, Move, ParentMove, Property, Animation, CVarChange, Debugger };

/// What came of a request for a mark.
enum class MarkOutcome : std::uint8_t {
    Appended,
    Merged,      ///< It had a slot already.
    Demoted,     ///< It was moved to the game-thread list.
    NeverQueued, ///< It never needs render updates.
    NoRenderState,
    NotRegistered,
};

constexpr bool givesSlot(MarkOutcome outcome) {
    return outcome == MarkOutcome::Appended || outcome == MarkOutcome::Merged || outcome == MarkOutcome::Demoted;
}

/// Why an entry is on its list.
enum class ListReason : std::uint8_t { Parallel, Forced, NeedsGameThread, AsyncUpdatesOff, NoWorkers };

/// Of a component that had no slot.
constexpr MarkState markStateFor(ListReason reason) {
    return reason == ListReason::Parallel ? MarkState::Marked : MarkState::MarkedForGameThread;
}

/// Why a slot is a hole.
enum class HoleCause : std::uint8_t { Cleared, Unregistered, Destroyed, Demoted };

/// What happened to a component whose whole row is recorded.
enum class RowChange : std::uint8_t {
    Spawned,
    Registered,
    Unregistered,
    Destroyed,
    Freed,
    Property,
    Visibility,
    Parent
};

/// What stopped a sweep, or why there was none.
enum class SweepOutcome : std::uint8_t { Clear, Blocked, NoShape };

enum class RenderCommandKind : std::uint8_t {
    CreateProxy,
    AddToScene,
    RemoveProxy,
    UpdateTransform,
    UpdateDynamicData,
    UpdateCVars,
    UpdateViews,
    UpdateCullVolumes
};

/// The steps by which a proxy joins the scene.
enum class ProxyStep : std::uint8_t { Created, Added, EnteredDrawLists };

/// What the flush did with an entry.
enum class FlushNote : std::uint8_t {
    Recreated,
    SentTransform,
    SentDynamicData,
    NotInScene, ///< It is hidden or above the detail mode, so the scene was not told of its transform.
    SkippedUnregistered,
    SkippedTemplate,
    SkippedPendingKill,
};

constexpr bool wasSkipped(Flags<FlushNote> notes) {
    return notes.has(FlushNote::SkippedUnregistered) || notes.has(FlushNote::SkippedTemplate) ||
           notes.has(FlushNote::SkippedPendingKill);
}

/// The first test that a primitive failed.
enum class Cull : std::uint8_t {
    NoProxy,
    HiddenButCastsShadow,
    LodParentStandsIn,
    TooNear,
    TooFar,
    OutsideFrustum,
    Occluded,
    None,
};

enum class Verdict : std::uint8_t { Hidden, Distance, Frustum, Occluded, Visible };

constexpr Verdict verdictOf(Cull cull) {
    switch (cull) {
    case Cull::TooNear:
    case Cull::TooFar: return Verdict::Distance;
    case Cull::OutsideFrustum: return Verdict::Frustum;
    case Cull::Occluded: return Verdict::Occluded;
    case Cull::None: return Verdict::Visible;
    case Cull::NoProxy:
    case Cull::HiddenButCastsShadow:
    case Cull::LodParentStandsIn: return Verdict::Hidden;
    }
    unreachable();
}

/// Why a graph was updated at once on the game thread, and not by a task.
enum class ImmediateReason : std::uint8_t {
    NodeNotThreadSafe,
    DebugOnGameThread,
    ParallelUpdateOff,
    ParallelEvaluationOff,
    MultithreadingOff,
    ZeroDeltaTime,
    RootMotionFromEverything,
};

/// A mistake that the engine refused, and went on.
enum class Violation : std::uint8_t {
    MarkOffGameThread,
    ClearOffGameThread,
    MarkDuringFlush,
    ChangeOffGameThread,
    MovedStaticComponent,
    RenderStateLeftDirty,
    TickCycle,
    NoSuchObject,
    BadValue,
    CVarHeld,
    FlushRefused,
    TooManyLinks,
    MontageWithoutSlot,
    ClipOfOtherSkeleton,
    RigidSkeletalMesh,
    HandlerTargetMissing,
};

} // namespace fl
