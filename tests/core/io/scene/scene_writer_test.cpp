#include "core/base/files/text_file.h"
#include "core/editing/scene_edits.h"
#include "core/io/scene/scene_writer.h"
#include "tests/support/models.h"
#include "tests/support/scenes.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

namespace fl::test {
namespace {

using testing::HasSubstr;

class SavedScene : public testing::Test {
protected:
    Scene saveAndOpen(const Scene& scene, const std::string& name = "level.flscene") {
        EXPECT_TRUE(saveScene(scene, folder_.path(name)));
        return require(loadScene(folder_.path(name)))->scene;
    }

    static ObjectId at(const Scene& scene, const char* path) { return require(findObjectByPath(scene, path)); }

    TemporaryFolder folder_;
    TypeCatalog types_ = catalogOf(nullptr);
    ModelBuilder model_;
};

TEST_F(SavedScene, EveryDemoReadsBackAsTheSameSceneAndTheSameBytes) {
    for (const Demo& demo : listDemos()) {
        const Scene scene = require(loadScene("demo:" + demo.name))->scene;
        const Scene again = saveAndOpen(scene);
        EXPECT_TRUE(again == scene) << demo.name;
        EXPECT_EQ(fl::sceneText(again, types_), folder_.read("level.flscene")) << demo.name;
    }
}

TEST_F(SavedScene, AFileOfEachVersionOpensWhole) {
    const auto pathOf = [](std::uint32_t version) {
        return FRAMELENS_SOURCE_DIR "/tests/data/version" + std::to_string(version) + ".flscene";
    };
    const std::string latest = pathOf(sceneFormatVersion);
    for (std::uint32_t version = 1; version <= sceneFormatVersion; ++version) {
        Rig rig(require(loadScene(pathOf(version))));
        EXPECT_EQ(fl::sceneText(rig.scene->scene, types_, folderOf(latest)), require(readTextFile(latest)));
        EXPECT_EQ(rig.run(3).counter(Counter::PrimsTotal), 7);
        EXPECT_EQ(rig.proxy("Sign").maxDrawDistance, 40);
        EXPECT_EQ(rig.state().assets()[rig.proxy("Sign").mesh].trianglesOf(0), 1);
    }
}

TEST_F(SavedScene, OneEditChangesOneLine) {
    Scene scene = require(loadScene("demo:town"))->scene;
    const std::string before = fl::sceneText(scene, types_);
    exchangeStoredValue(scene, at(scene, "Cart 1"), "boundsScale", 2.0);
    const std::string after = fl::sceneText(scene, types_);
    const auto start = std::ranges::mismatch(before, after).in2;
    const auto end = std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).second.base();
    EXPECT_LE(std::count(start, std::max(start, end), '\n'), 1);
    EXPECT_NE(before, after);
}

TEST_F(SavedScene, AFullDiskLeavesTheOldFileWhole) {
    const std::string path = folder_.write("level.flscene", "the old one");
    const Scene scene = require(loadScene("demo:town"))->scene;
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{1000, usual.rlim_max};
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    setrlimit(RLIMIT_FSIZE, &small);
    const Result<> saved = saveScene(scene, path);
    setrlimit(RLIMIT_FSIZE, &usual);
    ASSERT_FALSE(saved);
    EXPECT_THAT(saved.error().message.english(), HasSubstr("level.flscene: It cannot be written: File too large"));
    EXPECT_EQ(folder_.read("level.flscene"), "the old one");
    EXPECT_EQ(folder_.fileCount(), 1);
}

TEST_F(SavedScene, AChangedModelKeepsTheUsersEdits) {
    model_.json["nodes"] =
        R"([{"name": "Kept", "mesh": 0}, {"name": "Deleted", "mesh": 0}, {"name": "Dropped", "mesh": 0},
        {"name": "Tuned", "mesh": 0}, {"name": "Hung", "mesh": 0}])"_json;
    Scene scene = require(loadScene(model_.write(folder_, "art/model")))->scene;
    exchangeStoredValue(scene, at(scene, "Kept"), "maxDrawDistance", 30.0);
    exchangeStoredValue(scene, at(scene, "Tuned"), "castShadow", false);
    ASSERT_TRUE(attachObject(scene, at(scene, "Hung"), {at(scene, "Kept")}, types_));
    ASSERT_TRUE(addComponent(scene, at(scene, "Kept"), {"Spin", "Rotator"}));
    ASSERT_TRUE(renameObject(scene, at(scene, "Kept"), "Mine"));
    removeObjects(scene, std::vector{at(scene, "Deleted")});
    saveAndOpen(scene);
    EXPECT_THAT(folder_.read("level.flscene"), HasSubstr(R"("path": "art/model.gltf")"));

    model_.json["nodes"] =
        R"([{"name": "New", "mesh": 0, "children": [2]}, {"name": "Hung", "mesh": 0}, {"name": "Deleted", "mesh": 0},
        {"name": "Kept", "mesh": 0, "translation": [0, 9, 0], "extras": {"maxDrawDistance": 5}}])"_json;
    model_.write(folder_, "art/model");
    Rig rig(require(loadScene(folder_.path("level.flscene"))));
    EXPECT_THAT(namesOf(rig.scene->scene.actors),
                testing::UnorderedElementsAre("Mine", "Tuned", "Hung", "New", "Camera (supplied)", "Sun (supplied)"));
    EXPECT_EQ(rig.proxy("Mine").maxDrawDistance, 30);
    EXPECT_EQ(rig.row("Mine/Spin").world.position(), Vec3(0, 9, 0));
    EXPECT_EQ(rig.row("Hung").parent, rig.index("Mine"));
    EXPECT_EQ(provenanceOf(rig.scene->scene, rig.id("Mine"), "maxDrawDistance"), Provenance::Edited);
}

TEST_F(SavedScene, AMissingModelIsAPlaceholderAndSurvivesTheNextSave) {
    model_.json["nodes"] = R"([{"name": "Door", "mesh": 0}])"_json;
    model_.animate(0, "translation", "LINEAR", {0, 1}, {0, 0, 0, 1, 0, 0}, "VEC3");
    Scene scene = require(loadScene(model_.write(folder_)))->scene;
    scene.montages = {{.name = "Open", .clipName = "model: Clip 0", .sections = {{"Late", 0.5F}}}};
    saveAndOpen(scene);
    const std::string whole = folder_.read("level.flscene");
    std::filesystem::remove(folder_.path("model.gltf"));

    Rig rig(require(loadScene(folder_.path("level.flscene"))));
    EXPECT_EQ(rig.run(2).counter(Counter::PrimsVisible), 1);
    EXPECT_TRUE(rig.state().assets()[rig.row("Door").mesh].isPlaceholder);
    EXPECT_THAT(rig.scene->scene.imports[0].model->failure.value_or(Message()).english(),
                HasSubstr("model.gltf: It cannot be read"));
    saveAndOpen(rig.scene->scene);
    EXPECT_EQ(folder_.read("level.flscene"), whole);
}

TEST_F(SavedScene, AGraphWithMistakesOpensAgainOnlyAsADraft) {
    Scene scene = sceneOf({person("Ann")})->scene;
    scene.graphs[0].nodes.push_back({"Switch", "BlendByBool", {{"blendSeconds", -1e9}}, {{"active", "1 +"}}});
    EXPECT_THAT(parseScene(fl::sceneText(scene, types_), "saved").error().message.english(),
                HasSubstr("blendSeconds must be from"));
    scene.draftGraphs = {"Gait"};
    EXPECT_TRUE(saveAndOpen(scene) == scene);
}

} // namespace
} // namespace fl::test
