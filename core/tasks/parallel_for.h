// Loops whose items are shared between the caller and helper tasks.
//
// The caller always takes items too, so loops may nest. The body is given ranges of items, and counts as running on any
// worker whichever thread has it.
#pragma once

#include "core/tasks/scheduler.h"

#include <functional>

namespace fl {

struct LoopOptions {
    const char* name = "ParallelFor";
    bool forceSingleThread = false; ///< The caller takes every item, in order.
    bool unbalanced = false;        ///< Items differ in cost, so claim one at a time.
    bool backgroundPriority = false;
    bool pumpRenderThread = false; ///< A render thread that waits drains its local queue every millisecond.
};

using LoopBody = std::function<void(std::size_t begin, std::size_t end)>;

/// Uses min(workers, count - 1) helpers.
void parallelFor(Scheduler& scheduler, const LoopOptions& options, std::size_t count, const LoopBody& body);

/// Uses min(workers, count) helpers. The caller starts them, does the pre-work exactly once, and then helps.
void parallelForWithPreWork(Scheduler& scheduler, const LoopOptions& options, std::size_t count,
                            const std::function<void()>& preWork, const LoopBody& body);

} // namespace fl
