#include "tests/support/window/debugger_fixture.h"

namespace fl::test {
namespace {

using testing::HasSubstr;

class RecreationBreakpoint : public Debugger {
protected:
    void SetUp() override {
        openAndSelect("demo:town", 3, "Cart 1/Load");
        showPanel("breakpoints");
        chooseItem("breakKind", QStringLiteral("Re-creation"));
        click("addBreakpoint");
        chooseFromMenu("moreActions", QStringLiteral("Barrels"));
        playUntilStopped();
    }
};

TEST_F(RecreationBreakpoint, StopsWithTheCursorOnTheEvent) {
    const LaneEvent* event = workspace_.playhead().currentEvent();
    ASSERT_NE(event, nullptr);
    EXPECT_TRUE(event->is<RenderStateRecreated>());
    EXPECT_EQ(event->event->subject, index("Cart 1/Load"));
    EXPECT_EQ(headOf(workspace_.playhead().records()), (Cursor{3, gamePhaseCount}));
    EXPECT_EQ(state().lists[List::Parallel][row("Cart 1/Load").slot].state, SlotState::Processing);
    EXPECT_THAT(textOf("statusEvent"), HasSubstr("Breakpoint: Re-creation of Cart 1/Load."));
}

TEST_F(RecreationBreakpoint, CountsItsHitsUntilItIsDisabled) {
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

class ComponentCommands : public Debugger {
protected:
    void SetUp() override { openAndSelect("demo:queues", 3, "Marked from a worker"); }
};

TEST_F(ComponentCommands, ASweepStopsAtWhatItHits) {
    chooseFromMenu("moveActions", QStringLiteral("With a sweep"));
    EXPECT_NEAR(row("Marked from a worker").world.position().x, 2, 0.05);
    EXPECT_THAT(journey().steps.at(1).text.english(), HasSubstr("hits Comes and goes"));
}

TEST_F(ComponentCommands, HidingGivesTheHiddenVerdict) {
    chooseFromMenu("moreActions", QStringLiteral("Hide"));
    press(Qt::Key_F10);
    EXPECT_EQ(verdict("Marked from a worker"), Verdict::Hidden);
}

TEST_F(ComponentCommands, MarkingAnUnregisteredComponentSaysWhyNothingHappens) {
    chooseFromMenu("moreActions", QStringLiteral("Unregister"));
    click("dirtyTransform");
    EXPECT_THAT(textOf("journeyOutcome"), HasSubstr("is not registered"));
}

TEST_F(ComponentCommands, DestroyingRemovesTheComponentAndDisablesItsButtons) {
    chooseFromMenu("moreActions", QStringLiteral("Destroy"));
    press(Qt::Key_F10);
    EXPECT_EQ(index("Marked from a worker"), noIndex);
    EXPECT_FALSE(find<QAbstractButton>("dirtyTransform").isEnabled());
}

class EventStepping : public Debugger {
protected:
    void SetUp() override {
        openAndSelect("demo:queues", 2, "Cleared");
        showPanel("eventLog");
        find<JourneyCanvas>().setFocus();
    }

    void listMarksOfSelection() {
        press(Qt::Key_F10);
        chooseFromMenu("eventKinds", QStringLiteral("Mark"));
        QTest::mouseClick(&find<QCheckBox>(nullptr, &find<EventLog>()), Qt::LeftButton, {}, {8, 8});
        settle();
    }

    Table& logTable() { return find<Table>(nullptr, &find<EventLog>()); }
};

TEST_F(EventStepping, TheKeysStepByEventAndRunPhasesAsNeeded) {
    press(Qt::Key_Period);
    EXPECT_EQ(workspace_.playhead().cursor(), (Cursor{2, 0, 1}));
    EXPECT_EQ(headOf(workspace_.playhead().records()), (Cursor{2, 1}));
    press(Qt::Key_Comma);
    EXPECT_TRUE(workspace_.playhead().currentEvent()->is<Submitted>());
}

TEST_F(EventStepping, TheLogFollowsKeysThatComeFasterThanTheEngine) {
    for (int key = 0; key < 40; ++key) {
        QTest::keyClick(window_.windowHandle(), Qt::Key_Period);
    }
    settle();
    EXPECT_EQ(workspace_.playhead().eventsDone(), 40);
    EXPECT_EQ(logTable().currentRow(), 39);
}

TEST_F(EventStepping, TheLogIsFilteredByKindAndByActor) {
    listMarksOfSelection();
    EXPECT_THAT(column<EventLog>(2), testing::ElementsAre(HasSubstr("Cleared has its transform marked dirty"),
                                                          HasSubstr("Cleared had its mark cleared")));
}

TEST_F(EventStepping, TheKeysStopOnlyAtEventsThatPassTheLogsFilter) {
    listMarksOfSelection();
    const std::uint32_t frame = workspace_.playhead().cursor().frame;
    for (const Qt::Key key : {Qt::Key_Period, Qt::Key_Period, Qt::Key_Period, Qt::Key_Comma}) {
        press(key);
        const LaneEvent* event = workspace_.playhead().currentEvent();
        ASSERT_NE(event, nullptr);
        EXPECT_EQ(event->topic(), EventTopic::Mark);
        EXPECT_EQ(event->event->subject, index("Cleared"));
    }
    EXPECT_GT(workspace_.playhead().cursor().frame, frame);
}

TEST_F(EventStepping, AFilterThatNothingPassesEndsWithANotice) {
    QTest::keyClicks(&find<QLineEdit>("eventSearch"), QStringLiteral("no such event"));
    press(Qt::Key_Period);
    EXPECT_THAT(textOf("statusNews"), HasSubstr("No event up to here"));
}

TEST_F(EventStepping, RowsOfTheLogLeadToBothSidesOfAnEditOfAssets) {
    ASSERT_TRUE(workspace_.document().change(QStringLiteral("Add"), [](Scene& scene) -> Result<> {
        scene.materials.push_back({.name = "Moss"});
        return {};
    }));
    settle();
    const std::size_t materials = workspace_.document().assets()->materials.size();
    const Table& table = logTable();
    for (const bool isAfter : {false, true, false}) {
        const QModelIndex cell = table.model()->index(isAfter ? table.model()->rowCount() - 1 : 0, 2);
        logTable().scrollTo(cell);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell).center());
        settle();
        EXPECT_EQ(state().assets().materials.size(), isAfter ? materials : materials - 1);
    }
}

TEST_F(EventStepping, ARowOfTheLogLeadsToItsEventAndItsJourney) {
    listMarksOfSelection();
    const Table& table = logTable();
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(0, 2)).center());
    settle();
    EXPECT_EQ(row("Cleared").mark, MarkState::Marked);
    click("followEvent");
    settle();
    EXPECT_EQ(journey().end, JourneyEnd::Stopped);
}

} // namespace
} // namespace fl::test
