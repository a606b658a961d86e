// What the timeline lists from top to bottom, by the trace and by what the user has done to its lanes.
#pragma once

#include "widgets/workspace/traces/trace_session.h"

#include <QString>

namespace fl {

enum class TrackKind : std::uint8_t { Bookmarks, Log, Thread, Group, Counter };

struct Track {
    TrackKind kind{};
    std::string key; ///< In the session's LaneChoices.
    QString title;
    std::size_t index = 0;      ///< Of its thread, or of its counter.
    std::string group;          ///< That it is in, or is the heading of.
    std::vector<Track> members; ///< Of a group. Unless that is folded, they also follow it in the list.
    std::size_t rows = 1;
    bool isFolded = false;
    bool isPinned = false;
    bool isIdle = false;
};

/// What a thread has in the times that are being looked at.
struct ThreadUse {
    std::size_t rows = 0; ///< Down to the last that has a span of a few pixels. Deeper ones share that row.
    bool works = false;

    [[nodiscard]] static ThreadUse in(const TraceThread& thread, TimeRange times);
    void add(ThreadUse more) { *this = {std::max(rows, more.rows), works || more.works}; }
};

[[nodiscard]] std::string keyOfCounter(const std::string& name);

/// Those that are pinned come first. A lane that is idle is folded, unless the user has opened it or selected something
/// in it. Four or more threads whose names differ only in a number are a group.
[[nodiscard]] std::vector<Track> tracksOf(const TraceSession& session, std::span<const ThreadUse> uses);

/// Each one's key and title. Counters are not among them.
[[nodiscard]] std::vector<Track> hiddenTracksOf(const TraceSession& session);

/// Puts one of `tracks`, with its members, above or below another, and into that one's group and place among the
/// pinned.
void moveTrack(LaneChoices& choices, std::span<const Track> tracks, const Track& moved, const Track& beside,
               bool goesBelow);

} // namespace fl
