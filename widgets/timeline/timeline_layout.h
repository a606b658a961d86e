// Where things are in the timeline: from the top, the ruler, the band of frames, the pinned tracks, and the tracks that
// scroll.
#pragma once

#include "widgets/timeline/time_axis.h"
#include "widgets/timeline/tracks.h"

#include <QRectF>

namespace fl {

class TimelineLayout {
public:
    TimeAxis axis;
    int height = 0;
    int textHeight = 0;
    int scroll = 0;
    bool hasFrames = false;

    void setTracks(std::vector<Track> tracks, std::size_t threads);
    [[nodiscard]] const std::vector<Track>& tracks() const { return tracks_; }
    /// Its own, or that of the folded group that it is in. Null if it is hidden.
    [[nodiscard]] const Track* trackOfThread(std::size_t thread) const;
    [[nodiscard]] const Track* trackAt(int y) const;

    [[nodiscard]] int rulerHeight() const { return textHeight + 5; }
    [[nodiscard]] int headerHeight() const { return rulerHeight() + (hasFrames ? textHeight + 4 : 0); }
    [[nodiscard]] int rowHeight() const { return textHeight + 4; }
    /// Where the tracks that scroll come into sight.
    [[nodiscard]] int scrolledTop() const;
    /// How much taller than the widget it all is.
    [[nodiscard]] int overflow() const { return std::max(0, headerHeight() + tops_.back() - height); }

    // Each of these takes one of tracks(), and gives a box as wide as the axis.
    [[nodiscard]] QRectF boxOf(const Track& track) const;
    /// The part of the widget in which it can be seen.
    [[nodiscard]] QRectF areaOf(const Track& track) const;
    /// In a track that is folded, all depths have one row.
    [[nodiscard]] QRectF rowOf(const Track& track, std::size_t depth) const;

    /// The part of a row that is not under the pinned tracks. That of a hidden lane has no height.
    [[nodiscard]] QRectF rowRect(std::size_t thread, std::size_t depth) const;
    /// A time far out of sight is put just beyond the edge.
    [[nodiscard]] double xOf(Nanoseconds time) const {
        return std::clamp(axis.xOf(time), axis.left - 30, axis.right() + 30);
    }
    [[nodiscard]] QRectF rectOf(std::size_t thread, std::size_t depth, TimeRange times) const;
    [[nodiscard]] QRectF rectOf(const Trace& trace, SpanRef span) const {
        return rectOf(span.thread, span.depth, {trace[span].start, trace[span].end});
    }

private:
    /// Pinned tracks that would leave too little room for the others scroll with them.
    [[nodiscard]] bool staysPut(const Track& track) const { return track.isPinned && scrolledTop() > headerHeight(); }

    std::vector<Track> tracks_;
    std::vector<int> tops_{0}; ///< By track, and then the bottom of them all.
    int pinnedHeight_ = 0;
    std::vector<std::uint32_t> tracksOfThreads_;
};

} // namespace fl
