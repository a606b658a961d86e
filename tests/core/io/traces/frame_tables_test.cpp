#include "core/profiles/trace_comparison.h"
#include "core/profiles/trace_findings.h"
#include "core/profiles/verdict.h"
#include "tests/support/corpus.h"
#include "tests/support/temporary_folder.h"

#include <gmock/gmock.h>

namespace fl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class FrameTables : public testing::Test {
protected:
    ProfilePtr open(const std::string& text, const std::string& process = {}) {
        return profileOf(readTraceFile(folder_.write("frames.csv", text), {}, process).value()).value();
    }

    const std::string header_ =
        "EVENTS,FrameTime,GameThreadTime,GPUTime,Exclusive/GameThread/UI,Exclusive/GameThread/EventWait/EndPhysics";
    const std::string rows_ =
        "\n,10,9,4,2,1\n,10,9,4,2,1\n\"Menu, by 4f2a-login\",30,29,4,22,1,500\n,10,9,4,2,1,700\n,10,9,4,2,1,600\n";
    const std::string whole_ =
        header_ + rows_ + header_ +
        ",RHI/DrawCalls\n[HasHeaderRowAtEnd],1,[loginid],4f2a-login,[commandline],\" -map=\"a,b\" -x\"\n";
    const std::string presents_ =
        "Application,ProcessID,SwapChainAddress,MsBetweenPresents,MsCPUBusy,MsGPUBusy,MsUntilDisplayed\n"
        "chat.exe,7,0x1,100,99,1,NA\ngame.exe,9,0x2,NA,NA,NA,NA\ngame.exe,9,0x2,16,5,15,3\n"
        "game.exe,9,0x2,16,5,15,NA\ngame.exe,9,0x2,50,5,49,4\n";
    TemporaryFolder folder_;
};

TEST_F(FrameTables, UnrealsGivesFramesAndTheCauseOfAHitch) {
    const ProfilePtr profile = open(whole_);
    EXPECT_THAT(profile->frameTimes, ElementsAre(10, 10, 30, 10, 10));
    EXPECT_EQ(findingsOf(*profile).list.at(0).span, "Exclusive/GameThread/UI");
    EXPECT_EQ(boundOf(*profile).stage, FrameStage::Game);
    EXPECT_TRUE(profile->find("Exclusive/GameThread/EventWait/EndPhysics")->isWait);
    EXPECT_THAT(profile->file->allWarnings(), testing::IsEmpty());
}

TEST_F(FrameTables, AColumnThatBeginsLateIsNamedByTheHeaderAtTheEnd) {
    EXPECT_EQ(checkBudget(*open(whole_), Budget::parseAny("RHI/DrawCalls=650").value()).value().value, 700);
}

TEST_F(FrameTables, ABudgetHoldsAColumnsMedian) {
    const BudgetOutcome outcome = checkBudget(*open(whole_), Budget::parseAny("GameThreadTime=12").value()).value();
    EXPECT_EQ(outcome.value, 9);
    EXPECT_EQ(outcome.framesOver, 1);
}

TEST_F(FrameTables, EventsAreBookmarksWithoutTheLoginId) {
    EXPECT_THAT(open(whole_)->file->notes,
                ElementsAre(TraceNote{20'000'000, NoteKind::Bookmark, "Menu, by [private]"}));
}

TEST_F(FrameTables, ACaptureThatIsCutShortLosesOnlyItsLastRowAndUnnamedColumns) {
    const ProfilePtr profile = open(header_ + rows_ + ",1");
    EXPECT_EQ(profile->frameCount, 5);
    EXPECT_THAT(profile->file->warnings.at(0).english(), HasSubstr("cut short"));
}

TEST_F(FrameTables, TheRowOfMetadataIsNoFrameInAnyOrderOfColumns) {
    EXPECT_EQ(open("FrameTime,GPUTime,EVENTS\n16,3,[Boss]\n1,[HasHeaderRowAtEnd],\n")->frameCount, 1);
}

TEST_F(FrameTables, ATimeThatIsNoNumberIsWarnedOf) {
    const ProfilePtr profile = open("FrameTime,GPUTime\n16,3\n16,#VALUE!\n16,\n");
    EXPECT_EQ(profile->file->warnings.at(0).english(), "Cells of GPUTime that have no number count as 0. There are 2.");
}

TEST_F(FrameTables, SemicolonsAndDecimalCommasReadTheSame) {
    EXPECT_THAT(open("FrameTime;GPUTime\r\n16,5;3\r\n8,25;3\r\n")->frameTimes, ElementsAre(16.5, 8.25));
}

TEST_F(FrameTables, PresentMonsBusiestProcessIsTakenAndNamed) {
    const ProfilePtr profile = open(presents_);
    EXPECT_THAT(profile->frameTimes, ElementsAre(16, 16, 50));
    EXPECT_THAT(profile->file->warnings.at(0).english(), HasSubstr("The busiest was taken: game.exe (9)"));
    EXPECT_EQ(boundOf(*profile).stage, FrameStage::Gpu);
    EXPECT_EQ(findingsOf(*profile).list.at(0).span, "GPUBusy");
}

TEST_F(FrameTables, AnotherProcessIsChosenByItsNameOrId) {
    for (const char* name : {"chat.exe", "Chat", "7", "chat.exe (7)"}) {
        EXPECT_THAT(open(presents_, name)->frameTimes, ElementsAre(100)) << name;
    }
    EXPECT_THAT(readTraceFile(folder_.write("a.csv", presents_), {}, "cat").error().message.english(),
                HasSubstr("chat.exe (7)"));
}

TEST_F(FrameTables, AProgramThatPresentMonCallsBusyIsNotSaidToBeBoundByAThread) {
    EXPECT_EQ(boundOf(*open(presents_, "chat")).stage, std::nullopt);
}

TEST_F(FrameTables, AreComparedByColumn) {
    const TraceComparison comparison =
        compareTraces(open("FrameTime,GPUTime\n10,9\n10,9\n10,9\n"), open("FrameTime,GPUTime\n20,19\n20,19\n20,19\n"))
            .value();
    EXPECT_EQ(comparison.timers.at(0).name, "GPUTime");
    EXPECT_DOUBLE_EQ(comparison.timers.at(0).difference(), 10);
}

TEST_F(FrameTables, PresentMonsThreeSetsOfColumnsAgree) {
    const std::optional<std::string> corpus = corpusFolder();
    if (!corpus) {
        GTEST_SKIP() << noCorpus;
    }
    for (const char* name : {"test_case_0.csv", "test_case_0_v1.csv", "test_case_0_v2.csv"}) {
        const ProfilePtr profile = profileOf(readTraceFile(*corpus + "/presentmon/" + name).value()).value();
        EXPECT_EQ(profile->file->process, "dwm.exe (1268)");
        EXPECT_EQ(profile->file->processes.size(), 10);
        EXPECT_NEAR(profile->medianFrame, 16.7, 0.1) << name;
        EXPECT_NEAR(widened(profile->frameCount), 198, 1);
    }
}

} // namespace
} // namespace fl::test
