// A perspective camera and the six planes that bound what it sees.
#pragma once

#include "core/base/math.h"

#include <cstdint>

namespace fl {

enum class FrustumSide : std::uint8_t { Left, Right, Bottom, Top, Near, Far };

/// Unit normals point inwards: a point p is inside a plane when dot(xyz, p) + w >= 0. In FrustumSide's order.
using FrustumPlanes = std::array<Vec4, 6>;

/// Looks along its own -Z, with +Y up. Scale in `world` is ignored.
struct Lens {
    Affine world;
    float verticalFovDegrees = 60;
    float aspect = 16.0F / 9;
    float nearDistance = 0.1F;
    float farDistance = 1000;

    /// Right, up and forward, as unit vectors.
    [[nodiscard]] std::array<Vec3, 3> axes() const;
    /// What fromEulerDegrees() makes those axes of.
    [[nodiscard]] Vec3 eulerDegrees() const;
    [[nodiscard]] float halfHeightAtOneMetre() const;
    [[nodiscard]] FrustumPlanes planes() const;
    /// The unit direction through a point of the picture, whose edges are at -1 and 1.
    [[nodiscard]] Vec3 directionThrough(float x, float y) const;
    /// The picture's corners at a distance ahead, anticlockwise from the bottom left.
    [[nodiscard]] std::array<Vec3, 4> cornersAt(float distance) const;
};

/// How far the box reaches to the inner side of the plane, in metres; negative when it is wholly outside.
inline float reachInside(const Vec4& plane, const Box& box) {
    return (glm::dot(Vec3(plane), box.center) + plane.w) + glm::dot(glm::abs(Vec3(plane)), box.extent);
}

} // namespace fl
