#include "core/assets/lods/patch.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>

namespace fl {

namespace {

/// Splits at the median along the longest side. Both are taken from a sample of the triangles.
void addPieces(std::span<std::uint32_t> triangles, std::span<const std::uint32_t> indices,
               std::span<const Vec3> positions, std::vector<std::vector<std::uint32_t>>& pieces) {
    if (triangles.size() <= mostTrianglesInPiece) {
        pieces.emplace_back(triangles.begin(), triangles.end());
        return;
    }
    const auto centerOf = [&](std::size_t triangle) {
        return positions[indices[3 * triangle]] + positions[indices[3 * triangle + 1]] +
               positions[indices[3 * triangle + 2]];
    };
    constexpr std::size_t samples = 1021;
    std::vector<Vec3> centers(samples);
    for (std::size_t sample = 0; sample < samples; ++sample) {
        centers[sample] = centerOf(triangles[sample * triangles.size() / samples]);
    }
    const Vec3 extent = boxAround(centers).extent;
    const int longest = std::ranges::max({0, 1, 2}, {}, [extent](int axis) { return extent[axis]; });
    std::ranges::nth_element(centers, centers.begin() + samples / 2, {},
                             [longest](Vec3 center) { return center[longest]; });
    const float median = centers[samples / 2][longest];
    const std::size_t beyond = std::ranges::stable_partition(triangles, [&](std::uint32_t each) {
                                   return centerOf(each)[longest] < median;
                               }).size();
    // Where most lie on each other, no plane parts them.
    const bool isLopsided = std::min(beyond, triangles.size() - beyond) < triangles.size() / 8;
    const std::size_t first = isLopsided ? triangles.size() / 2 : triangles.size() - beyond;
    addPieces(triangles.first(first), indices, positions, pieces);
    addPieces(triangles.subspan(first), indices, positions, pieces);
}

} // namespace

Patch::Patch(std::span<const std::uint32_t> triangles, std::span<const Vec3> allPositions) : indices(triangles.size()) {
    // Each index stands for a vertex of four bytes, so equal ones get one number.
    welded.resize(meshopt_generateVertexRemap(indices.data(), nullptr, triangles.size(), triangles.data(),
                                              triangles.size(), sizeof(std::uint32_t)));
    for (std::size_t corner = 0; corner < triangles.size(); ++corner) {
        welded[indices[corner]] = triangles[corner];
    }
    positions.resize(welded.size());
    std::ranges::transform(welded, positions.begin(),
                           [allPositions](std::uint32_t vertex) { return allPositions[vertex]; });
}

std::vector<std::vector<std::uint32_t>> splitIntoPieces(std::span<const std::uint32_t> indices,
                                                        std::span<const Vec3> positions) {
    std::vector<std::uint32_t> triangles(indices.size() / 3);
    std::iota(triangles.begin(), triangles.end(), 0U);
    std::vector<std::vector<std::uint32_t>> pieces;
    addPieces(triangles, indices, positions, pieces);
    return pieces;
}

std::vector<std::uint32_t> cornersOfPiece(std::span<const std::uint32_t> indices,
                                          std::span<const std::uint32_t> piece) {
    std::vector<std::uint32_t> corners(3 * piece.size());
    for (std::size_t i = 0; i < piece.size(); ++i) {
        std::copy_n(&indices[3 * std::size_t{piece[i]}], 3, &corners[3 * i]);
    }
    return corners;
}

} // namespace fl
