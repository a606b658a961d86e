#include "tests/support/window/debugger_fixture.h"

namespace fl::test {
namespace {

using testing::HasSubstr;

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

} // namespace
} // namespace fl::test
