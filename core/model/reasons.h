// The states that records hold and the reasons that they give. analysis/wording.h has the words for them.
#pragma once

#include <cstddef>
#include <cstdint>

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

/// Why an entry is on its list.
enum class ListReason : std::uint8_t { Parallel, Forced, NeedsGameThread, AsyncUpdatesOff, NoWorkers };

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

/// In the order of RenderCommand::Body.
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
inline constexpr std::size_t cullCount = 8;

enum class Verdict : std::uint8_t { Hidden, Distance, Frustum, Occluded, Visible };
inline constexpr std::size_t verdictCount = 5;

constexpr Verdict verdictOf(Cull cull) {
    switch (cull) {
    case Cull::TooNear:
    case Cull::TooFar: return Verdict::Distance;
    case Cull::OutsideFrustum: return Verdict::Frustum;
    case Cull::Occluded: return Verdict::Occluded;
    case Cull::None: return Verdict::Visible;
    default: return Verdict::Hidden;
    }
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
inline constexpr std::size_t immediateReasonCount = 7;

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
    CVarHeld, ///< Value: the CVar.
    FlushRefused,
};

} // namespace fl
