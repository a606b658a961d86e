#include "core/analysis/timing/span_search.h"
#include "core/analysis/timing/span_statistics.h"
#include "core/analysis/timing/span_sums.h"
#include "tests/support/random_trace.h"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace fl::test {
namespace {

auto countEachNanosecond(const Trace& trace, TimeRange range) {
    std::array<Nanoseconds, 4> inclusive{};
    std::array<Nanoseconds, 4> exclusive{};
    std::array<std::map<SpanRef, Nanoseconds>, 4> instances;
    for (std::size_t thread = 0; thread < trace.threads.size(); ++thread) {
        for (Nanoseconds time = range.start; time < range.end; ++time) {
            std::vector<std::uint32_t> stack;
            for (const SpanRow& row : trace.threads[thread].rows) {
                const auto found = std::ranges::find_if(
                    row.spans(), [time](const TraceSpan& each) { return each.start <= time && time < each.end; });
                if (found != row.spans().end()) {
                    const TraceSpan span = *found;
                    inclusive[span.name] += std::ranges::count(stack, span.name) == 0 ? 1 : 0;
                    instances[span.name][trace.refOf(thread, stack.size(), span)] = span.duration();
                    stack.push_back(span.name);
                }
            }
            if (!stack.empty()) {
                ++exclusive[stack.back()];
            }
        }
    }
    return std::tuple(inclusive, exclusive, instances);
}

TEST(SpanStatistics, AgreeWithCountingEachNanosecond) {
    std::mt19937 random(5);
    for (int round = 0; round < 20; ++round) {
        const Trace trace = randomTrace(random);
        const auto from = static_cast<Nanoseconds>(random() % 200);
        const TimeRange range{from, from + 100 + static_cast<Nanoseconds>(random() % 300)};
        const auto [inclusive, exclusive, instances] = countEachNanosecond(trace, range);
        const std::vector<NameStatistics> rows = sumsOf(trace, range).timers;
        ASSERT_EQ(rows.size(), 4);
        for (const NameStatistics& row : rows) {
            const auto name = static_cast<std::size_t>(std::ranges::find(trace.names, row.name) - trace.names.begin());
            ASSERT_EQ(row.inclusive, inclusive[name]);
            ASSERT_EQ(row.exclusive, exclusive[name]);
            ASSERT_EQ(row.instances.size(), instances[name].size());
            std::size_t binned = 0;
            for (const HistogramBin& bin : histogramOf(row, 10)) {
                const auto isInBin = [&bin](const auto& instance) {
                    return instance.second >= bin.from && instance.second < bin.to;
                };
                ASSERT_EQ(bin.count, std::ranges::count_if(instances[name], isInBin));
                binned += bin.count;
            }
            ASSERT_EQ(binned, row.instances.size());
        }
    }
}

TEST(SpanStatistics, OfMillionsKeepASampleWithTheLongestAndExactSums) {
    SpanSummer summer;
    constexpr std::uint32_t calls = 2'100'000;
    for (std::uint32_t call = 0; call < calls; ++call) {
        const double ms = call == calls - 2 ? 9 : 1;
        summer.addTotal({.name = "Tick", .figures = {1, ms, ms, ms}, .frame = call});
    }
    const NameStatistics timer = summer.finish(0).timers.at(0);
    EXPECT_LT(timer.instances.size(), calls);
    EXPECT_EQ(timer.instances.back().frame, calls - 2);
    EXPECT_EQ(timer.inclusive, (Nanoseconds{calls} + 8) * 1'000'000);
}

TEST(SpanStatistics, ExportAsCsvInWhichNamesStayText) {
    std::vector<TraceSpan> spans;
    for (Nanoseconds i = 1; i <= 20; ++i) {
        spans.push_back({i * 100'000, i * 101'000});
    }
    spans.push_back({.start = 0, .end = 7, .name = 1, .kind = SpanKind::Wait});
    const Trace trace{.names = {"=SUM(A1,\"x\")", "Wait"}, .threads = {{"", nestSpans(spans)}}};
    const SpanSums sums = sumsOf(trace, {0, never});
    EXPECT_EQ(statisticsAsCsv(std::array{&sums.timers.at(0), &sums.timers.at(1)}, 3),
              "name,kind,count,inclusive_ms,exclusive_ms,median_ms,p95_ms,max_ms,threads,frames\r\n"
              "\"'=SUM(A1,\"\"x\"\")\",work,20,0.210000,0.210000,0.010000,0.019000,0.020000,1,3\r\n"
              "Wait,wait,1,0.000007,0.000007,0.000007,0.000007,0.000007,1,3\r\n");
}

TEST(SpanSearch, VisitsEveryMatchOnceInOrderOfTimeBothWays) {
    std::mt19937 random(6);
    const Trace trace = randomTrace(random);
    std::vector<std::pair<Nanoseconds, SpanRef>> expected;
    for (std::size_t thread = 0; thread < trace.threads.size(); ++thread) {
        for (std::size_t depth = 0; depth < trace.threads[thread].rows.size(); ++depth) {
            for (const TraceSpan& span : trace.threads[thread].rows[depth].spans()) {
                if (span.name == 0 || span.subject == 1) {
                    expected.emplace_back(span.start, trace.refOf(thread, depth, span));
                }
            }
        }
    }
    std::ranges::sort(expected);
    const SpanSet found = SpanSet::matching(trace, " TICK ");
    for (const bool forwards : {true, false}) {
        std::vector<std::pair<Nanoseconds, SpanRef>> visited;
        for (auto span = found.next(forwards ? -1 : never, {}, forwards); span;
             span = found.next(trace[*span].start, *span, forwards)) {
            visited.emplace_back(trace[*span].start, *span);
        }
        EXPECT_TRUE(visited == expected);
        std::ranges::reverse(expected);
    }
}

TEST(SpanSearch, WalksToSiblingsParentAndChild) {
    const Trace trace{.threads = {{"", nestSpans({{0, 10}, {2, 10}, {10, 20}, {20, 30}, {20, 25}})}}};
    EXPECT_EQ(relativeOf(trace, {0, 0, 0}, Relative::FirstChild), (SpanRef{0, 1, 0}));
    EXPECT_EQ(relativeOf(trace, {0, 0, 1}, Relative::FirstChild), std::nullopt);
    EXPECT_EQ(relativeOf(trace, {0, 1, 0}, Relative::Next), (SpanRef{0, 1, 1}));
    EXPECT_EQ(relativeOf(trace, {0, 1, 1}, Relative::Parent), (SpanRef{0, 0, 2}));
    EXPECT_EQ(relativeOf(trace, {0, 0, 0}, Relative::Previous), std::nullopt);
    EXPECT_EQ(relativeOf(trace, {0, 0, 0}, Relative::Parent), std::nullopt);
}

TEST(SpanSearch, ALargeTraceIsSearchedAStretchAtATimeAndRoundItsEnds) {
    std::vector<TraceSpan> spans;
    for (Nanoseconds start = 0; start < 10'000; start += 10) {
        spans.push_back({start, start + 5, start == 0 || start == 7000 ? 1U : 0U});
    }
    const Trace trace{.names = {"Common", "Rare"}, .threads = {{"", nestSpans(spans)}}, .end = 10'000};
    const auto startFound = [&trace](const char* text, Nanoseconds from, bool forwards) {
        const std::optional<SpanRef> match = searchOn(trace, text, from, forwards, {}, 30);
        return match ? trace[*match].start : -1;
    };
    EXPECT_LT(SpanSet::matching(trace, "Common", searchableAround(trace, 5000, 30)).size(), 35);
    EXPECT_EQ(startFound("rare", 100, true), 7000);
    EXPECT_EQ(startFound("rare", 7001, true), 0);
    EXPECT_EQ(startFound("rare", 6999, false), 0);
    EXPECT_EQ(startFound("rare", -50, false), 7000);
    EXPECT_EQ(startFound("absent", 0, true), -1);
}

} // namespace
} // namespace fl::test
