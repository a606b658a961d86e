// A frame between its first command or phase and its final record.
//
// The game thread owns it. It lends the render fields to the tasks of the render half, and reads them again only after
// waiting for `lastTask`.
#pragma once

#include "core/engine/breakpoint_watch.h"
#include "core/engine/history.h"
#include "core/engine/snapshot.h"
#include "core/render/mesh_drawing.h"
#include "core/render/occlusion.h"

namespace fl {

/// Working memory, handed on from frame to frame.
struct FrameBuffers {
    std::unique_ptr<RenderPacket> packet = std::make_unique<RenderPacket>();
    OcclusionCuller occlusion;
    MeshDrawing drawing;
};

struct OpenFrame {
    std::uint32_t index = 0;
    std::size_t phasesStarted = 0;
    std::shared_ptr<Recording> recording;
    std::unique_ptr<FrameBuffers> buffers;
    std::vector<LoggedCommand> commands;
    std::vector<CVarChange> cvarChanges;
    FrameClock clock;
    SnapshotPtr start;             ///< If the frame before ended in one.
    std::shared_ptr<Snapshot> end; ///< Each half fills in its part.
    TaskHandle lastTask;
    WatchedSoFar watched;
    /// By phase, while there are breakpoints. Each is written by the thread that ran the phase.
    std::vector<std::optional<Counters>> countersAfter{phaseCount};

    Tick began = 0;
    Tick gameEnded = 0;
    Tick gameTicks = 0;
    Tick gameWaitTicks = 0;
    Tick gameSnapshotTicks = 0;
    Tick openingTicks = 0;
    Tick publishingTicks = 0; ///< Of the frame before, which was published during this one.
    Tick syncTicks = 0;       ///< From the flush to the end of the game half.
    Tick syncWaitTicks = 0;   ///< The part of that spent blocked.
    std::shared_ptr<const TickTable> ticks;
    std::uint64_t gameHash = 0;
    bool useRhiThread = true;
    std::vector<History::Entry> toFree; ///< The RHI thread has time to spare for that, and the game thread has none.
    Tick freeingTicks = 0;

    // Written by the render half.
    Tick renderSnapshotTicks = 0;
    Tick standInWaitTicks = 0;
    Tick clusterTicks = 0;
    Tick renderEnded = 0;
    std::uint64_t renderHash = 0;
    std::shared_ptr<const ViewResults> visibility;
    std::shared_ptr<const InstanceSets> instanceSets;
    Drawing drawing;

    /// The record so far. None of the frame's tasks may be running.
    [[nodiscard]] RecordPtr makeRecord(const std::shared_ptr<const RecordContext>& context,
                                       std::vector<OpenIdle> idling) const;
};

} // namespace fl
