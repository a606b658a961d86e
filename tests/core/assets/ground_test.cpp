#include "core/assets/ground.h"
#include "core/editing/placing/ground_settler.h"
#include "tests/support/scenes.h"

#include <random>

namespace fl::test {
namespace {

class Grounds : public testing::Test {
protected:
    /// A closed box.
    [[nodiscard]] GroundPiece block(Vec3 middle, Vec3 size, Vec3 degrees = Vec3(0)) const {
        return {MeshId{indexOfName(assets_->meshes, "Cube")}, toAffine({middle, fromEulerDegrees(degrees), size})};
    }
    [[nodiscard]] Ground groundOf(const std::vector<GroundPiece>& pieces) const { return {*assets_, pieces}; }

    std::shared_ptr<const Assets> assets_ = sceneOf({})->context->assets;
    GroundPiece floor_ = block({0, -0.5F, 0}, {100, 1, 100});
};

TEST_F(Grounds, OfABridgeAndTheFloorUnderItTheNearerIsTaken) {
    const Ground ground = groundOf({floor_, block({0, 5.5F, 0}, {4, 1, 4})});
    EXPECT_EQ(ground.heightNear({1, 1, 0.5F}), 0);
    EXPECT_EQ(ground.heightNear({1, 4, 0.5F}), 6);
    EXPECT_EQ(ground.heightNear({3, 40, 0.5F}), 0);
    EXPECT_EQ(ground.heightNear({51, 0, 0}), std::nullopt);
}

TEST_F(Grounds, AFloorInsideAHillIsNotStoodOn) {
    EXPECT_EQ(groundOf({floor_, block({0, 3, 0}, {4, 8, 4})}).heightNear({1, 0, 0.5F}), 7);
}

TEST_F(Grounds, AMirroredPieceStillHasItsTop) {
    EXPECT_EQ(groundOf({block({0, 0, 0}, {-4, 2, 4})}).heightNear({1, 0, 0.5F}), 1);
}

TEST_F(Grounds, FromHighAboveItIsTheTopOfTheHighestBlockThere) {
    std::mt19937 random(3);
    const auto between = [&random](float low, float high) {
        return std::uniform_real_distribution<float>(low, high)(random);
    };
    std::vector<GroundPiece> pieces{floor_};
    for (int index = 0; index < 300; ++index) {
        pieces.push_back(block({between(-40, 40), between(0, 9), between(-40, 40)},
                               {between(1, 6), between(1, 3), between(1, 6)}, {0, between(0, 360), 0}));
    }
    const Ground ground = groundOf(pieces);
    for (int trial = 0; trial < 500; ++trial) {
        const Vec3 point(between(-45, 45), 100, between(-45, 45));
        float highest = 0;
        for (const GroundPiece& piece : pieces) {
            if (const Vec3 local = inverse(piece.world).point(point);
                std::max(std::abs(local.x), std::abs(local.z)) < 0.5F) {
                highest = std::max(highest, piece.world.point({0, 0.5F, 0}).y);
            }
        }
        ASSERT_NEAR(ground.heightNear(point).value_or(-1), highest, 1e-3F);
    }
}

/// Its top is the plane y = x / 5.
ObjectBuilder slope() {
    const float angle = std::atan(0.2F);
    return placed("Slope", "Cube", Vec3(std::sin(angle), -std::cos(angle), 0) / 2.0F)
        .turned({0, 0, glm::degrees(angle)})
        .scaled({100, 1, 100});
}

TEST(FollowingTheGround, ScatteredActorsStandOnItAndNotOnEachOther) {
    SceneBuilder builder({slope()});
    builder.scatter(cubePart("Stone"), 200, {-10, 0, -10}, {10, 0, 10});
    builder.scene.scatters[0].onGround = true;
    builder.scene.scatters[0].heightAboveGround = 0.5F;
    Rig rig(require(parseScene(builder.text(), "saved")));
    rig.run();
    for (int ordinal = 1; ordinal <= 200; ++ordinal) {
        const Vec3 place = rig.row("Stone " + std::to_string(ordinal)).world.position();
        ASSERT_NEAR(place.y, place.x / 5 + 0.5F, 1e-3F);
    }
}

TEST(FollowingTheGround, AWalkerStaysOnItAndFollowsItWhenItMoves) {
    const ObjectBuilder path =
        part("Path", "PathFollower").set("points", std::vector<Vec3>{{0, 0, 0}, {20, 0, 0}}).set("followGround", true);
    Rig rig(sceneOf({slope(), placed("Walker", "Cube", Vec3(0)).with(path)}));
    for (int step = 0; step < 10; ++step) {
        rig.run(10);
        const Vec3 place = rig.row("Walker").world.position();
        ASSERT_NEAR(place.y, place.x / 5, 1e-3F);
    }
    rig.set("Slope", "position", rig.row("Slope").world.position() - axisY * 3.0F);
    rig.run(3);
    const Vec3 place = rig.row("Walker").world.position();
    EXPECT_GT(place.x, 1);
    EXPECT_NEAR(place.y, place.x / 5 - 3, 1e-3F);
}

} // namespace
} // namespace fl::test
