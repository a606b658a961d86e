// Where things are in the timeline: from the top, the ruler, the band of frames, the threads' lanes and the counters.
#pragma once

#include "widgets/timeline/time_axis.h"

#include <QRectF>

#include <numeric>

namespace fl {

struct TimelineLayout {
    static constexpr int lanePadding = 5;

    TimeAxis axis;
    int height = 0;
    int textHeight = 0;
    int scroll = 0;
    bool hasFrames = false;
    std::vector<std::size_t> depths; ///< By thread. They only grow, so that lanes hold still during play.
    std::size_t counters = 0;

    [[nodiscard]] int rulerHeight() const { return textHeight + 5; }
    [[nodiscard]] int headerHeight() const { return rulerHeight() + (hasFrames ? textHeight + 4 : 0); }
    [[nodiscard]] int counterHeight() const { return 2 * textHeight + 6; }

    [[nodiscard]] int rowHeight() const {
        const int room = height - headerHeight() - static_cast<int>(depths.size()) * lanePadding -
                         static_cast<int>(counters) * counterHeight();
        return std::clamp(room / std::max(rowsAbove(depths.size()), 1), textHeight - 1, textHeight + 9);
    }
    [[nodiscard]] int laneTop(std::size_t thread) const {
        return headerHeight() - scroll + rowsAbove(thread) * rowHeight() + static_cast<int>(thread) * lanePadding;
    }
    [[nodiscard]] int counterTop(std::size_t counter) const {
        return laneTop(depths.size()) + static_cast<int>(counter) * counterHeight();
    }
    /// How much taller than the widget it all is.
    [[nodiscard]] int overflow() const { return std::max(0, counterTop(counters) + scroll - height); }

    [[nodiscard]] QRectF rowRect(std::size_t thread, std::size_t depth) const {
        return {axis.left, laneTop(thread) + 3.0 + static_cast<double>(depth) * rowHeight(), axis.width,
                rowHeight() - 1.0};
    }
    /// A time far out of sight is put just beyond the edge.
    [[nodiscard]] double xOf(Nanoseconds time) const {
        return std::clamp(axis.xOf(time), axis.left - 30, axis.right() + 30);
    }
    [[nodiscard]] QRectF rectOf(std::size_t thread, std::size_t depth, TimeRange times) const {
        const QRectF row = rowRect(thread, depth);
        return {xOf(times.start), row.top(), std::max(xOf(times.end) - xOf(times.start), 1.0), row.height()};
    }
    [[nodiscard]] QRectF rectOf(const Trace& trace, SpanRef span) const {
        return rectOf(span.thread, span.depth, {trace[span].start, trace[span].end});
    }

private:
    [[nodiscard]] int rowsAbove(std::size_t thread) const {
        return static_cast<int>(
            std::accumulate(depths.begin(), depths.begin() + static_cast<std::ptrdiff_t>(thread), std::size_t{0}));
    }
};

} // namespace fl
