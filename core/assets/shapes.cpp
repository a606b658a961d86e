#include "core/assets/shapes.h"

#include "core/base/hash.h"
#include "core/base/trig.h"

#include <algorithm>
#include <map>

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
        mesh.vertices.edit().push_back({corners[i], normal});
        if (i >= 2) {
            mesh.indices.edit().insert(mesh.indices.edit().end(), {first, first + i - 1, first + i});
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

int bandsOfSphere(int sides) {
    return std::max(3, (sides + 1) / 2);
}

void addSphere(Mesh& mesh, int sides) {
    const int bands = bandsOfSphere(sides);
    const auto parallel = [&](int band) {
        const double angle = pi * band / bands;
        const float radius = band % bands == 0 ? 0 : static_cast<float>(sine(angle) / 2);
        return circleAt(static_cast<float>((1 - cosine(angle)) / 2), radius, sides);
    };
    for (int band = 0; band < bands; ++band) {
        addWalls(mesh, parallel(band), parallel(band + 1));
    }
}

/// `vertexAt` gives the vertex at a corner of the squares, which count from 0 to `sides` each way.
template <class VertexAt>
void addSquares(Mesh& mesh, int sides, VertexAt vertexAt) {
    for (int u = 0; u < sides; ++u) {
        for (int v = 0; v < sides; ++v) {
            const std::array corners{vertexAt(u, v), vertexAt(u, v + 1), vertexAt(u + 1, v + 1), vertexAt(u + 1, v)};
            mesh.indices.edit().insert(mesh.indices.edit().end(),
                                       {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
        }
    }
}

void addGrid(Mesh& mesh, int sides) {
    for (int u = 0; u <= sides; ++u) {
        for (int v = 0; v <= sides; ++v) {
            mesh.vertices.edit().push_back({Vec3(u, 0, v) / static_cast<float>(sides) - Vec3(0.5F, 0, 0.5F), axisY});
        }
    }
    addSquares(mesh, sides, [sides](int u, int v) { return static_cast<std::uint32_t>(u * (sides + 1) + v); });
}

/// Smooth, from -1 to 1, with a random value at each whole point.
float valueNoise(Vec3 point) {
    const Vec3 cell = glm::floor(point);
    const Vec3 fraction = glm::smoothstep(0.0F, 1.0F, point - cell);
    float sum = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 side(corner & 1, corner >> 1 & 1, corner >> 2);
        const glm::ivec3 at(cell + side);
        const Vec3 weight = 1.0F - glm::abs(side - fraction);
        const std::uint64_t hash = mix(mix(mix(at.x) + at.y) + at.z);
        // The top 24 bits over 2^23 are from 0 up to 2.
        const float value = static_cast<float>(hash >> 40) / 0x1p23F - 1;
        sum += weight.x * weight.y * weight.z * value;
    }
    return sum;
}

/// A cube projected onto a sphere, and dented by five octaves of value noise. It is the same closed surface at any
/// number of sides: more of them only show more of its ridges.
void addRock(Mesh& mesh, int sides) {
    std::map<std::array<int, 3>, std::uint32_t> vertexOfPoint;
    for (int face = 0; face < 6; ++face) {
        addSquares(mesh, sides, [&](int u, int v) {
            std::array<int, 3> onCube{2 * v - sides, 2 * u - sides, sides};
            if (face >= 3) {
                onCube = {onCube[1], onCube[0], -sides};
            }
            std::ranges::rotate(onCube, onCube.begin() + face % 3);
            const auto [entry, isNew] = vertexOfPoint.emplace(onCube, static_cast<std::uint32_t>(mesh.vertices.size()));
            if (isNew) {
                const Vec3 direction = glm::normalize(Vec3(onCube[0], onCube[1], onCube[2]));
                float radius = 1;
                float amplitude = 0.9F;
                for (int octave = 0; octave < 5; ++octave) {
                    const auto frequency = static_cast<float>(1 << octave);
                    amplitude *= 0.38F;
                    radius -= amplitude * std::abs(valueNoise(direction * frequency * 1.3F + 7.3F * frequency));
                }
                mesh.vertices.edit().push_back({(direction * radius + axisY) * 0.5F});
            }
            return entry->second;
        });
    }
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const auto at = [&](std::size_t k) { return mesh.vertices[mesh.indices[corner - corner % 3 + k]].position; };
        mesh.vertices.edit()[mesh.indices[corner]].normal += glm::cross(at(1) - at(0), at(2) - at(0));
    }
    std::ranges::for_each(mesh.vertices.edit(), [](Vertex& vertex) { vertex.normal = glm::normalize(vertex.normal); });
}

} // namespace

Mesh unitShape(Shape shape, int sides) {
    Mesh mesh;
    const bool round = shape == Shape::Cylinder || shape == Shape::Cone;
    const std::vector<Vec3> base = round ? circleAt(0, 0.5F, sides) : squareAt(0);
    switch (shape) {
    case Shape::Plane:
        for (const Vec3 corner : base) {
            mesh.vertices.edit().push_back({corner, axisY});
        }
        mesh.indices.edit() = {0, 1, 2, 0, 2, 3};
        return mesh;
    case Shape::Sphere: addSphere(mesh, sides); return mesh;
    case Shape::Grid: addGrid(mesh, sides); return mesh;
    case Shape::Rock: addRock(mesh, sides); return mesh;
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

std::size_t unitShapeTriangles(Shape shape, int sides) {
    const auto round = static_cast<std::size_t>(sides);
    switch (shape) {
    case Shape::Plane: return 2;
    case Shape::Pyramid: return 6;
    case Shape::Gable: return 8;
    case Shape::Box: return 12;
    case Shape::Cone: return 2 * round - 2;
    case Shape::Cylinder: return 4 * round - 4;
    case Shape::Sphere: return 2 * round * static_cast<std::size_t>(bandsOfSphere(sides) - 1);
    case Shape::Grid: return 2 * round * round;
    case Shape::Rock: return 12 * round * round;
    }
    unreachable();
}

} // namespace fl
