// What the game thread does with a pose once it has been evaluated.
#include "core/analysis/picture/pick.h"
#include "tests/support/scenes.h"

namespace fl::test {
namespace {

class AnimCompletion : public testing::Test {
protected:
    AnimCompletion() { rig_.run(60); }

    Rig rig_{require(loadScene("demo:character"))};
    const std::uint32_t hero_ = rig_.index("Hero");
    const Mesh& mesh_ = (*rig_.scene->context->assets)[rig_.row("Hero").mesh];
};

TEST_F(AnimCompletion, AppliesMorphs) {
    EXPECT_THAT(morphOffsets(rig_.state(), hero_, mesh_),
                testing::Contains(testing::Field(&Vertex::position, testing::Ne(Vec3(0)))));
}

TEST_F(AnimCompletion, MovesWhatHangsFromABone) {
    rig_.engine.apply(PlayMontage{rig_.id("Hero"), "Leap"});
    for (int frame = 0; frame < 70; ++frame) {
        rig_.run();
        const ProxyRow proxy = rig_.proxy("Hero");
        const Affine hand = rig_.state().jointsOf(hero_)[rig_.state().skeletonOf(hero_)->jointNamed("hand_r")];
        EXPECT_LT(glm::distance(rig_.proxy("Hero/Baton").world.position(), proxy.world.point(hand.position())), 0.002F);
    }
}

TEST_F(AnimCompletion, FitsBoundsThatHoldEveryVertex) {
    rig_.engine.apply(PlayMontage{rig_.id("Hero"), "Leap"});
    for (int frame = 0; frame < 70; ++frame) {
        rig_.run();
        const ProxyRow proxy = rig_.proxy("Hero");
        EXPECT_LT(proxy.localBounds.extent.x, mesh_.bounds.extent.x);
        for (const Vertex& vertex : posedVertices(rig_.state(), hero_, mesh_)) {
            ASSERT_TRUE(glm::all(glm::lessThanEqual(glm::abs(vertex.position - proxy.localBounds.center),
                                                    proxy.localBounds.extent + 0.002F)));
        }
    }
}

TEST_F(AnimCompletion, GivesTheMeshsOwnBoundsWhenTheyAreFixed) {
    rig_.set("Hero", "fixedBounds", true);
    rig_.run();
    EXPECT_EQ(rig_.proxy("Hero").localBounds, mesh_.bounds);
}

} // namespace
} // namespace fl::test
