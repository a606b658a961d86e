#include "core/analysis/explain/explain_imported_task.h"
#include "core/analysis/timing/flow_path.h"
#include "core/base/files/text_file.h"
#include "core/io/traces/trace_follower.h"
#include "core/io/traces/utrace/format_arguments.h"
#include "core/profiles/trace_findings.h"
#include "tests/support/corpus.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/utrace_writer.h"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

namespace fl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Field = UtraceField;
constexpr unsigned gameThread = UtraceWriter::gameThread;

/// "depth name start-end", in microseconds.
std::vector<std::string> spanLinesOf(const TraceFile& file, std::size_t thread = 0) {
    std::vector<std::string> lines;
    const std::vector<SpanRow>& rows = file.trace.threads.at(thread).rows;
    for (std::size_t depth = 0; depth < rows.size(); ++depth) {
        for (const TraceSpan& span : rows[depth].spans()) {
            lines.push_back(say("%1 %2 %3-%4%5%6", depth, file.trace.names[span.name], span.start / 1000,
                                span.end / 1000, span.endIsGuess ? "?" : "", file.argumentsOf(span))
                                .english());
        }
    }
    return lines;
}

std::string allTextOf(const TraceFile& file) {
    std::ostringstream text;
    for (std::size_t thread = 0; thread < file.trace.threads.size(); ++thread) {
        text << file.trace.threads[thread].name << testing::PrintToString(spanLinesOf(file, thread).size());
        std::ranges::copy(spanLinesOf(file, thread), std::ostream_iterator<std::string>(text, "\n"));
    }
    for (const TraceFrame& frame : file.trace.frames) {
        text << frame.start << ' ' << frame.end << '\n';
    }
    for (const TraceNote& note : file.notes) {
        text << note.time << note.text << '\n';
    }
    for (const CounterTrack& counter : file.trace.counters) {
        text << counter.name() << counter.samples().size() << ' ' << counter.samples().back().value << '\n';
    }
    for (const TraceFlow& flow : file.trace.flows) {
        text << file.trace.names[flow.name] << flow.from.time << ' ' << flow.to.time << '\n';
    }
    for (const Message& warning : file.allWarnings()) {
        text << warning.english() << '\n';
    }
    return text.str();
}

class Utrace : public testing::Test {
protected:
    TraceFilePtr read(const std::string& bytes) { return readTraceFile(folder_.write("game.utrace", bytes)).value(); }
    std::string refusalOf(const std::string& bytes) {
        return readTraceFile(folder_.write("game.utrace", bytes)).error().message.english();
    }
    void append(std::string_view bytes) {
        std::ofstream(folder_.path("live.utrace"), std::ios::binary | std::ios::app) << bytes;
    }

    static constexpr UnrealGame fullGame{.frames = 12, .loadingFrame = 5, .hasTasks = true};
    TemporaryFolder folder_;
    UtraceWriter writer_;
};

TEST_F(Utrace, GivesThreadsScopesFramesNotesAndCounters) {
    const TraceFilePtr file = read(gameUtrace({.frames = 1, .loadingFrame = 0}));
    EXPECT_THAT(namesOf(file->trace.threads), ElementsAre("GameThread", "RenderThread 0"));
    EXPECT_THAT(spanLinesOf(*file), ElementsAre("0 FEngineLoop::Tick 0-40000", "1 UWorld_Tick 0-9000",
                                                R"(1 LoadObject 9000-39000{"AssetPath":"/Game/Boss.Boss"})",
                                                "1 Frame Sync Time 39000-40000", "2 MyInventory 0-6000"));
    EXPECT_EQ(file->trace.frames.at(0).end, 40'000'000);
    EXPECT_THAT(file->notes, ElementsAre(TraceNote{9'000'000, NoteKind::Bookmark, "Open the gate"},
                                         TraceNote{9'001'000, NoteKind::Log, "LogGame: Loading the boss"}));
    EXPECT_EQ(file->trace.counters.at(0).name(), "Enemies");
    EXPECT_THAT(file->allWarnings(), testing::IsEmpty());
}

TEST_F(Utrace, OtherIdsFieldOrdersPacketsAndClocksReadTheSame) {
    const std::string expected = allTextOf(*read(gameUtrace(fullGame)));
    for (unsigned seed = 1; seed <= 12; ++seed) {
        const UtraceStyle style{.seed = seed,
                                .packetBytes = std::array<std::size_t, 4>{1, 7, 300, 60'000}[seed % 4],
                                .packs = seed % 3 != 0,
                                .cyclesPerSecond = seed % 2 == 0 ? 1'000'000U : 1'000'000'000U};
        EXPECT_EQ(allTextOf(*read(gameUtrace(fullGame, style))), expected) << seed;
    }
}

TEST_F(Utrace, IsToldByItsContent) {
    EXPECT_EQ(readTraceFile(folder_.write("game.bin", gameUtrace())).value()->format, TraceFormat::Utrace);
}

TEST_F(Utrace, ATimedScopeThatStartsWithABatchScopeInsideOrRoundItNestsByTheirEnds) {
    writer_.timedScope(gameThread, "Inner", {}, 10, 20);
    writer_.scope(gameThread, "Round", 10, 30);
    writer_.timedScope(gameThread, "Outer", {}, 40, 60);
    writer_.scope(gameThread, "Inside", 40, 50);
    const TraceFilePtr file = read(writer_.take());
    EXPECT_THAT(spanLinesOf(*file), ElementsAre("0 Round 10-30", "0 Outer 40-60", "1 Inner 10-20", "1 Inside 40-50"));
    EXPECT_THAT(file->allWarnings(), testing::IsEmpty());
}

TEST_F(Utrace, AWholeCycleMayHaveSevenBytesOrEight) {
    for (const std::size_t bytes : {7, 8}) {
        UtraceWriter writer;
        writer.write(gameThread, "\x0C" + littleEndian(writer.cycleAt(5), bytes));
        writer.event(gameThread, "Cpu.Load", {});
        writer.write(gameThread, "\x0E" + littleEndian(writer.cycleAt(9), bytes));
        EXPECT_THAT(spanLinesOf(*read(writer.take())), ElementsAre("0 Load 5-9"));
    }
}

TEST_F(Utrace, AnOlderBatchHasPlainIds) {
    UtraceWriter writer({.cyclesPerSecond = 1'000'000});
    writer.scope(gameThread, "First", 0, 1);
    const std::string first = writer.take();
    const auto id = static_cast<char>(writer.timer("Old"));
    writer.event(gameThread, "CpuProfiler.EventBatchV2", {Field::array("Data", {2 << 2 | 1, id, 4 << 2})});
    EXPECT_THAT(spanLinesOf(*read(first + writer.take())), ElementsAre("0 First 0-1", "0 Old 3-7"));
}

TEST_F(Utrace, AScopeWithMetadataHasItsTimersName) {
    writer_.event(gameThread, "CpuProfiler.Metadata",
                  {Field::number("Id", 9, 2), Field::number("SpecId", writer_.timer("Spawn"), 2)});
    writer_.addEdge(gameThread, 1, 1, {9 << 1 | 1});
    writer_.leave(gameThread, 4);
    EXPECT_THAT(spanLinesOf(*read(writer_.take())), ElementsAre("0 Spawn 1-4"));
}

TEST_F(Utrace, ACoroutineTakesItsOpenScopesWithIt) {
    writer_.addEdge(gameThread, 1, 3, {77, 0});
    writer_.enter(gameThread, "Body", 2);
    writer_.addEdge(gameThread, 5, 2, {1});
    writer_.scope(gameThread, "Next", 6, 7);
    EXPECT_THAT(spanLinesOf(*read(writer_.take())), ElementsAre("0 Coroutine 1-5", "0 Next 6-7", "1 Body 2-5"));
}

TEST_F(Utrace, AnEventOfAnotherKindIsSkippedAndCounted) {
    writer_.event(gameThread, "Memory.Alloc", {Field::number("Size", 4), Field::text("Tag", "x")});
    writer_.scope(gameThread, "After", 1, 2);
    const TraceFilePtr file = read(writer_.take());
    EXPECT_EQ(file->spans, 1);
    EXPECT_EQ(file->skipped(), 1);
}

TEST_F(Utrace, TasksGiveTheCriticalPath) {
    const TraceFilePtr file = read(gameUtrace({.frames = 1, .hasTasks = true}));
    std::vector<std::string> steps;
    for (const PathStep& step : flowPathOfFrame(file->trace, file->trace.frames.at(0))) {
        steps.push_back(say("%1 %2-%3", file->trace.names[step.name], step.start / 1000, step.end / 1000).english());
    }
    EXPECT_THAT(steps, ElementsAre("UWorld_Tick 0-9000", "CullLoop 9100-9400", "Sort 9450-9900",
                                   "FEngineLoop::Tick 9950-10000"));
}

TEST_F(Utrace, ATaskSaysWhatItWaitedFor) {
    const TraceFilePtr file = read(gameUtrace({.frames = 1, .hasTasks = true}));
    EXPECT_EQ(explainImportedTask(file->trace, 1).at(0).english(),
              "GameThread launched it. It waited 390.0\u00A0µs for its prerequisite Cull, and then 50.0\u00A0µs for a "
              "thread.");
}

TEST_F(Utrace, AFileThatIsCutShortOpensUpToThereWithAWarning) {
    UtraceWriter writer({.packetBytes = 100});
    std::uint64_t now = fullGame.addFrame(writer, 0, 0);
    const std::string first = writer.take();
    for (std::uint64_t frame = 1; frame < 4; ++frame) {
        now = fullGame.addFrame(writer, frame, now);
    }
    const std::string rest = writer.take();
    for (std::size_t size = 1; size < rest.size(); size += 37) {
        EXPECT_GE(read(first + rest.substr(0, size))->trace.frames.size(), 1);
    }
    EXPECT_THAT(read(first + rest.substr(0, 9))->warnings.at(0).english(), HasSubstr("cut short"));
}

TEST_F(Utrace, ADamagedPacketEndsOnlyItsThread) {
    const std::string damaged = littleEndian(9, 2) + littleEndian(0x8000 | UnrealGame::render, 2) + "\x10\x01xyz";
    const TraceFilePtr file = read(gameUtrace() + damaged);
    EXPECT_EQ(file->trace.frames.size(), 40);
    EXPECT_THAT(file->warnings.at(0).english(), HasSubstr("Threads that are damaged"));
}

TEST_F(Utrace, AnotherProtocolIsRefusedByItsNumber) {
    EXPECT_THAT(refusalOf(gameUtrace({}, {.protocol = 8})), testing::AllOf(HasSubstr("protocol 8"), HasSubstr("CSV")));
    EXPECT_THAT(refusalOf("ECRT\x03\x04 and more"), HasSubstr("protocol 4"));
}

TEST_F(Utrace, ScopesThatNestTooDeeplyAreRefused) {
    for (std::size_t depth = 0; depth <= TraceLimits::depth; ++depth) {
        writer_.enter(gameThread, "Recurse", depth);
    }
    EXPECT_THAT(refusalOf(writer_.take()), HasSubstr("limit of 1000"));
}

TEST_F(Utrace, AFileBeyondTheLimitIsRefusedUnread) {
    const std::string path = folder_.write("game.utrace", gameUtrace());
    std::filesystem::resize_file(path, TraceLimits::utraceBytes + 1);
    EXPECT_THAT(readTraceFile(path).error().message.english(), HasSubstr("limit of 4 GiB"));
}

TEST_F(Utrace, ReadingCanBeCancelled) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THAT(readTraceFile(folder_.write("game.utrace", gameUtrace()), {stop.get_token()}).error().message.english(),
                HasSubstr("cancelled"));
}

TEST_F(Utrace, WhatIsPrivateIsTakenOutOfEveryText) {
    writer_.event(UtraceWriter::important, "Diagnostics.Session2",
                  {Field::wide("CommandLine", "Map -AUTH_PASSWORD=hunter2 -epicusername=\"Ada L\"")});
    for (const char* line : {"Hello from WORKBOX-7, said lovelace and Ada L", "Computer: WORKBOX-7", "User: lovelace",
                             "The code is hunter2", "Command Line: Map -secretlevel",
                             "Session 0123456789abcdef0123456789ABCDEF", "Read C:\\Users\\babbage\\a.ini"}) {
        writer_.log(1, line);
    }
    writer_.timedScope(gameThread, "Open", {Field::wide("Name", "/home/menabrea/a.pak")}, 2, 3);
    writer_.scope(gameThread, "Load C:/Users/lovelace/b.pak", 4, 5);
    const std::string text = allTextOf(*read(writer_.take()));
    for (const char* secret :
         {"WORKBOX", "lovelace", "Ada", "hunter2", "secretlevel", "0123456789", "babbage", "menabrea"}) {
        EXPECT_THAT(text, Not(HasSubstr(secret)));
    }
    EXPECT_THAT(text, HasSubstr("Hello from [private], said [private] and [private]"));
}

TEST_F(Utrace, OneThatIsWrittenSlowlyIsFollowedToTheSameResult) {
    const std::string bytes = gameUtrace(fullGame, {.seed = 3, .packetBytes = 90});
    append("");
    TraceFollower follower(folder_.path("live.utrace"), {}, TraceLimits::bytes);
    TraceFilePtr followed;
    std::mt19937 random(1);
    for (std::size_t at = 0, size = 1; at < bytes.size(); at += size, size = 1 + random() % 200) {
        append(bytes.substr(at, size));
        ASSERT_TRUE(follower.hasNews());
        followed = follower.read({}).value();
        ASSERT_FALSE(follower.hasNews());
    }
    EXPECT_EQ(allTextOf(*followed), allTextOf(*read(bytes)));
}

TEST_F(Utrace, AFollowedFileKeepsItsLastFramesWithinTheBudget) {
    constexpr std::uint64_t frames = 600;
    TraceFollower follower(folder_.path("live.utrace"), {}, 200'000);
    TraceFilePtr followed;
    std::uint64_t now = 0;
    for (std::uint64_t frame = 0; frame < frames; ++frame) {
        now = fullGame.addFrame(writer_, frame, now);
        if (frame % 20 == 19) {
            append(writer_.take());
            followed = follower.read({}).value();
        }
    }
    const ProfilePtr profile = profileOf(followed).value();
    EXPECT_THAT(profile->frameCount, testing::AllOf(testing::Gt(20), testing::Lt(frames / 3)));
    EXPECT_EQ(profile->trace->frames.back().end, now * 1000);
    EXPECT_DOUBLE_EQ(profile->find("MyInventory")->inclusive, 6);
    EXPECT_DOUBLE_EQ(profile->find("Sort")->inclusive, 0.45);
    EXPECT_THAT(followed->warnings.at(0).english(),
                HasSubstr("The first " + std::to_string(frames - profile->frameCount) + " frames"));
}

TEST_F(Utrace, AFollowedFileThatIsReplacedIsReadAfresh) {
    append(gameUtrace());
    TraceFollower follower(folder_.path("live.utrace"), {}, TraceLimits::bytes);
    ASSERT_EQ(follower.read({}).value()->trace.frames.size(), 40);
    folder_.write("live.utrace", gameUtrace({.frames = 2}));
    EXPECT_EQ(follower.read({}).value()->trace.frames.size(), 2);
}

TEST_F(Utrace, ItsFramesCanBeReadByThemselves) {
    const TemporaryFolder folder;
    const std::string path = folder.write("game.utrace", gameUtrace({.loadingFrame = 9, .hasTasks = true}));
    const TraceFilePtr frames = TraceFollower(path, {}, 1 << 20, utrace::Keep::OnlyFrames).read({}).value();
    EXPECT_EQ(frames->spans, 0);
    EXPECT_EQ(profileOf(frames).value()->frameTimes, profileOf(readTraceFile(path).value()).value()->frameTimes);
}

TEST(LogFormats, ALineThatIsCutSaysSo) {
    EXPECT_EQ(utrace::formatted(std::string(3000, 'a'), ""), std::string(2000, 'a') + "…");
}

TEST(LogFormats, AreFilledByTheValuesOwnTypes) {
    const std::string arguments = "\x04\x44\x88\xC1\x41" + littleEndian(static_cast<std::uint32_t>(-7), 4) +
                                  littleEndian(std::bit_cast<std::uint64_t>(1.256), 8) + std::string("map\0\x0F", 5);
    EXPECT_EQ(utrace::formatted("%d in %.2f s: %-10s 0x%02X, 100%%", arguments), "-7 in 1.26 s: map 0x0F, 100%");
    EXPECT_EQ(utrace::formatted("%s %n %999999999f %s %s", arguments), "-7 1.256 map 15 %s");
    EXPECT_EQ(utrace::formatted("%s and %", "\x09\xC2"), "%s and %");
}

TEST(RealUtrace, HasTheCountsAndCyclesOfTwoOtherReaders) {
    const std::optional<std::string> corpus = corpusFolder();
    if (!corpus) {
        GTEST_SKIP() << noCorpus;
    }
    const std::string stem = *corpus + "/unreal/utrace/mass_sandbox_5_8";
    const ProfilePtr profile = profileOf(readTraceFile(stem + ".utrace").value()).value();
    const TraceFile& file = *profile->file;
    EXPECT_EQ(file.spans, 341'823 + 3545);
    EXPECT_EQ(profile->frameCount, 303);
    EXPECT_NEAR(profile->medianFrame, 3.864, 0.0005);
    EXPECT_NEAR(std::ranges::max(profile->frameTimes), 164.05, 0.005);
    EXPECT_EQ(std::ranges::count(file.notes, NoteKind::Bookmark, &TraceNote::kind), 190);
    EXPECT_EQ(std::ranges::count(file.notes, NoteKind::Log, &TraceNote::kind), 1537);
    EXPECT_THAT(file.allWarnings(), testing::IsEmpty());
    const std::string text = allTextOf(file);
    EXPECT_EQ(text.find("user0"), std::string::npos);
    EXPECT_EQ(text.find("DESKTOP-"), std::string::npos);

    std::map<std::string, std::pair<Nanoseconds, Nanoseconds>> found;
    for (const TraceThread& thread : file.trace.threads) {
        for (const SpanRow& row : thread.rows) {
            for (const TraceSpan& span : row.spans()) {
                // The table has the scopes of batches, which are those with no arguments.
                if (auto& [scopes, cycles] = found[file.trace.names[span.name]]; span.link == noIndex) {
                    ++scopes;
                    cycles += span.duration() / 100;
                }
            }
        }
    }
    std::istringstream table(readTextFile(stem + ".expected.tsv").value());
    std::string name;
    std::getline(table, name);
    int rows = 0;
    for (std::pair<Nanoseconds, Nanoseconds> expected;
         std::getline(table >> std::ws, name, '\t') >> expected.first >> expected.second; ++rows) {
        EXPECT_EQ(found[name], expected) << name;
    }
    EXPECT_GT(rows, 100);
}

} // namespace
} // namespace fl::test
