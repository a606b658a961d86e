#include "tests/support/probe.h"

#include <latch>
#include <random>

namespace fl::test {
namespace {

using testing::ElementsAre;

/// Each slot's actor, or "-" for a hole.
std::vector<std::string> slotsOf(Rig& rig, List list) {
    const FrameState& state = rig.state();
    std::vector<std::string> names;
    for (const SlotRow& slot : state.lists[raw(list)]) {
        names.push_back(slot.state == SlotState::Live ? state.actorName(slot.component) : "-");
    }
    return names;
}

Flags<FlushNote> flushNotesOf(Rig& rig, const char* path) {
    const std::uint32_t component = rig.index(path);
    for (const auto& list : rig.state().flushed) {
        for (const SlotRow& slot : list) {
            if (slot.component == component && slot.state == SlotState::Flushed) {
                return slot.notes;
            }
        }
    }
    return {};
}

TEST(EndOfFrame, AnyNumberOfRequestsGiveOneEntryAtTheTail) {
    Rig rig(sceneOf({cube("A"), cube("B")}));
    rig.act("B", Act::DirtyTransform);
    for (const Act act : {Act::DirtyTransform, Act::DirtyDynamicData, Act::DirtyTransform}) {
        rig.act("A", act);
    }
    EXPECT_THAT(slotsOf(rig, List::Parallel), ElementsAre("B", "A"));
    EXPECT_EQ(rig.row("A").mark, MarkState::Marked);
    EXPECT_EQ(rig.row("A").slot, 1);
    const FrameRecord& record = rig.run();
    EXPECT_EQ(record.counter(Counter::EofRequests), 4);
    EXPECT_EQ(record.counter(Counter::EofParallel), 2);
}

TEST(EndOfFrame, AComponentIsAskedSeparatelyWhetherUpdatesAndRecreationNeedTheGameThread) {
    Rig rig(sceneOf(
        {cube("Update", R"("updateOnGameThread": true)"), cube("Recreate", R"("recreateOnGameThread": true)")}));
    for (const auto& [act, forced] : {std::pair{Act::DirtyTransform, "Update"}, {Act::DirtyRenderState, "Recreate"}}) {
        rig.act("Update", act);
        rig.act("Recreate", act);
        EXPECT_THAT(slotsOf(rig, List::GameThread), ElementsAre(forced));
        EXPECT_EQ(rig.state().lists[raw(List::GameThread)][0].reason, ListReason::NeedsGameThread);
        rig.run();
    }
}

TEST(EndOfFrame, EveryEntryGoesToTheGameThreadWithAsyncUpdatesOffOrNoWorkers) {
    Rig off(sceneOf({cube("A")}));
    off.cvar(CVar::AllowAsyncRenderThreadUpdates, 0);
    Rig alone(sceneOf({cube("A")}), {.workers = 0});
    for (const auto& [rig, reason] : {std::pair{&off, ListReason::AsyncUpdatesOff}, {&alone, ListReason::NoWorkers}}) {
        rig->act("A", Act::DirtyTransform);
        EXPECT_EQ(rig->row("A").mark, MarkState::MarkedForGameThread);
        EXPECT_EQ(rig->state().lists[raw(List::GameThread)].at(0).reason, reason);
    }
}

TEST(EndOfFrame, ForcingDemotesAndLeavesAHoleAndNothingPromotes) {
    Rig rig(sceneOf({cube("A"), cube("B")}));
    rig.act("A", Act::DirtyTransform);
    rig.act("B", Act::DirtyTransform);
    rig.act("A", Act::ForceGameThread);
    rig.act("A", Act::DirtyTransform);
    EXPECT_THAT(slotsOf(rig, List::Parallel), ElementsAre("-", "B"));
    EXPECT_THAT(slotsOf(rig, List::GameThread), ElementsAre("A"));
    EXPECT_EQ(rig.run().counter(Counter::EofHoles), 1);
}

TEST(EndOfFrame, ClearingUnregisteringAndDestroyingLeaveHolesAndShiftNothing) {
    Rig rig(sceneOf({cube("A"), cube("B"), cube("C"), cube("D")}));
    for (const char* name : {"A", "B", "C", "D"}) {
        rig.act(name, Act::DirtyTransform);
    }
    rig.act("A", Act::ClearMark);
    rig.act("A", Act::ClearMark);
    rig.act("B", Act::Unregister);
    rig.act("C", Act::Destroy);
    EXPECT_THAT(slotsOf(rig, List::Parallel), ElementsAre("-", "-", "-", "D"));
    EXPECT_EQ(rig.row("D").slot, 3);
    EXPECT_THAT(rig.violations(), testing::IsEmpty());
}

TEST(EndOfFrame, MarkingClearingOrMovingFromAWorkerIsRefusedEvenIfTheGameThreadRunsTheTask) {
    const auto misbehave = [](Probe& self, TickContext&) {
        self.markDirty(Dirty::Transform);
        self.world()->lists().clear(self);
        self.moveBy(axisX);
    };
    for (const int workers : {0, 2}) {
        Rig rig(sceneOf({probe("A", R"("tickOnAnyThread": true)")}, {}, probeTypes({.tick = misbehave})),
                {.workers = workers});
        EXPECT_EQ(rig.run().counter(Counter::EofRequests), 0);
        EXPECT_THAT(rig.violations(), ElementsAre(Violation::MarkOffGameThread, Violation::ClearOffGameThread,
                                                  Violation::ChangeOffGameThread));
        EXPECT_FALSE(rig.row("A").dirty.any());
    }
}

TEST(EndOfFrame, DuringTheFlushAMarkIsRefusedAndAnUnregisterOrDestroyWaits) {
    const auto inFlush = [](Probe& self) {
        self.markDirty(Dirty::DynamicData);
        self.tag() == "A" ? self.unregisterComponent() : self.destroy();
        EXPECT_TRUE(self.isRegistered());
        EXPECT_EQ(self.world()->lists().slots(listOf(self.markState()))[self.slot()], &self);
    };
    Rig rig(sceneOf({probe("A"), probe("B", R"("updateOnGameThread": true)")}, {}, probeTypes({.send = inFlush})));
    rig.act("A", Act::DirtyTransform);
    rig.act("B", Act::DirtyTransform);
    rig.run();
    EXPECT_THAT(rig.violations(), ElementsAre(Violation::MarkDuringFlush, Violation::MarkDuringFlush));
    EXPECT_FALSE(rig.row("A").flags.has(ComponentFlag::Registered));
    EXPECT_FALSE(rig.proxy("A").flags.has(ProxyFlag::Exists));
    EXPECT_EQ(rig.index("B"), noIndex);
}

TEST(EndOfFrame, TheFlushSkipsTheUnregisteredTemplatesAndThePendingKillAndUnmarksThemAll) {
    Rig rig(sceneOf({cube("Gone"), cube("Template", R"("template": true)"), cube("Dying"), cube("Fine")}));
    rig.act("Gone", Act::Unregister);
    rig.act("Dying", Act::Destroy);
    rig.act("Fine", Act::DirtyTransform);
    for (const char* name : {"Gone", "Template", "Dying", "Fine"}) {
        rig.act(name, Act::ForceGameThread);
    }
    rig.run();
    std::vector<Flags<FlushNote>> notes;
    std::ranges::transform(rig.state().flushed[raw(List::GameThread)], std::back_inserter(notes), &SlotRow::notes);
    EXPECT_THAT(notes, ElementsAre(FlushNote::SkippedUnregistered, FlushNote::SkippedTemplate,
                                   FlushNote::SkippedPendingKill, FlushNote::SentTransform));
    EXPECT_THAT(rig.state().lists, testing::Each(testing::IsEmpty()));
    EXPECT_EQ(rig.row("Template").mark, MarkState::Unmarked);
    EXPECT_EQ(flushNotesOf(rig, "Fine"), FlushNote::SentTransform);
}

TEST(EndOfFrame, TheGameThreadListOverlapsTheParallelLoopOnlyWhileItsCVarIsOn) {
    // Neither entry can end until both have begun.
    std::latch bothBegun(2);
    bool meet = true;
    const auto send = [&](Probe&) { meet ? bothBegun.arrive_and_wait() : void(); };
    Rig rig(sceneOf({probe("A"), probe("B", R"("updateOnGameThread": true)")}, {}, probeTypes({.send = send})));
    for (const bool overlaps : {true, false}) {
        meet = overlaps;
        rig.cvar(CVar::AllowAsyncUpdatesDuringGameThreadUpdates, overlaps ? 1 : 0);
        rig.act("A", Act::DirtyTransform);
        rig.act("B", Act::DirtyTransform);
        const FrameRecord& record = rig.run();
        EXPECT_EQ(timedOf(record, "Parallel list").at(0).start < timedOf(record, "Game-thread list").at(0).end,
                  overlaps);
    }
}

/// The rules of the two lists, written as plainly as they can be.
struct ListModel {
    std::array<std::vector<const Component*>, 2> lists;

    void clear(const Component* component) {
        for (auto& list : lists) {
            std::ranges::replace(list, component, nullptr);
        }
    }
    void mark(const Component* component, bool forced) {
        const bool parallel = std::ranges::count(lists[0], component) > 0;
        if (std::ranges::count(lists[1], component) == 0 && (forced || !parallel)) {
            clear(component);
            lists[forced ? 1 : 0].push_back(component);
        }
    }
};

void takeRandomStep(World& world, Component& component, ListModel& model, unsigned choice) {
    if (choice < 4) {
        if (component.isRegistered()) {
            model.mark(&component, false);
        }
        component.markDirty(static_cast<Dirty>(choice % 3));
    } else if (choice < 6) {
        model.mark(&component, true);
        world.lists().mark(component, ListReason::Forced);
    } else if (choice < 8) {
        model.clear(&component);
        choice == 6 ? world.lists().clear(component) : component.unregisterComponent();
    } else if (choice < 11) {
        component.registerComponent();
    } else {
        model = {};
        world.flush();
    }
}

TEST(EndOfFrame, RandomActsKeepEachComponentAndItsSlotInAgreement) {
    constexpr std::uint32_t cubes = 12;
    std::mt19937 random(5);
    const auto below = [&random](std::uint32_t limit) { return static_cast<std::uint32_t>(random() % limit); };
    const auto play = [&below](Probe& self, TickContext&) {
        ListModel model;
        for (int step = 0; step < 200; ++step) {
            takeRandomStep(*self.world(), self.other(3 + below(cubes)), model, below(12));
            for (const List list : {List::Parallel, List::GameThread}) {
                ASSERT_THAT(self.world()->lists().slots(list), testing::ElementsAreArray(model.lists[raw(list)]));
            }
            for (std::uint32_t i = 0; i < cubes; ++i) {
                const Component& each = self.other(3 + i);
                const auto& list = model.lists[raw(listOf(each.markState()))];
                ASSERT_EQ(each.markState() == MarkState::Unmarked, each.slot() == noIndex);
                ASSERT_EQ(std::ranges::find(list, &each) - list.begin(),
                          each.slot() == noIndex ? list.size() : each.slot());
            }
        }
    };
    std::vector actors{probe("Player")};
    for (std::uint32_t i = 0; i < cubes; ++i) {
        actors.push_back(cube("Cube" + std::to_string(i)));
    }
    Rig rig(sceneOf(actors, {}, probeTypes({.tick = play})));
    EXPECT_GT(rig.run(20).counter(Counter::EofHoles), 0);
    for (std::uint32_t i = 0; i < cubes; ++i) {
        const std::string name = "Cube" + std::to_string(i);
        EXPECT_EQ(rig.proxy(name).flags.has(ProxyFlag::InScene), rig.row(name).flags.has(ComponentFlag::Registered));
    }
}

} // namespace
} // namespace fl::test
