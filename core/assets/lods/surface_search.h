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

    /// The search ends at the first whose squared distance is no more than `enough`.
    Found nearestTo(Vec3 point, float enough = 0);

private:
    void searchAmong(std::size_t level, std::size_t first, Vec3 point, float enough);

    std::vector<std::array<Vec3, 3>> triangles_;
    /// The first has a box for each triangle, and each later one for a run of the level before.
    std::vector<std::vector<Box>> levels_;
    Found found_;
};

} // namespace fl
