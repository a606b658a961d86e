// Threads on loan from oneTBB, through an arena of their own. This is the only use of its scheduler.
#pragma once

#include "core/base/pinned.h"

#include <functional>
#include <memory>

namespace fl {

class WorkerThreads : Pinned {
public:
    /// Calls `work` once for each index below `count`, each call on a thread of its own.
    WorkerThreads(int count, std::function<void(int)> work);
    /// Waits until every call has returned.
    ~WorkerThreads();

private:
    struct Loan;
    std::unique_ptr<Loan> loan_;
};

} // namespace fl
