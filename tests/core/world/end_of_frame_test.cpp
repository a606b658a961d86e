#include "core/analysis/timing/trace_builder.h"
#include "tests/support/probe.h"

#include <latch>

namespace fl::test {
namespace {

using testing::ElementsAre;

/// Each slot's actor, or "-" for a hole.
std::vector<std::string> slotsOf(Rig& rig, List list) {
    const FrameState& state = rig.state();
    std::vector<std::string> names;
    for (const SlotRow& slot : state.lists[list]) {
        names.push_back(slot.state == SlotState::Live ? state.actorName(slot.component) : "-");
    }
    return names;
}

Flags<FlushNote> flushNotesOf(Rig& rig, const char* path) {
    const std::uint32_t component = rig.index(path);
    for (const auto& list : rig.state().flushed) {
        for (const SlotRow& slot : list) {
            if (slot.component == component && slot.state != SlotState::Hole) {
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
    Rig rig(
        sceneOf({cube("Update").set("updateOnGameThread", true), cube("Recreate").set("recreateOnGameThread", true)}));
    for (const auto& [act, forced] : {std::pair{Act::DirtyTransform, "Update"}, {Act::DirtyRenderState, "Recreate"}}) {
        rig.act("Update", act);
        rig.act("Recreate", act);
        EXPECT_THAT(slotsOf(rig, List::GameThread), ElementsAre(forced));
        EXPECT_EQ(rig.state().lists[List::GameThread][0].reason, ListReason::NeedsGameThread);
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
        EXPECT_EQ(rig->state().lists[List::GameThread].at(0).reason, reason);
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
        Rig rig(sceneOf({probe("A").set("tickOnAnyThread", true)}, probeTypes({.tick = misbehave})),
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
        if (self.tag() == "A") {
            self.unregisterComponent();
        } else {
            self.destroy();
        }
        EXPECT_TRUE(self.isRegistered());
        EXPECT_EQ(self.world()->lists().slots(listOf(self.markState()))[self.slot()], &self);
    };
    Rig rig(sceneOf({probe("A"), probe("B").set("updateOnGameThread", true)}, probeTypes({.send = inFlush})));
    rig.act("A", Act::DirtyTransform);
    rig.act("B", Act::DirtyTransform);
    rig.run();
    EXPECT_THAT(rig.violations(), ElementsAre(Violation::MarkDuringFlush, Violation::MarkDuringFlush));
    EXPECT_FALSE(rig.row("A").flags.has(ComponentFlag::Registered));
    EXPECT_FALSE(rig.proxy("A").flags.has(ProxyFlag::Exists));
    EXPECT_EQ(rig.index("B"), noIndex);
}

TEST(EndOfFrame, TheFlushSkipsTheUnregisteredTemplatesAndThePendingKillAndUnmarksThemAll) {
    Rig rig(sceneOf({cube("Gone"), cube("Template").set("template", true), cube("Dying"), cube("Fine")}));
    rig.act("Gone", Act::Unregister);
    rig.act("Dying", Act::Destroy);
    rig.act("Fine", Act::DirtyTransform);
    for (const char* name : {"Gone", "Template", "Dying", "Fine"}) {
        rig.act(name, Act::ForceGameThread);
    }
    rig.run();
    std::vector<Flags<FlushNote>> notes;
    std::ranges::transform(rig.state().flushed[List::GameThread], std::back_inserter(notes), &SlotRow::notes);
    EXPECT_THAT(notes, ElementsAre(FlushNote::SkippedUnregistered, FlushNote::SkippedTemplate,
                                   FlushNote::SkippedPendingKill, FlushNote::SentTransform));
    EXPECT_THAT(rig.state().lists, testing::Each(testing::IsEmpty()));
    EXPECT_EQ(rig.row("Template").mark, MarkState::Unmarked);
    EXPECT_EQ(flushNotesOf(rig, "Fine"), FlushNote::SentTransform);
}

/// The earliest to start of the spans that `accepts`, on those threads of a trace.
TraceSpan firstSpanOf(std::span<const TraceThread> threads, const std::function<bool(const TraceSpan&)>& accepts) {
    std::vector<TraceSpan> found;
    for (const TraceThread& thread : threads) {
        for (const SpanRow& row : thread.rows) {
            std::ranges::copy_if(row.spans(), std::back_inserter(found), accepts);
        }
    }
    if (found.empty()) {
        throw std::runtime_error("The trace has no such span.");
    }
    return std::ranges::min(found, {}, &TraceSpan::start);
}

TEST(EndOfFrame, TheTimelineShowsTheGameThreadListOverlappingTheWorkersOnlyWhileItsCVarIsOn) {
    for (const bool overlaps : {true, false}) {
        // Two entries cannot end until both have begun: B and A, or without overlap, A and C, which takes a worker.
        std::latch bothBegun(2);
        const auto send = [&](Probe& self) {
            if (self.tag() != (overlaps ? "C" : "B")) {
                bothBegun.arrive_and_wait();
            }
        };
        Rig rig(
            sceneOf({probe("A"), probe("B").set("updateOnGameThread", true), probe("C")}, probeTypes({.send = send})));
        rig.cvar(CVar::AllowAsyncUpdatesDuringGameThreadUpdates, overlaps ? 1 : 0);
        for (const char* name : {"A", "B", "C"}) {
            rig.act(name, Act::DirtyTransform);
        }
        rig.run();
        const Trace trace = buildTrace(rig.engine.history().records());
        const std::span threads(trace.threads);
        const TraceSpan list = firstSpanOf(
            threads.first(1), [&](const TraceSpan& span) { return trace.names[span.name] == "Game-thread list"; });
        const TraceSpan block = firstSpanOf(threads.subspan(firstWorkerLane),
                                            [](const TraceSpan& span) { return span.role == SpanRole::LoopPart; });
        EXPECT_EQ(block.start < list.end, overlaps);
    }
}

TEST(EndOfFrame, AFrameMayFlushAgainAndEachFlushSendsWhatIsDirtyThen) {
    Rig rig(sceneOf({cube("A"), cube("B")}));
    rig.engine.apply(MoveActor{rig.id("A").actor, axisX});
    rig.engine.apply(MoveActor{rig.id("B").actor, axisX});
    rig.engine.apply(FlushNow{});
    EXPECT_THAT(slotsOf(rig, List::Parallel), testing::IsEmpty());
    EXPECT_EQ(rig.proxy("A").world.position().x, 0);
    rig.engine.apply(MoveActor{rig.id("B").actor, axisX});
    EXPECT_THAT(slotsOf(rig, List::Parallel), ElementsAre("B"));
    const FrameRecord& record = rig.run();
    EXPECT_EQ(record.counter(Counter::EofFlushes), 2);
    EXPECT_EQ(record.counter(Counter::EofParallel), 3);
    EXPECT_EQ(rig.state().flushes, 2);
    EXPECT_EQ(rig.proxy("B").world.position().x, 2);

    // The next frame counts its own, and its empty last flush does not hide the first.
    rig.act("A", Act::DirtyTransform);
    rig.engine.apply(FlushNow{});
    EXPECT_EQ(rig.state().flushes, 1);
    rig.run();
    EXPECT_EQ(flushNotesOf(rig, "A"), FlushNote::SentTransform);
}

TEST(EndOfFrame, AFlushInsideAFlushOrFromAWorkerIsRefused) {
    const auto flush = [](Probe& self) { self.world()->flush(); };
    Rig rig(sceneOf({probe("A").set("tickOnAnyThread", true)},
                    probeTypes({.tick = [&](Probe& self, TickContext&) { flush(self); }, .send = flush})));
    rig.act("A", Act::DirtyTransform);
    EXPECT_EQ(rig.run().counter(Counter::EofFlushes), 1);
    EXPECT_THAT(rig.violations(), ElementsAre(Violation::FlushRefused, Violation::FlushRefused));
}

} // namespace
} // namespace fl::test
