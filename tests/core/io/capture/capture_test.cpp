#include "core/analysis/timing/frame_costs.h"
#include "core/analysis/timing/trace_builder.h"
#include "core/analysis/wording/event_wording.h"
#include "core/io/capture/chunk_file.h"
#include "core/io/capture/replay.h"
#include "core/model/rows/frame_range.h"
#include "tests/support/scenes.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/thinning.h"

#include <gmock/gmock.h>

#include <numeric>

namespace fl {
namespace {

using namespace test;
using testing::HasSubstr;

class Captures : public testing::Test {
protected:
    static CaptureHead headOfRun(Rig& rig) { return CaptureHead::of({rig.scene, {}, rig.engine.commandLog()}, "test"); }

    std::string save(Rig& rig, const CaptureHead& head, FrameRange frames = {0, noIndex}) {
        const std::string path = folder_.path("run.flcap");
        EXPECT_TRUE(saveCapture(path, head, rig.engine.history().records(), frames.first, frames.last));
        return path;
    }

    static Result<ReplayResult> replay(const std::string& path, int workers) {
        CaptureReader reader;
        return reader.open(path).and_then([&] { return replayCapture(reader, workers); });
    }

    /// Its scene has no character, whose clips would be most of the file.
    std::string smallFile() {
        // With few assets, so that the file is small.
        SceneBuilder small({cube("Box").with(part("Spin", "Rotator"))});
        small.scene.meshes.resize(1);
        small.scene.graphs.clear();
        Rig rig(small.prepare(), {.workers = 0});
        for (int frame = 0; frame < 4; ++frame) {
            hashes_.push_back(rig.run().stateHash);
        }
        save(rig, headOfRun(rig));
        return folder_.read("run.flcap");
    }

    /// Gives how many frames it has. Those must be the first of the small file's, and something must say what is wrong.
    std::size_t wholeFramesIn(const std::string& bytes, const testing::Matcher<std::string>& cause) {
        const Result<Capture> capture = loadCapture(folder_.write("bad.flcap", bytes));
        EXPECT_THAT((capture ? capture->warning.value_or(Message()) : capture.error().message).english(),
                    testing::AllOf(HasSubstr("bad.flcap"), cause));
        const std::size_t frames = capture ? capture->records.size() : 0;
        for (std::size_t frame = 0; frame < frames; ++frame) {
            EXPECT_EQ(capture->records[frame]->stateHash, hashes_.at(frame));
        }
        return frames;
    }

    TemporaryFolder folder_;
    std::vector<std::uint64_t> hashes_;
};

/// Drags and CVar changes, between frames and while stopped in the middle of them.
void playWithEdits(Rig& rig) {
    const std::uint32_t start = rig.run(5).index;
    for (const Phase stop : {Phase::PrePhysics, Phase::PostPhysics, Phase::Flush, Phase::Visibility, Phase::Submit}) {
        rig.stepUntil(stop);
        for (int step = 0; step < 3; ++step) {
            rig.set("Box", "position", Vec3(raw(stop), step, -10));
        }
        rig.cvar(CVar::AllowOcclusionQueries, raw(stop) % 2);
        rig.cvar(CVar::TimeDilation, 1 + raw(stop) / 8.0);
        rig.engine.apply(SetAnimVariable{rig.id("Ann"), "go", raw(stop) % 2 * 1.0});
        rig.run(4);
    }
    ASSERT_GE(rig.run().index, start + 20);
}

PreparedScenePtr busyScene() {
    return sceneOf(
        {cube("Box"), person("Ann"), sun(), cube("Wall").at({4, 0, -6}).scaled({4, 8, 1}).set("useAsOccluder", true)});
}

TEST_F(Captures, EditsMadeMidFrameReplayToTheSameHashesAtAnyWorkerCount) {
    Rig rig(busyScene());
    playWithEdits(rig);
    const std::uint32_t frames = rig.engine.position().frame;
    for (const std::uint32_t first : {0U, 12U}) {
        const std::string path = save(rig, headOfRun(rig), {first, noIndex});
        for (const int workers : {0, 1, 3, 7}) {
            const ReplayResult result = require(replay(path, workers));
            EXPECT_FALSE(result.divergence) << workers;
            EXPECT_EQ(result.identicalFrames, frames - first);
            EXPECT_EQ(result.workers, workers);
        }
    }
}

TEST_F(Captures, ReplayNamesTheFirstFrameAndObjectThatDiverge) {
    Rig rig(busyScene());
    rig.run(6);
    rig.set("Wall", "position", Vec3(5, 0, -6));
    rig.run(6);
    CaptureHead head = headOfRun(rig);
    head.scene.actions.push_back({.frame = 4, .command = MoveActor{rig.id("Box").actor, Vec3(1, 0, 0)}});
    const ReplayResult result = require(replay(save(rig, head), 1));
    const Divergence divergence = result.divergence.value_or(Divergence());
    EXPECT_EQ(result.identicalFrames, 4);
    EXPECT_EQ(divergence.frame, 4);
    EXPECT_EQ(divergence.object.value_or(StateDifference()).object, rig.id("Box"));
}

TEST_F(Captures, OneOfAnotherEngineOpensAndDeclinesToReplay) {
    Rig rig(busyScene());
    rig.run(3);
    CaptureHead head = headOfRun(rig);
    head.engine = engineVersion + 1;
    const std::string path = save(rig, head);
    EXPECT_EQ(require(loadCapture(path)).records.size(), 3);
    EXPECT_THAT(replay(path, 1).error().message.english(), HasSubstr("version"));
}

/// All that the views are drawn from, for one frame.
std::vector<std::string> accountOf(std::span<const RecordPtr> records, std::uint32_t frame) {
    StateBuilder builder;
    const FrameState& state = builder.seek(records, {frame});
    const RecordPtr& record = records[frame - records.front()->index];
    std::vector<std::string> lines;
    for (const LaneEvent& entry : FrameDecisions(*record)) {
        lines.push_back(describeEvent(state, entry).english());
    }
    for (const Timed& timed : timedOf(*record)) {
        lines.push_back(timed.name + std::to_string(timed.start) + ' ' + std::to_string(timed.end));
    }
    for (std::uint32_t component = 0; component < state.game.components.size(); ++component) {
        lines.push_back(state.pathOf(component) + ' ' + shortest(state.render.proxies[component].world.position().x) +
                        ' ' + std::to_string(state.view(0) != nullptr ? raw(state.view(0)->cullOf(component)) : 0));
    }
    std::ranges::transform(record->counters, std::back_inserter(lines),
                           [](auto count) { return std::to_string(count); });
    lines.push_back(traceFrameOf(*record).summary.english());
    return lines;
}

TEST_F(Captures, ARangeOfEveryDemoReadsBackAsItWasRecordedAndReplays) {
    for (const Demo& demo : listDemos()) {
        Rig rig(require(loadScene("demo:" + std::string(demo.name), {.scale = demo.name == "stress" ? 0.01 : 1})));
        rig.run(9);
        const std::string path = save(rig, headOfRun(rig), {3, 7});
        const Capture capture = require(loadCapture(path));
        EXPECT_FALSE(capture.warning);
        ASSERT_EQ(capture.records.size(), 5);
        for (const std::uint32_t frame : {3, 7}) {
            EXPECT_EQ(accountOf(capture.records, frame), accountOf(rig.engine.history().records(), frame)) << demo.name;
        }
        EXPECT_EQ(require(replay(path, 0)).identicalFrames, 5) << demo.name;
    }
}

TEST_F(Captures, EachFrameKeepsTheAssetsThatItRanWithAndReplays) {
    Rig rig(busyScene());
    rig.run(4);
    Scene edited = rig.scene->scene;
    edited.materials.front().color = Vec3(0, 1, 0);
    edited.meshes.front().parts.front().shape = Shape::Cone;
    edited.clipEdits.push_back({.name = "idle", .notifies = std::vector<ClipMark>{{"Blink", 0.1F}}});
    rig.engine.apply(ReplaceDefinitions{std::make_shared<const Scene>(definitionsOf(edited)),
                                        require(prepareScene(edited))->context->assets});
    rig.engine.apply(OverrideAnimVariable{rig.id("Ann"), "speed", 3.0});
    rig.run(6);
    for (const std::uint32_t first : {0U, 7U}) {
        const std::string path = save(rig, headOfRun(rig), {first, noIndex});
        const Capture capture = require(loadCapture(path));
        const auto colorIn = [](const RecordPtr& record) { return record->context->assets->materials.front().color; };
        EXPECT_EQ(colorIn(capture.records.front()), first == 0 ? Vec3(1, 0, 0) : Vec3(0, 1, 0));
        EXPECT_EQ(colorIn(capture.records.back()), Vec3(0, 1, 0));
        EXPECT_EQ(accountOf(capture.records, 9), accountOf(rig.engine.history().records(), 9));
        EXPECT_EQ(require(replay(path, 3)).identicalFrames, 10 - first);
    }
}

TEST_F(Captures, TheNamesOfItsSpansOutliveIt) {
    Rig rig(busyScene());
    rig.run(2);
    const std::string path = save(rig, headOfRun(rig));
    const char* name = workIn(*require(loadCapture(path)).records.back()).at(0).name;
    EXPECT_STREQ(name, workIn(*rig.engine.history().records().back()).at(0).name);
}

TEST_F(Captures, ItNeedsNoneOfTheFilesThatItsSceneImported) {
    const std::string model = folder_.path("sign.gltf");
    std::filesystem::copy_file(FRAMELENS_SOURCE_DIR "/tests/data/sign.gltf", model);
    Rig rig(require(loadScene(model)));
    rig.run(3);
    const std::string path = save(rig, headOfRun(rig));
    std::filesystem::remove(model);
    EXPECT_GT(require(loadCapture(path)).records.back()->counter(Counter::PrimsVisible), 0);
    EXPECT_EQ(require(replay(path, 1)).identicalFrames, 3);
}

TEST_F(Captures, CutAtAnyByteItGivesItsWholeFramesWithAWarningOrAnError) {
    const std::string bytes = smallFile();
    std::vector<std::size_t> frames;
    for (std::size_t size = 1; size < bytes.size() && !HasFailure(); size += thinning) {
        frames.push_back(wholeFramesIn(bytes.substr(0, size), HasSubstr("cut short at byte " + std::to_string(size))));
    }
    EXPECT_TRUE(std::ranges::is_sorted(frames));
    EXPECT_THAT(std::set(frames.begin(), frames.end()), testing::ElementsAre(0, 1, 2, 3, 4));
    EXPECT_EQ(wholeFramesIn("", HasSubstr("empty")), 0);
    EXPECT_EQ(wholeFramesIn(bytes + '\0', HasSubstr("after its end")), 4);
}

TEST_F(Captures, WithAnyByteChangedItIsNeverShownAsSound) {
    const std::string bytes = smallFile();
    std::vector<std::size_t> frames;
    for (std::size_t place = 0; place < bytes.size() && !HasFailure(); place += thinning) {
        std::string changed = bytes;
        changed[place] = static_cast<char>(changed[place] ^ (1 << place % 8));
        frames.push_back(wholeFramesIn(changed, HasSubstr("damaged")));
    }
    EXPECT_TRUE(std::ranges::is_sorted(frames));
    EXPECT_THAT(std::set(frames.begin(), frames.end()), testing::ElementsAre(0, 1, 2, 3, 4));
}

TEST_F(Captures, ASaveThatIsCancelledLeavesWhatWasThere) {
    Rig rig(busyScene());
    rig.run(4);
    const std::string path = folder_.write("run.flcap", "before");
    std::stop_source stop;
    const Progress progress{stop.get_token(), [&stop](double share) {
                                if (share > 0.4) {
                                    stop.request_stop();
                                }
                            }};
    EXPECT_TRUE(saveCapture(path, headOfRun(rig), rig.engine.history().records(), 0, 3, progress));
    EXPECT_EQ(folder_.read("run.flcap"), "before");
    EXPECT_EQ(folder_.fileCount(), 1);
}

TEST_F(Captures, OneThatIsTooLargeForMemoryIsLoadedInPartWithAWarning) {
    Rig rig(busyScene());
    rig.run(6);
    const Capture capture = require(loadCapture(save(rig, headOfRun(rig)), 1));
    EXPECT_EQ(capture.records.size(), 1);
    EXPECT_THAT(capture.warning.value_or(Message()).english(), HasSubstr("Only frames 0 to 0"));
}

TEST_F(Captures, AFileOfEachVersionOpensWhole) {
    for (std::uint32_t version = 1; version <= captureFormatVersion; ++version) {
        SCOPED_TRACE(version);
        const std::string path = FRAMELENS_SOURCE_DIR "/tests/data/version" + std::to_string(version) + ".flcap";
        const Capture capture = require(loadCapture(path));
        EXPECT_FALSE(capture.warning);
        ASSERT_EQ(capture.records.size(), 6);
        EXPECT_THAT(accountOf(capture.records, 5), testing::Contains(HasSubstr("Ann")));
        // If this fails, the same scene now gives other hashes, and engineVersion must go up.
        const Result<ReplayResult> replayed = replay(path, 2);
        EXPECT_EQ(replayed ? replayed->identicalFrames : 0, capture.engine == engineVersion ? 6 : 0);
    }
}

} // namespace
} // namespace fl
