#include "core/analysis/explain/explain_drawing.h"
#include "core/analysis/picture/funnel.h"
#include "core/analysis/wording/drawing_wording.h"
#include "tests/support/scenes.h"
#include "tests/support/thinning.h"

#include <numeric>
#include <random>
#include <set>

namespace fl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

DrawnView drawnBy(Rig& rig) {
    return currentViewOf(rig.state(), 0).value_or(DrawnView());
}

/// Each draw as the names of its commands' primitives, joined by "+".
std::vector<std::string> drawsIn(Rig& rig, Pass pass) {
    const DrawnView drawn = drawnBy(rig);
    std::vector<std::string> draws;
    for (const Draw& draw : drawn.draws(pass)) {
        std::string& names = draws.emplace_back();
        for (const DrawCommand& command : drawn.commands(pass).subspan(draw.firstCommand, draw.commandCount)) {
            names += (names.empty() ? "" : "+") + rig.state().pathOf(drawn.primitiveOf(command));
        }
    }
    return draws;
}

std::string drawingFinding(Rig& rig, const char* path, std::string_view key) {
    const std::uint32_t primitive = rig.index(path);
    for (const DrawingFinding& each : explainDrawing(rig.state(), primitive, 0, countPixels(rig.state(), 0).get())) {
        if (each.key == key) {
            return each.finding.english();
        }
    }
    return {};
}

std::vector<DropCause> dropsOfNextFrame(Rig& rig) {
    std::vector<DropCause> causes;
    std::ranges::transform(rig.run().drawing.collection->drops, std::back_inserter(causes), &CacheDrop::cause);
    return causes;
}

class DrawingPaths : public testing::Test {
protected:
    Rig rig_{sceneOf({placed("Two", "Pair", {0, 0, -3}), person("Ann"), placed("Unseen", "Cube", {0, 0, 9})}),
             {.cvars = {{CVar::ForceLod, 0}}}};
};

TEST_F(DrawingPaths, SectionsThatShareAMaterialAreElementsOfOneBatch) {
    const FrameRecord& record = rig_.run(4);
    EXPECT_EQ(record.counter(Counter::StaticBatches), 2);
    EXPECT_EQ(record.counter(Counter::DynamicBatches), 2);
    EXPECT_EQ(record.counter(Counter::DrawCommands), 3 + 5);
}

TEST_F(DrawingPaths, AStaticMeshIsCachedASkinnedOneDynamicAndAnUnseenOneNotCollected) {
    const ViewCollection& view = rig_.run(4).drawing.collection->views.front();
    EXPECT_THAT(view.rowsOf(rig_.index("Unseen")), testing::IsEmpty());
    EXPECT_EQ(view.rowsOf(rig_.index("Two")).front().source, CommandSource::Cached);
    EXPECT_EQ(view.rowsOf(rig_.index("Ann")).front().source, CommandSource::Dynamic);
}

TEST_F(DrawingPaths, TheDynamicPathAllocatesOnlyAtFirst) {
    EXPECT_GT(rig_.run().drawing.collection->views.front().calls.front().allocations, 0);
    const ViewCollection& view = rig_.run(3).drawing.collection->views.front();
    ASSERT_EQ(view.calls.size(), 1);
    EXPECT_EQ(view.calls.front().allocations, 0);
}

PreparedScenePtr cubesOfThreeMaterials() {
    const auto at = [](const char* name, float z, const std::string& material) {
        return placed(name, "Cube", {0, 0, z}).set("material", material);
    };
    return sceneOf({at("NearGlass", -5, "Glass"), at("FarRed", -30, "Red"), at("Blue", -8, "Blue"),
                    at("FarGlass", -20, "Glass"), at("NearRed", -9, "Red")});
}

TEST(Drawing, LikeCharactersShareTheirBatchesAndStillHaveADrawEach) {
    Rig rig(sceneOf({person("Ann"), person("Bea"), person("Cal").set("castShadow", false)}),
            {.cvars = {{CVar::ForceLod, 0}}});
    const ViewCollection& collected = rig.run().drawing.collection->views.front();
    const auto batchOf = [&](const char* name) { return collected.rowsOf(rig.index(name)).front().firstBatch; };
    EXPECT_EQ(batchOf("Ann"), batchOf("Bea"));
    EXPECT_NE(batchOf("Ann"), batchOf("Cal"));
    EXPECT_THAT(drawsIn(rig, Pass::Base), testing::IsSupersetOf({"Ann", "Bea", "Cal"}));
}

TEST(Drawing, TheCommandListIsBuiltOnTheRhiThread) {
    Rig rig(cubesOfThreeMaterials());
    EXPECT_EQ(timedOf(rig.run(), "Build command list").at(0).lane, rhiLane);
}

TEST(Drawing, OpaqueDrawsGoByMaterialThenNearToFarAndTranslucentOnesFarToNear) {
    Rig rig(cubesOfThreeMaterials());
    rig.run();
    EXPECT_THAT(drawsIn(rig, Pass::Base), ElementsAre("NearRed+FarRed", "Blue"));
    EXPECT_THAT(drawsIn(rig, Pass::Translucency), ElementsAre("FarGlass+NearGlass"));
}

TEST(Drawing, ASortKeyHoldsTheMaterialTheMeshAndTheDistance) {
    Rig rig(cubesOfThreeMaterials());
    rig.run();
    const SortKey key = SortKey::unpack(Pass::Base, drawnBy(rig).commands(Pass::Base).back().key);
    EXPECT_EQ(rig.state().assets()[key.material].name, "Blue");
    EXPECT_EQ(rig.state().assets()[key.mesh].name, "Cube");
    EXPECT_NEAR(key.distance, 8, 0.04);
}

TEST(Drawing, WithoutDynamicInstancingNothingMerges) {
    Rig rig(cubesOfThreeMaterials());
    rig.run();
    rig.cvar(CVar::DynamicInstancing, 0);
    rig.run();
    EXPECT_THAT(drawsIn(rig, Pass::Base), ElementsAre("NearRed", "FarRed", "Blue"));
    EXPECT_THAT(whyNotMerged(rig.state().assets(), drawnBy(rig), Pass::Base, 1).english(),
                HasSubstr("DynamicInstancing is 0"));
}

TEST(Drawing, NeighboursThatDoNotMergeRecordTheirFirstDifference) {
    const auto grove = [](const char* name) {
        return actor(name, "InstancedStaticMesh").set("mesh", "Cube").set("instances", std::vector<Vec3>{{0, 0, -9}});
    };
    const std::vector<std::tuple<ObjectBuilder, ObjectBuilder, Difference, const char*>> cases{
        {cube("A"), placed("B", "Ball", {0, 0, -2}), Difference::OtherMesh, "from Cube to Ball"},
        {placed("A", "Ball", {0, 0, -2}), placed("B", "Ball", {0, 0, -50}), Difference::OtherLod, "from 0 to 2"},
        {cube("A"), cube("B").set("material", "Blue"), Difference::OtherMaterial, "from Red to Blue"},
        {cube("A"), cube("B").scaled({-1, 1, 1}), Difference::Pipeline, "opaque, mirrored"},
        {cube("A"), placed("B", "Cube", {0, 0, -20}).set("depthBias", 0.5), Difference::DepthBias, "to 0.5 m"},
        {cube("A"), grove("B"), Difference::Factory, "from rigid to instanced"},
        {grove("A"), grove("B"), Difference::InstanceBinding, "instance buffer"},
        {person("A"), person("B"), Difference::PoseBinding, "own pose"}};
    for (const auto& [first, second, difference, words] : cases) {
        Rig rig(sceneOf({first, second}));
        rig.run();
        const DrawnView drawn = drawnBy(rig);
        ASSERT_GE(drawn.draws(Pass::Base).size(), 2) << words;
        EXPECT_EQ(drawn.draws(Pass::Base)[1].difference, difference) << words;
        EXPECT_THAT(whyNotMerged(rig.state().assets(), drawn, Pass::Base, 1).english(), HasSubstr(words));
    }
}

TEST(Drawing, EachPassAcceptsOrRefusesWithAReasonAndTheLightDrawsWhatTheViewCulled) {
    Rig rig(
        sceneOf({sun(), placed("Wall", "Cube", {3, 0, -10}).set("useAsOccluder", true),
                 placed("Pane", "Cube", {-3, 0, -10}).set("material", "Glass"), cube("Decal").set("castShadow", false),
                 placed("Cloud", "Cube", {0, 35, -10}), placed("Far", "Cube", {0, 9, -90}),
                 placed("Ghost", "Cube", {0, 2, -10}).set("hiddenInGame", true).set("castHiddenShadow", true)}));
    rig.run();
    ASSERT_EQ(rig.cull("Cloud"), Cull::OutsideFrustum);
    EXPECT_THAT(drawsIn(rig, Pass::Depth), ElementsAre("Wall"));
    EXPECT_THAT(drawsIn(rig, Pass::ShadowDepth), ElementsAre("Cloud+Ghost+Wall"));
    EXPECT_THAT(drawsIn(rig, Pass::Base), ElementsAre("Decal+Wall+Far"));
    EXPECT_THAT(drawsIn(rig, Pass::Translucency), ElementsAre("Pane"));
    EXPECT_EQ(drawingFinding(rig, "Pane", "base"), "Refused: it is translucent.");
    EXPECT_EQ(drawingFinding(rig, "Decal", "shadow_depth"), "Refused: castShadow is off.");
    EXPECT_THAT(drawingFinding(rig, "Decal", "depth"), testing::StartsWith("Refused: useAsOccluder is off"));
    EXPECT_THAT(drawingFinding(rig, "Far", "shadow_depth"), HasSubstr("outside the light's shadow range"));
    EXPECT_THAT(drawingFinding(rig, "Cloud", "base"), HasSubstr("only the light collected it"));
    EXPECT_EQ(countStages(rig.state(), 0, nullptr)[Stage::ShadowOnly], 2);
}

TEST(Drawing, TheLodFollowsTheScreenSizeAndWhySaysWhereItSwitches) {
    Rig rig(sceneOf({placed("Ball", "Ball", {0, 0, -2})}));
    rig.run();
    // With a field of view of 90 degrees, the screen size is the radius over the distance.
    const float radius = rig.proxy("Ball").bounds().radius();
    std::vector<std::int64_t> triangles;
    for (const auto& [distance, lod] :
         {std::pair(radius / 0.201F, 0), {radius / 0.199F, 1}, {radius / 0.051F, 1}, {radius / 0.048F, 2}}) {
        rig.set("Ball", "position", Vec3(0, 0, -distance));
        triangles.push_back(rig.run().counter(Counter::Triangles));
        EXPECT_THAT(drawingFinding(rig, "Ball", "lod"),
                    testing::StartsWith("LOD " + std::to_string(lod) + " of 0 to 2"));
    }
    EXPECT_THAT(drawingFinding(rig, "Ball", "lod"),
                HasSubstr("LOD 1 returns at 0.050, nearer than " + decimal(radius / 0.05F, 1) + " m"));
    EXPECT_LE(triangles[1], triangles[0] * 4 / 5);
    EXPECT_LE(triangles[3], triangles[1] * 4 / 5);
    EXPECT_GT(triangles[3], 0);
}

TEST(DrawCache, EachDropRecordsItsCauseAndAMoveDropsNothing) {
    Rig rig(sceneOf({cube("A"), sun()}));
    rig.run(2);
    rig.set("A", "position", Vec3(1, 0, -10));
    EXPECT_THAT(dropsOfNextFrame(rig), testing::IsEmpty());
    for (const auto& [property, value, cause] :
         {std::tuple<const char*, Value, DropCause>("material", std::string("Blue"), DropCause::MaterialChanged),
          {"mesh", std::string("Ball"), DropCause::MeshChanged},
          {"scale", Vec3(-1, 1, 1), DropCause::Mirrored}}) {
        rig.set("A", property, value);
        EXPECT_THAT(dropsOfNextFrame(rig), ElementsAre(cause)) << property;
        EXPECT_THAT(drawingFinding(rig, "A", "path"),
                    testing::AllOf(HasSubstr("made in this frame"), HasSubstr(wordsFor(cause).english())));
        EXPECT_EQ(rig.run().counter(Counter::CacheHits), 1);
    }
    rig.cvar(CVar::InvalidateOnMove, 1);
    rig.set("A", "position", Vec3(2, 0, -10));
    EXPECT_THAT(dropsOfNextFrame(rig), ElementsAre(DropCause::Moved));
    rig.set("Camera", "position", Vec3(0, 0, 80));
    EXPECT_THAT(dropsOfNextFrame(rig), ElementsAre(DropCause::CrossedShadowRange));
    rig.set("A", "visible", false);
    EXPECT_THAT(dropsOfNextFrame(rig), ElementsAre(DropCause::VisibilityChanged));
}

EngineOptions droppingOnMovesAndLodSwitches() {
    return {.workers = 2, .cvars = {{CVar::InvalidateOnMove, 1}, {CVar::InvalidateOnLodSwitch, 1}}};
}

TEST(DrawCache, CachedCommandsAreThoseThatWouldBeMadeAfresh) {
    const PreparedScenePtr town = require(loadScene("demo:town"));
    Rig cached(town, droppingOnMovesAndLodSwitches());
    Rig afresh(town, {.workers = 0, .cvars = {{CVar::UseCachedCommands, 0}}});
    cached.run(20);
    afresh.run(20);
    for (const Pass pass : allOf<Pass>) {
        EXPECT_EQ(drawsIn(cached, pass), drawsIn(afresh, pass));
    }
}

TEST(DrawCache, ARestoredEngineDropsTheSameCommands) {
    Rig cached(require(loadScene("demo:town")), droppingOnMovesAndLodSwitches());
    cached.run(20);
    Engine restored(cached.engine.snapshot(), {.workers = 0});
    for (std::uint32_t frame = 20; frame < 80; ++frame) {
        restored.runFrame();
        restored.stop();
        const FrameRecord& original = cached.run();
        for (const Counter counter : {Counter::CacheHits, Counter::CacheRebuilds, Counter::CacheDrops}) {
            ASSERT_EQ(restored.history().find(frame)->counter(counter), original.counter(counter)) << frame;
        }
        EXPECT_GT(original.counter(Counter::CacheDrops), 0);
    }
}

/// The LOD of each instance that the base pass draws.
std::map<std::uint32_t, std::uint8_t> instancesDrawn(Rig& rig) {
    std::map<std::uint32_t, std::uint8_t> lods;
    forEachPiece(rig.state(), drawnBy(rig), Pass::Base, noIndex,
                 [&](const Piece& piece) { EXPECT_TRUE(lods.emplace(piece.instance, piece.lod).second); });
    return lods;
}

TEST(Instancing, APlainPrimitiveIsOneDrawAndCullsItsInstancesOnlyByDistance) {
    Rig rig(sceneOf({actor("Row", "InstancedStaticMesh")
                         .set("mesh", "Cube")
                         .set("instances", std::vector<Vec3>{{0, 0, -10}, {0, 0, 10}, {0, 0, -30}})}));
    EXPECT_EQ(rig.run().counter(Counter::Triangles), 3 * 12);
    rig.set("Row", "instanceCullDistance", 20.0);
    EXPECT_EQ(rig.run().counter(Counter::DrawsSubmitted), 1);
    EXPECT_THAT(instancesDrawn(rig), ElementsAre(testing::Key(0), testing::Key(1)));
    const std::uint32_t row = rig.index("Row");
    EXPECT_THAT(explainInstance(rig.state(), row, 2, 0).english(),
                testing::AllOf(HasSubstr("30.0 m away"), HasSubstr("is 20.0 m")));
}

TEST(Instancing, AHierarchyKeepsEveryInstanceInSightNeverTooCoarseAndWhyAgreesWithWhatIsDrawn) {
    Rig rig(sceneOf({actor("Wood", "HierarchicalInstancedStaticMesh")
                         .set("mesh", "Ball")
                         .set("scatteredInstances", 1500)
                         .set("instanceArea", Vec3{160, 0, 160})
                         .set("instanceSizeVariation", 0.5)
                         .set("instanceCullDistance", 45)}));
    std::mt19937 random(5);
    for (int round = 0; round < 6; ++round) {
        const Vec3 eye(random() % 40, 1, random() % 40);
        rig.set("Camera", "position", eye);
        rig.set("Camera", "rotation", Vec3(0, random() % 360, 0));
        EXPECT_LE(rig.run().counter(Counter::DrawsSubmitted), 3);
        const std::map lods = instancesDrawn(rig);
        EXPECT_LT(lods.size(), 500);
        const std::uint32_t wood = rig.index("Wood");
        const FrameState& state = rig.state();
        const std::vector<Verdict> verdicts = verdictsOfInstances(state, *state.view(0), wood);
        for (std::uint32_t instance = 0; instance < verdicts.size(); ++instance) {
            const Affine& place = state.instancesOf(wood)->transforms[instance];
            const Vec3 seen = (inverse(state.view(0)->view.lens.world) * place).position();
            if (-seen.z > std::max({std::abs(seen.x), std::abs(seen.y), 1.0F}) && glm::length(seen) < 45) {
                ASSERT_TRUE(lods.contains(instance));
                const float size = 0.5F * glm::length(place.vector(Vec3(1))) / glm::length(seen);
                int coarsest = 2;
                if (size > 0.21F) {
                    coarsest = 0;
                } else if (size > 0.053F) {
                    coarsest = 1;
                }
                EXPECT_LE(lods.at(instance), coarsest);
            }
            ASSERT_EQ(verdicts[instance] == Verdict::Visible, lods.contains(instance));
            ASSERT_THAT(
                explainInstance(state, wood, instance, 0).english(),
                HasSubstr(lods.contains(instance) ? "LOD " + std::to_string(lods.at(instance)) + " of" : "is culled"));
        }
    }
}

TEST(Pixels, WhatIsDrawnAndCoveredOrTooSmallIsWasted) {
    Rig rig(sceneOf({placed("Screen", "Cube", {0, 0, -5.1F}).scaled({4, 4, 0.2F}), cube("Covered"),
                     placed("Speck", "Cube", {7, 0, -10}).scaled({0.01F, 0.01F, 0.01F}),
                     placed("Pane", "Cube", {-3, 0, -5}).set("material", "Glass"),
                     placed("Through", "Cube", {-6, 0, -10})}));
    rig.run();
    // 4 m at 5 m fills 40 of the picture's 100 pixels each way.
    EXPECT_EQ(drawingFinding(rig, "Screen", "pixels"), "It reached 1600 of the 100×100 pixels.");
    std::vector<std::string> wasted;
    forEachBit(countPixels(rig.state(), 0)->wasted,
               [&](std::uint32_t primitive) { wasted.push_back(rig.state().pathOf(primitive)); });
    EXPECT_THAT(wasted, ElementsAre("Covered", "Speck"));
}

TEST(Funnel, TheDrawsThatOcclusionSavesAreThoseThatComeBackWithoutIt) {
    Rig rig(sceneOf({placed("Wall", "Cube", {0, 0, -5}).scaled({6, 6, 0.2F}).set("useAsOccluder", true), cube("Like"),
                     cube("Blue 1").set("material", "Blue"), cube("Blue 2").set("material", "Blue"),
                     placed("Ball", "Ball", {0, 0, -12})}));
    const FrameRecord& unculled = rig.run();
    const FrameRecord& culled = rig.run();
    const OcclusionYield yield = yieldOfOcclusion(rig.state(), drawnBy(rig));
    EXPECT_EQ(yield.tests, 5);
    EXPECT_EQ(yield.occluded, 4);
    EXPECT_EQ(yield.drawsSaved, unculled.counter(Counter::DrawsSubmitted) - culled.counter(Counter::DrawsSubmitted));
    EXPECT_EQ(yield.commandsSaved, unculled.counter(Counter::DrawCommands) - culled.counter(Counter::DrawCommands));
    EXPECT_EQ(yield.trianglesSaved, unculled.counter(Counter::Triangles) - culled.counter(Counter::Triangles));
}

void expectCountersToAddUp(const FrameRecord& record, const FrameState& state) {
    const auto sum = [&](Counter first, Counter last) {
        return std::accumulate(&record.counters[first], &record.counters[last] + 1, std::int64_t{0});
    };
    EXPECT_EQ(sum(Counter::PrimsHidden, Counter::PrimsVisible), record.counter(Counter::PrimsTotal));
    EXPECT_EQ(sum(Counter::DepthCommands, Counter::TranslucentCommands), record.counter(Counter::DrawCommands));
    std::map<Counter, std::size_t> totals;
    for (std::size_t view = 0; state.view(view) != nullptr; ++view) {
        const DrawnView drawn = currentViewOf(state, view).value_or(DrawnView());
        const StageCounts counts = countStages(state, view, nullptr);
        for (const Stage stage : {Stage::All, Stage::InFrustum, Stage::Visible, Stage::Collected, Stage::Hidden,
                                  Stage::Occluded, Stage::ShadowOnly}) {
            EXPECT_EQ(countBits(membersOf(state, view, stage, nullptr)), counts[stage]) << wordsFor(stage).english();
        }
        for (const CollectedRow& row : drawn.collected->rows) {
            const bool isDynamic = row.source == CommandSource::Dynamic;
            totals[isDynamic ? Counter::DynamicBatches : Counter::StaticBatches] += row.batchCount;
            Counter counter = Counter::CacheRebuilds;
            if (isDynamic) {
                counter = Counter::DynamicCalls;
            } else if (row.source == CommandSource::Cached) {
                counter = Counter::CacheHits;
            }
            ++totals[counter];
        }
        for (const Pass pass : allOf<Pass>) {
            std::size_t merged = 0;
            for (const Draw& draw : drawn.draws(pass)) {
                ASSERT_EQ(draw.firstCommand, std::exchange(merged, merged + draw.commandCount));
            }
            EXPECT_EQ(merged, drawn.commands(pass).size());
            EXPECT_TRUE(std::ranges::is_sorted(drawn.commands(pass), {}, &DrawCommand::key));
            totals[Counter::DrawCommands] += merged;
            totals[Counter::DrawsSubmitted] += drawn.draws(pass).size();
            forEachPiece(state, drawn, pass, noIndex,
                         [&](const Piece& piece) { totals[Counter::Triangles] += piece.range.indexCount / 3; });
        }
    }
    for (const auto& [counter, total] : totals) {
        EXPECT_EQ(record.counter(counter), total) << counterNames[counter];
    }
}

TEST(Funnel, TheCountersAddUpInEveryFrameOfEveryDemo) {
    for (const Demo& demo : listDemos()) {
        Rig rig(require(loadScene("demo:" + demo.name, {demo.name == "stress" ? 0.01 : 1})));
        for (int frame = 0; frame < 130 / thinning && !HasFailure(); ++frame) {
            SCOPED_TRACE(demo.name + ", frame " + std::to_string(frame));
            const FrameRecord& record = rig.run();
            expectCountersToAddUp(record, rig.state());
        }
    }
}

} // namespace
} // namespace fl::test
