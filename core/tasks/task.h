// A task, and the handle by which others wait for it. Make tasks with a Scheduler; no handle may outlive it.
#pragma once

#include "core/base/prefetch.h"
#include "core/record/recording.h"
#include "core/tasks/task_state.h"

#include <concepts>
#include <span>
#include <utility>

namespace fl {

struct TaskOptions {
    const char* name = nullptr; ///< Must outlive the record. A task with no name is not recorded or counted.
    Target target = Target::AnyWorker;
    Priority priority = Priority::Normal;
    NamedQueue queue = NamedQueue::Main;
    bool held = false;               ///< It stays Ready until Scheduler::launch().
    bool mayBeAbandoned = false;     ///< At shutdown it does not run; a body with an abandon() member gets that call.
    std::uint32_t subject = noIndex; ///< The component that it works for.
    TaskKind kind = TaskKind::Lambda;
    /// For a task whose work others wait for, but not its end: once it has started, Recording::settle() waits for that.
    bool holdsRecording = false;
};

class TaskContext;
class TaskPool;

struct TaskDetails;

/// Internal to the scheduler. A large graph runs at the speed of memory, so this is two cache lines: one for the graph,
/// and one for the body. What only some tasks need is in its details.
struct alignas(64) Task {
    enum class Call : std::uint8_t { Run, Abandon, Discard };

    /// Belongs to the subsequent, and is linked into the prerequisite's list.
    struct Edge {
        Task* subsequent = nullptr;
        Edge* next = nullptr;
    };

    /// Ends the list of subsequents of a task whose completion event has fired.
    static Edge* fired(Task& task) { return reinterpret_cast<Edge*>(&task); }

    std::atomic<std::uint32_t> references = 0;
    std::atomic<std::uint32_t> blockers = 0;   ///< Unfinished prerequisites, and one while it is held.
    std::atomic<std::uint32_t> unfinished = 0; ///< Its body, and each nested task that it completes after.
    TaskStateWord state;
    std::atomic<bool> held = false;
    std::uint8_t phase = 0;
    bool hasRecording = false;
    std::atomic<Edge*> subsequents = nullptr;
    Task* next = nullptr; ///< In a queue or the free list.
    std::array<Edge, 2> firstEdges;

    void (*call)(Task&, Call, TaskContext*) = nullptr; ///< Each call also destroys the body.
    alignas(8) std::array<std::byte, 32> body{};
    TaskPool* pool = nullptr;
    TaskDetails* details = nullptr;
    std::uint32_t id = 0; ///< 0 unless it is recorded.
    Target target{};
    Priority priority{};
    NamedQueue queue{};
    bool mayBeAbandoned = false;

    void release();

    template <class Body>
    void setBody(Body&& function) {
        using Stored = std::decay_t<Body>;
        if constexpr (sizeof(Stored) <= sizeof(body) && alignof(Stored) <= 8) {
            new (body.data()) Stored(std::forward<Body>(function));
            call = [](Task& task, Call what, TaskContext* context) {
                Stored& stored = *std::launder(reinterpret_cast<Stored*>(task.body.data()));
                invoke(stored, what, context);
                stored.~Stored();
            };
        } else {
            new (body.data()) Stored*(new Stored(std::forward<Body>(function)));
            call = [](Task& task, Call what, TaskContext* context) {
                const std::unique_ptr<Stored> stored(*std::launder(reinterpret_cast<Stored**>(task.body.data())));
                invoke(*stored, what, context);
            };
        }
    }

private:
    template <class Body>
    static void invoke(Body& function, Call what, TaskContext* context) {
        if (what == Call::Run) {
            if constexpr (std::invocable<Body&, TaskContext&>) {
                function(*context);
            } else {
                function();
            }
        }
        if constexpr (requires { function.abandon(); }) {
            if (what == Call::Abandon) {
                function.abandon();
            }
        }
    }
};

struct alignas(64) TaskDetails {
    /// For more prerequisites than a Task has edges.
    struct Many {
        std::vector<Task::Edge> moreEdges;
        std::vector<std::uint32_t> ids;
    };

    std::shared_ptr<Recording> recording; ///< Of the frame that it counts for.
    std::unique_ptr<Many> many;
    // The rest is set only for a task that is recorded.
    TaskEvent times;
    std::uint32_t subject = noIndex;
    std::uint32_t prerequisiteCount = 0;
    std::array<std::uint32_t, 2> fewIds{};
    bool holdsRecording = false;

    [[nodiscard]] std::span<std::uint32_t> prerequisiteIds() {
        return {prerequisiteCount <= fewIds.size() ? fewIds.data() : many->ids.data(), prerequisiteCount};
    }
};

static_assert(sizeof(Task) == 128 && sizeof(TaskDetails) == 128);

/// Takes `count` off, and says whether nothing is left. The last holder needs no read-modify-write.
inline bool countDown(std::atomic<std::uint32_t>& counter, std::uint32_t count = 1) {
    return counter.load(std::memory_order_acquire) == count ||
           counter.fetch_sub(count, std::memory_order_acq_rel) == count;
}

/// A counted reference to a task and its completion event. One that was never set reads as completed.
class TaskHandle {
public:
    TaskHandle() = default;
    TaskHandle(const TaskHandle& other) : task_(other.task_) {
        if (task_ != nullptr) {
            task_->references.fetch_add(1, std::memory_order_relaxed);
        }
    }
    TaskHandle(TaskHandle&& other) noexcept : task_(std::exchange(other.task_, nullptr)) {}
    TaskHandle& operator=(TaskHandle other) noexcept {
        std::swap(task_, other.task_);
        return *this;
    }
    ~TaskHandle() {
        if (task_ != nullptr) {
            task_->release();
        }
    }

    [[nodiscard]] TaskState state() const { return task_ != nullptr ? task_->state.load() : TaskState::Completed; }
    /// Whether the completion event has fired. A task that put that off is Completed before it is done.
    [[nodiscard]] bool isDone() const {
        return task_ == nullptr || task_->subsequents.load(std::memory_order_acquire) == Task::fired(*task_);
    }

    /// What records call it; 0 if it is not recorded.
    [[nodiscard]] std::uint32_t id() const { return task_ != nullptr ? task_->id : 0; }

    /// For a loop over many: asks for the memory of two tasks that it will reach, this one sooner.
    void prefetchBefore(const TaskHandle& later) const {
        prefetch(later.task_, sizeof(Task));
        if (task_ != nullptr && task_->hasRecording) {
            prefetch(task_->details, sizeof(TaskDetails));
        }
    }

private:
    friend class Scheduler;
    friend class TaskContext;
    /// Takes over a reference that is already counted.
    explicit TaskHandle(Task* task) : task_(task) {}

    Task* task_ = nullptr;
};

} // namespace fl
