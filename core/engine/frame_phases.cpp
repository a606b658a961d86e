// What each phase of a frame does.
#include "core/engine/apply_command.h"
#include "core/engine/frame_loop.h"
#include "core/record/span_names.h"
#include "core/render/stand_in.h"
#include "core/render/visibility.h"

namespace fl {
namespace {

/// Unreal's names where it has one.
constexpr EnumNames<Phase> phaseSpanNames{
    {Phase::Input, "Input"},
    {Phase::PrePhysics, "TG_PrePhysics"},
    {Phase::DuringPhysics, "TG_DuringPhysics"},
    {Phase::PostPhysics, "TG_PostPhysics"},
    {Phase::PostUpdateWork, "TG_PostUpdateWork"},
    {Phase::Flush, "End of frame"},
    {Phase::SceneUpdate, spans::updateScene},
    {Phase::Visibility, "Compute visibility"},
    {Phase::Collection, "Collect batches"},
    {Phase::Passes, "Mesh passes"},
    {Phase::Submit, spans::buildCommandList},
};

constexpr std::size_t leastBytesBetweenKeyframes = std::size_t{16} << 20;
constexpr std::uint32_t fewFrames = 20;

constexpr const char* snapshotSpan = "FrameLens: snapshot for history";

void recordPhase(Phase phase, Tick start, Tick end) {
    if (isRecording()) {
        emitAt(start, noIndex, PhaseEvent{.end = end, .name = phaseNames[phase]});
    }
}

} // namespace

void Engine::Loop::runCommand(OpenFrame& frame, const Command& command, bool timed) {
    const Span span(spans::applyCommand);
    const auto place = static_cast<std::uint32_t>(frame.commands.size());
    emit(CommandApplied{.command = place});
    frame.commands.push_back({frame.index, static_cast<Phase>(frame.phasesStarted), command, timed});
    const CVars before = world_.cvars();
    world_.setCurrentCommand(place);
    applyCommand(world_, *scene_->context->names, command);
    world_.setCurrentCommand(noIndex);
    if (world_.content().assets != context_->assets) {
        context_ = context_->withAssets(world_.content().assets);
        frame.context = context_;
    }
    if (const auto* write = std::get_if<CVarWrite>(&command);
        write != nullptr && write->source < before.setBy(write->cvar)) {
        frame.cvarChanges.push_back({*write, before.value(write->cvar), before.setBy(write->cvar)});
    }
    for (const CVarInfo& info : allCVars()) {
        if (const double value = world_.cvars().value(info.id); value != before.value(info.id)) {
            frame.cvarChanges.push_back({{info.id, value, world_.cvars().setBy(info.id)}, before.value(info.id)});
        }
    }
}

void Engine::Loop::applyCommands(OpenFrame& frame) {
    for (const Command& command : commands_.takeDue(frame.index, static_cast<Phase>(frame.phasesStarted))) {
        runCommand(frame, command, false);
    }
}

void Engine::Loop::runGamePhase(OpenFrame& frame) {
    const auto phase = static_cast<Phase>(frame.phasesStarted);
    const RecordingScope scope(frame.recording, gameLane, raw(phase));
    TimeScope time(SpanKind::Work);
    const Tick start = time.start();
    if (phase == Phase::Input && frame.commands.empty()) {
        frame.began = start;
    }
    if (pacedSince_ != 0) {
        emitSpan("Pacing", std::exchange(pacedSince_, 0), frame.began, SpanKind::Sleep);
    }
    applyCommands(frame);
    const std::shared_ptr<const Scene> edited = world_.lastEdit();
    for (const TimedAction& action : (edited ? *edited : scene_->scene).actions) {
        if (action.phase == phase && action.isDue(frame.index)) {
            runCommand(frame, action.command, true);
        }
    }
    if (phase == Phase::Input) {
        const std::optional<ActorId> watched = [this] {
            const std::scoped_lock lock(watchedMutex_);
            return options_.watched;
        }();
        world_.beginFrame(frame.index, feedback_[frame.index % 2].get(), watched);
        frame.ticks = world_.ticks().table();
    } else if (phase == Phase::Flush) {
        endGameHalf(frame);
    } else {
        world_.ticks().runGroup(*tickGroupOf(phase));
    }
    frame.gameEnded = time.end();
    emitSpan(phaseSpanNames[phase], start, frame.gameEnded, SpanKind::Work);
    recordPhase(phase, start, frame.gameEnded);
    frame.gameWallTicks += frame.gameEnded - start;
    if (watch_.isArmed()) {
        frame.countersAfter[raw(phase)] = countersOf(*frame.recording);
    }
    ++frame.phasesStarted;
}

void Engine::Loop::endGameHalf(OpenFrame& frame) {
    world_.endFrame(frame.buffers->packet);
    frame.gameHash = world_.hash();
    // Where a few frames fill a fifth of the history, keyframes that close would take a third of the time.
    ++framesSinceKeyframe_;
    const std::size_t mostBytes = history_.budget() / (framesSinceKeyframe_ < fewFrames ? 2 : 5);
    const bool due = framesSinceKeyframe_ >= options_.keyframeInterval ||
                     bytesSinceKeyframe_ >= std::max(mostBytes, leastBytesBetweenKeyframes);
    if (options_.recording && options_.keyframeInterval > 0 && due) {
        framesSinceKeyframe_ = 0;
        bytesSinceKeyframe_ = 0;
        const OverheadSpan span(snapshotSpan);
        frame.end = std::make_shared<Snapshot>(Snapshot{scene_, frame.index + 1, world_.freeze()});
        frame.end->context = context_;
    }
    frame.isSerial = !overlapsFrames();
    frame.useRhiThread = world_.cvars().isOn(CVar::RhiThread);
}

void Engine::Loop::recordGameFrame(OpenFrame& frame) const {
    const RecordingScope scope(frame.recording, gameLane, raw(Phase::Flush));
    emitSpan("FEngineLoop::Tick", frame.began, frame.gameEnded, SpanKind::Work);
}

void Engine::Loop::startRenderPhase(OpenFrame& frame) {
    const auto phase = static_cast<Phase>(frame.phasesStarted++);
    const RecordingScope scope(frame.recording, gameLane, raw(phase));
    const TimeScope time(SpanKind::Overhead);
    const bool onRhi = phase == Phase::Submit && frame.useRhiThread;
    if (onRhi) {
        frame.toFree.swap(dropped_);
    } else if (phase == Phase::Submit) {
        dropped_.clear();
    }
    const auto body = [this, &frame, phase, watched = watch_.isArmed()] {
        const Tick start = timestamp();
        runRenderPhase(frame, phase);
        frame.renderEnded = timestamp();
        recordPhase(phase, start, frame.renderEnded);
        if (phase == Phase::Submit && !frame.toFree.empty()) {
            const OverheadSpan span("FrameLens: free old frames");
            frame.toFree.clear();
        }
        if (watched) {
            // The stand-in counts too.
            waitForStandIn(*scheduler_, frame.lastStandInTask, spans::standInWait);
            frame.countersAfter[raw(phase)] = countersOf(*frame.recording);
        }
    };
    // The stand-in reads the proxies that the next SceneUpdate changes.
    const std::array prerequisites{lastRenderTask_, lastStandIn_};
    frame.lastTask = scheduler_->add({.name = phaseSpanNames[phase], .target = onRhi ? Target::Rhi : Target::Render},
                                     std::span(prerequisites).first(phase == Phase::SceneUpdate ? 2 : 1), body);
    if (!onRhi) {
        lastRenderTask_ = frame.lastTask;
    }
    if (phase == Phase::Passes) {
        frame.standIn =
            scheduler_->addAfter({.name = spans::standInWait, .target = Target::Inline}, frame.lastTask,
                                 [&frame](const TaskContext& task) { task.completeAfter(frame.lastStandInTask); });
        lastStandIn_ = frame.standIn;
    }
}

void Engine::Loop::startStandIn(OpenFrame& frame) {
    const auto start = [this, &frame](const char* name, std::function<void()> work) {
        frame.lastStandInTask =
            scheduler_->add({.name = name, .target = Target::StandIn}, [&frame, work = std::move(work)] {
                work();
                frame.standInEnded = now();
            });
    };
    if (std::function<void()> tests = frame.buffers->occlusion.takeTests(renderScene_)) {
        start(spans::occlusionStandIn, std::move(tests));
    }
    if (options_.standInMemo && options_.standInMemo->isClosed()) {
        return;
    }
    ClusterRenderer::Plan clusters =
        clusters_.plan(renderScene_, *frame.visibility, std::max(scheduler_->workerCount(), 1));
    frame.drawing.clusters = clusters.results;
    if (clusters.draw) {
        start(spans::clusterStandIn, [&frame, draw = std::move(clusters.draw)] {
            const Tick began = ownTicks();
            draw();
            frame.clusterTicks = ownTicks() - began;
        });
    }
}

void Engine::Loop::runPasses(OpenFrame& frame) {
    {
        const Span span(spans::setupMeshPass);
        frame.buffers->drawing.buildPasses(renderScene_, frame.drawing);
    }
    {
        // Waking its thread is no cost of the scene's.
        const OverheadSpan span("FrameLens: start the GPU stand-in");
        startStandIn(frame);
    }
    if (frame.end) {
        const OverheadSpan span(snapshotSpan);
        frame.end->render = renderScene_.freeze();
        frame.end->feedback = feedback_;
    }
}

void Engine::Loop::runRenderPhase(OpenFrame& frame, Phase phase) {
    FrameBuffers& buffers = *frame.buffers;
    switch (phase) {
    case Phase::SceneUpdate:
        renderScene_.update(*buffers.packet);
        frame.instanceSets = renderScene_.instanceSets();
        break;
    case Phase::Visibility:
        buffers.occlusion.beginFrame(frame.index, options_.standInMemo.get());
        frame.visibility = computeVisibility(renderScene_, buffers.occlusion, *scheduler_);
        feedback_[frame.index % 2] = frame.visibility;
        renderScene_.setVisibility(frame.visibility);
        frame.renderHash = renderScene_.hash();
        break;
    case Phase::Collection: buffers.drawing.collect(renderScene_, frame.index, frame.visibility, frame.drawing); break;
    case Phase::Passes: runPasses(frame); break;
    case Phase::Submit: buffers.drawing.submit(frame.drawing); break;
    case Phase::Input:
    case Phase::PrePhysics:
    case Phase::DuringPhysics:
    case Phase::PostPhysics:
    case Phase::PostUpdateWork:
    case Phase::Flush: unreachable();
    }
}

} // namespace fl
