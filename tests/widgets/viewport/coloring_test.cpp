#include "tests/support/scenes.h"
#include "widgets/viewport/picture/coloring.h"
#include "widgets/viewport/picture/picture_builder.h"

namespace fl::test {
namespace {

/// Ann wears a coat that follows her pose, and holds a box. Crate stands by itself.
class ColoringACharacter : public testing::Test {
protected:
    std::optional<QColor> colorOfPart(const char* path, Coloring coloring = Coloring::Materials) {
        PictureSettings settings;
        settings.coloring = coloring;
        Piece piece;
        piece.primitive = rig_.index(path);
        return Colorist(rig_.state(), settings).ofSubmitted(piece, Pass::Base);
    }

    Rig rig_{sceneOf({person("Ann")
                          .set("updateRateOptimizations", true)
                          .with(part("Coat", "SkeletalMesh").set("mesh", "Person").set("followParentPose", true))
                          .with(cubePart("Box").set("bone", "hand_r")),
                      cube("Crate")})};
};

TEST_F(ColoringACharacter, ByItsUpdateRateColoursAllItsMeshes) {
    rig_.cvar(CVar::UroDraw, 1);
    rig_.run(8);
    EXPECT_TRUE(colorOfPart("Ann"));
    EXPECT_EQ(colorOfPart("Ann/Coat"), colorOfPart("Ann"));
    EXPECT_EQ(colorOfPart("Ann/Box"), colorOfPart("Ann"));
    EXPECT_FALSE(colorOfPart("Crate"));
}

TEST_F(ColoringACharacter, ByAttachmentGroupGivesItsMeshesOneColour) {
    rig_.run();
    EXPECT_NE(colorOfPart("Ann", Coloring::ByAttachmentGroup), plainColor);
    EXPECT_EQ(colorOfPart("Ann/Box", Coloring::ByAttachmentGroup), colorOfPart("Ann", Coloring::ByAttachmentGroup));
    EXPECT_EQ(colorOfPart("Crate", Coloring::ByAttachmentGroup), plainColor);
}

TEST(Legends, ListTheCulledClustersAndNoColourThatIsNotInThePicture) {
    Rig rig(loadScene("demo:clusters", {.scale = 0.1}).value());
    rig.run(3);
    QStringList texts;
    std::ranges::transform(Colorist(rig.state(), PictureSettings()).legend(), std::back_inserter(texts),
                           &LegendEntry::text);
    EXPECT_EQ(texts.filter(QStringLiteral("Occluded  0, and ")).size(), 1);
    EXPECT_TRUE(texts.filter(QStringLiteral("Distance")).isEmpty());
}

TEST(TriangleBudgets, DropALargeGhostBeforeASmallVisiblePrimitive) {
    Rig rig(
        sceneOf({placed("Small", "Cube", {2, 0, -20}), placed("Ghost", "Cube", {0, 0, -5}).set("maxDrawDistance", 1)}));
    rig.run(2);
    PictureSettings settings;
    settings.triangleBudget = 1;
    Picture picture;
    picture.camera = {Lens{{}, 90, 1, 0.1F, 100}, {100, 100}};
    addPrimitives(picture, rig.state(), settings);
    ASSERT_EQ(picture.subjects.size(), 1);
    EXPECT_EQ(picture.subjects[0].first, rig.index("Small"));
    EXPECT_GT(picture.trianglesLeftOut, 0);
}

} // namespace
} // namespace fl::test
