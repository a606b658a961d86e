// What the user can do to the timeline's lanes and bookmarks.
#pragma once

#include "widgets/timeline/tracks.h"

class QMenu;

namespace fl {

void toggleFold(TraceSession& session, const Track& track);
/// `track` is one of `tracks`, or null for only the actions that are about all lanes.
void addLaneActions(QMenu& menu, TraceSession& session, const std::vector<Track>& tracks, const Track* track);

/// It is named after the chosen timer, or else numbered.
void addBookmark(TraceSession& session, Nanoseconds time);
/// To add one, or to rename or remove the last that is within `reach`.
void addBookmarkActionsAt(QMenu& menu, TraceSession& session, Nanoseconds time, TimeRange reach);
/// An action for each, which goes to it.
void listBookmarks(QMenu& menu, TraceSession& session);

} // namespace fl
