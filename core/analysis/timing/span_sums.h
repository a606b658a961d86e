// Some frames or a range of time, summed: a call tree, and statistics for each name. The engine's frames and other
// programs' traces both come to this, and the views of where the time goes read nothing else.
#pragma once

#include "core/analysis/timing/call_tree.h"
#include "core/analysis/timing/span_statistics.h"
#include "core/base/progress.h"
#include "core/model/rows/frame_record.h"

#include <random>

namespace fl {

struct SpanSums {
    CallTree tree;                      ///< By thread, for the mean frame, or with no frames, in all.
    std::vector<NameStatistics> timers; ///< In all, with the most inclusive time first.
    std::size_t frames = 0;             ///< 0 for a range of time.
    bool hasCalls = true;               ///< A table of frames has only times.

    [[nodiscard]] double divisor() const { return widened(std::max<std::size_t>(frames, 1)); }
};

using SpanSumsPtr = std::shared_ptr<const SpanSums>;

struct SummedStretch {
    TimeRange times;
    /// Calls that begin from here on are its own. It is earlier than `times` for a frame that has a gap before it.
    Nanoseconds callsFrom = 0;
};

class SpanSummer {
public:
    /// The parts of spans that are inside the stretches, which are in order. Async spans, and those whose end is a
    /// guess, count for nothing. `names` stands in for the trace's own, if it is given.
    void addSpans(const Trace& trace, std::span<const SummedStretch> stretches, const Progress& progress = {},
                  std::span<const std::string> names = {});
    /// All of a frame's spans.
    void addRecord(const RecordPtr& record);

    /// A time that a file gives without spans.
    struct Total {
        std::string thread;
        std::string outer; ///< The timer that it is a part of, which has been added, or empty.
        std::string name;
        SpanKind kind = SpanKind::Work;
        CallFigures figures;
        std::uint32_t frame = noIndex; ///< If it is of one.
    };
    void addTotal(const Total& total);

    [[nodiscard]] SpanSums finish(std::size_t frames);

private:
    class Walk;

    [[nodiscard]] std::uint32_t nameId(const std::string& name);

    void noteInstance(std::uint32_t name, const NameStatistics::Instance& instance);

    CallTreeBuilder tree_;
    std::vector<NameStatistics> timers_; ///< By the tree's names.
    std::vector<NameStatistics::Instance> longest_;
    std::size_t instances_ = 0;
    std::minstd_rand random_; // Not seeded, so that the same spans give the same sample.
};

[[nodiscard]] SpanSums sumsOf(const Trace& trace, TimeRange range, const Progress& progress = {});
[[nodiscard]] SpanSums sumsOf(std::span<const RecordPtr> records, const Progress& progress = {});

} // namespace fl
