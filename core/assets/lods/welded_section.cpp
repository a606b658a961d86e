#include "core/assets/lods/welded_section.h"

#include <meshoptimizer.h>

#include <algorithm>

namespace fl {

WeldedSection::WeldedSection(const Mesh& mesh, const Section& section)
    : vertices_(mesh.vertices), indices_(section.indexCount) {
    struct Corner {
        Vec3 position;
        glm::vec2 uv;
    };
    const auto own = std::span(mesh.indices).subspan(section.firstIndex, section.indexCount);
    std::vector<Corner> corners(own.size());
    std::ranges::transform(own, corners.begin(), [&mesh](std::uint32_t index) {
        // Bytes are compared, and adding 0 turns -0 into 0.
        return Corner{mesh.vertices[index].position + 0.0F, mesh.paint.empty() ? glm::vec2(0) : mesh.paint[index].uv};
    });
    const std::size_t count = meshopt_generateVertexRemap(indices_.data(), nullptr, corners.size(), corners.data(),
                                                          corners.size(), sizeof(Corner));
    positions_.resize(count);
    originals_.resize(count);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        positions_[indices_[corner]] = corners[corner].position;
        if (std::vector<std::uint32_t>& originals = originals_[indices_[corner]];
            originals.empty() || originals.back() != own[corner]) {
            originals.push_back(own[corner]);
        }
    }
}

void WeldedSection::unweld(std::span<const std::uint32_t> triangles, std::vector<std::uint32_t>& indices) const {
    for (std::size_t corner = 0; corner < triangles.size(); ++corner) {
        const auto at = [&](std::size_t k) { return positions_[triangles[corner - corner % 3 + k]]; };
        const Vec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
        indices.push_back(std::ranges::max(originals_[triangles[corner]], {}, [&](std::uint32_t vertex) {
            return glm::dot(vertices_[vertex].normal, normal);
        }));
    }
}

} // namespace fl
