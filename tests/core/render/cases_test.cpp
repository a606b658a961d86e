// The demos of the worked cases, and the conversion that cures the first.
#include "core/analysis/pixel_census.h"
#include "core/base/heap_count.h"
#include "core/model/scene_instancing.h"
#include "tests/support/scenes.h"

namespace fl::test {
namespace {

/// By mesh, where each copy of it is in the render scene.
std::map<std::string, std::vector<Affine>> copiesIn(Rig& rig) {
    rig.run();
    const FrameState& state = rig.state();
    std::map<std::string, std::vector<Affine>> copies;
    for (std::uint32_t primitive = 0; primitive < state.render.proxies.size(); ++primitive) {
        const ProxyRow& proxy = state.render.proxies[primitive];
        const InstanceSet* set = state.instancesOf(primitive);
        for (const Affine& each :
             set != nullptr ? set->transforms : std::vector<Affine>(proxy.mesh != MeshId::None ? 1 : 0)) {
            copies[state.assets()[proxy.mesh].name].push_back(proxy.world * each);
        }
    }
    return copies;
}

void expectTheSameCopies(Rig& one, Rig& other) {
    const auto expected = copiesIn(one);
    auto found = copiesIn(other);
    ASSERT_EQ(found.size(), expected.size());
    for (const auto& [mesh, copies] : expected) {
        const auto isSame = [](const Affine& a, const Affine& b) {
            return glm::distance(a.rows[0], b.rows[0]) + glm::distance(a.rows[1], b.rows[1]) +
                       glm::distance(a.rows[2], b.rows[2]) <
                   1e-3F;
        };
        EXPECT_TRUE(std::ranges::is_permutation(copies, found[mesh], isSame)) << mesh;
    }
}

TEST(Cases, TheFoliageScenesDrawTheSamePlantsWithOverFiftyTimesFewerPrimitives) {
    Rig plain(require(loadScene("demo:foliage")));
    Rig instanced(require(loadScene("demo:foliage-instanced")));
    expectTheSameCopies(plain, instanced);
    EXPECT_GE(plain.run().counter(Counter::PrimsTotal), 50 * instanced.run().counter(Counter::PrimsTotal));
    EXPECT_LT(plain.run().counter(Counter::DrawsSubmitted), 100);
    EXPECT_LT(instanced.run().counter(Counter::DrawsSubmitted), 100);
}

TEST(Cases, OnlyTheNaiveWaterAllocatesInASteadyFrameAndOnlyTheShaderWaterIsCached) {
    const std::uint32_t before = heapAllocations;
    Rig naive(require(loadScene("demo:water-naive")));
    ASSERT_GT(heapAllocations, before);
    Rig pooled(require(loadScene("demo:water-pooled")));
    Rig shader(require(loadScene("demo:water-gpu")));
    const Counters heap = naive.run(10).counters;
    const Counters pool = pooled.run(10).counters;
    const Counters cache = shader.run(10).counters;
    const std::int64_t tiles = pool[raw(Counter::DynamicCalls)];
    EXPECT_GT(tiles, 50);
    EXPECT_GE(heap[raw(Counter::DynamicAllocations)], tiles);
    EXPECT_EQ(pool[raw(Counter::DynamicAllocations)], 0);
    EXPECT_EQ(pool[raw(Counter::DynamicVertices)], heap[raw(Counter::DynamicVertices)]);
    EXPECT_EQ(cache[raw(Counter::DynamicCalls)] + cache[raw(Counter::CacheRebuilds)], 0);
    EXPECT_EQ(cache[raw(Counter::CacheHits)], pool[raw(Counter::CacheHits)] + tiles);

    const auto pictureOf = [](Rig& rig) {
        return shadePicture(rig.state(), viewOf(rig.state().render.submitted, 0).value_or(DrawnView()), {160, 90})
            .pixels;
    };
    const std::vector<std::uint32_t> picture = pictureOf(pooled);
    EXPECT_TRUE(pictureOf(naive) == picture);
    EXPECT_TRUE(pictureOf(shader) == picture);
    pooled.run(10);
    EXPECT_FALSE(pictureOf(pooled) == picture);
}

/// On one thread, every allocation of a frame is the caller's.
TEST(Cases, NothingElseInAFrameAllocatesForEachPooledTile) {
    const auto allocationsAt = [](const char* demo, double scale) {
        Engine engine(require(loadScene(demo, {scale})), {.workers = 0, .recording = false});
        std::uint32_t before = 0;
        for (int frame = 0; frame < 10; ++frame) {
            before = heapAllocations;
            engine.runFrame();
        }
        return heapAllocations - before;
    };
    EXPECT_LE(allocationsAt("demo:water-pooled", 4), allocationsAt("demo:water-pooled", 1) + 2);
    EXPECT_GT(allocationsAt("demo:water-naive", 4), allocationsAt("demo:water-naive", 1) + 1000);
}

TEST(Cases, TheThrashingSceneDropsCommandsForEachCauseAndTheCalmOneNever) {
    for (const bool thrashes : {true, false}) {
        Rig rig(require(loadScene(thrashes ? "demo:cache-thrash" : "demo:cache-calm")));
        std::set<DropCause> causes;
        for (int frame = 0; frame < 20; ++frame) {
            std::ranges::for_each(rig.run().drawing.collection->drops,
                                  [&causes](const CacheDrop& drop) { causes.insert(drop.cause); });
        }
        EXPECT_EQ(causes.empty(), !thrashes);
        for (const DropCause cause : {DropCause::Moved, DropCause::LodSwitched, DropCause::MaterialChanged}) {
            EXPECT_EQ(causes.contains(cause), thrashes) << int{raw(cause)};
        }
    }
}

TEST(Instancing, MeshesBecomeInstancesAndActorsAgainWithoutMoving) {
    const PreparedScenePtr original = sceneOf(
        {actor("Shelf", "Scene", R"("position": [1, 2, -9], "rotation": [10, 40, 0], "scale": [2, 2, 2])",
               R"({"name": "A", "type": "StaticMesh", "mesh": "Cube", "position": [1, 0, 0], "collision": "box"},
                  {"name": "B", "type": "StaticMesh", "mesh": "Cube", "scale": [-1, 2, 1], "castShadow": true})"),
         cube("Kept")},
        R"("scatter": [{"name": "Item", "count": 30, "from": [-4, 0, -30], "to": [4, 0, -20], "omit": [7],
            "components": [{"name": "Root", "type": "StaticMesh", "mesh": "Ball"}, {"name": "Top", "type": "StaticMesh", "mesh": "Cube", "position": [0, 1, 0]}],
            "vary": [{"property": "rotation", "range": [[0, 0, 0], [40, 360, 0]]}, {"property": "material", "oneOf": ["Red", "Blue"]}]}])");
    const TypeCatalog& types = original->context->types;
    Rig before(original);
    Scene scene = original->scene;
    const Converted merged =
        require(convertToInstances(scene, std::array{before.id("Shelf"), ObjectId{{scene.scatters[0].id}}}, types));
    EXPECT_EQ(merged.meshes, 60);
    EXPECT_EQ(merged.primitives, 3);
    EXPECT_THAT(merged.dropped, testing::ElementsAre("collision"));
    Rig instanced(require(prepareScene(scene)));
    EXPECT_EQ(instanced.run().counter(Counter::PrimsTotal), 4);
    expectTheSameCopies(before, instanced);

    EXPECT_EQ(require(convertToActors(scene, merged.objects, types)).objects.size(), 60);
    Rig after(require(prepareScene(scene)));
    EXPECT_EQ(after.run().counter(Counter::PrimsTotal), 61);
    expectTheSameCopies(before, after);
}

TEST(Instancing, ScatteredInstancesBecomeActorsAndWhatWouldBeLostIsRefused) {
    const PreparedScenePtr original = sceneOf(
        {actor(
             "Field", "InstancedStaticMesh",
             R"("mesh": "Cube", "position": [3, 0, 0], "instances": [[0, 5, 0]], "scatteredInstances": 9, "instanceSizeVariation": 0.5)"),
         cube("Driven", {}, R"({"name": "Path", "type": "PathFollower"})"),
         cube("Slanted", R"("scale": [3, 1, 1])",
              R"({"name": "Child", "type": "StaticMesh", "mesh": "Cube", "rotation": [0, 45, 0]})")});
    Rig before(original);
    Scene scene = original->scene;
    for (const auto& [path, reason] :
         {std::pair("Driven", "Driven/Path is a PathFollower"), {"Slanted", "sheared"}, {"Camera", "is a Camera"}}) {
        const Result<Converted> refused =
            convertToInstances(scene, std::array{before.id(path)}, original->context->types);
        EXPECT_THAT(refused ? "" : refused.error().message.english(), testing::HasSubstr(reason));
        EXPECT_TRUE(scene == original->scene);
    }
    EXPECT_EQ(require(convertToActors(scene, std::array{before.id("Field")}, original->context->types)).meshes, 10);
    Rig after(require(prepareScene(scene)));
    expectTheSameCopies(before, after);
}

} // namespace
} // namespace fl::test
