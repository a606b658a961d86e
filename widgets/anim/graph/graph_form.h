// The fields of what is chosen in the anim graph: a node, a state, a transition, or else the graph itself.
#pragma once

#include "widgets/anim/graph/graph_editor.h"
#include "widgets/editor/forms/live_form.h"

namespace fl {

/// The editor must be showing a graph.
[[nodiscard]] std::vector<FormRow> formFor(GraphEditor& editor);

} // namespace fl
