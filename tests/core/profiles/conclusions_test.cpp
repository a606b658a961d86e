#include "core/io/scene/scene_file.h"
#include "core/profiles/trace_comparison.h"
#include "core/profiles/trace_findings.h"
#include "core/profiles/verdict.h"
#include "tests/support/corpus.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/utrace_writer.h"

#include <gmock/gmock.h>

namespace fl::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class Conclusions : public testing::Test {
protected:
    ProfilePtr open(const std::string& bytes) {
        return profileOf(readTraceFile(folder_.write("game.trace", bytes)).value()).value();
    }

    static std::vector<std::string> englishOf(const std::vector<Message>& lines) {
        std::vector<std::string> texts;
        std::ranges::transform(lines, std::back_inserter(texts), &Message::english);
        return texts;
    }

    /// Frames of 10 ms. The game thread spends all but 3 of them in one timer.
    ProfilePtr framesThatWaitIn(const std::string& wait, int rhiWork, const std::string& thread = "RHIThread") {
        UtraceWriter writer;
        writer.nameThread(4, thread);
        for (std::uint64_t start = 0; start < 100'000; start += 10'000) {
            writer.scope(UtraceWriter::gameThread, "UWorld_Tick", start, start + 3000);
            writer.scope(UtraceWriter::gameThread, wait, start + 3000, start + 10'000);
            writer.scope(4, "RHI_Translate", start, start + static_cast<std::uint64_t>(rhiWork));
            writer.frame(start, start + 10'000);
        }
        return open(writer.take());
    }

    TemporaryFolder folder_;
};

TEST_F(Conclusions, TheThreadThatIsBusyThroughoutBoundsTheFrame) {
    EXPECT_EQ(boundOf(*open(gameUtrace())).stage, FrameStage::Game);
    EXPECT_EQ(boundOf(*framesThatWaitIn("Frame Sync Time", 9500)).stage, FrameStage::Rhi);
}

TEST_F(Conclusions, WithNoBusyThreadTheFileCannotTellAndSaysWhatToRecord) {
    const ProfilePtr profile = framesThatWaitIn("Frame Sync Time", 2000);
    EXPECT_EQ(boundOf(*profile).stage, std::nullopt);
    EXPECT_THAT(englishOf(findingsOf(*profile).overview),
                testing::AllOf(Contains(HasSubstr("cannot tell")), Contains(HasSubstr("gpu channel"))));
}

TEST_F(Conclusions, ABusyThreadOfAnotherNameIsNamedButNotBlamed) {
    const Bound bound = boundOf(*framesThatWaitIn("Frame Sync Time", 9500, "Simulation"));
    EXPECT_EQ(bound.stage, std::nullopt);
    EXPECT_THAT(bound.words.english(), testing::StartsWith("The thread Simulation works for 9.50"));
}

TEST_F(Conclusions, AFrameRateLimitIsNamedAsSuch) {
    EXPECT_THAT(boundOf(*framesThatWaitIn("FEngineLoop_UpdateTimeAndHandleMaxTickRate", 2000)).words.english(),
                HasSubstr("capped"));
}

TEST_F(Conclusions, AnUnknownTimerTakesTheAreaOfWhatItRunsInside) {
    const ProfilePtr profile = open(gameUtrace());
    EXPECT_EQ(profile->find("MyInventory")->area->key, "ticks");
    ASSERT_EQ(profile->areas.size(), 2);
    EXPECT_DOUBLE_EQ(profile->areas[0].ms, 9);
    EXPECT_EQ(profile->areas[1].area->key, "visibility");
}

TEST_F(Conclusions, HitchesOfOneCauseAreOneFindingWithTheirPeriod) {
    const Findings findings = findingsOf(*open(gameUtrace({.frames = 100, .collectsEvery = 20})));
    EXPECT_EQ(std::ranges::count(findings.list, FindingKind::Hitch, &Finding::kind), 1);
    EXPECT_THAT(findings.list.at(0).frames, ElementsAre(19, 39, 59, 79, 99));
    EXPECT_THAT(
        findings.list.at(0).summary.english(),
        testing::AllOf(HasSubstr("5 hitches come from Garbage collection"), HasSubstr("every 0.22 s, or 20 frames")));
}

TEST_F(Conclusions, AHitchHasTheBookmarksLogLinesAndAssetsInsideIt) {
    const Finding hitch = findingsOf(*open(gameUtrace({.loadingFrame = 9}))).list.at(0);
    EXPECT_THAT(englishOf(hitch.counts), testing::IsSupersetOf({"Bookmark in frame 9: Open the gate",
                                                                "Asset in frame 9, for 30.00\u00A0ms: /Game/Boss.Boss",
                                                                "Log in frame 9: LogGame: Loading the boss"}));
    EXPECT_THAT(hitch.inUnreal().english(), HasSubstr("-trace=default,loadtime"));
}

TEST_F(Conclusions, StartUpIsInNoHitchAreaOrCostlyTimer) {
    const ProfilePtr profile = open(gameUtrace({.startUp = 2'000'000}));
    const Findings findings = findingsOf(*profile);
    EXPECT_EQ(findings.list.back().kind, FindingKind::StartUp);
    EXPECT_THAT(findings.list.back().frames, ElementsAre(0));
    EXPECT_EQ(std::ranges::count(findings.list, "LoadObject", &Finding::span), 0);
    EXPECT_EQ(profile->areas.size(), 2);
}

TEST_F(Conclusions, ASlowFirstFrameOfATraceThatBeginsInPlayIsAHitch) {
    EXPECT_EQ(findingsOf(*open(gameUtrace({.loadingFrame = 0}))).list.at(0).kind, FindingKind::Hitch);
}

TEST_F(Conclusions, ATimerThatKeepsGrowingIsSaidTo) {
    std::string table = "FrameTime,GPUTime\n";
    for (int frame = 0; frame < 80; ++frame) {
        table += "100," + std::to_string(frame + 10) + '\n';
    }
    EXPECT_THAT(findingsOf(*open(table)).list.at(0).summary.english(), HasSubstr("keeps growing: from 19.50\u00A0ms"));
}

TEST_F(Conclusions, ManySlowFramesInARowAreCalledASlowStretch) {
    std::string table = "FrameTime,GPUTime\n";
    for (int frame = 0; frame < 80; ++frame) {
        table += frame >= 50 && frame < 60 ? "30,29\n" : "10,9\n";
    }
    EXPECT_THAT(findingsOf(*open(table)).list.at(0).summary.english(), HasSubstr("10 of them are in frames 50 to 59"));
}

TEST_F(Conclusions, StartUpIsInNoMean) {
    const ProfilePtr profile = open(gameUtrace({.startUp = 2'000'000}));
    EXPECT_DOUBLE_EQ(profile->meanFrame, 10);
    EXPECT_DOUBLE_EQ(profile->find("FEngineLoop::Tick")->inclusive, 10);
}

TEST_F(Conclusions, AGameThatIsStillStartingIsGivenNoFrames) {
    UtraceWriter writer;
    writer.event(
        UtraceWriter::important, "Trace.ChannelAnnounce",
        {UtraceField::number("Id", 1), UtraceField::number("IsEnabled", 1, 0), UtraceField::text("Name", "Frame")});
    for (std::uint64_t start = 0; start < 200'000; start += 10'000) {
        writer.scope(UtraceWriter::gameThread, "UpdateSplash", start, start + 9000);
    }
    const ProfilePtr profile = profileOf(open(writer.take())->file, {.guesses = true}).value();
    EXPECT_EQ(profile->frameCount, 0);
    EXPECT_THAT(profile->whyNoFrames().english(), HasSubstr("still starting"));
}

TEST_F(Conclusions, TheFrameInWhichTheGameQuitsIsNoHitch) {
    UtraceWriter writer;
    std::uint64_t now = 0;
    for (std::uint64_t frame = 0; frame < 10; ++frame) {
        now = UnrealGame{.loadingFrame = 9}.addFrame(writer, frame, now);
    }
    writer.bookmark(now - 1, "Engine exit requested (reason: quit)");
    EXPECT_THAT(open(writer.take())->hitches, testing::IsEmpty());
}

TEST_F(Conclusions, AColumnThatOneTableLacksIsNoSaving) {
    const TraceComparison comparison =
        compareTraces(open("FrameTime,GPUTime\n10,9\n10,9\n"), open("FrameTime\n10\n10\n")).value();
    EXPECT_FALSE(comparison.timers.at(0).differs);
    EXPECT_THAT(comparison.timers.at(0).conclusion.english(), HasSubstr("not recorded"));
}

TEST_F(Conclusions, AComparisonTellsMoreCallsFromSlowerCalls) {
    const std::string header = "Name,Count,Incl,Excl\nFEngineLoop::Tick,100,2,0\n";
    const TraceComparison comparison = compareTraces(open(header + "Draw,1000,0.1,0.1\nSpawn,100,0.1,0.1\n"),
                                                     open(header + "Draw,900,0.9,0.9\nSpawn,300,0.3,0.3\n"))
                                           .value();
    EXPECT_THAT(comparison.summary().at(1).english(),
                testing::AllOf(HasSubstr("Draw"), HasSubstr("by slower calls: 9.0 a frame at 1.00\u00A0ms each")));
    EXPECT_THAT(comparison.summary().at(2).english(), testing::AllOf(HasSubstr("Spawn"), HasSubstr("by more calls")));
}

TEST_F(Conclusions, ALoopThatOnlyIdlesDoesNotLeadTheWork) {
    const ProfilePtr profile = open("Name,Count,Incl,Excl\nEventLoop,1,9,0.01\nSleep,9,8.99,8.99\nDraw,9,1,1\n");
    EXPECT_EQ(std::ranges::find(profile->timers, false, &TimerProfile::isWait)->name, "Draw");
}

TEST_F(Conclusions, APatternMatchesOnlyFromTheStartOfAWord) {
    EXPECT_EQ(areaOfName("RHI_Translate")->key, "rhi");
    EXPECT_EQ(areaOfName("STAT_FSlateApplication_Tick")->key, "ui");
    EXPECT_EQ(areaOfName("Legislate"), nullptr);
}

TEST_F(Conclusions, EveryAreasDemoExists) {
    const std::vector<Demo> demos = listDemos();
    for (const Area& area : allAreas()) {
        EXPECT_TRUE(area.demo.empty() || indexOfName(demos, area.demo.substr(area.demo.find(':') + 1)) != noIndex)
            << area.demo;
    }
}

class RealConclusions : public testing::Test {
protected:
    void SetUp() override {
        if (!corpusFolder()) {
            GTEST_SKIP() << noCorpus;
        }
    }
    static ProfilePtr open(const std::string& name) {
        return profileOf(readTraceFile(*corpusFolder() + "/unreal/" + name).value()).value();
    }
};

TEST_F(RealConclusions, MostOfTheWorkHasAnArea) {
    for (const char* name : {"insights/timers_moto_g85.csv", "insights/timers_vivo_y33s.csv",
                             "utrace/mass_sandbox_5_8.utrace", "csv-profiler/columns_only.csv"}) {
        EXPECT_GE(shareWithArea(*open(name)), 0.85) << name;
    }
}

TEST_F(RealConclusions, TheSlowerPhoneIsBoundByItsRhiThreadAndItsDrawsAreSlower) {
    const ProfilePtr slower = open("insights/timers_vivo_y33s.csv");
    EXPECT_EQ(boundOf(*slower).stage, FrameStage::Rhi);
    EXPECT_THAT(compareTraces(open("insights/timers_moto_g85.csv"), slower).value().summary().at(1).english(),
                testing::AllOf(HasSubstr("FRHICommandDrawIndexedPrimitive"), HasSubstr("by slower calls"),
                               HasSubstr("41.0\u00A0µs")));
}

} // namespace
} // namespace fl::test
