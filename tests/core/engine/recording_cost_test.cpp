// What frames cost beyond their own work, and what is lost when less is recorded.
#include "core/analysis/explain/explain.h"
#include "core/base/heap_count.h"
#include "core/findings/survey.h"
#include "core/io/capture/capture.h"
#include "tests/support/scenes.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/vector_widths.h"

namespace fl::test {
namespace {

const Omissions allOmissions = Omissions(RecordDetail::ObjectTasks).set(RecordDetail::Lists);

std::ptrdiff_t countFlushed(const FrameRecord& record) {
    return std::ranges::count_if(FrameDecisions(record), &LaneEvent::is<EntryFlushed>);
}

/// With no workers, every allocation is this thread's.
std::uint32_t allocationsOfASteadyFrame(double scale) {
    Engine engine(require(loadScene("demo:stress", {scale})),
                  {.workers = 0, .historyBytes = static_cast<std::size_t>(scale * 200e6), .keyframeInterval = 20});
    std::vector<std::uint32_t> counts;
    for (int frame = 0; frame < 80; ++frame) {
        const std::uint32_t before = heapAllocations;
        engine.runFrame();
        counts.push_back(heapAllocations - before);
    }
    std::ranges::sort(counts);
    return counts[counts.size() / 2];
}

TEST(SteadyFrames, AllocateNothingForEachPrimitiveEventOrTask) {
    const std::uint32_t withFew = allocationsOfASteadyFrame(0.02);
    ASSERT_GT(withFew, 0);
    // That is 18,000 more primitives, 1,800 more of them moving, and 180 more characters.
    EXPECT_LT(allocationsOfASteadyFrame(0.2), withFew + 60);
}

TEST(SteadyFrames, StressHasOneHashAtAnyWorkerCountAndVectorWidth) {
    const PreparedScenePtr stress = require(loadScene("demo:stress", {0.15}));
    const std::uint64_t expected = Rig(stress, {.workers = 0}).run(12).stateHash;
    for (const int workers : {1, 3, 7}) {
        EXPECT_EQ(Rig(stress, {.workers = workers}).run(12).stateHash, expected) << workers;
    }
    atEveryVectorWidth([&] { EXPECT_EQ(Rig(stress).run(12).stateHash, expected); });
}

TEST(RecordingDetail, LeavingItOutSavesEventsAndChangesNoState) {
    const PreparedScenePtr town = require(loadScene("demo:town"));
    Rig full(town);
    const FrameRecord& whole = full.run(20);
    const auto subjectsOf = [](const FrameRecord& record) {
        return std::ranges::count_if(timedOf(record), [](const Timed& timed) { return timed.subject != noIndex; });
    };
    ASSERT_GT(subjectsOf(whole), 0);
    ASSERT_GT(countFlushed(whole), 0);
    EXPECT_GT(whole.ms.recording, 0);

    for (const Omissions omitted :
         {Omissions(RecordDetail::ObjectTasks), Omissions(RecordDetail::Lists), allOmissions}) {
        Rig less(town, {.workers = 2, .omitted = omitted});
        const FrameRecord& record = less.run(20);
        EXPECT_EQ(record.omitted, omitted);
        EXPECT_EQ(record.stateHash, whole.stateHash);
        EXPECT_EQ(record.counter(Counter::EofParallel), whole.counter(Counter::EofParallel));
        EXPECT_EQ(subjectsOf(record) == 0, omitted.has(RecordDetail::ObjectTasks));
        EXPECT_EQ(countFlushed(record) == 0, omitted.has(RecordDetail::Lists));
        EXPECT_LT(record.storage->eventCount(), whole.storage->eventCount());
        const FrameState& expected = full.state();
        const FrameState& state = less.state();
        for (std::uint32_t i = 0; i < expected.game.components.size(); ++i) {
            ASSERT_EQ(state.game.components[i].world, expected.game.components[i].world) << i;
            ASSERT_EQ(state.game.components[i].mark, MarkState::Unmarked) << i;
            ASSERT_TRUE(state.render.proxies[i] == expected.render.proxies[i]) << i;
        }
    }
}

TEST(RecordingDetail, ItChangesFromTheNextFrame) {
    Rig rig(require(loadScene("demo:queues")));
    EXPECT_FALSE(rig.run(2).omitted.any());
    rig.engine.setOmissions(allOmissions);
    EXPECT_EQ(rig.run().omitted, allOmissions);
}

TEST(RecordingDetail, ItIsWholeWhileThereAreBreakpoints) {
    Rig rig(require(loadScene("demo:queues")));
    rig.engine.setOmissions(allOmissions);
    rig.run(3);
    rig.engine.setBreakpoints({{.on = BreakOn::CounterAbove, .limit = 1'000'000}});
    EXPECT_FALSE(rig.run().omitted.any());
    rig.engine.setBreakpoints({});
    EXPECT_EQ(rig.run().omitted, allOmissions);
}

class RecordingDetailWithoutLists : public testing::Test {
protected:
    RecordingDetailWithoutLists() { rig_.run(5); }

    Rig rig_{require(loadScene("demo:town")), {.workers = 2, .omitted = RecordDetail::Lists}};
};

TEST_F(RecordingDetailWithoutLists, AnExplanationSaysWhatIsNotKnown) {
    const std::uint32_t cart = rig_.index("Cart 1");
    EXPECT_THAT(explainMark(rig_.state(), cart).front().english(), testing::HasSubstr("not known"));
}

TEST_F(RecordingDetailWithoutLists, FindingsSayWhatCouldNotBeLookedFor) {
    const std::vector<RecordPtr> records = rig_.engine.history().records();
    EXPECT_THAT(
        surveyRecords(records, {0, 4}, rig_.scene->scene).value_or(Findings()).caveat.value_or(Message()).english(),
        testing::HasSubstr("end-of-frame lists"));
}

TEST_F(RecordingDetailWithoutLists, ACaptureSaysWhatIsMissing) {
    const std::vector<RecordPtr> records = rig_.engine.history().records();
    const TemporaryFolder folder;
    const std::string path = folder.path("less.flcap");
    ASSERT_TRUE(saveCapture(path, CaptureHead::of({rig_.scene, {}, rig_.engine.commandLog()}, "test"), records, 0, 4));
    const Capture capture = require(loadCapture(path));
    EXPECT_EQ(capture.records.back()->omitted, Omissions(RecordDetail::Lists));
    EXPECT_EQ(capture.records.back()->ms.recording, records[4]->ms.recording);
}

} // namespace
} // namespace fl::test
