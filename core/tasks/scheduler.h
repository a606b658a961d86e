// The task graph: four named threads and a pool of workers.
//
// The scheduler starts the render and RHI threads and the GPU's stand-in, and borrows the workers. The game thread is
// whichever thread is inside a GameThreadScope. With 0 workers there are no other threads at all: whenever the game
// thread waits, it runs the workers' tasks and plays the other named threads in turn.
//
// Any thread may make, launch, cancel and wait for tasks. Bodies must not throw. Destroying the scheduler runs or
// abandons what is queued, and drops tasks that were never launched.
#pragma once

#include "core/tasks/task_pool.h"
#include "core/tasks/task_queue.h"

namespace fl {

class Scheduler;
class WorkerThreads;

/// What the calling code was declared to run on, which decides what it may do. It can differ from the real thread.
inline constinit thread_local Target declaredTarget = Target::AnyWorker;

class DeclaredTargetScope : Pinned {
public:
    explicit DeclaredTargetScope(Target target) : outer_(std::exchange(declaredTarget, target)) {}
    ~DeclaredTargetScope() { declaredTarget = outer_; }

private:
    Target outer_;
};

/// Given to a body that asks for it.
class TaskContext {
public:
    TaskContext(Scheduler& scheduler, Task& task) : scheduler_(scheduler), task_(task) {}

    [[nodiscard]] static Lane lane() { return recordingContext.lane; }
    [[nodiscard]] TaskHandle completionEvent() const;
    void completeAfter(const TaskHandle& nested) const;

private:
    Scheduler& scheduler_;
    Task& task_;
};

struct SchedulerOptions {
    /// Goes on from the scheduler that this one replaces, so that records of both can be read together.
    std::uint32_t lastRecordId = 0;
    /// Records a task at each step of its life, and not only when it completes.
    bool recordsProgress = false;
};

class Scheduler : Pinned {
    struct Thread;

public:
    static constexpr int maxWorkers = 60;
    /// Cores less one, and at least one.
    [[nodiscard]] static int defaultWorkerCount();

    explicit Scheduler(int workerCount, SchedulerOptions options = {});
    ~Scheduler();

    [[nodiscard]] int workerCount() const { return workerCount_; }
    [[nodiscard]] std::size_t laneCount() const { return firstWorkerLane + static_cast<std::size_t>(workerCount_); }

    /// Makes the calling thread the game thread. Only one thread at a time may be.
    class GameThreadScope;

    /// Makes a task and, unless it is held, launches it. `body` is called with nothing or with a TaskContext&.
    template <class Body>
    TaskHandle add(const TaskOptions& options, std::span<const TaskHandle> prerequisites, Body&& body) {
        Task& task = pool_.take();
        task.setBody(std::forward<Body>(body));
        return start(task, options, prerequisites);
    }
    template <class Body>
    TaskHandle add(const TaskOptions& options, Body&& body) {
        return add(options, {}, std::forward<Body>(body));
    }
    template <class Body>
    TaskHandle addAfter(const TaskOptions& options, const TaskHandle& prerequisite, Body&& body) {
        return add(options, {&prerequisite, 1}, std::forward<Body>(body));
    }
    /// A task with no body, which is done when all the others are.
    TaskHandle join(const char* name, std::span<const TaskHandle> tasks);

    /// Lets go of a held task. Each of these four returns false where the task's state does not allow the act.
    bool launch(const TaskHandle& handle);
    bool cancel(const TaskHandle& handle) { return setCanceled(handle, true); }
    bool revive(const TaskHandle& handle) { return setCanceled(handle, false); }
    /// Runs a Scheduled task on the calling thread, now.
    bool expedite(const TaskHandle& handle);
    /// From the body of `running`: puts off its completion event until that of `nested` has fired.
    void completeAfter(const TaskHandle& running, const TaskHandle& nested);

    /// Returns once the task's completion event has fired. Meanwhile a named thread runs its own queue, and a worker
    /// the workers'.
    void wait(const TaskHandle& handle);
    /// Launches a held task that targets the calling named thread, and runs that thread's queue until its body has run.
    void launchAndRun(const TaskHandle& handle);
    /// Runs what is in the calling named thread's local queue.
    void drainLocalQueue();

    /// Runs the calling named thread's queue until it is asked to return. Each request ends one such call, also one
    /// that has yet to begin.
    void processUntilReturn();
    void requestReturn(Target namedThread);

    /// While paused, threads finish the task that they are in and take no other, except from a local queue.
    void setPaused(bool paused);
    /// Lets one task through the pause. False if none is queued.
    bool admitOneTask();
    /// Whether any thread is in a task or has one that it may take. Once false, it stays so until the next request.
    [[nodiscard]] bool isBusy() const;

    /// By lane, as of now.
    [[nodiscard]] std::vector<OpenIdle> openIdling() const;
    /// An id for a task or a loop.
    [[nodiscard]] std::uint32_t newRecordId();
    /// Times a stretch in which the calling thread is blocked.
    class Wait;

private:
    class ThreadScope;
    struct ReadyList;

    static constinit thread_local Thread* currentThread;

    // The graph: scheduler.cpp.
    TaskHandle start(Task& task, const TaskOptions& options, std::span<const TaskHandle> prerequisites);
    bool setCanceled(const TaskHandle& handle, bool canceled);
    void schedule(Task& task, Tick tick, ReadyList& ready);
    void scheduleAndDispatch(Task& task, Tick tick);
    Task* dispatch(ReadyList& ready, bool keepOne);
    void runDequeued(Task& task, ReadyList& ready);
    void runBody(Task& task, Task::Call call, ReadyList& ready);
    void finishPart(Task& task, Tick tick, ReadyList& ready);
    void execute(Task* task);

    // The record: scheduler_records.cpp.
    void stamp(Task& task, const TaskOptions& options, std::span<const TaskHandle> prerequisites);
    void recordTask(Task& task, Tick completed) const;
    void recordProgress(Task& task) const {
        if (recordsProgress_) [[unlikely]] {
            recordTask(task, 0);
        }
    }
    void recordChange(const Task& task, TaskState state) const;
    void recordStart(Task& task, Task::Call call, Tick tick) const;
    [[nodiscard]] Tick workDoneFor(const Recording* frame) const;
    static void endWait(std::uint32_t endedBy);

    // The threads: scheduler_threads.cpp.
    [[nodiscard]] Thread* ownThread() const;
    void enqueue(Task& task);
    void wakeWorker();
    [[nodiscard]] bool isPaused() const { return pausedUntil_.load() == forever; }
    Task* take(TaskQueue& queue, TaskQueue::Levels levels, TaskQueue::Levels neverPaused);
    bool runOne(Thread& thread);
    bool runNamed(Thread& thread, TaskQueue::Levels levels);
    [[nodiscard]] bool hasWorkFor(const Thread& thread) const;
    [[nodiscard]] bool playsEveryThread() const;
    template <class Done>
    void idle(Thread& thread, Done done);
    template <class Done>
    void runUntil(Thread& thread, const TaskHandle& awaited, Done done);
    void serve(Thread& thread);
    void unparkAll();

    static constexpr Tick forever = ~Tick{0};

    int workerCount_;
    bool recordsProgress_;
    std::atomic<Tick> pausedUntil_ = 0;
    std::atomic<int> admitted_ = 0; ///< Tasks that may still pass the pause.
    TaskPool pool_;
    TaskQueue workerQueue_;
    std::vector<std::unique_ptr<Thread>> threads_;
    alignas(64) std::atomic<std::uint64_t> parkedWorkers_ = 0;
    std::atomic<int> spinningWorkers_ = 0;
    std::atomic<bool> stopping_ = false;
    std::atomic<int> threadsBusy_ = 0; ///< At shutdown, the threads that may still be in a task.
    bool stopped_ = false;
    alignas(64) std::atomic<std::uint32_t> lastRecordId_;
    std::vector<std::thread> namedThreads_;
    std::unique_ptr<WorkerThreads> workers_;
};

/// Makes the calling thread be, or play, one of the scheduler's.
class Scheduler::ThreadScope : Pinned {
public:
    ThreadScope(Thread& thread, bool keepRecording);
    ~ThreadScope();

private:
    Thread* outerThread_;
    TaskPool::Cache* outerCache_;
    RecordingContext outerContext_;
};

class Scheduler::GameThreadScope : Pinned {
public:
    explicit GameThreadScope(Scheduler& scheduler);

private:
    ThreadScope thread_;
    DeclaredTargetScope declared_{Target::Game};
};

/// A wait counts only as far as other threads worked meanwhile. For the rest, the thread that it waited for or the one
/// that waited was without a processor.
class Scheduler::Wait : Pinned {
public:
    /// `awaited` is the task that it waits for, if there is one.
    explicit Wait(const Scheduler& scheduler, const TaskHandle& awaited = {});

    /// It must be called once. `endedBy` is a task or a loop.
    void end(const char* name, std::uint32_t endedBy);

private:
    const Scheduler& scheduler_;
    const Recording* frame_ = nullptr;
    Tick start_ = timestamp();
    Tick lostBefore_ = threadTime.lost();
    TimeAccount account_ = threadTime.switchTo({});
    Tick workBefore_ = 0;
};

} // namespace fl
