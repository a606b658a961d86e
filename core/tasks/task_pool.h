// Recycles tasks, so that a steady frame allocates none. Each of a scheduler's threads keeps a cache of its own and
// trades whole batches with the others; a foreign thread trades single tasks.
#pragma once

#include "core/tasks/parker.h"
#include "core/tasks/task.h"

namespace fl {

class TaskPool : Pinned {
public:
    struct Cache {
        TaskPool* pool = nullptr;
        Task* first = nullptr;
        std::size_t size = 0;
    };
    /// The calling thread's cache, if it belongs to a scheduler.
    static inline constinit thread_local Cache* threadCache = nullptr;

    TaskPool() = default;
    ~TaskPool();

    [[nodiscard]] Task& take();
    void giveBack(Task& task);

private:
    static constexpr std::size_t batchSize = 128;

    struct Slab {
        std::array<Task, batchSize> tasks;
        std::array<TaskDetails, batchSize> details;
    };

    void refill(Cache& cache);
    void deposit(Cache& cache);

    SpinLock lock_;
    std::vector<Cache> batches_;
    std::vector<std::unique_ptr<Slab>> slabs_;
};

} // namespace fl
