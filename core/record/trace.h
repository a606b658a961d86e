// Spans on threads: all that the timeline reads. It knows nothing of the engine, and need have no frames.
#pragma once

#include "core/record/event.h"

#include <string>

namespace fl {

using Nanoseconds = std::int64_t;

struct TraceSpan {
    Nanoseconds start = 0;
    Nanoseconds end = 0;
    std::uint32_t name = 0;          ///< In Trace::names.
    std::uint32_t subject = noIndex; ///< The component that it worked on.
    std::uint32_t frame = noIndex;
    std::uint32_t task = 0; ///< The task that this span is; 0 for a span that is not one.
    SpanKind kind = SpanKind::Work;

    [[nodiscard]] Nanoseconds duration() const { return end - start; }
    bool operator==(const TraceSpan&) const = default;
};

struct TraceThread {
    std::string name;
    /// A row for each depth of nesting. Within one, spans are in order of time and do not overlap.
    std::vector<std::vector<TraceSpan>> rows;
};

struct TraceFrame {
    std::uint32_t index = 0;
    Nanoseconds start = 0;
    Nanoseconds end = 0;
};

struct Trace {
    std::vector<std::string> names;
    std::vector<TraceThread> threads;
    std::vector<TraceFrame> frames;
    Nanoseconds start = 0;
    Nanoseconds end = 0;
};

/// Sorts one thread's spans into rows: each goes one row below the spans that are still open when it starts.
[[nodiscard]] std::vector<std::vector<TraceSpan>> nestSpans(std::vector<TraceSpan> spans);

/// The part of a row that overlaps a range of time.
[[nodiscard]] std::span<const TraceSpan> spansBetween(std::span<const TraceSpan> row, Nanoseconds from, Nanoseconds to);

} // namespace fl
