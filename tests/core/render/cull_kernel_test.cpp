#include "core/base/bitmap.h"
#include "core/render/cull_kernel.h"
#include "tests/support/vector_widths.h"

#include <random>

namespace fl {
namespace {

/// The textbook test: a box is outside if all eight corners are behind one plane. Nothing if it is too close to call.
std::optional<bool> cornersSayInside(const FrustumPlanes& planes, const Box& box) {
    double least = 1e30;
    for (const Vec4& plane : planes) {
        double farthest = -1e30;
        for (unsigned corner = 0; corner < 8; ++corner) {
            const glm::dvec3 point((corner & 1U) != 0 ? box.high().x : box.low().x,
                                   (corner & 2U) != 0 ? box.high().y : box.low().y,
                                   (corner & 4U) != 0 ? box.high().z : box.low().z);
            farthest = std::max(farthest, glm::dot(glm::dvec3(plane), point) + plane.w);
        }
        least = std::min(least, farthest);
    }
    return std::abs(least) > 1e-3 ? std::optional(least > 0) : std::nullopt;
}

TEST(CullKernel, AgreesWithScalarTestsOfCornersAndDistancesAtEveryWidth) {
    constexpr std::size_t words = 100;
    std::mt19937 random(3);
    const auto number = [&random](float low, float high) {
        return std::uniform_real_distribution<float>(low, high)(random);
    };
    const Lens lens{toAffine({{1, 2, 3}, fromEulerDegrees({10, 200, 5})}), 70, 1.6F, 0.5F, 60};
    PackedBounds bounds;
    bounds.resize(words);
    std::vector<Box> boxes;
    for (std::size_t i = 0; i < words * 64; ++i) {
        // Points, flat boxes, and boxes that hold the camera.
        float scale = 1.0F;
        if (i % 7 == 0) {
            scale = 0.0F;
        } else if (i % 97 == 0) {
            scale = 30.0F;
        }
        const Vec3 extent = Vec3{number(0, 6), i % 5 == 0 ? 0 : number(0, 6), number(0, 6)} * scale;
        bounds.setBox(i, boxes.emplace_back(Box{{number(-70, 70), number(-70, 70), number(-70, 70)}, extent}));
        bounds.minDistance[i] = i % 2 == 0 ? number(0, 40) : 0;
        bounds.maxDistance[i] = i % 3 == 0 ? number(0, 60) : 0;
    }
    test::atEveryVectorWidth([&] {
        Bitmap byBox(words, ~std::uint64_t{0});
        Bitmap bySphere = byBox;
        cullToFrustum(bounds, lens.planes(), CullShape::Box, 0, std::span(byBox).first(30));
        cullToFrustum(bounds, lens.planes(), CullShape::Box, 30, std::span(byBox).subspan(30));
        cullToFrustum(bounds, lens.planes(), CullShape::Sphere, 0, bySphere);
        EXPECT_NE(byBox, bySphere);
        int inside = 0;
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            ASSERT_EQ(testBit(byBox, i), cornersSayInside(lens.planes(), boxes[i]).value_or(testBit(byBox, i))) << i;
            ASSERT_TRUE(testBit(bySphere, i) || !testBit(byBox, i)) << i;
            inside += testBit(byBox, i) ? 1 : 0;
            const DistanceBits bits = testDistances(bounds, lens.world.position(), 2, i / 64);
            const float distance = glm::distance(boxes[i].center, lens.world.position());
            ASSERT_EQ(testBit({&bits.tooNear, 1}, i % 64), distance < 2 * bounds.minDistance[i]) << i;
            ASSERT_EQ(testBit({&bits.tooFar, 1}, i % 64),
                      bounds.maxDistance[i] > 0 && distance > 2 * bounds.maxDistance[i])
                << i;
        }
        EXPECT_GT(inside, 300);
    });
}

} // namespace
} // namespace fl
