#include "core/tasks/task_kinds.h"

namespace fl {

TaskHandle addSimpleDelegate(Scheduler& scheduler, TaskOptions options, Prerequisites prerequisites,
                             SimpleDelegate delegate) {
    options.kind = TaskKind::SimpleDelegate;
    return scheduler.add(options, prerequisites, [delegate = std::move(delegate)] {
        if (delegate) {
            delegate();
        }
    });
}

TaskHandle addDelegate(Scheduler& scheduler, TaskOptions options, Prerequisites prerequisites, TaskDelegate delegate) {
    options.kind = TaskKind::Delegate;
    return scheduler.add(options, prerequisites, [delegate = std::move(delegate)](const TaskContext& task) {
        if (delegate) {
            delegate(TaskContext::lane(), task.completionEvent());
        }
    });
}

TaskHandle addSignal(Scheduler& scheduler, TaskOptions options, Prerequisites prerequisites,
                     std::shared_ptr<Signal> signal) {
    options.kind = TaskKind::Signal;
    return scheduler.add(options, prerequisites, [signal = std::move(signal)] { signal->trigger(); });
}

TaskHandle addNull(Scheduler& scheduler, TaskOptions options, Prerequisites prerequisites) {
    options.kind = TaskKind::Null;
    return scheduler.add(options, prerequisites, [] {});
}

TaskHandle addReturn(Scheduler& scheduler, TaskOptions options, Prerequisites prerequisites) {
    options.kind = TaskKind::Return;
    return scheduler.add(options, prerequisites,
                         [&scheduler, thread = options.target] { scheduler.requestReturn(thread); });
}

} // namespace fl
