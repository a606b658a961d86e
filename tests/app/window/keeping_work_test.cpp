// Work is never lost in silence.
#include "core/base/files/output_file.h"
#include "core/io/scene/scene_file.h"
#include "tests/support/models.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/workspace/document/exports.h"

#include <QPlainTextEdit>
#include <QToolButton>

#include <semaphore>

namespace fl::test {
namespace {

class KeepingWork : public Window {
protected:
    static std::string levelWith(const std::string& actor) {
        return R"({"flscene": 1, "materials": [{"name": "Moss", "color": "#00ff00"}], "actors": [{"name": ")" + actor +
               R"(", "components": [{"name": "Root", "type": "Scene"}]}]})";
    }

    void openLevel(std::uint32_t frames = 1) { open(folder_.write("level.flscene", levelWith("Lamp")), frames); }

    /// As another window's save does it.
    void replaceLevel(const std::string& actor) {
        OutputFile file(folder_.path("level.flscene"));
        file.write(levelWith(actor));
        ASSERT_TRUE(file.commit());
    }

    void moveFirstActor() {
        ASSERT_TRUE(workspace_.document().edit({{authored().actors.front().id}}, "position", Vec3(7, 8, 9)));
    }

    void changeSeed() {
        ASSERT_TRUE(workspace_.document().change(QStringLiteral("Seed"), [](Scene& scene) {
            ++scene.seed;
            return Result<>();
        }));
    }

    void setDistanceScale(double scale) {
        workspace_.edits().post(CVarWrite{CVar::ViewDistanceScale, scale});
        settle();
    }

    void save() { find<QAction>("save").trigger(); }
    [[nodiscard]] const Scene& authored() const { return workspace_.document().scene(); }
    [[nodiscard]] std::string saved() const { return folder_.read("level.flscene"); }
    void waitUntilClosed() {
        waitFor("the window to close", [this] { return !window_.isVisible(); });
    }

    TemporaryFolder folder_;
};

TEST_F(KeepingWork, AChangeOnDiskIsOfferedEachTimeAndOurOwnSavesAreNot) {
    openLevel();
    for (const char* actor : {"Theirs", "Again"}) {
        replaceLevel(actor);
        EXPECT_THAT(answer(QStringLiteral("Reload")), testing::HasSubstr("level.flscene has been changed"));
        waitFor("the new scene", [&] { return authored().actors.front().name == actor; });
    }

    workspace_.transport().pause();
    moveFirstActor();
    save();
    save();
    settle();
    EXPECT_THAT(saved(), testing::HasSubstr("[7, 8, 9]"));
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(KeepingWork, SavingAsksBeforeItReplacesSomeoneElsesChange) {
    openLevel();
    moveFirstActor();
    replaceLevel("Theirs");
    EXPECT_THAT(answer(QStringLiteral("Keep this version")), testing::HasSubstr("lose your changes"));
    save();
    answer(QStringLiteral("Cancel"));
    EXPECT_EQ(saved(), levelWith("Theirs"));

    EXPECT_FALSE(window_.close());
    answer(QStringLiteral("Save"));
    answer(QStringLiteral("Replace it"));
    waitUntilClosed();
    EXPECT_THAT(saved(), testing::HasSubstr("[7, 8, 9]"));
}

TEST_F(KeepingWork, ClosingWaitsForASave) {
    openLevel();
    moveFirstActor();
    save();
    EXPECT_FALSE(window_.close());
    waitUntilClosed();
    EXPECT_THAT(saved(), testing::HasSubstr("[7, 8, 9]"));
}

TEST_F(KeepingWork, ClosingWaitsForAnExportAndStaysOpenIfThatFails) {
    openLevel();
    std::binary_semaphore mayFinish(0);
    const auto exportAndClose = [&](const std::string& name) {
        exportText(workspace_, toQt(folder_.path(name)), [&mayFinish] {
            mayFinish.acquire();
            return std::string("Whole");
        });
        EXPECT_FALSE(window_.close());
        mayFinish.release();
    };
    exportAndClose("missing/a.csv");
    EXPECT_THAT(dismissMessage(), testing::HasSubstr("No such file"));
    EXPECT_TRUE(window_.isVisible());
    exportAndClose("a.csv");
    waitUntilClosed();
    EXPECT_EQ(folder_.read("a.csv"), "Whole");
}

TEST_F(KeepingWork, NoExportOrSaveReplacesAFileOfTheScenesModels) {
    ModelBuilder model;
    model.json["nodes"] = R"([{"name": "Gate", "mesh": 0}])"_json;
    open(model.write(folder_), 3);
    const QString buffer = toQt(folder_.path("model.bin"));
    for (const auto& write : std::vector<std::function<void()>>{
             [&] { exportTrace(workspace_, buffer); }, [&] { exportCapture(workspace_, buffer); },
             [&] { exportText(workspace_, buffer, "Text"); }, [&] { workspace_.store().save(buffer); }}) {
        write();
        EXPECT_THAT(dismissMessage(), testing::HasSubstr("is being read"));
        settle();
        EXPECT_EQ(folder_.read("model.bin"), model.bytes);
    }
}

TEST_F(KeepingWork, ATracesExportIsFinishedThoughItIsClosed) {
    OpenTrace& trace =
        workspace_.sources().open(folder_.write("t.json", R"([{"ph": "X", "name": "A", "ts": 0, "dur": 5}])"));
    window_.show();
    waitFor("the trace", [&] { return trace.isReady(); });
    trace.write(toQt(folder_.path("a.csv")), [] { return std::string("Whole"); });
    workspace_.sources().close(trace);
    EXPECT_FALSE(window_.close());
    waitFor("it to close", [&] { return !window_.isVisible(); });
    EXPECT_EQ(folder_.read("a.csv"), "Whole");
}

TEST_F(KeepingWork, ChangedCVarsAreOfferedOnSavingAndOnClosing) {
    openLevel(5);
    setDistanceScale(2);
    workspace_.transport().setCursor({1});
    save();
    EXPECT_THAT(answer(QStringLiteral("Keep them")), testing::HasSubstr("r.ViewDistanceScale = 2"));
    settle();
    EXPECT_THAT(saved(), testing::HasSubstr(R"("r.ViewDistanceScale": 2)"));
    EXPECT_GE(workspace_.playhead().records().size(), 5);

    workspace_.transport().goToHead();
    setDistanceScale(3);
    save();
    answer(QStringLiteral("Leave them out"));
    save();
    settle();
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    EXPECT_THAT(saved(), testing::HasSubstr(R"("r.ViewDistanceScale": 2)"));

    setDistanceScale(4);
    EXPECT_FALSE(window_.close());
    answer(QStringLiteral("Keep them"));
    waitUntilClosed();
    EXPECT_THAT(saved(), testing::HasSubstr(R"("r.ViewDistanceScale": 4)"));
}

TEST_F(KeepingWork, AChangeOfSettingsKeepsTheHistoryAndAsksNothing) {
    workspace_.edits().setAsksBeforeDiscarding(true);
    openLevel(20);
    const RecordPtr first = workspace_.playhead().records().front();
    changeSeed();
    press(Qt::Key_F10);
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    EXPECT_EQ(workspace_.playhead().records().front(), first);
    EXPECT_EQ(workspace_.playhead().cursor().frame, 20);
}

TEST_F(KeepingWork, AnEditInAnEarlierFrameAsksOnceBeforeItDiscardsTheLaterOnes) {
    workspace_.edits().setAsksBeforeDiscarding(true);
    open("demo:queues", 20);
    const RecordPtr last = workspace_.playhead().records()[19];
    const ObjectId object{{authored().actors.back().id}};
    const Scene before = authored();
    const auto moveInFrame5 = [&] {
        workspace_.transport().setCursor({5});
        const int gesture = workspace_.document().newGesture();
        for (const float x : {31.0F, 32.0F, 33.0F}) {
            ASSERT_TRUE(workspace_.document().edit(object, "position", Vec3(x, 0, 0), gesture));
        }
    };
    moveInFrame5();
    EXPECT_THAT(answer(QStringLiteral("Take the edit back")), testing::HasSubstr("branch at frame 5"));
    settle();
    EXPECT_EQ(authored(), before);
    EXPECT_EQ(workspace_.playhead().cursor().frame, 5);
    ASSERT_GE(workspace_.playhead().records().size(), 20);
    EXPECT_EQ(workspace_.playhead().records()[19], last);

    moveInFrame5();
    answer(QStringLiteral("Branch here"));
    settle();
    workspace_.transport().stepFrame();
    settle();
    EXPECT_EQ(workspace_.playhead().records().back()->index, 6);
    EXPECT_EQ(state().game.components[state().indexOf(object)].world.position().x, 33);
}

TEST_F(KeepingWork, AChangeOfLanguageDeclinesAQuestionThatIsOpen) {
    workspace_.edits().setAsksBeforeDiscarding(true);
    openLevel(20);
    workspace_.transport().setCursor({5});
    changeSeed();
    waitFor("the question", [] { return QApplication::activeModalWidget() != nullptr; });
    window_.setLanguage(QStringLiteral("zh_CN"));
    window_.setLanguage(QStringLiteral("en"));
    settle();
    EXPECT_EQ(authored().seed, 1);
}

TEST_F(KeepingWork, AssetsSaysWhatAReimportOrphanedAndWhatIsReadFromOutside) {
    ModelBuilder model;
    model.json["nodes"] =
        R"([{"name": "Gate", "mesh": 0}, {"name": "Tower", "mesh": 0, "translation": [9, 0, 0]}])"_json;
    model.json["buffers"][0]["uri"] = "../shared.bin";
    folder_.write("shared.bin", model.bytes);
    open(model.write(folder_, "models/castle"), 1, Layout::Editor);
    const auto report = [this] { return find<QPlainTextEdit>("modelReport").toPlainText().toStdString(); };
    EXPECT_THAT(report(), testing::HasSubstr("shared.bin"));

    ASSERT_TRUE(workspace_.document().edit(id("Gate"), "maxDrawDistance", 50.0));
    model.json["nodes"].erase(0);
    model.write(folder_, "models/castle");
    find<QToolButton>("reimport").click();
    settle();
    EXPECT_THAT(report(), testing::HasSubstr("no longer gives these actors: Gate."));
    find<QToolButton>("selectOrphans").click();
    EXPECT_EQ(workspace_.selection().objects(), std::vector{id("Gate")});
    find<QAction>("delete").trigger();
    settle();
    EXPECT_THAT(report(), testing::Not(testing::HasSubstr("no longer gives")));
}

} // namespace
} // namespace fl::test
