#include "core/world/collision.h"
#include "tests/support/probe.h"

#include <random>

namespace fl::test {
namespace {

Vec3 inSpaceOf(const CollisionShape& shape, Vec3 point) {
    const Vec3 offset = point - shape.center;
    return {glm::dot(offset, shape.axes[0]), glm::dot(offset, shape.axes[1]), glm::dot(offset, shape.axes[2])};
}

/// Whether one of the twelve edges of `a` passes through `b`.
bool edgeCuts(const CollisionShape& a, const CollisionShape& b) {
    const auto corner = [&](unsigned bits) {
        Vec3 point = a.center;
        for (int axis = 0; axis < 3; ++axis) {
            point += a.axes[axis] * a.extent[axis] * ((bits >> axis & 1) != 0 ? 1.0F : -1.0F);
        }
        return inSpaceOf(b, point);
    };
    for (unsigned edge = 0; edge < 24; ++edge) {
        const Vec3 from = corner(edge / 3);
        const Vec3 along = corner(edge / 3 ^ 1U << edge % 3) - from;
        const Vec3 first = glm::min((-b.extent - from) / along, (b.extent - from) / along);
        const Vec3 last = glm::max((-b.extent - from) / along, (b.extent - from) / along);
        if (std::max({first.x, first.y, first.z, 0.0F}) <= std::min({last.x, last.y, last.z, 1.0F})) {
            return true;
        }
    }
    return false;
}

bool overlap(const CollisionShape& a, const CollisionShape& b) {
    if (a.radius == 0 && b.radius == 0) {
        return edgeCuts(a, b) || edgeCuts(b, a);
    }
    const CollisionShape& other = a.radius > 0 ? b : a;
    const Vec3 center = inSpaceOf(other, (a.radius > 0 ? a : b).center);
    return glm::distance(center, glm::clamp(center, -other.extent, other.extent)) < a.radius + b.radius;
}

TEST(Sweep, FirstTouchesWhereSmallStepsFirstOverlap) {
    std::mt19937 random(11);
    const auto between = [&random](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
    const auto vector = [&](float low, float high) {
        return Vec3{between(low, high), between(low, high), between(low, high)};
    };
    const auto shapeAt = [&](Vec3 position) {
        return CollisionShape::around(random() % 3 == 0 ? Collision::Sphere : Collision::Box, {Vec3(0), Vec3(1)},
                                      toAffine({position, fromEulerDegrees(vector(0, 360)), vector(0.3F, 1.4F)}));
    };
    constexpr int steps = 200;
    int hits = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const CollisionShape other = shapeAt(Vec3(0));
        const CollisionShape mover = shapeAt(glm::normalize(vector(-1, 1)) * 5.0F);
        const Vec3 displacement = vector(-3, 3) - mover.center * between(0.3F, 1.8F);
        const auto overlapsAt = [&](float fraction) {
            CollisionShape moved = mover;
            moved.center += displacement * fraction;
            return overlap(moved, other);
        };
        const std::optional<Contact> contact = sweepShape(mover, displacement, other);
        const float free = contact.value_or(Contact{1}).fraction;
        for (int step = 0; step < steps; ++step) {
            ASSERT_FALSE(overlapsAt(free * static_cast<float>(step) / steps)) << trial;
        }
        if (contact) {
            ++hits;
            EXPECT_TRUE(overlapsAt(free + 0.001F)) << trial;
            EXPECT_LT(glm::dot(contact->normal, displacement), 0) << trial;
        }
    }
    EXPECT_THAT(hits, testing::AllOf(testing::Gt(40), testing::Lt(160)));
}

ObjectBuilder solid(const std::string& name, float x) {
    return placed(name, "Cube", {x, 0, -10}).set("collision", "box");
}

float sweptTo(Rig& rig, const char* path, Vec3 by, std::uint32_t steps = 1) {
    rig.engine.apply(MoveActor{rig.id(path).actor, by, {.sweep = true}, steps});
    return rig.row(path).world.position().x;
}

TEST(Sweep, StopsAtTheFirstBlockingShapeAndReportsTheHit) {
    Rig rig(sceneOf({solid("Mover", 0), solid("Far", 9), solid("Near", 5), cube("Ghost").at({2, 0, -10})}));
    EXPECT_NEAR(sweptTo(rig, "Mover", {20, 0, 0}), 4, 0.002);
    const FrameDecisions events(rig.run());
    const Swept& swept = *std::ranges::find_if(events, &LaneEvent::is<Swept>)->as<Swept>();
    EXPECT_EQ(swept.hit, rig.index("Near"));
    EXPECT_EQ(swept.normal, -axisX);
    EXPECT_NEAR(sweptTo(rig, "Mover", {1, 0, 0}), 4, 0.002);
    rig.act("Near", Act::Unregister);
    EXPECT_NEAR(sweptTo(rig, "Mover", {20, 0, 0}, 7), 8, 0.002);
    rig.set("Far", "collision", std::string("none"));
    EXPECT_NEAR(sweptTo(rig, "Mover", {2, 0, 0}), 10, 0.002);
}

TEST(Sweep, AmongManyShapesThatMoveHitsWhatATestOfEachWould) {
    constexpr int count = 150;
    std::mt19937 random(5);
    std::uniform_real_distribution<float> number(-12, 12);
    const auto vector = [&] { return Vec3{number(random), number(random), number(random)}; };
    std::vector<ObjectBuilder> solids;
    solids.reserve(count);
    const auto kindOf = [](int index) { return index % 3 == 0 ? Collision::Sphere : Collision::Box; };
    for (int index = 0; index < count; ++index) {
        solids.push_back(placed(std::to_string(index), "Cube", vector())
                             .turned(vector() * 15.0F)
                             .set("collision", kindOf(index) == Collision::Box ? "box" : "sphere"));
    }
    Rig rig(sceneOf(solids));
    const auto shapesNow = [&] {
        const FrameState& state = rig.state();
        std::vector<CollisionShape> shapes;
        for (int index = 0; index < count; ++index) {
            const ComponentRow& row = state.game.components[state.indexOf(rig.id(std::to_string(index)))];
            shapes.push_back(CollisionShape::around(kindOf(index), row.localBounds, row.world));
        }
        return shapes;
    };
    int hits = 0;
    for (int step = 0; step < 200; ++step) {
        const auto mover = static_cast<int>(random() % count);
        const Vec3 by = vector();
        rig.run();
        const std::vector<CollisionShape> before = shapesNow();
        float fraction = 1;
        for (int other = 0; other < count; ++other) {
            const auto contact = sweepShape(before[mover], by, before[other]);
            if (contact && other != mover) {
                fraction = std::min(fraction, contact->fraction);
            }
        }
        hits += fraction < 1 ? 1 : 0;
        rig.engine.apply(MoveActor{rig.id(std::to_string(mover)).actor, by, {.sweep = true}});
        ASSERT_LT(glm::distance(shapesNow()[mover].center, before[mover].center + by * fraction), 0.002F) << step;
    }
    EXPECT_GT(hits, 30);
}

TEST(Sweep, PassesBetweenInstancesAndStopsAtOne) {
    const std::vector<Vec3> posts{{3, 0, 4}, {3, 0, -4}, {9, 0, 0}, {7, 0, 0}};
    Rig rig(sceneOf({solid("Mover", 0), actor("Posts", "InstancedStaticMesh")
                                            .set("mesh", "Cube")
                                            .set("collision", "box")
                                            .set("instances", posts)
                                            .at({0, 0, -10})}));
    EXPECT_NEAR(sweptTo(rig, "Mover", {20, 0, 0}), 6, 0.002);
}

TEST(Sweep, SlidesAlongWhatItRestsInAndLeavesItButGoesNoDeeper) {
    Rig rig(
        sceneOf({solid("Mover", 0), cube("Floor").set("collision", "box").at({0, -0.95F, -10}).scaled({50, 1, 50})}));
    EXPECT_EQ(sweptTo(rig, "Mover", {5, 0, 0}), 5);
    EXPECT_EQ(sweptTo(rig, "Mover", {1, -1, 0}), 5);
    EXPECT_EQ(sweptTo(rig, "Mover", {1, 1, 0}), 6);
}

TEST(Sweep, IgnoresWhatItCarries) {
    Rig rig(sceneOf({solid("Mover", 0).with(cubePart("Load").set("collision", "box").at({2, 0, 0}))}));
    EXPECT_EQ(sweptTo(rig, "Mover", {5, 0, 0}), 5);
}

TEST(Sweep, ASceneComponentOrAPrimitiveWithNoShapeJustMovesAndSoDoesOneThatDoesNotSweep) {
    Rig rig(sceneOf({actor("Place", "Scene").at({0, 0, -10}), cube("Ghost"), solid("Solid", 0), solid("Wall", 3)}));
    EXPECT_EQ(sweptTo(rig, "Place", {6, 0, 0}), 6);
    EXPECT_EQ(sweptTo(rig, "Ghost", {6, 0, 0}), 6);
    rig.engine.apply(MoveActor{rig.id("Solid").actor, {6, 0, 0}});
    EXPECT_EQ(rig.row("Solid").world.position().x, 6);
}

TEST(Sweep, ARestoredEngineHasTheSameShapes) {
    Rig rig(sceneOf({solid("Mover", 0), solid("Wall", 5)}));
    rig.run();
    Engine restored(rig.engine.snapshot());
    for (Engine* engine : {&rig.engine, &restored}) {
        engine->post(MoveActor{rig.id("Mover").actor, {20, 0, 0}, {.sweep = true}});
        engine->runFrame();
        engine->stop();
    }
    EXPECT_NEAR(rig.row("Mover").world.position().x, 4, 0.002);
    EXPECT_EQ(restored.history().find(1)->stateHash, rig.engine.history().find(1)->stateHash);
}

TEST(Teleport, GivesNoSpeedWhereAnotherMoveGivesItForThatFrame) {
    std::vector<float> speeds;
    SceneBuilder scene({probe("A")});
    scene.once(0, MoveActor{scene.id("A").actor, {0.5F, 0, 0}});
    scene.once(2, MoveActor{scene.id("A").actor, {0.5F, 0, 0}, {.teleport = true}});
    Rig rig(scene.prepare(
        probeTypes({.tick = [&](Probe&, TickContext& context) { speeds.push_back(context.actorSpeed()); }})));
    rig.run(3);
    EXPECT_THAT(speeds, testing::ElementsAre(testing::FloatEq(30), 0, 0));
    EXPECT_EQ(rig.row("A").world.position().x, 1);
}

PreparedScenePtr cartAtRestOnAPath() {
    return sceneOf({cube("Cart").with(
        part("Path", "PathFollower").set("speed", 0).set("points", std::vector<Vec3>{{0, 0, 0}, {0, 0, 9}}))});
}

TEST(SetActorLocation, TakesAPathAlong) {
    Rig rig(cartAtRestOnAPath());
    const float before = rig.row("Cart").world.position().x;
    rig.engine.apply(MoveActor{rig.id("Cart").actor, {4, 0, 0}, {}, 4});
    rig.run(2);
    EXPECT_EQ(rig.proxy("Cart").world.position().x, before + 4);
}

TEST(SetActorLocation, InAScopePropagatesOnce) {
    Rig rig(cartAtRestOnAPath());
    rig.engine.apply(MoveActor{rig.id("Cart").actor, {4, 0, 0}, {}, 4});
    const std::vector<EventCode> events = rig.eventsOf(*rig.engine.history().find(0), "Cart");
    EXPECT_EQ(std::ranges::count(events, eventCode<MoveHeld>), 4);
    EXPECT_EQ(std::ranges::count(events, eventCode<Moved>), 1);
}

} // namespace
} // namespace fl::test
