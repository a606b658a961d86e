// Going back in time, captures, what-ifs and findings, in the real window.

#include "app/window/menus/file_menu.h"
#include "tests/support/scenes.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/compare/change_form.h"
#include "widgets/compare/findings_view.h"
#include "widgets/compare/sweep_pane.h"
#include "widgets/compare/twin_timelines.h"
#include "widgets/profiler/frame_bars.h"
#include "widgets/timeline/timeline_canvas.h"
#include "widgets/workspace/document/exports.h"
#include "widgets/workspace/report_button.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QTabWidget>
#include <QTextBrowser>

namespace fl {
namespace {

using namespace test;
using testing::HasSubstr;

class TimeTravel : public Window {
protected:
    /// Box is behind the wall, until it is moved to the side.
    void openWalled(std::uint32_t frames, Layout layout = Layout::Compare) {
        SceneBuilder wall(
            {cube("Wall").scaled({3, 3, 1}).set("useAsOccluder", true), placed("Box", "Cube", {0, 0, -20}),
             placed("Top", "Cube", {-6, 0, -8}).set("boundsScale", 0.5), person("Ann").set("canBeOccluded", false)});
        wall.scene.viewpoint = {.eye = {0, 22, 4}, .target = {0, 0, -16}};
        open(folder_.write("wall.flscene", wall.text()), frames, layout);
    }

    [[nodiscard]] QPoint barOf(std::uint32_t frame) { return {find<FrameBars>().xOf(frame), 20}; }

    void scrubTo(std::uint32_t frame) {
        QTest::mouseClick(&find<FrameBars>(), Qt::LeftButton, {}, barOf(frame));
        settle();
        ASSERT_EQ(workspace_.playhead().cursor().frame, frame);
    }

    void chooseFrames(FrameRange frames) {
        auto& bars = find<FrameBars>();
        QTest::mousePress(&bars, Qt::LeftButton, Qt::ShiftModifier, barOf(frames.first));
        QMouseEvent move(QEvent::MouseMove, barOf(frames.last), bars.mapToGlobal(barOf(frames.last)), Qt::NoButton,
                         Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&bars, &move);
        QTest::mouseRelease(&bars, Qt::LeftButton, Qt::ShiftModifier, barOf(frames.last));
        settle();
        ASSERT_EQ(workspace_.choices().range(), frames);
    }

    void playPast(std::uint32_t frame) {
        waitFor("the frames", [&] {
            return workspace_.playhead().isPlaying() && workspace_.playhead().isAtHead() &&
                   workspace_.playhead().cursor().frame > frame;
        });
        workspace_.transport().pause();
        settle();
    }

    [[nodiscard]] std::vector<std::uint64_t> hashesUpTo(std::uint32_t last) const {
        std::vector<std::uint64_t> hashes;
        for (const RecordPtr& record : workspace_.playhead().records()) {
            if (record->index <= last) {
                hashes.push_back(record->stateHash);
            }
        }
        return hashes;
    }

    void click(const char* name) {
        QTest::mouseClick(&find<QPushButton>(name), Qt::LeftButton);
        settle();
    }

    const Comparison& compare(ChangeForm::Kind kind) {
        find<QComboBox>("whatIfKind").setCurrentIndex(raw(kind));
        click("runWhatIf");
        if (!workspace_.choices().comparison()) {
            throw std::runtime_error(textOf("whatIfProblem"));
        }
        return *workspace_.choices().comparison();
    }

    void moveBoxAside() {
        workspace_.selection().select(id("Box"));
        settle();
        dragGizmo(GizmoHandle::X, {9, 0, 0});
    }

    void moveBoxAfterFrame19AndPlay() {
        scrubTo(19);
        moveBoxAside();
        EXPECT_EQ(workspace_.playhead().records().back()->index, 20);
        press(Qt::Key_F5);
        playPast(39);
    }

    void startSweep() {
        find<QComboBox>("whatIfKind").setCurrentIndex(raw(ChangeForm::Kind::Sweep));
        typeInto(find<QLineEdit>("whatIfSweep"), QStringLiteral("r.AllowOcclusionQueries"));
    }

    std::string proseOf(const char* pane) { return find<QTextBrowser>(pane).toPlainText().toStdString(); }
    std::string textOf(const char* label) { return find<QLabel>(label).text().toStdString(); }

    TemporaryFolder folder_;
};

TEST_F(TimeTravel, AnEditInAnEarlierFrameBranchesTheHistoryThere) {
    openWalled(40);
    const std::vector<std::uint64_t> before = hashesUpTo(39);
    moveBoxAfterFrame19AndPlay();
    const std::vector<std::uint64_t> after = hashesUpTo(39);
    EXPECT_EQ(std::ranges::mismatch(before, after).in1 - before.begin(), 20);
    EXPECT_EQ(verdict("Box"), Verdict::Visible);
    EXPECT_THAT(textOf("statusWarning"), HasSubstr("differs from the old one since frame 20"));
}

TEST_F(TimeTravel, TheTwoBranchesAreComparedUntilThatIsCleared) {
    openWalled(40);
    const std::vector<std::uint64_t> before = hashesUpTo(39);
    moveBoxAfterFrame19AndPlay();
    const std::vector<std::uint64_t> after = hashesUpTo(39);

    chooseFrames({24, 35});
    const Comparison& branches = compare(ChangeForm::Kind::Branch);
    EXPECT_EQ(branches.runs[0].find(35)->stateHash, before[35]);
    EXPECT_EQ(branches.runs[1].find(35)->stateHash, after[35]);
    EXPECT_EQ(branches.runs[0].counters.all[Counter::PrimsOccluded], 12);
    EXPECT_EQ(branches.runs[1].counters.all[Counter::PrimsOccluded], 0);
    EXPECT_THAT(proseOf("comparisonSummary"), HasSubstr("Primitives whose verdict changed: 1."));
    EXPECT_THAT(scene().settings().changed, testing::ElementsAre(index("Box")));

    click("clearWhatIf");
    EXPECT_THAT(scene().settings().changed, testing::IsEmpty());
}

TEST_F(TimeTravel, ResumingWithNoEditGivesTheSameFramesAndMakesLaterEditsAgain) {
    openWalled(20);
    moveBoxAside();
    workspace_.transport().runTo(40);
    settle();
    const std::vector<std::uint64_t> before = hashesUpTo(39);
    scrubTo(9);
    EXPECT_EQ(proxyPosition("Box").x, 0);
    press(Qt::Key_F11);
    press(Qt::Key_F11);
    QTest::keyClick(window_.windowHandle(), Qt::Key_F5, Qt::ControlModifier);
    playPast(39);
    EXPECT_EQ(hashesUpTo(39), before);
    EXPECT_GT(proxyPosition("Box").x, 5);
    EXPECT_THAT(textOf("statusWarning"), HasSubstr("frames 10 to 39 are the same as before"));
}

TEST_F(TimeTravel, TheLastEditIsTriedOnFramesFromBeforeIt) {
    openWalled(30);
    chooseFrames({10, 19});
    find<QComboBox>("whatIfKind").setCurrentIndex(raw(ChangeForm::Kind::LastEdit));
    click("runWhatIf");
    EXPECT_THAT(textOf("whatIfProblem"), HasSubstr("Edit something first"));

    workspace_.transport().goToHead();
    workspace_.selection().select(id("Wall"));
    find<QAction>("delete").trigger();
    settle();
    const Comparison& deleted = compare(ChangeForm::Kind::LastEdit);
    EXPECT_EQ(deleted.runs[0].counters.all[Counter::PrimsTotal], 40);
    EXPECT_EQ(deleted.runs[1].counters.all[Counter::PrimsTotal], 30);
}

TEST_F(TimeTravel, AWhatIfWithAMisspeltCVarNamesTheNearest) {
    openWalled(30);
    chooseFrames({10, 19});
    typeInto(find<QLineEdit>("whatIfCVars"), QStringLiteral("r.AllowOcclusionQuerys=0"));
    EXPECT_THAT(textOf("whatIfProblem"), HasSubstr("r.AllowOcclusionQueries"));
}

TEST_F(TimeTravel, AWhatIfPausesTheEngineAndLeavesItsCVarsAlone) {
    openWalled(30);
    chooseFrames({10, 19});
    workspace_.transport().play();
    waitFor("play", [this] { return workspace_.playhead().isPlaying(); });
    typeInto(find<QLineEdit>("whatIfCVars"), QStringLiteral("r.AllowOcclusionQueries 0; r.ForceLOD = 1"));
    settle();
    EXPECT_THAT(proseOf("comparisonSummary"),
                testing::AllOf(HasSubstr("r.ForceLOD = 1"), testing::Not(HasSubstr("played meanwhile"))));
    EXPECT_TRUE(state().game.cvars.isOn(CVar::AllowOcclusionQueries));
}

TEST_F(TimeTravel, TheTimelinesOfAWhatIfMoveTogether) {
    openWalled(30);
    chooseFrames({10, 19});
    typeInto(find<QLineEdit>("whatIfCVars"), QStringLiteral("r.AllowOcclusionQueries 0"));
    settle();
    auto& twins = find<TwinTimelines>();
    find<QTabWidget>(nullptr, &find<QWidget>("whatIf")).setCurrentWidget(&twins);
    waitFor("the timelines", [&] { return !twins.session(1).trace().frames.empty(); });
    const double whole = twins.canvas(1).axis().length;
    QTest::keyClick(&find<TimelineCanvas>(nullptr, &twins), Qt::Key_Plus);
    const auto offsetOf = [&](std::size_t run) {
        return twins.canvas(run).axis().start - static_cast<double>(twins.session(run).frame().start);
    };
    EXPECT_LT(twins.canvas(1).axis().length, whole);
    EXPECT_NEAR(offsetOf(0), offsetOf(1), 1);
}

TEST_F(TimeTravel, ASweepCanBeCancelled) {
    openWalled(20);
    workspace_.choices().setRange(FrameRange{0, 9000});
    startSweep();
    EXPECT_EQ(find<QPushButton>("runWhatIf").text(), "Cancel");
    click("runWhatIf");
    EXPECT_THAT(find<SweepPlot>().series(), testing::IsEmpty());
}

TEST_F(TimeTravel, ASweepIsPlotted) {
    openWalled(20);
    chooseFrames({10, 19});
    startSweep();
    settle();
    auto& choice = find<QComboBox>("sweepSeries");
    choice.setCurrentText(QStringLiteral("prims.occluded"));
    Q_EMIT choice.activated(choice.currentIndex());
    const std::vector<Quartiles>& points = find<SweepPlot>().series().at(0).points;
    EXPECT_EQ(std::pair(points.at(0).median, points.at(1).median), std::pair(0.0, 1.0));
}

TEST_F(TimeTravel, AFindingLeadsToItsObjectAndFrame) {
    openWalled(40);
    EXPECT_THAT(proseOf("findingDetail"), HasSubstr("The mesh of Top reaches outside its bounds"));
    click("showFinding");
    EXPECT_EQ(workspace_.selection().object(), id("Top"));
    EXPECT_EQ(workspace_.playhead().cursor().frame, find<FindingsView>().findings()->list.front().frame);
}

TEST_F(TimeTravel, AFindingsFixIsTriedByOneClickAndLeavesTheSceneAlone) {
    openWalled(40);
    click("tryFix");
    EXPECT_THAT(proseOf("comparisonSummary"), HasSubstr("boundsScale = 1 for Top"));
    EXPECT_FALSE(workspace_.document().isModified());
}

TEST_F(TimeTravel, FindingsAndComparisonsAreWrittenAsReports) {
    openWalled(40);
    click("tryFix");
    find<ReportButton>(nullptr, &find<FindingsView>())
        .write(toQt(folder_.path("findings.html")), ReportButton::Format::Html);
    find<ReportButton>(nullptr, &find<QWidget>("whatIf"))
        .write(toQt(folder_.path("fix.csv")), ReportButton::Format::Csv);
    settle();
    EXPECT_THAT(folder_.read("findings.html"), HasSubstr("The mesh of Top"));
    EXPECT_THAT(folder_.read("fix.csv"), HasSubstr("counter,prims.total,sum,160,160,0"));
}

TEST_F(TimeTravel, ACaptureOfARangeOpensInEveryViewAndRunsOn) {
    openWalled(10);
    moveBoxAside();
    workspace_.transport().runTo(40);
    settle();
    const std::vector<std::uint64_t> live = hashesUpTo(39);
    chooseFrames({15, 29});
    exportCapture(workspace_, toQt(folder_.path("part.flcap")));
    settle();
    std::filesystem::remove(folder_.path("wall.flscene"));

    workspace_.opening().open({.source = folder_.path("part.flcap")});
    settle();
    ASSERT_NE(workspace_.session().capture(), nullptr);
    EXPECT_EQ(hashesUpTo(39), std::vector(live.begin() + 15, live.begin() + 30));
    workspace_.selection().select(id("Ann"));
    for (QDockWidget* panel : window_.findChildren<QDockWidget*>()) {
        panel->show();
        panel->raise();
        scrubTo(workspace_.playhead().cursor().frame == 15 ? 22 : 15);
    }
    EXPECT_GT(proxyPosition("Box").x, 5);
    EXPECT_NE(workspace_.session().capture(), nullptr);

    QTest::keyClick(window_.windowHandle(), Qt::Key_F5, Qt::ControlModifier);
    playPast(39);
    EXPECT_EQ(hashesUpTo(39), std::vector(live.begin() + 15, live.end()));
}

TEST_F(TimeTravel, ACaptureThatIsCutShortSaysSoForAsLongAsItIsShown) {
    openWalled(10);
    exportCapture(workspace_, toQt(folder_.path("all.flcap")));
    settle();
    const std::string bytes = folder_.read("all.flcap");
    window_.files().takeFiles({toQt(folder_.write("cut.flcap", bytes.substr(0, bytes.size() - 60)))});
    EXPECT_THAT(dismissMessage(), HasSubstr("Frames 0 to 8 are whole"));
    settle();
    scrubTo(3);
    EXPECT_THAT(textOf("statusWarning"), HasSubstr("not whole"));
}

TEST_F(TimeTravel, ASmallerBudgetDropsTheOldestFramesAndTheRestCanStillBeResumed) {
    open("demo:town", 200);
    workspace_.session().setHistoryBudget(std::size_t{32} << 20);
    waitFor("the oldest frames to go", [this] { return workspace_.playhead().records().front()->index > 0; });
    settle();
    EXPECT_LE(workspace_.session().historyBytes(), workspace_.session().historyBudget());
    const std::uint32_t oldest = workspace_.playhead().records().front()->index;
    const std::uint64_t hash = workspace_.playhead().records()[2]->stateHash;
    workspace_.session().setHistoryBudget(std::size_t{1} << 30);
    workspace_.transport().setCursor({oldest});
    workspace_.transport().resume();
    playPast(oldest + 2);
    EXPECT_EQ(hashesUpTo(oldest + 2).back(), hash);
}

TEST_F(TimeTravel, NoViewHearsOfTheNewStateBeforeAllHaveHeardThatTheHistoryWasReplaced) {
    open("demo:queues", 5);
    const QObject listener;
    std::string heard;
    QObject::connect(&workspace_.playhead(), &Playhead::historyReplaced, &listener, [&] { heard += 'H'; });
    QObject::connect(&workspace_.playhead(), &Playhead::changed, &listener,
                     [&] { heard += workspace_.session().branch() ? "S" : ""; });
    workspace_.transport().setCursor({2});
    workspace_.edits().post(CVarWrite{CVar::ForceLod, 1});
    settle();
    EXPECT_THAT(heard, testing::StartsWith("HS"));
}

} // namespace
} // namespace fl
