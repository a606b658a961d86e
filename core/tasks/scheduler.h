// The task graph: three named threads and a pool of workers.
//
// The scheduler starts the render and RHI threads and borrows the workers. The game thread is whichever thread is
// inside a GameThreadScope. With 0 workers there are no other threads at all: whenever the game thread waits, it runs
// the workers' tasks and plays the other named threads in turn.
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
    /// Puts off this task's completion event until that of `nested` has fired.
    void completeAfter(const TaskHandle& nested);

private:
    Scheduler& scheduler_;
    Task& task_;
};

class Scheduler : Pinned {
    struct Thread;

public:
    static constexpr int maxWorkers = 60;
    /// Cores less one, and at least one.
    [[nodiscard]] static int defaultWorkerCount();

    explicit Scheduler(int workerCount);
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
    static bool cancel(const TaskHandle& handle);
    static bool revive(const TaskHandle& handle);
    /// Runs a Scheduled task on the calling thread, now.
    bool expedite(const TaskHandle& handle);

    /// Returns once the task's completion event has fired. Meanwhile a named thread runs its own queue, and a worker
    /// the workers'.
    void wait(const TaskHandle& handle);
    /// Launches a held task that targets the calling named thread, and runs that thread's queue until its body has run.
    void launchAndRun(const TaskHandle& handle);
    /// Runs what is in the calling named thread's local queue.
    void drainLocalQueue();

    /// How long the game thread has been blocked so far. Only it may ask.
    [[nodiscard]] Tick gameThreadWaitTicks() const;
    /// Records that the calling thread has been blocked since `start`.
    static void noteWait(const char* name, Tick start);

private:
    friend class TaskContext;
    class ThreadScope;
    struct ReadyList;

    static constinit thread_local Thread* currentThread;

    // The graph: scheduler.cpp.
    TaskHandle start(Task& task, const TaskOptions& options, std::span<const TaskHandle> prerequisites);
    void stamp(Task& task) const;
    void schedule(Task& task, Tick tick, ReadyList& ready);
    void scheduleAndDispatch(Task& task, Tick tick);
    Task* dispatch(ReadyList& ready, bool keepOne);
    void runDequeued(Task& task, ReadyList& ready);
    void runBody(Task& task, Task::Call call, ReadyList& ready);
    void finishPart(Task& task, Tick tick, ReadyList& ready);
    void execute(Task* task);

    // The threads: scheduler_threads.cpp.
    [[nodiscard]] Thread* ownThread() const;
    void enqueue(Task& task);
    void wakeWorker();
    bool runOne(Thread& thread);
    bool runNamed(Thread& thread, TaskQueue::Levels levels);
    [[nodiscard]] bool hasWorkFor(const Thread& thread) const;
    [[nodiscard]] bool playsEveryThread() const;
    template <class Done>
    void idle(Thread& thread, Done done);
    template <class Done>
    void runUntil(Thread& thread, Done done);
    void serve(Thread& thread);
    void unparkAll();

    int workerCount_;
    TaskPool pool_;
    TaskQueue workerQueue_;
    std::vector<std::unique_ptr<Thread>> threads_;
    alignas(64) std::atomic<std::uint64_t> parkedWorkers_ = 0;
    std::atomic<int> spinningWorkers_ = 0;
    std::atomic<bool> stopping_ = false;
    std::atomic<int> threadsBusy_ = 0; ///< At shutdown, the threads that may still be in a task.
    bool stopped_ = false;
    alignas(64) mutable std::atomic<std::uint32_t> lastTaskId_ = 0;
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

} // namespace fl
