#include "core/world/colliders.h"

#include "core/world/components/primitive_component.h"
#include "core/world/world.h"

#include <algorithm>

namespace fl {

void Colliders::note(Handle primitive, bool collides) {
    if (!collides) {
        members_.erase(primitive);
        return;
    }
    Member& member = members_[primitive];
    if (member.firstPlace == noIndex) {
        isStale_ = true;
    } else if (!std::exchange(member.hasChanged, true)) {
        changed_.push_back(primitive);
    }
}

void Colliders::followChanges() {
    for (const Handle handle : changed_) {
        const auto found = members_.find(handle);
        if (found == members_.end()) {
            continue;
        }
        Member& member = found->second;
        const auto& primitive = *world_.find<PrimitiveComponent>(handle);
        member.hasChanged = false;
        // Building the tree anew after so many adds only a few steps to each.
        enlargements_ += member.shapeCount;
        if (isStale_ || enlargements_ > shapes_.size() / 4 || primitive.collisionShapeCount() != member.shapeCount) {
            isStale_ = true;
            break;
        }
        for (std::uint32_t shape = 0; shape < member.shapeCount; ++shape) {
            tree_.enlarge(member.firstPlace + shape, primitive.collisionShape(shape).bounds());
        }
    }
    changed_.clear();
}

void Colliders::rebuild() {
    std::vector<Box> boxes;
    shapes_.clear();
    for (auto& [handle, member] : members_) {
        const auto& primitive = *world_.find<PrimitiveComponent>(handle);
        member = {static_cast<std::uint32_t>(shapes_.size()), primitive.collisionShapeCount()};
        for (std::uint32_t shape = 0; shape < member.shapeCount; ++shape) {
            shapes_.push_back({handle, shape});
            boxes.push_back(primitive.collisionShape(shape).bounds());
        }
    }
    tree_ = BoxTree(boxes);
    isStale_ = false;
    enlargements_ = 0;
}

std::vector<Colliders::Shape> Colliders::near(const Box& box) {
    followChanges();
    if (isStale_) {
        rebuild();
    }
    const auto meets = [&box](const Box& other) {
        // For shapes that only touch, and for rounding, which grows with the coordinates.
        const Vec3 margin = 0.001F + 1e-4F * (glm::abs(other.center) + other.extent + box.extent);
        return !glm::any(glm::greaterThan(glm::abs(box.center - other.center), box.extent + other.extent + margin));
    };
    std::vector<Shape> found;
    tree_.search(meets, [&](std::uint32_t place) {
        if (members_.contains(shapes_[place].primitive)) {
            found.push_back(shapes_[place]);
        }
    });
    std::ranges::sort(found);
    return found;
}

} // namespace fl
