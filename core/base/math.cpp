#include "core/base/math.h"

#include "core/base/trig.h"

#include <cmath>

namespace fl {

Affine toAffine(const Transform& transform) {
    const glm::mat3 basis = glm::mat3_cast(transform.rotation);
    const auto row = [&](int i) {
        return Vec4(Vec3(basis[0][i], basis[1][i], basis[2][i]) * transform.scale, transform.position[i]);
    };
    return {{row(0), row(1), row(2)}};
}

Affine inverse(const Affine& affine) {
    const float determinant = affine.determinant();
    if (!std::isnormal(determinant)) {
        return {};
    }
    const auto row = [&](int i) {
        const Vec3 axis = glm::cross(affine.column((i + 1) % 3), affine.column((i + 2) % 3)) / determinant;
        return Vec4(axis, -glm::dot(axis, affine.position()));
    };
    return {{row(0), row(1), row(2)}};
}

Box merged(const Box& a, const Box& b) {
    return Box::between(glm::min(a.low(), b.low()), glm::max(a.high(), b.high()));
}

Quat rotationAbout(Vec3 unitAxis, double radians) {
    return {static_cast<float>(cosine(radians / 2)), unitAxis * static_cast<float>(sine(radians / 2))};
}

Quat fromEulerDegrees(Vec3 degrees) {
    return rotationAbout(axisY, toRadians(degrees.y)) * rotationAbout(axisX, toRadians(degrees.x)) *
           rotationAbout(axisZ, toRadians(degrees.z));
}

} // namespace fl
