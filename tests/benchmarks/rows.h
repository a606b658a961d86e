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
[[nodiscard]] Measurement frameIdle();
[[nodiscard]] Measurement timelinePaint();
[[nodiscard]] Measurement traceLoad();

/// It takes several minutes, so it is not a row.
void runWhatIfTrials(std::optional<int> workers, std::ostream& out);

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

} // namespace fl::bench
