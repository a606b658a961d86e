// A trace's tasks and loops. They refer to each other by their places in the trace, and to threads likewise.
#pragma once

#include "core/record/span_row.h"

#include <limits>
#include <numeric>
#include <optional>

namespace fl {

/// The time of what has not happened.
inline constexpr Nanoseconds never = std::numeric_limits<Nanoseconds>::max();

/// A time and a thread.
struct Moment {
    Nanoseconds time = never;
    std::uint32_t thread = 0;

    [[nodiscard]] bool happened() const { return time != never; }
};

struct TraceTask {
    std::uint32_t id = 0; ///< The same in every trace of one run.
    std::uint32_t name = 0;
    std::uint32_t subject = noIndex;
    std::uint32_t frame = noIndex;
    std::uint32_t parent = noIndex; ///< The task whose body made it.
    std::uint32_t loop = noIndex;   ///< The loop that it is a helper of.
    Moment created;
    Moment launched;
    Moment scheduled;
    Moment started;
    Nanoseconds ended = never;
    Moment completed; ///< Its completion event fired.
    Target target = Target::AnyWorker;
    Priority priority = Priority::Normal;
    NamedQueue queue = NamedQueue::Main;
    TaskKind kind = TaskKind::Lambda;
    Flags<TaskNote> notes;
};

struct StateChange {
    TaskState state{};
    Moment at;
};

/// A list of values for each task.
template <class Value>
class PerTask {
public:
    using Entry = std::pair<std::uint32_t, Value>;

    PerTask() = default;
    /// Each task's values keep their order.
    PerTask(std::size_t taskCount, const std::vector<Entry>& entries) : ends_(taskCount), values_(entries.size()) {
        for (const Entry& entry : entries) {
            ++ends_[entry.first];
        }
        std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), std::uint32_t{0});
        for (const auto& [task, value] : entries) {
            values_[ends_[task]++] = value;
        }
    }

    std::span<const Value> operator[](std::uint32_t task) const {
        return {values_.data() + (task > 0 ? ends_[task - 1] : 0), values_.data() + ends_[task]};
    }

private:
    std::vector<std::uint32_t> ends_;
    std::vector<Value> values_;
};

struct LoopBlock {
    std::uint32_t thread = 0;
    std::uint32_t items = 0;
    Nanoseconds start = 0;
    Nanoseconds end = 0;
};

struct TraceLoop {
    std::uint32_t id = 0;
    std::uint32_t name = 0; ///< That of its blocks.
    std::uint32_t caller = 0;
    std::uint32_t items = 0;
    std::uint32_t helpersWanted = 0;
    Flags<LoopFlag> flags;
    Nanoseconds start = 0;
    Nanoseconds end = 0;
    Nanoseconds waited = 0; ///< By the caller, for the helpers.
    std::optional<LoopBlock> preWork;
    std::vector<LoopBlock> blocks;      ///< By thread, then by time.
    std::vector<std::uint32_t> helpers; ///< Those that started.
};

} // namespace fl
