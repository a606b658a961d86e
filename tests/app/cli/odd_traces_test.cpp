// Traces with the oddities that real writers give them.
#include "core/analysis/timing/span_sums.h"
#include "core/profiles/profile.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/game_trace.h"
#include "tests/support/temporary_folder.h"

#include <random>

namespace fl::test {
namespace {

using testing::HasSubstr;

class OddTraces : public testing::Test {
protected:
    static std::string sample(const std::string& name) { return FRAMELENS_SOURCE_DIR "/tests/data/traces/" + name; }
    static nlohmann::json inspect(const std::string& path, const std::string& marker = "Loop") {
        return jsonFrom({"inspect", path, "--frame-span", marker});
    }
    static double msOf(const nlohmann::json& trace, const std::string& timer) {
        return trace.at("timers").at(timer).at("ms_per_frame");
    }
    static std::string edge(char type, const std::string& name, int time) {
        return nlohmann::json{{"ph", std::string(1, type)}, {"name", name}, {"ts", time}}.dump() + ",\n";
    }
    static std::vector<std::string> arrowsOf(const std::string& path) {
        const Trace trace = readTraceFile(path).value()->trace;
        std::vector<std::string> arrows;
        arrows.reserve(trace.flows.size());
        for (const TraceFlow& flow : trace.flows) {
            arrows.push_back(trace.names[trace[flow.source.value()].name] + '>' +
                             trace.names[trace[flow.target.value()].name]);
        }
        return arrows;
    }

    TemporaryFolder folder_;
};

TEST_F(OddTraces, TracysCommasStayInTheNameOrTheTextThatHasThem) {
    const nlohmann::json named = inspect(sample("tracy-comma-name/zones.csv"));
    EXPECT_EQ(msOf(named, "Batch<Sprite,4>::flush"), 6);
    EXPECT_EQ(named["threads"], 1);
    const auto findings = [](const char* name) { return cli({"findings", sample(name), "--frame-span", "Loop"}).out; };
    EXPECT_THAT(findings("tracy-comma-name/zones.csv"), HasSubstr("Pool<Mesh,Heap>::grow took 40"));
    EXPECT_THAT(findings("tracy-comma-text/zones.csv"), HasSubstr("LoadChunk took 40"));

    std::string text = "name,src_file,src_line,ns_since_start,exec_time_ns,thread,value\n";
    const std::vector<std::string> names{"f(a, b)", "Array<T,1,2,3,4,5>::at", "operator<", "operator,", "plain"};
    int start = 0;
    for (const std::string& name : names) {
        for (const char* value : {"", "1,2,3,4,5", "a,,", ","}) {
            text += name + ",a.cpp,7," + std::to_string(start += 2'000'000) + ",1000000,1," + value + '\n';
        }
    }
    const nlohmann::json mixed = jsonFrom({"inspect", folder_.write("zones.csv", text)});
    EXPECT_EQ(mixed["timers"].size(), names.size());
    for (const std::string& name : names) {
        EXPECT_EQ(mixed["timers"].at(name)["total_ms"], 4) << name;
    }
}

TEST_F(OddTraces, ATimerMayBeNamedTotal) {
    EXPECT_EQ(jsonFrom({"inspect", sample("tracy-total-name/tr_tot.csv")})["timers"].size(), 3);
}

TEST_F(OddTraces, EventsTakeTheNamesOfTheirOwnCapture) {
    const nlohmann::json compared = jsonFrom(
        {"compare", sample("insights-wrong-names/events_before.csv"), sample("insights-wrong-names/events_after.csv")});
    EXPECT_EQ(compared["timers"].size(), 4);
    for (const nlohmann::json& timer : compared["timers"]) {
        EXPECT_EQ(timer["difference"], 0);
    }
}

TEST_F(OddTraces, EventsSayWhereTheirNamesCameFromAndAreRefusedIfInDoubt) {
    const std::string events = "ThreadName,TimerId,StartTime,EndTime\nGame,1,0,1\n";
    const std::string first = folder_.write("events_1.csv", events);
    const auto errors = [&first] { return cli({"inspect", first}).errors; };
    folder_.write("timers.csv", "Id,Type,Name\n1,CPU,Tick\n");
    EXPECT_THAT(errors(), HasSubstr("taken from timers.csv"));
    folder_.write("events_12.csv", events);
    EXPECT_THAT(errors(), HasSubstr("in doubt whether the names in timers.csv"));
    folder_.write("timers_12.csv", "Id,Type,Name\n1,CPU,Draw\n");
    EXPECT_THAT(errors(), HasSubstr("timers.csv and timers_12.csv"));
    folder_.write("1-Timers.tsv", "Id\tType\tName\n2\tCPU\tDraw\n");
    EXPECT_THAT(errors(), HasSubstr("timer id 1, which 1-Timers.tsv does not have"));
    EXPECT_EQ(cli({"inspect", first}).status, 2);
}

TEST_F(OddTraces, AnEndBeforeItsBeginningAtOneTimeIsASpanOfNoLength) {
    const nlohmann::json trace = inspect(sample("end-before-begin/trace.json"));
    EXPECT_EQ(msOf(trace, "Draw"), 6);
    EXPECT_EQ(msOf(trace, "Poll"), 0);
}

TEST_F(OddTraces, ATraceMayBeginAtTheSeamOfTwoFrames) {
    const std::string cut = '[' + edge('E', "Loop", 0) + edge('B', "Loop", 0) + edge('E', "Loop", 9000) +
                            edge('B', "Loop", 9000) + edge('E', "Loop", 18'000);
    EXPECT_EQ(msOf(inspect(folder_.write("cut.json", cut)), "Loop"), 9);
}

TEST_F(OddTraces, EveryCommandWarnsOfASpanWhoseEndIsLost) {
    const std::string path = sample("lost-end/trace.json");
    for (std::vector<std::string> words : std::vector<std::vector<std::string>>{
             {"inspect", path}, {"findings", path}, {"compare", path, path}, {"run", path, "--budget", "Draw=6.1"}}) {
        words.insert(words.end(), {"--frame-span", "Loop"});
        const Printed printed = cli(words);
        EXPECT_EQ(printed.status, 0) << words.front();
        EXPECT_THAT(printed.errors, HasSubstr("1 × a span whose end was lost")) << words.front();
    }
}

TEST_F(OddTraces, ASpanWhoseEndIsLostIsInNoFigure) {
    const std::string path = sample("lost-end/trace.json");
    EXPECT_EQ(msOf(inspect(path), "Draw"), 6);
    const Trace trace = readTraceFile(path).value()->trace;
    const std::vector<NameStatistics> rows = sumsOf(trace, {0, trace.end}).timers;
    const auto draw = std::ranges::find(rows, "Draw", &NameStatistics::name);
    ASSERT_NE(draw, rows.end());
    EXPECT_EQ(draw->percentile(100), 6'000'000);
}

TEST_F(OddTraces, ASpanThatNeverEndsDoesNotHideTheOthersOfItsName) {
    std::string text = "[" + edge('B', "Job", 100);
    for (int start = 0; start < 10 * 16'000; start += 16'000) {
        text += spanEvent("Loop", 7, start, 16'000) + spanEvent("Job", 7, start + 1000, 2000);
    }
    const std::string path = folder_.write("open.json", text);
    EXPECT_EQ(msOf(inspect(path), "Job"), 2);
    EXPECT_EQ(jsonFrom({"inspect", path})["timers"]["Job"]["total_ms"], 20);
}

TEST_F(OddTraces, ALikelyMarkerIsOfferedWithTheFramesThatItWouldGive) {
    std::string text = "[";
    for (int start = 0; start < 10 * 16'000; start += 16'000) {
        text += spanEvent("Loop", 1, start, 16'000) + spanEvent("Loop", 1, start + 1000, 2000);
    }
    EXPECT_THAT(cli({"inspect", folder_.write("nested.json", text)}).out, HasSubstr("\"Loop\" (10 times)"));
}

TEST_F(OddTraces, WhicheverEndsAreLostTheTimersKeepTheirLengths) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        std::mt19937 random(seed);
        std::string text = "[";
        const auto end = [&](const char* name, int time) { text += random() % 10 == 0 ? "" : edge('E', name, time); };
        for (int start = 0; start < 20 * 16'000; start += 16'000) {
            text += edge('B', "Loop", start) + edge('B', "Update", start + 101) + edge('B', "Physics", start + 101);
            end("Physics", start + 1101);
            end("Update", start + 4101);
            text += edge('B', "Draw", start + 5000);
            end("Draw", start + 11'000);
            end("Loop", start + 16'000);
        }
        const nlohmann::json trace = inspect(folder_.write("lossy.json", text));
        EXPECT_GE(trace["frames"], 19) << seed;
        for (const auto& [name, ms] : {std::pair("Loop", 16), {"Update", 4}, {"Physics", 1}, {"Draw", 6}}) {
            EXPECT_EQ(msOf(trace, name), ms) << name << seed;
        }
    }
}

TEST_F(OddTraces, TimestampsTooCoarseForTheDurationsAreRefused) {
    EXPECT_THAT(cli({"findings", sample("rounded-times/trace.json"), "--frame-span", "Loop"}).errors,
                HasSubstr("too coarse for its durations: they advance in steps of 100"));
    const auto roundedTo = [this](int step) {
        std::string text = "[";
        for (int start = 0; start < 60 * 16'667; start += 16'667) {
            text += spanEvent("Loop", 1, start - start % step, 16'600) +
                    spanEvent("Draw", 1, start + 5000 - (start + 5000) % step, 6000);
        }
        return cli({"inspect", folder_.write("rounded.json", text), "--frame-span", "Loop"});
    };
    EXPECT_EQ(roundedTo(10).errors, "");
    EXPECT_EQ(roundedTo(10'000).status, 2);
    EXPECT_EQ(roundedTo(15'625).status, 2);
}

TEST_F(OddTraces, AFlowLeavesFromItsOwnSpan) {
    EXPECT_THAT(arrowsOf(sample("flow-on-parent/bind1.json")), testing::ElementsAre("Produce>Consume"));
}

TEST_F(OddTraces, AFlowMayFanOut) {
    EXPECT_THAT(arrowsOf(sample("flow-fan-out/fanout.json")),
                testing::ElementsAre("Dispatch>Job1", "Dispatch>Job2", "Dispatch>Job3"));
    const std::string events =
        '[' + spanEvent("post", 1, 0, 5) + spanEvent("a", 2, 10, 5) + spanEvent("b", 3, 20, 5) +
        R"({"ph":"s","pid":1,"tid":1,"ts":1,"id":7}, {"ph":"f","pid":1,"tid":2,"ts":9,"id":7}, {"ph":"f","pid":1,"tid":3,"ts":9,"id":7}])";
    EXPECT_THAT(arrowsOf(folder_.write("fan.json", events)), testing::ElementsAre("post>a", "post>b"));
}

TEST_F(OddTraces, GlobalInstantsMarkFramesFromAnyThread) {
    const ProfilePtr profile =
        profileOf(readTraceFile(sample("global-instants/inst_scope.json")).value(), {"Frame"}).value();
    EXPECT_EQ(profile->frameCount, 10);
    EXPECT_EQ(profile->medianFrame, 16);
}

TEST_F(OddTraces, AMarkerMayHaveTheFramesNumberInItsName) {
    const std::string path = sample("numbered-markers/torch.json");
    EXPECT_EQ(jsonFrom({"inspect", path})["likely_frame_spans"][0], "ProfilerStep");
    for (const char* marker : {"ProfilerStep", "profilerstep#"}) {
        const nlohmann::json trace = inspect(path, marker);
        EXPECT_EQ(trace["frames"], 6);
        EXPECT_EQ(msOf(trace, "ProfilerStep"), 19.9);
        EXPECT_THAT(trace["hitches"], testing::IsEmpty());
    }
}

TEST_F(OddTraces, ANumberIsDroppedFromANameWithItsPunctuation) {
    EXPECT_EQ(withoutNumber("Frame (12)"), "Frame");
    EXPECT_EQ(withoutNumber("Scene3D step 5/100 begins"), "Scene3D step begins");
}

} // namespace
} // namespace fl::test
