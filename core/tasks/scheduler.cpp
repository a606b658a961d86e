// A task's life, from creation to its completion event.
#include "core/base/prefetch.h"
#include "core/tasks/scheduler_internals.h"

namespace fl {
namespace {

/// False if the prerequisite's event has fired already.
bool linkEdge(Task& prerequisite, Task::Edge& edge) {
    edge.next = prerequisite.subsequents.load(std::memory_order_acquire);
    while (edge.next != Task::fired(prerequisite)) {
        if (prerequisite.subsequents.compare_exchange_weak(edge.next, &edge, std::memory_order_acq_rel)) {
            return true;
        }
    }
    return false;
}

} // namespace

TaskHandle TaskContext::completionEvent() const {
    task_.references.fetch_add(1, std::memory_order_relaxed);
    return TaskHandle(&task_);
}

void TaskContext::completeAfter(const TaskHandle& nested) const {
    scheduler_.completeAfter(completionEvent(), nested);
}

void Scheduler::completeAfter(const TaskHandle& running, const TaskHandle& nested) {
    running.task_->unfinished.fetch_add(1, std::memory_order_relaxed);
    if (isRecording() && running.id() != 0 && nested.id() != 0) {
        emitAt(running.task_->details->times.started, noIndex,
               TaskNestedEvent{.outer = running.id(), .nested = nested.id()});
    }
    addAfter({.target = Target::Inline}, nested, [this, running] {
        ReadyList ready;
        finishPart(*running.task_, running.id() != 0 ? now() : 0, ready);
        dispatch(ready, false);
    });
}

TaskHandle Scheduler::start(Task& task, const TaskOptions& options, std::span<const TaskHandle> prerequisites) {
    const std::uint32_t blockers = static_cast<std::uint32_t>(prerequisites.size()) + (options.held ? 1 : 0);
    task.target = options.target;
    task.priority = options.priority;
    task.queue = options.queue;
    task.mayBeAbandoned = options.mayBeAbandoned;
    task.references.store(2, std::memory_order_relaxed); // The handle's, and one until it has left its queue.
    task.blockers.store(blockers, std::memory_order_relaxed);
    task.unfinished.store(1, std::memory_order_relaxed);
    task.held.store(options.held, std::memory_order_relaxed);
    task.subsequents.store(nullptr, std::memory_order_relaxed);
    task.state.reset();
    task.id = 0;
    task.hasRecording = recordingContext.counters != nullptr && options.name != nullptr;
    task.phase = recordingContext.phase;
    if (prerequisites.size() > task.firstEdges.size()) {
        std::unique_ptr<TaskDetails::Many>& many = task.details->many;
        if (!many) {
            many = std::make_unique<TaskDetails::Many>();
        }
        many->moreEdges.resize(prerequisites.size() - task.firstEdges.size());
        many->ids.resize(prerequisites.size());
    }
    if (task.hasRecording) {
        stamp(task, options, prerequisites);
    }

    // Once its last edge is linked, another thread may run it.
    std::uint32_t passed = 0;
    for (std::size_t i = 0; i < prerequisites.size(); ++i) {
        Task::Edge& edge =
            i < task.firstEdges.size() ? task.firstEdges[i] : task.details->many->moreEdges[i - task.firstEdges.size()];
        edge.subsequent = &task;
        if (Task* prerequisite = prerequisites[i].task_; prerequisite == nullptr || !linkEdge(*prerequisite, edge)) {
            ++passed;
        }
    }
    if (blockers == 0) {
        scheduleAndDispatch(task, task.id != 0 ? task.details->times.created : 0);
    } else if (passed > 0 && countDown(task.blockers, passed)) {
        scheduleAndDispatch(task, 0);
    }
    return TaskHandle(&task);
}

TaskHandle Scheduler::join(const char* name, std::span<const TaskHandle> tasks) {
    return add({.name = name, .target = Target::Inline, .kind = TaskKind::Null}, tasks, [] {});
}

bool Scheduler::launch(const TaskHandle& handle) {
    Task* task = handle.task_;
    if (task == nullptr || !task->held.exchange(false, std::memory_order_acq_rel)) {
        return false;
    }
    const Tick tick = task->id != 0 ? now() : 0;
    if (tick != 0) {
        task->details->times.launched = tick;
        task->details->times.launchedOn = recordingContext.lane;
        recordProgress(*task);
    }
    if (countDown(task->blockers)) {
        scheduleAndDispatch(*task, tick);
    }
    return true;
}

bool Scheduler::setCanceled(const TaskHandle& handle, bool canceled) {
    const std::optional<TaskState> state =
        handle.task_ != nullptr ? handle.task_->state.setCanceled(canceled) : std::nullopt;
    if (state) {
        recordChange(*handle.task_, *state);
    }
    return state.has_value();
}

bool Scheduler::expedite(const TaskHandle& handle) {
    Task* task = handle.task_;
    if (task == nullptr || !task->state.claimToExpedite()) {
        return false;
    }
    if (task->id != 0) {
        task->details->times.notes.set(TaskNote::Expedited);
    }
    ReadyList ready;
    runBody(*task, Task::Call::Run, ready);
    const bool completed = task->state.endExpedite();
    recordChange(*task, TaskState::Expedited);
    if (completed) {
        recordChange(*task, TaskState::ExpeditedAndCompleted);
    }
    dispatch(ready, false);
    return true;
}

void Scheduler::schedule(Task& task, Tick tick, ReadyList& ready) {
    if (task.id != 0) {
        task.details->times.scheduled = std::max(tick != 0 ? tick : now(), task.details->times.launched);
        task.details->times.scheduledOn = recordingContext.lane;
        recordProgress(task);
    }
    ready.push(task);
}

void Scheduler::scheduleAndDispatch(Task& task, Tick tick) {
    ReadyList ready;
    schedule(task, tick, ready);
    dispatch(ready, false);
}

/// A worker keeps one of the tasks that it released, unless something more important is queued: that saves the queue
/// and a wake-up, and its inputs are still in this core's cache.
Task* Scheduler::dispatch(ReadyList& ready, bool keepOne) {
    Task* kept = nullptr;
    while (Task* task = ready.pop()) {
        if (task->target == Target::Inline) {
            runDequeued(*task, ready);
        } else if (keepOne && kept == nullptr && task->target == Target::AnyWorker) {
            kept = task;
        } else {
            enqueue(*task);
        }
    }
    if (kept != nullptr && (isPaused() || workerQueue_.hasAny(TaskQueue::levelsBefore(raw(kept->priority))))) {
        enqueue(*std::exchange(kept, nullptr));
    }
    return kept;
}

void Scheduler::execute(Task* task) {
    const bool keepOne = currentThread->isWorker();
    while (task != nullptr) {
        ReadyList ready;
        runDequeued(*task, ready);
        task = dispatch(ready, keepOne);
    }
}

void Scheduler::runDequeued(Task& task, ReadyList& ready) {
    using Claim = TaskStateWord::Claim;
    // The latest subsequent is likely to run next. Its edge is in its first line.
    prefetch(task.subsequents.load(std::memory_order_relaxed), sizeof(Task));
    const Claim claim = task.state.claimFromQueue();
    if (claim == Claim::Run || claim == Claim::SkipBody) {
        const bool abandon = task.mayBeAbandoned && stopping_.load(std::memory_order_relaxed);
        const Task::Call uncanceled = abandon ? Task::Call::Abandon : Task::Call::Run;
        runBody(task, claim == Claim::SkipBody ? Task::Call::Discard : uncanceled, ready);
        task.state.complete();
    } else {
        recordChange(task, claim == Claim::LeaveIt ? TaskState::Expediting : TaskState::ExpeditedAndCompleted);
    }
    task.release();
}

void Scheduler::runBody(Task& task, Task::Call call, ReadyList& ready) {
    static const std::shared_ptr<Recording> nowhere;
    Thread* thread = ownThread();
    // A foreign thread has no lane to write to.
    const RecordingScope scope(thread != nullptr && task.hasRecording ? task.details->recording : nowhere,
                               thread != nullptr ? thread->lane : gameLane, task.phase, task.id);
    const bool timed = task.id != 0;
    const bool holds = timed && task.details->holdsRecording;
    if (holds) {
        task.details->recording->hold();
    }
    // Without events, only the named threads' times are wanted, and the game thread's tasks are in its phases.
    const TimeAccount account{recordingContext.counters, SpanKind::Work};
    const bool isWanted = isRecording() || (account.lane != nullptr && !thread->isWorker() && thread->lane != gameLane);
    const bool isClocked = timed || (isWanted && threadTime.account() != account);
    const Tick started = isClocked ? timestamp() : 0;
    const TimeAccount outer = isClocked ? threadTime.switchTo(account) : TimeAccount();
    if (timed) {
        recordStart(task, call, started);
    }
    if (thread != nullptr && thread->idleSince != 0) {
        thread->idleSince = thread->asleepSince = 0;
    }
    {
        const Target target = task.target;
        const DeclaredTargetScope declared(target == Target::Inline ? Target::AnyWorker : target);
        TaskContext context(*this, task);
        std::exchange(task.call, nullptr)(task, call, &context);
    }
    count(tasksRunCounter, call == Task::Call::Run ? 1 : 0);
    const Tick earliest = timed ? task.details->times.started : 0;
    const Tick ended = isClocked ? std::max(timestamp(), earliest) : 0;
    if (isClocked) {
        threadTime.switchTo(outer);
    }
    if (timed) {
        task.details->times.ended = ended;
        recordProgress(task);
    }
    finishPart(task, ended, ready);
    if (holds) {
        task.details->recording->letGo();
    }
}

/// The continuation. The last part to finish fires the completion event.
void Scheduler::finishPart(Task& task, Tick tick, ReadyList& ready) {
    if (!countDown(task.unfinished)) {
        return;
    }
    if (task.id != 0) {
        tick = std::max(tick, task.details->times.ended);
        recordTask(task, tick);
    }
    // The list is newest first, and so is `ready`: together they keep the order in which the subsequents were made.
    for (Task::Edge* edge = task.subsequents.exchange(Task::fired(task), std::memory_order_acq_rel); edge != nullptr;) {
        Task& subsequent = *std::exchange(edge, edge->next)->subsequent;

        if (countDown(subsequent.blockers)) {
            const bool waitedForThisOnly = subsequent.id != 0 && subsequent.details->prerequisiteCount == 1;
            schedule(subsequent, waitedForThisOnly ? tick : 0, ready);
        }
    }
}

} // namespace fl
