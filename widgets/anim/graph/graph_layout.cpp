#include "widgets/anim/graph/graph_layout.h"

namespace fl {
namespace {

constexpr double columnPitch = NodeBox::width + 38;
constexpr double nodeGap = 9;

/// A tree layout: each node is one column to the right of its inputs, and centred on the height that they take.
class GraphLayout {
public:
    GraphLayout(const GraphInfo& graph, std::vector<NodeBox>& boxes)
        : graph_(graph), boxes_(boxes), placed_(boxes.size()) {}

    /// Places a node and all that feeds it from `top` down, and returns where that ends.
    double place(std::uint32_t node, int column, double top) {
        placed_[node] = true;
        double bottom = top;
        for (const std::uint32_t input : graph_.desc.nodes[node].inputs) {
            if (input < placed_.size() && !placed_[input] && graph_.nodes[input].shape.role != NodeRole::SavesPose) {
                bottom = place(input, column + 1, bottom);
            }
        }
        QRectF& rect = boxes_[node].rect;
        bottom = std::max(bottom, top + rect.height() + nodeGap);
        rect.moveTo(-column * columnPitch, (top + bottom - nodeGap - rect.height()) / 2);
        return bottom;
    }

    [[nodiscard]] bool isPlaced(std::uint32_t node) const { return placed_[node]; }

private:
    const GraphInfo& graph_;
    std::vector<NodeBox>& boxes_;
    std::vector<bool> placed_;
};

} // namespace

std::vector<NodeBox> layOutGraph(const ShownGraph& shown) {
    const GraphInfo& graph = *shown.graph;
    std::vector<NodeBox> boxes;
    boxes.reserve(graph.nodes.size());
    std::vector<bool> feeds(graph.nodes.size());
    for (std::uint32_t node = 0; node < graph.nodes.size(); ++node) {
        boxes.emplace_back(shown, node);
        for (const std::uint32_t input : graph.desc.nodes[node].inputs) {
            if (input < feeds.size() && input != graphOutputNode) {
                feeds[input] = graph.nodes[input].shape.role != NodeRole::SavesPose;
            }
        }
    }
    GraphLayout layout(graph, boxes);
    double top = 0;
    // The second round is for cycles, in which every node feeds another.
    for (const bool includesFeeders : {false, true}) {
        for (std::uint32_t node = 0; node < graph.nodes.size(); ++node) {
            if (!layout.isPlaced(node) && (includesFeeders || !feeds[node])) {
                top = layout.place(node, 0, top) + nodeGap;
            }
        }
    }
    return boxes;
}

std::vector<NodeBox> placedNodes(const ShownGraph& shown) {
    std::vector<NodeBox> boxes = layOutGraph(shown);
    for (std::size_t node = 0; node < boxes.size(); ++node) {
        if (const std::optional<glm::vec2>& place = shown.graph->desc.nodes[node].place) {
            boxes[node].rect.moveTo(place->x, place->y);
        }
    }
    return boxes;
}

} // namespace fl
