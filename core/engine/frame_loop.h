// The engine's inside: which phase runs when, on which thread, and what is published.
#pragma once

#include "core/engine/command_queue.h"
#include "core/engine/engine.h"
#include "core/engine/open_frame.h"
#include "core/render/cluster_renderer.h"

namespace fl {

class Engine::Loop {
public:
    /// With no snapshot, it starts the scene from the beginning.
    Loop(PreparedScenePtr scene, const SnapshotPtr& snapshot, EngineOptions options);

    void applyPosted();
    void runFrame();
    void stepPhase();
    void stop();
    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    SnapshotPtr snapshot();
    [[nodiscard]] EnginePosition position() const;

private:
    friend class Engine;

    void loadScene();
    void continueFromPast();
    SnapshotPtr freezeBothSides();
    void changeWorkers();
    [[nodiscard]] Omissions omissions() const;
    void renewUntouchedRecording();

    /// The frame that the next phase belongs to, and the one that the next command does. Either may open one.
    OpenFrame& currentFrame();
    OpenFrame& inputFrame();
    OpenFrame& openFrame();
    void resumeClock();

    void applyCommands(OpenFrame& frame);
    void runCommand(OpenFrame& frame, const Command& command, bool timed);
    /// False if a breakpoint has stopped it.
    bool runToFrameEnd(OpenFrame& frame);
    void runGamePhase(OpenFrame& frame);
    void endGameHalf(OpenFrame& frame);
    void startRenderPhase(OpenFrame& frame);
    void runRenderPhase(OpenFrame& frame, Phase phase);
    void runPasses(OpenFrame& frame);
    void startStandIn(OpenFrame& frame);
    void waitForRendering(const OpenFrame& frame);
    [[nodiscard]] bool overlapsFrames() const;
    void recordGameFrame(OpenFrame& frame) const;

    /// Each returns whether a breakpoint was hit. The first needs every phase that the frame has started to be over.
    bool lookForHits(OpenFrame& frame, bool stops = true);
    bool isBrokenAfterGamePhase(OpenFrame& frame);
    void stopInside(OpenFrame& frame);

    void publish(const OpenFrame& frame);
    /// Waits for the oldest open frame, whose phases have all been started, and publishes its final record.
    void closeOldest();

    PreparedScenePtr scene_;
    std::shared_ptr<const RecordContext> context_; ///< The scene's, until its assets are edited.
    EngineOptions options_;
    History history_;
    std::shared_ptr<BlockPool> blocks_;
    // Destroyed after everything that holds one of its tasks.
    std::unique_ptr<Scheduler> scheduler_;
    World world_;
    RenderScene renderScene_;
    ClusterRenderer clusters_;
    RenderFeedback feedback_;
    Drawing lastSubmitted_;

    std::deque<OpenFrame> open_; ///< At most two.
    std::vector<std::unique_ptr<FrameBuffers>> spareBuffers_;
    TaskHandle lastRenderTask_;
    TaskHandle lastStandIn_;
    std::uint32_t nextFrame_ = 0;
    SnapshotPtr nextStart_;
    std::uint32_t framesSinceKeyframe_ = 0;
    std::size_t bytesSinceKeyframe_ = 0;
    int wantedWorkers_;
    BreakpointWatch watch_;

    Tick origin_ = now();
    Tick stoppedSince_ = origin_; ///< 0 while running.
    Tick pacedSince_ = 0;
    Tick publishingTicks_ = 0;
    std::vector<History::Entry> dropped_; ///< Until the next Submit, or a stop, frees them.

    std::mutex watchedMutex_;
    CommandQueue commands_;
};

} // namespace fl
