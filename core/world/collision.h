// Collision shapes, and where one that moves in a straight line first touches another.
#pragma once

#include "core/base/math.h"

#include <cstdint>
#include <optional>

namespace fl {

enum class Collision : std::uint8_t { None, Box, Sphere };

/// An oriented box, or with a radius and no extent, a sphere.
struct CollisionShape {
    Vec3 center{0};
    std::array<Vec3, 3> axes{axisX, axisY, axisZ}; ///< Of unit length, and at right angles.
    Vec3 extent{0};
    float radius = 0;

    /// A box holds `local`, even if `world` shears it. A sphere touches the box's farthest faces.
    [[nodiscard]] static CollisionShape around(Collision kind, const Box& local, const Affine& world);

    [[nodiscard]] Box bounds() const {
        return {center,
                glm::abs(axes[0]) * extent.x + glm::abs(axes[1]) * extent.y + glm::abs(axes[2]) * extent.z + radius};
    }
};

struct Contact {
    float fraction = 0; ///< Of the displacement.
    Vec3 normal{0};     ///< Away from the shape that was hit.
};

/// Shapes that overlap at the start block only a move that takes them deeper, so one can slide along another or leave
/// it.
[[nodiscard]] std::optional<Contact> sweepShape(const CollisionShape& mover, Vec3 displacement,
                                                const CollisionShape& other);

} // namespace fl
