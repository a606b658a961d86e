// Vectors, transforms and boxes. World space is glTF's: right-handed, Y up, in metres.
// Everything here gives the same bits on every processor, so its results may feed engine state.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <functional>

namespace fl {

using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Quat = glm::quat;

inline constexpr Quat noRotation{1, 0, 0, 0};
inline constexpr Vec3 axisX{1, 0, 0};
inline constexpr Vec3 axisY{0, 1, 0};
inline constexpr Vec3 axisZ{0, 0, 1};

/// Scale first, then rotation, then position.
struct Transform {
    Vec3 position{0};
    Quat rotation = noRotation;
    Vec3 scale{1};

    bool operator==(const Transform&) const = default;
};

/// The top three rows of a 4x4 matrix. Unlike a Transform it keeps the shear of a scaled parent.
struct Affine {
    std::array<Vec4, 3> rows{Vec4{1, 0, 0, 0}, Vec4{0, 1, 0, 0}, Vec4{0, 0, 1, 0}};

    [[nodiscard]] Vec3 column(int index) const { return {rows[0][index], rows[1][index], rows[2][index]}; }
    [[nodiscard]] Vec3 position() const { return column(3); }
    [[nodiscard]] Vec3 vector(Vec3 v) const {
        return {glm::dot(Vec3(rows[0]), v), glm::dot(Vec3(rows[1]), v), glm::dot(Vec3(rows[2]), v)};
    }
    [[nodiscard]] Vec3 point(Vec3 p) const { return vector(p) + position(); }
    [[nodiscard]] float determinant() const { return glm::dot(column(0), glm::cross(column(1), column(2))); }
    bool operator==(const Affine&) const = default;
};

/// Applies `b`, then `a`.
inline Affine operator*(const Affine& a, const Affine& b) {
    Affine product;
    for (std::size_t i = 0; i < product.rows.size(); ++i) {
        const Vec4& row = a.rows[i];
        product.rows[i] = b.rows[0] * row.x + b.rows[1] * row.y + b.rows[2] * row.z + Vec4(0, 0, 0, row.w);
    }
    return product;
}

[[nodiscard]] Affine toAffine(const Transform& transform);
/// Shear is lost.
[[nodiscard]] Transform toTransform(const Affine& affine);
/// The identity where a zero scale leaves no inverse.
[[nodiscard]] Affine inverse(const Affine& affine);

/// An axis-aligned box; `extent` is half its size.
struct Box {
    Vec3 center{0};
    Vec3 extent{0};

    [[nodiscard]] static Box between(Vec3 low, Vec3 high) { return {(low + high) * 0.5F, (high - low) * 0.5F}; }
    [[nodiscard]] Vec3 low() const { return center - extent; }
    [[nodiscard]] Vec3 high() const { return center + extent; }
    [[nodiscard]] float radius() const { return glm::length(extent); }
    bool operator==(const Box&) const = default;
};

/// The smallest axis-aligned box that holds `box` after `affine`.
inline Box transformed(const Box& box, const Affine& affine) {
    const auto reach = [&box](const Vec4& row) { return glm::dot(glm::abs(Vec3(row)), box.extent); };
    return {affine.point(box.center), {reach(affine.rows[0]), reach(affine.rows[1]), reach(affine.rows[2])}};
}

[[nodiscard]] Box merged(const Box& a, const Box& b);

/// Of the point of each item. With no items, an empty box at the origin.
template <class Items, class PointOf = std::identity>
[[nodiscard]] Box boxAround(const Items& items, PointOf pointOf = {}) {
    Vec3 low = items.empty() ? Vec3(0) : std::invoke(pointOf, items.front());
    Vec3 high = low;
    for (const auto& item : items) {
        low = glm::min(low, std::invoke(pointOf, item));
        high = glm::max(high, std::invoke(pointOf, item));
    }
    return Box::between(low, high);
}

[[nodiscard]] Quat rotationAbout(Vec3 unitAxis, double radians);
/// Roll about Z, then pitch about X, then yaw about Y.
[[nodiscard]] Quat fromEulerDegrees(Vec3 degrees);
[[nodiscard]] Vec3 toEulerDegrees(Quat rotation);
/// The shortest turn that takes one direction to another. None, if either has no length.
[[nodiscard]] Quat rotationBetween(Vec3 from, Vec3 to);
/// A unit vector at right angles to `direction`.
[[nodiscard]] Vec3 anyPerpendicular(Vec3 direction);

} // namespace fl
