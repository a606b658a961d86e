// The vectorised parts of DepthBuffer.
#pragma once

#include "core/raster/depth_buffer.h"

namespace fl {

/// No vector is wider.
inline constexpr std::size_t mostRasterLanes = 16;

/// Corners are pixels and depths, from the top down. `ids` may be null.
struct RasterTriangle {
    std::array<Vec3, 3> corners;
    float depthPerX = 0;
    float depthPerY = 0;
    std::uint32_t id = noIndex;
};

void fillTriangle(DepthLevel& pixels, std::uint32_t* ids, const RasterTriangle& triangle);
/// Writes the footprints of at least the `candidates` among 64 boxes.
void projectBoxes(const Projection& projection, const BoxColumns& boxes, std::size_t first, std::uint64_t candidates,
                  std::span<Footprint, 64> footprints);
/// Which of the `candidates` among the footprints the levels hide.
[[nodiscard]] std::uint64_t hiddenFootprints(std::span<const DepthLevel> levels, const Footprint* footprints,
                                             std::uint64_t candidates, OcclusionTest test);

} // namespace fl
