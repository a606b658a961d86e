#include "tests/support/window/window_fixture.h"
#include "widgets/common/table.h"
#include "widgets/components/component_table.h"
#include "widgets/components/components_view.h"
#include "widgets/components/history_strip.h"
#include "widgets/components/journey_canvas.h"
#include "widgets/components/mark_diagram.h"
#include "widgets/components/marks_view.h"
#include "widgets/components/selection_band.h"
#include "widgets/components/slot_grid.h"
#include "widgets/cvars/cvars_view.h"
#include "widgets/debugger/breakpoints_view.h"
#include "widgets/debugger/event_log.h"
#include "widgets/debugger/render_queue_view.h"
#include "widgets/timeline/frame_strip.h"
#include "widgets/viewport/stat_overlay.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTreeWidget>
#include <QWheelEvent>

namespace fl::test {
namespace {

using testing::HasSubstr;

class Debugger : public Window {
protected:
    void openAndSelect(const std::string& source, std::uint32_t frames, const char* path) {
        open(source, frames, Layout::Components);
        select(path);
    }

    void select(const char* path) {
        workspace_.selection().select(id(path));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        settle();
    }

    void showPanel(const char* name) {
        find<QDockWidget>(name).show();
        find<QDockWidget>(name).raise();
        QCoreApplication::processEvents();
        settle();
    }

    void click(const char* button) {
        QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
        settle();
    }

    void chooseFromMenu(const char* button, const QString& text) {
        auto& menu = find<QMenu>(nullptr, &find<QAbstractButton>(button));
        Q_EMIT menu.aboutToShow();
        const QList<QAction*> actions = menu.findChildren<QAction*>();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        ASSERT_NE(action, actions.end());
        (*action)->trigger();
        settle();
    }

    void chooseItem(const char* name, const QString& text) {
        auto& box = find<QComboBox>(name);
        box.setCurrentText(text);
        Q_EMIT box.activated(box.currentIndex());
        settle();
    }

    void playUntilStopped() {
        press(Qt::Key_F5);
        waitFor("a breakpoint", [this] { return !workspace_.playhead().isPlaying(); });
        settle();
    }

    template <class View>
    std::vector<std::string> column(int which) {
        const QAbstractItemModel& model = *find<Table>(nullptr, &find<View>()).model();
        std::vector<std::string> cells;
        cells.reserve(model.rowCount());
        for (int line = 0; line < model.rowCount(); ++line) {
            cells.push_back(model.index(line, which).data().toString().toStdString());
        }
        return cells;
    }

    std::string textOf(const char* label) { return find<QLabel>(label).text().toStdString(); }
    SlotGrid& grid(List list) { return find<ComponentsView>().grid(list); }
    const Journey& journey() {
        return find<JourneyCanvas>().journey().value();
    } // NOLINT(bugprone-unchecked-optional-access): throwing fails the test
};

TEST_F(Debugger, ThreeMarksGiveOneSlotAndForcingLeavesAHoleAndAGameThreadEntry) {
    openAndSelect("demo:town", 3, "Town hall");
    for (const char* button : {"dirtyTransform", "dirtyDynamicData", "dirtyTransform"}) {
        click(button);
    }
    ASSERT_THAT(grid(List::Parallel).shownSlots(), testing::SizeIs(1));
    EXPECT_EQ(grid(List::Parallel).shownSlots()[0].requests, 3);
    EXPECT_EQ(find<MarkDiagram>().count(MarkState::Marked), 1);
    EXPECT_TRUE(find<MarkDiagram>().isLit(MarkState::Marked, MarkState::Marked));
    EXPECT_EQ(find<SelectionBand>().textOf(SelectionBand::IndexField), "index 0");
    EXPECT_EQ(find<SlotPointers>().target(), grid(List::Parallel).cellRect(0).translated(grid(List::Parallel).pos()));

    click("forceGameThread");
    EXPECT_EQ(grid(List::Parallel).summary(), "0 entries and 1 hole");
    EXPECT_EQ(grid(List::GameThread).summary(), "1 entry and 0 holes");
    EXPECT_TRUE(find<MarkDiagram>().isLit(MarkState::Marked, MarkState::MarkedForGameThread));
    EXPECT_EQ(find<SlotPointers>().target(),
              grid(List::GameThread).cellRect(0).translated(grid(List::GameThread).pos()));
    EXPECT_THAT(textOf("invariantBadge"), HasSubstr("holds"));

    showPanel("marks");
    EXPECT_THAT(column<MarksView>(1), testing::ElementsAre("slot 0", "merged", "merged", "demoted"));
    EXPECT_THAT(column<MarksView>(2), testing::Each(testing::StartsWith("your command")));
    showPanel("componentTable");
    const QAbstractItemModelTester tester(find<Table>(nullptr, &find<ComponentTable>()).model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    chooseItem("componentFilter", QStringLiteral("On the game-thread list"));
    EXPECT_THAT(column<ComponentTable>(0), testing::ElementsAre("Town hall"));
    click("clearMark");
    EXPECT_THAT(column<ComponentTable>(0), testing::IsEmpty());
}

TEST_F(Debugger, ABreakpointOnARecreationStopsWithTheCursorOnItAndIsCountedAndDisabled) {
    openAndSelect("demo:town", 3, "Cart 1/Load");
    showPanel("breakpoints");
    chooseItem("breakKind", QStringLiteral("Re-creation"));
    click("addBreakpoint");
    chooseFromMenu("moreActions", QStringLiteral("Barrels"));
    playUntilStopped();
    const LaneEvent* event = workspace_.playhead().currentEvent();
    ASSERT_NE(event, nullptr);
    EXPECT_TRUE(event->is<RenderStateRecreated>());
    EXPECT_EQ(event->event->subject, index("Cart 1/Load"));
    EXPECT_EQ(headOf(workspace_.playhead().records()), (Cursor{3, gamePhaseCount}));
    EXPECT_EQ(state().lists[List::Parallel][row("Cart 1/Load").slot].state, SlotState::Processing);
    EXPECT_THAT(textOf("statusEvent"), HasSubstr("Breakpoint: Re-creation of Cart 1/Load."));

    auto& list = find<QTreeWidget>(nullptr, &find<BreakpointsView>());
    EXPECT_EQ(list.topLevelItem(0)->text(1), "1");
    list.topLevelItem(0)->setCheckState(0, Qt::Unchecked);
    click("dirtyRenderState");
    press(Qt::Key_F10);
    press(Qt::Key_F10);
    EXPECT_EQ(workspace_.playhead().cursor(), (Cursor{4}));
    EXPECT_EQ(list.topLevelItem(0)->text(1), "1");
}

TEST_F(Debugger, PlayVisitsEachHitOfAStopBeforeItRunsOn) {
    open("demo:queues", 2, Layout::Components);
    workspace_.breakpoints().add({.on = BreakOn::Recreation});
    std::vector<std::pair<std::uint32_t, std::string>> stops;
    for (int stop = 0; stop < 4; ++stop) {
        playUntilStopped();
        ASSERT_NE(workspace_.playhead().currentEvent(), nullptr);
        stops.emplace_back(workspace_.playhead().cursor().frame,
                           state().pathOf(workspace_.playhead().currentEvent()->event->subject));
    }
    using Stop = std::pair<std::uint32_t, std::string>;
    EXPECT_THAT(stops, testing::UnorderedElementsAre(Stop(2, "Rebuilt"), Stop(2, "Re-created on a move"),
                                                     Stop(3, "Rebuilt"), Stop(3, "Re-created on a move")));
}

TEST_F(Debugger, AJourneyRunsFromAGizmoDragToTheFrameThatDrawsIt) {
    openAndSelect("demo:queues", 3, "Marked from a worker");
    const Vec3 before = proxyPosition("Marked from a worker");
    dragGizmo(GizmoHandle::X, {1.5F, 0, 0});
    const Vec3 after = row("Marked from a worker").world.position();
    EXPECT_NEAR(after.x - before.x, 1.5, 0.2);
    EXPECT_NEAR(scene().picture().proxyLag, after.x - before.x, 0.01);
    EXPECT_EQ(journey().steps.front().kind, StepKind::ByCommand);
    EXPECT_THAT(textOf("journeyOutcome"), HasSubstr("It waits in slot 0 of the parallel list"));
    for (std::size_t phase = 0; phase < gamePhaseCount; ++phase) {
        press(Qt::Key_F11);
    }
    EXPECT_THAT(textOf("journeyOutcome"), HasSubstr("render command queue"));
    showPanel("renderCommands");
    QTest::keyClicks(&find<QLineEdit>("renderQueueSearch"), QStringLiteral("from a worker"));
    settle();
    EXPECT_THAT(column<RenderQueueView>(0), testing::ElementsAre("queued"));
    EXPECT_THAT(column<RenderQueueView>(4), testing::ElementsAre(HasSubstr("position (" + decimal(after.x, 2))));
    press(Qt::Key_F10);
    EXPECT_THAT(column<RenderQueueView>(0), testing::ElementsAre("done"));
    press(Qt::Key_F10);

    showPanel("journey");
    EXPECT_THAT(textOf("journeyOutcome"), HasSubstr("First drawn in frame 3"));
    EXPECT_EQ(scene().picture().proxyLag, 0);
    auto& canvas = find<JourneyCanvas>();
    const std::vector<JourneyStep> steps = journey().steps;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.cardRect(step).center().toPoint());
        settle();
        EXPECT_EQ(workspace_.playhead().cursor(), steps[step].cursor);
        EXPECT_EQ(proxyPosition("Marked from a worker"), steps[step].kind < StepKind::SceneUpdate ? before : after);
    }
    EXPECT_EQ(steps.back().kind, StepKind::FirstDrawn);

    // The change that a click pinned is not looked for in another scene's records.
    workspace_.opening().open({.source = "demo:town", .pauseAfter = 1});
    settle();
    EXPECT_EQ(journey().title.english(), "The move of Cart 1 in frame 0");
}

TEST_F(Debugger, TheInspectorSweepsHidesUnregistersAndDestroysInTheRealEngine) {
    openAndSelect("demo:queues", 3, "Marked from a worker");
    chooseFromMenu("moveActions", QStringLiteral("With a sweep"));
    EXPECT_NEAR(row("Marked from a worker").world.position().x, 2, 0.05);
    EXPECT_THAT(journey().steps.at(1).text.english(), HasSubstr("hits Comes and goes"));
    chooseFromMenu("moreActions", QStringLiteral("Hide"));
    press(Qt::Key_F10);
    EXPECT_EQ(verdict("Marked from a worker"), Verdict::Hidden);
    chooseFromMenu("moreActions", QStringLiteral("Unregister"));
    click("dirtyTransform");
    EXPECT_THAT(textOf("journeyOutcome"), HasSubstr("is not registered"));
    chooseFromMenu("moreActions", QStringLiteral("Destroy"));
    press(Qt::Key_F10);
    EXPECT_EQ(index("Marked from a worker"), noIndex);
    EXPECT_FALSE(find<QAbstractButton>("dirtyTransform").isEnabled());
}

TEST_F(Debugger, TheKeysStepByEventRunningPhasesAsNeededAndTheLogFollowsAndFilters) {
    openAndSelect("demo:queues", 2, "Cleared");
    showPanel("eventLog");
    find<JourneyCanvas>().setFocus();
    press(Qt::Key_Period);
    EXPECT_EQ(workspace_.playhead().cursor(), (Cursor{2, 0, 1}));
    EXPECT_EQ(headOf(workspace_.playhead().records()), (Cursor{2, 1}));
    press(Qt::Key_Comma);
    EXPECT_TRUE(workspace_.playhead().currentEvent()->is<Submitted>());
    // Keys that come faster than the engine are not lost.
    for (int key = 0; key < 40; ++key) {
        QTest::keyClick(window_.windowHandle(), Qt::Key_Period);
    }
    settle();
    EXPECT_EQ(workspace_.playhead().eventsDone(), 40);
    auto& table = find<Table>(nullptr, &find<EventLog>());
    EXPECT_EQ(table.currentRow(), 39);

    press(Qt::Key_F10);
    chooseFromMenu("eventKinds", QStringLiteral("Mark"));
    QTest::mouseClick(&find<QCheckBox>(nullptr, &find<EventLog>()), Qt::LeftButton, {}, {8, 8});
    settle();
    EXPECT_THAT(column<EventLog>(2), testing::ElementsAre(HasSubstr("Cleared has its transform marked dirty"),
                                                          HasSubstr("Cleared had its mark cleared")));
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(0, 2)).center());
    settle();
    EXPECT_EQ(row("Cleared").mark, MarkState::Marked);
    click("followEvent");
    settle();
    EXPECT_EQ(journey().end, JourneyEnd::Stopped);

    showPanel("marks");
    auto& history = find<HistoryStrip>();
    EXPECT_THAT(history.toolTipAt({history.xOf(1) + 3, 30}).toStdString(), HasSubstr("It left a hole."));
    QTest::mouseClick(&history, Qt::LeftButton, {}, {history.xOf(1) + 3, 30});
    EXPECT_EQ(workspace_.playhead().cursor(), (Cursor{1}));
}

TEST_F(Debugger, ALongListBecomesAHeatStripWhoseRowsFollowTheSelectionAndTheMouse) {
    openAndSelect("demo:stress", 1, "Wagon 1500");
    SlotGrid& list = grid(List::Parallel);
    ASSERT_GT(list.shownSlots().size(), 8000);
    const QRectF strip = list.stripRect();
    ASSERT_FALSE(strip.isEmpty());
    const auto slot = static_cast<std::size_t>(
        std::ranges::find(list.shownSlots(), index("Wagon 1500"), &SlotRow::component) - list.shownSlots().begin());
    EXPECT_THAT(list.toolTipAt(list.cellRect(slot).center().toPoint()).toStdString(), HasSubstr("held Wagon 1500,"));
    QTest::mouseClick(&list, Qt::LeftButton, {}, QPointF(strip.left(), strip.center().y()).toPoint());
    EXPECT_GT(list.cellRect(0).top(), strip.bottom());
    for (int notch = 0; notch < 6; ++notch) {
        QWheelEvent wheel(strip.center(), {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&list, &wheel);
    }
    EXPECT_GT(list.stripRect().height(), strip.height());
}

TEST_F(Debugger, TheConsoleCompletesSetsRecallsAndShowsStatsAndTheCVarsPanelResets) {
    open("demo:queues", 3);
    press(Qt::Key_QuoteLeft);
    auto& line = find<QLineEdit>("consoleLine");
    ASSERT_TRUE(line.hasFocus());
    const auto type = [&](const QString& text) {
        QTest::keyClicks(&line, text);
        press(Qt::Key_Return);
        return find<QPlainTextEdit>(nullptr, &find<QWidget>("console")).toPlainText().section(u'\n', -1).toStdString();
    };
    QTest::keyClicks(&line, QStringLiteral("detail"));
    press(Qt::Key_Tab);
    EXPECT_EQ(type(QStringLiteral("1")), "Frame 3: r.DetailMode changed from 3 to 1, and is held by Console.");
    EXPECT_THAT(type(QStringLiteral("r.detailmode")), HasSubstr("r.DetailMode = 1   (set by Console"));
    EXPECT_THAT(type(QStringLiteral("r.detailmode ?")), HasSubstr("From 0 to 3"));
    EXPECT_THAT(type(QStringLiteral("<b>x")), HasSubstr("named \"<b>x\""));
    press(Qt::Key_Up);
    press(Qt::Key_Up);
    EXPECT_EQ(line.text(), "r.detailmode ?");
    line.clear();
    type(QStringLiteral("stat component"));
    const StatOverlay& stats = window_.viewport().stats();
    const auto requests = std::ranges::find(stats.lines(), "eof.requests", &StatOverlay::Line::label);
    ASSERT_NE(requests, stats.lines().end());
    EXPECT_EQ(requests->figures.at(1).toInt(), workspace_.playhead().record().counter(Counter::EofRequests));
    EXPECT_TRUE(stats.isVisible());
    type(QStringLiteral("stat none"));
    EXPECT_FALSE(stats.isVisible());
    press(Qt::Key_QuoteLeft);
    EXPECT_FALSE(line.hasFocus());
    press(Qt::Key_F10);
    auto& bars = find<FrameBars>();
    EXPECT_THAT(bars.toolTipAt({bars.xOf(3) + 2, 5}).toStdString(), HasSubstr("r.DetailMode changed from 3 to 1"));

    showPanel("cvars");
    QTest::mouseClick(&find<QCheckBox>("cvarsChanged"), Qt::LeftButton, {}, {8, 8});
    auto& table = find<QTreeView>(nullptr, &find<CVarsView>());
    EXPECT_EQ(table.indexAt({5, 5}).data(), "r.DetailMode");
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {5, 5});
    click("resetCVar");
    EXPECT_EQ(state().game.cvars, CVars());
    EXPECT_FALSE(table.indexAt({5, 5}).isValid());
}

} // namespace
} // namespace fl::test
