// Two traces side by side, by each timer's mean time in a frame, so that their lengths do not matter.
#pragma once

#include "core/analysis/timing/comparison.h"
#include "core/analysis/timing/span_sums.h"
#include "core/profiles/profile.h"

namespace fl {

struct TimerComparison {
    std::string name;
    bool isWait = false;
    const Mechanism* mechanism = nullptr;
    const Area* area = nullptr;
    std::array<double, 2> ms{}; ///< Inclusive. 0 where a trace lacks the timer.
    std::array<double, 2> calls{};
    std::optional<double> exclusiveDifference; ///< Of the exclusive time, if both traces have that.
    std::optional<double> margin;              ///< Of the difference. Totals have none.
    bool differs = false;
    Message conclusion;

    [[nodiscard]] double difference() const { return ms[1] - ms[0]; }
    /// 0 where it has no calls.
    [[nodiscard]] double msPerCall(std::size_t side) const { return calls[side] > 0 ? ms[side] / calls[side] : 0; }
    /// The part of the difference that the number of calls makes, at the mean of the two times for one. The rest is by
    /// slower or faster calls.
    [[nodiscard]] double differenceByCalls() const;
    /// "slower calls", "more calls" and so on, by the larger part. Empty unless it differs, and its calls are known.
    Message reason;

    /// "655.0 → 620.0".
    [[nodiscard]] Message callWords() const;
    /// The same of a call's microseconds.
    [[nodiscard]] Message callTimeWords() const;
    /// With the reason.
    [[nodiscard]] Message explainedConclusion() const;
};

struct TraceComparison {
    std::array<ProfilePtr, 2> profiles;
    std::array<Message, 2> labels;
    TimerComparison frame;
    std::vector<TimerComparison> timers; ///< Work and then waits, each with the largest difference of its own first.

    [[nodiscard]] bool isByTotals() const { return profiles[0]->frameCount == 0; }

    /// "InitViews is slower in b.csv: 8.24 against 5.95 ms a frame."
    [[nodiscard]] Message sentenceFor(const TimerComparison& timer) const;
    /// The frame, the timers that differ most and why, what bounds each trace, all work and all waits, and then the
    /// mechanisms that differ most.
    [[nodiscard]] std::vector<Message> summary() const;
    [[nodiscard]] Message method() const;
};

/// By time in a frame if both have frames, and otherwise both by their totals.
[[nodiscard]] Result<TraceComparison> compareTraces(const ProfilePtr& before, const ProfilePtr& after);

/// Of any two sums, in the same order. They have no intervals.
[[nodiscard]] std::vector<TimerComparison> compareTimers(const SpanSums& before, const SpanSums& after);

/// With three figures, or two decimals.
[[nodiscard]] std::string timerFigure(double ms);

} // namespace fl
