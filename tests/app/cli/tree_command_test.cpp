#include "tests/app/cli/command_line.h"
#include "tests/support/game_trace.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/utrace_writer.h"

#include <gmock/gmock.h>

namespace fl::test {
namespace {

using testing::HasSubstr;

class TreeCommand : public testing::Test {
protected:
    TemporaryFolder folder_;
    std::string game_ = folder_.write("game.json", GameTrace{.frames = 10, .hitchFrame = 4}.json());
};

TEST_F(TreeCommand, GivesEachThreadsCallsInTheMeanFrameWithTheLargestFirst) {
    const nlohmann::json threads = jsonFrom({"tree", game_, "--thread", "thread 2"})["threads"];
    ASSERT_EQ(threads.size(), 1);
    const nlohmann::json& views = threads[0]["children"][0];
    EXPECT_EQ(views["name"], "InitViews");
    EXPECT_EQ(views["calls_per_frame"], 1);
    EXPECT_EQ(views["ms_per_frame"], 9);
    EXPECT_EQ(views["exclusive_ms_per_frame"], 7);
    EXPECT_EQ(views["children"][0]["name"], "FrustumCull");
    EXPECT_EQ(threads[0]["children"][1]["name"], "Draw");
}

TEST_F(TreeCommand, TakesSomeFramesAndGivesATimersCallers) {
    const nlohmann::json callers =
        jsonFrom({"tree", game_, "--from", "4", "--frames", "1", "--callers", "WaitForTasks"});
    EXPECT_EQ(callers["ms_per_frame"], 39);
    EXPECT_EQ(callers["children"][0]["name"], "FEngineLoop::Tick");
    EXPECT_EQ(callers["children"][0]["ms_per_frame"], 39);
}

TEST_F(TreeCommand, ACallThatBeginsBetweenTwoFramesIsTheSeconds) {
    UtraceWriter writer;
    for (std::uint64_t start = 100; start < 50'000; start += 10'000) {
        writer.enter(UtraceWriter::gameThread, writer.timer("Loop"), start - 50);
        writer.scope(UtraceWriter::gameThread, "Dispatch", start - 40, start - 30);
        writer.leave(UtraceWriter::gameThread, start + 9000);
        writer.frame(start, start + 9000);
    }
    const std::string path = folder_.write("gaps.utrace", writer.take());
    const nlohmann::json loop = jsonFrom({"tree", path, "--from", "2", "--frames", "1"})["threads"][0]["children"][0];
    EXPECT_EQ(loop["calls_per_frame"], 1);
    EXPECT_EQ(loop["ms_per_frame"], 9);
    EXPECT_EQ(loop["children"][0]["calls_per_frame"], 1);
    EXPECT_EQ(jsonFrom({"tree", path, "--callers", "Dispatch"})["calls_per_frame"],
              jsonFrom({"inspect", path})["timers"]["Dispatch"]["calls_per_frame"]);
}

TEST_F(TreeCommand, RunsAScene) {
    const Printed printed = cli({"tree", "demo:tasks", "--frames", "3", "--workers", "2", "--thread", "GameThread"});
    EXPECT_THAT(printed.out, testing::AllOf(HasSubstr("Frames: 3."), HasSubstr("1.0    FEngineLoop::Tick\n")));
}

TEST_F(TreeCommand, PutsATablesColumnsUnderTheirThreadsTotal) {
    const std::string table =
        folder_.write("t.csv", "FrameTime,GameThreadTime,Exclusive/GameThread/UI\n10,8,2\n10,8,4\n");
    const nlohmann::json total = jsonFrom({"tree", table})["threads"][0]["children"][0];
    EXPECT_EQ(total["exclusive_ms_per_frame"], 5);
    EXPECT_EQ(total["children"][0]["ms_per_frame"], 3);
}

TEST_F(TreeCommand, SaysWhatIsNotThere) {
    EXPECT_THAT(cli({"tree", game_, "--callers", "InitView"}).errors, HasSubstr("InitViews"));
    EXPECT_THAT(cli({"tree", game_, "--thread", "Audio"}).errors, HasSubstr("thread in these frames"));
    EXPECT_THAT(cli({"tree", game_, "--from", "10"}).errors, HasSubstr("Its last is 9"));
    EXPECT_THAT(cli({"tree", folder_.write("t.csv", "Name,Count,Incl\nTick,3,0.1\n")}).errors, HasSubstr("has totals"));
}

TEST(TracesWithNoFrames, HaveFindingsAndCompareByTotalsAndSaySo) {
    const TemporaryFolder folder;
    const auto build = [&folder](const char* name, int parse) {
        return folder.write(name, "[" + spanEvent("Parse", 1, 0, parse) + spanEvent("Link", 1, parse, 1000));
    };
    const nlohmann::json found = jsonFrom({"findings", build("a.json", 5000)});
    EXPECT_THAT(found["overview"][0].get<std::string>(), HasSubstr("by totals"));
    EXPECT_EQ(found["findings"][0]["objects"][0], "Parse");
    const nlohmann::json compared = jsonFrom({"compare", build("a.json", 5000), build("b.json", 8000)});
    EXPECT_THAT(compared["summary"][0].get<std::string>(), HasSubstr("by totals"));
    EXPECT_EQ(compared["timers"]["Parse"]["difference"], 3);
    // One that has frames is taken whole too.
    const std::string game = folder.write("game.json", GameTrace{.frames = 10}.json());
    EXPECT_EQ(jsonFrom({"compare", build("a.json", 5000), game})["timers"]["InitViews"]["after"], 60);
}

} // namespace
} // namespace fl::test
