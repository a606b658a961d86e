#include "core/record/trace.h"

#include <algorithm>

namespace fl {

std::vector<std::vector<TraceSpan>> nestSpans(std::vector<TraceSpan> spans) {
    std::ranges::stable_sort(spans, [](const TraceSpan& a, const TraceSpan& b) {
        return a.start != b.start ? a.start < b.start : a.end > b.end;
    });
    std::vector<std::vector<TraceSpan>> rows;
    std::size_t depth = 0;
    for (const TraceSpan& span : spans) {
        while (depth > 0 && rows[depth - 1].back().end <= span.start) {
            --depth;
        }
        if (depth == rows.size()) {
            rows.emplace_back();
        }
        rows[depth++].push_back(span);
    }
    return rows;
}

std::span<const TraceSpan> spansBetween(std::span<const TraceSpan> row, Nanoseconds from, Nanoseconds to) {
    const auto first = std::ranges::lower_bound(row, from, {}, &TraceSpan::end);
    return {first, std::ranges::upper_bound(first, row.end(), to, {}, &TraceSpan::start)};
}

} // namespace fl
