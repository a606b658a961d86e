// Saving, and files that are dropped on the window.
#include "app/window/menus/file_menu.h"
#include "core/io/scene/scene_file.h"
#include "tests/support/models.h"
#include "tests/support/window/editor_fixture.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTextBrowser>
#include <QToolButton>

namespace fl::test {
namespace {

using testing::HasSubstr;

TEST_F(Editor, SavingStoresWhatWasAuthoredAndListsTheFileAsRecent) {
    open("demo:town", 30);
    const Scene town = authored();
    const QString path = toQt(folder_.path("town.flscene"));
    workspace_.store().save(path);
    settle();
    EXPECT_TRUE(loadScene(path.toStdString()).value()->scene == town);
    EXPECT_EQ(window_.files().recentFiles(), QStringList{path});
}

TEST_F(Editor, ClosingAsksAboutWhatAFailedSaveLeftUnsaved) {
    open("demo:town", 1);
    const std::size_t actors = authored().actors.size();
    const QString path = toQt(folder_.path("town.flscene"));
    workspace_.store().save(path);
    settle();

    trigger("duplicate");
    EXPECT_TRUE(window_.isWindowModified());
    workspace_.store().save(toQt(folder_.path("missing/town.flscene")));
    EXPECT_THAT(dismissMessage(), HasSubstr("No such file or directory"));
    EXPECT_FALSE(window_.close());
    answer(QStringLiteral("Cancel"));
    EXPECT_FALSE(window_.close());
    answer(QStringLiteral("Save"));
    waitFor("the window to close", [this] { return !window_.isVisible(); });
    EXPECT_EQ(loadScene(path.toStdString()).value()->scene.actors.size(), actors + 1);
}

TEST_F(Editor, ADroppedConfigFolderIsLayeredForThePlatformThatIsPicked) {
    folder_.write("Config/DefaultEngine.ini", "[SystemSettings]\nr.ViewDistanceScale=2");
    folder_.write("Config/Android/AndroidEngine.ini", "[SystemSettings]\nr.ViewDistanceScale=0.5");
    folder_.write("Config/IOS/IOSEngine.ini", "[SystemSettings]\nr.ViewDistanceScale=0.75");
    open("demo:queues", 1);
    drop({folder_.path("Config")});
    waitFor("the list", [this] { return window_.findChild<QPushButton*>(QStringLiteral("applyIni")) != nullptr; });
    find<QComboBox>("iniPlatform").setCurrentText(QStringLiteral("IOS"));
    find<QPushButton>("applyIni").click();
    activate();
    settle();
    EXPECT_EQ(state().game.cvars.value(CVar::ViewDistanceScale), 0.75);
}

class DroppedModelAndIni : public Editor {
protected:
    void SetUp() override {
        model_.json["nodes"] = R"([{"name": "<i>Wall", "mesh": 0}])"_json;
        open("demo:queues", 1);
        drop({model_.write(folder_), folder_.path("model.bin"),
              folder_.write("Engine.ini", "[SystemSettings]\nr.ViewDistanceScale=2\nr.Other=1")});
        waitFor("the list", [this] { return window_.findChild<QPushButton*>(QStringLiteral("applyIni")) != nullptr; });
    }

    void applyIniAndSelectWall() {
        find<QPushButton>("applyIni").click();
        activate();
        workspace_.transport().pause();
        workspace_.selection().select(id("<i>Wall"));
        settle();
    }

    void typeDrawDistance(const QString& text) {
        typeInto(inInspector<QLineEdit>("maxDrawDistance"), text);
        press(Qt::Key_F10);
    }

    ModelBuilder model_;
};

TEST_F(DroppedModelAndIni, TheIniFileSetsCVarsThatAreNoEditAndOutliveTheScene) {
    EXPECT_EQ(find<QLabel>("iniSummary").text(), "To be applied: 1. Overruled: 0. Ignored: 1.");
    applyIniAndSelectWall();
    EXPECT_EQ(state().game.cvars.setBy(CVar::ViewDistanceScale), CVarSource::SystemSettingsIni);
    EXPECT_FALSE(workspace_.document().isModified());

    typeDrawDistance("70");
    find<QAction>("newScene").trigger();
    answer(QStringLiteral("Don't save"));
    waitFor("the new scene", [this] { return authored().imports.empty(); });
    EXPECT_EQ(state().game.cvars.value(CVar::ViewDistanceScale), 2);
}

TEST_F(DroppedModelAndIni, TheInspectorSaysWhetherAValueWasReadAssumedOrEdited) {
    applyIniAndSelectWall();
    EXPECT_EQ(inInspector<QToolButton>("meshMark").text(), "read");
    EXPECT_EQ(inInspector<QToolButton>("maxDrawDistanceMark").text(), "assumed");

    typeDrawDistance("70");
    EXPECT_EQ(inInspector<QToolButton>("maxDrawDistanceMark").text(), "edited");
}

TEST_F(DroppedModelAndIni, DistancesCanBeTypedAndExplainedInCentimetres) {
    applyIniAndSelectWall();
    trigger("centimetres");
    typeDrawDistance("70");
    find<QWidget>("why").raise();
    waitFor("Why? in centimetres",
            [this] { return find<QTextBrowser>("whyText").toPlainText().contains(QStringLiteral("(70 cm times")); });
    trigger("centimetres");
    EXPECT_EQ(state().render.proxies[index("<i>Wall")].maxDrawDistance, 0.7F);
}

TEST_F(DroppedModelAndIni, AFurtherModelThatIsBrokenIsRefusedWithItsLine) {
    applyIniAndSelectWall();
    drop({folder_.write("broken.gltf", "{")});
    answer(QStringLiteral("Import"));
    EXPECT_THAT(dismissMessage(), HasSubstr("broken.gltf: Line 1"));
}

TEST_F(DroppedModelAndIni, EditsOutliveAReimport) {
    applyIniAndSelectWall();
    typeDrawDistance("0.7");
    model_.json["nodes"][0]["translation"] = {0, 4, 0};
    model_.write(folder_);
    find<QToolButton>("reimport").click();
    settle();
    press(Qt::Key_F10);
    EXPECT_EQ(proxyPosition("<i>Wall"), Vec3(0, 4, 0));
    EXPECT_EQ(state().render.proxies[index("<i>Wall")].maxDrawDistance, 0.7F);
}

} // namespace
} // namespace fl::test
