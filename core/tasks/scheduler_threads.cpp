// Which thread takes which task, and what a thread does when there is none.
#include "core/tasks/scheduler_internals.h"
#include "core/tasks/task_kinds.h"
#include "core/tasks/worker_threads.h"

#include <algorithm>
#include <cassert>

namespace fl {
namespace {

// A named thread's levels: local high, local normal, main high, main normal.
constexpr TaskQueue::Levels localLevels = 0b0011;

std::size_t namedLevel(const Task& task) {
    const std::size_t highLevel = task.queue == NamedQueue::Local ? 0 : 2;
    return task.priority == Priority::High ? highLevel : highLevel + 1;
}

TaskQueue::Levels levelsOpenTo(int tasksRunning) {
    return tasksRunning > 0 ? localLevels : TaskQueue::allLevels;
}

} // namespace

constinit thread_local Scheduler::Thread* Scheduler::currentThread = nullptr;

Scheduler::ThreadScope::ThreadScope(Thread& thread, bool keepRecording)
    : outerThread_(std::exchange(currentThread, &thread)),
      outerCache_(std::exchange(TaskPool::threadCache, &thread.cache)), outerContext_(recordingContext) {
    if (!keepRecording) {
        recordingContext = {.lane = thread.lane};
    }
}

Scheduler::ThreadScope::~ThreadScope() {
    currentThread = outerThread_;
    TaskPool::threadCache = outerCache_;
    recordingContext = outerContext_;
}

Scheduler::GameThreadScope::GameThreadScope(Scheduler& scheduler)
    : thread_(*scheduler.threads_[gameLane], currentThread == scheduler.threads_[gameLane].get()) {}

int Scheduler::defaultWorkerCount() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1, maxWorkers);
}

Scheduler::Scheduler(int workerCount, SchedulerOptions options)
    : workerCount_(workerCount), recordsProgress_(options.recordsProgress), lastRecordId_(options.lastRecordId) {
    assert(workerCount >= 0 && workerCount <= maxWorkers);
    for (std::size_t lane = 0; lane < laneCount(); ++lane) {
        Thread& thread = *threads_.emplace_back(std::make_unique<Thread>());
        thread.scheduler = this;
        thread.lane = static_cast<Lane>(lane);
        thread.cache.pool = &pool_;
    }
    if (workerCount_ > 0) {
        threadsBusy_ = static_cast<int>(laneCount()) - 1;
        for (const Lane lane : {renderLane, rhiLane, standInLane}) {
            namedThreads_.emplace_back([this, lane] { serve(*threads_[lane]); });
        }
        workers_ = std::make_unique<WorkerThreads>(workerCount_,
                                                   [this](int index) { serve(*threads_[firstWorkerLane + index]); });
    }
}

Scheduler::~Scheduler() {
    const GameThreadScope scope(*this);
    Thread& game = *threads_[gameLane];
    stopping_.store(true);
    setPaused(false);
    // A running task may be waiting for the game thread, so keep serving its queue until the others have left.
    runUntil(game, {}, [this] { return threadsBusy_.load() == 0; });
    workers_.reset();
    for (std::thread& thread : namedThreads_) {
        thread.join();
    }
    stopped_ = true;
    while (runOne(game)) {
    }
}

Scheduler::Thread* Scheduler::ownThread() const {
    return currentThread != nullptr && currentThread->scheduler == this ? currentThread : nullptr;
}

bool Scheduler::playsEveryThread() const {
    return workerCount_ == 0 || stopped_;
}

void Scheduler::enqueue(Task& task) {
    task.state.schedule();

    if (const std::optional<Lane> lane = laneOf(task.target)) {
        Thread& thread = *threads_[*lane];
        thread.queue.push(task, namedLevel(task));
        if (&thread != currentThread) {
            thread.parker.unpark();
        }
    } else {
        workerQueue_.push(task, raw(task.priority));
        wakeWorker();
    }
    if (workerCount_ == 0 && ownThread() == nullptr) {
        threads_[gameLane]->parker.unpark();
    }
}

/// A spinning worker will find the task by itself, and wakes the next if more are left.
void Scheduler::wakeWorker() {
    std::uint64_t parked = parkedWorkers_.load();
    while (parked != 0 && spinningWorkers_.load() == 0) {
        if (parkedWorkers_.compare_exchange_weak(parked, parked & (parked - 1))) {
            threads_[std::countr_zero(parked)]->parker.unpark();
            return;
        }
    }
}

void Scheduler::setPaused(bool paused) {
    admitted_ = 0;
    if (paused || isPaused()) {
        pausedUntil_ = paused ? forever : now();
    }
    unparkAll();
}

bool Scheduler::admitOneTask() {
    const bool queued = workerQueue_.hasAny() ||
                        std::ranges::any_of(threads_, [](const auto& thread) { return thread->queue.hasAny(); });
    admitted_ = queued ? 1 : 0;
    unparkAll();
    return queued;
}

bool Scheduler::isBusy() const {
    std::vector<std::uint32_t> naps;
    naps.reserve(threads_.size());
    for (const auto& thread : threads_) {
        naps.push_back(thread->naps.load());
    }
    const bool paused = isPaused() && admitted_.load() == 0;
    const bool queued =
        (!paused && workerQueue_.hasAny()) || std::ranges::any_of(threads_, [paused](const auto& thread) {
            return thread->queue.hasAny(paused ? localLevels : TaskQueue::allLevels);
        });
    // The queues were empty at one moment only if every thread slept all the while that they were being read.
    return queued || !std::ranges::equal(naps, threads_, [](std::uint32_t before, const auto& thread) {
               return before % 2 == 1 && before == thread->naps.load();
           });
}

Task* Scheduler::take(TaskQueue& queue, TaskQueue::Levels levels, TaskQueue::Levels neverPaused) {
    if (!isPaused()) [[likely]] {
        return queue.pop(levels);
    }
    Task* task = queue.pop(levels & neverPaused);
    if (task == nullptr && queue.hasAny(levels) && admitted_.exchange(0) != 0) {
        return queue.pop(levels);
    }
    return task;
}

bool Scheduler::runNamed(Thread& thread, TaskQueue::Levels levels) {
    Task* task = take(thread.queue, levels, localLevels);
    if (task == nullptr) {
        return false;
    }
    const std::uint32_t id = task->id;
    endWait(id);
    const Tick playedSince = &thread != currentThread ? timestamp() : 0;
    {
        const ThreadScope played(thread, playedSince == 0);
        ++thread.tasksRunning;
        execute(task);
        --thread.tasksRunning;
    }
    if (playedSince != 0 && isRecording() && threadTime.account().kind != SpanKind::Overhead) {
        emitAt(
            playedSince, noIndex,
            SpanEvent{.end = timestamp(), .name = spans::playingAnotherThread, .kind = SpanKind::Wait, .endedBy = id});
    }
    return true;
}

bool Scheduler::runOne(Thread& thread) {
    if (!thread.isWorker() && runNamed(thread, levelsOpenTo(thread.tasksRunning))) {
        return true;
    }
    if (thread.isWorker() || playsEveryThread()) {
        if (Task* task = take(workerQueue_, TaskQueue::allLevels, 0)) {
            endWait(task->id);
            if (workerQueue_.hasAny()) {
                wakeWorker();
            }
            execute(task);
            return true;
        }
    }
    return playsEveryThread() &&
           std::ranges::any_of(std::span(threads_).first(firstWorkerLane), [this](const auto& other) {
               return runNamed(*other, levelsOpenTo(other->tasksRunning));
           });
}

bool Scheduler::hasWorkFor(const Thread& thread) const {
    if (isPaused() && admitted_.load() == 0) {
        return thread.queue.hasAny(localLevels);
    }
    return thread.isWorker() ? workerQueue_.hasAny() : thread.queue.hasAny(levelsOpenTo(thread.tasksRunning));
}

template <class Done>
void Scheduler::idle(Thread& thread, Done done) {
    const auto ready = [&] { return hasWorkFor(thread) || done(); };
    const std::uint64_t bit = thread.isWorker() ? std::uint64_t{1} << thread.lane : 0;
    spinningWorkers_ += thread.isWorker() ? 1 : 0;
    const bool found = spinBriefly(ready);
    spinningWorkers_ -= thread.isWorker() ? 1 : 0;
    if (found) {
        return;
    }
    parkedWorkers_ |= bit;
    if (!ready()) {
        if (thread.idleSince != 0 && thread.asleepSince == 0) {
            thread.asleepSince = now();
        }
        ++thread.naps;
        if (playsEveryThread()) {
            threads_[gameLane]->parker.park();
        } else {
            thread.parker.park();
        }
        ++thread.naps;
    }
    parkedWorkers_ &= ~bit;
}

template <class Done>
void Scheduler::runUntil(Thread& thread, const TaskHandle& awaited, Done done) {
    while (!done()) {
        if (!runOne(thread)) {
            if (!thread.wait) {
                thread.wait.emplace(*this, awaited);
            }
            idle(thread, done);
        }
    }
    endWait(awaited.id());
    // This worker may have been the one woken for a task that it will now not take.
    if (thread.isWorker() && workerQueue_.hasAny()) {
        wakeWorker();
    }
}

void Scheduler::serve(Thread& thread) {
    const ThreadScope scope(thread, false);
    threadTime.publishWorkTo(&thread.worked);
    const auto stopping = [this] { return stopping_.load(); };
    while (!stopping()) {
        if (!runOne(thread)) {
            if (thread.idleSince == 0) {
                thread.idleSince = now();
            }
            idle(thread, stopping);
        }
    }
    // Threads leave together, because one that is still in a task may need any of the others.
    const auto allIdle = [this] { return threadsBusy_.load() == 0; };
    while (true) {
        if (--threadsBusy_ == 0) {
            unparkAll();
        }
        int busy = 0;
        do {
            idle(thread, allIdle);
            busy = threadsBusy_.load();
        } while (busy != 0 && !(hasWorkFor(thread) && threadsBusy_.compare_exchange_strong(busy, busy + 1)));
        if (busy == 0) {
            threadTime.publishWorkTo(nullptr);
            return;
        }
        while (runOne(thread)) {
        }
    }
}

void Scheduler::unparkAll() {
    for (const auto& thread : threads_) {
        thread->parker.unpark();
    }
}

void Scheduler::wait(const TaskHandle& handle) {
    if (handle.isDone()) {
        return;
    }
    const auto done = [&handle] { return handle.isDone(); };
    if (Thread* thread = ownThread()) {
        Parker& parker = (playsEveryThread() ? *threads_[gameLane] : *thread).parker;
        addAfter({.target = Target::Inline}, handle, [&parker] { parker.unpark(); });
        runUntil(*thread, handle, done);
        return;
    }
    const auto signal = std::make_shared<Signal>();
    addSignal(*this, {.target = Target::Inline}, {&handle, 1}, signal);
    signal->wait();
}

void Scheduler::launchAndRun(const TaskHandle& handle) {
    Thread* thread = ownThread();
    assert(thread != nullptr && laneOf(handle.task_->target) == thread->lane);
    launch(handle);
    runUntil(*thread, handle, [&handle] { return hasFlag(handle.state(), TaskFlag::Completed); });
}

void Scheduler::drainLocalQueue() {
    if (Thread* thread = ownThread()) {
        while (runNamed(*thread, localLevels)) {
        }
    }
}

void Scheduler::processUntilReturn() {
    Thread* thread = ownThread();
    assert(thread != nullptr && !thread->isWorker());
    runUntil(*thread, {}, [thread] { return thread->returnsRequested.load() > 0; });
    --thread->returnsRequested;
}

void Scheduler::requestReturn(Target namedThread) {
    assert(laneOf(namedThread));
    const Lane lane = laneOf(namedThread).value_or(gameLane);
    ++threads_[lane]->returnsRequested;
    threads_[playsEveryThread() ? gameLane : lane]->parker.unpark();
}

} // namespace fl
