// Frames opening, stepping and closing. What each phase does is in frame_phases.cpp.
#include "core/engine/frame_loop.h"

#include "core/record/span_names.h"
#include "core/render/stand_in.h"

namespace fl {

static_assert(EngineOptions::maxWorkers == Scheduler::maxWorkers);

namespace {

/// A trace of frames from both sides of a restart must not find one id twice.
SchedulerOptions continuingIds(std::span<const History::Entry> past) {
    SchedulerOptions options;
    for (const History::Entry& entry : past.last(std::min<std::size_t>(past.size(), 2))) {
        for (const LaneEvents& lane : entry.record->lanes) {
            lane.forEach([&options](const Event& event) {
                if (const auto* task = event.as<TaskEvent>()) {
                    options.lastRecordId = std::max(options.lastRecordId, task->id);
                } else if (const auto* loop = event.as<LoopEvent>()) {
                    options.lastRecordId = std::max(options.lastRecordId, loop->id);
                }
            });
        }
    }
    return options;
}

} // namespace

Engine::Loop::Loop(PreparedScenePtr scene, const SnapshotPtr& snapshot, EngineOptions options)
    : scene_(std::move(scene)), context_(snapshot ? snapshot->context : scene_->context), options_(std::move(options)),
      history_(options_.historyBytes), blocks_(options_.recording ? std::make_shared<BlockPool>() : nullptr),
      scheduler_(std::make_unique<Scheduler>(options_.workers.value_or(Scheduler::defaultWorkerCount()),
                                             continuingIds(options_.past))),
      world_(scene_->content, *scheduler_, snapshot ? snapshot->game : FrozenWorld()),
      renderScene_(context_->assets, snapshot ? snapshot->render : FrozenRenderScene()),
      clusters_(snapshot ? snapshot->render.rows.submitted.clusters : nullptr), nextStart_(snapshot),
      wantedWorkers_(scheduler_->workerCount()),
      commands_(std::move(options_.replay), snapshot ? snapshot->nextFrame : 0) {
    if (snapshot) {
        nextFrame_ = snapshot->nextFrame;
        feedback_ = snapshot->feedback;
        lastSubmitted_ = snapshot->render.rows.submitted;
        continueFromPast();
    } else {
        loadScene();
    }
    if (options_.keyframeInterval == 0) {
        nextStart_ = nullptr;
    }
    if (blocks_) {
        blocks_->keepReady(BlockPool::blockBytes);
    }
    // Frame 0 as it is before its input, so that there is something to show.
    publish(openFrame());
}

void Engine::Loop::continueFromPast() {
    if (!options_.past.empty()) {
        origin_ -= static_cast<Tick>(static_cast<double>(options_.past.back().record->end) / nanosecondsPerTick()) + 1;
    }
    for (History::Entry& entry : std::exchange(options_.past, {})) {
        history_.publish(std::move(entry.record), std::move(entry.start));
    }
}

/// The first proxies are made here, so that frame 0 is an ordinary frame.
void Engine::Loop::loadScene() {
    const Scheduler::GameThreadScope game(*scheduler_);
    for (const auto* writes : {&scene_->scene.cvars, &std::as_const(options_.cvars)}) {
        for (const CVarWrite& write : *writes) {
            world_.setCVar(write);
        }
    }
    populateWorld(world_, *context_->names, scene_->scene);
    auto packet = std::make_unique<RenderPacket>();
    world_.endFrame(packet);
    renderScene_.update(*packet);
    if (options_.recording) {
        nextStart_ = freezeBothSides();
    }
}

SnapshotPtr Engine::Loop::freezeBothSides() {
    const auto frozen = std::make_shared<Snapshot>(
        Snapshot{scene_, position().frame, world_.freeze(), renderScene_.freeze(), feedback_, context_});
    frozen->render.rows.submitted = lastSubmitted_;
    return frozen;
}

EnginePosition Engine::Loop::position() const {
    const auto frame =
        std::ranges::find_if(open_, [](const OpenFrame& each) { return each.phasesStarted < phaseCount; });
    if (frame == open_.end()) {
        return EnginePosition{nextFrame_};
    }
    return EnginePosition{frame->index, static_cast<Phase>(frame->phasesStarted)};
}

OpenFrame& Engine::Loop::openFrame() {
    const Tick start = now();
    OpenFrame& frame = open_.emplace_back();
    frame.index = nextFrame_++;
    frame.context = context_;
    // A new scheduler may take over before the frame begins, so there is a lane for each thread of either.
    const int workers = std::max(scheduler_->workerCount(), wantedWorkers_);
    frame.recording =
        std::make_shared<Recording>(blocks_, firstWorkerLane + static_cast<std::size_t>(workers), omissions());
    frame.publishingTicks = std::exchange(publishingTicks_, 0);
    frame.recording->prepare(gameLane);
    frame.clock = {origin_, nanosecondsPerTick(), {}};
    frame.began = stoppedSince_ != 0 ? stoppedSince_ : now();
    frame.start = std::exchange(nextStart_, nullptr);
    if (spareBuffers_.empty()) {
        frame.buffers = std::make_unique<FrameBuffers>();
    } else {
        frame.buffers = std::move(spareBuffers_.back());
        spareBuffers_.pop_back();
    }
    frame.openingTicks = now() - start;
    return frame;
}

OpenFrame& Engine::Loop::currentFrame() {
    const auto frame =
        std::ranges::find_if(open_, [](const OpenFrame& each) { return each.phasesStarted < phaseCount; });
    return frame != open_.end() ? *frame : openFrame();
}

OpenFrame& Engine::Loop::inputFrame() {
    return !open_.empty() && open_.back().phasesStarted < gamePhaseCount ? open_.back() : openFrame();
}

void Engine::Loop::resumeClock() {
    if (stoppedSince_ != 0) {
        const FrameClock::Stop stop{std::exchange(stoppedSince_, 0), now()};
        origin_ += stop.end - stop.start;
        for (OpenFrame& frame : open_) {
            frame.clock.stops.push_back(stop);
        }
    }
}

/// Breakpoints look at the events, so they need them all.
Omissions Engine::Loop::omissions() const {
    return watch_.isArmed() ? Omissions() : options_.omitted;
}

/// A frame that is open, and in which nothing has happened yet, follows new settings too.
void Engine::Loop::renewUntouchedRecording() {
    if (!open_.empty() && open_.back().phasesStarted == 0 && open_.back().commands.empty() &&
        open_.back().recording->omitted() != omissions()) {
        open_.back().recording = std::make_shared<Recording>(blocks_, open_.back().recording->laneCount(), omissions());
    }
}

void Engine::Loop::changeWorkers() {
    if (wantedWorkers_ == scheduler_->workerCount() || position().phase != Phase::Input) {
        return;
    }
    if (!open_.empty() && open_.front().phasesStarted == phaseCount) {
        const Scheduler::GameThreadScope game(*scheduler_);
        closeOldest();
    }
    // A frame that commands have opened already keeps its events, and so its number of lanes.
    const std::size_t lanes = firstWorkerLane + static_cast<std::size_t>(wantedWorkers_);
    if (!open_.empty() && open_.front().recording->laneCount() < lanes) {
        if (!open_.front().commands.empty()) {
            return;
        }
        open_.front().recording = std::make_shared<Recording>(blocks_, lanes, omissions());
    }
    lastRenderTask_ = {};
    lastStandIn_ = {};
    const SchedulerOptions options{.lastRecordId = scheduler_->newRecordId()};
    scheduler_.reset();
    scheduler_ = std::make_unique<Scheduler>(wantedWorkers_, options);
    world_.setScheduler(*scheduler_);
}

void Engine::Loop::applyPosted() {
    if (!commands_.hasPosted()) {
        return;
    }
    stop();
    const Scheduler::GameThreadScope game(*scheduler_);
    resumeClock();
    OpenFrame& frame = inputFrame();
    {
        const RecordingScope scope(frame.recording, gameLane, static_cast<std::uint8_t>(frame.phasesStarted));
        applyCommands(frame);
    }
    frame.gameEnded = stoppedSince_ = now();
    lookForHits(frame, false);
    publish(frame);
}

void Engine::Loop::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    // What has been recorded so far belongs to the old ones, even if there were none.
    for (OpenFrame& frame : open_) {
        const std::size_t ended = frame.isRendered() ? frame.phasesStarted : gamePhaseCount;
        watch_.look(frame, ended, world_, *context_);
    }
    watch_.set(std::move(breakpoints));
    renewUntouchedRecording();
}

bool Engine::Loop::lookForHits(OpenFrame& frame, bool stops) {
    if (!watch_.isArmed()) {
        return false;
    }
    frame.recording->settle();
    return watch_.look(frame, frame.phasesStarted, world_, *context_, stops);
}

bool Engine::Loop::isBrokenAfterGamePhase(OpenFrame& frame) {
    if (!watch_.isArmed()) {
        return false;
    }
    const RecordingScope scope(frame.recording, gameLane, static_cast<std::uint8_t>(frame.phasesStarted - 1));
    OpenFrame& older = open_.front();
    if (&older != &frame && frame.phasesStarted == gamePhaseCount) {
        // This frame's render half must not start before the last one's is known to have hit nothing.
        const Span span(spans::frameEndSync);
        const Tick start = now();
        waitForRendering(older);
        frame.gameWallTicks += now() - start;
    }
    const OverheadSpan span("FrameLens: check breakpoints");
    const bool inRenderHalf = &older != &frame && older.isRendered() && lookForHits(older);
    return lookForHits(frame) || inRenderHalf;
}

bool Engine::Loop::overlapsFrames() const {
    return world_.cvars().isOn(CVar::OneFrameThreadLag) && scheduler_->workerCount() > 0;
}

void Engine::Loop::waitForRendering(const OpenFrame& frame) {
    scheduler_->wait(frame.lastTask);
    waitForStandIn(*scheduler_, frame.standIn, spans::standInWait);
}

void Engine::Loop::stopInside(OpenFrame& frame) {
    if (frame.phasesStarted == gamePhaseCount) {
        recordGameFrame(frame);
    }
    if (&open_.front() != &frame) {
        closeOldest();
    }
    stoppedSince_ = now();
    publish(frame);
}

void Engine::Loop::runFrame() {
    changeWorkers();
    const Scheduler::GameThreadScope game(*scheduler_);
    resumeClock();
    OpenFrame& frame = currentFrame();
    const bool ranGamePhases = frame.phasesStarted < gamePhaseCount;
    if (!runToFrameEnd(frame)) {
        stopInside(frame);
        return;
    }
    if (ranGamePhases) {
        recordGameFrame(frame);
    }
    if (!overlapsFrames()) {
        closeOldest();
    }
}

bool Engine::Loop::runToFrameEnd(OpenFrame& frame) {
    // So that time which is lost between the phases is seen too.
    const RecordingScope scope(frame.recording, gameLane, raw(Phase::Flush));
    TimeScope outsidePhases(SpanKind::Sleep);
    while (frame.phasesStarted < gamePhaseCount) {
        runGamePhase(frame);
        if (isBrokenAfterGamePhase(frame)) {
            return false;
        }
    }
    const Tick syncBegan = now();
    while (frame.phasesStarted < phaseCount) {
        startRenderPhase(frame);
    }
    {
        const Span span(spans::frameEndSync);
        if (&open_.front() != &frame) {
            closeOldest();
        }
        if (!overlapsFrames()) {
            waitForRendering(frame);
        }
    }
    frame.gameEnded = outsidePhases.end();
    frame.gameWallTicks += frame.gameEnded - syncBegan;
    return true;
}

void Engine::Loop::stepPhase() {
    stop();
    changeWorkers();
    const Scheduler::GameThreadScope game(*scheduler_);
    resumeClock();
    OpenFrame& frame = currentFrame();
    if (frame.phasesStarted < gamePhaseCount) {
        runGamePhase(frame);
        if (frame.phasesStarted == gamePhaseCount) {
            recordGameFrame(frame);
        }
    } else {
        startRenderPhase(frame);
        waitForRendering(frame);
    }
    stoppedSince_ = now();
    lookForHits(frame);
    if (frame.phasesStarted == phaseCount) {
        closeOldest();
    } else {
        publish(frame);
    }
}

void Engine::Loop::stop() {
    if (!open_.empty() && open_.front().phasesStarted == phaseCount) {
        const Scheduler::GameThreadScope game(*scheduler_);
        closeOldest();
    }
    if (stoppedSince_ == 0) {
        stoppedSince_ = now();
    }
    dropped_.clear();
    pacedSince_ = 0;
}

SnapshotPtr Engine::Loop::snapshot() {
    stop();
    const bool atBoundary = open_.empty() || (open_.front().phasesStarted == 0 && open_.front().commands.empty());
    return atBoundary ? freezeBothSides() : nullptr;
}

void Engine::Loop::publish(const OpenFrame& frame) {
    frame.recording->settle();
    const RecordPtr record = frame.makeRecord(scheduler_->openIdling());
    if (record->isFinal() && !record->keyframe) {
        bytesSinceKeyframe_ += record->bytes;
    }
    std::ranges::move(history_.publish(record, frame.start), std::back_inserter(dropped_));
    if (options_.onPublished) {
        options_.onPublished(record);
    }
}

void Engine::Loop::closeOldest() {
    OpenFrame& frame = open_.front();
    waitForRendering(frame);
    // It is timed apart, since the frame that it delays may not be open yet.
    const Span span("FrameLens: publish record", noIndex, SpanKind::Overhead);
    const Tick start = ownTicks();
    lookForHits(frame);
    lastSubmitted_ = frame.drawing;
    if (frame.end) {
        frame.end->render.rows.submitted = frame.drawing;
        if (open_.size() > 1) {
            open_[1].start = std::move(frame.end);
        } else {
            nextStart_ = std::move(frame.end);
        }
    }
    publish(frame);
    if (blocks_) {
        // Here the first touch of fresh pages, which can take milliseconds, is in no phase's time.
        blocks_->keepReady(2 * frame.recording->bytes());
    }
    spareBuffers_.push_back(std::move(frame.buffers));
    open_.pop_front();
    publishingTicks_ = ownTicks() - start;
}

} // namespace fl
