// What the scheduler writes down about tasks and about its threads' time between them.
#include "core/record/span_names.h"
#include "core/tasks/scheduler_internals.h"

#include <ranges>

namespace fl {

std::uint32_t Scheduler::newRecordId() {
    std::uint32_t id = 0;
    while (id == 0) {
        id = lastRecordId_.fetch_add(1, std::memory_order_relaxed) + 1;
    }
    return id;
}

void Scheduler::stamp(Task& task, const TaskOptions& options, std::span<const TaskHandle> prerequisites) {
    const RecordingContext& context = recordingContext;
    TaskDetails& details = *task.details;
    details.recording = *context.recording;
    if (!isRecordingWorkOf(options.subject)) {
        return;
    }
    const Tick tick = timestamp();
    task.id = newRecordId();
    details.times = {.name = options.name,
                     .created = tick,
                     .launched = options.held ? 0 : tick,
                     .id = task.id,
                     .parent = context.task,
                     .createdOn = context.lane,
                     .launchedOn = context.lane,
                     .target = options.target,
                     .priority = options.priority,
                     .queue = options.queue,
                     .kind = options.kind,
                     .notes = Flags<TaskNote>().set(TaskNote::Held, options.held)};
    details.subject = options.subject;
    details.holdsRecording = options.holdsRecording;
    details.prerequisiteCount = static_cast<std::uint32_t>(prerequisites.size());

    std::ranges::transform(prerequisites, details.prerequisiteIds().begin(), &TaskHandle::id);
    recordProgress(task);
}

void Scheduler::recordTask(Task& task, Tick completed) const {
    // A foreign thread has no lane to write to.
    const Thread* thread = ownThread();
    if (thread == nullptr) {
        return;
    }
    const RecordingScope scope(task.details->recording, thread->lane, task.phase);

    const std::span<const std::uint32_t> ids = task.details->prerequisiteIds();
    emitAt(completed, task.details->subject, task.details->times, ids.size_bytes(), [ids](std::byte* to) {
        std::uninitialized_copy(ids.begin(), ids.end(), reinterpret_cast<std::uint32_t*>(to));
    });
}

void Scheduler::recordChange(const Task& task, TaskState state) const {
    if (const Thread* thread = task.id != 0 ? ownThread() : nullptr) {
        const RecordingScope scope(task.details->recording, thread->lane, task.phase);
        emit(task.details->subject, TaskStateEvent{.task = task.id, .state = state});
    }
}

void Scheduler::recordStart(Task& task, Task::Call call, Tick tick) const {
    TaskEvent& times = task.details->times;
    times.started = std::max(tick, times.scheduled);
    times.ranOn = recordingContext.lane;
    times.notes.set(TaskNote::Skipped, call == Task::Call::Discard);
    times.notes.set(TaskNote::Abandoned, call == Task::Call::Abandon);
    times.notes.set(TaskNote::QueuedInPause, pausedUntil_.load(std::memory_order_relaxed) > times.scheduled);
    recordProgress(task);
    if (const Thread* thread = ownThread(); thread != nullptr && thread->idleSince != 0) {
        const Tick asleep = thread->asleepSince;
        emitSpan(spans::lookingForWork, thread->idleSince, asleep != 0 ? asleep : times.started, SpanKind::Search);
        if (asleep != 0) {
            emitSpan(spans::asleep, asleep, times.started, SpanKind::Sleep);
        }
    }
}

std::vector<OpenIdle> Scheduler::openIdling() const {
    std::vector<OpenIdle> idling;
    idling.reserve(threads_.size());
    for (const auto& thread : threads_) {
        idling.push_back({thread->idleSince, thread->asleepSince});
    }
    return idling;
}

void Scheduler::endWait(std::uint32_t endedBy) {
    if (std::optional<Wait>& wait = currentThread->wait) {
        wait->end(spans::waitForTasks, endedBy);
        wait.reset();
    }
}

/// A worker may be held by any frame's task. The named threads count only for this one, since they also work on others.
Tick Scheduler::workDoneFor(const Recording* frame) const {
    Tick sum = 0;
    for (const auto& worker : std::span(threads_).subspan(firstWorkerLane)) {
        sum += worker->worked.load(std::memory_order_relaxed);
    }
    for (const LaneWriter& lane : frame->lanes() | std::views::take(firstWorkerLane)) {
        sum += lane.time(SpanKind::Work) + lane.time(SpanKind::Overhead);
    }
    return sum;
}

Scheduler::Wait::Wait(const Scheduler& scheduler, const TaskHandle& awaited) : scheduler_(scheduler) {
    // Without events, workers do not time their tasks.
    if (isRecording()) {
        const bool hasFrame = awaited.task_ != nullptr && awaited.task_->hasRecording;
        frame_ = hasFrame ? awaited.task_->details->recording.get() : recordingContext.recording->get();
        workBefore_ = scheduler.workDoneFor(frame_);
    }
}

void Scheduler::Wait::end(const char* name, std::uint32_t endedBy) {
    const Tick end = timestamp();
    threadTime.switchTo(account_);
    const Tick length = end - start_;
    const Tick explained = frame_ != nullptr ? scheduler_.workDoneFor(frame_) - workBefore_ : length;
    // Waking a thread takes a while on any machine, and the others' sums lag a little.
    constexpr Tick usualDelay = 3 * ThreadTime::resolution;
    const Tick lost = length > explained + usualDelay ? length - explained : 0;
    threadTime.setLost(lostBefore_ + lost);
    // A wait of FrameLens's own is simply part of the span that it lies in.
    if (account_.kind == SpanKind::Overhead) {
        return;
    }
    if (account_.lane != nullptr && account_.kind == SpanKind::Work) {
        account_.lane->addTime(SpanKind::Wait, length - lost);
        account_.lane->addTime(SpanKind::Descheduled, lost);
    }
    if (lost > 0) {
        emitSpan(spans::descheduled, end - lost, end, SpanKind::Descheduled);
    }
    if (isRecording()) {
        emitAt(start_, noIndex, SpanEvent{.end = end, .name = name, .kind = SpanKind::Wait, .endedBy = endedBy});
    }
}

} // namespace fl
