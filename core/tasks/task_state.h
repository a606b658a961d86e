// A task's state: one atomic set of flags, of which eleven combinations can occur.
#pragma once

#include "core/record/task_terms.h"

#include <atomic>
#include <optional>

namespace fl {

/// Every transition, and nothing else. Any thread may make any of them.
class TaskStateWord {
public:
    enum class Claim : std::uint8_t {
        Run,           ///< The caller runs the body and the continuation, then calls complete().
        SkipBody,      ///< As Run, but it was cancelled.
        LeaveIt,       ///< An expediter has it, and will complete it.
        JustCompleted, ///< An expediter had finished it; this call completed it.
    };

    [[nodiscard]] TaskState load() const { return static_cast<TaskState>(bits_.load(std::memory_order_acquire)); }
    void reset() { bits_.store(0, std::memory_order_relaxed); }
    void schedule() { bits_.fetch_or(raw(TaskFlag::Scheduled), std::memory_order_acq_rel); }

    /// Cancels or revives. Gives the new state, or nothing if it was so already or Running is set.
    std::optional<TaskState> setCanceled(bool canceled) {
        std::uint8_t seen = bits_.load(std::memory_order_acquire);
        while ((seen & raw(TaskFlag::Running)) == 0 && ((seen & raw(TaskFlag::Canceled)) != 0) != canceled) {
            const auto wanted = static_cast<std::uint8_t>(seen ^ raw(TaskFlag::Canceled));
            if (bits_.compare_exchange_weak(seen, wanted, std::memory_order_acq_rel)) {
                return static_cast<TaskState>(wanted);
            }
        }
        return std::nullopt;
    }

    /// For the thread that took the task from a queue, or that released it and runs it at once. Then this also
    /// schedules it.
    Claim claimFromQueue() {
        std::uint8_t seen = bits_.load(std::memory_order_acquire);
        while ((seen & raw(TaskFlag::Running)) == 0) {
            if (bits_.compare_exchange_weak(seen, seen | raw(TaskState::Running), std::memory_order_acq_rel)) {
                return (seen & raw(TaskFlag::Canceled)) != 0 ? Claim::SkipBody : Claim::Run;
            }
        }
        return meet(raw(TaskFlag::Expediting)) ? Claim::JustCompleted : Claim::LeaveIt;
    }

    /// Once Running is set only the claimer writes, so this needs no read-modify-write.
    void complete() {
        bits_.store(bits_.load(std::memory_order_relaxed) | raw(TaskFlag::Completed), std::memory_order_release);
    }

    bool claimToExpedite() {
        std::uint8_t expected = raw(TaskState::Scheduled);
        return bits_.compare_exchange_strong(expected, raw(TaskState::Running), std::memory_order_acq_rel);
    }

    /// True if the queue had let go already, so that this call completed the task.
    bool endExpedite() { return meet(raw(TaskFlag::Expediting) | raw(TaskFlag::Expedited)); }

private:
    /// The expediter and the dequeuer each pass here once. The second to do so completes the task.
    bool meet(std::uint8_t flags) {
        const bool second = (bits_.fetch_or(flags, std::memory_order_acq_rel) & raw(TaskFlag::Expediting)) != 0;
        if (second) {
            complete();
        }
        return second;
    }

    std::atomic<std::uint8_t> bits_ = 0;
};

} // namespace fl
