// A section's triangles as the simplifier needs them.
//
// It will not move a corner at which faces have normals of their own. So it is given one vertex for each position, and
// each corner of its result then takes the original vertex whose normal suits the new face best. Those on either side
// of a texture's seam stay apart, which makes it keep the seam.
#pragma once

#include "core/assets/assets.h"

namespace fl {

class WeldedSection {
public:
    WeldedSection(const Mesh& mesh, const Section& section);

    /// One for each of the section's own.
    [[nodiscard]] std::span<const std::uint32_t> indices() const { return indices_; }
    [[nodiscard]] std::span<const Vec3> positions() const { return positions_; }
    /// Appends triangles of welded vertices as triangles of the mesh's.
    void unweld(std::span<const std::uint32_t> triangles, std::vector<std::uint32_t>& indices) const;

private:
    std::span<const Vertex> vertices_;
    std::vector<std::uint32_t> indices_;
    std::vector<Vec3> positions_;
    std::vector<std::uint32_t> firstOriginals_; ///< By welded vertex, and one more: where its own begin below.
    std::vector<std::uint32_t> originals_;
};

} // namespace fl
