#include "core/analysis/explain.h"
#include "tests/support/scenes.h"

namespace fl::test {
namespace {

std::string volume(const std::string& name, const std::string& entries, const std::string& more = {}) {
    return actor(name, "CullDistanceVolume",
                 R"("position": [0, 0, -10], "size": [8, 8, 8], "cullDistances": )" + entries +
                     (more.empty() ? "" : ", ") + more);
}

TEST(CullVolume, GivesWhatIsCentredInItTheEntryNearestInSizeAndTheSmallestLimitWins) {
    // A cube's diameter is 1.7 m times its scale.
    Rig rig(sceneOf({volume("Park", "[[1, 6], [4, 0], [9, 8]]"), volume("Wide", "[[1, 50]]"), cube("Small"),
                     cube("Middling", R"("scale": [1.6, 1.6, 1.6])"), cube("Large", R"("scale": [5, 5, 5])"),
                     cube("Straddling", R"("position": [4.1, 0, -10])"), cube("Own", R"("maxDrawDistance": 3)")}));
    rig.run();
    EXPECT_EQ(rig.cull("Middling"), Cull::None);
    EXPECT_EQ(rig.cull("Large"), Cull::TooFar);
    EXPECT_EQ(rig.cull("Straddling"), Cull::None);
    const auto reason = [&rig](const char* path) {
        const std::uint32_t component = rig.index(path);
        return explainVerdict(rig.state(), component).reason.english();
    };
    EXPECT_EQ(reason("Small"), "Culled by distance: it is 10.0 m from Camera, and its maximum draw distance is 6.0 m, "
                               "from the volume Park, whose entry for size 1 m is the nearest to its own 1.7 m.");
    EXPECT_THAT(reason("Own"), testing::EndsWith("is 3.0 m."));
    rig.cvar(CVar::ViewDistanceScale, 2);
    rig.run();
    EXPECT_EQ(rig.cull("Small"), Cull::None);
}

TEST(CullVolume, FollowsMovesOfEitherSideItsSwitchItsEndAndARestore) {
    Rig rig(sceneOf({volume("Park", "[[1, 6]]", R"("rotation": [0, 45, 0])"), cube("A")}));
    const auto cullAfter = [&rig](const Command& command) {
        rig.engine.apply(command);
        rig.run();
        return rig.cull("A");
    };
    EXPECT_EQ(cullAfter(MoveActor{rig.id("A").actor, {5, 0, 0}}), Cull::TooFar);
    EXPECT_EQ(cullAfter(MoveActor{rig.id("A").actor, {1, 0, 0}}), Cull::None);
    EXPECT_EQ(cullAfter(MoveActor{rig.id("Park").actor, {1, 0, 0}}), Cull::TooFar);
    EXPECT_EQ(cullAfter(SetProperty{rig.id("Park"), "enabled", false}), Cull::None);
    EXPECT_EQ(cullAfter(SetProperty{rig.id("Park"), "enabled", true}), Cull::TooFar);
    Engine restored(rig.engine.snapshot());
    restored.runFrame();
    restored.stop();
    EXPECT_EQ(restored.history().find(5)->stateHash, rig.run().stateHash);
    EXPECT_EQ(restored.history().find(5)->counter(Counter::RenderCommands), 1);
    EXPECT_EQ(cullAfter(ActOnComponent{rig.id("Park"), Act::Destroy}), Cull::None);
}

TEST(CullVolume, AnEntryThatIsNotTwoNumbersFromZeroUpIsRefused) {
    const auto refusal = [](const char* entries) {
        return parseScene(sceneText({volume("Park", entries)}), "test", {}).error().message.english();
    };
    EXPECT_THAT(refusal("[[1, 2, 3]]"), testing::HasSubstr("Two numbers are expected"));
    EXPECT_THAT(refusal("[[1, -2]]"), testing::HasSubstr("cullDistances must be from 0"));
}

} // namespace
} // namespace fl::test
