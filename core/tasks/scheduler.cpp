// A task's life, from creation to its completion event.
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
        emitAt(running.task_->times.started, noIndex, TaskNestedEvent{.outer = running.id(), .nested = nested.id()});
    }
    addAfter({.target = Target::Inline}, nested, [this, running] {
        ReadyList ready;
        finishPart(*running.task_, running.id() != 0 ? now() : 0, ready);
        dispatch(ready, false);
    });
}

TaskHandle Scheduler::start(Task& task, const TaskOptions& options, std::span<const TaskHandle> prerequisites) {
    const auto edgeCount = static_cast<std::uint32_t>(prerequisites.size());
    task.options = options;
    task.references.store(2, std::memory_order_relaxed); // The handle's, and one until it has left its queue.
    // One more than it has, so that no prerequisite can release it while the edges are still being linked.
    task.blockers.store(edgeCount + (options.held ? 1 : 0) + 1, std::memory_order_relaxed);
    task.unfinished.store(1, std::memory_order_relaxed);
    task.held.store(options.held, std::memory_order_relaxed);
    task.subsequents.store(nullptr, std::memory_order_relaxed);
    task.state.reset();
    task.edgeCount = edgeCount;
    if (edgeCount > task.firstEdges.size()) {
        task.moreEdges.resize(edgeCount - task.firstEdges.size());
    }
    stamp(task);
    const Tick created = task.times.id != 0 ? task.times.created : 0;

    std::uint32_t passed = 1;
    for (std::uint32_t i = 0; i < edgeCount; ++i) {
        Task* prerequisite = prerequisites[i].task_;
        task.edge(i) = {&task, nullptr, prerequisite != nullptr ? prerequisite->times.id : 0};
        if (prerequisite == nullptr || !linkEdge(*prerequisite, task.edge(i))) {
            ++passed;
        }
    }
    if (task.times.id != 0) {
        recordProgress(task);
    }
    if (passed == edgeCount + 1) {
        // No other thread has seen the task.
        task.blockers.store(options.held ? 1 : 0, std::memory_order_relaxed);
        if (!options.held) {
            scheduleAndDispatch(task, edgeCount == 0 || created == 0 ? created : now());
        }
    } else if (task.blockers.fetch_sub(passed, std::memory_order_acq_rel) == passed) {
        scheduleAndDispatch(task, created != 0 ? now() : 0);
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
    const Tick tick = task->times.id != 0 ? now() : 0;
    if (tick != 0) {
        task->times.launched = tick;
        task->times.launchedOn = recordingContext.lane;
        recordProgress(*task);
    }
    if (task->blockers.fetch_sub(1, std::memory_order_acq_rel) == 1) {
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
    task->times.notes.set(TaskNote::Expedited);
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
    if (task.times.id != 0) {
        task.times.scheduled = std::max(tick != 0 ? tick : now(), task.times.launched);
        task.times.scheduledOn = recordingContext.lane;
        recordProgress(task);
    }
    task.state.schedule();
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
        if (task->options.target == Target::Inline) {
            runDequeued(*task, ready);
        } else if (keepOne && kept == nullptr && task->options.target == Target::AnyWorker) {
            kept = task;
        } else {
            enqueue(*task);
        }
    }
    if (kept != nullptr && (isPaused() || workerQueue_.hasAny(TaskQueue::levelsBefore(raw(kept->options.priority))))) {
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
    const Claim claim = task.state.claimFromQueue();
    if (claim == Claim::Run || claim == Claim::SkipBody) {
        const bool abandon = task.options.mayBeAbandoned && stopping_.load(std::memory_order_relaxed);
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
    const RecordingScope scope(thread != nullptr ? task.recording : nowhere,
                               thread != nullptr ? thread->lane : gameLane, task.phase, task.times.id);
    const bool timed = task.times.id != 0;
    const bool holds = timed && task.options.holdsRecording;
    if (holds) {
        task.recording->hold();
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
        const Target target = task.options.target;
        const DeclaredTargetScope declared(target == Target::Inline ? Target::AnyWorker : target);
        TaskContext context(*this, task);
        std::exchange(task.call, nullptr)(task, call, &context);
    }
    count(tasksRunCounter, call == Task::Call::Run ? 1 : 0);
    const Tick earliest = timed ? task.times.started : 0;
    const Tick ended = isClocked ? std::max(timestamp(), earliest) : 0;
    if (isClocked) {
        threadTime.switchTo(outer);
    }
    if (timed) {
        task.times.ended = ended;
        recordProgress(task);
    }
    finishPart(task, ended, ready);
    if (holds) {
        task.recording->letGo();
    }
}

/// The continuation. The last part to finish fires the completion event.
void Scheduler::finishPart(Task& task, Tick tick, ReadyList& ready) {
    if (task.unfinished.load(std::memory_order_acquire) != 1 &&
        task.unfinished.fetch_sub(1, std::memory_order_acq_rel) != 1) {
        return;
    }
    if (task.times.id != 0) {
        tick = std::max(tick, task.times.ended);
        recordTask(task, tick);
    }
    // The list is newest first, and so is `ready`: together they keep the order in which the subsequents were made.
    for (Task::Edge* edge = task.subsequents.exchange(Task::fired(task), std::memory_order_acq_rel); edge != nullptr;) {
        Task& subsequent = *std::exchange(edge, edge->next)->subsequent;
        const bool only = subsequent.edgeCount == 1;
        if (subsequent.blockers.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            schedule(subsequent, only ? tick : 0, ready);
        }
    }
}

} // namespace fl
