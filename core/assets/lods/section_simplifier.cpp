#include "core/assets/lods/section_simplifier.h"

#include "core/assets/lods/patch.h"
#include "core/base/parallel.h"

#include <meshoptimizer.h>

#include <numeric>

namespace fl {

namespace {

/// Starting from the last LOD takes half the time and adds its error, which is small only while it has many triangles.
constexpr std::size_t fewestTrianglesToStartFrom = 4096;

SectionSimplifier::Attempt simplifyPatch(const Patch& patch, std::size_t triangles, float mostError) {
    const float scale = meshopt_simplifyScale(&patch.positions[0].x, patch.positions.size(), sizeof(Vec3));
    SectionSimplifier::Attempt attempt{std::vector<std::uint32_t>(patch.indices.size())};
    attempt.welded.resize(meshopt_simplify(attempt.welded.data(), patch.indices.data(), patch.indices.size(),
                                           &patch.positions[0].x, patch.positions.size(), sizeof(Vec3), triangles * 3,
                                           scale > 0 ? mostError / scale : 0, 0, &attempt.error));
    attempt.error *= scale;
    patch.widen(attempt.welded);
    return attempt;
}

} // namespace

SectionSimplifier::SectionSimplifier(const Mesh& mesh, const Section& section)
    : section_(mesh, section), positionIds_(section_.positions().size()) {
    const std::span positions = section_.positions();
    if (mesh.paint.empty() || positions.empty()) {
        std::iota(positionIds_.begin(), positionIds_.end(), 0U);
        positionCount_ = positions.size();
    } else {
        positionCount_ = meshopt_generateVertexRemap(positionIds_.data(), nullptr, positions.size(), positions.data(),
                                                     positions.size(), sizeof(Vec3));
    }
}

bool SectionSimplifier::isTooTangled() const {
    std::vector<double> corners(positionCount_);
    for (const std::uint32_t vertex : section_.indices()) {
        ++corners[positionIds_[vertex]];
    }
    constexpr double affordablePairs = 1e7;
    constexpr double affordablePairsPerIndex = 100;
    return std::inner_product(corners.begin(), corners.end(), corners.begin(), 0.0) >
           affordablePairs + affordablePairsPerIndex * static_cast<double>(section_.indices().size());
}

std::vector<bool> SectionSimplifier::positionsOnCuts(std::span<const std::uint32_t> indices,
                                                     std::span<const std::vector<std::uint32_t>> pieces) const {
    std::vector<bool> isOnCut(positionCount_);
    std::vector<std::uint32_t> owners(positionCount_, noIndex);
    for (std::uint32_t piece = 0; pieces.size() > 1 && piece < pieces.size(); ++piece) {
        for (const std::uint32_t vertex : cornersOfPiece(indices, pieces[piece])) {
            const std::uint32_t position = positionIds_[vertex];
            if (const std::uint32_t other = std::exchange(owners[position], piece);
                other != piece && other != noIndex) {
                isOnCut[position] = true;
            }
        }
    }
    return isOnCut;
}

SectionSimplifier::Attempt SectionSimplifier::attempt(std::size_t halvings, float mostError,
                                                      SharedProgress& progress) const {
    const std::span<const std::uint32_t> indices =
        start_.welded.empty() ? section_.indices() : std::span(start_.welded);
    if (indices.empty() || progress.isStopped()) {
        return {};
    }
    const std::size_t target = std::min(section_.indices().size() / 3 >> halvings, indices.size() / 3);
    const std::vector<std::vector<std::uint32_t>> pieces = splitIntoPieces(indices, section_.positions());
    const std::vector<bool> isOnCut = positionsOnCuts(indices, pieces);
    std::vector<Attempt> parts(pieces.size());
    forEachOnAllCores(pieces.size(), [&](std::size_t piece) {
        if (progress.isStopped()) {
            return;
        }
        Patch patch(cornersOfPiece(indices, pieces[piece]), section_.positions());
        // A vertex stays where it is if one that no triangle uses has its position. That keeps the pieces together,
        // and unlike meshopt_SimplifyLockBorder, it leaves the mesh's own borders free.
        for (const std::uint32_t vertex : patch.welded) {
            if (isOnCut[positionIds_[vertex]]) {
                patch.positions.push_back(section_.positions()[vertex]);
            }
        }
        const std::size_t share = target * pieces[piece].size() / (indices.size() / 3);
        parts[piece] = simplifyPatch(patch, share, std::max(mostError - start_.error, 0.0F));
        progress.advance(static_cast<double>(pieces[piece].size()));
    });
    Attempt whole;
    whole.welded.reserve(3 * target);
    for (const Attempt& part : parts) {
        whole.welded.insert(whole.welded.end(), part.welded.begin(), part.welded.end());
        whole.error = std::max(whole.error, start_.error + part.error);
    }
    return whole;
}

void SectionSimplifier::accept(Attempt attempt, std::vector<std::uint32_t>& indices) {
    section_.unweld(attempt.welded, indices);
    if (attempt.welded.size() / 3 >= fewestTrianglesToStartFrom) {
        start_ = std::move(attempt);
    }
}

} // namespace fl
