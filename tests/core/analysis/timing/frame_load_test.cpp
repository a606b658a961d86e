// What counts as a frame's time, and what does not.
#include "core/analysis/timing/frame_costs.h"
#include "core/analysis/timing/frame_load.h"
#include "core/analysis/timing/span_sums.h"
#include "core/tasks/busy_work.h"
#include "tests/support/probe.h"
#include "tests/support/scenes.h"
#include "tests/support/traces.h"

#include <thread>

namespace fl::test {
namespace {

using testing::HasSubstr;

constexpr double rounding = 1e-3;

std::string sentenceOf(const FrameTimes& ms) {
    return explainLoad({.index = 7, .phasesDone = phaseCount, .ms = ms}).english();
}

TEST(FrameLoad, GivesTheLengthAndTheThreadThatIsBusyForLongest) {
    EXPECT_EQ(sentenceOf({.frame = 9, .game = 5, .gameWait = 1, .render = 9, .renderWait = 2, .rhi = 1}),
              "Frame 7 took 9.00\u00A0ms. RenderThread limits it: it worked 7.00\u00A0ms and waited 2.00\u00A0ms for "
              "tasks. GameThread took 5.00\u00A0ms; RHIThread took 1.00\u00A0ms.");
}

TEST(FrameLoad, NamesNoLimitingThreadWhereTheyTookTurns) {
    EXPECT_THAT(sentenceOf({.frame = 8, .game = 5, .render = 2, .rhi = 1}), HasSubstr("The threads took turns"));
}

TEST(FrameLoad, SaysWhatLargeTimeIsNotCounted) {
    EXPECT_THAT(sentenceOf({.frame = 1, .game = 1, .descheduled = 6}),
                HasSubstr("Not counted: 6.00\u00A0ms descheduled"));
}

TEST(FrameTimes, CountEveryTaskThatAThreadRan) {
    Rig rig(require(loadScene("demo:tasks")), {.workers = 0});
    const FrameRecord& record = rig.run();
    const FrameCosts costs = costsOf(record);
    EXPECT_NEAR(record.ms.rhi,
                costs.at({CostGroup::Tasks, "Upload"}) + costs.at({CostGroup::Tasks, spans::buildCommandList}),
                rounding);
}

TEST(FrameTimes, LeaveOutSnapshotsWhichAreInTheCostOfRecording) {
    Rig rig(require(loadScene("demo:town")), {.workers = 0, .keyframeInterval = 1});
    const FrameRecord& record = rig.run();
    double phases = 0;
    for (const TimedWork& work : workIn(record)) {
        phases += work.group == CostGroup::Phases && work.lane == gameLane ? work.ms : 0;
    }
    EXPECT_THAT(timedOf(record, "FrameLens: snapshot for history"), testing::SizeIs(2));
    EXPECT_NEAR(record.ms.game, phases, rounding);
    EXPECT_GT(record.ms.recording, 0);
}

/// The calling thread has no processor for a while, as when another program has it.
void loseTheProcessor() {
    std::thread(doBusyWork, 5000, std::stop_token()).join();
}

class ATickThatIsDescheduled : public testing::Test {
protected:
    Rig rig_{sceneOf({probe("Slow")}, probeTypes({.tick = [](auto&&...) { loseTheProcessor(); }})), {.workers = 0}};
    const FrameRecord& record_ = rig_.run();
    const Trace trace_ = buildTrace(rig_.engine.history().records());
    const TraceSpan tick_ = trace_[trace_.spanOfTask(taskNamed(trace_, spans::tickComponent)).value_or(SpanRef())];
};

TEST_F(ATickThatIsDescheduled, HasThatTimeAsASpanOfItsOwn) {
    EXPECT_THAT(timedOf(record_, spans::descheduled), testing::Not(testing::IsEmpty()));
    EXPECT_LT(tick_.ownTime(), tick_.duration());
}

TEST_F(ATickThatIsDescheduled, LengthensOnlyTheWallTime) {
    const double lost = static_cast<double>(tick_.excluded) / 1e6;
    EXPECT_GE(record_.ms.descheduled + rounding, lost);
    EXPECT_LE(record_.ms.game + lost, record_.ms.wall);
}

TEST_F(ATickThatIsDescheduled, HasTheSameOwnTimeInCostsAndStatistics) {
    EXPECT_NEAR(costsOf(record_).at({CostGroup::Tasks, spans::tickComponent}),
                static_cast<double>(tick_.ownTime()) / 1e6, rounding);
    const std::vector<NameStatistics> rows = sumsOf(trace_, {trace_.start, trace_.end}).timers;
    const auto row = std::ranges::find(rows, trace_.names[tick_.name], &NameStatistics::name);
    ASSERT_NE(row, rows.end());
    EXPECT_NEAR(static_cast<double>(row->inclusive), static_cast<double>(tick_.ownTime()), rounding * 1e6);
}

TEST(AWaitForADescheduledWorker, IsDescheduledToo) {
    const Trace trace = traceOfScript(1, [](Scheduler& scheduler) {
        const TimeScope time(SpanKind::Work);
        const Span span("Waits");
        // It cannot end before the game thread has begun to wait.
        scheduler.wait(scheduler.add({.name = "Slow"}, [] {
            while (recordingContext.recording->get()->lane(gameLane).time(SpanKind::Work) == 0) {
                std::this_thread::yield();
            }
            loseTheProcessor();
        }));
    });
    const TraceSpan& waits = trace.threads[gameLane].rows.at(0).spans().back();
    EXPECT_LT(waits.ownTime(), waits.duration());
}

} // namespace
} // namespace fl::test
