#include "widgets/timeline/timeline_layout.h"

namespace fl {
namespace {

constexpr int lanePadding = 2;
constexpr int leastRowsThatScroll = 3;

} // namespace

void TimelineLayout::setTracks(std::vector<Track> tracks, std::size_t threads) {
    tracks_ = std::move(tracks);
    tops_.assign(1, 0);
    pinnedHeight_ = 0;
    tracksOfThreads_.assign(threads, noIndex);
    for (std::uint32_t place = 0; place < tracks_.size(); ++place) {
        const Track& track = tracks_[place];
        const bool isThin = track.isFolded || track.kind != TrackKind::Thread;
        const int rows = track.isFolded ? 1 : static_cast<int>(track.rows);
        tops_.push_back(tops_.back() + rows * rowHeight() + (isThin ? 1 : 2 * lanePadding));
        if (track.isPinned) {
            pinnedHeight_ = tops_.back();
        }
        for (const Track& lane : track.kind == TrackKind::Group ? std::span(track.members) : std::span(&track, 1)) {
            if (lane.kind == TrackKind::Thread) {
                tracksOfThreads_[lane.index] = place;
            }
        }
    }
}

const Track* TimelineLayout::trackOfThread(std::size_t thread) const {
    return thread < tracksOfThreads_.size() && tracksOfThreads_[thread] != noIndex ? &tracks_[tracksOfThreads_[thread]]
                                                                                   : nullptr;
}

const Track* TimelineLayout::trackAt(int y) const {
    const auto found = std::ranges::find_if(tracks_, [&](const Track& track) {
        const QRectF seen = boxOf(track) & areaOf(track);
        return y >= seen.top() && y < seen.bottom();
    });
    return found != tracks_.end() ? &*found : nullptr;
}

int TimelineLayout::scrolledTop() const {
    const bool leavesRoom = headerHeight() + pinnedHeight_ + leastRowsThatScroll * rowHeight() <= height;
    return headerHeight() + (leavesRoom ? pinnedHeight_ : 0);
}

QRectF TimelineLayout::boxOf(const Track& track) const {
    const auto place = static_cast<std::size_t>(&track - tracks_.data());
    const int top = headerHeight() + tops_[place] - (staysPut(track) ? 0 : scroll);
    return {axis.left, widened(top), axis.width, widened(tops_[place + 1] - tops_[place])};
}

QRectF TimelineLayout::areaOf(const Track& track) const {
    const int top = staysPut(track) ? headerHeight() : scrolledTop();
    return {axis.left, widened(top), axis.width, widened(height - top)};
}

QRectF TimelineLayout::rowOf(const Track& track, std::size_t depth) const {
    const QRectF box = boxOf(track);
    if (track.isFolded || track.kind != TrackKind::Thread) {
        return box.adjusted(0, 2, 0, -3);
    }
    return {axis.left, box.top() + lanePadding + widened(std::min(depth, track.rows - 1)) * rowHeight(), axis.width,
            rowHeight() - 1.0};
}

QRectF TimelineLayout::rowRect(std::size_t thread, std::size_t depth) const {
    const Track* track = trackOfThread(thread);
    if (track == nullptr) {
        return {axis.left, 0, axis.width, 0};
    }
    QRectF row = rowOf(*track, depth);
    const double top = areaOf(*track).top();
    row.setTop(std::max(row.top(), top));
    row.setBottom(std::max(row.bottom(), top));
    return row;
}

QRectF TimelineLayout::rectOf(std::size_t thread, std::size_t depth, TimeRange times) const {
    const QRectF row = rowRect(thread, depth);
    return {xOf(times.start), row.top(), std::max(xOf(times.end) - xOf(times.start), 1.0), row.height()};
}

} // namespace fl
