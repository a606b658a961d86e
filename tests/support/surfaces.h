// Generated meshes, and their triangles as surfaces.
#pragma once

#include "core/assets/mesh_recipe.h"
#include "tests/support/require.h"

#include <map>

namespace fl::test {

using Triangle = std::array<Vec3, 3>;

inline Mesh finishedMesh(const MeshRecipe& recipe) {
    Assets assets = require(buildAssets({{"Grey"}}, {&recipe, 1}));
    finishDrafts(assets, {&recipe, 1}, {});
    return assets.meshes.front();
}

/// Round the origin, about 2 m across, and with no LODs.
inline Mesh closedMesh(Shape shape, int sides) {
    const MeshPart part{.shape = shape, .material = "Grey", .size = Vec3(2), .position = {0, -1, 0}, .sides = sides};
    return finishedMesh({.name = "Closed", .parts = {part}, .lodScreenSizes = std::vector<float>()});
}

inline void appendTriangles(std::vector<Triangle>& triangles, const Mesh& mesh,
                            std::span<const std::uint32_t> indices) {
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        triangles.push_back({mesh.vertices[indices[i]].position, mesh.vertices[indices[i + 1]].position,
                             mesh.vertices[indices[i + 2]].position});
    }
}

/// Each edge, by position, with how many more triangles run along it than against it. A closed surface has none.
inline std::map<std::array<float, 6>, int> openEdgesOf(std::span<const Triangle> triangles) {
    std::map<std::array<float, 6>, int> edges;
    for (const Triangle& triangle : triangles) {
        for (std::size_t k = 0; k < 3; ++k) {
            const Vec3 a = triangle[k];
            const Vec3 b = triangle[(k + 1) % 3];
            const std::array along{a.x, a.y, a.z, b.x, b.y, b.z};
            const std::array against{b.x, b.y, b.z, a.x, a.y, a.z};
            if (along != against) {
                if (along < against) {
                    edges[std::min(along, against)] += 1;
                } else {
                    edges[std::min(along, against)] += -1;
                }
            }
        }
    }
    std::erase_if(edges, [](const auto& entry) { return entry.second == 0; });
    return edges;
}

} // namespace fl::test
