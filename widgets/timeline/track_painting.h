// The timeline's tracks that are not threads, and the headings of all of them.
#pragma once

#include "widgets/timeline/timeline_layout.h"

class QPainter;

namespace fl {

void paintCounterTrack(QPainter& painter, const TimelineLayout& layout, const Track& track, const Trace& trace);

/// The user's bookmarks with the game's, or the game's log lines.
void paintNoteTrack(QPainter& painter, const TimelineLayout& layout, const Track& track, const TraceSession& session);
/// The notes within a few pixels, each on a line.
[[nodiscard]] QString notesNear(double x, const TimelineLayout& layout, const Track& track,
                                const TraceSession& session);

/// In the gutter, with the line under the track.
void paintHeading(QPainter& painter, const TimelineLayout& layout, const Track& track, const Trace& trace);
/// The room that a title needs beside itself.
[[nodiscard]] int marginOfHeading(const Track& track);

} // namespace fl
