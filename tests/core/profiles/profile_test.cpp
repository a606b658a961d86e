#include "core/analysis/timing/flow_path.h"
#include "core/analysis/timing/span_sums.h"
#include "core/cvars/cvars.h"
#include "core/io/scene/scene_file.h"
#include "core/profiles/trace_comparison.h"
#include "core/profiles/trace_findings.h"
#include "tests/support/game_trace.h"
#include "tests/support/temporary_folder.h"

#include <gmock/gmock.h>

namespace fl::test {
namespace {

ProfilePtr profileOfText(const std::string& text, const MarkerChoice& choice = {}) {
    const TemporaryFolder folder;
    return profileOf(readTraceFile(folder.write("game.json", text)).value(), choice).value();
}

TEST(TraceProfile, TimesArePerFrameWithWaitsApartFromWork) {
    const ProfilePtr profile = profileOfText(GameTrace().json());
    EXPECT_EQ(profile->frameCount, 60);
    EXPECT_DOUBLE_EQ(profile->medianFrame, 13);
    EXPECT_DOUBLE_EQ(profile->find("InitViews")->inclusive, 6);
    EXPECT_EQ(profile->find("InitViews")->exclusive, 4);
    EXPECT_DOUBLE_EQ(profile->find("AudioMixer")->inclusive, 13);
    EXPECT_EQ(profile->waits, 9);
    EXPECT_EQ(profile->work, 4 + 9 + 13);
    EXPECT_THAT(profile->hitches, testing::IsEmpty());
}

TEST(TraceProfile, EachFramesTimesAreThoseOfTheStatisticsOfItsRange) {
    // With this marker, most spans cross from one frame to the next.
    const ProfilePtr profile = profileOfText(GameTrace{.frames = 20, .jitter = 900}.json(), {"Draw"});
    for (const TraceFrame& frame : profile->trace->frames) {
        const SpanSums sums = sumsOf(*profile->trace, {frame.start, frame.end});
        for (const NameStatistics& name : sums.timers) {
            const std::vector<TimerSample>& samples = profile->find(name.name)->samples;
            const auto sample = std::ranges::find(samples, frame.index, &TimerSample::frame);
            ASSERT_NE(sample, samples.end());
            EXPECT_NEAR(sample->inclusive, widened(name.inclusive) / 1e6, 1e-5);
            EXPECT_NEAR(sample->exclusive, widened(name.exclusive) / 1e6, 1e-5);
        }
    }
}

TEST(TraceProfile, AnyNameCanMarkFramesAndLikelyOnesAreSuggested) {
    const std::string text = GameTrace{.jitter = 300, .marker = "MainLoop"}.json();
    EXPECT_EQ(profileOfText(text)->frameCount, 0);
    EXPECT_EQ(profileOfText(text)->candidates.at(0).name, "MainLoop");
    EXPECT_EQ(profileOfText(text, {.guesses = true})->marker, "MainLoop");
    EXPECT_EQ(profileOfText(text, {"physics"})->frameCount, 60);
}

TEST(TraceProfile, InstantsCanMarkFrames) {
    const ProfilePtr instants = profileOfText(
        R"([{"ph":"i","name":"vsync","ts":0},{"ph":"i","name":"vsync","ts":2000},)" + spanEvent("a", 1, 0, 5000),
        {"vsync"});
    EXPECT_THAT(instants->frameTimes, testing::ElementsAre(2, 3));
}

TEST(TraceProfile, AnUnknownMarkerIsRefusedWithTheNearestName) {
    const ProfilePtr instants = profileOfText(R"([{"ph":"i","name":"vsync","ts":0},)" + spanEvent("a", 1, 0, 5000));
    EXPECT_THAT(profileOf(instants->file, {"vsinc"}).error().message.english(),
                testing::HasSubstr(R"(The nearest is "vsync")"));
}

TEST(TraceFindings, TheFirstNamesThePlantedFrameAndSpan) {
    std::mt19937 random(5);
    for (unsigned seed = 0; seed < 20; ++seed) {
        const GameTrace game{.jitter = 400,
                             .hitchFrame = static_cast<int>(random() % 60),
                             .hitchIn = std::array{"InitViews", "Physics", "FrustumCull", "Draw"}[seed % 4],
                             .hitch = 9000 + static_cast<int>(random() % 40'000),
                             .seed = seed};
        const Findings findings = findingsOf(*profileOfText(game.json()));
        const Finding& first = findings.list.at(0);
        EXPECT_EQ(first.kind, FindingKind::Hitch);
        EXPECT_EQ(first.frame, game.hitchFrame);
        EXPECT_EQ(first.span, game.hitchIn);
        EXPECT_NEAR(first.ms, game.hitch / 1000.0, 1.5);
        EXPECT_THAT(first.summary.english(),
                    testing::AllOf(testing::HasSubstr(game.hitchIn),
                                   testing::StartsWith("Frame " + std::to_string(game.hitchFrame) + ' ')));
        EXPECT_EQ(findings.list.at(1).kind, FindingKind::CostlyTimer);
    }
}

TEST(TraceFindings, WorkThatRunsAtASteadyRateIsNotBlamedForFillingALongFrame) {
    std::string text = GameTrace{.hitchFrame = 30, .hitchIn = "Draw"}.json();
    for (int tick = 0; tick < 3 * 800; ++tick) {
        text += spanEvent("Mix", 4 + tick % 3, 1'700'000'000'000'000 + tick / 3 * 1000LL, 900);
    }
    EXPECT_EQ(findingsOf(*profileOfText(text)).list.at(0).span, "Draw");
}

TEST(TraceFindings, SteadyFramesHaveNoHitch) {
    EXPECT_THAT(findingsOf(*profileOfText(GameTrace{.jitter = 400}.json())).list,
                testing::Each(testing::Field(&Finding::kind, FindingKind::CostlyTimer)));
}

TEST(TraceFindings, AnEmptyHitchBlamesNothing) {
    std::string text = "[";
    for (const int start : {0, 1, 2, 3, 9, 10}) {
        text += spanEvent("FEngineLoop::Tick", 1, start * 10'000LL, 9000);
    }
    const Findings findings = findingsOf(*profileOfText(text));
    ASSERT_EQ(findings.list.size(), 1);
    EXPECT_THAT(findings.list[0].summary.english(), testing::HasSubstr("No span accounts"));
}

TEST(TraceComparisons, GoByTimePerFrameWhateverTheLengths) {
    const ProfilePtr before = profileOfText(GameTrace{.frames = 300, .jitter = 200}.json());
    const TraceComparison comparison =
        compareTraces(before,
                      profileOfText(GameTrace{.frames = 50, .initViews = 8000, .jitter = 200, .seed = 2}.json()))
            .value();
    const auto row = [&comparison](const char* name) {
        return *std::ranges::find(comparison.timers, name, &TimerComparison::name);
    };
    EXPECT_NEAR(row("InitViews").difference(), 2, 0.1);
    EXPECT_TRUE(row("InitViews").differs);
    EXPECT_FALSE(row("Physics").differs);
    EXPECT_EQ(comparison.timers.back().name, "WaitForTasks");
}

TEST(TraceComparisons, AreByTotalsUnlessBothTracesHaveFrames) {
    const ProfilePtr before = profileOfText(GameTrace().json());
    EXPECT_FALSE(compareTraces(before, before)->isByTotals());
    EXPECT_TRUE(compareTraces(before, profileOfText(GameTrace{.marker = "Loop"}.json()))->isByTotals());
}

TEST(FlowPaths, FollowTheFlowThatLetTheWorkStartAndNotOneThatWasQueued) {
    const auto flow = [](int id, int from, int left, int to, int arrived) {
        return say(R"({"ph":"s","pid":1,"id":%1,"tid":%2,"ts":%3},{"ph":"f","bp":"e","pid":1,"id":%1,"tid":%4,"ts":%5},)",
                   id, from, left, to, arrived)
            .english();
    };
    const ProfilePtr profile = profileOfText(
        '[' + spanEvent("FEngineLoop::Tick", 1, 0, 10'000) + spanEvent("WaitForTasks", 1, 1000, 8000) +
        spanEvent("quick", 2, 1100, 500) + spanEvent("slow", 3, 1200, 4000) + spanEvent("queued", 3, 5200, 1000) +
        spanEvent("join", 2, 6500, 2000) + flow(1, 1, 500, 2, 1101) + flow(2, 1, 600, 3, 1201) +
        flow(3, 1, 700, 3, 5201) + flow(4, 2, 1200, 2, 6501) + flow(5, 3, 5300, 2, 6501) + flow(6, 2, 7000, 1, 8999));
    const Trace& trace = *profile->trace;
    std::vector<std::string> steps;
    std::ranges::transform(
        flowPathOfFrame(trace, trace.frames.at(0)), std::back_inserter(steps), [&trace](const PathStep& step) {
            return say("%1 %2-%3", trace.names[step.name], step.start / 1000, step.end / 1000).english();
        });
    EXPECT_THAT(steps, testing::ElementsAre("FEngineLoop::Tick 0-600", "slow 1200-5200", "queued 5200-6200",
                                            "join 6500-8500", "FEngineLoop::Tick 8999-10000"));
}

TEST(TimerTable, NamesOnlyCVarsAndDemosThatExistAndEachTimerOnce) {
    const std::vector<Demo> demos = listDemos();
    for (const Mechanism& mechanism : allMechanisms()) {
        EXPECT_EQ(std::ranges::count(demos, mechanism.demo, [](const Demo& demo) { return "demo:" + demo.name; }), 1)
            << mechanism.demo;
        for (const std::string& cvar : mechanism.cvars) {
            EXPECT_TRUE(findCVar(cvar)) << cvar;
        }
        for (const std::string& timer : mechanism.timers) {
            EXPECT_EQ(mechanismOf(timer), &mechanism) << timer;
        }
    }
}

TEST(TimerTable, FindsTheMechanismOfATimerHoweverUnrealSpellsIt) {
    EXPECT_EQ(mechanismOf("UWorld_SendAllEndOfFrameUpdates")->demo, "demo:queues");
    EXPECT_EQ(mechanismOf("STAT_FrustumCull_Loop"), mechanismOf("FrustumCull"));
    EXPECT_EQ(mechanismOf("Slate::DrawWindows"), nullptr);
}

TEST(TimerTable, KnowsWaitsByTheirNames) {
    for (const char* wait :
         {"CPU Stall - Sleep", "RHIWaitForFence", "ParallelFor.Wait", "Game thread idle time", "sleep"}) {
        EXPECT_TRUE(isKnownWait(wait)) << wait;
    }
}

TEST(TimerTable, DoesNotTakeWorkWithASimilarNameForAWait) {
    for (const char* work :
         {"InstallPak", "OnRep_WaitingAreaTimerChange", "DeactivateSleep", "Idle/Walk/Run", "SetRtWaitCriticalPath"}) {
        EXPECT_FALSE(isKnownWait(work)) << work;
    }
}

} // namespace
} // namespace fl::test
