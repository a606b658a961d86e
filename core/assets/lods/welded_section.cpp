#include "core/assets/lods/welded_section.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>

namespace fl {

WeldedSection::WeldedSection(const Mesh& mesh, const Section& section) : vertices_(mesh.vertices) {
    struct Corner {
        Vec3 position;
        glm::vec2 uv;
    };
    const auto own = std::span(mesh.indices).subspan(section.firstIndex, section.indexCount);
    if (own.empty()) {
        return;
    }
    const auto [lowest, highest] = std::ranges::minmax(own);
    std::vector<Corner> corners(highest - lowest + 1);
    for (std::uint32_t index = lowest; index <= highest; ++index) {
        // Bytes are compared, and adding 0 turns -0 into 0.
        corners[index - lowest] = {mesh.vertices[index].position + 0.0F,
                                   mesh.paint.empty() ? glm::vec2(0) : mesh.paint[index].uv};
    }
    indices_.resize(own.size());
    std::ranges::transform(own, indices_.begin(), [first = lowest](std::uint32_t index) { return index - first; });
    std::vector<std::uint32_t> weldedOf(corners.size());
    positions_.resize(meshopt_generateVertexRemap(weldedOf.data(), indices_.data(), indices_.size(), corners.data(),
                                                  corners.size(), sizeof(Corner)));
    std::ranges::transform(indices_, indices_.begin(), [&weldedOf](std::uint32_t index) { return weldedOf[index]; });

    // A counting sort of the vertices that are in use, by the one that each was welded into.
    firstOriginals_.resize(positions_.size() + 1);
    for (const std::uint32_t welded : weldedOf) {
        if (welded != noIndex) {
            ++firstOriginals_[welded];
        }
    }
    std::partial_sum(firstOriginals_.begin(), firstOriginals_.end(), firstOriginals_.begin());
    originals_.resize(firstOriginals_.back());
    for (auto vertex = static_cast<std::uint32_t>(weldedOf.size()); vertex-- > 0;) {
        if (const std::uint32_t welded = weldedOf[vertex]; welded != noIndex) {
            positions_[welded] = corners[vertex].position;
            originals_[--firstOriginals_[welded]] = lowest + vertex;
        }
    }
}

void WeldedSection::unweld(std::span<const std::uint32_t> triangles, std::vector<std::uint32_t>& indices) const {
    for (; !triangles.empty(); triangles = triangles.subspan(3)) {
        const auto at = [&](std::size_t corner) { return positions_[triangles[corner]]; };
        const Vec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
        for (const std::uint32_t welded : triangles.first(3)) {
            const std::span candidates(originals_.begin() + firstOriginals_[welded],
                                       originals_.begin() + firstOriginals_[welded + 1]);
            indices.push_back(std::ranges::max(
                candidates, {}, [&](std::uint32_t vertex) { return glm::dot(vertices_[vertex].normal, normal); }));
        }
    }
}

} // namespace fl
