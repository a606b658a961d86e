// How long work tells its caller how far it has come, and learns that it is no longer wanted.
#pragma once

#include <algorithm>
#include <functional>
#include <mutex>
#include <stop_token>
#include <utility>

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

/// Sums the steps of work that several threads do. Its reports come one at a time, and never fall.
class SharedProgress {
public:
    SharedProgress(Progress whole, double total) : whole_(std::move(whole)), total_(total) {}

    /// False once the work should stop.
    bool advance(double amount) {
        const std::scoped_lock lock(mutex_);
        done_ += amount;
        return whole_.reached(total_ > 0 ? std::min(done_ / total_, 1.0) : 1);
    }
    [[nodiscard]] bool isStopped() const { return whole_.stop.stop_requested(); }
    /// For a step that is this much of the total. It must not outlive this.
    [[nodiscard]] Progress part(double amount) {
        return {whole_.stop, [this, amount, last = 0.0](double share) mutable {
                    advance(amount * (share - std::exchange(last, share)));
                }};
    }

private:
    Progress whole_;
    double total_;
    std::mutex mutex_;
    double done_ = 0;
};

} // namespace fl
