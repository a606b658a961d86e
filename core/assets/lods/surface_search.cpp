#include "core/assets/lods/surface_search.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <vector>

namespace fl {
namespace {

float squaredLength(Vec3 vector) {
    return glm::dot(vector, vector);
}

float squaredDistanceToEdge(Vec3 point, Vec3 from, Vec3 to) {
    const float along =
        glm::dot(point - from, to - from) / std::max(squaredLength(to - from), std::numeric_limits<float>::min());
    return squaredLength(point - from - (to - from) * std::clamp(along, 0.0F, 1.0F));
}

float squaredDistanceToTriangle(Vec3 point, const std::array<Vec3, 3>& corners) {
    const auto& [a, b, c] = corners;
    const Vec3 normal = glm::cross(b - a, c - a);
    const auto isInside = [&](Vec3 from, Vec3 to) { return glm::dot(glm::cross(to - from, point - from), normal) > 0; };
    if (isInside(a, b) && isInside(b, c) && isInside(c, a)) {
        const float height = glm::dot(point - a, normal);
        return height * height / squaredLength(normal);
    }
    return std::min(
        {squaredDistanceToEdge(point, a, b), squaredDistanceToEdge(point, b, c), squaredDistanceToEdge(point, c, a)});
}

} // namespace

SurfaceSearch::SurfaceSearch(std::span<const Vec3> positions, std::span<const std::uint32_t> indices)
    : triangles_(indices.size() / 3) {
    PerBox nowhere;
    nowhere.fill(std::numeric_limits<float>::infinity());
    for (std::size_t boxes = triangles_.size(); levels_.empty() || boxes > 1; boxes = levels_.back().size()) {
        const Node empty{{nowhere, nowhere, nowhere}, {nowhere, nowhere, nowhere}};
        levels_.emplace_back((boxes - 1) / boxesPerNode + 1, empty);
    }
    for (std::size_t i = 0; i < triangles_.size(); ++i) {
        triangles_[i] = {positions[indices[3 * i]], positions[indices[3 * i + 1]], positions[indices[3 * i + 2]]};
        const auto& [a, b, c] = triangles_[i];
        const Vec3 low = glm::min(a, glm::min(b, c));
        const Vec3 high = glm::max(a, glm::max(b, c));
        std::size_t box = i;
        for (std::vector<Node>& level : levels_) {
            Node& node = level[box / boxesPerNode];
            const std::size_t slot = box % boxesPerNode;
            const bool isFirst = std::isinf(node.low[0][slot]);
            for (int axis = 0; axis < 3; ++axis) {
                node.low[axis][slot] = std::min(node.low[axis][slot], low[axis]);
                node.high[axis][slot] = isFirst ? high[axis] : std::max(node.high[axis][slot], high[axis]);
            }
            box /= boxesPerNode;
        }
    }
}

SurfaceSearch::Found SurfaceSearch::nearestTo(Vec3 point, float enough, std::size_t guess) const {
    Found found{squaredDistanceToTriangle(point, triangles_[guess]), guess};
    // The guess's neighbours are likely to end the search, or at least to narrow it.
    std::size_t node = guess;
    for (std::size_t level = 0; level < levels_.size() && found.squaredDistance > enough; ++level) {
        const std::size_t searched = level > 0 ? node % boxesPerNode : boxesPerNode;
        node /= boxesPerNode;
        searchNode({level, node, searched}, point, enough, found);
    }
    return found;
}

/// Branch and bound in the hierarchy of boxes: the nearest first, and none that is beyond the best triangle so far.
void SurfaceSearch::searchNode(Visit visit, Vec3 point, float enough, Found& found) const {
    const Node& node = levels_[visit.level][visit.node];
    PerBox squaredDistances{};
    for (int axis = 0; axis < 3; ++axis) {
        const float along = point[axis];
        for (std::size_t slot = 0; slot < boxesPerNode; ++slot) {
            const float below = node.low[axis][slot] - along;
            const float above = along - node.high[axis][slot];
            const float outside = std::max(below, above);
            // The larger of it and 0, in a form that compilers vectorise.
            const float gap = (outside + std::abs(outside)) / 2;
            squaredDistances[slot] += gap * gap;
        }
    }
    unsigned open = 0;
    for (std::size_t slot = 0; slot < boxesPerNode; ++slot) {
        open |= static_cast<unsigned>(squaredDistances[slot] < found.squaredDistance) << slot;
    }
    open &= ~(1U << visit.searchedSlot);
    while (open != 0 && found.squaredDistance > enough) {
        int nearest = std::countr_zero(open);
        for (unsigned others = open & (open - 1); others != 0; others &= others - 1) {
            const int slot = std::countr_zero(others);
            nearest = squaredDistances[slot] < squaredDistances[nearest] ? slot : nearest;
        }
        if (!(squaredDistances[nearest] < found.squaredDistance)) {
            return;
        }
        open &= ~(1U << nearest);
        const std::size_t index = visit.node * boxesPerNode + nearest;
        if (visit.level > 0) {
            searchNode({visit.level - 1, index}, point, enough, found);
        } else if (const float distance = squaredDistanceToTriangle(point, triangles_[index]);
                   distance < found.squaredDistance) {
            found = {distance, index};
        }
    }
}

} // namespace fl
