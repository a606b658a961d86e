// Rigs, root motion and the bounds of poses, on imported characters.
#include "core/analysis/picture/pick.h"
#include "core/base/files/text_file.h"
#include "core/base/trig.h"
#include "core/editing/scene_imports.h"
#include "core/io/capture/capture.h"
#include "core/io/gltf/model_file.h"
#include "core/io/scene/scene_writer.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/models.h"
#include "tests/support/scenes.h"

#include <random>

namespace fl::test {
namespace {

class GltfCharacters : public testing::Test {
protected:
    static PreparedScenePtr sample(const std::string& name) {
        return require(loadScene(FRAMELENS_SOURCE_DIR "/tests/data/gltf/" + name));
    }
    PreparedScenePtr open() { return require(loadScene(model_.write(folder_))); }

    static std::vector<Vec3> shapeOf(Rig& rig, std::string_view name) {
        const std::uint32_t index = rig.index(name);
        const ProxyRow proxy = rig.proxy(name);
        std::vector<Vec3> points;
        for (const Vertex& vertex : posedVertices(rig.state(), index, rig.state().assets()[proxy.mesh])) {
            points.push_back(proxy.world.point(vertex.position));
        }
        return points;
    }

    static void expectNear(Vec3 actual, Vec3 expected, float tolerance) {
        EXPECT_LT(glm::distance(actual, expected), tolerance) << actual.x << ' ' << actual.y << ' ' << actual.z;
    }

    /// The quad follows its skin's second joint.
    void skinTheQuad() {
        nlohmann::json& attributes = model_.json["meshes"][0]["primitives"][0]["attributes"];
        attributes["JOINTS_0"] = model_.add(std::vector<std::uint8_t>(16, 1), "VEC4");
        attributes["WEIGHTS_0"] = model_.add(std::vector<float>(16, 0.25F), "VEC4");
    }

    /// Gives the node of its root bone, which its hips follow.
    int addCharacter(const std::string& name, Vec3 place) {
        nlohmann::json& nodes = model_.json["nodes"];
        const int root = static_cast<int>(nodes.size());
        nodes.push_back({{"name", "Root"}, {"children", {root + 1}}, {"translation", {place.x, place.y, place.z}}});
        nodes.push_back({{"name", "Hips"}, {"translation", {0, 1, 0}}});
        nodes.push_back({{"name", name}, {"mesh", 0}, {"skin", model_.json["skins"].size()}});
        model_.json["skins"].push_back({{"joints", {root, root + 1}}});
        return root;
    }

    /// Its one morph's weight goes from -5 to 5 in a second.
    void addMorphingQuad() {
        nlohmann::json& primitive = model_.json["meshes"][0]["primitives"][0];
        primitive["targets"][0] = {{"POSITION", model_.add<float>({1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, -3}, "VEC3")},
                                   {"NORMAL", model_.add(std::vector<float>(12, 1), "VEC3")}};
        model_.json["nodes"] = R"([{"name": "Quad", "mesh": 0}])"_json;
        model_.animate(0, "weights", "LINEAR", {0, 1}, {-5, 5}, "SCALAR");
    }

    TemporaryFolder folder_;
    ModelBuilder model_;
};

TEST_F(GltfCharacters, ASkinFarFromTheOriginKeepsItsShape) {
    Rig near(sample("far-skin/half0.gltf"));
    Rig far(sample("far-skin/half2500.gltf"));
    near.run(3);
    far.run(3);
    expectNear(far.row("Body").world.position(), {2500, 0, 0}, 1e-3F);
    const std::vector<Vec3> expected = shapeOf(near, "Body");
    const std::vector<Vec3> actual = shapeOf(far, "Body");
    for (std::size_t i = 0; i < expected.size(); ++i) {
        expectNear(actual.at(i) - Vec3(2500, 0, 0), expected[i], 2e-3F);
    }
}

TEST_F(GltfCharacters, ASkinThatAClipTakesFarFromTheOriginKeepsItsShape) {
    skinTheQuad();
    model_.animate(addCharacter("Ann", Vec3(0)), "translation", "STEP", {0, 9}, {70'000.5F, 0, 0, 70'000.5F, 0, 0},
                   "VEC3");
    Rig rig(open());
    rig.run(3);
    expectNear(shapeOf(rig, "Ann").front(), {69'999.5F, 0, 0}, 0.02F);
}

TEST_F(GltfCharacters, EachHasARigOfItsOwnAndAClipStoresOnlyWhatItMoves) {
    skinTheQuad();
    constexpr int count = 200;
    for (int i = 0; i < count; ++i) {
        const float x = 100.0F * static_cast<float>(i);
        model_.animate(addCharacter("Walker " + std::to_string(i), {x, 0, 0}), "translation", "LINEAR", {0, 1},
                       {x, 0, 0, x, 0, 2}, "VEC3");
        model_.json["animations"].push_back(std::exchange(model_.json["animations"][0], nlohmann::json::object()));
    }
    model_.json["animations"].erase(0);
    Rig rig(open());
    rig.run(30);
    const Assets& assets = rig.scene->scene.imports[0].model->assets;
    ASSERT_EQ(assets.skeletons.size(), count);
    EXPECT_THAT(assets.skeletons.back().jointNames, testing::ElementsAre("Root", "Hips"));
    ASSERT_EQ(assets.clips.back().parts.size(), 1);
    EXPECT_EQ(assets.clips.back().parts[0].tracks.tracks().size(), 1);
    EXPECT_THAT(assets.clips.back().parts[0].keys, testing::IsEmpty());
    expectNear(rig.row("Walker 199").world.position(), {19'900, 0, 0}, 0.01F);
    expectNear(shapeOf(rig, "Walker 199").front(), {19'899, 0, 1}, 0.01F);
}

TEST_F(GltfCharacters, RootMotionGoesOnFromLapToLap) {
    Rig rig(sample("root-motion/walker.gltf"));
    rig.run(330);
    EXPECT_NEAR(glm::distance(rig.proxy("Walker").bounds().center, rig.row("Cam").world.position()), 19, 0.2);
    EXPECT_NEAR(rig.row("Walker").world.position().z, 11, 0.1);
}

TEST_F(GltfCharacters, WithinALapTheyAreWhereTheFileHasThemHoweverTheRootMotionIsTaken) {
    for (unsigned seed = 0; seed < 8; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const auto number = [&random] { return std::uniform_real_distribution<float>(-1, 1)(random); };
        model_ = {};
        skinTheQuad();
        // Under an armature that is turned and scaled, as exporters leave it. Either bone may be the one that travels.
        const int traveller = addCharacter("Ann", Vec3(0)) + static_cast<int>(seed % 2);
        model_.json["nodes"].push_back(
            {{"children", {0, 2}}, {"rotation", {0, 0.6, 0, 0.8}}, {"scale", {seed < 6 ? 2 : -2, 2, 2}}});
        const float height = static_cast<float>(seed % 2);
        model_.animate(traveller, "translation", "LINEAR", {0, 0.3F, 1},
                       {number(), height, 0, number(), height + 0.2F, 1, number(), height, 3}, "VEC3");
        const Quat turn = fromEulerDegrees({0, 170 * number(), 0});
        model_.animate(traveller, "rotation", "LINEAR", {0, 1}, {0, 0, 0, 1, turn.x, turn.y, turn.z, turn.w}, "VEC4");
        Rig plain(open());
        Rig extracting(plain.scene);
        extracting.set("Ann", "rootMotion", std::string("fromEverything"));
        plain.run(50);
        extracting.run(50);
        EXPECT_GT(glm::length(extracting.row("Ann").world.position()), 2);
        for (std::size_t corner = 0; corner < 4; ++corner) {
            expectNear(shapeOf(extracting, "Ann")[corner], shapeOf(plain, "Ann")[corner], 0.02F);
        }
        // Across the seam it takes a step like any other.
        extracting.run(9);
        const Vec3 before = shapeOf(extracting, "Ann")[0];
        extracting.run(2);
        expectNear(shapeOf(extracting, "Ann")[0], before, 0.8F);
    }
}

class GltfRootBone : public GltfCharacters {
protected:
    GltfRootBone() {
        skinTheQuad();
        const int root = addCharacter("Ann", Vec3(0));
        model_.animate(root, "translation", "LINEAR", {0, 1}, {0, 0, 0, 0, 0, 1}, "VEC3");
        model_.animate(root + 1, "translation", "LINEAR", {0, 1}, {0, 1, 0, 3, 1, 0}, "VEC3");
        model_.json["nodes"][root]["extras"] = {{"root_motion", "fromEverything"}};
    }
};

TEST_F(GltfRootBone, IsFound) {
    Rig found(open());
    EXPECT_EQ(provenanceOf(found.scene->scene, found.id("Ann"), "rootBone"), Provenance::Assumed);
    found.run(120);
    expectNear(found.row("Ann").world.position(), {0, 0, 2}, 0.01F);
}

TEST_F(GltfRootBone, CanBeChosen) {
    Rig chosen(open());
    chosen.set("Ann", "rootBone", std::string("Hips"));
    chosen.run(120);
    expectNear(chosen.row("Ann").world.position(), {6, 0, 2}, 0.01F);
}

TEST_F(GltfCharacters, AMontageMovesTheActorByItsWholeTravel) {
    skinTheQuad();
    model_.animate(addCharacter("Ann", Vec3(0)), "translation", "LINEAR", {0, 1}, {0, 0, 0, 0, 0, 4}, "VEC3");
    Scene scene = open()->scene;
    scene.montages = {{.name = "Leap", .clipName = "model: Clip 0", .slot = "Default"}};
    Rig rig(require(prepareScene(scene)));
    rig.engine.apply(PlayMontage{rig.id("Ann"), "Leap"});
    rig.run(80);
    expectNear(rig.row("Ann").world.position(), {0, 0, 4}, 0.01F);
}

TEST_F(GltfCharacters, ScreenSizeFollowsThePoseThatIsShownAndNotAllOfItsClips) {
    skinTheQuad();
    model_.animate(addCharacter("Ann", Vec3(0)), "translation", "STEP", {0, 5, 10}, {0, 0, 0, 40, 0, 0, 0, 0, 0},
                   "VEC3");
    model_.json["cameras"] = R"([{"type": "perspective", "perspective": {"yfov": 1.5707964, "znear": 0.1}}])"_json;
    model_.json["nodes"].push_back({{"camera", 0}, {"translation", {0, 1, 10}}});
    Rig rig(open());
    rig.run(5);
    const float expected = std::sqrt(2.0F) / 10;
    EXPECT_NEAR(rig.state().view(0)->lods.screenSize(rig.proxy("Ann").sphere()), expected, 0.001);
    const std::uint32_t ann = rig.index("Ann");
    EXPECT_NEAR(rig.state().animation(ann)->rate.inputs.screenSize, expected, 0.001);
}

TEST_F(GltfCharacters, BoundsHoldMorphsAtAnyWeight) {
    Rig blob(sample("morph-weight/blob.gltf"));
    blob.run(71);
    EXPECT_EQ(verdictOf(blob.cull("Blob")), Verdict::Visible);

    addMorphingQuad();
    Rig rig(open());
    for (int step = 1; step < 10; ++step) {
        rig.run(6);
        const Box bounds = rig.proxy("Quad").bounds();
        EXPECT_NEAR(shapeOf(rig, "Quad")[0].x, step - 6, 0.01);
        for (const Vec3 point : shapeOf(rig, "Quad")) {
            EXPECT_TRUE(glm::all(glm::lessThanEqual(glm::abs(point - bounds.center), bounds.extent + 0.01F))) << step;
        }
    }
}

TEST_F(GltfCharacters, AMorphMovesNormalsToo) {
    addMorphingQuad();
    Rig rig(open());
    rig.run(54);
    const std::uint32_t quad = rig.index("Quad");
    expectNear(posedVertices(rig.state(), quad, rig.state().assets()[rig.proxy("Quad").mesh])[0].normal, {4, 4, 5},
               0.01F);
}

TEST_F(GltfCharacters, EightWeightsOfAVertexCountAndMoreAreAWarning) {
    EXPECT_FALSE(sample("eight-joints/joints8.gltf")->scene.imports[0].model->assets.meshes[0].moreSkin.empty());
    for (int joint = 0; joint < 12; ++joint) {
        model_.json["nodes"].push_back({{"translation", {0, 0, joint}}});
        model_.json["skins"][0]["joints"].push_back(joint);
    }
    model_.json["nodes"].push_back({{"name", "Body"}, {"mesh", 0}, {"skin", 0}});
    const auto addSet = [this](std::uint8_t set, float weight) {
        std::vector<std::uint8_t> joints(16);
        for (int i = 0; i < 16; ++i) {
            joints[i] = static_cast<std::uint8_t>(4 * set + i % 4);
        }
        nlohmann::json& attributes = model_.json["meshes"][0]["primitives"][0]["attributes"];
        attributes["JOINTS_" + std::to_string(set)] = model_.add(joints, "VEC4");
        attributes["WEIGHTS_" + std::to_string(set)] = model_.add(std::vector(16, weight), "VEC4");
    };
    addSet(0, 0.15F);
    addSet(1, 0.1F);
    Rig rig(open());
    rig.run(2);
    EXPECT_NEAR(shapeOf(rig, "Body")[0].z, 0.15 * (0 + 1 + 2 + 3) + 0.1 * (4 + 5 + 6 + 7), 0.01);
    EXPECT_THAT(rig.scene->scene.imports[0].model->warnings, testing::IsEmpty());
    addSet(2, 0.01F);
    EXPECT_THAT(open()->scene.imports[0].model->warnings.at(0).english(), testing::HasSubstr("more than 8 joints"));
}

TEST_F(GltfCharacters, ALevelFromBlenderGivesTheRightVerdictsWhileItsCharactersWalk) {
    Rig rig(sample("blender/level.glb"));
    rig.run(240);
    EXPECT_EQ(verdictOf(rig.cull("CrateBehindWall")), Verdict::Occluded);
    EXPECT_EQ(verdictOf(rig.cull("CrateBehindGlass")), Verdict::Visible);
    EXPECT_EQ(verdictOf(rig.cull("CrateOutside")), Verdict::Frustum);
    // Both go 1.4 m a second: Ann straight on by a root bone, and Bob by his hips, round a circle in 8 seconds.
    expectNear(rig.row("Ann").world.position(), {0, 0, -6 + 4 * 1.4F}, 0.02F);
    expectNear(rig.row("Bob").world.position(), {-5 + 8 * 1.4F / static_cast<float>(pi), 0, 6}, 0.05F);
}

TEST_F(GltfCharacters, ASceneOfVersion1KeepsItsOneRigAndItsEdits) {
    const PreparedScenePtr old = sample("blender/version1.flscene");
    folder_.write("level.glb",
                  require(readFileBytes(FRAMELENS_SOURCE_DIR "/tests/data/gltf/blender/level.glb", 1 << 20)));
    const std::string text =
        fl::sceneText(old->scene, catalogOf(nullptr), FRAMELENS_SOURCE_DIR "/tests/data/gltf/blender");
    for (const PreparedScenePtr& scene : {old, require(loadScene(folder_.write("saved.flscene", text)))}) {
        EXPECT_TRUE(std::ranges::none_of(scene->scene.actors, &ActorDesc::isOrphaned));
        EXPECT_EQ(firstPlaceholderIn(*scene->context->assets), std::nullopt);
        Rig rig(scene);
        EXPECT_EQ(rig.run(30).counter(Counter::PrimsTotal), 9);
        EXPECT_EQ(rig.state().view(0)->view.lens.aspect, 1);
        // The hat hangs from a bone by the name that it had among all the file's nodes, and a graph walks it.
        EXPECT_NEAR(rig.row("Hat").world.position().y, 1.5, 0.05);
        EXPECT_NEAR(rig.row("Hat").world.position().z, 6.68, 0.05);
    }
}

TEST_F(GltfCharacters, ACaptureOfVersion1ShowsItsPoses) {
    const std::string path = FRAMELENS_SOURCE_DIR "/tests/data/gltf/blender/version1.flcap";
    const Capture capture = require(loadCapture(path));
    EXPECT_FALSE(capture.warning);
    EXPECT_EQ(capture.scene.graphs.size(), 2);
    StateBuilder builder;
    const FrameState& state = builder.seek(capture.records, headOf(capture.records));
    Rig rig(sample("blender/version1.flscene"));
    rig.run(static_cast<int>(capture.records.size()));
    const std::uint32_t bob = state.indexOf(require(findObjectByPath(capture.scene, "Bob")));
    const ProxyRow& proxy = state.render.proxies[bob];
    expectNear(proxy.world.point(posedVertices(state, bob, state.assets()[proxy.mesh]).back().position),
               shapeOf(rig, "Bob").back(), 0.01F);
}

TEST_F(GltfCharacters, ACaptureOfVersion1StillRunsWithAWarning) {
    const std::string path = FRAMELENS_SOURCE_DIR "/tests/data/gltf/blender/version1.flcap";
    const Printed printed = cli({"run", path});
    EXPECT_EQ(printed.status, 0);
    EXPECT_THAT(printed.errors, testing::HasSubstr("may differ from the recorded ones"));
}

TEST_F(GltfCharacters, AnActionNamesAnActorOfAModelThatIsNotWrittenOut) {
    model_.json["nodes"] = {{{"name", "Sign"}, {"mesh", 0}}};
    model_.write(folder_);
    const std::string path = folder_.write("scene.flscene", R"({"flscene": 2,
        "imports": [{"name": "M", "path": "model.gltf", "use": "stage"}],
        "actions": [{"frame": 1, "do": "set", "object": "Sign", "property": "visible", "value": false}]})");
    EXPECT_THAT(cli({"explain", path, "--actor", "Sign", "--frame", "2"}).out, testing::HasSubstr("Sign: Hidden"));
}

TEST_F(GltfCharacters, ExplainingARigExplainsItsParts) {
    model_.json["nodes"] = {{{"name", "Turntable"}, {"children", {1, 2}}},
                            {{"name", "Left"}, {"mesh", 0}},
                            {{"name", "Right"}, {"mesh", 0}}};
    model_.animate(0, "translation", "LINEAR", {0, 1}, {0, 0, 0, 0, 1, 0}, "VEC3");
    const Printed printed = cli({"explain", model_.write(folder_), "--actor", "model (rig)"});
    EXPECT_THAT(printed.out, testing::AllOf(testing::HasSubstr("Left: Visible"), testing::HasSubstr("Right: Visible")));
    EXPECT_EQ(printed.errors, "");
}

} // namespace
} // namespace fl::test
