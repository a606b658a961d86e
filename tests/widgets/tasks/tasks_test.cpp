#include "tests/support/window/task_views_fixture.h"

namespace fl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ClickedTask : public TaskViews {
protected:
    void SetUp() override {
        openTasks();
        follower_ = taskNamed(trace(), "TickComponent", index("Follower/Hub"));
        clickSpan(trace().spanOfTask(follower_).value());
        ASSERT_EQ(session_.task(), follower_);
    }

    std::uint32_t follower_ = noIndex;
};

TEST_F(ClickedTask, SelectsItsComponentAndShowsItsDelayAndStates) {
    EXPECT_EQ(workspace_.selection().object(), id("Follower/Hub"));
    EXPECT_THAT(textOf("taskDelay"), HasSubstr("after it was made"));
    EXPECT_THAT(find<StateDiagram>().path(),
                ElementsAre(TaskState::Ready, TaskState::Scheduled, TaskState::Running, TaskState::Completed));
}

TEST_F(ClickedTask, LeadsToItsPrerequisiteAndBackByTheBracketsOrTheGraph) {
    press(Qt::Key_BracketLeft);
    ASSERT_EQ(session_.task(), taskNamed(trace(), "TickComponent", index("Leader/Hub")));
    EXPECT_TRUE(timeline_.lanes().rectOf(trace(), session_.span().value()).intersects(timeline_.rect()));
    EXPECT_EQ(workspace_.selection().object(), id("Follower/Hub"));
    press(Qt::Key_BracketRight);
    EXPECT_EQ(session_.task(), follower_);
    auto& graph = find<DependencyGraph>();
    QTest::mouseClick(&graph, Qt::LeftButton, {},
                      graph.boxOfTask(trace().prerequisites[follower_][0]).center().toPoint());
    EXPECT_EQ(session_.task(), trace().prerequisites[follower_][0]);
}

TEST_F(ClickedTask, HasAPrerequisiteWhoseLinkSelectsItsComponent) {
    press(Qt::Key_BracketLeft);
    auto& link = find<QLabel>("taskComponent");
    EXPECT_EQ(textOf("taskComponent"), "Leader/Hub is its component.");
    QTest::mouseClick(&link, Qt::LeftButton, {}, {25, link.height() / 2});
    waitFor("the link", [this] { return workspace_.selection().object() == id("Leader/Hub"); });
}

/// Where the threads take turns all are on the frame's path, however long each takes.
class SerialFrame : public TaskViews {
protected:
    void openSerialTasks() {
        openTasks();
        workspace_.edits().post(CVarWrite{CVar::OneFrameThreadLag, 0});
        press(Qt::Key_F10);
        raise("criticalPath");
    }
};

TEST_F(SerialFrame, HasOneLengthInTheTimelineAndTheCriticalPath) {
    openSerialTasks();
    const std::string length = durationText(session_.frame().length).toStdString();
    EXPECT_THAT(find<QLabel>("frameSummary", &find<TimelineView>()).text().toStdString(),
                HasSubstr(length.substr(0, length.find_first_not_of("0123456789."))));
    EXPECT_THAT(find<QLabel>("pathTotal").text().toStdString(), HasSubstr(length));
}

TEST_F(SerialFrame, TheCriticalPathListsTheFramesStepsAndLeadsToTheirSpans) {
    openSerialTasks();
    auto& table = find<Table>(nullptr, &find<CriticalPathView>());
    EXPECT_EQ(cell(table, "Build command list", 1), "RHIThread");
    clickRow(table, "Compute visibility");
    EXPECT_EQ(selectedName(), "Compute visibility");
    table.setFocus();
    press(Qt::Key_BracketLeft);
    EXPECT_EQ(selectedName(), "UpdateScene");
}

TEST_F(SerialFrame, TheCriticalPathEndsAtAChosenTaskUntilTheNextFrame) {
    openSerialTasks();
    const auto& table = find<Table>(nullptr, &find<CriticalPathView>());
    clickSpan(trace().spanOfTask(taskNamed(trace(), "Upload")).value());
    press(Qt::Key_P);
    const int last = table.model()->rowCount() - 1;
    EXPECT_THAT(table.model()->index(last, 0).data().toString().toStdString(), testing::StartsWith("Upload · Crate"));
    EXPECT_THAT(table.model()->index(last - 1, 0).data().toString().toStdString(),
                testing::StartsWith("Create resources · Crate"));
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

class HeldPlaygroundTask : public TaskViews {
protected:
    void SetUp() override {
        openTasks();
        raise("playground");
        find<QDoubleSpinBox>(nullptr, &find<PlaygroundView>()).setValue(1);
        click("playgroundPause");
        find<QLineEdit>("playgroundName").setText(QStringLiteral("<i>A&"));
        click("playgroundMake");
    }

    void click(const char* button) {
        auto& found = find<QAbstractButton>(button, &find<PlaygroundView>());
        QTest::mouseClick(&found, Qt::LeftButton, {}, {8, found.height() / 2});
        waitFor("the playground", [this] { return workspace_.playground().isSettled(); });
        QCoreApplication::processEvents();
    }
};

TEST_F(HeldPlaygroundTask, RefusesAnActionWithTheReason) {
    click("expedite");
    EXPECT_THAT(find<QLabel>("playgroundRefusal").text().toStdString(),
                testing::StartsWith("<i>A& cannot be expedited: it is still held"));
}

TEST_F(HeldPlaygroundTask, GoesThroughItsStatesWithATaskThatWaitsForIt) {
    auto& table = find<Table>(nullptr, &find<PlaygroundView>());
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
