// Sentences about one task or loop of a trace.
#pragma once

#include "core/base/message.h"
#include "core/record/trace.h"

namespace fl {

/// Its kind, target and priority, and who made it.
[[nodiscard]] Message describeTask(const Trace& trace, std::uint32_t task);

/// "Why did it start so late?": the delay, and then its causes, the largest first. For a task that has not started,
/// what keeps it.
[[nodiscard]] std::vector<Message> explainDelay(const Trace& trace, std::uint32_t task);

/// How it ended, where that is not simply by running its body.
[[nodiscard]] std::vector<Message> explainEnd(const Trace& trace, std::uint32_t task);

/// What a span of waiting waited for.
[[nodiscard]] std::optional<Message> explainWait(const Trace& trace, SpanRef span);

/// One thread's part in a loop.
struct LoopShare {
    std::uint32_t thread = 0;
    std::size_t blocks = 0;
    std::size_t items = 0;
    Nanoseconds work = 0; ///< The caller's includes the pre-work.
};

struct LoopSummary {
    std::vector<LoopShare> shares; ///< The caller's first. A helper that got no items has none.
    /// How much more than the mean the busiest thread worked, among all that the loop wanted: 0 is even.
    double imbalance = 0;
};

[[nodiscard]] LoopSummary summarizeLoop(const TraceLoop& loop);
[[nodiscard]] std::vector<Message> explainLoop(const Trace& trace, std::uint32_t loop);

} // namespace fl
