#include "core/assets/mesh_lods.h"

#include <meshoptimizer.h>

namespace fl {
namespace {

/// A mesh with fewer has nothing to lose but its shape.
constexpr std::size_t fewestTrianglesForLods = 32;
/// Four pixels of 1,080, as a share of the picture's height.
constexpr float toleratedError = 4.0F / 1080;

/// The simplifier will not move a corner at which faces have normals of their own. So it is given one vertex for each
/// position, and each corner of its result then takes the original vertex whose normal suits the new face best.
class SectionSimplifier {
public:
    SectionSimplifier(const Mesh& mesh, const Section& section) {
        for (const std::uint32_t index : std::span(mesh.indices).subspan(section.firstIndex, section.indexCount)) {
            corners_.push_back(
                {mesh.vertices[index].position, mesh.paint.empty() ? glm::vec2(0) : mesh.paint[index].uv});
        }
        welded_.resize(corners_.size());
        const std::size_t count = meshopt_generateVertexRemap(welded_.data(), nullptr, corners_.size(), corners_.data(),
                                                              corners_.size(), sizeof(Corner));
        positions_.resize(count);
        originals_.resize(count);
        for (std::size_t corner = 0; corner < corners_.size(); ++corner) {
            positions_[welded_[corner]] = corners_[corner].position;
            originals_[welded_[corner]].push_back(mesh.indices[section.firstIndex + corner]);
        }
    }

    /// Appends to `indices`, and gives the error. Errors are in metres.
    float simplify(const Mesh& mesh, std::size_t halvings, float mostError, std::vector<std::uint32_t>& indices) const {
        const float scale = meshopt_simplifyScale(&positions_[0].x, positions_.size(), sizeof(Vec3));
        std::vector<std::uint32_t> kept(welded_.size());
        float error = 0;
        kept.resize(meshopt_simplify(kept.data(), welded_.data(), welded_.size(), &positions_[0].x, positions_.size(),
                                     sizeof(Vec3), (welded_.size() / 3 >> halvings) * 3,
                                     scale > 0 ? mostError / scale : 0, 0, &error));
        for (std::size_t corner = 0; corner < kept.size(); ++corner) {
            const auto at = [&](std::size_t k) { return positions_[kept[corner - corner % 3 + k]]; };
            const Vec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
            indices.push_back(std::ranges::max(originals_[kept[corner]], {}, [&](std::uint32_t vertex) {
                return glm::dot(mesh.vertices[vertex].normal, normal);
            }));
        }
        return error * scale;
    }

private:
    /// Those on either side of a texture's seam stay apart, which makes the simplifier keep the seam.
    struct Corner {
        Vec3 position;
        glm::vec2 uv;
    };

    std::vector<Corner> corners_;
    std::vector<std::uint32_t> welded_;
    std::vector<Vec3> positions_;
    std::vector<std::vector<std::uint32_t>> originals_;
};

} // namespace

void buildLods(Mesh& mesh, const std::optional<std::vector<float>>& screenSizes) {
    const std::size_t wanted = screenSizes                                    ? screenSizes->size()
                               : mesh.trianglesOf(0) < fewestTrianglesForLods ? 0
                                                                              : maxLods - 1;
    std::vector<SectionSimplifier> simplifiers;
    for (std::size_t i = 0; wanted > 0 && i < mesh.sections.size(); ++i) {
        simplifiers.emplace_back(mesh, mesh.sections[i]);
    }
    const float diameter = 2 * mesh.bounds.radius();
    // An attempt that saves too little is made again with twice the error.
    for (int allowance = 1; allowance <= 8 && mesh.coarser.size() < wanted; allowance *= 2) {
        const float mostError = diameter * 0.015F * static_cast<float>(allowance);
        const std::size_t level = mesh.coarser.size() + 1;
        MeshLod lod;
        std::vector<std::uint32_t> indices;
        // The simplifier's estimate runs low where it removes whole parts.
        float error = mostError / 2;
        for (std::size_t i = 0; i < simplifiers.size(); ++i) {
            const std::size_t first = indices.size();
            error = std::max(error, simplifiers[i].simplify(mesh, level, mostError, indices));
            if (indices.size() > first) {
                lod.sections.push_back({static_cast<std::uint32_t>(mesh.indices.size() + first),
                                        static_cast<std::uint32_t>(indices.size() - first), mesh.sections[i].material});
            }
        }
        if (!indices.empty() && indices.size() / 3 <= mesh.trianglesOf(level - 1) * 4 / 5) {
            const float largest = mesh.coarser.empty() ? 0.3F : mesh.coarser.back().screenSize * 0.6F;
            lod.screenSize =
                screenSizes ? (*screenSizes)[level - 1] : std::min(largest, toleratedError * diameter / error);
            mesh.indices.insert(mesh.indices.end(), indices.begin(), indices.end());
            mesh.coarser.push_back(std::move(lod));
        }
    }
}

} // namespace fl
