// Simplifies one section of a mesh again and again, on all cores if it is large.
#pragma once

#include "core/assets/lods/welded_section.h"
#include "core/base/progress.h"

namespace fl {

class SectionSimplifier {
public:
    struct Attempt {
        std::vector<std::uint32_t> welded;
        float error = 0; ///< From the section as it was given, in metres.
    };

    SectionSimplifier(const Mesh& mesh, const Section& section);

    /// The simplifier's time goes with the square of the corners that meet at a point, as when copies lie on each
    /// other.
    [[nodiscard]] bool isTooTangled() const;

    /// `progress` is told of the triangles that have been read. Once it is stopped, the result is of no use.
    [[nodiscard]] Attempt attempt(std::size_t halvings, float mostError, SharedProgress& progress) const;
    /// Appends its triangles as the mesh's. Later attempts may start from it.
    void accept(Attempt attempt, std::vector<std::uint32_t>& indices);

private:
    /// By position: whether more than one of the pieces has it.
    [[nodiscard]] std::vector<bool> positionsOnCuts(std::span<const std::uint32_t> indices,
                                                    std::span<const std::vector<std::uint32_t>> pieces) const;

    WeldedSection section_;
    std::vector<std::uint32_t> positionIds_; ///< By vertex. Those on both sides of a texture's seam have the same.
    std::size_t positionCount_ = 0;
    Attempt start_; ///< With no triangles, the section itself.
};

} // namespace fl
