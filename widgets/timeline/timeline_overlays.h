// What the timeline draws under and over its spans: loops, the critical path, and the selection with its arrows.
#pragma once

#include "widgets/timeline/timeline_layout.h"
#include "widgets/workspace/traces/trace_session.h"

#include <QPainter>

namespace fl {

/// A band behind each loop that is wide enough to see, over the lanes of all the threads that took part.
void paintLoopBands(QPainter& painter, const TimelineLayout& layout, const TraceSession& session);
/// The critical path: the lines from step to step, which go under the spans, and the steps' outlines.
void paintPathRoute(QPainter& painter, const TimelineLayout& layout, const TraceSession& session);
void paintPathSteps(QPainter& painter, const TimelineLayout& layout, const TraceSession& session);
/// Its outline. For a task, also its time before it started, and arrows to its kin; for a loop, all its parts.
void paintSelection(QPainter& painter, const TimelineLayout& layout, const TraceSession& session);

/// Another program's flows: faintly, all that arrive in view if they are few enough, and boldly, the selection's.
void paintFlows(QPainter& painter, const TimelineLayout& layout, const TraceSession& session);

} // namespace fl
