#include "core/analysis/explain/assumptions.h"
#include "core/analysis/picture/pick.h"
#include "core/analysis/state/mesh_usage.h"
#include "core/io/gltf/model_file.h"
#include "tests/support/models.h"
#include "tests/support/scenes.h"
#include "tests/support/thinning.h"

#include <gmock/gmock.h>

namespace fl::test {
namespace {

using testing::HasSubstr;
using JsonValue = nlohmann::json;

Vec3 pointOf(const JsonValue& numbers) {
    return {numbers[0].get<float>(), numbers[1].get<float>(), numbers[2].get<float>()};
}

void expectSamples(const std::string& path, const JsonValue& clip, float tolerance) {
    for (const JsonValue& sample : clip["samples"]) {
        const ModelFacts facts =
            require(inspectModel(path, catalogOf(nullptr), ClipMoment{clip["index"], sample["time"]}));
        for (const auto& [node, position] : sample["nodes"].items()) {
            EXPECT_LE(glm::distance(facts.nodes.at(std::stoul(node)), pointOf(position)), tolerance)
                << clip["name"] << " at " << sample["time"] << ", node " << node;
        }
    }
}

void expectFacts(const std::string& path, const JsonValue& expected) {
    const ModelFacts facts = require(inspectModel(path, catalogOf(nullptr), std::nullopt));
    const float tolerance = facts.model.bounds.radius() * 0.0005F;
    EXPECT_EQ(facts.triangles, expected["triangles"]);
    EXPECT_EQ(facts.meshNodes, expected["mesh_nodes"]);
    ASSERT_EQ(facts.bounds.has_value(), !expected["bounds"].is_null());
    if (facts.bounds) {
        EXPECT_LE(glm::distance(facts.bounds->first, pointOf(expected["bounds"]["min"])), tolerance);
        EXPECT_LE(glm::distance(facts.bounds->second, pointOf(expected["bounds"]["max"])), tolerance);
    }
    for (const JsonValue& clip : expected["clips"]) {
        EXPECT_EQ(facts.clips.at(clip["index"]).first, clip["name"].get<std::string>());
        EXPECT_NEAR(facts.clips.at(clip["index"]).second, clip["duration"].get<float>(), 1e-4);
        // Each sample reads the file again.
        if (clip["index"].get<int>() % thinning == 0) {
            expectSamples(path, clip, tolerance);
        }
    }
}

TEST(Gltf, EveryModelOfTheCorpusRunsAndAgreesWithThreeJs) {
    const std::vector files = corpusFiles("gltf", "expected.json");
    if (files.empty()) {
        GTEST_SKIP() << noCorpus;
    }
    for (const std::filesystem::path& file : files) {
        const JsonValue expected = JsonValue::parse(std::ifstream(file));
        const std::string path = (file.parent_path() / expected["file"].get<std::string>()).string();
        SCOPED_TRACE(path);
        expectFacts(path, expected);
        Rig rig(require(loadScene(path)));
        const FrameRecord& record = rig.run(5);
        EXPECT_EQ(record.counter(Counter::PrimsTotal), expected["mesh_nodes"]);
        EXPECT_GT(record.counter(Counter::PrimsVisible), 0);
        EXPECT_EQ(record.counter(Counter::Violations), 0);
        if (file.parent_path().filename() == "ManyCubes") {
            EXPECT_EQ(meshUsageOf(rig.state(), 0).at(0).copies, 501);
        }
        EXPECT_EQ(record.stateHash, Rig(rig.scene, {.workers = 0}).run(5).stateHash);
    }
}

class GltfModel : public testing::Test {
protected:
    PreparedScenePtr open() { return require(loadScene(model_.write(folder_))); }

    TemporaryFolder folder_;
    ModelBuilder model_;
};

TEST_F(GltfModel, NodesAreActorsThatHangTogetherAsInTheFile) {
    model_.json["nodes"] =
        R"([{"name": "Table", "mesh": 0, "children": [1], "translation": [5, 0, 0], "rotation": [0, 0.7071068, 0, 0.7071068]},
        {"name": "Cup/Saucer", "mesh": 0, "matrix": [-2,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,3,1]}, {"name": "Table", "mesh": 0}])"_json;
    Rig rig(open());
    EXPECT_EQ(rig.row("Cup-Saucer").parent, rig.index("Table"));
    EXPECT_LT(glm::distance(rig.row("Cup-Saucer").world.point({1, 0, 0}), Vec3(8, 0, 2)), 1e-4F);
    EXPECT_EQ(rig.row("Table (2)").world, Affine());
}

TEST_F(GltfModel, CopiesOfAMeshAndItsMaterialAreOne) {
    for (int copy = 0; copy < 5; ++copy) {
        model_.json["materials"][copy] = {{"name", "Paint " + std::to_string(copy)}, {"doubleSided", copy == 4}};
        model_.json["meshes"][copy] = model_.json["meshes"][0];
        model_.json["meshes"][copy]["primitives"][0]["material"] = copy;
        model_.json["nodes"].push_back({{"mesh", copy}, {"translation", {copy * 3, 0, 0}}});
    }
    Rig rig(open());
    rig.run(2);
    EXPECT_EQ(meshUsageCsv(rig.state().assets(), meshUsageOf(rig.state(), 0)),
              "mesh,copies,triangles,primitives,draws\r\nmodel: Quad,4,2,4,3\r\nmodel: Quad (2),1,2,1,3\r\n");
}

TEST_F(GltfModel, OnlyOpaqueSectionsOccludeAndWhySaysWhatIsAssumed) {
    model_.json["meshes"][1] = model_.json["meshes"][0];
    model_.json["meshes"][1]["primitives"][0]["material"] = 0;
    model_.json["cameras"] =
        R"([{"type": "perspective", "perspective": {"yfov": 1, "aspectRatio": 2, "znear": 0.1}}])"_json;
    model_.json["nodes"] = R"([{"name": "Eye", "camera": 0}, {"name": "Wall", "mesh": 1, "translation": [0, 0, -3]},
        {"name": "Behind", "mesh": 0, "translation": [0, 0, -30]}, {"name": "Later", "camera": 0}])"_json;
    for (const std::string mode : {"MASK", "BLEND", "OPAQUE"}) {
        model_.json["materials"][0] = {{"alphaMode", mode}};
        Rig rig(open());
        rig.run(6);
        EXPECT_EQ(verdictOf(rig.cull("Behind")), mode == "OPAQUE" ? Verdict::Occluded : Verdict::Visible);
        const std::uint32_t behind = rig.index("Behind");
        EXPECT_THAT(explainAssumptions(rig.scene->scene, rig.state(), behind, 0).back().english(),
                    HasSubstr(mode == "OPAQUE" ? "Wall is assumed to be an occluder" : "no cull distance"));
    }
}

TEST_F(GltfModel, OnlyTheFirstCameraIsActiveAndItKeepsItsAspect) {
    model_.json["cameras"] =
        R"([{"type": "perspective", "perspective": {"yfov": 1, "aspectRatio": 2, "znear": 0.1}}])"_json;
    model_.json["nodes"] = R"([{"name": "Eye", "camera": 0}, {"mesh": 0}, {"name": "Later", "camera": 0}])"_json;
    Rig rig(open());
    rig.run();
    EXPECT_EQ(rig.state().view(0)->view.lens.aspect, 2);
    EXPECT_EQ(rig.state().view(1), nullptr);
}

TEST_F(GltfModel, ExtrasGiveCullDistancesAndFlags) {
    model_.json["nodes"] =
        R"([{"name": "Near", "mesh": 0, "extras": {"cull_distance": 0.5, "castShadow": 0, "boundsScale": -3, "author": "x"}}])"_json;
    Rig rig(open());
    rig.run();
    const Scene& scene = rig.scene->scene;
    EXPECT_EQ(verdictOf(rig.cull("Near")), Verdict::Distance);
    EXPECT_FALSE(rig.proxy("Near").flags.has(ProxyFlag::CastsShadow));
    EXPECT_EQ(provenanceOf(scene, rig.id("Near"), "maxDrawDistance"), Provenance::Read);
    EXPECT_EQ(provenanceOf(scene, rig.id("Near"), "boundsScale"), Provenance::Assumed);
    EXPECT_THAT(scene.imports[0].model->warnings.at(0).english(), HasSubstr("boundsScale must be from 0"));
}

TEST_F(GltfModel, TheFirstClipMovesPlainNodesByEachInterpolation) {
    model_.json["nodes"] =
        R"([{"name": "Step", "mesh": 0}, {"name": "Linear", "mesh": 0}, {"name": "Cubic", "mesh": 0}, {"name": "Turn", "mesh": 0},
        {"name": "Still", "children": [0, 1, 2, 3], "translation": [0, 100, 0]}])"_json;
    model_.animate(0, "translation", "STEP", {0, 0.4F, 2}, {0, 0, 0, 7, 0, 0, 9, 0, 0}, "VEC3");
    model_.animate(1, "translation", "LINEAR", {0.25F, 1.25F}, {0, 0, 0, 8, 0, 0}, "VEC3");
    model_.animate(2, "translation", "CUBICSPLINE", {0, 2}, {0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 16, 0, 0, 0, 0, 0},
                   "VEC3");
    model_.animate(3, "rotation", "LINEAR", {0, 2}, {0, 0, 0, 1, 0, 0.8660254F, 0, 0.5F}, "VEC4");
    Rig rig(open());
    rig.run(30);
    EXPECT_LT(glm::distance(rig.row("Step").world.position(), Vec3(7, 100, 0)), 1e-3F);
    EXPECT_NEAR(rig.row("Linear").world.position().x, 2, 1e-3);
    // A quarter of the way, the Hermite weights are 9/64 for the tangent out, times 2 s, and 10/64 for the end.
    EXPECT_NEAR(rig.row("Cubic").world.position().x, 4 * 2 * 9 / 64.0 + 16 * 10 / 64.0, 1e-3);
    EXPECT_NEAR(toEulerDegrees(toTransform(rig.row("Turn").world).rotation).y, 30, 0.01);
}

TEST_F(GltfModel, SkinnedPartsShareOnePoseWhichMontagesAndMorphsDrive) {
    JsonValue& primitive = model_.json["meshes"][0]["primitives"][0];
    primitive["attributes"]["JOINTS_0"] = model_.add(std::vector<std::uint8_t>(16), "VEC4");
    primitive["attributes"]["WEIGHTS_0"] = model_.add(std::vector<float>(16, 0.25F), "VEC4");
    primitive["targets"][0]["POSITION"] = model_.add(std::vector<float>(12, 1), "VEC3");
    model_.json["nodes"] =
        R"([{"name": "Body", "mesh": 0, "skin": 0, "translation": [50, 0, 0]}, {"name": "Head", "mesh": 0, "skin": 1}, {"name": "Hip"}])"_json;
    model_.json["skins"] = {
        {{"joints", {2}}},
        {{"joints", {2}},
         {"inverseBindMatrices", model_.add<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 5, 0, 1}, "MAT4")}}};
    model_.animate(2, "translation", "LINEAR", {0, 1}, {0, 0, 0, 0, 0, 6}, "VEC3");
    model_.animate(1, "weights", "LINEAR", {0, 1}, {0, 1}, "SCALAR");
    Scene scene = open()->scene;
    scene.montages = {{.name = "Again", .clipName = "model: Clip 0", .slot = "Default", .blendIn = 0}};
    Rig rig(require(prepareScene(scene)));
    const auto cornerOf = [&](const char* name) {
        const std::uint32_t index = rig.index(name);
        const ProxyRow proxy = rig.proxy(name);
        return proxy.world.point(posedVertices(rig.state(), index, rig.state().assets()[proxy.mesh]).front().position);
    };
    EXPECT_EQ(rig.run(30).counter(Counter::AnimEvaluated), 1);
    EXPECT_LT(glm::distance(cornerOf("Body"), Vec3(-1, -1, 3)), 0.01F);
    EXPECT_LT(glm::distance(cornerOf("Head"), Vec3(-0.5F, 4.5F, 3.5F)), 0.01F);
    rig.engine.apply(PlayMontage{rig.id("model (rig)"), "Again"});
    rig.run(10);
    EXPECT_NEAR(cornerOf("Body").z, 1, 0.01);
    EXPECT_NEAR(cornerOf("Head").z, 1 + 1 / 6.0, 0.01);
}

TEST_F(GltfModel, BadInputIsRefusedWithTheFileAndThePlace) {
    model_.json["nodes"] = R"([{"mesh": 0, "children": [1]}, {}])"_json;
    const int notANumber = model_.add(std::vector(12, std::nanf("")), "VEC3");
    const int tooHigh = model_.add<std::uint8_t>({0, 1, 4}, "SCALAR");
    const JsonValue sound = model_.json;
    for (const auto& [pointer, value, cause] : std::vector<std::tuple<std::string, JsonValue, std::string>>{
             {"/nodes/1/children", {0}, "at /nodes/0: Its parents form a cycle"},
             {"/nodes/0/mesh", 3, "at /nodes/0/mesh: The index 3 is out of range"},
             {"/nodes/0/translation", {0, nullptr, 0}, "at /nodes/0/translation/1: A number is expected"},
             {"/nodes/0/scale", {1e30, 1, 1}, "at /nodes/0/scale/0"},
             {"/meshes/0/primitives/0/attributes/POSITION", notANumber, "at /accessors/2: Element 0 is NaN"},
             {"/meshes/0/primitives/0/indices", tooHigh, "indices: The index 4 is out of range"},
             {"/accessors/0/count", 5, "at /accessors/0: It reaches to byte 60"},
             {"/accessors/0", {{"count", 4e9}, {"type", "VEC3"}, {"componentType", 5126}}, "count must be from 0 to"},
             {"/bufferViews/0/byteOffset", 4294967000, "at /bufferViews/0: It reaches"},
             {"/buffers/0/uri", "gone.bin", "at /buffers/0/uri: The file \"gone.bin\" is missing"},
             {"/buffers/0/uri", "https://example.invalid/a.bin", "fetches nothing"},
             {"/buffers/0/uri", "data:;base64,AAAA", "at /buffers/0: The buffer is cut short"},
             {"/extensionsRequired", {"ACME_voxels"}, "requires the extension ACME_voxels"},
             {"/asset/version", "1.0", "It is glTF 1.0"}}) {
        model_.json = sound;
        model_.json[JsonValue::json_pointer(pointer)] = value;
        const Result<PreparedScenePtr> scene = loadScene(model_.write(folder_));
        ASSERT_FALSE(scene) << pointer;
        EXPECT_THAT(scene.error().message.english(), testing::AllOf(HasSubstr("model.gltf"), HasSubstr(cause)));
    }
}

TEST_F(GltfModel, ABinaryFileOpensWholeAndIsRefusedWhereverItIsCut) {
    model_.json["nodes"] = R"([{"name": "Only", "mesh": 0}])"_json;
    model_.json["buffers"][0]["byteLength"] = model_.bytes.size();
    const auto word = [](std::size_t number) {
        return std::string{static_cast<char>(number), static_cast<char>(number >> 8), 0, 0};
    };
    const std::string text = model_.json.dump();
    const std::string chunks =
        word(text.size()) + "JSON" + text + word(model_.bytes.size()) + std::string("BIN\0", 4) + model_.bytes;
    const std::string whole = "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    EXPECT_TRUE(findActorByName(require(loadScene(folder_.write("a.GLB", whole)))->scene, "Only"));
    for (std::size_t size = 0; size < whole.size(); size += 7) {
        EXPECT_FALSE(loadScene(folder_.write("a.GLB", whole.substr(0, size)))) << size;
    }
}

class PlainerGltfModel : public GltfModel {
protected:
    PlainerGltfModel() {
        model_.json.update(
            R"({"nodes": [{"mesh": 0}], "extensionsUsed": ["EPIC_lightmap"], "images": [{"uri": "model.bin"}], "textures": [{"source": 0}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]})"_json);
        model_.json["meshes"][0]["primitives"][0]["material"] = 0;
    }
};

TEST_F(PlainerGltfModel, OpensWithAWarningForEachThingLeftOut) {
    const std::vector<Message> warnings = open()->scene.imports[0].model->warnings;
    ASSERT_EQ(warnings.size(), 2);
    EXPECT_THAT(warnings[0].english(), HasSubstr("EPIC_lightmap"));
    EXPECT_THAT(warnings[1].english(), HasSubstr("not a PNG"));
}

TEST_F(PlainerGltfModel, ReadingCanBeCancelled) {
    model_.write(folder_);
    std::stop_source stop;
    const Progress progress{stop.get_token(), [&stop](double share) {
                                if (share > 0.1) {
                                    stop.request_stop();
                                }
                            }};
    EXPECT_THAT(loadScene(folder_.path("model.gltf"), {.progress = progress}).error().message.english(),
                HasSubstr("cancelled"));
}

} // namespace
} // namespace fl::test
