// What the engine publishes. A record never changes; a frame that was stopped part-way is published again, whole.
#pragma once

#include "core/base/shared_table.h"
#include "core/model/events/events.h"
#include "core/model/rows/cell_rect.h"
#include "core/model/rows/directory.h"
#include "core/model/rows/drawing.h"
#include "core/model/rows/instances.h"
#include "core/model/rows/tick_table.h"
#include "core/model/scene/graph_info.h"
#include "core/model/scene/scene.h"
#include "core/record/trace.h"

namespace fl {

/// What rows and events refer to. The records of one run share it until its assets are edited. A later one serves
/// for earlier records too, though it may give a material another look.
struct RecordContext {
    std::shared_ptr<const Assets> assets;
    std::shared_ptr<NameTable> names;
    TypeCatalog types;
    std::shared_ptr<GraphTable> graphs;

    [[nodiscard]] std::shared_ptr<const RecordContext> withAssets(std::shared_ptr<const Assets> edited) const {
        return std::make_shared<const RecordContext>(RecordContext{std::move(edited), names, types, graphs});
    }
};

/// The transition of an AnimStateEntered event, with its state machine.
struct TakenTransition {
    const NodeDesc& machine;
    const TransitionDesc& transition;

    TakenTransition(const RecordContext& context, const AnimStateEntered& entered)
        : machine((*context.graphs)[entered.graph].desc.nodes[entered.machine]),
          transition(machine.transitions[entered.transition]) {}
    [[nodiscard]] const std::string& from() const { return machine.states[transition.from]; }
    [[nodiscard]] const std::string& to() const { return machine.states[transition.to]; }
};

/// The game side between two frames, when both end-of-frame lists are empty.
struct GameRows {
    SharedTable<ComponentRow> components;
    std::size_t componentCount = 0; ///< The rows that exist.
    SharedTable<Blob> animation;    ///< AnimRow.
    std::shared_ptr<const Directory> directory;
    CVars cvars;
    bool freezesRendering = false;
    SharedTable<CellRect> blockedCells; ///< By the component that blocks them.
};

struct RenderRows {
    SharedTable<ProxyRow> proxies;
    SharedTable<Blob> poses; ///< PoseRow.
    std::shared_ptr<const ViewResults> visibility;
    std::shared_ptr<const InstanceSets> instanceSets; ///< Null while there has been none.
    Drawing submitted;
};

/// The whole state at the start of a frame. It shares the rows that did not change with the keyframe before it.
struct Keyframe {
    GameRows game;
    RenderRows render;
};

/// Turns ticks into the engine's time, which stands still while it is stopped.
struct FrameClock {
    struct Stop {
        Tick start = 0;
        Tick end = 0;
    };
    Tick origin = 0; ///< Later than the engine's first tick by all stops before this frame.
    double nanosecondsPerTick = 1;
    std::vector<Stop> stops;

    [[nodiscard]] Nanoseconds timeOf(Tick tick) const {
        auto ticks = static_cast<std::int64_t>(tick - origin);
        for (const Stop& stop : stops) {
            ticks -= static_cast<std::int64_t>(std::clamp(tick, stop.start, stop.end) - stop.start);
        }
        return static_cast<Nanoseconds>(static_cast<double>(ticks) * nanosecondsPerTick);
    }
};

/// Milliseconds, without pacing or time spent stopped. Only `wall` has what is not the scene's: the GPU's stand-in and
/// the wait for it, FrameLens's bookkeeping, and time off the processor.
struct FrameTimes {
    double frame = 0;        ///< lengthOfThreads(): in a game, the time from one frame to the next.
    double game = 0;         ///< Its six phases.
    double gameWait = 0;     ///< The part of `game` spent blocked on tasks.
    double gameOverhead = 0; ///< The game thread's bookkeeping, which is not in `game`.
    double render = 0;       ///< All the frame's tasks on that thread.
    double renderWait = 0;
    double rhi = 0;
    double wall = 0;        ///< The longest that any named thread took, by the clock on the wall.
    double descheduled = 0; ///< The most that the game, render or RHI thread lost.
    double standIn = 0;
    double clusters = 0; ///< A part of `standIn`.
    /// What recording took, on all threads: the bookkeeping as timed, and the events at Recording::ticksPerEvent().
    double recording = 0;
    double work = 0; ///< On all threads, without waits. It is 0 unless events are kept.

    /// Threads that take turns add up, and of threads that overlap the slowest counts.
    [[nodiscard]] double lengthOfThreads(bool takeTurns) const {
        return takeTurns ? game + render + rhi : std::max({game, render, rhi});
    }
    [[nodiscard]] bool isSerial() const { return frame > lengthOfThreads(false); }
};

/// As `run` and budgets name them, after "ms.".
inline constexpr std::array<std::pair<std::string_view, double FrameTimes::*>, 9> namedFrameTimes{{
    {"frame", &FrameTimes::frame},
    {"game", &FrameTimes::game},
    {"render", &FrameTimes::render},
    {"rhi", &FrameTimes::rhi},
    {"wall", &FrameTimes::wall},
    {"descheduled", &FrameTimes::descheduled},
    {"stand_in", &FrameTimes::standIn},
    {"clusters", &FrameTimes::clusters},
    {"recording", &FrameTimes::recording},
}};

/// A write that changed a value, or that was ignored.
struct CVarChange {
    CVarWrite write;
    double before = 0;
    std::optional<CVarSource> heldBy; ///< The stronger source, if it was ignored.
};

struct FrameRecord {
    std::uint32_t index = 0;
    std::size_t phasesDone = 0;
    std::shared_ptr<const RecordContext> context;
    /// Periodic. For other frames, the start is the last keyframe plus the events of the frames since.
    std::shared_ptr<const Keyframe> keyframe;

    std::shared_ptr<const Recording> storage; ///< Owns the memory of `lanes`.
    std::vector<LaneEvents> lanes;
    Omissions omitted;                   ///< From `lanes`.
    std::vector<OpenIdle> idling;        ///< By lane, as it was published.
    std::vector<LoggedCommand> commands; ///< Those from outside, and the scene's timed actions.
    std::vector<CVarChange> cvarChanges;
    std::shared_ptr<const TickTable> ticks; ///< Null before its input.
    std::shared_ptr<const ViewResults> visibility;
    std::shared_ptr<const InstanceSets> instanceSets; ///< After its SceneUpdate.
    Drawing drawing;

    FrameClock clock;
    Nanoseconds start = 0;
    Nanoseconds end = 0;
    FrameTimes ms;
    Counters counters{};
    std::uint64_t stateHash = 0; ///< Of a final record.
    std::size_t bytes = 0;       ///< What keeping it costs, with its keyframe and snapshot.

    [[nodiscard]] bool isFinal() const { return phasesDone == phaseCount; }
    /// Of its verdicts and its drawing.
    [[nodiscard]] std::size_t columnBytes() const;
    [[nodiscard]] std::int64_t counter(Counter which) const { return counters[which]; }
};

using RecordPtr = std::shared_ptr<const FrameRecord>;

} // namespace fl
