// Work that a GPU would do, as a task for the workers.
#pragma once

#include "core/tasks/scheduler.h"

namespace fl {

/// Blocks until it is done, and gives how long that took. Unless `isWork`, a game would not wait here.
inline Tick waitForStandIn(Scheduler& scheduler, const TaskHandle& task, const char* spanName, bool isWork) {
    const Tick waitedBefore = Scheduler::waitTicks();
    const Tick start = now();
    {
        const Span span(spanName, noIndex, isWork ? SpanKind::Work : SpanKind::Overhead);
        scheduler.wait(task);
    }
    // With no workers, the thread that waits does the work.
    return scheduler.workerCount() == 0 ? now() - start : Scheduler::waitTicks() - waitedBefore;
}

} // namespace fl
