#include "core/assets/lods/mesh_lods.h"

#include "core/assets/lods/welded_section.h"

#include <meshoptimizer.h>

#include <numeric>

namespace fl {
namespace {

/// A mesh with fewer has nothing to lose but its shape.
constexpr std::size_t fewestTrianglesForLods = 32;
/// Four pixels of 1,080, as a share of the picture's height.
constexpr float toleratedError = 4.0F / 1080;

/// The error that the first attempt may have, as a share of the mesh's diameter.
constexpr float firstAttemptError = 0.015F;
constexpr int mostErrorFactor = 8;
// Upper limits for the screen sizes that are worked out: the first LOD's, and each later one's over the one before.
constexpr float largestFirstScreenSize = 0.3F;
constexpr float largestScreenSizeRatio = 0.6F;

/// The simplifier's time goes with the square of the corners that meet at a point, as when copies lie on each other.
bool isTooTangled(const WeldedSection& section) {
    const std::span positions = section.positions();
    std::vector<std::uint32_t> positionIds(positions.size());
    std::vector<double> corners(meshopt_generateVertexRemap(positionIds.data(), nullptr, positions.size(),
                                                            positions.data(), positions.size(), sizeof(Vec3)));
    for (const std::uint32_t vertex : section.indices()) {
        ++corners[positionIds[vertex]];
    }
    constexpr double affordablePairs = 1e7;
    constexpr double affordablePairsPerIndex = 100;
    return std::inner_product(corners.begin(), corners.end(), corners.begin(), 0.0) >
           affordablePairs + affordablePairsPerIndex * static_cast<double>(section.indices().size());
}

/// Appends to `indices`, and gives the error. Errors are in metres.
float simplifySection(const WeldedSection& section, std::size_t halvings, float mostError,
                      std::vector<std::uint32_t>& indices) {
    const std::span positions = section.positions();
    const std::span whole = section.indices();
    const float scale = meshopt_simplifyScale(&positions[0].x, positions.size(), sizeof(Vec3));
    std::vector<std::uint32_t> kept(whole.size());
    float error = 0;
    kept.resize(meshopt_simplify(kept.data(), whole.data(), whole.size(), &positions[0].x, positions.size(),
                                 sizeof(Vec3), (whole.size() / 3 >> halvings) * 3, scale > 0 ? mostError / scale : 0, 0,
                                 &error));
    section.unweld(kept, indices);
    return error * scale;
}

/// A skinned mesh's screen size is that of one pose, and not of its own bounds, which hold all of them.
float diameterOnScreen(const Mesh& mesh) {
    return 2 * (mesh.skin.empty() ? mesh.bounds : boxAround(mesh.vertices, &Vertex::position)).radius();
}

} // namespace

void buildLods(Mesh& mesh, const std::optional<std::vector<float>>& screenSizes) {
    std::size_t wanted = maxLods - 1;
    if (screenSizes) {
        wanted = screenSizes->size();
    } else if (mesh.trianglesOf(0) < fewestTrianglesForLods) {
        wanted = 0;
    }
    std::vector<WeldedSection> sections;
    for (std::size_t i = 0; wanted > 0 && i < mesh.sections.size(); ++i) {
        sections.emplace_back(mesh, mesh.sections[i]);
    }
    if (std::ranges::any_of(sections, isTooTangled)) {
        return;
    }
    const float diameter = 2 * mesh.bounds.radius();
    // An attempt that saves too little is made again with twice the error.
    for (int errorFactor = 1; errorFactor <= mostErrorFactor && mesh.coarser.size() < wanted; errorFactor *= 2) {
        const float mostError = diameter * firstAttemptError * static_cast<float>(errorFactor);
        const std::size_t level = mesh.coarser.size() + 1;
        MeshLod lod;
        std::vector<std::uint32_t> indices;
        // The simplifier's estimate runs low where it removes whole parts.
        float error = mostError / 2;
        for (std::size_t i = 0; i < sections.size(); ++i) {
            const std::size_t first = indices.size();
            error = std::max(error, simplifySection(sections[i], level, mostError, indices));
            if (indices.size() > first) {
                lod.sections.push_back({static_cast<std::uint32_t>(mesh.indices.size() + first),
                                        static_cast<std::uint32_t>(indices.size() - first), mesh.sections[i].material});
            }
        }
        if (!indices.empty() && indices.size() / 3 <= mesh.trianglesOf(level - 1) * 4 / 5) {
            const float largest =
                mesh.coarser.empty() ? largestFirstScreenSize : mesh.coarser.back().screenSize * largestScreenSizeRatio;
            if (screenSizes) {
                lod.screenSize = (*screenSizes)[level - 1];
            } else {
                lod.screenSize = std::min(largest, toleratedError * diameterOnScreen(mesh) / error);
            }
            mesh.indices.edit().insert(mesh.indices.edit().end(), indices.begin(), indices.end());
            mesh.coarser.push_back(std::move(lod));
        }
    }
}

} // namespace fl
