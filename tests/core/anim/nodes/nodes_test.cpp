#include "core/analysis/explain/explain_animation.h"
#include "core/editing/graph_edits.h"
#include "core/model/scene/sample_weights.h"
#include "tests/support/characters.h"

#include <numeric>
#include <random>

namespace fl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Affine> poseOfClip(const std::string& clip, int frames) {
    Character rig({graphOf("Main", {player("A", clip)})});
    rig.run(frames);
    return rig.pose();
}

TEST(BlendSpace, OnALineItBlendsTheTwoNeighbours) {
    const std::vector<SampleDesc> line{{"", 4}, {"", 0}, {"", 1}};
    std::array<float, 3> three{};
    weighSamples(line, 1, 1.75F, 0, three);
    EXPECT_THAT(three, ElementsAre(testing::FloatEq(0.25F), 0, testing::FloatEq(0.75F)));
    weighSamples(line, 1, -9, 0, three);
    EXPECT_THAT(three, ElementsAre(0, 1, 0));
}

TEST(BlendSpace, InAPlaneEachSampleIsWholeAtItsOwnPlace) {
    std::mt19937 random(3);
    std::uniform_real_distribution<float> number(-1, 1);
    std::vector<SampleDesc> plane(9);
    std::ranges::generate(plane, [&] { return SampleDesc{"", number(random) * 180, number(random)}; });
    std::vector<float> weights(plane.size());
    for (std::size_t i = 0; i < plane.size(); ++i) {
        weighSamples(plane, 2, plane[i].x, plane[i].y, weights);
        EXPECT_EQ(weights[i], 1);
        weighSamples(plane, 2, number(random) * 300, number(random) * 2, weights);
        EXPECT_NEAR(std::reduce(weights.begin(), weights.end()), 1, 1e-5);
    }
}

Affine boneOfTheWalk(std::string_view bone, int frames) {
    Character rig({graphOf("Main", {player("A", "walk")})});
    rig.run(frames);
    return rig.bone(bone);
}

GraphDesc walkOrWave() {
    return graphOf("Main",
                   {node("A", "BlendByBool", {"B", "Wave"}).pin("active", "on").set("blendSeconds", 0.1),
                    node("B", "BlendByAlpha", {"Idle", "Walk"}).pin("alpha", "1"), player("Idle", "idle"),
                    player("Walk", "walk"), player("Wave", "wave")},
                   {{"on", 0}});
}

TEST(AnimNodes, ALayerTakesOneLimb) {
    Character layered({graphOf("Main", {node("A", "LayeredBlend", {"Walk", "Wave"}).set("bone", "clavicle_r"),
                                        player("Walk", "walk"), player("Wave", "wave")})});
    layered.run(20);
    EXPECT_LT(glm::distance(layered.bone("hand_l").position(), boneOfTheWalk("hand_l", 20).position()), 0.002F);
    EXPECT_GT(layered.bone("hand_r").position().y, 1.5F);
}

TEST(AnimNodes, AnAdditiveAddsToItsBase) {
    Character added({graphOf(
        "Main", {node("A", "Additive", {"Walk", "Look"}), player("Walk", "walk"), player("Look", "look_left")})});
    added.run(20);
    EXPECT_NEAR(toEulerDegrees(toTransform(added.bone("head")).rotation).y -
                    toEulerDegrees(toTransform(boneOfTheWalk("head", 20)).rotation).y,
                70, 1);
}

TEST(AnimNodes, BlendsSkipWhatHasNoWeight) {
    Character chosen({walkOrWave()});
    chosen.run(20);
    EXPECT_EQ(distanceBetween(chosen.pose(), poseOfClip("walk", 20)), 0);
    EXPECT_EQ(chosen.node("Idle").time, 0);
}

TEST(AnimNodes, ABlendByBoolCrossFadesWhenItsPinChanges) {
    Character chosen({walkOrWave()});
    chosen.run(20);
    chosen.setVariable("on", 1);
    chosen.run(3);
    EXPECT_NEAR(chosen.node("Wave").weight, 0.5, 1e-5);
}

TEST(AnimNodes, ACachedPoseIsUpdatedAndEvaluatedOnceWithItsHeaviestUsersWeight) {
    Character rig({graphOf("Main", {node("A", "BlendByAlpha", {"One", "Two"}).pin("alpha", "0.7"),
                                    node("One", "UseCachedPose", {"Saved"}), node("Two", "UseCachedPose", {"Saved"}),
                                    node("Saved", "SaveCachedPose", {"Walk"}), player("Walk", "walk")})});
    rig.engine.watch(rig.id("Ann").actor);
    rig.run(6);
    EXPECT_NEAR(rig.node("Walk").time, 0.1, 1e-6);
    EXPECT_FLOAT_EQ(rig.node("Walk").weight, 0.7F);
    std::string walk;
    for (const LaneEvent& entry : rig.lastFrame().events) {
        if (const NodeVisit* visit = nodeVisitIn(*entry.event)) {
            walk += (entry.is<AnimNodeUpdated>() ? "u" : "e") + std::to_string(visit->node);
        }
    }
    EXPECT_EQ(walk, "u0u1u2u3u4u5e5e4e2e4e3e1e0");
    EXPECT_LT(distanceBetween(rig.lastFrame().poseOf(0, 5), poseOfClip("walk", 6)), 0.002F);
}

class BoneControls : public testing::Test {
protected:
    BoneControls() {
        rig_.cvar(CVar::ForceLod, 0);
        rig_.run(9);
    }

    Character rig_{{graphOf("Main", {node("A", "ComponentToLocal", {"Reach"}),
                                     node("Reach", "TwoBoneIK", {"Jaw"})
                                         .set("bone", "hand_l")
                                         .set("targetInWorld", true)
                                         .pin("x", "0.3")
                                         .pin("y", "0.3")
                                         .pin("z", "-2.7"),
                                     node("Jaw", "TransformBone", {"Space"}).set("bone", "jaw").pin("y", "-0.25"),
                                     node("Space", "LocalToComponent", {"Walk"}), player("Walk", "walk")})}};
};

TEST_F(BoneControls, WorkInComponentSpace) {
    EXPECT_LT(glm::distance(rig_.bone("hand_l").position(), Vec3(0.3F, 1.3F, 0.3F)), 0.002F);
    EXPECT_LT(rig_.bone("jaw").position().y, 1.4F);
}

TEST_F(BoneControls, LeaveOutABoneThatIsNoLongerRequired) {
    rig_.set("Ann", "minLod", 1.0);
    EXPECT_THAT(timedOf(rig_.run(), "CacheBones"), testing::SizeIs(1));
    EXPECT_THAT(timedOf(rig_.run(), "CacheBones"), testing::IsEmpty());
    EXPECT_TRUE(rig_.node("Jaw").notes.has(NodeNote::NotValidForBones));
    EXPECT_GT(rig_.bone("jaw").position().y, 1.5F);
}

TEST(AnimNodes, ASnapshotHoldsThePoseThatWasSaved) {
    Character rig({graphOf("Main",
                           {node("A", "BlendByAlpha", {"Run", "Held"}).pin("alpha", "held"),
                            node("Held", "PoseSnapshot").set("snapshot", "S"), player("Run", "run")},
                           {{"held", 0}})});
    rig.run(13);
    const std::vector<Affine> saved = rig.pose();
    rig.engine.apply(SavePoseSnapshot{rig.id("Ann"), "S"});
    rig.run(9);
    EXPECT_GT(distanceBetween(rig.pose(), saved), 0.1F);
    rig.setVariable("held", 1);
    rig.run();
    EXPECT_LT(distanceBetween(rig.pose(), saved), 0.003F);
}

GraphDesc walkInSyncWith(const std::string& follower) {
    return graphOf(
        "Main",
        {node("A", "Slot", {"B"}).set("slot", "Arms"), node("B", "BlendByAlpha", {"Walk", "Other"}).pin("alpha", "mix"),
         player("Walk", "walk").set("syncGroup", "Feet"), player("Other", follower).set("syncGroup", "Feet")},
        {{"mix", 0.3F}});
}

TEST(AnimNodes, InASyncGroupAFollowerMatchesTheLeadersMarkersAndFiresNothing) {
    Character markers({walkInSyncWith("sneak")});
    EXPECT_THAT(markers.notifiesOf(75), ElementsAre("step_left", "step_right", "step_left"));
    // A quarter of the way from the left foot to the right. The sneak begins on its right.
    EXPECT_NEAR(markers.node("Other").time, 0.75 * 1.4, 1e-4);
    EXPECT_TRUE(markers.node("Other").notes.has(NodeNote::ByMarkers));
}

TEST(AnimNodes, InASyncGroupTheHeaviestTakesTheLead) {
    Character markers({walkInSyncWith("sneak")});
    markers.run(75);
    markers.setVariable("mix", 0.8);
    EXPECT_THAT(markers.notifiesOf(42), ElementsAre("step_right"));
    EXPECT_TRUE(markers.node("Other").notes.has(NodeNote::Leads));
    EXPECT_NEAR(markers.node("Walk").time, 0.75, 1e-4);
}

TEST(AnimNodes, InASyncGroupAFollowerWithoutMarkersMatchesTheLeadersPhase) {
    Character phase({walkInSyncWith("wave")});
    phase.run(15);
    EXPECT_NEAR(phase.node("Other").time, 0.25 * 2, 1e-4);
    EXPECT_FALSE(phase.node("Other").notes.has(NodeNote::ByMarkers));
}

TEST(AnimNodes, AMontageLeadsItsSyncGroup) {
    Character led({graphOf("Main", {player("A", "walk").set("syncGroup", "Feet")})});
    led.play("Jog");
    led.run(10);
    EXPECT_NEAR(led.node("A").time, 0.25, 1e-4);
}

TEST(AnimNodes, EachTransitionSaysWhyItDidOrDidNotFire) {
    const NodeBuilder machine = node("A", "StateMachine")
                                    .state("S")
                                    .state("T")
                                    .state("U")
                                    .transition({.from = 0, .to = 1, .rule = "v > 1", .priority = 2})
                                    .transition({.from = 0, .to = 2, .rule = "v > 2"})
                                    .transition({.from = 0, .to = 1, .rule = "v > 9", .priority = 0})
                                    .transition({.from = 1, .to = 0, .rule = "v"});
    Character rig({graphOf("Main", {machine}, {{"v", 3}})});
    rig.run();
    EXPECT_EQ(rig.node("A").active, 2);
    std::vector<std::string> reasons;
    for (std::uint32_t transition = 0; transition < 4; ++transition) {
        const AnimRow& row = rig.animation();
        const TransitionExplanation explained = explainTransition(rig.state(), row, row.instance(0), 1, transition);
        EXPECT_EQ(explained.values.english(), "v is 3");
        reasons.push_back(explained.reason.english());
    }
    EXPECT_THAT(reasons, ElementsAre(HasSubstr("the one to U, with priority 1, came first"), HasSubstr("Fired"),
                                     HasSubstr("is false"), HasSubstr("holds, but the machine was in S, not in T")));
}

TEST(FastPath, CopiesConstantsVariablesNegatedBoolsAndMembersAndCountsAllElse) {
    for (const auto& [pin, interpreted] : {std::pair("-2.5", 0),
                                           {"v", 0},
                                           {"!v", 0},
                                           {"aim.head.yaw", 0},
                                           {"-v", 1},
                                           {"v * 1", 1},
                                           {"!!v", 1},
                                           {"abs(v)", 1}}) {
        GraphDesc graph = graphOf("Main", {player("A", "walk").pin("rate", pin)}, {{"v", 2}, {"aim.head.yaw", 3}});
        Character fast({graph});
        graph.fastPath = false;
        Character slow({graph});
        EXPECT_EQ(fast.run().counter(Counter::AnimInterpreted), interpreted) << pin;
        EXPECT_EQ(slow.run().counter(Counter::AnimInterpreted), 1) << pin;
        EXPECT_EQ(fast.node("A").time, slow.node("A").time) << pin;
    }
}

TEST(GraphProblems, AreNamedOnTheirNodeAndTheLastGoodGraphKeepsRunning) {
    Character rig({graphOf("Main", {node("A", "Slot", {"B"}), node("B", "Slot", {"Walk"}), player("Walk", "walk"),
                                    node("IK", "TwoBoneIK"), node("Link", "LinkedGraph")})});
    const Scene& scene = rig.scene->scene;
    const std::vector<std::tuple<std::function<void(GraphDesc&)>, std::uint32_t, const char*>> cases{
        {[](GraphDesc& graph) { graph.nodes[2].inputs = {1}; }, 2, "that is a cycle"},
        {[](GraphDesc& graph) { graph.nodes[2].inputs = {4}; }, 2, "Put a ComponentToLocal between"},
        {[](GraphDesc& graph) { graph.nodes[4].properties["bone"] = std::string("hand_x"); }, 4,
         "no bone named \"hand_x\""},
        {[](GraphDesc& graph) { graph.nodes[3].pins["rate"] = "1 +"; }, 3, "ends too early"},
        {[](GraphDesc& graph) { graph.nodes[5].inputs = {3}; }, 5, "used twice"},
        {[](GraphDesc& graph) { graph.nodes[5].properties["graph"] = std::string("Main"); }, 5, "run inside itself"},
        {[](GraphDesc& graph) { graph.eventGraph = {"x = 1"}; }, noIndex, "no variable named \"x\""}};
    int frames = 0;
    for (const auto& [spoil, node, cause] : cases) {
        GraphDesc graph = scene.graphs.front();
        spoil(graph);
        const GraphInfo info =
            analyseGraph(graph, rig.scene->context->types, *rig.scene->context->assets, scene.graphs);
        ASSERT_FALSE(info.problems.empty()) << cause;
        EXPECT_EQ(info.problems.front().node, node) << cause;
        EXPECT_THAT(info.problems.front().error.message.english(), HasSubstr(cause));
        rig.engine.apply(ReplaceGraph{std::make_shared<const GraphDesc>(graph)});
        EXPECT_EQ(rig.run().counter(Counter::Violations), 1);
        EXPECT_NEAR(rig.node("Walk").time, ++frames / 60.0, 1e-5);
    }
}

void editAtRandom(GraphDesc& graph, const TypeCatalog& types, std::mt19937& random) {
    const auto any = [&random](const auto& items) { return static_cast<std::uint32_t>(random() % items.size()); };
    const std::uint32_t node = any(graph.nodes);
    NodeDesc& desc = graph.nodes[node];
    switch (random() % 6) {
    case 0: addNode(graph, types.nodes[any(types.nodes)]); break;
    case 1: removeNode(graph, node); break;
    case 2:
        if (desc.states.empty()) {
            desc.samples.clear();
        } else if (random() % 2 == 0) {
            addState(desc);
        } else {
            removeState(desc, any(desc.states));
        }
        break;
    default: {
        const std::uint32_t source = any(graph.nodes);
        wireInput(graph, node, random() % 2, source, graph.nodes[source].type == "SaveCachedPose");
    }
    }
}

TEST(GraphEdits, AnEditKeepsStatesAndPlayPositions) {
    Rig rig(require(loadScene("demo:character")), {.workers = 1, .watched = ActorId{4}});
    Rig unedited(rig.scene);
    std::vector<GraphDesc> graphs = rig.scene->scene.graphs;
    const TypeCatalog& types = rig.scene->context->types;
    rig.run(95);
    addNode(graphs[0], types.nodes.back());
    addState(graphs[0].nodes[indexOfName(graphs[0].nodes, "Locomotion")]);
    rig.engine.apply(ReplaceGraph{std::make_shared<const GraphDesc>(graphs[0])});
    EXPECT_EQ(rig.run(5).stateHash, unedited.run(100).stateHash);
}

TEST(GraphEdits, EveryRandomEditThatIsAcceptedRuns) {
    Rig rig(require(loadScene("demo:character")), {.workers = 1, .watched = ActorId{4}});
    std::vector<GraphDesc> graphs = rig.scene->scene.graphs;
    const TypeCatalog& types = rig.scene->context->types;
    rig.run(100);
    std::mt19937 random(11);
    int accepted = 0;
    for (int round = 0; round < 1500; ++round) {
        if (round % 100 == 0) {
            graphs = rig.scene->scene.graphs;
        }
        GraphDesc& graph = graphs[random() % 4];
        GraphDesc edited = graph;
        editAtRandom(edited, types, random);
        if (analyseGraph(edited, types, *rig.scene->context->assets, graphs).problems.empty()) {
            rig.engine.apply(ReplaceGraph{std::make_shared<const GraphDesc>(graph = edited)});
            rig.engine.apply(LinkGraph{rig.id("Hero"), "Head", graphs[random() % graphs.size()].name});
            rig.run();
            ASSERT_TRUE(std::isfinite(rig.proxy("Hero").localBounds.radius()));
            ++accepted;
        }
    }
    EXPECT_GT(accepted, 500);
}

} // namespace
} // namespace fl::test
