#include "core/analysis/timing/span_sums.h"
#include "tests/support/random_trace.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace fl::test {
namespace {

using Path = std::vector<std::string>;

/// Inclusive and exclusive nanoseconds.
using Sums = std::map<Path, std::pair<Nanoseconds, Nanoseconds>>;

/// The stack of each thread in each nanosecond, with the thread's name first.
std::vector<Path> stacksIn(const Trace& trace, TimeRange range) {
    std::vector<Path> stacks;
    for (const TraceThread& thread : trace.threads) {
        for (Nanoseconds time = range.start; time < range.end; ++time) {
            Path stack{thread.name};
            for (const SpanRow& row : thread.rows) {
                for (const TraceSpan& span : row.spans()) {
                    if (span.start <= time && time < span.end) {
                        stack.push_back(trace.names[span.name]);
                    }
                }
            }
            if (stack.size() > 1) {
                stacks.push_back(stack);
            }
        }
    }
    return stacks;
}

void addFromTheTop(const Path& stack, Sums& sums) {
    Path path;
    for (const std::string& name : stack) {
        path.push_back(name);
        ++sums[path].first;
    }
    ++sums[stack].second;
}

/// Each run of names in the stack, read outwards, has this nanosecond once.
void addFromTheBottom(const Path& stack, Sums& sums) {
    std::set<Path> runs;
    for (auto first = stack.rbegin(); first != stack.rend(); ++first) {
        for (auto last = first; last != stack.rend(); ++last) {
            runs.emplace(first, last + 1);
            sums[{first, last + 1}].second += first == stack.rbegin() ? 1 : 0;
        }
    }
    for (const Path& run : runs) {
        ++sums[run].first;
    }
}

Path pathOf(const CallTree& tree, std::uint32_t node) {
    Path path;
    for (; node != CallTree::root; node = tree.nodes[node].parent) {
        path.insert(path.begin(), tree.nameOf(node));
    }
    return path;
}

Sums sumsIn(const CallTree& tree, CallFigures CallNode::* side = &CallNode::figures) {
    Sums sums;
    for (std::uint32_t node = 1; node < tree.nodes.size(); ++node) {
        if (const CallFigures& figures = tree.nodes[node].*side; figures.inclusive > 0) {
            sums[pathOf(tree, node)] = {std::llround(figures.inclusive * 1e6), std::llround(figures.exclusive * 1e6)};
        }
    }
    return sums;
}

class RandomCallTrees : public testing::TestWithParam<unsigned> {
protected:
    /// `add` gets each stack without its thread.
    Sums countMerged(const std::function<void(const Path&, Sums&)>& add) const {
        Sums sums;
        for (const Path& stack : stacksIn(trace_, range_)) {
            add({stack.begin() + 1, stack.end()}, sums);
        }
        return sums;
    }

    std::mt19937 random_{GetParam()};
    Trace trace_ = randomTrace(random_);
    TimeRange range_{static_cast<Nanoseconds>(random_() % 200), 300 + static_cast<Nanoseconds>(random_() % 300)};
    CallTree tree_ = sumsOf(trace_, range_).tree;
};

TEST_P(RandomCallTrees, AgreeWithCountingEachNanosecond) {
    Sums byThread;
    for (const Path& stack : stacksIn(trace_, range_)) {
        addFromTheTop(stack, byThread);
    }
    EXPECT_EQ(sumsIn(tree_), byThread);
    EXPECT_EQ(sumsIn(withThreadsMerged(tree_)), countMerged(addFromTheTop));
    EXPECT_EQ(sumsIn(bottomUp(withThreadsMerged(tree_))), countMerged(addFromTheBottom));

    Sums callers = countMerged(addFromTheBottom);
    std::erase_if(callers, [](const auto& entry) { return entry.first.front() != "Cull"; });
    EXPECT_TRUE(callers.contains({"Cull", "Cull"}));
    EXPECT_EQ(sumsIn(callersOf(tree_, "Cull")), callers);
    EXPECT_EQ(sumsIn(calleesOf(tree_, "Cull")), countMerged([](const Path& stack, Sums& sums) {
                  if (const auto outermost = std::ranges::find(stack, "Cull"); outermost != stack.end()) {
                      addFromTheTop({outermost, stack.end()}, sums);
                  }
              }));
}

TEST_P(RandomCallTrees, OfDifferencesHoldBothSides) {
    const CallTree other = sumsOf(trace_, {range_.end, 600}).tree;
    const CallTree both = differenceOf(other, tree_);
    EXPECT_EQ(sumsIn(both), sumsIn(tree_));
    EXPECT_EQ(sumsIn(both, &CallNode::baseline), sumsIn(other));
    EXPECT_EQ(sumsIn(bottomUp(both), &CallNode::baseline), sumsIn(bottomUp(other)));
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomCallTrees, testing::Range(1U, 7U));

TEST(CallTree, ACallBelongsToTheRangeThatItBeganIn) {
    const Trace trace{.names = {"Tick"}, .threads = {{"Game", nestSpans({{0, 10}, {10, 20}, {20, 30}})}}, .end = 30};
    const CallTree tree = withThreadsMerged(sumsOf(trace, {5, 20}).tree);
    EXPECT_EQ(tree.nodes.at(1).figures.calls, 1);
    EXPECT_DOUBLE_EQ(tree.nodes.at(1).figures.inclusive, 15e-6);
}

TEST(CallTree, WaitsAreNoWorkAndFrameLenssOwnTimeIsNoPartOfItsCaller) {
    const Trace trace{
        .names = {"Tick", "Wait", "Snapshot"},
        .threads = {{"Game", nestSpans({{0, 100},
                                        {.start = 10, .end = 40, .name = 1, .kind = SpanKind::Wait},
                                        {.start = 50, .end = 60, .name = 2, .kind = SpanKind::Overhead},
                                        {.start = 100, .end = 200, .name = 1, .kind = SpanKind::Wait}})}}};
    const CallTree tree = withThreadsMerged(withoutIdleTime(sumsOf(trace, {0, 200}).tree));
    EXPECT_EQ(sumsIn(tree), (Sums{{{"Tick"}, {90, 60}}, {{"Tick", "Wait"}, {30, 30}}}));
    EXPECT_DOUBLE_EQ(tree.nodes.at(1).figures.work, 60e-6);
}

TEST(CallTree, PastItsLimitItSaysSoAndKeepsEachThreadsTime) {
    CallTreeBuilder builder;
    const std::uint32_t outer = builder.child(builder.thread("Game"), builder.nameId("Tick"), SpanKind::Work);
    std::uint32_t node = outer;
    for (std::size_t depth = 0; depth < CallTree::mostNodes; ++depth) {
        node = builder.child(node, 0, SpanKind::Work);
    }
    EXPECT_EQ(node, noIndex);
    builder.add(builder.child(builder.thread("Render"), builder.nameId("Draw"), SpanKind::Work), {.inclusive = 2});
    const CallTree tree = builder.finish();
    EXPECT_TRUE(tree.isCut);
    EXPECT_EQ(tree.nodes[CallTree::root].figures.inclusive, 2);
}

} // namespace
} // namespace fl::test
