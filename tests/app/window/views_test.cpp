#include "app/window/job_indicator.h"
#include "tests/support/window/endless_job.h"
#include "tests/support/window/views_fixture.h"

#include <QStatusBar>
#include <QToolButton>

namespace fl::test {
namespace {

TEST_F(Views, OneSelectionRunsThroughTheSlotsTheOutlinerTheInspectorAndTheLinks) {
    open("demo:queues", 3, Layout::Components);
    const QAbstractItemModelTester tester(&find<OutlinerModel>(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    SlotGrid& grid = find<ComponentsView>().grid(List::Parallel);
    const auto slots = grid.shownSlots();
    const auto hole =
        static_cast<std::size_t>(std::ranges::find(slots, SlotState::Hole, &SlotRow::state) - slots.begin());
    ASSERT_LT(hole, slots.size());
    EXPECT_THAT(grid.toolTipAt(grid.cellRect(hole).center().toPoint()).toStdString(),
                testing::HasSubstr("Cleared had its mark cleared"));
    QTest::mouseClick(&grid, Qt::LeftButton, {}, grid.cellRect(0).center().toPoint());
    EXPECT_EQ(workspace_.selection().object(), id("Marked three times"));
    auto& tree = find<QTreeView>(nullptr, &find<OutlinerView>());
    EXPECT_EQ(tree.currentIndex().data().toString(), "Marked three times");

    QTest::keyClick(&tree, Qt::Key_Down);
    EXPECT_EQ(workspace_.selection().object(), id("Cleared"));
    find<QWidget>("why").raise();
    auto& why = find<QTextBrowser>("whyText");
    waitFor("Why?", [&why] { return why.toPlainText().startsWith(QStringLiteral("Cleared")); });
    QTextCursor link = why.document()->find(QStringLiteral("Game camera"));
    link.setPosition(link.selectionStart() + 2);
    QTest::mouseClick(why.viewport(), Qt::LeftButton, {}, why.cursorRect(link).center());
    EXPECT_EQ(workspace_.selection().object(), id("Game camera"));
}

class InspectorEdit : public Views {
protected:
    void SetUp() override {
        open("demo:town", 2);
        typeInto(find<QLineEdit>("outlinerSearch"), "walker 3");
        ASSERT_EQ(workspace_.selection().object(), id("Walker 3"));
        tester_.emplace(&find<OutlinerModel>(), QAbstractItemModelTester::FailureReportingMode::Fatal);
        window_.findChild<QWidget*>(QStringLiteral("inspector"))->raise();
        waitFor("the inspector",
                [this] { return window_.findChild<QLineEdit*>(QStringLiteral("rateScale")) != nullptr; });
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        typeInto(field(), "1");
        press(Qt::Key_F10);
    }

    QLineEdit& field() { return find<QLineEdit>("maxDrawDistance", &find<InspectorView>()); }

    std::optional<QAbstractItemModelTester> tester_;
};

TEST_F(InspectorEdit, ReachesTheEngine) {
    EXPECT_EQ(verdict("Walker 3"), Verdict::Distance);
}

TEST_F(InspectorEdit, IsWhatUndoTakesBackAfterABadValueIsRefused) {
    typeInto(field(), "-5");
    EXPECT_THAT(find<QLabel>("formProblem", &find<InspectorView>()).text().toStdString(),
                testing::HasSubstr("must be from 0"));
    EXPECT_EQ(field().text(), "1");
    field().setFocus();
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_F10);
    EXPECT_EQ(field().text(), "0");
    EXPECT_NE(verdict("Walker 3"), Verdict::Distance);
}

TEST_F(Views, TheNoticeOfAPausedEditGoesWithTheNextFrame) {
    open("demo:queues", 2);
    Q_EMIT workspace_.document().restructured();
    EXPECT_TRUE(find<QLabel>("statusNews").text().startsWith(u"Paused"));
    press(Qt::Key_F10);
    EXPECT_EQ(find<QLabel>("statusNews").text(), u"");
}

TEST_F(Views, ALongJobsProgressMovesNoPanel) {
    open("demo:queues", 2);
    auto& cancel = find<QToolButton>(nullptr, &find<JobIndicator>());
    waitFor("the end of the work", [&] { return !cancel.isVisible(); });
    QCoreApplication::sendPostedEvents();
    const int before = window_.statusBar()->height();
    const auto job = workspace_.jobs().start(QStringLiteral("Work"), workUntilStopped);
    waitFor("the button", [&] { return cancel.isVisible(); });
    QCoreApplication::sendPostedEvents();
    EXPECT_EQ(window_.statusBar()->height(), before);
    EXPECT_GE(cancel.height(), cancel.fontMetrics().height());
    QTest::mouseClick(&cancel, Qt::LeftButton);
    EXPECT_TRUE(job->stop.stop_requested());
}

TEST_F(Views, ScrubbingShowsAnEarlierFrameEverywhereAndSteppingComesBack) {
    open("demo:town", 90);
    const Vec3 latest = proxyPosition("Cart 1");
    auto& bars = find<FrameBars>();
    QTest::mouseClick(&bars, Qt::LeftButton, {}, {bars.xOf(30), 20});
    EXPECT_EQ(workspace_.playhead().cursor(), (Cursor{30}));
    EXPECT_NEAR(glm::distance(proxyPosition("Cart 1"), latest), 59 * 1.3 / 60, 0.01);
    EXPECT_THAT(find<QLabel>("position").text().toStdString(), testing::StartsWith("Frame 30"));
    press(Qt::Key_F10, Qt::ShiftModifier);
    press(Qt::Key_F11);
    press(Qt::Key_F11);
    EXPECT_EQ(workspace_.playhead().cursor(), (Cursor{30, 2}));
    EXPECT_EQ(row("Cart 1").mark, MarkState::Marked);
    EXPECT_EQ(workspace_.playhead().records().back()->index, 89);
    press(Qt::Key_F5, Qt::ShiftModifier);
    EXPECT_EQ(proxyPosition("Cart 1"), latest);
}

/// Its names look like HTML, and its first component is of this type. Gives its path.
std::string writeMarkupScene(const QTemporaryDir& folder, const QByteArray& type) {
    QFile file(folder.filePath(QStringLiteral("mine.flscene")));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(
        R"({"flscene": 1, "viewpoint": {"eye": [5, 5, 5], "target": [0, 0, 0], "select": "<h1>Big"}, "actors": [
            {"name": "<h1>Big", "components": [{"name": "A", "type": ")" +
        type + R"("}, {"name": "<b>B", "type": "StaticMesh"},
                                               {"name": "C", "type": "Camera"}]}]})");
    return file.fileName().toStdString();
}

TEST_F(Views, ABrokenSceneGetsAMessageBoxAndLeavesTheOpenOne) {
    open("demo:queues", 2);
    const QTemporaryDir folder;
    workspace_.opening().open({writeMarkupScene(folder, "Scenery")});
    EXPECT_THAT(dismissMessage(),
                testing::HasSubstr("line 2: There is no component type named \"Scenery\". The nearest is \"Scene\""));
    EXPECT_EQ(workspace_.opening().source(), "demo:queues");
}

TEST_F(Views, NamesThatLookLikeMarkupStayText) {
    const QTemporaryDir folder;
    open(writeMarkupScene(folder, "Scene"), 1);
    EXPECT_THAT(find<QTextBrowser>("whyText").toPlainText().toStdString(), testing::HasSubstr("<b>B: Hidden"));
}

TEST_F(Views, ADemoFromTheMenuPlaysWithItsOwnSelection) {
    open("demo:queues", 2);
    find<QAction>("demo:town").trigger();
    waitFor("the demo", [this] {
        return workspace_.opening().source() == "demo:town" && workspace_.playhead().cursor().frame > 2;
    });
    press(Qt::Key_F5);
    EXPECT_EQ(workspace_.selection().object(), id("Cart 1"));
}

} // namespace
} // namespace fl::test
