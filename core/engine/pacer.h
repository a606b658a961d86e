// When the next frame should begin, to keep to a rate.
#pragma once

#include <algorithm>
#include <chrono>

namespace fl {

class Pacer {
public:
    using Clock = std::chrono::steady_clock;

    /// Call it as each frame begins.
    void beginFrame(double framesPerSecond, Clock::time_point time = Clock::now()) {
        // A wake-up that was a little late is made up for; a slow frame is not, so that no burst follows it.
        const Clock::time_point planned = nextFrame(framesPerSecond);
        lastBegan_ = time >= planned && time - planned < std::chrono::milliseconds(4) ? planned : time;
    }

    /// A rate of 0 is no limit.
    [[nodiscard]] Clock::time_point nextFrame(double framesPerSecond) const {
        const std::chrono::duration<double> period(framesPerSecond > 0 ? std::min(1 / framesPerSecond, 3600.0) : 0);
        return lastBegan_ + std::chrono::duration_cast<Clock::duration>(period);
    }

private:
    Clock::time_point lastBegan_ = Clock::now() - std::chrono::hours(2);
};

} // namespace fl
