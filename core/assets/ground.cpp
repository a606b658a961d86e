#include "core/assets/ground.h"

#include <algorithm>
#include <mutex>

namespace fl {
namespace {

/// Where a vertical line passes through a triangle.
struct Crossing {
    float height = 0;
    bool facesUp = false;
};

/// The slab test, for a line with no ends.
bool lineMeetsBox(Vec3 origin, Vec3 direction, const Box& box) {
    // A flat mesh has a flat box, which rounding could let the line slip past.
    const Vec3 reach = box.extent + 1e-4F * (glm::length(box.extent) + glm::length(box.center));
    float enter = std::numeric_limits<float>::lowest();
    float leave = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        const float offset = box.center[axis] - origin[axis];
        if (direction[axis] != 0) {
            const float a = (offset - reach[axis]) / direction[axis];
            const float b = (offset + reach[axis]) / direction[axis];
            enter = std::max(enter, std::min(a, b));
            leave = std::min(leave, std::max(a, b));
        } else if (std::abs(offset) > reach[axis]) {
            return false;
        }
    }
    return enter <= leave;
}

/// By barycentric weights in the plane of X and Z. Two triangles work out their shared edge alike, so no line slips
/// between them.
std::optional<Crossing> crossingOf(const std::array<Vec3, 3>& corners, Vec3 point) {
    glm::dvec3 weights;
    for (int corner = 0; corner < 3; ++corner) {
        const glm::dvec3 from = glm::dvec3(corners[(corner + 1) % 3]) - glm::dvec3(point);
        const glm::dvec3 to = glm::dvec3(corners[(corner + 2) % 3]) - glm::dvec3(point);
        weights[corner] = from.z * to.x - from.x * to.z;
    }
    const double total = weights.x + weights.y + weights.z;
    if (total == 0 || !glm::all(glm::greaterThanEqual(weights / total, glm::dvec3(0)))) {
        return std::nullopt;
    }
    const double height = glm::dot(weights / total, glm::dvec3(corners[0].y, corners[1].y, corners[2].y));
    return Crossing{static_cast<float>(height), total > 0};
}

/// The first of crossings that rise.
bool canStandOn(std::span<const Crossing> crossings) {
    constexpr float leastHeadroom = 0.5F;
    const Crossing& floor = crossings.front();
    return floor.facesUp &&
           (crossings.size() == 1 || (!crossings[1].facesUp && crossings[1].height - floor.height > leastHeadroom));
}

} // namespace

/// One mesh's opaque triangles. Their tree is made when it is first searched.
class Ground::Triangles {
public:
    Triangles(const Assets& assets, const Mesh& mesh) : vertices_(mesh.vertices), indices_(mesh.indices) {
        std::ranges::copy_if(mesh.sections, std::back_inserter(sections_),
                             [&assets](const Section& section) { return assets[section.material].isOpaque(); });
        for (Section& section : sections_) {
            section.material = MaterialId::None;
        }
    }

    [[nodiscard]] bool isSameAs(const Triangles& other) const {
        return vertices_.data() == other.vertices_.data() && indices_.data() == other.indices_.data() &&
               sections_ == other.sections_;
    }

    void addCrossings(const Placed& placed, Vec3 point, std::vector<Crossing>& crossings) const {
        std::call_once(hasTree_, &Triangles::makeTree, this);
        const Vec3 origin = placed.toLocal.point(point);
        const Vec3 direction = placed.toLocal.vector(axisY);
        const bool isMirrored = placed.world.determinant() < 0;
        tree_.search([&](const Box& box) { return lineMeetsBox(origin, direction, box); },
                     [&](std::uint32_t triangle) {
                         std::array<Vec3, 3> corners = cornersAt(firstIndices_[triangle]);
                         for (Vec3& corner : corners) {
                             corner = placed.world.point(corner);
                         }
                         if (const std::optional<Crossing> crossing = crossingOf(corners, point)) {
                             crossings.push_back({crossing->height, crossing->facesUp != isMirrored});
                         }
                     });
    }

private:
    [[nodiscard]] std::array<Vec3, 3> cornersAt(std::uint32_t first) const {
        return {vertices_[indices_[first]].position, vertices_[indices_[first + 1]].position,
                vertices_[indices_[first + 2]].position};
    }

    void makeTree() const {
        std::vector<Box> boxes;
        for (const Section& section : sections_) {
            for (std::uint32_t index = 0; index + 3 <= section.indexCount; index += 3) {
                firstIndices_.push_back(section.firstIndex + index);
                boxes.push_back(boxAround(cornersAt(firstIndices_.back()), std::identity()));
            }
        }
        tree_ = BoxTree(boxes);
    }

    SharedVector<Vertex> vertices_;
    SharedVector<std::uint32_t> indices_;
    std::vector<Section> sections_;
    mutable std::once_flag hasTree_;
    mutable std::vector<std::uint32_t> firstIndices_;
    mutable BoxTree tree_;
};

Ground::Ground(const Assets& assets, std::span<const GroundPiece> pieces, const Ground* earlier) {
    std::vector<Box> boxes;
    for (const auto& [mesh, world] : pieces) {
        if (!std::isnormal(world.determinant())) {
            continue;
        }
        std::shared_ptr<const Triangles>& triangles = meshes_[mesh];
        if (!triangles) {
            triangles = std::make_shared<const Triangles>(assets, assets[mesh]);
            if (earlier != nullptr && earlier->meshes_.contains(mesh) &&
                earlier->meshes_.at(mesh)->isSameAs(*triangles)) {
                triangles = earlier->meshes_.at(mesh);
            }
        }
        placed_.push_back({triangles.get(), world, inverse(world)});
        boxes.push_back(transformed(assets[mesh].bounds, world));
    }
    tree_ = BoxTree(boxes);
}

std::optional<float> Ground::heightNear(Vec3 point) const {
    std::vector<Crossing> crossings;
    tree_.search(
        [point](const Box& box) { return lineMeetsBox(point, axisY, box); },
        [&](std::uint32_t piece) { placed_[piece].triangles->addCrossings(placed_[piece], point, crossings); });
    if (crossings.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(crossings, {}, [](const Crossing& each) { return std::pair(each.height, !each.facesUp); });
    std::vector<Crossing> open;
    for (std::size_t i = 0; i < crossings.size(); ++i) {
        if (canStandOn(std::span(crossings).subspan(i))) {
            open.push_back(crossings[i]);
        }
    }
    // With none, the triangles are wound the other way, which a two-sided material hides.
    return std::ranges::min(open.empty() ? crossings : open, {},
                            [point](const Crossing& each) { return std::abs(each.height - point.y); })
        .height;
}

} // namespace fl
