// A bounding volume hierarchy: finds those of many boxes that a test holds for, without testing each.
#pragma once

#include "core/base/math.h"

#include <span>
#include <vector>

namespace fl {

class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const Box> boxes);

    /// From now on that box is also found where `box` is. Searches slow down as more of them stray.
    void enlarge(std::uint32_t place, const Box& box);

    /// Calls `visit` with the place of each box that `meets` may hold for. It must hold for any box round such a one.
    template <class Meets, class Visit>
    void search(const Meets& meets, const Visit& visit) const {
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            if (!meets(node.box)) {
                at = node.after;
                continue;
            }
            for (const std::uint32_t place : std::span(order_).subspan(node.first, node.count)) {
                visit(place);
            }
            ++at;
        }
    }

private:
    /// They are in depth-first order, so a search needs no stack.
    struct Node {
        Box box;
        std::uint32_t first = 0;
        std::uint32_t count = 0; ///< 0 unless it is a leaf.
        std::uint32_t after = 0; ///< The next that is not under it.
    };

    void addNodes(std::span<const Box> boxes, std::uint32_t first, std::uint32_t count);

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> order_;
    std::vector<std::uint32_t> positions_; ///< By place, where it is in the order. Empty until one is enlarged.
};

} // namespace fl
