// Where the nodes of a graph stand.
#pragma once

#include "widgets/anim/graph/node_box.h"

namespace fl {

/// Poses flow from the left to the output on the right. A saved pose, and whatever is wired to nothing, stands apart
/// below.
[[nodiscard]] std::vector<NodeBox> layOutGraph(const ShownGraph& shown);
/// In whole units, within what a file can have.
[[nodiscard]] inline glm::vec2 storedPlace(QPointF point) {
    return glm::clamp(glm::round(glm::dvec2(point.x(), point.y())), -largestNumber / 2, largestNumber / 2) + 0.0;
}

/// Where the user put them, and the others as they would be laid out.
[[nodiscard]] std::vector<NodeBox> placedNodes(const ShownGraph& shown);

} // namespace fl
