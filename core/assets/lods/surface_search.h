// The triangle that is nearest to a point. It measures how far simplifying has moved a surface: the simplifier's own
// figure is a mean, and so no bound.
#pragma once

#include "core/base/math.h"

#include <span>
#include <vector>

namespace fl {

/// It is quick where neighbours in the list of triangles, and points that follow each other, are near each other.
class SurfaceSearch {
public:
    struct Found {
        float squaredDistance = 0;
        std::size_t triangle = 0;
    };

    /// There must be a triangle.
    SurfaceSearch(std::span<const Vec3> positions, std::span<const std::uint32_t> indices);

    /// The search begins at the triangle `guess`, and ends at the first whose squared distance is no more than
    /// `enough`.
    [[nodiscard]] Found nearestTo(Vec3 point, float enough, std::size_t guess) const;

private:
    static constexpr std::size_t boxesPerNode = 8;
    using PerBox = std::array<float, boxesPerNode>;

    /// By axis, so that its boxes are measured together. One that is not there lies at infinity.
    struct Node {
        std::array<PerBox, 3> low;
        std::array<PerBox, 3> high;
    };

    struct Visit {
        std::size_t level = 0;
        std::size_t node = 0;
        std::size_t searchedSlot = boxesPerNode; ///< The one that the search has come up from, if any.
    };

    void searchNode(Visit visit, Vec3 point, float enough, Found& found) const;

    std::vector<std::array<Vec3, 3>> triangles_;
    /// The first has a box for each triangle, and each later one for each node of the level before.
    std::vector<std::vector<Node>> levels_;
};

} // namespace fl
