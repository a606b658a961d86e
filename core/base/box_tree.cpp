#include "core/base/box_tree.h"

#include <algorithm>
#include <numeric>

namespace fl {

BoxTree::BoxTree(std::span<const Box> boxes) : order_(boxes.size()) {
    std::iota(order_.begin(), order_.end(), 0U);
    if (!boxes.empty()) {
        addNodes(boxes, 0, static_cast<std::uint32_t>(boxes.size()));
    }
}

/// Splits at the median along the longest side.
void BoxTree::addNodes(std::span<const Box> boxes, std::uint32_t first, std::uint32_t count) {
    constexpr std::uint32_t mostInLeaf = 8;
    const std::span own = std::span(order_).subspan(first, count);
    Box all = boxes[own.front()];
    for (const std::uint32_t place : own) {
        all = merged(all, boxes[place]);
    }
    const std::size_t node = nodes_.size();
    nodes_.push_back({all, first, count <= mostInLeaf ? count : 0});
    if (count > mostInLeaf) {
        const int longest = std::ranges::max({0, 1, 2}, {}, [&all](int axis) { return all.extent[axis]; });
        const std::uint32_t half = count / 2;
        std::ranges::nth_element(own, own.begin() + half, {},
                                 [&](std::uint32_t place) { return boxes[place].center[longest]; });
        addNodes(boxes, first, half);
        addNodes(boxes, first + half, count - half);
    }
    nodes_[node].after = static_cast<std::uint32_t>(nodes_.size());
}

void BoxTree::enlarge(std::uint32_t place, const Box& box) {
    if (positions_.empty()) {
        positions_.resize(order_.size());
        for (std::uint32_t position = 0; position < order_.size(); ++position) {
            positions_[order_[position]] = position;
        }
    }
    std::uint32_t at = 0;
    while (nodes_[at].count == 0) {
        nodes_[at].box = merged(nodes_[at].box, box);
        const std::uint32_t second = nodes_[at + 1].after;
        at = positions_[place] < nodes_[second].first ? at + 1 : second;
    }
    nodes_[at].box = merged(nodes_[at].box, box);
}

} // namespace fl
