// For long jobs outside the engine, such as reading a file. The engine has its own scheduler.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace fl {

[[nodiscard]] inline std::size_t coreCount() {
    return std::max(std::thread::hardware_concurrency(), 1U);
}

/// Whether the calling thread shares a loop with others, which then have the other cores.
inline constinit thread_local bool isSharingLoop = false;

/// Calls `work` with each number below `count`, on all cores. They are begun in order, so the largest should be first.
/// A loop inside one that is shared stays on its thread.
inline void forEachOnAllCores(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t item = next++; item < count; item = next++) {
            work(item);
        }
    };
    if (count <= 1 || isSharingLoop) {
        takeTurns();
        return;
    }
    std::vector<std::future<void>> threads;
    for (std::size_t core = 0; core < std::min(coreCount(), count); ++core) {
        threads.push_back(std::async(std::launch::async, [&takeTurns] {
            isSharingLoop = true;
            takeTurns();
        }));
    }
    for (std::future<void>& thread : threads) {
        thread.get();
    }
}

} // namespace fl
