// What is wrong in a trace's frames: what grew in a slow one, and what costs most in all.
#pragma once

#include "core/findings/budget.h"
#include "core/findings/finding.h"
#include "core/profiles/profile.h"

namespace fl {

/// A timer in one frame, beside its median over all frames.
struct Growth {
    const TimerProfile* timer = nullptr;
    TimerSample sample;
    bool keepsPace = false; ///< It grew only because the frame did: it runs all the time, or at a steady rate.

    [[nodiscard]] double inclusive() const { return sample.inclusive - timer->median.inclusive; }
    [[nodiscard]] double exclusive() const { return sample.exclusive - timer->median.exclusive; }
    [[nodiscard]] double work() const { return sample.work - timer->median.work; }
};

/// The timers that took longer than their medians. The one to blame is first, if there is one, and the rest follow by
/// their own growth, work before waits.
struct FrameGrowth {
    std::vector<Growth> timers;
    bool hasCause = false;
    Message summary;
};

[[nodiscard]] FrameGrowth growthIn(const Profile& profile, std::uint32_t frame);

/// The worst hitches, and then the timers with the most work of their own.
[[nodiscard]] Findings findingsOf(const Profile& profile);

/// A name is "ms.frame", a timer with or without "ms." before it, or one of the trace's counters.
[[nodiscard]] Result<BudgetOutcome> checkBudget(const Profile& profile, const Budget& budget);

} // namespace fl
