// A view's visibility buffer: for each pixel a depth, and the cluster and triangle that it shows. Records do not keep
// it, since it can be drawn again from them, bit for bit.
#pragma once

#include "core/raster/depth_buffer.h"

namespace fl {

/// A larger camera's buffer is scaled down to this.
inline constexpr int longestVisibilitySide = 3840;

struct VisibleTriangle {
    std::uint32_t place = 0;    ///< In the cut's clusters.
    std::uint32_t triangle = 0; ///< In that cluster.
};

/// Sizes and empties it, and draws the ordinary occluders, which have no ids.
void beginVisibilityBuffer(DepthBuffer& buffer, const Assets& assets, const ViewClusters& view);
void drawCutCluster(DepthBuffer& buffer, const Assets& assets, const Cut& cut, std::uint32_t place, RowBand rows = {});
/// As the engine left it.
void redrawVisibilityBuffer(DepthBuffer& buffer, const Assets& assets, const ViewClusters& view);
[[nodiscard]] inline std::optional<VisibleTriangle> triangleAt(const DepthBuffer& buffer, int x, int y) {
    const std::uint32_t id = buffer.idAt(x, y);
    if (id == noIndex) {
        return std::nullopt;
    }
    return VisibleTriangle{id / trianglesPerCluster, id % trianglesPerCluster};
}

} // namespace fl
