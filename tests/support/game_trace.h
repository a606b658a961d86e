// Traces as a game's profiler would write them, with times that a test can work out.
#pragma once

#include <random>
#include <string>

namespace fl::test {

inline std::string spanEvent(const std::string& name, int thread, long long start, long long duration,
                             const std::string& more = {}) {
    return R"({"ph":"X","pid":1,"tid":)" + std::to_string(thread) + R"(,"name":")" + name + R"(","ts":)" +
           std::to_string(start) + R"(,"dur":)" + std::to_string(duration) + more + "},\n";
}

/// In microseconds. The game thread ticks for 4,000 and then waits for the render thread's visibility and draws.
struct GameTrace {
    int frames = 60;
    int initViews = 6000;
    int jitter = 0; ///< Up to this is added to each span of work.
    int hitchFrame = -1;
    std::string hitchIn = "InitViews"; ///< Or Physics, FrustumCull or Draw.
    int hitch = 30'000;
    unsigned seed = 1;
    std::string marker = "FEngineLoop::Tick";
    int workers = 0; ///< Every other one has a small task in each frame, and the rest only wait.

    [[nodiscard]] std::string json() const {
        constexpr int firstWorker = 10;
        std::mt19937 random(seed);
        std::string text = "[\n";
        long long start = 1'700'000'000'000'000;
        const long long first = start;
        for (int frame = 0; frame < frames; ++frame) {
            const auto timeOf = [&](const char* name, int usual) {
                return usual + static_cast<int>(random() % (jitter + 1)) +
                       (frame == hitchFrame && hitchIn == name ? hitch : 0);
            };
            const int physics = timeOf("Physics", 1000);
            const int game = physics + 3000;
            const int cull = timeOf("FrustumCull", 2000);
            const int views = cull + timeOf("InitViews", initViews - 2000);
            const int draw = timeOf("Draw", 3000);
            text += spanEvent("Physics", 1, start + 500, physics) + spanEvent("UWorld_Tick", 1, start, game) +
                    spanEvent("FrustumCull", 2, start + game, cull) + spanEvent("InitViews", 2, start + game, views) +
                    spanEvent("Draw", 2, start + game + views, draw) +
                    spanEvent("WaitForTasks", 1, start + game, views + draw) +
                    spanEvent(marker, 1, start, game + views + draw);
            for (int worker = 0; worker < workers; ++worker) {
                text += spanEvent(worker % 2 == 0 ? "Job" : "WaitForWork", firstWorker + worker, start + 100, 500);
            }
            start += game + views + draw;
        }
        for (int worker = 0; worker < workers; ++worker) {
            text += R"({"ph":"M","pid":1,"name":"thread_name","tid":)" + std::to_string(firstWorker + worker) +
                    R"(,"args":{"name":"Worker )" + std::to_string(worker) + "\"}},\n";
        }
        // It grows with every slow frame, and is the cause of none.
        return text + spanEvent("AudioMixer", 3, first - 10, start - first + 20);
    }
};

} // namespace fl::test
