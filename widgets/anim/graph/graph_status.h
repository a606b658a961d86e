// The line under a graph: its first mistake, or what its update did in this frame.
#pragma once

#include "widgets/anim/graph/shown_graph.h"
#include "widgets/workspace/parts.h"

namespace fl {

/// Rich text. `transition` describes the one that is chosen, or is empty.
[[nodiscard]] QString graphStatus(const Parts<Playhead, AnimFocus>& parts, const ShownGraph& shown,
                                  const QString& transition);

} // namespace fl
