#include "app/window/command_palette.h"
#include "app/window/file_menu.h"
#include "core/io/scene/scene_file.h"
#include "tests/support/models.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/common/table.h"
#include "widgets/common/units.h"
#include "widgets/editor/edit_actions.h"
#include "widgets/editor/inspector_view.h"
#include "widgets/editor/outliner_model.h"
#include "widgets/editor/outliner_view.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>
#include <QTextBrowser>
#include <QToolButton>
#include <gmock/gmock.h>

#include <semaphore>

namespace fl::test {
namespace {

using testing::HasSubstr;

class Editor : public Window {
protected:
    void openNew() { open(std::string(newSceneSource), 1); }
    [[nodiscard]] const Scene& authored() const { return workspace_.document().scene(); }
    [[nodiscard]] Vec3 vectorOf(const char* path, const char* property) const {
        return std::get<Vec3>(authoredValue(authored(), id(path), property).value_or(Vec3(0)));
    }

    void trigger(const char* action) {
        find<QAction>(action).trigger();
        settle();
    }

    void runCommand(const char* words) {
        (new CommandPalette(&window_))->open();
        typeInto(find<QLineEdit>(nullptr, &find<CommandPalette>()), QString::fromLatin1(words));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        activate();
        settle();
    }

    template <class T>
    T& inInspector(const char* name) {
        find<QWidget>("inspector").raise();
        waitFor(name, [&] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return find<InspectorView>().findChild<T*>(QString::fromLatin1(name)) != nullptr;
        });
        return find<T>(name, &find<InspectorView>());
    }

    void drop(const std::vector<std::string>& paths) {
        QMimeData data;
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls),
                               [](const std::string& path) { return QUrl::fromLocalFile(toQt(path)); });
        data.setUrls(urls);
        QDropEvent event({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
        static_cast<QObject&>(scene()).event(&event);
        QCoreApplication::processEvents();
    }

    TemporaryFolder folder_;
};

TEST_F(Editor, RenamingWhatOnlyAnEarlierFrameHasSaysSo) {
    open("demo:queues", 2);
    const ObjectId cleared = id("Cleared");
    workspace_.selection().select(cleared);
    auto& edits = find<EditActions>();
    edits.triggerByKey(Qt::Key_Delete);
    press(Qt::Key_F10);
    workspace_.transport().setCursor({0});
    workspace_.selection().select(cleared);
    QString note;
    const QObject listener;
    QObject::connect(&workspace_.notices(), &Notices::noted, &listener, [&note](const QString& text) { note = text; });
    Q_EMIT edits.renameStarted();
    EXPECT_THAT(note.toStdString(), testing::HasSubstr("no name of its own"));
}

TEST_F(Editor, EveryKindOfActorAndComponentCanBeSpawnedAndRuns) {
    openNew();
    for (const TypeDesc& type : workspace_.document().types().components) {
        if (type.find("position") != nullptr) {
            trigger(("addActor" + type.name).c_str());
        }
        trigger(("addComponent" + type.name).c_str());
        EXPECT_EQ(
            state().context->types.components[state().game.components[workspace_.selection().component()].type].name,
            type.name);
    }
    press(Qt::Key_F10);
    EXPECT_EQ(workspace_.playhead().record().counter(Counter::Violations), 0);
    workspace_.document().undoStack().setIndex(0);
    press(Qt::Key_F10);
    EXPECT_EQ(state().game.componentCount, 3);
}

TEST_F(Editor, TheGizmosTurnAndScaleSeveralActorsInStepsAndEachDragIsUndoneAsOne) {
    openNew();
    runCommand("add mesh box");
    runCommand("duplicate");
    QTest::keyClick(&scene(), Qt::Key_W);
    trigger("gizmoSnap");
    dragGizmo(GizmoHandle::X, {2.9F, 0, 0});
    const Vec3 first = vectorOf("Box", "position");
    EXPECT_LT(glm::distance(vectorOf("Box (2)", "position"), first + Vec3(3, 0, 0)), 1e-4F);

    workspace_.selection().toggle(id("Box"));
    QTest::keyClick(&scene(), Qt::Key_E);
    settle();
    const int steps = workspace_.document().undoStack().count();
    const Vec3 grip = scene().gizmo().value_or(Gizmo()).gripOf(GizmoHandle::Y);
    drag(pixelOf(grip), pixelOf(first + fromEulerDegrees({0, 86, 0}) * (grip - first)));
    EXPECT_EQ(vectorOf("Box", "rotation"), Vec3(0, 90, 0));
    EXPECT_LT(glm::distance(row("Box (2)").world.position(), first + Vec3(0, 0, -3)), 1e-3F);

    QTest::keyClick(&scene(), Qt::Key_R);
    settle();
    dragGizmo(GizmoHandle::X, scene().gizmo().value_or(Gizmo()).gripOf(GizmoHandle::X) - first);
    EXPECT_EQ(vectorOf("Box (2)", "scale"), Vec3(2, 1, 1));
    EXPECT_LT(glm::distance(row("Box (2)").world.position(), first + Vec3(0, 0, -6)), 1e-3F);
    EXPECT_EQ(workspace_.document().undoStack().count(), steps + 2);
}

TEST_F(Editor, NothingIsPaintedHalfwayThroughAnEditWhileAJobShowsProgress) {
    struct PaintCounter : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            paints += event->type() == QEvent::Paint ? 1 : 0;
            return false;
        }
        int paints = 0;
    };
    open("demo:town", 2);
    workspace_.selection().select(id("Cart 1/Load"));
    const auto job = workspace_.jobs().start(QStringLiteral("Work"), [](Job& running) {
        std::binary_semaphore stopped(0);
        const std::stop_callback wake(running.stop.get_token(), [&stopped] { stopped.release(); });
        stopped.acquire();
        return [] {};
    });
    auto& bar = find<QProgressBar>(nullptr, window_.statusBar());
    job->progress = 0.25F;
    waitFor("the bar", [&] { return bar.isVisible() && bar.value() == 25; });

    PaintCounter counter;
    QCoreApplication::instance()->installEventFilter(&counter);
    const QModelIndex load = find<OutlinerModel>().indexOf(id("Cart 1/Load"));
    std::optional<QVariant> nameMeanwhile;
    QObject::connect(&workspace_.notices(), &Notices::noted, &counter,
                     [&] { nameMeanwhile = nameMeanwhile ? *nameMeanwhile : load.data(); });
    job->progress = 0.75F;
    workspace_.selection().select(id("Cart 1"));
    find<EditActions>().triggerByKey(Qt::Key_Delete);
    EXPECT_EQ(counter.paints, 0);
    EXPECT_EQ(nameMeanwhile, QVariant());
    waitFor("the bar to move", [&] { return bar.value() == 75; });
    job->stop.request_stop();
}

TEST_F(Editor, APasteIsDroppedIfTheLanguageChangesBeforeItIsRead) {
    open("demo:queues", 1);
    const std::size_t actors = authored().actors.size();
    workspace_.selection().select(id("Cleared"));
    QTest::keyClick(&scene(), Qt::Key_C, Qt::ControlModifier);
    find<QAction>("paste").trigger();
    window_.setLanguage(QStringLiteral("zh_CN"));
    window_.setLanguage(QStringLiteral("en"));
    settle();
    EXPECT_EQ(authored().actors.size(), actors);
    trigger("paste");
    EXPECT_EQ(authored().actors.size(), actors + 1);
}

TEST_F(Editor, TheOutlinerAttachesRenamesAndPastes) {
    openNew();
    auto& model = find<OutlinerModel>();
    const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal);
    runCommand("add mesh person");
    runCommand("add mesh cone");
    const Vec3 place = row("Cone").world.position();
    model.dropMimeData(nullptr, Qt::CopyAction, -1, -1, model.indexOf(id("Sun")));
    settle();
    EXPECT_EQ(model.indexOf(id("Cone")).parent(), model.indexOf(id("Sun")));
    EXPECT_LT(glm::distance(row("Cone").world.position(), place), 1e-3F);

    const QModelIndex bones = model.index(0, 0, model.indexOf(id("Person")));
    model.dropMimeData(nullptr, Qt::CopyAction, -1, -1,
                       model.match(model.index(0, 0, bones), Qt::DisplayRole, QStringLiteral("head")).value(0));
    settle();
    EXPECT_NEAR(row("Cone").world.position().y - place.y, 1.6, 0.15);

    model.setData(model.indexOf(id("Cone")), QStringLiteral("Sun"), Qt::EditRole);
    EXPECT_THAT(dismissMessage(), HasSubstr("is taken"));
    model.setData(model.indexOf(id("Cone")), QStringLiteral("<b>Hat"), Qt::EditRole);
    settle();
    workspace_.selection().select(id("Person"));
    QTest::keyClick(&scene(), Qt::Key_X, Qt::ControlModifier);
    EXPECT_EQ(authored().actors.size(), 3);
    workspace_.opening().open({.source = "demo:queues", .pauseAfter = 1});
    settle();
    trigger("paste");
    EXPECT_EQ(row("<b>Hat").parent, index("Person"));
}

TEST_F(Editor, TheAssetTableCountsCopiesThatAreMadeWhilePaused) {
    open(std::string(newSceneSource), 1, Layout::Editor);
    workspace_.selection().select(id("Floor"));
    for (const char* copies : {"2", "3"}) {
        trigger("duplicate");
        EXPECT_EQ(find<Table>("meshTable").model()->index(0, 1).data().toString(), copies);
    }
}

TEST_F(Editor, ARuleIsMadeAndEditedInTheInspector) {
    openNew();
    runCommand("add mesh cone");
    trigger("scatter");
    typeInto(inInspector<QLineEdit>("count"), QStringLiteral("40"));
    settle();
    inInspector<QPushButton>("addVariation").click();
    settle();
    EXPECT_NE(row("Cone copy 40").world.column(0), axisX);
    typeInto(inInspector<QLineEdit>("maxDrawDistance"), QStringLiteral("0.5"));
    press(Qt::Key_F10);
    EXPECT_EQ(workspace_.playhead().record().counter(Counter::PrimsDistance), 40);
}

TEST_F(Editor, ANewMaterialRestartsTheSceneAndKeepsTheUndoStack) {
    openNew();
    runCommand("add mesh box");
    workspace_.edits().post(CVarWrite{CVar::DetailMode, 1});
    find<QWidget>("scene").raise();
    auto& text = find<QPlainTextEdit>("definitionText");
    waitFor("the first material", [&] { return text.toPlainText().contains(QStringLiteral("Floor")); });
    settle();
    find<QPushButton>("newDefinition").click();
    settle();
    EXPECT_EQ(state().assets().materials.back().name, "Material");
    EXPECT_EQ(state().game.cvars.value(CVar::DetailMode), 1);
    EXPECT_EQ(workspace_.selection().component(), index("Box"));
    text.selectAll();
    QTest::keyClicks(&text, QStringLiteral(R"({"name": "Moss", "color": 3})"));
    find<QPushButton>("applyDefinition").click();
    EXPECT_THAT(find<QLabel>("definitionProblem").text().toStdString(), HasSubstr("Line 1"));
    text.setFocus();
    text.selectAll();
    QTest::keyClicks(&text, QStringLiteral(R"({"name": "Moss", "color": "#00ff00"})"));
    workspace_.transport().play();
    text.clearFocus();
    waitFor("the scene to play on", [this] {
        return state().assets().materials.back().name == "Moss" && workspace_.playhead().cursor().frame > 3;
    });
    workspace_.transport().pause();
    workspace_.document().undoStack().setIndex(0);
    settle();
    EXPECT_EQ(state().assets().materials.back().name, "Glass");
    EXPECT_EQ(state().game.componentCount, 3);
}

TEST_F(Editor, SavingStoresWhatWasAuthoredAndClosingAsksAboutTheRest) {
    open("demo:town", 30);
    const Scene town = authored();
    const QString path = toQt(folder_.path("town.flscene"));
    workspace_.store().save(path);
    settle();
    EXPECT_TRUE(loadScene(path.toStdString()).value()->scene == town);
    EXPECT_EQ(window_.files().recentFiles(), QStringList{path});

    trigger("duplicate");
    EXPECT_TRUE(window_.isWindowModified());
    workspace_.store().save(toQt(folder_.path("missing/town.flscene")));
    EXPECT_THAT(dismissMessage(), HasSubstr("No such file or directory"));
    EXPECT_FALSE(window_.close());
    answer(QStringLiteral("Cancel"));
    EXPECT_FALSE(window_.close());
    answer(QStringLiteral("Save"));
    waitFor("the window to close", [this] { return !window_.isVisible(); });
    EXPECT_EQ(loadScene(path.toStdString()).value()->scene.actors.size(), town.actors.size() + 1);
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

TEST_F(Editor, ADroppedModelAndIniFileOpenAndEditsOutliveAReimport) {
    ModelBuilder model;
    model.json["nodes"] = R"([{"name": "<i>Wall", "mesh": 0}])"_json;
    open("demo:queues", 1);
    drop({model.write(folder_), folder_.path("model.bin"),
          folder_.write("Engine.ini", "[SystemSettings]\nr.ViewDistanceScale=2\nr.Other=1")});
    waitFor("the list", [this] { return window_.findChild<QPushButton*>(QStringLiteral("applyIni")) != nullptr; });
    EXPECT_EQ(find<QLabel>("iniSummary").text(), "To be applied: 1. Overruled: 0. Ignored: 1.");
    find<QPushButton>("applyIni").click();
    activate();
    workspace_.transport().pause();
    workspace_.selection().select(id("<i>Wall"));
    settle();
    EXPECT_EQ(state().game.cvars.setBy(CVar::ViewDistanceScale), CVarSource::SystemSettingsIni);
    EXPECT_FALSE(workspace_.document().isModified());
    EXPECT_EQ(inInspector<QToolButton>("meshProvenance").text(), "read");
    EXPECT_EQ(inInspector<QToolButton>("maxDrawDistanceProvenance").text(), "assumed");

    trigger("centimetres");
    typeInto(inInspector<QLineEdit>("maxDrawDistance"), QStringLiteral("70"));
    press(Qt::Key_F10);
    EXPECT_EQ(inInspector<QToolButton>("maxDrawDistanceProvenance").text(), "edited");
    find<QWidget>("why").raise();
    waitFor("Why? in centimetres",
            [this] { return find<QTextBrowser>("whyText").toPlainText().contains(QStringLiteral("(70 cm times")); });
    trigger("centimetres");

    drop({folder_.write("broken.gltf", "{")});
    answer(QStringLiteral("Import"));
    EXPECT_THAT(dismissMessage(), HasSubstr("broken.gltf: Line 1"));
    model.json["nodes"][0]["translation"] = {0, 4, 0};
    model.write(folder_);
    find<QToolButton>("reimport").click();
    settle();
    EXPECT_EQ(proxyPosition("<i>Wall"), Vec3(0, 4, 0));
    EXPECT_EQ(state().render.proxies[index("<i>Wall")].maxDrawDistance, 0.7F);

    find<QAction>("newScene").trigger();
    answer(QStringLiteral("Don't save"));
    waitFor("the new scene", [this] { return authored().imports.empty(); });
    EXPECT_EQ(state().game.cvars.value(CVar::ViewDistanceScale), 2);
}

} // namespace
} // namespace fl::test
