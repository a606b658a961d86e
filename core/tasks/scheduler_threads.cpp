// Which thread takes which task, and what a thread does when there is none.
#include "core/tasks/scheduler_internals.h"
#include "core/tasks/worker_threads.h"

#include <algorithm>
#include <cassert>

namespace fl {
namespace {

// A named thread's levels: local high, local normal, main high, main normal.
constexpr TaskQueue::Levels localLevels = 0b0011;

std::size_t namedLevel(const TaskOptions& options) {
    return (options.queue == NamedQueue::Local ? 0U : 2U) + (options.priority == Priority::High ? 0U : 1U);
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

Scheduler::Scheduler(int workerCount) : workerCount_(workerCount) {
    assert(workerCount >= 0 && workerCount <= maxWorkers);
    for (std::size_t lane = 0; lane < laneCount(); ++lane) {
        Thread& thread = *threads_.emplace_back(std::make_unique<Thread>());
        thread.scheduler = this;
        thread.lane = static_cast<Lane>(lane);
        thread.cache.pool = &pool_;
    }
    if (workerCount_ > 0) {
        threadsBusy_ = static_cast<int>(laneCount()) - 1;
        for (const Lane lane : {renderLane, rhiLane}) {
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
    unparkAll();
    // A running task may be waiting for the game thread, so keep serving its queue until the others have left.
    runUntil(game, [this] { return threadsBusy_.load() == 0; });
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
    const Target target = task.options.target;
    if (target == Target::AnyWorker) {
        workerQueue_.push(task, raw(task.options.priority));
        wakeWorker();
    } else {
        Thread& thread = *threads_[raw(target)];
        thread.queue.push(task, namedLevel(task.options));
        if (&thread != currentThread) {
            thread.parker.unpark();
        }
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

bool Scheduler::runNamed(Thread& thread, TaskQueue::Levels levels) {
    Task* task = thread.queue.pop(levels);
    if (task == nullptr) {
        return false;
    }
    const ThreadScope played(thread, &thread == currentThread);
    ++thread.tasksRunning;
    execute(task);
    --thread.tasksRunning;
    return true;
}

bool Scheduler::runOne(Thread& thread) {
    if (!thread.isWorker() && runNamed(thread, levelsOpenTo(thread.tasksRunning))) {
        return true;
    }
    if (thread.isWorker() || playsEveryThread()) {
        if (Task* task = workerQueue_.pop()) {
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
        thread.asleepSince = thread.idleSince != 0 && thread.asleepSince == 0 ? now() : thread.asleepSince;
        (playsEveryThread() ? *threads_[gameLane] : thread).parker.park();
    }
    parkedWorkers_ &= ~bit;
}

template <class Done>
void Scheduler::runUntil(Thread& thread, Done done) {
    while (!done()) {
        if (!runOne(thread)) {
            const Tick start = now();
            idle(thread, done);
            noteWait("WaitForTasks", start);
        }
    }
    // This worker may have been the one woken for a task that it will now not take.
    if (thread.isWorker() && workerQueue_.hasAny()) {
        wakeWorker();
    }
}

void Scheduler::serve(Thread& thread) {
    const ThreadScope scope(thread, false);
    const auto stopping = [this] { return stopping_.load(); };
    while (!stopping()) {
        if (!runOne(thread)) {
            thread.idleSince = thread.idleSince != 0 ? thread.idleSince : now();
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
        runUntil(*thread, done);
        return;
    }
    const auto parker = std::make_shared<Parker>();
    addAfter({.target = Target::Inline}, handle, [parker] { parker->unpark(); });
    while (!done()) {
        parker->park();
    }
}

void Scheduler::launchAndRun(const TaskHandle& handle) {
    Thread* thread = ownThread();
    assert(thread != nullptr && raw(handle.task_->options.target) == thread->lane);
    launch(handle);
    runUntil(*thread, [&handle] { return hasFlag(handle.state(), TaskFlag::Completed); });
}

void Scheduler::drainLocalQueue() {
    if (Thread* thread = ownThread()) {
        while (runNamed(*thread, localLevels)) {
        }
    }
}

Tick Scheduler::gameThreadWaitTicks() const {
    return threads_[gameLane]->waitTicks;
}

void Scheduler::noteWait(const char* name, Tick start) {
    const Tick end = now();
    if (currentThread != nullptr) {
        currentThread->waitTicks += end - start;
    }
    emitSpan(name, start, end, SpanKind::Wait);
}

} // namespace fl
