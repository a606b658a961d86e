#include "core/assets/lods/mesh_lods.h"

#include "core/assets/lods/section_simplifier.h"

#include <algorithm>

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

/// A skinned mesh's screen size is that of one pose, and not of its own bounds, which hold all of them.
float diameterOnScreen(const Mesh& mesh) {
    return 2 * (mesh.skin.empty() ? mesh.bounds : boxAround(mesh.vertices, &Vertex::position)).radius();
}

} // namespace

bool CoarseTriangles::fits(const Mesh& mesh, std::size_t mostLevels) const {
    std::size_t total = 0;
    for (const Run& run : runs) {
        if (run.level >= errors.size() || run.section >= mesh.sections.size() || run.indexCount % 3 != 0) {
            return false;
        }
        total += run.indexCount;
    }
    return errors.size() <= mostLevels && total == indices.size() &&
           (indices.empty() || std::ranges::max(indices) < mesh.vertices.size());
}

std::size_t wantedLodCount(const Mesh& mesh, const std::optional<std::vector<float>>& screenSizes) {
    if (screenSizes) {
        return screenSizes->size();
    }
    return mesh.trianglesOf(0) < fewestTrianglesForLods ? 0 : maxLods - 1;
}

std::optional<CoarseTriangles> simplifyMesh(const Mesh& mesh, std::size_t levels, const Progress& progress) {
    CoarseTriangles coarse;
    std::vector<SectionSimplifier> sections;
    for (const Section& section : mesh.sections) {
        if (sections.emplace_back(mesh, section).isTooTangled()) {
            return coarse;
        }
    }
    // Each level starts from half as many triangles as the one before.
    SharedProgress shared(progress, 2 * static_cast<double>(mesh.trianglesOf(0)));
    const float diameter = 2 * mesh.bounds.radius();
    std::size_t finerTriangles = mesh.trianglesOf(0);
    // An attempt that saves too little is made again with twice the error.
    for (int errorFactor = 1; errorFactor <= mostErrorFactor && coarse.errors.size() < levels; errorFactor *= 2) {
        const float mostError = diameter * firstAttemptError * static_cast<float>(errorFactor);
        const auto level = static_cast<std::uint32_t>(coarse.errors.size());
        std::vector<SectionSimplifier::Attempt> attempts;
        std::size_t triangles = 0;
        for (const SectionSimplifier& section : sections) {
            triangles += attempts.emplace_back(section.attempt(level + 1, mostError, shared)).welded.size() / 3;
        }
        if (shared.isStopped()) {
            return std::nullopt;
        }
        if (triangles == 0 || triangles > finerTriangles * 4 / 5) {
            continue;
        }
        finerTriangles = triangles;
        // The simplifier's estimate runs low where it removes whole parts.
        coarse.errors.push_back(mostError / 2);
        for (std::uint32_t section = 0; section < sections.size(); ++section) {
            coarse.errors.back() = std::max(coarse.errors.back(), attempts[section].error);
            if (!attempts[section].welded.empty()) {
                coarse.runs.push_back({level, section, static_cast<std::uint32_t>(attempts[section].welded.size())});
            }
            sections[section].accept(std::move(attempts[section]), coarse.indices);
        }
    }
    return coarse;
}

void appendLods(Mesh& mesh, const CoarseTriangles& coarse, const std::optional<std::vector<float>>& screenSizes) {
    const float diameter = diameterOnScreen(mesh);
    float largest = largestFirstScreenSize;
    for (std::size_t level = 0; level < coarse.errors.size(); ++level) {
        const float assumed = std::min(largest, toleratedError * diameter / coarse.errors[level]);
        mesh.coarser.push_back({screenSizes ? (*screenSizes)[level] : assumed});
        largest = assumed * largestScreenSizeRatio;
    }
    auto firstIndex = static_cast<std::uint32_t>(mesh.indices.size());
    for (const auto& [level, section, indexCount] : coarse.runs) {
        mesh.coarser[level].sections.push_back({firstIndex, indexCount, mesh.sections[section].material});
        firstIndex += indexCount;
    }
    std::vector<std::uint32_t>& indices = mesh.indices.edit();
    indices.reserve(firstIndex);
    indices.insert(indices.end(), coarse.indices.begin(), coarse.indices.end());
}

} // namespace fl
