// Each kind of finding has a scene where it is reported and one where it is not, and its fix must cure the first.

#include "core/engine/run_plan.h"
#include "core/findings/survey.h"
#include "tests/support/characters.h"

#include <gmock/gmock.h>

namespace fl {
namespace {

using namespace test;

constexpr int surveyedFrames = 40;

/// The first frames are left out, as they would be of a run that has been playing.
Findings findingsOf(const std::string& text, const std::vector<Command>& changes = {}) {
    Rig rig(require(parseScene(text, "test")));
    for (const Command& change : changes) {
        rig.engine.apply(change);
    }
    rig.run(surveyedFrames);
    return surveyRecords(rig.engine.history().records(), {3, noIndex},
                         sceneAfter(rig.scene->scene, rig.engine.commandLog()))
        .value_or(Findings());
}

std::optional<Finding> findingOf(FindingKind kind, const std::string& text, const std::vector<Command>& changes = {}) {
    const Findings findings = findingsOf(text, changes);
    const auto found = std::ranges::find(findings.list, kind, &Finding::kind);
    return found != findings.list.end() ? std::optional(*found) : std::nullopt;
}

/// The system may hold a thread up, which is rightly reported. So what goes by times gets several tries to be absent.
bool isAbsent(FindingKind kind, const std::string& text, const std::vector<Command>& changes = {}) {
    for (int tries = kind == FindingKind::Hitch || kind == FindingKind::UnbalancedLoop ? 20 : 1; tries > 0; --tries) {
        if (!findingOf(kind, text, changes)) {
            return true;
        }
    }
    return false;
}

std::string withActions(const std::vector<std::string>& actors, const std::string& actions) {
    return sceneText(actors, R"("actions": [)" + actions + ']');
}

std::string inEachFrame(const std::string& action) {
    return R"({"frame": 0, "every": 1, )" + action + '}';
}

std::string alternating(const std::string& property, const std::string& one, const std::string& other, int frames) {
    const auto set = [&](int first, const std::string& value) {
        return R"({"frame": )" + std::to_string(first) + R"(, "every": )" + std::to_string(2 * frames) +
               R"(, "do": "set", "object": "Box", "property": ")" + property + R"(", "value": )" + value + '}';
    };
    return withActions({cube("Box")}, set(0, one) + ", " + set(frames, other));
}

std::string manyOf(int count, const std::string& component, const std::vector<std::string>& actors = {}) {
    return sceneText(actors, R"("scatter": [{"name": "Item", "count": )" + std::to_string(count) +
                                 R"(, "from": [-4, 0, -30], "to": [4, 0, -20], "components": [{"name": "Root", )" +
                                 component + "}]}]");
}

std::string wall(const std::string& properties) {
    return cube("Wall", R"("scale": [30, 30, 1], )" + properties);
}

std::string scripted(const char* key) {
    std::string lines;
    for (int line = 0; line < 25; ++line) {
        lines += std::string(line > 0 ? ", " : "") + R"("x = x * 0.5 + 1")";
    }
    return characterScene(
        graphOf("Main", player("A", "walk"), R"("variables": {"x": 0}, ")" + std::string(key) + "\": [" + lines + ']'));
}

struct FindingCase {
    FindingKind kind;
    std::string fires;
    std::string quiet;
    std::string culprit; ///< How the first object's name begins, or for a finding with none, its span.
    std::string count;   ///< Part of the first line of counts.
    bool hasFix = true;
};

std::vector<FindingCase> findingCases() {
    const std::string cubes = R"("type": "StaticMesh", "mesh": "Cube")";
    const std::string move = inEachFrame(R"("do": "move", "object": "Box", "by": [0.01, 0, 0])");
    const std::string walk = graphOf("Main", player("A", "walk"));
    const auto pinned = [](const std::string& keys) {
        return characterScene(
            graphOf("Main", player("A", "walk", R"("pins": {"rate": "x"})"), R"("variables": {"x": 1})" + keys));
    };
    const auto runners = [](const std::string& more) {
        std::string text = characterScene(graphOf("Main", player("A", "run")));
        text.insert(
            text.size() - 1,
            R"(, "scatter": [{"name": "Runner", "count": 90, "from": [-4, 0, 20], "to": [4, 0, 30], "components": [{"name": "Root", "type": "SkeletalMesh", "mesh": "Person", "graph": "Main")" +
                more + "}]}]");
        return text;
    };
    const auto sword = [&](const char* collision) {
        return characterScene(
            walk, {},
            R"({"name": "Sword", "type": "StaticMesh", "mesh": "Cube", "bone": "hand_r", "collision": ")" +
                std::string(collision) + "\"}");
    };
    const auto pond = [](const std::string& vertices) {
        return withRockAndPond(sceneText({actor(
            "Pond", "WaveSurface", R"("mesh": "Pond", "position": [0, -2, -8], "vertices": ")" + vertices + '"')}));
    };
    const auto lamp = [](const char* group) {
        return sceneText(
            {actor("Ann", "SkeletalMesh", R"("mesh": "Person", "graph": "Gait", "position": [0, 0, -5])",
                   R"({"name": "Lamp", "type": "AnimStateLamp", "mesh": "Cube", "state": "Walk", "tickGroup": ")" +
                       std::string(group) + "\"}")});
    };
    const auto spinner = [](const char* speed) {
        return sceneText({cube(
            "Box", {}, R"({"name": "Spin", "type": "Rotator", "degreesPerSecond": )" + std::string(speed) + '}')});
    };
    const auto loop = [](const char* costs) {
        return withActions({}, inEachFrame(R"("do": "runTasks", "steps": [{"loop": "Sparks", "items": 48, )" +
                                           std::string(costs) + "}]"));
    };
    const auto work = [](const char* cost) {
        return withActions({}, R"({"frame": 20, "do": "runTasks", "steps": [{"work": "Load level", "cost": )" +
                                   std::string(cost) + "}]}");
    };
    return {
        {FindingKind::Violation, withActions({cube("Box")}, R"({"frame": 9, "do": "markFromWorker", "object": "Box"})"),
         withActions({cube("Box")}, R"({"frame": 9, "do": "dirtyTransform", "object": "Box"})"), "Box",
         "Once, in frame 9", false},
        {FindingKind::SmallBounds, sceneText({cube("Box", R"("boundsScale": 0.5)")}),
         sceneText({cube("Box"), person("Ann")}), "Box", "reaches 0.25 m"},
        {FindingKind::Flicker, alternating("hiddenInGame", "true", "false", 2),
         alternating("hiddenInGame", "true", "false", 8), "Box", "switched 18 times"},
        {FindingKind::RecreatedProxies, withActions({cube("Box", R"("recreateOnMove": true)")}, move),
         withActions({cube("Box")}, move), "Box", "in a frame: 1."},
        {FindingKind::CacheThrash, alternating("material", R"("Red")", R"("Blue")", 1),
         alternating("material", R"("Red")", R"("Blue")", 15), "Box", "1 primitives lose"},
        {FindingKind::AllocatingProxies, pond("heap"), pond("pool"), "Pond", "12 heap allocations"},
        {FindingKind::RebuiltGeometry, pond("pool"), pond("shader"), "Pond", "1089 vertices"},
        {FindingKind::WastedPrimitives, manyOf(20, cubes, {wall(R"("useAsOccluder": false)")}),
         manyOf(20, cubes, {wall(R"("useAsOccluder": true)")}), "Item", "20 of 21 primitives"},
        {FindingKind::CouldBeInstanced, manyOf(60, cubes), manyOf(40, cubes), "Item", "100% of the scene's 60"},
        {FindingKind::UselessOcclusion, manyOf(20, cubes, {wall(R"("useAsOccluder": true, "position": [0, 0, -40])")}),
         manyOf(20, cubes, {wall(R"("useAsOccluder": true)")}), "Wall", "and 0 are hidden"},
        {FindingKind::AnimOnGameThread, characterScene(walk, R"("debugOnGameThread": true)"), characterScene(walk),
         "Ann", "in a frame: 1."},
        {FindingKind::PinsOffFastPath, pinned(R"(, "fastPath": false)"), pinned(""), "Ann", "in a frame: 1."},
        {FindingKind::CostlyEventGraph, scripted("eventGraph"), scripted("threadSafeUpdate"), "Ann", "in a frame: 25."},
        {FindingKind::CostlyNotifies, runners(R"(, "whenNotRendered": "tickAndRefreshBones")"), characterScene(walk),
         "Ann", "99% are from characters that no view sees"},
        {FindingKind::CollisionMovedByBones, sword("box"), sword("none"), "Ann/Sword", "in a frame: 1."},
        {FindingKind::UnseenAtFullRate, runners(R"(, "whenNotRendered": "tickAndRefreshBones")"),
         runners(R"(, "whenNotRendered": "montagesOnly")"), "Runner", "90, of 91"},
        {FindingKind::IdleTicks, spinner("0"), spinner("90"), "Box/Spin", "nothing: 1."},
        {FindingKind::RepeatedMoves, withActions({cube("Box")}, move + ", " + move + ", " + move),
         withActions({cube("Box")}, move), "Box", "included: 2."},
        {FindingKind::Stall, lamp("DuringPhysics"), lamp("PostUpdateWork"), "Ann/Lamp", "in a frame: 1."},
        {FindingKind::UnbalancedLoop, loop(R"("cost": 1, "lastCost": 100)"), loop(R"("cost": 50)"), "Sparks",
         "It was uneven in"},
        {FindingKind::Hitch, work("150000"), work("100"), "Load level", "Hitches:", false},
    };
}

class EachFinding : public testing::TestWithParam<std::size_t> {};

TEST_P(EachFinding, IsReportedWhereItShouldBeAndItsFixCuresIt) {
    const auto kind = static_cast<FindingKind>(GetParam());
    const FindingCase own = findingCases().at(GetParam());
    ASSERT_EQ(own.kind, kind);
    EXPECT_TRUE(isAbsent(kind, own.quiet));

    const Finding found = findingOf(kind, own.fires).value_or(Finding());
    ASSERT_FALSE(found.counts.empty());
    EXPECT_THAT(found.objects.empty() ? found.span : found.objects.front().name, testing::StartsWith(own.culprit));
    EXPECT_THAT(found.counts.front().english(), testing::HasSubstr(own.count));
    EXPECT_TRUE((FrameRange{3, surveyedFrames - 1}.holds(found.frame)));
    ASSERT_EQ(found.fix.has_value(), own.hasFix);
    if (found.fix) {
        EXPECT_TRUE(isAbsent(kind, own.fires, found.fix->commands)) << found.fix->words.english();
    }
}

INSTANTIATE_TEST_SUITE_P(Findings, EachFinding, testing::Range<std::size_t>(0, raw(FindingKind::CostlyTimer)),
                         [](const auto& each) { return std::string(nameOf(static_cast<FindingKind>(each.param))); });

TEST(Findings, AnExpressionOnAPinHasNoFixToTry) {
    const Finding found = findingOf(FindingKind::PinsOffFastPath,
                                    characterScene(graphOf("Main", player("A", "walk", R"("pins": {"rate": "x / 2"})"),
                                                           R"("variables": {"x": 1})")))
                              .value_or(Finding());
    ASSERT_EQ(found.counts.size(), 2);
    EXPECT_THAT(found.counts[1].english(), testing::HasSubstr("Main, node A"));
    EXPECT_FALSE(found.fix);
}

TEST(Findings, CVarsThatMakeAThreadWaitOrSwitchTheCacheOffAreNamed) {
    for (const auto& [kind, cvar] : {std::pair(FindingKind::Stall, CVar::OneFrameThreadLag),
                                     {FindingKind::Stall, CVar::NumBufferedOcclusionQueries},
                                     {FindingKind::CacheThrash, CVar::UseCachedCommands}}) {
        const std::string scene = sceneText({wall(R"("useAsOccluder": true)"), placed("Box", "Cube", {0, 0, -20})});
        const Finding found = findingOf(kind, scene, {CVarWrite{cvar, 0}}).value_or(Finding());
        EXPECT_THAT(found.summary.english(), testing::HasSubstr(infoOf(cvar).name));
        EXPECT_EQ(found.fix.value_or(Fix()).commands, std::vector<Command>{(CVarWrite{cvar, 1})});
    }
}

TEST(Findings, FaultsComeFirstAndTheRestByTheirCost) {
    const Findings findings =
        findingsOf(manyOf(60, R"("type": "StaticMesh", "mesh": "Cube")",
                          {wall(R"("useAsOccluder": false)"), cube("Box", R"("boundsScale": 0.5)")}));
    ASSERT_GE(findings.list.size(), 3);
    EXPECT_EQ(findings.list.front().kind, FindingKind::SmallBounds);
    EXPECT_TRUE(std::ranges::is_sorted(std::span(findings.list).subspan(1), std::greater(), &Finding::ms));
}

TEST(Findings, EachWorkedCaseHasItsCauseNamedAndItsCuredTwinDoesNot) {
    const auto has = [](const std::string& demo, FindingKind kind) {
        Rig rig(require(loadScene("demo:" + demo)));
        rig.run(24);
        const Findings findings =
            surveyRecords(rig.engine.history().records(), {0, noIndex}, rig.scene->scene).value_or(Findings());
        return std::ranges::any_of(findings.list,
                                   [kind](const Finding& each) { return each.kind == kind && each.fix; });
    };
    for (const auto& [ill, cured, kind] : {std::tuple("foliage", "foliage-instanced", FindingKind::CouldBeInstanced),
                                           {"water-naive", "water-pooled", FindingKind::AllocatingProxies},
                                           {"water-pooled", "water-gpu", FindingKind::RebuiltGeometry},
                                           {"cache-thrash", "cache-calm", FindingKind::CacheThrash}}) {
        EXPECT_TRUE(has(ill, kind)) << ill;
        EXPECT_FALSE(has(cured, kind)) << cured;
    }
}

TEST(Findings, EveryDemoCanBeSurveyedAndEveryFixRun) {
    for (const Demo& demo : listDemos()) {
        Rig rig(require(loadScene("demo:" + std::string(demo.name), {.scale = demo.name == "stress" ? 0.01 : 1})));
        rig.run(12);
        const Findings findings =
            surveyRecords(rig.engine.history().records(), {0, noIndex}, rig.scene->scene).value_or(Findings());
        EXPECT_EQ(findings.frames.count(), 12) << demo.name;
        for (const Finding& finding : findings.list) {
            const Fix fix = finding.fix.value_or(Fix());
            for (const Command& command : fix.commands) {
                rig.engine.post(command);
            }
        }
        EXPECT_EQ(rig.run(2).index, 13) << demo.name;
    }
}

} // namespace
} // namespace fl
