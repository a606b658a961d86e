#include "core/tasks/task_pool.h"

#include "core/base/prefetch.h"

namespace fl {

void Task::release() {
    if (countDown(references)) {
        pool->giveBack(*this);
    }
}

TaskPool::~TaskPool() {
    // Tasks that were never launched still have bodies, which may hold handles to tasks in any slab.
    for (const auto& slab : slabs_) {
        for (Task& task : slab->tasks) {
            if (task.call != nullptr) {
                std::exchange(task.call, nullptr)(task, Task::Call::Discard, nullptr);
            }
        }
    }
}

Task& TaskPool::take() {
    Cache borrowed;
    Cache& cache = threadCache != nullptr && threadCache->pool == this ? *threadCache : borrowed;
    if (cache.size == 0) {
        refill(cache);
    }
    Task& task = *std::exchange(cache.first, cache.first->next);
    --cache.size;
    if (const Task* next = cache.first) {
        prefetch(next->next, sizeof(Task));
        if (recordingContext.counters != nullptr) {
            prefetch(next->details, sizeof(TaskDetails));
        }
    }
    if (borrowed.size > 0) {
        deposit(borrowed);
    }
    return task;
}

void TaskPool::giveBack(Task& task) {
    if (task.hasRecording) {
        task.details->recording.reset();
    }
    Cache borrowed;
    Cache& cache = threadCache != nullptr && threadCache->pool == this ? *threadCache : borrowed;
    if (cache.size == batchSize) {
        deposit(cache);
    }
    task.next = std::exchange(cache.first, &task);
    ++cache.size;
    if (borrowed.size > 0) {
        deposit(borrowed);
    }
}

void TaskPool::refill(Cache& cache) {
    {
        const std::scoped_lock lock(lock_);
        if (!batches_.empty()) {
            cache.first = batches_.back().first;
            cache.size = batches_.back().size;
            batches_.pop_back();
            return;
        }
    }
    auto slab = std::make_unique<Slab>();
    for (std::size_t place = batchSize; place-- > 0;) {
        Task& task = slab->tasks[place];
        task.details = &slab->details[place];
        task.pool = this;
        task.next = std::exchange(cache.first, &task);
    }
    cache.size = batchSize;
    const std::scoped_lock lock(lock_);
    slabs_.push_back(std::move(slab));
}

void TaskPool::deposit(Cache& cache) {
    const std::scoped_lock lock(lock_);
    batches_.push_back(cache);
    cache.first = nullptr;
    cache.size = 0;
}

} // namespace fl
