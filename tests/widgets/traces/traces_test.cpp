#include "app/window/menus/file_menu.h"
#include "tests/support/utrace_writer.h"
#include "tests/support/window/trace_fixture.h"
#include "widgets/common/table.h"
#include "widgets/tasks/dependency_graph.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QThread>

#include <fstream>
#include <latch>

namespace fl::test {
namespace {

using testing::HasSubstr;

class Traces : public TraceViews {
protected:
    void openHitch() { openTrace(GameTrace{.hitchFrame = 41}.json()); }

    void chooseFirstMarker() {
        QTest::keyClick(&find<QComboBox>("frameMarker"), Qt::Key_Down);
        waitFor("frames", [this] { return trace().hasTimedFrames(); });
    }

    std::string explanation() { return textIn("task", "mechanismText"); }
};

TEST_F(Traces, OneOpensAtItsHitchAndSaysWhatGrew) {
    openHitch();
    EXPECT_EQ(frame(), 41);
    EXPECT_THAT(textIn("findings", "findingDetail"), HasSubstr("InitViews took 30.00"));
    EXPECT_THAT(explanation(),
                testing::AllOf(HasSubstr("every primitive is tested"), HasSubstr("r.ViewDistanceScale")));
}

TEST_F(Traces, EveryMechanismNamesALayout) {
    for (const Mechanism& mechanism : allMechanisms()) {
        EXPECT_EQ(std::ranges::count(layoutNames, mechanism.layout), 1) << mechanism.layout;
    }
}

TEST_F(Traces, ASpanThatIsNotModelledGivesItsAreaAndOffersNoDemo) {
    openHitch();
    clickFrame(7);
    clickAt(timeline(), timeline().lanes().rectOf(timeline().trace(), {0, 2, 7}).center());
    EXPECT_THAT(explanation(), testing::AllOf(testing::StartsWith("Physics"), HasSubstr("Area: Physics")));
    EXPECT_FALSE(find<QPushButton>("runDemo").isVisible());
}

TEST_F(Traces, FramesAreTimedOnceAMarkerThatExistsIsChosen) {
    openTrace(GameTrace{.marker = "MainLoop"}.json());
    EXPECT_THAT(textIn("summary", "traceOverview"), testing::AllOf(HasSubstr("MainLoop × 60"), HasSubstr("by totals")));
    EXPECT_THAT(textIn("findings", "findingDetail"), HasSubstr("in all"));
    typeInto(*find<QComboBox>("frameMarker").lineEdit(), QStringLiteral("Nonsense"));
    EXPECT_THAT(dismissMessage(), HasSubstr("Nonsense"));
    chooseFirstMarker();
    EXPECT_EQ(trace().profile()->marker, "MainLoop");
}

TEST_F(Traces, KeysActOnTheTraceAndLeaveTheSceneAlone) {
    open("demo:queues", 1);
    openHitch();
    pressKey(Qt::Key_F10);
    pressKey(Qt::Key_F5);
    EXPECT_EQ(frame(), 42);
    EXPECT_FALSE(workspace_.playhead().isPlaying());
    pressKey(Qt::Key_F, Qt::ControlModifier);
    EXPECT_TRUE(shown<QLineEdit>("timeline", "timelineFind").hasFocus());

    pressKey(Qt::Key_W, Qt::ControlModifier);
    press(Qt::Key_F10);
    EXPECT_EQ(workspace_.playhead().cursor().frame, 1);
    EXPECT_FALSE(find<QTabBar>("sourceTabs").isVisible());
}

TEST_F(Traces, TheFirstLinesSayWhatBoundsTheFrameAndWhereTheTimeGoes) {
    openTrace(gameUtrace());
    EXPECT_THAT(textIn("summary", "traceOverview"),
                testing::AllOf(HasSubstr("bound by the game thread"), HasSubstr("Ticks 9.00")));
    EXPECT_EQ(firstCellOf(shown<Table>("areas"), 0), "Ticks");
}

TEST_F(Traces, TheWorstHitchHasItsEvidenceAndASpansArgumentsAreATable) {
    openTrace(gameUtrace({.loadingFrame = 9}));
    EXPECT_THAT(textIn("findings", "findingDetail"),
                testing::AllOf(HasSubstr("/Game/Boss.Boss"), HasSubstr("Open the gate")));
    EXPECT_EQ(firstCellOf(shown<Table>("log"), 1), "9");
    EXPECT_THAT(explanation(), HasSubstr("AssetPath\n/Game/Boss.Boss"));
}

TEST_F(Traces, TheTaskInspectorTellsOfTheTaskRoundAScopeAndLeadsToItsSubsequent) {
    openTrace(gameUtrace({.hasTasks = true}));
    trace().showTimer("CullLoop");
    EXPECT_THAT(explanation(), testing::AllOf(HasSubstr("Task: Cull"), HasSubstr("Tasks that wait for it: Sort.")));
    auto& graph = shown<DependencyGraph>("task");
    clickAt(graph, graph.boxOfTask(timeline().trace().subsequents[trace().session().enclosingTask()].front()).center());
    EXPECT_THAT(explanation(), HasSubstr("Task: Sort"));
    EXPECT_TRUE(rowNamed(shown<Table>("criticalPath"), QStringLiteral("Sort")).isValid());
}

TEST_F(Traces, AnotherProcessCanBeChosen) {
    openTrace("Application,ProcessID,FrameTime\ngame.exe,1,10\ngame.exe,1,10\nchat.exe,2,50\n");
    QTest::keyClick(&find<QComboBox>("traceProcess"), Qt::Key_Down);
    waitFor("its frames", [this] { return trace().profile()->meanFrame == 50; });
    EXPECT_EQ(find<QComboBox>("traceProcess").currentText(), u"chat.exe (2)");
}

TEST_F(Traces, OneKeepsItsPlaceWhenTheLanguageChanges) {
    openHitch();
    clickFrame(7);
    window_.setLanguage(QStringLiteral("zh_CN"));
    window_.setLanguage(QStringLiteral("en"));
    EXPECT_EQ(shown<QLabel>("statistics", "sumLabel").text(), u"Frame 7");
}

class FollowedTrace : public Traces {
protected:
    void SetUp() override {
        Traces::SetUp();
        openTrace(nextFrames());
        find<QCheckBox>("followFile").click();
        waitFor("the newest frame", [this] { return frame() == 9; });
    }

    std::string nextFrames() {
        for (const std::uint64_t last = frames_ + 10; frames_ < last; ++frames_) {
            now_ = UnrealGame{.loadingFrame = 15}.addFrame(writer_, frames_, now_);
        }
        return writer_.take();
    }

    void append() { std::ofstream(folder_.path("game.json"), std::ios::binary | std::ios::app) << nextFrames(); }

    void grow() {
        append();
        waitFor("the new frames", [this] { return trace().profile()->frameCount == frames_; });
    }

    UtraceWriter writer_;
    std::uint64_t frames_ = 0;
    std::uint64_t now_ = 0;
};

TEST_F(FollowedTrace, ShowsNewFramesAndHitchesAndStaysOnTheNewest) {
    grow();
    EXPECT_EQ(frame(), 19);
    waitFor("the summary",
            [this] { return textIn("summary", "traceOverview").find("Hitches: 1 of 20") != std::string::npos; });
}

TEST_F(FollowedTrace, StaysOnAFrameThatTheUserChose) {
    clickFrame(3);
    grow();
    EXPECT_EQ(frame(), 3);
}

TEST_F(FollowedTrace, TheStripDoesNotWaitForTheSums) {
    // Work that holds every thread stands in for a history that takes long to sum.
    std::latch release(1);
    for (int job = 0; job < std::max(4, QThread::idealThreadCount()); ++job) {
        workspace_.jobs().start({}, [&release](Job&) {
            release.wait();
            return [] {};
        });
    }
    append();
    const bool hasAll = QTest::qWaitFor([this] { return trace().series().bars.size() == 20; }, 120'000);
    EXPECT_TRUE(hasAll && trace().series()[15].isHitch);
    EXPECT_EQ(trace().profile()->frameCount, 10);
    release.count_down();
    settleJobs();
}

TEST_F(Traces, AFileThatIsNoTraceSaysWhyAndLeavesTheSceneShown) {
    open("demo:queues", 1);
    window_.files().takeFiles({toQt(folder_.write("notes.txt", "Dear diary"))});
    EXPECT_THAT(dismissMessage(), HasSubstr("It is not a trace. Line 1"));
    EXPECT_TRUE(workspace_.sources().traces().empty());
    EXPECT_TRUE(find<QDockWidget>("outliner").isVisible());
}

} // namespace
} // namespace fl::test
