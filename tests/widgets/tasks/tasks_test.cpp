#include "tests/support/temporary_folder.h"
#include "tests/support/traces.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/common/table.h"
#include "widgets/tasks/critical_path_view.h"
#include "widgets/tasks/dependency_graph.h"
#include "widgets/tasks/playground_view.h"
#include "widgets/tasks/state_diagram.h"
#include "widgets/tasks/thread_bars.h"
#include "widgets/tasks/ticks_view.h"
#include "widgets/timeline/histogram.h"
#include "widgets/timeline/statistics_view.h"
#include "widgets/timeline/timeline_pane.h"
#include "widgets/timeline/timeline_view.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTextDocumentFragment>

namespace fl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TaskViews : public Window {
protected:
    void openTasks(const std::string& source = "demo:tasks", std::uint32_t frames = 5) {
        open(source, frames, Layout::Tasks);
        waitFor("the trace", [&] { return session_.frame().index == frames - 1 && !trace().frames.empty(); });
        settle();
    }

    [[nodiscard]] const Trace& trace() const { return session_.trace(); }
    [[nodiscard]] std::string selectedName() const {
        return session_.span() ? trace().names[trace()[*session_.span()].name] : "nothing";
    }
    std::string textOf(const char* label) {
        return QTextDocumentFragment::fromHtml(find<QLabel>(label).text()).toPlainText().toStdString();
    }

    void raise(const char* panel) {
        find<QDockWidget>(panel).raise();
        QCoreApplication::processEvents();
        settle();
    }

    void turnWheel(double x, int notches) {
        QWheelEvent wheel(QPointF(x, 60), {}, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&timeline_, &wheel);
    }

    /// Zooms and scrolls until it can be hit, as a user would.
    void clickSpan(SpanRef span) {
        const auto box = [&] { return timeline_.lanes().rectOf(trace(), span); };
        for (int notch = 0; notch < 200 && box().width() < 20; ++notch) {
            turnWheel(timeline_.axis().xOf(trace()[span].start + trace()[span].duration() / 2), 1);
        }
        Q_EMIT timeline_.scrollRequested(timeline_.lanes().scroll + static_cast<int>(box().top()) -
                                         timeline_.height() / 2);
        timeline_.setFocus();
        QTest::mouseClick(&timeline_, Qt::LeftButton, {}, box().center().toPoint());
        settle();
    }

    void dragAcross(QPoint from, QPoint to) {
        QTest::mousePress(&timeline_, Qt::LeftButton, {}, from);
        QTest::mouseMove(&timeline_, to);
        QTest::mouseRelease(&timeline_, Qt::LeftButton, {}, to);
        settle();
    }

    static QModelIndex rowNamed(const Table& table, const QString& name) {
        return table.model()->match(table.model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0);
    }
    static std::string cell(const Table& table, const QString& name, int column) {
        return rowNamed(table, name).siblingAtColumn(column).data().toString().toStdString();
    }
    void clickRow(Table& table, const QString& name) {
        table.scrollTo(rowNamed(table, name));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(rowNamed(table, name)).center());
        QCoreApplication::processEvents();
        settle();
    }

    void saveAs(const std::string& path) {
        waitFor("the file dialog",
                [] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) != nullptr; });
        auto& name = find<QLineEdit>("fileNameEdit", QApplication::activeModalWidget());
        name.setText(QString::fromStdString(path));
        QTest::keyClick(&name, Qt::Key_Return);
        waitFor("the file dialog to close", [] { return QApplication::activeModalWidget() == nullptr; });
        activate();
        settle();
    }

    TraceSession& session_ = workspace_.traceLoader().session();
    TimelineCanvas& timeline_ = find<TimelineCanvas>(nullptr, &find<TimelineView>());
};

TEST_F(TaskViews, ASelectedTaskLeadsByABracketToItsPrerequisiteAndByALinkToThatOnesComponent) {
    openTasks();
    const std::uint32_t follower = taskNamed(trace(), "TickComponent", index("Follower/Hub"));
    clickSpan(trace().spanOfTask(follower).value());
    ASSERT_EQ(session_.task(), follower);
    EXPECT_EQ(workspace_.selection().object(), id("Follower/Hub"));
    EXPECT_THAT(textOf("taskDelay"), HasSubstr("after it was made"));
    EXPECT_THAT(find<StateDiagram>().path(),
                ElementsAre(TaskState::Ready, TaskState::Scheduled, TaskState::Running, TaskState::Completed));

    press(Qt::Key_BracketLeft);
    ASSERT_EQ(session_.task(), taskNamed(trace(), "TickComponent", index("Leader/Hub")));
    EXPECT_TRUE(timeline_.lanes().rectOf(trace(), session_.span().value()).intersects(timeline_.rect()));
    EXPECT_EQ(workspace_.selection().object(), id("Follower/Hub"));
    auto& link = find<QLabel>("taskComponent");
    EXPECT_EQ(textOf("taskComponent"), "Leader/Hub is its component.");
    QTest::mouseClick(&link, Qt::LeftButton, {}, {25, link.height() / 2});
    waitFor("the link", [this] { return workspace_.selection().object() == id("Leader/Hub"); });

    timeline_.setFocus();
    press(Qt::Key_BracketRight);
    EXPECT_EQ(session_.task(), follower);
    auto& graph = find<DependencyGraph>();
    QTest::mouseClick(&graph, Qt::LeftButton, {},
                      graph.boxOfTask(trace().prerequisites[follower][0]).center().toPoint());
    EXPECT_EQ(session_.task(), trace().prerequisites[follower][0]);
}

TEST_F(TaskViews, TheTimelineZoomsPansWalksAndFollowsTheWorkerCount) {
    openTasks();
    ASSERT_EQ(trace().threads.size(), 5);
    const double start = timeline_.axis().xOf(session_.frame().start);
    dragAcross({400, 70}, {390, 70});
    EXPECT_NEAR(timeline_.axis().xOf(session_.frame().start), start - 10, 0.5);

    const auto uneven = std::ranges::find(trace().loops.rbegin(), trace().loops.rend(), 16, &TraceLoop::items);
    clickSpan(trace().spanOfLoop(static_cast<std::uint32_t>(&*uneven - trace().loops.data())).value());
    EXPECT_EQ(selectedName(), "ParallelFor: Uneven items");
    EXPECT_THAT(textOf("taskLoop"), HasSubstr("Imbalance"));
    EXPECT_EQ(find<ThreadBars>(nullptr, &find<QDockWidget>("task")).bars().at(0).stretches.at(0).text, "Pre-work");
    std::vector<std::string> walked;
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_Up, Qt::Key_Up, Qt::Key_Left}) {
        press(key);
        walked.push_back(selectedName());
    }
    EXPECT_THAT(walked, ElementsAre("Pre-work", "ParallelFor: Uneven items", "ParallelFor: Rows", "ApplyCommand",
                                    "TG_PostUpdateWork", "TG_PostPhysics"));
    press(Qt::Key_F);
    EXPECT_GT(timeline_.lanes().rectOf(trace(), session_.span().value()).width(), timeline_.axis().width * 0.6);

    QTest::keyClick(&find<QSpinBox>(), Qt::Key_Up);
    press(Qt::Key_F10);
    EXPECT_EQ(trace().threads.size(), 6);
    EXPECT_EQ(selectedName(), "nothing");
}

TEST_F(TaskViews, FindAndZoomReachFramesThatWereNotLoaded) {
    openTasks("demo:tasks", 40);
    EXPECT_EQ(trace().findFrame(5), nullptr);
    press(Qt::Key_F, Qt::ControlModifier);
    auto& field = find<QLineEdit>("timelineFind", &find<TimelineView>());
    ASSERT_TRUE(field.hasFocus());
    // It ticks in every sixth frame, so the next is round at the start.
    typeInto(field, QStringLiteral("ten a second"));
    settle();
    EXPECT_EQ(workspace_.playhead().cursor().frame, 5);
    EXPECT_EQ(trace().tasks.at(session_.task()).subject, index("Ten a second/Hub"));
    EXPECT_THAT(find<QLabel>("frameSummary", &find<TimelineView>()).text().toStdString(), HasSubstr(" frame 5"));
    press(Qt::Key_Return, Qt::ShiftModifier);
    EXPECT_EQ(workspace_.playhead().cursor().frame, 35);
    typeInto(field, QStringLiteral("<b>no such"));
    settle();
    EXPECT_EQ(find<QLabel>("statusNews").text(), "Nothing in the history matches \"<b>no such\"");

    turnWheel(timeline_.axis().right() - 100, -40);
    settle();
    EXPECT_EQ(trace().frames.size(), 40);
    EXPECT_EQ(trace().tasks.at(session_.task()).frame, 35);
}

TEST_F(TaskViews, ARangeGivesStatisticsAHistogramAndBothExports) {
    openTasks();
    auto& frames = find<QComboBox>("framesToFit");
    QTest::keyClick(&frames, Qt::Key_End);
    settle();
    raise("statistics");
    auto& table = find<Table>(nullptr, &find<StatisticsView>());
    const QAbstractItemModelTester tester(table.model(), QAbstractItemModelTester::FailureReportingMode::Warning);
    EXPECT_EQ(cell(table, "Upload", 2), "1");
    // From inside frame 1, after its upload, to the same place in frame 4.
    const auto afterUpload = [this](std::uint32_t frame) {
        const auto gate = std::ranges::find_if(trace().tasks, [&](const TraceTask& task) {
            return task.frame == frame && trace().names[task.name] == "Return";
        });
        return QPoint(qRound(timeline_.axis().xOf(gate->started.time)), 5);
    };
    const auto [from, to] = std::pair(afterUpload(1), afterUpload(4));
    dragAcross(from, to);
    const TimeRange range = session_.range().value();
    EXPECT_NEAR(timeline_.axis().xOf(range.start), from.x(), 0.5);
    const auto uploads = std::ranges::count_if(trace().tasks, [&](const TraceTask& task) {
        return trace().names[task.name] == "Upload" && task.ended > range.start && task.started.time < range.end;
    });
    EXPECT_GE(uploads, 2);
    EXPECT_EQ(cell(table, "Upload", 2), std::to_string(uploads));

    table.sortByColumn(0, Qt::AscendingOrder);
    clickRow(table, "Upload");
    auto& histogram = find<Histogram>();
    ASSERT_FALSE(histogram.bins().empty());
    QTest::mouseClick(&histogram, Qt::LeftButton, {},
                      histogram.columnOf(histogram.bins().size() - 1).center().toPoint());
    settle();
    EXPECT_EQ(selectedName(), "Upload");

    const TemporaryFolder folder;
    QTest::mouseClick(&find<QAbstractButton>("exportCsv"), Qt::LeftButton);
    saveAs(folder.path("times"));
    EXPECT_THAT(folder.read("times.csv"),
                testing::AllOf(HasSubstr("max_ms\r\nAfter the cancelled task,work,"),
                               HasSubstr("\r\nUpload,work," + std::to_string(uploads) + ",")));
    find<QAction>("exportTrace").trigger();
    saveAs(folder.path("trace.json"));
    const QJsonArray events =
        QJsonDocument::fromJson(QByteArray::fromStdString(folder.read("trace.json")))["traceEvents"].toArray();
    EXPECT_EQ(std::count_if(events.begin(), events.end(),
                            [](const QJsonValue& event) { return event["name"] == "FEngineLoop::Tick"; }),
              workspace_.traceLoader().selectedRecords().size());
    find<StatisticsView>().exportCsv(QString::fromStdString(folder.path("missing/times.csv")));
    EXPECT_THAT(dismissMessage(), HasSubstr("It cannot be written"));
}

TEST_F(TaskViews, TheCriticalPathListsTheFramesStepsOrThoseUpToATask) {
    openTasks();
    auto& table = find<Table>(nullptr, &find<CriticalPathView>());
    EXPECT_EQ(cell(table, "Build command list", 1), "RHIThread");
    clickRow(table, "Compute visibility");
    EXPECT_EQ(selectedName(), "Compute visibility");
    table.setFocus();
    press(Qt::Key_BracketLeft);
    EXPECT_EQ(selectedName(), "UpdateScene");
    clickSpan(trace().spanOfTask(taskNamed(trace(), "Upload")).value());
    press(Qt::Key_P);
    const int last = table.model()->rowCount() - 1;
    EXPECT_EQ(table.model()->index(last, 0).data().toString(), "Upload · Crate");
    EXPECT_EQ(table.model()->index(last - 1, 0).data().toString(), "Create resources · Crate");
    press(Qt::Key_F10);
    EXPECT_TRUE(rowNamed(table, "Build command list").isValid());
}

TEST_F(TaskViews, TicksAreListedByClassAndByActorAndARowSelectsItsActor) {
    openTasks();
    raise("ticks");
    auto& view = find<TicksView>();
    auto& table = find<Table>(nullptr, &view);
    EXPECT_EQ(cell(table, "Rotator", 3), "3");
    EXPECT_EQ(cell(table, "Rotator", 6), "0 to 0.1 s");
    QTest::keyClick(&find<QComboBox>(nullptr, &view), Qt::Key_Down);
    settle();
    EXPECT_EQ(cell(table, "Delayed", 4), "2");
    EXPECT_EQ(cell(table, "Delayed", 5), "DuringPhysics (delayed)");
    EXPECT_EQ(cell(table, "Delayed", 7), "Walker");
    clickRow(table, "Leader");
    EXPECT_EQ(workspace_.selection().object(), id("Leader"));
}

TEST_F(TaskViews, ThePlaygroundTakesTasksThroughTheirStatesAndRefusesWithTheReason) {
    openTasks();
    raise("playground");
    auto& view = find<PlaygroundView>();
    auto& table = find<Table>(nullptr, &view);
    const auto click = [&](const char* button) {
        auto& found = find<QAbstractButton>(button, &view);
        QTest::mouseClick(&found, Qt::LeftButton, {}, {8, found.height() / 2});
        waitFor("the playground", [this] { return workspace_.playground().isSettled(); });
        QCoreApplication::processEvents();
    };
    find<QDoubleSpinBox>(nullptr, &view).setValue(1);
    click("playgroundPause");
    find<QLineEdit>("playgroundName").setText(QStringLiteral("<i>A&"));
    click("playgroundMake");
    click("expedite");
    EXPECT_THAT(find<QLabel>("playgroundRefusal").text().toStdString(),
                testing::StartsWith("<i>A& cannot be expedited: it is still held"));
    QMenu& after = *find<QPushButton>("playgroundAfter").menu();
    Q_EMIT after.aboutToShow();
    after.actions().at(0)->trigger();
    click("playgroundMake");
    click("launch");
    click("cancel");
    EXPECT_THAT(textOf("taskDelay"), HasSubstr("it waits for <i>A&."));
    clickRow(table, "<i>A&");
    click("launch");
    EXPECT_EQ(cell(table, "<i>A&", 1), "Scheduled");
    click("playgroundStep");
    EXPECT_EQ(cell(table, "<i>A&", 1), "Completed");
    clickRow(table, "Task 2");
    click("revive");
    click("expedite");
    click("playgroundPause");
    using enum TaskState;
    EXPECT_THAT(find<StateDiagram>().path(),
                ElementsAre(Ready, CanceledAndReady, Canceled, Scheduled, Running, Expedited, ExpeditedAndCompleted));
    EXPECT_EQ(workspace_.playhead().cursor().frame, 4);
    click("playgroundClear");
    EXPECT_EQ(table.model()->rowCount(), 0);
}

} // namespace
} // namespace fl::test
