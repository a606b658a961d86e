// How long work tells its caller how far it has come, and learns that it is no longer wanted.
#pragma once

#include <functional>
#include <stop_token>

namespace fl {

struct Progress {
    std::stop_token stop;
    std::function<void(double)> report; ///< From 0 to 1. May be empty.

    /// False once the work should stop.
    [[nodiscard]] bool reached(double share) const {
        if (report) {
            report(share);
        }
        return !stop.stop_requested();
    }
};

} // namespace fl
