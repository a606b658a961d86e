// A frame between its first command or phase and its final record.
//
// The game thread owns it. It lends the render fields to the tasks of the render half, and reads them again only once
// isRendered().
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
    std::shared_ptr<const RecordContext> context;
    std::size_t phasesStarted = 0;
    std::shared_ptr<Recording> recording;
    std::unique_ptr<FrameBuffers> buffers;
    std::vector<LoggedCommand> commands;
    std::vector<CVarChange> cvarChanges;
    FrameClock clock;
    SnapshotPtr start;             ///< If the frame before ended in one.
    std::shared_ptr<Snapshot> end; ///< Each half fills in its part.
    TaskHandle lastTask;
    TaskHandle standIn; ///< Done when the GPU's stand-in is. Only the next frame's SceneUpdate waits for it.
    WatchedSoFar watched;
    /// By phase, while there are breakpoints. Each is written by the thread that ran the phase.
    std::vector<std::optional<Counters>> countersAfter{phaseCount};

    Tick began = 0;
    Tick gameEnded = 0;
    Tick gameWallTicks = 0; ///< Its phases, and the wait for rendering after them.
    Tick openingTicks = 0;
    Tick publishingTicks = 0; ///< Of the frame before, which was published during this one.
    bool isSerial = false;    ///< Its render half does not overlap the next frame's game half.
    std::shared_ptr<const TickTable> ticks;
    std::uint64_t gameHash = 0;
    bool useRhiThread = true;
    std::vector<History::Entry> toFree; ///< The RHI thread has time to spare for that, and the game thread has none.

    // Written by the render half.
    TaskHandle lastStandInTask;
    Tick standInEnded = 0;
    Tick clusterTicks = 0;
    Tick renderEnded = 0;
    std::uint64_t renderHash = 0;
    std::shared_ptr<const ViewResults> visibility;
    std::shared_ptr<const InstanceSets> instanceSets;
    Drawing drawing;

    /// Whether all that has been started of its render half is over.
    [[nodiscard]] bool isRendered() const { return lastTask.isDone() && standIn.isDone(); }

    /// The record so far. None of the frame's tasks may be running.
    [[nodiscard]] RecordPtr makeRecord(std::vector<OpenIdle> idling) const;
};

} // namespace fl
