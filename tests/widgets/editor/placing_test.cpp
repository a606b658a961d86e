#include "tests/support/hills_and_ranger.h"
#include "tests/support/window/editor_fixture.h"

#include <QMenu>

namespace fl::test {
namespace {

/// A box and a sphere, two metres to either side of the origin.
class Placing : public Editor {
protected:
    void SetUp() override {
        open(std::string(newSceneSource), 1, Layout::Editor);
        add("box", "Box", {-2, 0, 0});
        add("sphere", "Sphere", {2, 0, 0});
    }

    void add(const std::string& shape, const char* name, Vec3 place) {
        runCommand(("add basic shape " + shape).c_str());
        ASSERT_TRUE(workspace_.document().edit(id(name), "position", place));
        settle();
    }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(&scene(), key, modifiers);
        settle();
    }
};

TEST_F(Placing, ABoxDrawnRoundActorsSelectsThem) {
    workspace_.selection().select(id("Sun"));
    const QRect round = QRect(pixelOf({-2, 0.5F, 0}), pixelOf({2, 0.5F, 0})).normalized().adjusted(-60, -60, 60, 60);
    drag(round.topLeft(), round.bottomRight(), Qt::LeftButton, Qt::ShiftModifier);
    EXPECT_THAT(workspace_.selection().objects(), testing::IsSupersetOf({id("Box"), id("Sphere")}));
    EXPECT_THAT(workspace_.selection().objects(), testing::Not(testing::Contains(id("Floor"))));
}

TEST_F(Placing, AKeyHidesTheSelectionAndAnotherShowsAll) {
    const Scene before = authored();
    key(Qt::Key_H);
    key(Qt::Key_H);
    EXPECT_EQ(authored(), before);
    key(Qt::Key_H);
    press(Qt::Key_F10);
    EXPECT_NE(verdict("Sphere"), Verdict::Visible);
    EXPECT_EQ(verdict("Box"), Verdict::Visible);
    key(Qt::Key_H, Qt::ControlModifier);
    press(Qt::Key_F10);
    EXPECT_EQ(verdict("Sphere"), Verdict::Visible);
    EXPECT_EQ(authored(), before);
}

TEST_F(Placing, AnActorDropsOntoWhatIsUnderIt) {
    ASSERT_TRUE(workspace_.document().edit(id("Sphere"), "position", Vec3(-2.1F, 7, 0.2F)));
    settle();
    key(Qt::Key_End);
    EXPECT_NEAR(vectorOf("Sphere", "position").y, 1, 1e-3F);
}

TEST_F(Placing, ARightClickSelectsAndOffersTheEdits) {
    QTest::mouseClick(&scene(), Qt::RightButton, {}, pixelOf({-2, 0.5F, 0}));
    waitFor("the menu", [] { return qobject_cast<QMenu*>(QApplication::activePopupWidget()) != nullptr; });
    EXPECT_EQ(workspace_.selection().objects(), std::vector{id("Box")});
    EXPECT_TRUE(QApplication::activePopupWidget()->actions().contains(&find<QAction>("dropToFloor")));
    QApplication::activePopupWidget()->close();
}

TEST_F(Placing, TheObserversPlaceIsSavedAndTheGameCameraCanTakeIt) {
    drag({30, 30}, {130, 50});
    const Vec3 eye = scene().camera().lens.world.position();
    trigger("cameraFromView");
    EXPECT_LT(glm::distance(row("Camera").world.position(), eye), 0.01F);
    workspace_.store().save(toQt(folder_.path("saved.flscene")));
    settle();
    drag({30, 30}, {130, 50});
    open(folder_.path("saved.flscene"), 1, Layout::Editor);
    EXPECT_LT(glm::distance(scene().camera().lens.world.position(), eye), 0.01F);
}

TEST_F(Placing, APathsPointIsDraggedByItsHandleAsOneEdit) {
    runCommand("draw a path");
    QTest::mouseClick(&scene(), Qt::LeftButton, {}, pixelOf({2, 0, 3}));
    key(Qt::Key_Escape);
    const int steps = workspace_.document().undoStack().count();
    drag(pixelOf({2, 0, 3}), pixelOf({0, 0, 2}));
    const auto points = std::get<std::vector<Vec3>>(authoredValue(authored(), id("Sphere/Path"), "points").value());
    ASSERT_EQ(points.size(), 2);
    EXPECT_LT(glm::distance(points.back(), Vec3(-2, 0, 2)), 0.15F);
    EXPECT_EQ(workspace_.document().undoStack().count(), steps + 1);
}

TEST_F(Placing, AnImportIsScaledAboutWhereItLanded) {
    importByDrop(writeHills(folder_), pixelOf({1, 0, 2}));
    typeInto(find<QLineEdit>("importScale"), QStringLiteral("0.1"));
    settle();
    EXPECT_LT(glm::distance(row("Hills").world.point({10, 0, 0}), Vec3(2, 0, 2)), 0.15F);
}

} // namespace
} // namespace fl::test
