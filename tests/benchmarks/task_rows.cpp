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
    // The latest task of each column. A chain needs only its last.
    std::vector<TaskHandle> row(grid.height > 1 ? grid.width : 1);
    for (std::size_t y = 0, at = 0; y < grid.height; ++y) {
        for (std::size_t x = 0; x < grid.width; ++x, ++at) {
            const std::size_t column = std::min(x, row.size() - 1);
            const std::size_t left = column > 0 ? column - 1 : 0;
            const auto prerequisites = std::span(row).subspan(left, (x > 0 ? 1 : 0) + (y > 0 ? 1 : 0));
            row[column] =
                scheduler.add({.held = at == 0}, prerequisites, [&distances, x, at] { distances.visit(x, at); });
            if (at == 0) {
                first = row[column];
            }
        }
    }
    scheduler.launch(first);
    scheduler.wait(row.back());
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

constexpr int runsInSample = 11;

/// The median of several runs, in nanoseconds a task. Each builds the whole graph, runs it and frees it.
double sampleGrid(Grid grid, const std::function<void(Distances&)>& run) {
    Distances distances(grid);
    std::vector<double> times;
    for (int i = 0; i < runsInSample; ++i) {
        times.push_back(millisecondsOf([&] { run(distances); }) * 1e6 / static_cast<double>(grid.size()));
        distances.checkAndClear();
    }
    return median(times);
}

/// Beside a scheduler of ours, whose worker is on loan from oneTBB, the flow graph is up to twice as slow.
double sampleFlowGraphInOwnProcess(Grid grid) {
    return std::stod(lineFromOwnProcess(fmt::format("{} {} {}", flowGraphFlag, grid.width, grid.height)));
}

/// Each side has the calling thread and one other.
Measurement measureGrid(Grid grid) {
    Scheduler scheduler(1);
    const Scheduler::GameThreadScope game(scheduler);
    const auto [baseline, ours] = interleavedMedians(
        15, [&] { return sampleFlowGraphInOwnProcess(grid); },
        [&] { return sampleGrid(grid, [&](Distances& distances) { runOnScheduler(scheduler, grid, distances); }); });
    return {baseline / ours, fmt::format("tbb::flow::graph {:.1f} ns a task, FrameLens {:.1f} ns", baseline, ours)};
}

} // namespace

double sampleFlowGraph(std::size_t width, std::size_t height) {
    const Grid grid{width, height};
    tbb::task_arena arena(2);
    return sampleGrid(grid, [&](Distances& distances) { arena.execute([&] { runOnFlowGraph(grid, distances); }); });
}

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
