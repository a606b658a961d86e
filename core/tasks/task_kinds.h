// The kinds of task besides the lambda, which Scheduler::add() takes as it is.
#pragma once

#include "core/tasks/scheduler.h"

#include <functional>

namespace fl {

using Prerequisites = std::span<const TaskHandle>;

/// A user's type has `TaskOptions options() const` and `void run(TaskContext&)`. If its options let it be abandoned, it
/// may have `void abandon()`.
template <class T, class... Arguments>
TaskHandle addOfType(Scheduler& scheduler, Prerequisites prerequisites, Arguments&&... arguments) {
    struct Body {
        T task;
        void operator()(TaskContext& context) { task.run(context); }
        void abandon() {
            if constexpr (requires { task.abandon(); }) {
                task.abandon();
            }
        }
    };
    Body body{T(std::forward<Arguments>(arguments)...)};
    TaskOptions options = body.task.options();
    options.kind = TaskKind::UserType;
    return scheduler.add(options, prerequisites, std::move(body));
}

using SimpleDelegate = std::function<void()>;
/// Is told the thread that runs it, and its own completion event, which Scheduler::completeAfter() can put off.
using TaskDelegate = std::function<void(Lane thread, const TaskHandle& completionEvent)>;

/// An empty delegate does nothing.
TaskHandle addSimpleDelegate(Scheduler& scheduler, TaskOptions options, Prerequisites prerequisites,
                             SimpleDelegate delegate);
TaskHandle addDelegate(Scheduler& scheduler, TaskOptions options, Prerequisites prerequisites, TaskDelegate delegate);

/// Triggers the signal. A thread that waits on that is blocked, and runs no tasks meanwhile.
TaskHandle addSignal(Scheduler& scheduler, TaskOptions options, Prerequisites prerequisites,
                     std::shared_ptr<Signal> signal);

/// Has no body: it stands for all its prerequisites.
TaskHandle addNull(Scheduler& scheduler, TaskOptions options, Prerequisites prerequisites);

/// Makes its target, which is a named thread, leave one Scheduler::processUntilReturn().
TaskHandle addReturn(Scheduler& scheduler, TaskOptions options, Prerequisites prerequisites);

} // namespace fl
