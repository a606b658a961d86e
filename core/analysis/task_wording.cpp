#include "core/analysis/task_wording.h"

#include <bit>

namespace fl {
namespace {

std::size_t placeOf(TaskState state) {
    return static_cast<std::size_t>(std::ranges::find(allTaskStates, state) - allTaskStates.begin());
}

} // namespace

std::string_view nameOf(TaskState state) {
    return std::array{"Ready",
                      "CanceledAndReady",
                      "Scheduled",
                      "Canceled",
                      "Running",
                      "CanceledAndRunning",
                      "Expediting",
                      "Expedited",
                      "Completed",
                      "CanceledAndCompleted",
                      "ExpeditedAndCompleted"}[placeOf(state)];
}

std::string_view nameOf(TaskFlag flag) {
    return std::array{
        "Canceled", "Scheduled", "Running", "Expediting", "Expedited", "Completed"}[std::countr_zero(raw(flag))];
}

std::string_view nameOf(Priority priority) {
    return std::array{"High", "Normal", "BackgroundHigh", "BackgroundNormal", "BackgroundLow"}[raw(priority)];
}

Message wordsFor(Target target) {
    return say(std::array{phrase("the game thread"), phrase("the render thread"), phrase("the RHI thread"),
                          phrase("any worker"), phrase("whichever thread releases it")}[raw(target)]);
}

Message wordsFor(TaskKind kind) {
    return say(std::array{phrase("A lambda task"), phrase("A task of a user's type"), phrase("A simple delegate task"),
                          phrase("A delegate task, given its thread and its completion event,"),
                          phrase("A task that signals an event,"), phrase("A null task, which only joins others,"),
                          phrase("A return task, which ends a processing loop,")}[raw(kind)]);
}

Message wordsFor(LoopFlag flag) {
    return say(std::array{phrase("forced onto one thread"), phrase("unbalanced, so items are claimed one at a time"),
                          phrase("helpers at background priority"),
                          phrase("pumps the render thread while it waits")}[raw(flag)]);
}

Message meaningOf(TaskState state) {
    return say(std::array{phrase("Made, but still held or waiting for a prerequisite."),
                          phrase("Cancelled before it was queued. It can be revived, and must still be launched."),
                          phrase("In a queue, waiting for a thread. It can still be cancelled or expedited."),
                          phrase("Cancelled, and in a queue. It can be revived until a thread takes it."),
                          phrase("A thread has claimed it and runs its body. It is too late to cancel."),
                          phrase("A thread has claimed it, skips its body, and runs its continuation."),
                          phrase("Its queue has let go of it while the expediting thread still runs it."),
                          phrase("The expediting thread has finished it. It completes once its queue has let go too."),
                          phrase("Its body has run."),
                          phrase("Its body was skipped, and its subsequents were released all the same."),
                          phrase("Both the expediting thread and its queue have finished with it.")}[placeOf(state)]);
}

Message causeOfChange(TaskState from, TaskState to) {
    const auto sets = [=](TaskFlag flag) { return hasFlag(to, flag) && !hasFlag(from, flag); };
    return say(sets(TaskFlag::Completed)    ? phrase("complete")
               : sets(TaskFlag::Expedited)  ? phrase("expediter ends")
               : sets(TaskFlag::Expediting) ? phrase("dequeue")
               : sets(TaskFlag::Running)    ? phrase("claim")
               : sets(TaskFlag::Scheduled)  ? phrase("queue")
               : sets(TaskFlag::Canceled)   ? phrase("cancel")
               : from != to                 ? phrase("revive")
                                            : phrase("create"));
}

Message durationWords(Nanoseconds duration) {
    const auto value = static_cast<double>(duration);
    return std::abs(value) < 1e3   ? say("%1\u00A0ns", duration)
           : std::abs(value) < 1e6 ? say("%1\u00A0µs", decimal(value / 1e3, 1))
           : std::abs(value) < 1e9 ? say("%1\u00A0ms", decimal(value / 1e6, 2))
                                   : say("%1\u00A0s", decimal(value / 1e9, 2));
}

std::string labelOf(const Trace& trace, std::uint32_t name, std::uint32_t subject) {
    const std::string subjectName = subject != noIndex ? trace.subjectName(subject) : std::string();
    return subjectName.empty() ? trace.names[name] : trace.names[name] + " · " + subjectName;
}

Message taskLink(const Trace& trace, std::uint32_t task) {
    const TraceTask& own = trace.tasks[task];
    return {.text = labelOf(trace, own.name, own.subject), .link = own.id, .linkKind = LinkKind::Task};
}

} // namespace fl
