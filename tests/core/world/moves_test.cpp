#include "tests/support/probe.h"

namespace fl::test {
namespace {

ObjectBuilder rider() {
    return cubePart("Rider").at({0, 1, 0});
}

TEST(Moves, AMoveReachesChildrenAtOnceAndTheirProxiesAtSceneUpdate) {
    Rig rig(sceneOf({cube("Cart").turned({0, 0, 90}).with(rider())}));
    const Vec3 before = rig.row("Cart/Rider").world.position();
    EXPECT_LT(glm::distance(before, Vec3(-1, 0, -10)), 1e-5F);
    rig.engine.apply(MoveActor{rig.id("Cart").actor, {3, 0, 0}});
    EXPECT_EQ(rig.row("Cart/Rider").world.position(), before + Vec3(3, 0, 0));
    EXPECT_EQ(rig.row("Cart/Rider").dirty, Flags(Dirty::Transform));
    rig.stepUntil(Phase::SceneUpdate);
    EXPECT_FALSE(rig.row("Cart/Rider").dirty.any());
    EXPECT_EQ(rig.proxy("Cart/Rider").world.position(), before);
    rig.engine.stepPhase();
    EXPECT_EQ(rig.proxy("Cart/Rider").world.position(), before + Vec3(3, 0, 0));
    EXPECT_EQ(rig.proxy("Cart/Rider").attachmentRoot, rig.index("Cart"));
}

TEST(Moves, GameCodeMayNotMoveAStaticComponentButTheEditorMay) {
    Rig rig(sceneOf({cube("House").set("mobility", "static")}));
    rig.engine.apply(MoveActor{rig.id("House").actor, axisX});
    EXPECT_THAT(rig.violations(), testing::ElementsAre(Violation::MovedStaticComponent));
    EXPECT_EQ(rig.row("House").world.position().x, 0);
    rig.set("House", "position", Vec3(4, 0, 0));
    EXPECT_EQ(rig.row("House").world.position().x, 4);
}

TEST(Moves, MovesInsideAScopePropagateOnceAtItsEnd) {
    const auto moveThrice = [](Probe& self, TickContext&) {
        const SceneComponent::ScopedMove scope(self);
        for (int i = 0; i < 3; ++i) {
            self.moveBy(axisX);
        }
        EXPECT_EQ(self.other(2, 1).worldTransform().position().x, 0);
    };
    Rig rig(sceneOf({probe("Cart").with(rider())}, probeTypes({.tick = moveThrice})));
    EXPECT_EQ(rig.run().counter(Counter::TransformsUpdated), 2);
    EXPECT_EQ(rig.proxy("Cart/Rider").world.position().x, 3);
}

TEST(Moves, AStaleParentIsUpdatedFirstAndItsChildIsNotComputedTwice) {
    const auto moveBoth = [](Probe& self, TickContext&) {
        const SceneComponent::ScopedMove scope(self);
        self.moveBy(axisX);
        self.other(2, 1).moveBy(axisZ);
        EXPECT_EQ(self.other(2, 1).worldTransform().position(), Vec3(1, 1, 1));
    };
    Rig rig(sceneOf({probe("Cart").with(rider())}, probeTypes({.tick = moveBoth})));
    EXPECT_EQ(rig.run().counter(Counter::TransformsUpdated), 2);
}

TEST(Moves, TheRecordHasTheCellsThatAPrimitiveBlocks) {
    for (const std::uint32_t keyframeInterval : {1U, 60U}) {
        Rig rig(sceneOf({cube("Rock").set("affectsNavigation", true)}), {.keyframeInterval = keyframeInterval});
        rig.set("Rock", "position", Vec3(10.5F, 0, 0.5F));
        rig.set("Rock", "scale", Vec3(0.5F));
        rig.run(3);
        const std::uint32_t rock = rig.index("Rock");
        EXPECT_EQ(rig.state().game.blockedCells[rock], (CellRect{266, 256, 267, 257}));
    }
}

TEST(Moves, AMoveRefreshesBoundsAndTheWalkabilityGrid) {
    const auto check = [](Probe& self, TickContext&) {
        const NavigationGrid& grid = self.world()->navigation();
        EXPECT_FALSE(grid.isWalkable({0.2F, 0, 0.2F}));
        self.moveBy({20, 0, 0});
        EXPECT_EQ(self.bounds().center.x, 20);
        EXPECT_TRUE(grid.isWalkable({0.2F, 0, 0.2F}));
        EXPECT_FALSE(grid.isWalkable({19.9F, 0, -0.1F}));
        self.unregisterComponent();
        EXPECT_TRUE(grid.isWalkable({19.9F, 0, -0.1F}));
    };
    Rig rig(sceneOf({probe("Rock").set("affectsNavigation", true)}, probeTypes({.tick = check})));
    EXPECT_THAT(rig.eventsOf(rig.run(), "Rock"), testing::Contains(eventCode<NavigationChanged>).Times(2));
}

TEST(Moves, ADraggedActorTakesItsPathAlong) {
    const ObjectBuilder path =
        part("Path", "PathFollower").set("points", std::vector<Vec3>{{0, 0, 0}, {9, 0, 0}, {9, 0, 9}});
    Rig rig(sceneOf({cube("Dragged").with(path), cube("Twin").with(path)}));
    rig.run(20);
    rig.set("Dragged", "position", Vec3(5, 0, -10));
    for (int look = 0; look < 2; ++look) {
        EXPECT_LT(glm::distance(rig.row("Dragged").world.position() - rig.row("Twin").world.position(), Vec3(5, 0, 0)),
                  1e-5F);
        rig.run(30);
    }
}

TEST(Moves, AnActorIsOnItsPathBeforeTheFirstFrame) {
    Rig rig(sceneOf({cube("Cart").with(
        part("Path", "PathFollower").set("points", std::vector<Vec3>{{0, 0, 0}, {20, 0, 0}}).set("start", 0.25))}));
    EXPECT_EQ(rig.proxy("Cart").world.position(), Vec3(10, 0, -10));
}

TEST(Moves, TheChildrenOfADestroyedParentStayWhereTheyAre) {
    Rig rig(sceneOf({cube("Cart").turned({0, 0, 90}).scaled({2, 2, 2}).with(rider())}));
    const Vec3 before = rig.row("Cart/Rider").world.position();
    rig.act("Cart", Act::Destroy);
    EXPECT_EQ(rig.run().counter(Counter::PrimsTotal), 1);
    EXPECT_EQ(rig.row("Cart/Rider").parent, noIndex);
    EXPECT_LT(glm::distance(rig.proxy("Cart/Rider").world.position(), before), 1e-5F);
}

TEST(Moves, ActingOnADestroyedComponentIsAViolation) {
    Rig rig(sceneOf({cube("Cart").turned({0, 0, 90}).scaled({2, 2, 2}).with(rider())}));
    rig.act("Cart", Act::Destroy);
    rig.run();
    rig.act("Cart", Act::DirtyTransform);
    EXPECT_THAT(rig.violations(), testing::ElementsAre(Violation::NoSuchObject));
}

TEST(RenderState, UnregisteringRemovesAPrimitiveAtOnce) {
    Rig rig(sceneOf({cube("A")}));
    rig.act("A", Act::Unregister);
    rig.act("A", Act::DirtyTransform);
    EXPECT_THAT(rig.eventsOf(rig.run(), "A"),
                testing::ElementsAre(eventCode<RenderCommandSent>, eventCode<ComponentChanged>,
                                     eventCode<MarkRequested>, eventCode<ProxyRemoved>, eventCode<CommandsDropped>));
}

TEST(RenderState, RegisteringAddsAPrimitiveAtOnceInThreeSteps) {
    Rig rig(sceneOf({cube("A")}));
    rig.act("A", Act::Unregister);
    rig.act("A", Act::DirtyTransform);
    rig.run();
    rig.act("A", Act::Register);
    EXPECT_EQ(rig.row("A").mark, MarkState::Unmarked);
    std::vector<std::pair<bool, bool>> steps;
    for (const LaneEvent& entry : FrameDecisions(rig.run())) {
        if (entry.is<ProxyChanged>()) {
            const auto& row = entry.event->get<ProxyChanged>().row;
            EXPECT_EQ(row.world.position().z, -10);
            steps.emplace_back(row.flags.has(ProxyFlag::InScene), row.flags.has(ProxyFlag::InDrawLists));
        }
    }
    EXPECT_THAT(steps, testing::ElementsAre(std::pair(false, false), std::pair(true, false), std::pair(true, true)));
}

TEST(RenderState, WithLazyUpdatesAPrimitiveEntersTheDrawListsWhenItIsFirstVisible) {
    Rig rig(SceneBuilder({cube("A").at({0, 0, 10})}).cvar(CVar::LazyStaticMeshUpdate, 1).prepare());
    rig.run(2);
    EXPECT_EQ(rig.cull("A"), Cull::OutsideFrustum);
    EXPECT_FALSE(rig.proxy("A").flags.has(ProxyFlag::InDrawLists));
    rig.set("Camera", "rotation", Vec3(0, 180, 0));
    EXPECT_EQ(rig.run().counter(Counter::DrawCommands), 1);
    EXPECT_TRUE(rig.proxy("A").flags.has(ProxyFlag::InDrawLists));
}

TEST(RenderState, OneThatNeverNeedsUpdatesIsNeverQueued) {
    Rig rig(sceneOf({cube("A").set("neverNeedsRenderUpdate", true)}));
    rig.engine.apply(MoveActor{rig.id("A").actor, axisX});
    EXPECT_THAT(rig.eventsOf(rig.run(), "A"),
                testing::ElementsAre(eventCode<Moved>, eventCode<BoundsUpdated>, eventCode<MarkRequested>));
    EXPECT_EQ(rig.proxy("A").world.position().x, 0);
}

TEST(RenderState, AnUnregisteredOneSkipsItsUpdates) {
    probeTypes({});
    Probe alone;
    EXPECT_EQ(alone.doDeferredRenderUpdates(), FlushNote::SkippedUnregistered);
}

TEST(RenderState, OneWithNoWorldUpdatesAtOnceUnlessItIsBeingFreed) {
    int sends = 0;
    probeTypes({.send = [&sends](Probe&) { ++sends; }});
    Probe alone;
    alone.registerComponent();
    alone.markDirty(Dirty::Transform);
    EXPECT_EQ(sends, 1);
    EXPECT_FALSE(alone.dirty().any());
    alone.destroy();
    alone.markDirty(Dirty::Transform);
    EXPECT_EQ(sends, 1);
}

TEST(RenderState, SeveralSwapsGiveOneRecreationWhichSendsNothingElseAndIsTimedApart) {
    Rig rig(sceneOf({cube("A")}));
    rig.set("A", "position", Vec3(1, 0, -10));
    rig.set("A", "mesh", std::string("Pair"));
    rig.set("A", "material", std::string("Blue"));
    const FrameRecord& record = rig.run();
    EXPECT_EQ(timedOf(record, "RecreateRenderState_Concurrent").size(), 1);
    EXPECT_THAT(rig.eventsOf(record, "A"), testing::Not(testing::Contains(eventCode<ProxyMoved>)));
    EXPECT_EQ(rig.proxy("A").world.position().x, 1);
    EXPECT_EQ(rig.proxy("A").mesh, MeshId{1});
    EXPECT_FALSE(rig.row("A").dirty.any());
}

TEST(RenderState, TheTransformIsSentBeforeTheDynamicData) {
    Rig rig(sceneOf({person("Ann")}));
    rig.act("Ann", Act::DirtyDynamicData);
    rig.act("Ann", Act::DirtyTransform);
    const std::vector events = rig.eventsOf(rig.run(), "Ann");
    EXPECT_THAT(std::span(events).last(3),
                testing::ElementsAre(eventCode<ProxyMoved>, eventCode<ProxyPosed>, eventCode<DynamicCollected>));
}

TEST(RenderState, AnUpdateWithNoMoveInItsFrameHasItsTransformInItsOwnRecord) {
    Rig rig(sceneOf({cube("A")}));
    rig.engine.apply(MoveActor{rig.id("A").actor, {3, 0, 0}});
    const auto worldInProxyEvent = [&rig] {
        const FrameDecisions events(rig.run());
        return std::ranges::find_if(events, &LaneEvent::is<ProxyMoved>)->as<ProxyMoved>()->world;
    };
    const Affine* moved = worldInProxyEvent();
    rig.act("A", Act::DirtyTransform);
    rig.engine.apply(FlushNow());
    const Affine* unmoved = worldInProxyEvent();
    EXPECT_NE(unmoved, moved);
    EXPECT_EQ(*unmoved, *moved);
    EXPECT_EQ(unmoved->position(), beforeCamera + Vec3(3, 0, 0));
}

TEST(RenderState, ASubclassThatLeavesTheStateFlagSetIsAViolation) {
    Rig rig(sceneOf({probe("A")}, probeTypes({.leavesStateDirty = true})));
    rig.act("A", Act::DirtyRenderState);
    rig.run();
    EXPECT_THAT(rig.violations(), testing::ElementsAre(Violation::RenderStateLeftDirty));
}

TEST(RenderState, TheSceneHearsOfAMoveOnlyIfThePrimitiveBelongsInItAndTheFlagClearsEitherWay) {
    Rig rig(SceneBuilder({cube("Detail").set("detailMode", 3), cube("Hidden").set("hiddenInGame", true),
                          cube("Shadow").set("hiddenInGame", true).set("castHiddenShadow", true)})
                .cvar(CVar::DetailMode, 2)
                .prepare());
    for (const char* name : {"Detail", "Hidden", "Shadow"}) {
        rig.act(name, Act::DirtyTransform);
        EXPECT_EQ(std::ranges::count(rig.eventsOf(rig.run(), name), eventCode<ProxyMoved>),
                  name == std::string("Shadow") ? 1 : 0);
        EXPECT_FALSE(rig.row(name).dirty.any());
    }
}

TEST(RenderState, AMoveReplacesAProxyThatAsksForThat) {
    Rig rig(sceneOf({cube("Asks").set("recreateOnMove", true)}));
    rig.act("Asks", Act::DirtyTransform);
    EXPECT_THAT(rig.eventsOf(rig.run(), "Asks"),
                testing::IsSupersetOf({eventCode<ProxyRemoved>, eventCode<ProxyChanged>}));
}

TEST(RenderState, AMoveAddsAProxyThatIsMissing) {
    bool ready = false;
    Rig late(sceneOf({probe("Late")}, probeTypes({.hasSomethingToDraw = [&ready] { return ready; }})));
    late.run();
    EXPECT_FALSE(late.proxy("Late").flags.has(ProxyFlag::Exists));
    ready = true;
    late.act("Late", Act::DirtyTransform);
    late.run();
    EXPECT_TRUE(late.proxy("Late").flags.has(ProxyFlag::InScene));
}

} // namespace
} // namespace fl::test
