#include "tests/support/window/debugger_fixture.h"
#include "tests/support/window/views_fixture.h"

namespace fl::test {
namespace {

using testing::HasSubstr;

class ConsoleWindow : public Debugger {
protected:
    void SetUp() override {
        open("demo:queues", 3);
        press(Qt::Key_QuoteLeft);
        ASSERT_TRUE(line().hasFocus());
    }

    QLineEdit& line() { return find<QLineEdit>("consoleLine"); }

    /// Enters it, and gives the last line of the output.
    std::string type(const QString& text) {
        QTest::keyClicks(&line(), text);
        press(Qt::Key_Return);
        return find<QPlainTextEdit>(nullptr, &find<QWidget>("console")).toPlainText().section(u'\n', -1).toStdString();
    }

    void lowerDetailAndStep() {
        type(QStringLiteral("r.DetailMode 1"));
        press(Qt::Key_QuoteLeft);
        EXPECT_FALSE(line().hasFocus());
        press(Qt::Key_F10);
    }
};

TEST_F(ConsoleWindow, TabCompletesANameAndAValueSetsIt) {
    QTest::keyClicks(&line(), QStringLiteral("detail"));
    press(Qt::Key_Tab);
    EXPECT_EQ(type(QStringLiteral("1")), "Frame 3: r.DetailMode changed from 3 to 1, and is held by Console.");
}

TEST_F(ConsoleWindow, AQueryGivesTheValueTheHelpOrThatThereIsNoSuchName) {
    type(QStringLiteral("r.DetailMode 1"));
    EXPECT_THAT(type(QStringLiteral("r.detailmode")), HasSubstr("r.DetailMode = 1   (set by Console"));
    EXPECT_THAT(type(QStringLiteral("r.detailmode ?")), HasSubstr("From 0 to 3"));
    EXPECT_THAT(type(QStringLiteral("<b>x")), HasSubstr("named \"<b>x\""));
}

TEST_F(ConsoleWindow, UpRecallsEarlierLines) {
    type(QStringLiteral("r.detailmode ?"));
    type(QStringLiteral("<b>x"));
    press(Qt::Key_Up);
    press(Qt::Key_Up);
    EXPECT_EQ(line().text(), "r.detailmode ?");
}

TEST_F(ConsoleWindow, StatShowsAndHidesFiguresOverTheViewport) {
    type(QStringLiteral("stat component"));
    const StatOverlay& stats = window_.viewport().stats();
    const auto requests = std::ranges::find(stats.lines(), "eof.requests", &StatOverlay::Line::label);
    ASSERT_NE(requests, stats.lines().end());
    EXPECT_EQ(requests->figures.at(1).toInt(), workspace_.playhead().record().counter(Counter::EofRequests));
    EXPECT_TRUE(stats.isVisible());
    type(QStringLiteral("stat none"));
    EXPECT_FALSE(stats.isVisible());
}

TEST_F(ConsoleWindow, TheFrameStripNotesAChangeInItsFrame) {
    lowerDetailAndStep();
    auto& bars = find<FrameBars>();
    EXPECT_THAT(bars.toolTipAt({bars.xOf(3), 5}).toStdString(), HasSubstr("r.DetailMode changed from 3 to 1"));
}

TEST_F(ConsoleWindow, TheCVarsPanelListsAChangeAndResetsIt) {
    lowerDetailAndStep();
    showPanel("cvars");
    QTest::mouseClick(&find<QCheckBox>("cvarsChanged"), Qt::LeftButton, {}, {8, 8});
    auto& table = find<QTreeView>(nullptr, &find<CVarsView>());
    EXPECT_EQ(table.indexAt({5, 5}).data(), "r.DetailMode");
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {5, 5});
    click("resetCVar");
    EXPECT_EQ(state().game.cvars, CVars());
    EXPECT_FALSE(table.indexAt({5, 5}).isValid());
}

TEST_F(Views, ACVarOutOfRangeIsRefusedInAMessageBox) {
    open("demo:queues", 2);
    const QAbstractItemModelTester tester(&find<CVarModel>(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    editCVar("r.DetailMode", "9");
    EXPECT_THAT(dismissMessage(), testing::HasSubstr("from 0 to 3"));
    settle();
    EXPECT_EQ(state().game.cvars.value(CVar::DetailMode), 3);
}

TEST_F(Views, AChangedCVarOfOursIsMarkedAsNotUnreals) {
    open("demo:queues", 2);
    const QAbstractItemModelTester tester(&find<CVarModel>(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    editCVar("fl.TimeDilation", "0.5");
    settle();
    EXPECT_EQ(find<QLabel>("statusWarning").text(), "fl.TimeDilation = 0.5 is not Unreal's behaviour");
}

TEST_F(Views, TheCVarsPanelShowsTheValueAtTheCursor) {
    open("demo:town", 5);
    editCVar("allowasyncrenderthreadupdates", "0");
    press(Qt::Key_F10);
    const auto& model = find<CVarModel>();
    EXPECT_EQ(model.index(0, CVarModel::ValueColumn).data(), "0");
    press(Qt::Key_F10, Qt::ShiftModifier);
    EXPECT_EQ(model.index(0, CVarModel::ValueColumn).data(), "1");
}

} // namespace
} // namespace fl::test
