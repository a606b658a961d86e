#include "core/base/frustum.h"

#include "core/base/trig.h"

#include <cmath>

namespace fl {

std::array<Vec3, 3> Lens::axes() const {
    const Vec3 side = glm::cross(world.column(1), world.column(2));
    if (!std::isnormal(glm::dot(side, side))) {
        return {axisX, axisY, -axisZ};
    }
    const Vec3 forward = -glm::normalize(world.column(2));
    const Vec3 right = glm::normalize(side);
    return {right, glm::cross(right, forward), forward};
}

Vec3 Lens::eulerDegrees() const {
    const auto [right, up, forward] = axes();
    const float level = std::hypot(forward.x, forward.z);
    const double pitch = arcTangent(forward.y, level);
    // Looking straight up or down, roll and yaw are one turn.
    const glm::dvec3 radians = level > 1e-4F
                                   ? glm::dvec3(pitch, arcTangent(-forward.x, -forward.z), arcTangent(right.y, up.y))
                                   : glm::dvec3(pitch, arcTangent(-right.z, right.x), 0);
    return radians * (180 / pi);
}

float Lens::halfHeightAtOneMetre() const {
    const double half = toRadians(verticalFovDegrees) / 2;
    return static_cast<float>(sine(half) / cosine(half));
}

FrustumPlanes Lens::planes() const {
    const auto [right, up, forward] = axes();
    const float halfHeight = halfHeightAtOneMetre();
    const float halfWidth = halfHeight * aspect;
    const auto through = [eye = world.position()](Vec3 inwards, float offset) {
        const Vec3 normal = glm::normalize(inwards);
        return Vec4(normal, offset - glm::dot(normal, eye));
    };
    return {through(forward * halfWidth + right, 0), through(forward * halfWidth - right, 0),
            through(forward * halfHeight + up, 0),   through(forward * halfHeight - up, 0),
            through(forward, -nearDistance),         through(-forward, farDistance)};
}

Vec3 Lens::directionThrough(float x, float y) const {
    const auto [right, up, forward] = axes();
    return glm::normalize(forward + (right * x * aspect + up * y) * halfHeightAtOneMetre());
}

std::array<Vec3, 4> Lens::cornersAt(float distance) const {
    const auto [right, up, forward] = axes();
    const Vec3 center = world.position() + forward * distance;
    const Vec3 y = up * halfHeightAtOneMetre() * distance;
    const Vec3 x = right * halfHeightAtOneMetre() * aspect * distance;
    return {center - x - y, center + x - y, center + x + y, center - x + y};
}

} // namespace fl
