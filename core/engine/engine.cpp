#include "core/engine/frame_loop.h"

namespace fl {

Engine::Engine(PreparedScenePtr scene, EngineOptions options)
    : loop_(std::make_unique<Loop>(std::move(scene), nullptr, std::move(options))) {}

Engine::Engine(const SnapshotPtr& snapshot, EngineOptions options)
    : loop_(std::make_unique<Loop>(snapshot->scene, snapshot, std::move(options))) {}

Engine::~Engine() {
    loop_->options_.onPublished = nullptr;
    loop_->stop();
}

void Engine::post(Command command) {
    loop_->commands_.post(std::move(command));
}

void Engine::replayAlso(std::span<const LoggedCommand> commands) {
    loop_->commands_.replayAlso(commands);
}

void Engine::watch(std::optional<ActorId> actor) {
    const std::scoped_lock lock(loop_->watchedMutex_);
    loop_->options_.watched = actor;
}

void Engine::applyPosted() {
    loop_->applyPosted();
}

void Engine::apply(Command command) {
    post(std::move(command));
    applyPosted();
}

void Engine::runFrame() {
    loop_->runFrame();
}

void Engine::stepPhase() {
    loop_->stepPhase();
}

void Engine::stop() {
    loop_->stop();
}

void Engine::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    loop_->setBreakpoints(std::move(breakpoints));
}

std::vector<BreakHit> Engine::takeHits() {
    return loop_->watch_.takeHits();
}

void Engine::notePacing(Tick start) {
    loop_->pacedSince_ = loop_->stoppedSince_ == 0 ? start : 0;
}

SnapshotPtr Engine::snapshot() {
    return loop_->snapshot();
}

void Engine::setWorkerCount(int workers) {
    loop_->wantedWorkers_ = workers;
}

void Engine::setOmissions(Omissions omitted) {
    loop_->options_.omitted = omitted;
    loop_->renewUntouchedRecording();
}

EnginePosition Engine::position() const {
    return loop_->position();
}

int Engine::workerCount() const {
    return loop_->wantedWorkers_;
}

const CVars& Engine::cvars() const {
    return loop_->world_.cvars();
}

History& Engine::history() const {
    return loop_->history_;
}

CommandLog Engine::commandLog() const {
    return loop_->commands_.all();
}

} // namespace fl
