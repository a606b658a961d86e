#include "core/anim/anim_instance.h"
#include "core/engine/run_plan.h"
#include "core/world/type_registry.h"
#include "tests/support/characters.h"

#include <random>

namespace fl::test {
namespace {

using testing::ElementsAre;

const GraphDesc slotOverWalk =
    graphOf("Main", {node("A", "Slot", {"Walk"}).set("slot", "Body"), player("Walk", "walk")});
const GraphDesc slotOverIdle =
    graphOf("Main", {node("A", "Slot", {"Idle"}).set("slot", "Body"), player("Idle", "idle")});

std::vector<std::string> stepsOf(const AnimFrame& frame, int deepest) {
    std::vector<std::string> names;
    for (const AnimStep& step : frame.steps) {
        if (step.depth <= deepest && !step.isStall()) {
            names.emplace_back(step.name);
        }
    }
    return names;
}

TEST(AnimInstances, UpdateLinkedThenMainThenPostProcessEachInTheOrderOfItsSteps) {
    Rig rig(require(loadScene("demo:character")), {.workers = 1, .watched = ActorId{4}});
    rig.run(3);
    const AnimFrame frame = animationIn(rig.engine.history().find(2), rig.index("Hero"));
    EXPECT_THAT(stepsOf(frame, 1),
                ElementsAre("TickComponent", "TickPose", "RefreshBoneTransforms", "ParallelAnimationEvaluation",
                            "UpdateAnimGraph", "UpdateAnimGraph (post-process)", "EvaluateAnimGraph",
                            "CompleteParallelAnimationEvaluation", "PostUpdateAnimation", "PostUpdateAnimation",
                            "FinalizeBoneTransform"));
    const std::vector<std::string> all = stepsOf(frame, 9);
    const auto main = std::ranges::find(all, "UpdateAnimation");
    EXPECT_LT(std::ranges::find(all, "UpdateAnimation (linked)"), main);
    EXPECT_THAT(std::vector(main + 1, main + 10),
                ElementsAre("PreUpdateAnimation", "UpdateMontage", "UpdateMontageSyncGroup",
                            "UpdateMontageEvaluationData", "PreUpdateSubsystems", "NativeUpdateAnimation",
                            "BlueprintUpdateAnimation", "PostUpdateSubsystems", "UpdateAnimation (post-process)"));
}

/// Gives the hash of frame 99.
std::uint64_t runWhileTheHeroReaches(Rig& rig) {
    rig.run(70);
    rig.engine.apply(SetAnimVariable{rig.id("Hero"), "reach", 1});
    return rig.run(30).stateHash;
}

TEST(AnimInstances, EveryThreadingChoiceGivesTheSamePoses) {
    const PreparedScenePtr scene = require(loadScene("demo:character"));
    Rig plain(scene);
    const std::uint64_t expected = runWhileTheHeroReaches(plain);
    for (const CVar cvar : {CVar::ParallelAnimUpdate, CVar::ParallelAnimEvaluation}) {
        Rig immediate(scene, {.workers = 0, .cvars = {{cvar, 0}}});
        EXPECT_EQ(runWhileTheHeroReaches(immediate), expected);
    }
    Scene postOnGameThread = scene->scene;
    postOnGameThread.graphs[indexOfName(postOnGameThread.graphs, "Finish")].multiThreaded = false;
    Rig mixed(require(prepareScene(postOnGameThread)));
    EXPECT_EQ(runWhileTheHeroReaches(mixed), expected);
}

TEST(AnimInstances, WatchingChangesNoPoseAndARerunGivesTheSameNodes) {
    const PreparedScenePtr scene = require(loadScene("demo:character"));
    Rig plain(scene);
    const std::uint64_t expected = runWhileTheHeroReaches(plain);
    Rig watched(scene, {.workers = 0, .watched = ActorId{4}});
    EXPECT_EQ(runWhileTheHeroReaches(watched), expected);

    const std::uint32_t hero = plain.index("Hero");
    const RecordPtr again = rerunWatching(
        {plain.scene, {}, plain.engine.commandLog(), 2, plain.engine.history().snapshotBefore(99)}, 99, ActorId{4});
    EXPECT_EQ(again->stateHash, expected);
    EXPECT_EQ(distanceBetween(animationIn(again, hero).poseOf(2, 3),
                              animationIn(watched.engine.history().find(99), hero).poseOf(2, 3)),
              0);
    EXPECT_THAT(animationIn(plain.engine.history().find(99), hero).poseOf(2, 3), testing::IsEmpty());
}

class ChangingAnimInstances : public testing::Test {
protected:
    ChangingAnimInstances() { rig_.run(6); }

    void linkHalf() {
        rig_.set("Ann", "postProcessEnabled", false);
        rig_.engine.apply(LinkGraph{rig_.id("Ann"), "A", "Half"});
        rig_.run(6);
    }

    Character rig_{{graphOf("Main", {node("A", "LinkedGraph", {"Walk"}), player("Walk", "walk")}, {{"much", 0.25F}}),
                    graphOf("Half",
                            {node("A", "BlendByAlpha", {"In", "Wave"}).pin("alpha", "much"), node("In", "InputPose"),
                             player("Wave", "wave")},
                            {{"much", 0}}),
                    graphOf("Lift", {node("A", "ComponentToLocal", {"B"}),
                                     node("B", "TransformBone", {"C"}).set("bone", "root").pin("y", "1"),
                                     node("C", "LocalToComponent", {"In"}), node("In", "InputPose")})},
                   ann().set("postProcessGraph", "Lift")};
};

TEST_F(ChangingAnimInstances, ThePostProcessGraphTakesTheMainPoseUntilItIsSwitchedOff) {
    EXPECT_GT(rig_.bone("head").position().y, 2.4F);
    linkHalf();
    EXPECT_LT(rig_.bone("head").position().y, 1.7F);
}

TEST_F(ChangingAnimInstances, AGraphIsLinkedAndUnlinkedWhileItsHostRuns) {
    linkHalf();
    EXPECT_EQ(rig_.node("Walk").weight, 0.75F);
    EXPECT_NEAR(rig_.node("Walk").time, 0.2, 1e-5);
    EXPECT_NEAR(rig_.node("Wave", 1).time, 0.1, 1e-5);
    for (const char* unlinked : {"", "Main"}) {
        rig_.engine.apply(LinkGraph{rig_.id("Ann"), "A", unlinked});
        rig_.run();
        EXPECT_EQ(rig_.node("Walk").weight, 1);
    }
}

TEST_F(ChangingAnimInstances, TheMainGraphKeepsItsVariablesWhileAnotherTakesItsPlace) {
    rig_.setVariable("much", 0.5);
    rig_.set("Ann", "graph", std::string("Gait"));
    rig_.run();
    EXPECT_EQ(rig_.node("Idle").weight, 1);
    rig_.set("Ann", "graph", std::string("Main"));
    EXPECT_THAT(rig_.animation().instance(0).variables(), ElementsAre(0.5F));
}

std::vector<std::string> hookCalls;

struct OwnProxy : AnimProxy {
    [[nodiscard]] std::unique_ptr<AnimProxy> clone() const override { return std::make_unique<OwnProxy>(*this); }
    void onPreUpdate(const AnimInstance& /*instance*/) override { hookCalls.emplace_back("in"); }
    void onPreEvaluate(const AnimInstance& /*instance*/) override { hookCalls.emplace_back("pre-evaluate"); }
    void onPostUpdate(AnimInstance& /*instance*/) override { hookCalls.emplace_back("out"); }
};

struct OwnClass : AnimClass {
    [[nodiscard]] bool canRunOnWorker() const override { return false; }
    [[nodiscard]] std::unique_ptr<AnimProxy> makeProxy() const override { return std::make_unique<OwnProxy>(); }
    void initialize(AnimInstance& /*instance*/) override { hookCalls.emplace_back("initialize"); }
    void update(AnimInstance& instance, const AnimTick& /*tick*/) override { instance.setVariable("v", 2); }
    void threadSafeUpdate(AnimProxy& proxy, float /*deltaTime*/) override {
        hookCalls.push_back("thread-safe " + shortest(proxy.variables()[0]));
    }
};

PreparedScenePtr sceneWithALinkedOwnClass() {
    const std::shared_ptr<TypeRegistry> types = builtInTypes();
    types->animClasses.add<OwnClass>("Own", "");
    GraphDesc inner = graphOf("Inner", {player("A", "walk")}, {{"v"}});
    inner.nativeClass = "Own";
    inner.eventGraph = {"v = v * 3"};
    return characterScene({graphOf("Main", {node("A", "LinkedGraph").set("graph", "Inner")}), inner}).prepare(types);
}

TEST(AnimInstances, AClassAndItsOwnProxyHaveTheirHooksCalledInOrder) {
    hookCalls.clear();
    Rig rig(sceneWithALinkedOwnClass());
    rig.run();
    EXPECT_THAT(hookCalls, ElementsAre("initialize", "in", "thread-safe 6", "out", "pre-evaluate"));
}

TEST(AnimInstances, ALinkedClassThatCannotRunOnAWorkerKeepsItsHostOnTheGameThread) {
    Rig rig(sceneWithALinkedOwnClass());
    EXPECT_EQ(rig.run().counter(Counter::AnimGameThreadUpdates), 1);
}

TEST(AnimTask, ReachingForTheProxyWhileItIsOutStallsAndGetsThisFramesState) {
    for (const int workers : {0, 2}) {
        Character rig({slotOverIdle},
                      ann().with(part("Lamp", "AnimStateLamp")
                                     .set("mesh", "Cube")
                                     .set("state", "Walk")
                                     .set("tickGroup", "DuringPhysics")),
                      {.workers = workers});
        rig.set("Ann", "graph", std::string("Gait"));
        EXPECT_EQ(rig.run().counter(Counter::AnimStalls), 1);
        EXPECT_EQ(rig.cull("Ann/Lamp"), Cull::NoProxy);
        rig.setVariable("go", 1);
        rig.run();
        EXPECT_EQ(rig.cull("Ann/Lamp"), Cull::None);
        rig.set("Ann/Lamp", "tickGroup", std::string("PostPhysics"));
        EXPECT_EQ(rig.run().counter(Counter::AnimStalls), 0);
    }
}

TEST(Montages, PlayThroughTheirSections) {
    Character rig({slotOverWalk});
    rig.play("Spar");
    EXPECT_THAT(rig.notifiesOf(135), ElementsAre("hit_left", "hit_right", "hit_left", "hit_right", "hit_left"));
    EXPECT_EQ(rig.node("Walk").weight, 0);
}

TEST(Montages, OneThatIsInterruptedFadesOverTheNewcomersBlendIn) {
    Character rig({slotOverWalk});
    rig.play("Spar");
    rig.run(135);
    rig.play("Bow");
    rig.run(15);
    ASSERT_EQ(rig.animation().montageCount, 2);
    EXPECT_NEAR(rig.animation().montages()[0].weight, 0.5, 1e-4);
    EXPECT_NEAR(rig.animation().montages()[1].weight, 0.5, 1e-4);
    EXPECT_EQ(rig.node("Walk").weight, 0);
    rig.run(16);
    EXPECT_EQ(rig.animation().montageCount, 1);
}

TEST(Montages, OneBlendsOutAtItsEnd) {
    Character rig({slotOverWalk});
    rig.play("Spar");
    rig.run(135);
    rig.play("Bow");
    rig.run(114);
    EXPECT_NEAR(rig.node("Walk").weight, 0.5, 1e-3);
    rig.run(7);
    EXPECT_EQ(rig.animation().montageCount, 0);
}

TEST(RootMotion, EachModeTakesWhatItSays) {
    for (const auto& [mode, moved, inPose] : {std::tuple("notExtracted", 0.0F, 0.7F),
                                              {"ignored", 0.0F, 0.0F},
                                              {"fromMontages", 0.7F, 0.0F},
                                              {"fromEverything", 0.696F, 0.0F}}) {
        Character rig({slotOverWalk}, ann().set("rootMotion", mode));
        rig.play("Leap");
        rig.run(30);
        EXPECT_NEAR(rig.row("Ann").world.position().z + 3, moved, 0.002) << mode;
        EXPECT_NEAR(rig.bone("root").position().z, inPose, 0.002) << mode;
    }
}

/// Gives the seconds that went by. `each` is told how many have.
double runUnevenly(Character& rig, const std::function<void(double)>& each) {
    std::mt19937 random(8);
    double seconds = 0;
    for (int frame = 0; frame < 10'000; ++frame) {
        const double dilation = random() % 20 == 0 ? 0 : std::uniform_real_distribution(0.0, 10.0)(random);
        rig.engine.post(CVarWrite{CVar::TimeDilation, dilation});
        if (frame % 7 == 0 || frame == 9'999) {
            rig.engine.post(
                CVarWrite{CVar::UroForceRate, frame < 9'999 ? 1.0 + static_cast<double>(random() % 12) : 1});
        }
        each(seconds);
        seconds += static_cast<float>(dilation / 60);
    }
    return seconds;
}

const EngineOptions withShortHistory{.workers = 0, .historyBytes = 1 << 20};

TEST(Notifies, OverTenThousandUnevenFramesAClipLosesNoNotifyAndNoRootMotion) {
    const ObjectBuilder skipping = ann()
                                       .set("updateRateOptimizations", true)
                                       .set("rateScale", 3)
                                       .set("whenNotRendered", "tickOnly")
                                       .set("rootMotion", "fromEverything");
    std::map<std::string, int> fired;
    Character walker({slotOverWalk}, skipping, withShortHistory);
    const double seconds =
        3 * runUnevenly(walker, [&](double) {
            std::ranges::for_each(walker.notifiesOf(1), [&](const std::string& name) { ++fired[name]; });
        });
    EXPECT_EQ(fired["step_left"], std::ceil(seconds - 1.0 / 32));
    EXPECT_EQ(fired["step_right"], std::ceil(seconds - 17.0 / 32));
    EXPECT_NEAR(walker.row("Ann").world.position().z + 3, 1.3 * seconds, 0.05);
}

TEST(Notifies, OverTenThousandUnevenFramesAMontageLosesNoNotifyAndNoRootMotion) {
    std::map<std::string, int> fired;
    Character leaper({slotOverIdle}, ann().set("updateRateOptimizations", true).set("whenNotRendered", "montagesOnly"),
                     withShortHistory);
    int leaps = 0;
    runUnevenly(leaper, [&](double now) {
        if (now > 4.0 * leaps && leaps < 150) {
            leaper.engine.post(PlayMontage{leaper.id("Ann"), "Leap"});
            ++leaps;
        }
        std::ranges::for_each(leaper.notifiesOf(1), [&](const std::string& name) { ++fired[name]; });
    });
    EXPECT_EQ(fired["take_off"], 150);
    EXPECT_EQ(fired["land"], 150);
    EXPECT_NEAR(leaper.row("Ann").world.position().z + 3, 150 * 1.4, 0.01);
}

TEST(WhenNotRendered, EachChoiceTicksAndRefreshesWhatItSays) {
    for (const auto& [choice, graphMoves, montageMoves, poses, posesForMontage] :
         {std::tuple("tickAndRefreshBones", true, true, 1, 1),
          {"tickOnly", true, true, 0, 0},
          {"montagesAndRefreshBones", false, true, 0, 1},
          {"montagesOnly", false, true, 0, 0},
          {"doNothing", false, false, 0, 0}}) {
        Character rig({slotOverWalk}, ann().set("whenNotRendered", choice));
        rig.set("Ann", "position", Vec3(0, 0, 9));
        rig.run(2);
        EXPECT_EQ(rig.run().counter(Counter::AnimEvaluated), poses) << choice;
        EXPECT_EQ(rig.node("Walk").time > 0.04F, graphMoves) << choice;
        rig.play("Bow");
        EXPECT_EQ(rig.run().counter(Counter::AnimEvaluated), posesForMontage) << choice;
        EXPECT_EQ(rig.animation().montages()[0].time > 0, montageMoves) << choice;
    }
}

TEST(UpdateRate, TheDemosCountsMatchItsRatesAndAnInterpolatedPoseArrivesBeforeTheNextUpdate) {
    Rig rig(require(loadScene("demo:uro")), {.workers = 2, .cvars = {{CVar::ForceLod, 0}}});
    rig.run(20);
    std::map<std::string, std::array<int, 3>> work;
    std::map<std::uint32_t, std::vector<Affine>> exact;
    std::int64_t evaluated = 0;
    for (std::uint32_t frame = 20; frame < 220; ++frame) {
        evaluated += rig.run().counter(Counter::AnimEvaluated);
        for (const char* name : {"Every frame", "Every 4th", "Every 10th", "Every 4th, held"}) {
            const std::uint32_t component = rig.index(name);
            ++work[name][raw(rig.state().animation(component)->poseWork)];
        }
        const auto [every, tenth] = std::pair(rig.index("Every frame"), rig.index("Every 10th"));
        if (rig.state().animation(tenth)->poseWork == PoseWork::Evaluated) {
            exact[frame + 9] = rig.state().jointsOf(every);
        } else if (exact.contains(frame)) {
            EXPECT_LT(distanceBetween(rig.state().jointsOf(tenth), exact[frame]), 0.002F);
        }
    }
    // Kept, evaluated, interpolated.
    EXPECT_THAT(work["Every frame"], ElementsAre(0, 200, 0));
    EXPECT_THAT(work["Every 4th"], ElementsAre(0, 50, 150));
    EXPECT_THAT(work["Every 10th"], ElementsAre(0, 20, 180));
    EXPECT_THAT(work["Every 4th, held"], ElementsAre(150, 50, 0));
    EXPECT_EQ(evaluated, 320);
}

TEST(UpdateRate, FollowsTheActorsLargestMeshAndItsRootMotion) {
    Character rig({slotOverWalk}, ann()
                                      .set("updateRateOptimizations", true)
                                      .with(part("Other", "SkeletalMesh").set("mesh", "Person").set("graph", "Gait")));
    const auto rateAt = [&rig](float z) {
        rig.set("Ann", "position", Vec3(0, 0, z));
        rig.run(3);
        return rig.animation().rate.frames;
    };
    EXPECT_THAT((std::array{rateAt(-3), rateAt(-6), rateAt(-30), rateAt(9)}), ElementsAre(1, 2, 3, 4));
    rig.set("Ann/Other", "position", Vec3(0, 0, -15));
    EXPECT_EQ(rateAt(9), 2);
    rig.play("Leap");
    EXPECT_EQ(rateAt(9), 1);
    for (const char* path : {"Ann", "Ann/Other"}) {
        rig.set(path, "rootMotion", std::string("fromEverything"));
    }
    EXPECT_EQ(rateAt(9), 2);
}

TEST(UpdateRate, StaggersACrowd) {
    Rig crowd(require(loadScene("demo:crowd")), {.cvars = {{CVar::UroForceRate, 4}}});
    crowd.run();
    for (int frame = 0; frame < 4; ++frame) {
        crowd.run();
        std::size_t ticked = 0;
        const FrameState& state = crowd.state();
        for (std::uint32_t component = 0; component < state.game.components.size(); ++component) {
            if (state.animation(component) != nullptr && state.animation(component)->ticking == AnimTicking::Ticked) {
                ticked += 1;
            }
        }
        EXPECT_EQ(ticked, 250);
    }
}

} // namespace
} // namespace fl::test
