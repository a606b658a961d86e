// Coarser versions of a mesh, by meshoptimizer.
#pragma once

#include "core/assets/assets.h"
#include "core/base/progress.h"

namespace fl {

/// A mesh's LODs as the cache keeps them, without what follows from its materials or its screen sizes.
struct CoarseTriangles {
    struct Run {
        std::uint32_t level = 0;   ///< 0 is LOD 1.
        std::uint32_t section = 0; ///< Of LOD 0.
        std::uint32_t indexCount = 0;
    };

    std::vector<std::uint32_t> indices;
    std::vector<Run> runs;     ///< They follow each other in the indices.
    std::vector<float> errors; ///< By level, in metres.

    /// Whether every number in it names something, for one that was read from a file.
    [[nodiscard]] bool fits(const Mesh& mesh, std::size_t mostLevels) const;
};

[[nodiscard]] std::size_t wantedLodCount(const Mesh& mesh, const std::optional<std::vector<float>>& screenSizes);

/// Each level aims at half the triangles of the one before, and they end where the mesh cannot be simplified.
/// Nothing, if it was stopped.
[[nodiscard]] std::optional<CoarseTriangles> simplifyMesh(const Mesh& mesh, std::size_t levels,
                                                          const Progress& progress);

void appendLods(Mesh& mesh, const CoarseTriangles& coarse, const std::optional<std::vector<float>>& screenSizes);

} // namespace fl
