// Parts of a section that are small enough to work on: they fit in a core's cache, can be shared between cores, and
// are done soon enough for a cancellation to be felt at once.
#pragma once

#include "core/base/math.h"

#include <cstdint>
#include <span>
#include <vector>

namespace fl {

inline constexpr std::size_t mostTrianglesInPiece = 65536;

/// Some of a section's triangles, over only the vertices that they use.
struct Patch {
    std::vector<std::uint32_t> welded; ///< By vertex, the section's.
    std::vector<Vec3> positions;
    std::vector<std::uint32_t> indices;

    Patch(std::span<const std::uint32_t> triangles, std::span<const Vec3> allPositions);

    /// Turns its own vertices into the section's.
    void widen(std::span<std::uint32_t> own) const {
        for (std::uint32_t& vertex : own) {
            vertex = welded[vertex];
        }
    }
};

/// The numbers of the triangles, in compact pieces of at most mostTrianglesInPiece.
[[nodiscard]] std::vector<std::vector<std::uint32_t>> splitIntoPieces(std::span<const std::uint32_t> indices,
                                                                      std::span<const Vec3> positions);

/// The indices of those triangles.
[[nodiscard]] std::vector<std::uint32_t> cornersOfPiece(std::span<const std::uint32_t> indices,
                                                        std::span<const std::uint32_t> piece);

} // namespace fl
