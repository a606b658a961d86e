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

    /// For a step that takes the work from one share to another.
    [[nodiscard]] Progress part(double from, double to) const {
        return {stop, [whole = report, from, to](double share) {
                    if (whole) {
                        whole(from + (to - from) * share);
                    }
                }};
    }
};

} // namespace fl
