// Drawing a view's pieces in software, for pixel counts and for pictures.
#pragma once

#include "core/analysis/picture/drawn_view.h"
#include "core/raster/depth_buffer.h"

namespace fl {

/// As 0xFFRRGGBB.
[[nodiscard]] std::uint32_t packColor(Vec3 color);
[[nodiscard]] Vec3 unpackColor(std::uint32_t color);
[[nodiscard]] bool looksDifferent(std::uint32_t color, std::uint32_t other);

class SurfaceColors;

/// Draws pieces into one buffer. Neighbours of one sighting share the work on their vertices.
class PiecePainter {
public:
    PiecePainter(const FrameState& state, DepthBuffer& buffer, const Lens& lens)
        : state_(state), buffer_(buffer), lens_(lens) {}

    void draw(const Piece& piece, std::uint32_t id);
    /// `colors` gives each pixel's colour by its id.
    void shade(const Piece& piece, SurfaceColors& colors);

private:
    void drawPart(const Piece& piece, std::span<const std::uint32_t> indices, std::uint32_t id);
    /// Gives its indices.
    std::span<const std::uint32_t> prepare(const Piece& piece);

    const FrameState& state_;
    DepthBuffer& buffer_;
    Lens lens_;
    std::pair<std::uint32_t, std::uint32_t> prepared_{noIndex, noIndex};
    std::span<const Vertex> vertices_;
    std::vector<Vertex> changed_;
};

template <class Visit>
void forEachPixel(const Footprint& area, Visit visit) {
    for (int y = area.top; y <= area.bottom; ++y) {
        for (int x = area.left; x <= area.right; ++x) {
            visit(x, y);
        }
    }
}

inline bool isNearer(const DepthBuffer& one, const DepthBuffer& other, int x, int y) {
    return one.levels()[0].at(x, y) > other.levels()[0].at(x, y);
}

[[nodiscard]] const Lens& lensOfPicture(const DrawnView& drawn);
/// In the order of their drawing.
[[nodiscard]] std::vector<Piece> piecesOnScreen(const FrameState& state, const DrawnView& drawn);

} // namespace fl
