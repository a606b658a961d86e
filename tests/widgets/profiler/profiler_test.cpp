#include "tests/support/window/trace_fixture.h"
#include "widgets/common/table.h"
#include "widgets/profiler/flame_graph.h"
#include "widgets/workspace/document/exports.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

namespace fl::test {
namespace {

using testing::HasSubstr;

class Profiler : public TraceViews {
protected:
    void SetUp() override {
        TraceViews::SetUp();
        openTrace(GameTrace{.hitchFrame = 41, .workers = 57}.json());
    }

    void chooseFrames(FrameRange frames) {
        dragAcross(strip(), {strip().xOf(frames.first), 20}, {strip().xOf(frames.last), 20}, Qt::ShiftModifier);
    }

    void chooseItem(const char* panel, const char* name, int item) {
        auto& box = shown<QComboBox>(panel, name);
        box.setCurrentIndex(item);
        Q_EMIT box.activated(item);
        settleJobs();
    }

    void clickRow(QTreeView& view, const QString& name) {
        view.scrollTo(rowNamed(view, name));
        clickAt(*view.viewport(), view.visualRect(rowNamed(view, name)).center());
    }

    void pin(const QString& title) {
        const TimelineLayout& lanes = timeline().lanes();
        const auto boxOf = [&] { return lanes.boxOf(*std::ranges::find(lanes.tracks(), title, &Track::title)); };
        Q_EMIT timeline().scrollRequested(lanes.scroll + static_cast<int>(boxOf().top()) - lanes.scrolledTop());
        chooseFromContextMenu(timeline(), {30, boxOf().top() + 5}, QStringLiteral("pinLane"));
    }
};

TEST_F(Profiler, LeadsFromAHitchAmongSixtyThreadsToItsDemoAndBack) {
    ASSERT_EQ(trace().session().trace().threads.size(), 60);
    pin(QStringLiteral("Worker 40"));
    pin(QStringLiteral("Thread 2"));
    clickFrame(7);
    pressKey(Qt::Key_F8);
    EXPECT_EQ(frame(), 41);

    auto& differences = shown<QTreeView>("differences", "differenceTree");
    EXPECT_EQ(cellOf(differences.currentIndex(), 0), "InitViews");
    EXPECT_EQ(cellOf(differences.currentIndex(), 2), "30.000");
    EXPECT_EQ(cellOf(rowNamed(differences, QStringLiteral("FrustumCull")), 1), "0.000");
    clickRow(differences, QStringLiteral("InitViews"));
    QTest::keyClick(&timeline(), Qt::Key_Plus);
    const TimeAxis view = timeline().axis();
    const std::optional<SpanRef> span = trace().session().span();

    clickAt(shown<QPushButton>("task", "runDemo"), {20, 8});
    waitFor("the demo", [this] { return workspace_.sources().currentTrace() == nullptr; });
    EXPECT_EQ(workspace_.opening().source(), "demo:foliage");
    EXPECT_EQ(window_.layouts().current(), u"Visibility");

    auto& tabs = find<QTabBar>("sourceTabs");
    clickAt(tabs, tabs.tabRect(1).center());
    EXPECT_EQ(frame(), 41);
    EXPECT_EQ(trace().session().span(), span);
    EXPECT_TRUE(window_.rect().contains(differences.mapTo(&window_, QPoint(5, 5))));
    EXPECT_EQ(timeline().axis().start, view.start);
    EXPECT_EQ(timeline().axis().length, view.length);
    const std::vector<Track>& tracks = timeline().lanes().tracks();
    EXPECT_TRUE(tracks[0].title == u"Thread 2" && tracks[1].title == u"Worker 40" && tracks[1].isPinned);
}

TEST_F(Profiler, TheCallTreeIsOfTheFrameOrOfTheChosenFramesOrOfARange) {
    auto& tree = shown<QTreeView>("callTreePanel", "callTree");
    const QAbstractItemModelTester tester(tree.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    const auto views = [&] { return cellOf(rowNamed(tree, QStringLiteral("InitViews")), 1); };
    EXPECT_EQ(views(), "36.000");
    chooseFrames({40, 42});
    EXPECT_EQ(views(), "16.000");
    trace().session().setRange(TimeRange{4'010'000, 5'010'000});
    settleJobs();
    EXPECT_EQ(views(), "1.000");
    chooseItem("callTreePanel", "sumScope", 1);
    EXPECT_EQ(views(), "6.500");
}

TEST_F(Profiler, TheCallTreeMergesThreadsAndTurnsOver) {
    auto& tree = shown<QTreeView>("callTreePanel", "callTree");
    shown<QCheckBox>("callTreePanel", "treeByThread").click();
    settleJobs();
    EXPECT_EQ(cellOf(rowNamed(tree, QStringLiteral("Job")), 4), "29");
    chooseItem("callTreePanel", "treeDirection", 1);
    const QModelIndex cull = rowNamed(tree, QStringLiteral("FrustumCull"));
    EXPECT_FALSE(cull.parent().isValid());
    EXPECT_EQ(cellOf(tree.model()->index(0, 0, cull), 0), "InitViews");
}

TEST_F(Profiler, ASpansMenuLeadsToItsCallersAndCallees) {
    chooseFromContextMenu(timeline(), timeline().lanes().rectOf(timeline().trace(), {0, 1, 82}).center(),
                          QStringLiteral("showCallers"));
    const auto nameUnderFirst = [this](const char* name) {
        const QAbstractItemModel& model = *shown<QTreeView>("callTreePanel", name).model();
        return cellOf(model.index(0, 0, model.index(0, 0)), 0);
    };
    EXPECT_EQ(trace().session().timer(), "UWorld_Tick");
    EXPECT_EQ(nameUnderFirst("callTree"), "FEngineLoop::Tick");
    EXPECT_EQ(nameUnderFirst("callees"), "Physics");
}

TEST_F(Profiler, TheFlameGraphsWidthsAreTimesAndADoubleClickZooms) {
    auto& graph = shown<FlameGraph>("flameGraph");
    EXPECT_NEAR(graph.boxOf("InitViews").width() / graph.boxOf("Draw").width(), 12, 0.01);
    clickAt(graph, graph.boxOf("Draw").center());
    EXPECT_EQ(trace().session().timer(), "Draw");
    QTest::mouseDClick(&graph, Qt::LeftButton, {}, graph.boxOf("Draw").center().toPoint());
    EXPECT_GT(graph.boxOf("Draw").width(), graph.width() - 10);
}

TEST_F(Profiler, StatisticsAreFilteredAndGiveThreadsAndTheTimeOfACall) {
    auto& table = shown<Table>("statistics");
    chooseFrames({0, 9});
    QTest::keyClicks(&shown<QLineEdit>("statistics", "statisticsFilter"), QStringLiteral("jo"));
    ASSERT_EQ(table.model()->rowCount(), 1);
    EXPECT_EQ(firstCellOf(table, 1), "29 threads");
    EXPECT_EQ(firstCellOf(table, 2), "29");
    EXPECT_THAT(firstCellOf(table, 3), testing::StartsWith("500"));
}

TEST_F(Profiler, ATimerThatIsChosenInATableIsLitAndPlotted) {
    clickRow(shown<Table>("statistics"), QStringLiteral("Draw"));
    EXPECT_EQ(timeline().lit().size(), 60);
    EXPECT_THAT(strip().toolTipAt({strip().xOf(5), 20}).toStdString(), HasSubstr("Draw: 3.00"));
}

TEST_F(Profiler, RowsAreCopiedWithNamesThatStayText) {
    openTrace("[" + spanEvent("=1+1", 1, 0, 1000), "formula.json");
    auto& table = shown<Table>("statistics");
    chooseFromContextMenu(*table.viewport(), {20, 5}, QStringLiteral("Copy all rows"));
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("\n'=1+1\tThread 1\t1\t"));
}

TEST_F(Profiler, TheStripIsLinearAndItsButtonGoesToTheHitch) {
    const auto heightOf = [this](double ms) { return strip().yOf(0, strip().top()) - strip().yOf(ms, strip().top()); };
    EXPECT_NEAR(heightOf(30) / heightOf(5), 6, 1e-6);
    clickFrame(50);
    shown<QToolButton>("frameStrip", "nextHitchButton").click();
    EXPECT_EQ(frame(), 41);
}

TEST_F(Profiler, TwoSelectionsAreComparedInAFlameGraphAndByTimer) {
    shown<QToolButton>("differences", "keepSelection").click();
    chooseFrames({3, 9});
    chooseItem("differences", "differencesPage", 1);
    auto& graph = shown<FlameGraph>("differences");
    EXPECT_THAT(graph.toolTipAt(graph.boxOf("InitViews").center().toPoint()).toStdString(), HasSubstr("−30.00"));
    chooseItem("differences", "differencesPage", 2);
    const auto& timers = shown<Table>("differences", "timerDifferences");
    EXPECT_THAT(cellOf(rowNamed(timers, QStringLiteral("InitViews")), 6), HasSubstr("by faster calls"));
}

TEST_F(Profiler, AnotherTraceIsComparedWhole) {
    trace().compareWith(toQt(folder_.write("other.json", GameTrace{.frames = 9, .initViews = 7000}.json())));
    waitFor("the comparison", [this] { return trace().comparison().has_value(); });
    EXPECT_EQ(cellOf(rowNamed(shown<QTreeView>("differences", "differenceTree"), QStringLiteral("InitViews")), 2),
              "0.500");
    EXPECT_THAT(shown<QLabel>("differences", "differencesSummary").text().toStdString(), HasSubstr("in other.json"));
}

class EngineProfiler : public TraceViews {
protected:
    void expectTreeOfDifferences() {
        waitFor("the comparison", [this] { return workspace_.choices().comparison() != nullptr; });
        const QModelIndex tick =
            rowNamed(shown<QTreeView>("differences", "differenceTree"), QStringLiteral("FEngineLoop::Tick"));
        EXPECT_EQ(cellOf(tick, 5), "1 → 1");
    }
};

TEST_F(EngineProfiler, StatisticsFollowTheFramesThatAreChosenInTheStrip) {
    open("demo:tasks", 12, Layout::Tasks);
    dragAcross(strip(), {strip().xOf(3), 20}, {strip().xOf(8), 20}, Qt::ShiftModifier);
    EXPECT_EQ(shown<QLabel>("statistics", "sumLabel").text(), u"The mean of frames 3 to 8");
    EXPECT_EQ(cellOf(rowNamed(shown<Table>("statistics"), QStringLiteral("Upload")), 2), "1");
}

TEST_F(EngineProfiler, ACaptureIsComparedWithTheFramesThatRan) {
    open("demo:queues", 8);
    exportCapture(workspace_, toQt(folder_.path("run.flcap")));
    settle();
    workspace_.sources().engine().compareWith(toQt(folder_.path("run.flcap")));
    expectTreeOfDifferences();
    EXPECT_EQ(workspace_.choices().comparison()->rounds, 0);
}

TEST_F(EngineProfiler, AnotherSceneIsRunBesideThisOne) {
    open("demo:queues", 8);
    workspace_.choices().setRange(FrameRange{0, 7});
    workspace_.sources().engine().compareWith(QStringLiteral("demo:uro"));
    expectTreeOfDifferences();
    EXPECT_GT(workspace_.choices().comparison()->runs[1].counters.all[Counter::AnimEvaluated], 0);
}

} // namespace
} // namespace fl::test
