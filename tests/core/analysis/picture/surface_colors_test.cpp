#include "core/analysis/picture/surface_colors.h"

#include <gtest/gtest.h>

namespace fl::test {
namespace {

TEST(SurfaceColors, ATextureIsLookedUpWhereTheRayMeetsTheTriangle) {
    Material material{.color = Vec3(1)};
    // Red for the first half of U, and blue for the second.
    material.texture = std::make_shared<const Texture>(Texture{2, 1, {255, 0, 0, 255, 0, 0, 255, 128}});
    const Projection projection = Projection::of(Lens{{}, 90, 1, 0.1F, 100}, 100, 100);
    SurfaceColors colors(projection);
    // A wall that recedes, so that its middle is not in the middle of its pixels.
    const std::uint32_t id = colors.idOf({.corners = {Vec3(-1, 0, -2), Vec3(1, 0, -10), Vec3(-1, 2, -2)},
                                          .paints = {Paint{{0, 0}}, Paint{{1, 0}}, Paint{{0, 0}}},
                                          .material = &material});
    EXPECT_EQ(colors.colorAt(id, 48, 49), Vec4(1, 0, 0, 1));
    EXPECT_EQ(colors.colorAt(id, 51, 49), Vec4(0, 0, 1, 128 / 255.0F));
}

} // namespace
} // namespace fl::test
