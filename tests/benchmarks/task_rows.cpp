// The rows that measure the task graph and the recording of a span.
#include "core/tasks/scheduler.h"
#include "tests/benchmarks/rows.h"

#include <fmt/core.h>
#include <oneapi/tbb/flow_graph.h>
#include <oneapi/tbb/task_arena.h>

#include <deque>
#include <stdexcept>

namespace fl::bench {
namespace {

/// Tasks in rows, each after its left and its upper neighbour. A chain is a single row.
struct Grid {
    std::size_t width = 0;
    std::size_t height = 0;

    [[nodiscard]] std::size_t size() const { return width * height; }
};

/// The least that a body can do and still show that it ran in order: note its distance from the first task.
class Distances {
public:
    explicit Distances(Grid grid) : grid_(grid), cells_(grid.size()) {}

    void visit(std::size_t x, std::size_t at) {
        const std::uint32_t left = x > 0 ? cells_[at - 1] : noIndex;
        const std::uint32_t above = at >= grid_.width ? cells_[at - grid_.width] : noIndex;
        cells_[at] = at == 0 ? 1 : std::min(left, above) + 1;
    }

    void checkAndClear() {
        if (cells_.back() != grid_.width + grid_.height - 1) {
            throw std::runtime_error("A task ran before its prerequisites.");
        }
        std::ranges::fill(cells_, 0);
    }

private:
    Grid grid_;
    std::vector<std::uint32_t> cells_;
};

void runOnScheduler(Scheduler& scheduler, Grid grid, Distances& distances) {
    TaskHandle first;
    std::array<TaskHandle, 2> before; // Above, and to the left.
    std::vector<TaskHandle> row(grid.height > 1 ? grid.width : 0);
    for (std::size_t y = 0, at = 0; y < grid.height; ++y) {
        for (std::size_t x = 0; x < grid.width; ++x, ++at) {
            if (y > 0) {
                before[0] = std::move(row[x]);
            }
            const auto prerequisites = std::span(before).first(x > 0 ? 2 : 1).subspan(y > 0 ? 0 : 1);
            before[1] =
                scheduler.add({.held = at == 0}, prerequisites, [&distances, x, at] { distances.visit(x, at); });
            if (!row.empty()) {
                row[x] = before[1];
            }
            if (at == 0) {
                first = before[1];
            }
        }
    }
    scheduler.launch(first);
    scheduler.wait(before[1]);
}

void runOnFlowGraph(Grid grid, Distances& distances) {
    namespace flow = tbb::flow;
    flow::graph graph;
    std::deque<flow::continue_node<flow::continue_msg>> nodes;
    for (std::size_t y = 0, at = 0; y < grid.height; ++y) {
        for (std::size_t x = 0; x < grid.width; ++x, ++at) {
            nodes.emplace_back(graph, [&distances, x, at](flow::continue_msg) { distances.visit(x, at); });
            if (x > 0) {
                flow::make_edge(nodes[at - 1], nodes.back());
            }
            if (y > 0) {
                flow::make_edge(nodes[at - grid.width], nodes.back());
            }
        }
    }
    nodes.front().try_put({});
    graph.wait_for_all();
}

/// Each side builds the whole graph, runs it and frees it, on the calling thread and one other.
Measurement measureGrid(Grid grid) {
    Distances distances(grid);
    Scheduler scheduler(1);
    const Scheduler::GameThreadScope game(scheduler);
    tbb::task_arena arena(2);
    const auto perTask = [&](const std::function<void()>& run) {
        const double milliseconds = millisecondsOf(run);
        distances.checkAndClear();
        return milliseconds * 1e6 / static_cast<double>(grid.size());
    };
    const auto [baseline, ours] = interleavedMedians(
        41, [&] { return perTask([&] { arena.execute([&] { runOnFlowGraph(grid, distances); }); }); },
        [&] { return perTask([&] { runOnScheduler(scheduler, grid, distances); }); });
    return {baseline / ours, fmt::format("tbb::flow::graph {:.1f} ns a task, FrameLens {:.1f} ns", baseline, ours)};
}

} // namespace

Measurement tasksChain() {
    return measureGrid({100'000, 1});
}

Measurement tasksWavefront() {
    return measureGrid({256, 256});
}

Measurement recordSpan() {
    constexpr std::size_t spans = 100'000;
    const auto pool = std::make_shared<BlockPool>();
    const auto recorded = [&pool] {
        const auto recording = std::make_shared<Recording>(pool, 1);
        const RecordingScope scope(recording, gameLane, 0);
        const double milliseconds = millisecondsOf([] {
            for (std::size_t i = 0; i < spans; ++i) {
                const Span span("Span");
            }
        });
        std::size_t found = 0;
        recording->capture().front().forEach(
            [&found](const Event& event) { found += event.get<SpanEvent>().end >= event.tick ? 1 : 0; });
        if (found != spans) {
            throw std::runtime_error("A span was not recorded.");
        }
        return milliseconds * 1e6 / spans;
    };
    const auto bare = [] {
        [[maybe_unused]] volatile Tick sink = 0;
        const double milliseconds = millisecondsOf([&sink] {
            for (std::size_t i = 0; i < spans; ++i) {
                const Tick start = now();
                sink = now() - start;
            }
        });
        return milliseconds * 1e6 / spans;
    };
    const auto [ours, baseline] = interleavedMedians(101, recorded, bare);
    return {ours / baseline, fmt::format("a span {:.1f} ns, two reads of the counter {:.1f} ns", ours, baseline)};
}

} // namespace fl::bench
