// The broad phase of sweeps: of all the collision shapes in a world, those that a move may touch.
//
// Changes are only noted, and the tree follows at the next search, so a scene without sweeps never builds one.
#pragma once

#include "core/base/box_tree.h"
#include "core/base/ids.h"

#include <map>

namespace fl {

class World;

class Colliders {
public:
    struct Shape {
        Handle primitive;
        std::uint32_t index = 0; ///< Among the primitive's.

        auto operator<=>(const Shape&) const = default;
    };

    explicit Colliders(const World& world) : world_(world) {}

    /// When a primitive gains or loses its shapes, or they move or change.
    void note(Handle primitive, bool collides);

    /// In order.
    [[nodiscard]] std::vector<Shape> near(const Box& box);

private:
    struct Member {
        std::uint32_t firstPlace = noIndex; ///< In the tree.
        std::uint32_t shapeCount = 0;
        bool hasChanged = false;
    };

    void followChanges();
    void rebuild();

    const World& world_;
    std::map<Handle, Member> members_;
    std::vector<Handle> changed_; ///< Members of the tree, since the last search.
    bool isStale_ = false;
    BoxTree tree_;
    std::vector<Shape> shapes_; ///< By place.
    std::size_t enlargements_ = 0;
};

} // namespace fl
