#include "tests/support/window/task_views_fixture.h"

namespace fl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(TaskViews, ADragPansTheTimeline) {
    openTasks();
    const double start = timeline_.axis().xOf(session_.frame().start);
    dragAcross({400, 70}, {390, 70});
    EXPECT_NEAR(timeline_.axis().xOf(session_.frame().start), start - 10, 0.5);
}

class ClickedLoop : public TaskViews {
protected:
    void SetUp() override {
        openTasks();
        const auto uneven = std::ranges::find(trace().loops.rbegin(), trace().loops.rend(), 16, &TraceLoop::items);
        clickSpan(trace().spanOfLoop(static_cast<std::uint32_t>(&*uneven - trace().loops.data())).value());
    }
};

TEST_F(ClickedLoop, ShowsItsImbalanceAndItsThreads) {
    EXPECT_EQ(selectedName(), "ParallelFor: Uneven items");
    EXPECT_THAT(textOf("taskLoop"), HasSubstr("Imbalance"));
    EXPECT_EQ(find<ThreadBars>(nullptr, &find<QDockWidget>("task")).bars().at(0).stretches.at(0).text, "Pre-work");
}

TEST_F(ClickedLoop, IsWhereTheKeysWalkFromToASpanThatFFits) {
    std::vector<std::string> walked;
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_Up, Qt::Key_Up, Qt::Key_Left}) {
        press(key);
        walked.push_back(selectedName());
    }
    EXPECT_THAT(walked, ElementsAre("Pre-work", "ParallelFor: Uneven items", "ParallelFor: Rows", "ApplyCommand",
                                    "TG_PostUpdateWork", "TG_PostPhysics"));

    press(Qt::Key_F);
    EXPECT_GT(timeline_.lanes().rectOf(trace(), session_.span().value()).width(), timeline_.axis().width * 0.6);
}

TEST_F(ClickedLoop, IsLetGoWhenTheTimelineGainsAWorker) {
    ASSERT_EQ(trace().threads.size(), firstWorkerLane + 2);
    QTest::keyClick(&find<QSpinBox>(), Qt::Key_Up);
    press(Qt::Key_F10);
    EXPECT_EQ(trace().threads.size(), firstWorkerLane + 3);
    EXPECT_EQ(selectedName(), "nothing");
}

TEST_F(TaskViews, FindReachesFramesThatWereNotLoadedOrSaysThatNothingMatches) {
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
    EXPECT_THAT(find<QLabel>("frameSummary", &find<TimelineView>()).text().toStdString(), HasSubstr("Frame 5 took"));
    press(Qt::Key_Return, Qt::ShiftModifier);
    EXPECT_EQ(workspace_.playhead().cursor().frame, 35);
    typeInto(field, QStringLiteral("<b>no such"));
    settle();
    EXPECT_EQ(find<QLabel>("statusNews").text(), "Nothing in the history matches \"<b>no such\"");
}

TEST_F(TaskViews, ZoomingOutLoadsEveryFrameAndKeepsTheSelection) {
    openTasks("demo:tasks", 40);
    press(Qt::Key_F, Qt::ControlModifier);
    typeInto(find<QLineEdit>("timelineFind", &find<TimelineView>()), QStringLiteral("ten a second"));
    settle();
    press(Qt::Key_Return, Qt::ShiftModifier);
    turnWheel(timeline_.axis().right() - 100, -40);
    settle();
    EXPECT_EQ(trace().frames.size(), 40);
    EXPECT_EQ(trace().tasks.at(session_.task()).frame, 35);
}

class RangeStatistics : public TaskViews {
protected:
    void SetUp() override {
        openTasks();
        auto& frames = find<QComboBox>("framesToFit");
        QTest::keyClick(&frames, Qt::Key_End);
        settle();
        raise("statistics");
        tester_.emplace(table().model(), QAbstractItemModelTester::FailureReportingMode::Warning);
    }

    Table& table() { return find<Table>(nullptr, &find<StatisticsView>()); }

    /// From inside frame 1, after its upload, to the same place in frame 4. Gives where it began.
    QPoint dragRange() {
        const auto afterUpload = [this](std::uint32_t frame) {
            const auto gate = std::ranges::find_if(trace().tasks, [&](const TraceTask& task) {
                return task.frame == frame && trace().names[task.name] == "Return";
            });
            return QPoint(qRound(timeline_.axis().xOf(gate->started.time)), 5);
        };
        const auto [from, to] = std::pair(afterUpload(1), afterUpload(4));
        dragAcross(from, to);
        return from;
    }

    [[nodiscard]] std::ptrdiff_t uploadsInRange() const {
        const TimeRange range = session_.range().value();
        return std::ranges::count_if(trace().tasks, [&](const TraceTask& task) {
            return trace().names[task.name] == "Upload" && task.ended > range.start && task.started.time < range.end;
        });
    }

    std::optional<QAbstractItemModelTester> tester_;
};

TEST_F(RangeStatistics, CountWhatLiesInTheRange) {
    EXPECT_EQ(cell(table(), "Upload", 2), "1");
    const QPoint from = dragRange();
    EXPECT_NEAR(timeline_.axis().xOf(session_.range().value().start), from.x(), 0.5);
    EXPECT_GE(uploadsInRange(), 2);
    EXPECT_EQ(cell(table(), "Upload", 2), std::to_string(uploadsInRange()));
}

TEST_F(RangeStatistics, HaveAHistogramWhoseColumnsLeadToSpans) {
    dragRange();
    table().sortByColumn(0, Qt::AscendingOrder);
    clickRow(table(), "Upload");
    auto& histogram = find<Histogram>();
    ASSERT_FALSE(histogram.bins().empty());
    QTest::mouseClick(&histogram, Qt::LeftButton, {},
                      histogram.columnOf(histogram.bins().size() - 1).center().toPoint());
    settle();
    EXPECT_EQ(selectedName(), "Upload");
}

TEST_F(RangeStatistics, AreExportedAsCsvOrSayWhyNot) {
    dragRange();
    table().sortByColumn(0, Qt::AscendingOrder);
    const TemporaryFolder folder;
    QTest::mouseClick(&find<QAbstractButton>("exportCsv"), Qt::LeftButton);
    saveAs(folder.path("times"));
    EXPECT_THAT(folder.read("times.csv"),
                testing::AllOf(HasSubstr("threads,frames\r\nAfter the cancelled task,work,"),
                               HasSubstr("\r\nUpload,work," + std::to_string(uploadsInRange()) + ",")));
    find<StatisticsView>().exportCsv(QString::fromStdString(folder.path("missing/times.csv")));
    EXPECT_THAT(dismissMessage(), HasSubstr("It cannot be written"));
}

TEST_F(RangeStatistics, TheExportedTraceHasTheFramesOfTheRange) {
    dragRange();
    const TemporaryFolder folder;
    find<QAction>("exportTrace").trigger();
    saveAs(folder.path("trace.json"));
    const QJsonArray events =
        QJsonDocument::fromJson(QByteArray::fromStdString(folder.read("trace.json")))["traceEvents"].toArray();
    EXPECT_EQ(std::count_if(events.begin(), events.end(),
                            [](const QJsonValue& event) { return event["name"] == "FEngineLoop::Tick"; }),
              workspace_.traceLoader().selectedRecords().size());
}

} // namespace
} // namespace fl::test
