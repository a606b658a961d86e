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
};

} // namespace fl
