#include "app/window/screenshot.h"
#include "tests/app/window/window_fixture.h"
#include "widgets/components/components_view.h"
#include "widgets/components/mark_diagram.h"
#include "widgets/components/slot_grid.h"
#include "widgets/viewport/depth_overlay.h"

#include <QComboBox>
#include <QTextBrowser>

namespace fl::test {
namespace {

using testing::HasSubstr;

TEST_F(Window, ADraggedCartIsMarkedThenFlushedThenMovesItsProxyThenLeavesTheFrustumAndIsUndone) {
    open("demo:town", std::nullopt);
    waitFor("some frames", [this] { return workspace_.cursor().frame > 3; });
    press(Qt::Key_F5);
    ASSERT_FALSE(workspace_.isPlaying());
    // However long the pause took to arrive, the cart is put back in view and stays there.
    const Vec3 start(-3, 0, 1.7F);
    workspace_.post(SetProperty{id("Cart 1/Path"), "tickEnabled", false});
    workspace_.post(MoveActor{id("Cart 1").actor, start - row("Cart 1").world.position()});
    press(Qt::Key_F10);
    const auto why = [this] { return find<QTextBrowser>().toPlainText().toStdString(); };
    const auto& components = find<ComponentsView>();

    QTest::mouseClick(&scene(), Qt::LeftButton, {}, pixelOf({10, 0, 15}));
    ASSERT_NE(workspace_.selection(), id("Cart 1"));
    QTest::mouseClick(&scene(), Qt::LeftButton, {}, pixelOf(proxyPosition("Cart 1/Load") + Vec3(0, 0.5F, 0)));
    ASSERT_EQ(workspace_.selection(), id("Cart 1"));
    const Vec3 cartBefore = proxyPosition("Cart 1");
    const Vec3 loadBefore = proxyPosition("Cart 1/Load");
    EXPECT_EQ(components.diagram().count(MarkState::Marked), 0);

    dragGizmo(GizmoHandle::X, {5, 0, 0});
    EXPECT_LT(glm::distance(row("Cart 1").world.position(), cartBefore + Vec3(5, 0, 0)), 0.2F);
    const std::span<const SlotRow> slots = components.grid(List::Parallel).shownSlots();
    ASSERT_EQ(slots.size(), 4);
    EXPECT_EQ(components.diagram().count(MarkState::Marked), 4);
    for (const char* path : {"Cart 1", "Cart 1/Load"}) {
        ASSERT_EQ(row(path).mark, MarkState::Marked);
        EXPECT_EQ(slots[row(path).slot].component, index(path));
        EXPECT_EQ(slots[row(path).slot].state, SlotState::Live);
    }
    EXPECT_EQ(proxyPosition("Cart 1"), cartBefore);
    EXPECT_EQ(proxyPosition("Cart 1/Load"), loadBefore);
    EXPECT_THAT(
        why(), testing::AllOf(HasSubstr("Marked in slot 0 of the parallel list"), HasSubstr("still at the old place")));

    for (std::size_t phase = 0; phase < gamePhaseCount; ++phase) {
        EXPECT_EQ(row("Cart 1/Load").mark, MarkState::Marked);
        press(Qt::Key_F11);
    }
    EXPECT_THAT(state().lists, testing::Each(testing::IsEmpty()));
    EXPECT_THAT(components.grid(List::Parallel).summary().toStdString(), testing::StartsWith("empty"));
    EXPECT_EQ(proxyPosition("Cart 1"), cartBefore);
    press(Qt::Key_F11);
    EXPECT_EQ(proxyPosition("Cart 1"), row("Cart 1").world.position());
    EXPECT_EQ(proxyPosition("Cart 1/Load"), row("Cart 1/Load").world.position());
    press(Qt::Key_F10);
    EXPECT_EQ(verdict("Cart 1"), Verdict::Visible);

    dragGizmo(GizmoHandle::Level, {-22, 0, 3});
    press(Qt::Key_F10);
    EXPECT_EQ(verdict("Cart 1"), Verdict::Frustum);
    EXPECT_THAT(why(), HasSubstr("Culled by the frustum"));

    EXPECT_EQ(workspace_.document().undoStack().count(), 2);
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_F10);
    EXPECT_EQ(verdict("Cart 1"), Verdict::Visible);
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_F10);
    EXPECT_LT(glm::distance(proxyPosition("Cart 1"), cartBefore), 1e-4F);
    EXPECT_TRUE(workspace_.document().undoStack().isClean());
}

TEST_F(Window, ACrateBehindAWallSaysSoAndAppearsOneFrameLateOrWithNoDelayAtOnce) {
    open("demo:occlusion", 3, Layout::Visibility);
    const auto isSubmitted = [this] {
        return std::ranges::count(state().render.commandList->front().instances, index("Crate")) > 0;
    };
    const auto dragAndStep = [this](float x) {
        dragGizmo(GizmoHandle::X, {x, 0, 0});
        press(Qt::Key_F10);
    };
    EXPECT_THAT(find<QTextBrowser>().toPlainText().toStdString(),
                testing::HasSubstr("Occluded: it is behind Wall, by at least"));
    dragAndStep(3.8F);
    EXPECT_FALSE(isSubmitted());
    press(Qt::Key_F10);
    EXPECT_TRUE(isSubmitted());

    dragAndStep(-3.8F);
    EXPECT_THAT(find<QTextBrowser>().toPlainText().toStdString(),
                testing::HasSubstr("It is behind Wall now, but was not when it was tested"));
    press(Qt::Key_F10);
    EXPECT_EQ(verdict("Crate"), Verdict::Occluded);
    press(Qt::Key_QuoteLeft);
    typeInto(find<QLineEdit>("consoleLine"), "r.NumBufferedOcclusionQueries 0");
    dragAndStep(3.8F);
    EXPECT_TRUE(isSubmitted());

    find<QComboBox>("viewportDepth").setCurrentIndex(1);
    auto& depth = find<DepthOverlay>();
    QTest::mouseClick(&depth, Qt::LeftButton, {}, depth.imageRect().center());
    EXPECT_EQ(workspace_.selection(), id("Wall"));
}

TEST_F(Window, EscapeCancelsADragOfAScatteredActorAndLeavesNoTrace) {
    open("demo:town", 2);
    workspace_.select(id("Bench 2"));
    const Vec3 before = row("Bench 2").world.position();
    const QPoint grip = pixelOf(scene().gizmo().value_or(Gizmo()).gripOf(GizmoHandle::Y));
    QTest::mousePress(&scene(), Qt::LeftButton, {}, grip);
    QTest::mouseMove(&scene(), grip - QPoint(0, 30));
    settle();
    EXPECT_GT(row("Bench 2").world.position().y, before.y + 1);
    QTest::keyClick(&scene(), Qt::Key_Escape);
    QTest::mouseRelease(&scene(), Qt::LeftButton, {}, grip - QPoint(0, 30));
    settle();
    EXPECT_EQ(row("Bench 2").world.position(), before);
    EXPECT_EQ(workspace_.document().undoStack().count(), 0);
    EXPECT_THAT(findScatter(workspace_.document().scene(), id("Bench 2").actor.source)->edits, testing::IsEmpty());
}

TEST_F(Window, OrbitingFlyingAndFocusingMoveOnlyTheObserver) {
    open("demo:town", 2);
    const RecordPtr last = workspace_.records().back();
    const Vec3 target = workspace_.document().scene().viewpoint.target;
    const Vec3 eye = scene().camera().eye();
    drag({40, 40}, {140, 60}, Qt::LeftButton, Qt::AltModifier);
    EXPECT_GT(glm::distance(scene().camera().eye(), eye), 5);
    EXPECT_NEAR(glm::distance(scene().camera().eye(), target), glm::distance(eye, target), 0.01);

    const ScreenCamera before = scene().camera();
    QTest::mousePress(&scene(), Qt::RightButton, {}, {50, 50});
    QTest::keyPress(&scene(), Qt::Key_W);
    waitFor("the flight", [&] { return before.depthOf(scene().camera().eye()) > 2; });
    QTest::keyRelease(&scene(), Qt::Key_W);
    QTest::mouseRelease(&scene(), Qt::RightButton, {}, {50, 50});

    workspace_.select(id("Windmill"));
    QTest::keyClick(&scene(), Qt::Key_F);
    EXPECT_LT(glm::distance(scene().camera().eye(), row("Windmill").world.position()), 70);
    settle();
    EXPECT_EQ(workspace_.records().back(), last);
}

TEST_F(Window, AnotherSceneAndDrawsThatAreFirstNeededLaterGiveQt3DNoTrouble) {
    open("demo:queues", 1);
    workspace_.open({.source = "demo:town", .pauseAfter = 1});
    settle();
    workspace_.select(id("Wheat field"));
    QTest::keyClick(&scene(), Qt::Key_F);
    ASSERT_TRUE(workspace_.document().edit(id("Wheat field"), "scale", Vec3(-1, 1, 1)));
    ASSERT_TRUE(workspace_.document().edit(id("Wheat field"), "hiddenInGame", true));
    workspace_.stepFrame();
    settle();
    EXPECT_TRUE(std::ranges::any_of(scene().picture().draws,
                                    [](const auto& draw) { return draw.first.mirrored && draw.first.translucent; }));
}

TEST_F(Window, TheScreenShowsMaterialsOrVerdictColoursAndTheGameViewDrawsTheCommandList) {
    open("demo:town", 2);
    const auto colorAt = [this](Vec3 point) {
        waitFor("the finished picture", [this] { return scene().isRefined(); });
        return grabMainWindow(window_).pixelColor(window_.mapFromGlobal(scene().mapToGlobal(pixelOf(point))));
    };
    // A roof outside the frustum, and the hall's wall inside it.
    const Vec3 culled = proxyPosition("Stall 1") + Vec3(0, 2.7F, 0.5F);
    const Vec3 wall = proxyPosition("Town hall") + Vec3(5.3F, 3.8F, 4);
    ASSERT_EQ(verdict("Stall 1"), Verdict::Frustum);
    EXPECT_NEAR(colorAt(culled).hue(), colorOf(Verdict::Frustum).hue(), 15);
    EXPECT_LT(colorAt(wall).saturation(), 60);
    QTest::keyClick(&find<QComboBox>("viewportColoring"), Qt::Key_Down);
    EXPECT_NEAR(colorAt(wall).hue(), colorOf(Verdict::Visible).hue(), 15);

    QTest::keyClick(&find<QComboBox>("viewportCamera"), Qt::Key_Down);
    settle();
    std::size_t instances = 0;
    for (const auto& [key, drawn] : scene().picture().draws) {
        instances += drawn.size();
    }
    EXPECT_EQ(instances, workspace_.record().counter(Counter::DrawCommands));
    EXPECT_THAT(scene().picture().joints, testing::Not(testing::IsEmpty()));
}

} // namespace
} // namespace fl::test
