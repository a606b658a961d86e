// The colours of textured and painted triangles in a software picture. A buffer holds one number for a pixel, so such
// a triangle is drawn as its place in this list, and its colour is looked up afterwards.
#pragma once

#include "core/assets/assets.h"
#include "core/raster/depth_buffer.h"

namespace fl {

class SurfaceColors {
public:
    struct Triangle {
        std::array<Vec3, 3> corners{}; ///< In the world.
        std::array<Paint, 3> paints{};
        const Material* material = nullptr;
        float light = 1;
    };

    explicit SurfaceColors(const Projection& projection) : projection_(projection) {}

    /// The number to draw it with. One that is too small to vary is its colour, as 0xFFRRGGBB.
    [[nodiscard]] std::uint32_t idOf(const Triangle& triangle);
    /// With its alpha, from 0 to 1.
    [[nodiscard]] Vec4 colorAt(std::uint32_t id, int x, int y) const;

private:
    struct Kept {
        Triangle triangle;
        std::array<Vec3, 3> edges{}; ///< Each corner's weight at a pixel is in proportion to its edge's dot with that.
    };

    Projection projection_;
    std::vector<Kept> kept_;
};

} // namespace fl
