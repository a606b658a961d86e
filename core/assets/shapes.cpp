#include "core/assets/shapes.h"

#include "core/base/trig.h"

#include <algorithm>

namespace fl {
namespace {

/// Adds a flat convex face of a convex shape, turned away from a point inside it.
void addFace(Mesh& mesh, std::vector<Vec3> corners) {
    constexpr Vec3 inside{0, 0.25F, 0};
    Vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    if (glm::dot(normal, corners[0] - inside) < 0) {
        std::ranges::reverse(corners);
        normal = -normal;
    }
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::uint32_t i = 0; i < corners.size(); ++i) {
        mesh.vertices.push_back({corners[i], normal});
        if (i >= 2) {
            mesh.indices.insert(mesh.indices.end(), {first, first + i - 1, first + i});
        }
    }
}

std::vector<Vec3> squareAt(float height) {
    return {{-0.5F, height, -0.5F}, {-0.5F, height, 0.5F}, {0.5F, height, 0.5F}, {0.5F, height, -0.5F}};
}

std::vector<Vec3> circleAt(float height, float radius, int sides) {
    std::vector<Vec3> points;
    for (int i = 0; i < sides; ++i) {
        const double angle = 2 * pi * i / sides;
        points.emplace_back(radius * static_cast<float>(sine(angle)), height,
                            radius * static_cast<float>(cosine(angle)));
    }
    return points;
}

/// Joins two outlines with a face per edge. Where points of one coincide, the face is a triangle.
void addWalls(Mesh& mesh, const std::vector<Vec3>& lower, const std::vector<Vec3>& upper) {
    for (std::size_t i = 0; i < lower.size(); ++i) {
        const std::size_t next = (i + 1) % lower.size();
        std::vector corners{lower[i], lower[next], upper[next], upper[i]};
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
        addFace(mesh, std::move(corners));
    }
}

void addSphere(Mesh& mesh, int sides) {
    const int bands = std::max(3, (sides + 1) / 2);
    const auto parallel = [&](int band) {
        const double angle = pi * band / bands;
        const float radius = band % bands == 0 ? 0 : static_cast<float>(sine(angle) / 2);
        return circleAt(static_cast<float>((1 - cosine(angle)) / 2), radius, sides);
    };
    for (int band = 0; band < bands; ++band) {
        addWalls(mesh, parallel(band), parallel(band + 1));
    }
}

} // namespace

Mesh unitShape(Shape shape, int sides) {
    Mesh mesh;
    const bool round = shape == Shape::Cylinder || shape == Shape::Cone;
    const std::vector<Vec3> base = round ? circleAt(0, 0.5F, sides) : squareAt(0);
    switch (shape) {
    case Shape::Plane:
        for (const Vec3 corner : base) {
            mesh.vertices.push_back({corner, axisY});
        }
        mesh.indices = {0, 1, 2, 0, 2, 3};
        return mesh;
    case Shape::Sphere: addSphere(mesh, sides); return mesh;
    case Shape::Box:
    case Shape::Cylinder: {
        const std::vector<Vec3> top = round ? circleAt(1, 0.5F, sides) : squareAt(1);
        addWalls(mesh, base, top);
        addFace(mesh, top);
        break;
    }
    case Shape::Cone:
    case Shape::Pyramid: addWalls(mesh, base, std::vector(base.size(), axisY)); break;
    case Shape::Gable: addWalls(mesh, base, {{-0.5F, 1, 0}, {-0.5F, 1, 0}, {0.5F, 1, 0}, {0.5F, 1, 0}}); break;
    }
    addFace(mesh, base);
    return mesh;
}

} // namespace fl
