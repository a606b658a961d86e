// How much time one name took, and how its spans' durations are spread.
#pragma once

#include "core/record/trace.h"

namespace fl {

struct NameStatistics {
    struct Instance {
        Nanoseconds duration = 0; ///< Its whole TraceSpan::ownTime().
        TimeRange times;
        std::uint32_t thread = 0;
        std::uint32_t frame = noIndex;
    };

    std::string name;
    SpanKind kind = SpanKind::Work;
    double calls = 0; ///< That began in what was summed.
    /// The sums count only what is inside that. A span inside one of the same name adds nothing to `inclusive`.
    Nanoseconds inclusive = 0;
    Nanoseconds exclusive = 0;
    std::vector<std::string> threads; ///< In order of name.
    /// The shortest first. Of very many they are a random sample, with the longest of all. Totals have none.
    std::vector<Instance> instances;
    std::size_t spans = 0; ///< That they are a sample of.

    /// By nearest rank, so it is a duration that occurred. 0 with no instances.
    [[nodiscard]] Nanoseconds percentile(int percent) const;
};

/// RFC 4180, with times in milliseconds, as sums over `frames`. A name that a spreadsheet would take for a formula gets
/// an apostrophe.
[[nodiscard]] std::string statisticsAsCsv(std::span<const NameStatistics* const> rows, std::size_t frames);

struct HistogramBin {
    Nanoseconds from = 0;
    Nanoseconds to = 0;    ///< Not included.
    std::size_t first = 0; ///< In the instances.
    std::size_t count = 0;
};

/// At most `bins`, from the shortest duration to the longest, each wider than the last by one factor.
[[nodiscard]] std::vector<HistogramBin> histogramOf(const NameStatistics& name, std::size_t bins);

} // namespace fl
