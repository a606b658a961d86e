#include "app/window/screenshot.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/components/components_view.h"
#include "widgets/components/mark_diagram.h"
#include "widgets/components/slot_grid.h"
#include "widgets/tours/demo_guide.h"
#include "widgets/viewport/depth_overlay.h"
#include "widgets/viewport/viewport_controls.h"

#include <QComboBox>
#include <QTextBrowser>
#include <QToolButton>

namespace fl::test {
namespace {

using testing::HasSubstr;

TEST_F(Window, ADraggedCartIsMarkedThenFlushedThenMovesItsProxyThenLeavesTheFrustumAndIsUndone) {
    open("demo:town", std::nullopt);
    waitFor("some frames", [this] { return workspace_.playhead().cursor().frame > 3; });
    press(Qt::Key_F5);
    ASSERT_FALSE(workspace_.playhead().isPlaying());
    // However long the pause took to arrive, the cart is put back in view and stays there.
    const Vec3 start(-3, 0, 1.7F);
    workspace_.edits().post(SetProperty{id("Cart 1/Path"), "tickEnabled", false});
    workspace_.edits().post(MoveActor{id("Cart 1").actor, start - row("Cart 1").world.position()});
    press(Qt::Key_F10);
    const auto why = [this] { return find<QTextBrowser>("whyText").toPlainText().toStdString(); };
    const auto& components = find<ComponentsView>();

    QTest::mouseClick(&scene(), Qt::LeftButton, {}, pixelOf({10, 0, 15}));
    ASSERT_NE(workspace_.selection().object(), id("Cart 1"));
    QTest::mouseClick(&scene(), Qt::LeftButton, {}, pixelOf(proxyPosition("Cart 1/Load") + Vec3(0, 0.5F, 0)));
    ASSERT_EQ(workspace_.selection().object(), id("Cart 1"));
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
    EXPECT_THAT(components.grid(List::Parallel).summary().toStdString(), testing::StartsWith("as the flush"));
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

class CrateBehindAWall : public Window {
protected:
    void SetUp() override {
        open("demo:occlusion", 3, Layout::Visibility);
        window_.viewport().controls().setCameras(Cameras::Both);
        settle();
    }

    [[nodiscard]] bool isSubmitted() const {
        return std::ranges::count(gameView().picture().subjects, std::pair(index("Crate"), noIndex)) > 0;
    }

    void dragAndStep(float x) {
        dragGizmo(GizmoHandle::X, {x, 0, 0});
        press(Qt::Key_F10);
    }
};

TEST_F(CrateBehindAWall, SaysSoAndComesAndGoesOneFrameLate) {
    EXPECT_THAT(find<QTextBrowser>("whyText").toPlainText().toStdString(),
                testing::HasSubstr("Occluded: it is behind Wall, by at least"));
    dragAndStep(3.8F);
    EXPECT_FALSE(isSubmitted());
    press(Qt::Key_F10);
    EXPECT_TRUE(isSubmitted());

    dragAndStep(-3.8F);
    EXPECT_THAT(find<QTextBrowser>("whyText").toPlainText().toStdString(),
                testing::HasSubstr("It is behind Wall now, but was not when it was tested"));
    press(Qt::Key_F10);
    EXPECT_EQ(verdict("Crate"), Verdict::Occluded);
}

TEST_F(CrateBehindAWall, AppearsAtOnceWhenQueriesHaveNoDelay) {
    ASSERT_FALSE(isSubmitted());
    press(Qt::Key_QuoteLeft);
    typeInto(find<QLineEdit>("consoleLine"), "r.NumBufferedOcclusionQueries 0");
    dragAndStep(3.8F);
    EXPECT_TRUE(isSubmitted());
}

TEST_F(CrateBehindAWall, TheDepthBufferLiesOverThePictureAndAClickInItSelectsTheOccluder) {
    find<QAction>("showDepthBuffer").trigger();
    settle();
    auto& depth = find<DepthOverlay>();
    QTest::mouseClick(&depth, Qt::LeftButton, {}, depth.imageRect().center());
    EXPECT_EQ(workspace_.selection().object(), id("Wall"));

    window_.raise();
    window_.viewport().raise();
    const QRect onWindow = depth.imageRect().translated(depth.mapTo(&window_, QPoint()));
    waitFor("the grey depth buffer to lie over the picture",
            [&] { return grabMainWindow(window_).copy(onWindow.left(), onWindow.top(), 8, 8).allGray(); });
}

TEST_F(Window, EscapeCancelsADragOfAScatteredActorAndLeavesNoTrace) {
    open("demo:town", 2);
    workspace_.selection().select(id("Bench 2"));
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
    const RecordPtr last = workspace_.playhead().records().back();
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

    workspace_.selection().select(id("Windmill"));
    QTest::keyClick(&scene(), Qt::Key_F);
    EXPECT_LT(glm::distance(scene().camera().eye(), row("Windmill").world.position()), 70);
    settle();
    EXPECT_EQ(workspace_.playhead().records().back(), last);
}

TEST_F(Window, AnotherSceneAndDrawsThatAreFirstNeededLaterGiveQt3DNoTrouble) {
    open("demo:queues", 1);
    workspace_.opening().open({.source = "demo:town", .pauseAfter = 1});
    settle();
    workspace_.selection().select(id("Wheat field"));
    QTest::keyClick(&scene(), Qt::Key_F);
    ASSERT_TRUE(workspace_.document().edit(id("Wheat field"), "scale", Vec3(-1, 1, 1)));
    ASSERT_TRUE(workspace_.document().edit(id("Wheat field"), "hiddenInGame", true));
    workspace_.transport().stepFrame();
    settle();
    EXPECT_TRUE(std::ranges::any_of(scene().picture().draws, [](const auto& draw) {
        return draw.first.mirrored && draw.first.role == Role::Ghost;
    }));
}

TEST_F(Window, TheScreenShowsMaterialsOrVerdictColours) {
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
}

/// A mesh's range and where it stands, in an order that two lists can be compared in.
using Placed = std::tuple<MeshId, std::uint32_t, std::uint32_t, float, float, float>;

Placed placedAt(MeshId mesh, std::uint32_t firstIndex, std::uint32_t indexCount, const Affine& world) {
    return {mesh, firstIndex, indexCount, world.position().x, world.position().y, world.position().z};
}

/// In the order of drawing.
std::vector<Placed> submittedIn(const FrameState& state, Pass pass) {
    std::vector<Placed> all;
    const DrawnView drawn = viewOf(state.render.submitted, 0).value_or(DrawnView());
    for (const DrawCommand& command : drawn.commands(pass)) {
        const MeshElement& element = drawn.elementOf(command);
        const Affine& world = state.render.proxies[drawn.primitiveOf(command)].world;
        // Vertices that a proxy built are not an instance of any mesh, unless they are drawn one by one.
        const bool isInstance = element.vertexBuffer == noIndex || pass == Pass::Translucency;
        for (std::uint32_t i = 0; isInstance && i < element.instanceCount; ++i) {
            const std::uint32_t instance = drawn.collected->instanceOf(element, i);
            all.push_back(placedAt(drawn.batchOf(command).mesh, element.firstIndex, element.indexCount,
                                   instance == noIndex
                                       ? world
                                       : world * state.instancesOf(drawn.primitiveOf(command))->transforms[instance]));
        }
    }
    return all;
}

std::vector<Placed> picturedAs(const Picture& picture, Role role) {
    std::vector<Placed> all;
    for (const auto& [key, instances] : picture.draws) {
        for (const Instance& instance : key.role == role ? std::span(instances) : std::span<const Instance>()) {
            all.push_back(placedAt(key.mesh, key.firstIndex, key.indexCount, instance.world));
        }
    }
    for (const auto& [key, instance] : picture.translucent) {
        if (key.role == role) {
            all.push_back(placedAt(key.mesh, key.firstIndex, key.indexCount, instance.world));
        }
    }
    return all;
}

TEST_F(Window, WithTheBudgetOffTheGameViewsInstancesAreExactlyThoseSubmittedInEveryDemo) {
    open("demo:queues", 1);
    window_.viewport().controls().setCameras(Cameras::Game);
    find<QAction>("showWithinBudget").trigger();
    const auto sorted = [](std::vector<Placed> all) {
        std::ranges::sort(all);
        return all;
    };
    for (const auto& demo : demoGuides()) {
        workspace_.opening().open(
            {.source = demo.source.toStdString(), .scale = demo.source == u"demo:stress" ? 0.05 : 1, .pauseAfter = 3});
        settle();
        SCOPED_TRACE(demo.source.toStdString());
        const Picture& picture = gameView().picture();
        EXPECT_THAT(picturedAs(picture, Role::Solid), testing::Not(testing::IsEmpty()));
        EXPECT_TRUE(sorted(picturedAs(picture, Role::Solid)) == sorted(submittedIn(state(), Pass::Base)));
        EXPECT_TRUE(sorted(picturedAs(picture, Role::Shadow)) == sorted(submittedIn(state(), Pass::ShadowDepth)));
        EXPECT_TRUE(picturedAs(picture, Role::Translucent) == submittedIn(state(), Pass::Translucency));
        EXPECT_THAT(picturedAs(picture, Role::Ghost), testing::IsEmpty());
        std::int64_t built = 0;
        const DrawnView drawn = viewOf(state().render.submitted, 0).value_or(DrawnView());
        for (const DrawCommand& command : drawn.commands(Pass::Base)) {
            built += drawn.elementOf(command).vertexBuffer != noIndex ? drawn.elementOf(command).indexCount / 3 : 0;
        }
        std::int64_t placed = 0;
        for (const auto& [key, batch] : picture.placed) {
            placed += key.role == Role::Solid ? std::ssize(batch.indices) / 3 : 0;
        }
        EXPECT_EQ(placed, built + workspace_.playhead().record().counter(Counter::ClusterTriangles));
    }
}

TEST_F(Window, AGhostCanBeClicked) {
    open("demo:town", 2);
    ASSERT_EQ(verdict("Stall 1"), Verdict::Frustum);
    QTest::mouseClick(&scene(), Qt::LeftButton, {}, pixelOf(proxyPosition("Stall 1") + Vec3(0, 2.7F, 0.5F)));
    EXPECT_EQ(workspace_.selection().object(), id("Stall 1"));
}

TEST_F(Window, AFrozenViewKeepsItsVerdictsWhileTheCameraIsPiloted) {
    open("demo:town", 2);
    ASSERT_EQ(verdict("Stall 1"), Verdict::Frustum);
    QTest::mouseClick(&find<QToolButton>("viewportFreeze"), Qt::LeftButton);
    press(Qt::Key_F10);
    const Lens frozen = state().view(0)->view.lens;
    QTest::mouseClick(&find<QToolButton>("viewportPilot"), Qt::LeftButton);
    waitFor("the game view", [this] { return gameView().isExposed(); });
    QTest::mousePress(&gameView(), Qt::RightButton, {}, {300, 100});
    QTest::mouseMove(&gameView(), {100, 100});
    QTest::mouseRelease(&gameView(), Qt::RightButton, {}, {100, 100});
    waitFor("the stall to come into view", [this] { return testBit(state().view(0)->newlyInView, index("Stall 1")); });
    EXPECT_EQ(state().view(0)->view.lens.world, frozen.world);
    EXPECT_EQ(verdict("Stall 1"), Verdict::Frustum);
    QTest::mouseClick(&find<QToolButton>("viewportFreeze"), Qt::LeftButton);
    waitFor("the stall to be drawn", [this] { return verdict("Stall 1") == Verdict::Visible; });
    EXPECT_EQ(workspace_.document().undoStack().count(), 1);
}

} // namespace
} // namespace fl::test
