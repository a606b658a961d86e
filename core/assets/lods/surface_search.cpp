#include "core/assets/lods/surface_search.h"

#include <algorithm>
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

constexpr std::size_t boxesPerNode = 8;

} // namespace

SurfaceSearch::SurfaceSearch(std::span<const Vec3> positions, std::span<const std::uint32_t> indices)
    : triangles_(indices.size() / 3), levels_{std::vector<Box>(triangles_.size())} {
    for (std::size_t i = 0; i < triangles_.size(); ++i) {
        triangles_[i] = {positions[indices[3 * i]], positions[indices[3 * i + 1]], positions[indices[3 * i + 2]]};
        const auto& [a, b, c] = triangles_[i];
        levels_[0][i] = Box::between(glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c)));
    }
    while (levels_.back().size() > boxesPerNode) {
        std::vector<Box> parents((levels_.back().size() - 1) / boxesPerNode + 1);
        for (std::size_t i = 0; i < levels_.back().size(); ++i) {
            parents[i / boxesPerNode] =
                i % boxesPerNode == 0 ? levels_.back()[i] : merged(parents[i / boxesPerNode], levels_.back()[i]);
        }
        levels_.push_back(std::move(parents));
    }
}

SurfaceSearch::Found SurfaceSearch::nearestTo(Vec3 point, float enough) {
    // The last search's triangle gives the first bound.
    found_.squaredDistance = squaredDistanceToTriangle(point, triangles_[found_.triangle]);
    searchAmong(levels_.size() - 1, 0, point, enough);
    return found_;
}

/// Branch and bound in the hierarchy of boxes: the nearest first, and none that is beyond the best triangle so far.
void SurfaceSearch::searchAmong(std::size_t level, std::size_t first, Vec3 point, float enough) {
    std::array<float, boxesPerNode> squaredDistances{};
    const std::size_t count = std::min(boxesPerNode, levels_[level].size() - first);
    std::ranges::transform(
        std::span(levels_[level]).subspan(first, count), squaredDistances.begin(),
        [point](const Box& box) { return squaredLength(glm::max(glm::abs(point - box.center) - box.extent, 0.0F)); });
    while (found_.squaredDistance > enough) {
        auto* nearest = std::min_element(squaredDistances.begin(), squaredDistances.begin() + count);
        if (!(*nearest < found_.squaredDistance)) {
            return;
        }
        *nearest = std::numeric_limits<float>::infinity();
        const std::size_t index = first + static_cast<std::size_t>(nearest - squaredDistances.begin());
        if (level > 0) {
            searchAmong(level - 1, index * boxesPerNode, point, enough);
        } else if (const float distance = squaredDistanceToTriangle(point, triangles_[index]);
                   distance < found_.squaredDistance) {
            found_ = {distance, index};
        }
    }
}

} // namespace fl
