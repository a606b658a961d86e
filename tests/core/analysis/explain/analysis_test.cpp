#include "core/analysis/explain/explain.h"
#include "core/analysis/picture/pick.h"
#include "core/analysis/wording/wording.h"
#include "tests/support/scenes.h"

#include <random>

namespace fl::test {
namespace {

std::string reasonFor(Rig& rig, const char* path) {
    const std::uint32_t component = rig.index(path);
    return explainVerdict(rig.state(), component).reason.english();
}

TEST(Explain, AVerdictComesWithItsNumbersAndItsCause) {
    Rig rig(
        SceneBuilder({cube("Left").at({-21, 0, -10}), cube("Far").set("maxDrawDistance", 4),
                      cube("Detail").set("detailMode", 3), cube("Off").set("visible", false).with(cubePart("Child"))})
            .cvar(CVar::DetailMode, 1)
            .cvar(CVar::ViewDistanceScale, 2)
            .prepare());
    EXPECT_THAT(reasonFor(rig, "Left"), testing::HasSubstr("no verdict yet"));
    rig.run();
    // Its nearest corner is (-20.5, -10.5), which is 10 / sqrt(2) from the plane x = z.
    EXPECT_EQ(reasonFor(rig, "Left"), "Culled by the frustum: its bounds are 7.1 m outside the left plane of Camera.");
    EXPECT_EQ(reasonFor(rig, "Far"),
              "Culled by distance: it is 10.0 m from Camera, and its maximum draw distance is 8.0 m (4.0 m "
              "times r.ViewDistanceScale 2).");
    EXPECT_THAT(reasonFor(rig, "Detail"), testing::HasSubstr("its detail mode, 3, is above r.DetailMode, which is 1"));
    EXPECT_THAT(reasonFor(rig, "Off/Child"), testing::HasSubstr("attached to Off, whose visible property is off"));
}

TEST(Explain, AChangeIsFollowedFromItsSlotToTheProxy) {
    Rig rig(sceneOf({cube("A")}));
    rig.run();
    const std::uint32_t component = rig.index("A");
    const auto lag = [&] { return explainProxyLag(rig.state(), component).value_or(say("none")).english(); };
    rig.set("A", "position", Vec3(3, 0, -10));
    EXPECT_EQ(explainMark(rig.state(), component).at(0).english(),
              "Marked in slot 0 of the parallel list, because it moved. Dirty: transform.");
    EXPECT_THAT(lag(), testing::HasSubstr("3.0 m away. The Flush phase will send"));
    rig.stepUntil(Phase::SceneUpdate);
    EXPECT_THAT(explainMark(rig.state(), component).at(0).english(),
                testing::HasSubstr("the flush sent its transform"));
    EXPECT_THAT(lag(), testing::HasSubstr("in a render command"));
    rig.engine.stepPhase();
    EXPECT_EQ(lag(), "none");
    EXPECT_THAT(reasonFor(rig, "A"), testing::HasSubstr("as of the last frame"));
}

TEST(Explain, AWorkersMistakeIsBlamedOnItsTargetWhenTheGameThreadRanIt) {
    Rig rig(sceneOf({cube("A")}), {.workers = 0});
    rig.act("A", Act::MarkFromWorker);
    const FrameState& state = rig.state();
    EXPECT_THAT(describeViolation(state, state.violations.at(0)).english(),
                testing::StartsWith("A was marked by a task meant for another thread (it ran on GameThread)."));
}

TEST(StateBuilder, AnyOrderOfSeeksGivesWhatAFreshBuilderGives) {
    Rig rig(require(loadScene("demo:queues")), {.workers = 1, .keyframeInterval = 9});
    rig.run(50);
    const std::vector<RecordPtr> records = rig.engine.history().records();
    StateBuilder reused;
    std::mt19937 random(4);
    Cursor cursor;
    for (int seek = 0; seek < 200; ++seek) {
        cursor = {static_cast<std::uint32_t>(random() % 2 == 0 ? (cursor.frame + 1) % 50 : random() % 50),
                  random() % 2 == 0 ? phaseCount : 1 + random() % phaseCount};
        StateBuilder fresh;
        const FrameState& expected = fresh.seek(records, cursor);
        const FrameState& actual = reused.seek(records, cursor);
        ASSERT_EQ(actual.violations.size(), expected.violations.size());
        ASSERT_EQ(actual.lists[List::Parallel].size(), expected.lists[List::Parallel].size());
        for (std::uint32_t i = 0; i < expected.game.components.size(); ++i) {
            ASSERT_TRUE(actual.game.components[i] == expected.game.components[i] &&
                        actual.render.proxies[i] == expected.render.proxies[i]);
        }
    }
}

TEST(Pick, MeetsTheNearestTriangleNotTheNearestBox) {
    Rig rig(sceneOf({person("Ann"), cube("Wall").at({0, 1, -20}).scaled({-9, 9, 1})}));
    rig.run();
    const auto pick = [&rig](Vec3 from) {
        return pickPrimitive(rig.state(), {from, -axisZ}, [](std::uint32_t, std::uint32_t) { return true; })
            .value_or(Hit());
    };
    EXPECT_EQ(pick({0, 1.2F, 0}).component, rig.index("Ann"));
    EXPECT_EQ(pick({0.5F, 1.8F, 0}).component, rig.index("Wall"));
    EXPECT_NEAR(pick({0.5F, 1.8F, 0}).distance, 19.5, 1e-4);
    EXPECT_EQ(pick({5, 0, 0}).component, noIndex);
}

} // namespace
} // namespace fl::test
