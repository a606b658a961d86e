// Each row measures FrameLens beside a baseline, in turns, and gives the ratio of the medians. It checks that both
// sides computed the same, and throws if they did not. docs/performance.md describes the rows.
#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace fl {
struct Assets;
} // namespace fl

namespace fl::bench {

struct Measurement {
    double ratio = 0;
    std::string details; ///< The figures behind the ratio, for people.
};

[[nodiscard]] Measurement tasksChain();
[[nodiscard]] Measurement tasksWavefront();
[[nodiscard]] Measurement recordSpan();
[[nodiscard]] Measurement recordFrame();
[[nodiscard]] Measurement frustum();
[[nodiscard]] Measurement occlusion();
[[nodiscard]] Measurement animPose();
[[nodiscard]] Measurement frameThreads();
[[nodiscard]] Measurement frameScale();
[[nodiscard]] Measurement animImported();
[[nodiscard]] Measurement modelOpen();
[[nodiscard]] Measurement growth();
[[nodiscard]] Measurement timelinePaint();
[[nodiscard]] Measurement traceLoad();
[[nodiscard]] Measurement utraceLoad();

/// It takes several minutes, so it is not a row.
void runWhatIfTrials(std::optional<int> workers, std::ostream& out);
void runHitchTrials(std::ostream& out);
void runFixTrials(std::ostream& out);
/// The time and the memory to open 200,000,000 scopes.
void runLargeUtraceTrial(std::ostream& out);

/// Times and sizes that have no baseline.
void printFrameFigures(std::ostream& out);
void printWindowFigures(std::ostream& out);
/// Plays demo:stress for that long, with its memory at every tenth of it.
void runLong(int minutes, std::ostream& out);
/// For a process of its own, which printWindowFigures() starts with this flag.
inline constexpr std::string_view firstFrameFlag = "--first-frame";
void showFirstFrame();
/// Likewise, with a width and a height, for the baseline of the tasks rows. In nanoseconds a task.
inline constexpr std::string_view flowGraphFlag = "--flow-graph";
[[nodiscard]] double sampleFlowGraph(std::size_t width, std::size_t height);
/// Likewise, with an axis's number and a file, for a sample of the growth row.
inline constexpr std::string_view growthFlag = "--growth-sample";
[[noreturn]] void printGrowthSample(std::size_t axis, const std::string& path, std::ostream& out);
/// Runs this program with these words of a shell, and gives the first line that it prints.
[[nodiscard]] std::string lineFromOwnProcess(const std::string& arguments);

/// What the viewport does with a scene's textures.
void prepareTextures(const Assets& assets);

[[nodiscard]] double heapInUse();
/// So that what is measured next has to ask the system for its memory, as in a new process, whatever its size.
void releaseFreeMemory();

inline double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// The medians of two measurements, taken in turns so that a change in the machine's speed falls on both.
inline std::pair<double, double> interleavedMedians(int rounds, const std::function<double()>& first,
                                                    const std::function<double()>& second) {
    std::vector<double> firsts;
    std::vector<double> seconds;
    for (int round = 0; round < rounds; ++round) {
        firsts.push_back(first());
        seconds.push_back(second());
    }
    return {median(firsts), median(seconds)};
}

/// Frames of 11,000 scopes with 2,000 names, three deep. Half are the game thread's, and seven others share the rest.
void writeLargeUtrace(const std::string& path, std::size_t scopes);

} // namespace fl::bench
