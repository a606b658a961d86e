#include "core/profiles/frame_growth.h"

#include "core/analysis/timing/frame_costs.h"

namespace fl {
namespace {

/// Less than this is the rounding of the file's times.
constexpr double leastGrowth = 0.0005;

/// `stretch` is the frame's length over the median's.
bool keepsPace(const TimerProfile& timer, const TimerSample& sample, double stretch) {
    if (sample.outlastsFrame) {
        return true;
    }
    if (sample.isOnMarkerThread || timer.framesSeen <= 2) {
        return false;
    }
    // Work at a steady rate has more calls in a longer frame, each about as long as ever.
    constexpr double slack = 1.3;
    const double calls = std::max(widened(timer.median.calls), timer.calls);
    const bool callsFollowFrame =
        sample.calls >= calls * (1 + stretch) / 2 && sample.calls <= calls * stretch * slack + 1;
    return callsFollowFrame && sample.inclusive / widened(sample.calls) <= slack * timer.inclusive / timer.calls;
}

/// The innermost span that holds most of the work that grew, or if little did, the wait that grew most.
std::vector<Growth>::iterator causeAmong(std::vector<Growth>& timers, double excess) {
    const auto workOf = [](const Growth& growth) {
        return growth.keepsPace || growth.timer->isWait ? 0 : growth.work();
    };
    const auto waitOf = [](const Growth& growth) {
        return growth.timer->isWait && growth.sample.isOnMarkerThread ? growth.exclusive() : 0;
    };
    if (timers.empty() || excess <= 0) {
        return timers.end();
    }
    constexpr double leastFractionOfExcess = 0.3;
    if (const double most = workOf(std::ranges::max(timers, {}, workOf)); most >= leastFractionOfExcess * excess) {
        return std::ranges::max_element(timers, {}, [&](const Growth& growth) {
            constexpr double mostOfTheGrowth = 0.6;
            return std::tuple(workOf(growth) >= mostOfTheGrowth * std::min(most, excess),
                              growth.sample.isOnMarkerThread, growth.sample.depth, growth.work());
        });
    }
    const auto wait = std::ranges::max_element(timers, {}, waitOf);
    return waitOf(*wait) >= leastFractionOfExcess * excess ? wait : timers.end();
}

/// The innermost work on the marker's thread that grew by waiting, if that is most of the excess.
const Growth* waiterAmong(std::span<const Growth> timers, double excess) {
    const Growth* innermost = nullptr;
    for (const Growth& growth : timers) {
        if (growth.sample.isOnMarkerThread && !growth.timer->isWait &&
            growth.inclusive() - growth.work() > excess / 2 &&
            (innermost == nullptr || growth.sample.depth > innermost->sample.depth)) {
            innermost = &growth;
        }
    }
    return innermost;
}

} // namespace

FrameGrowth growthIn(const Profile& profile, std::uint32_t frame) {
    FrameWalk walk(profile);
    return growthIn(profile, frame, walk);
}

FrameGrowth growthIn(const Profile& profile, std::uint32_t frame, FrameWalk& walk) {
    FrameGrowth growth;
    walk.walk(profile.trace->frames[frame]);
    for (const std::uint32_t place : walk.timers()) {
        const TimerProfile& timer = profile.timers[place];
        const TimerSample sample = walk.sumOf(place).sample(frame);
        if (sample.inclusive > timer.median.inclusive + leastGrowth &&
            !std::ranges::binary_search(timer.unknownFrames, frame)) {
            growth.timers.push_back(
                {&timer, sample, keepsPace(timer, sample, profile.frameTimes[frame] / profile.medianFrame)});
        }
    }
    std::ranges::stable_sort(growth.timers, {}, [](const Growth& each) {
        return std::pair(each.timer->isWait || each.keepsPace, -each.exclusive());
    });
    const double ms = profile.frameTimes[frame];
    growth.summary = say("Frame %1 took %2, and the median frame %3.", frame, millisecondWords(ms),
                         millisecondWords(profile.medianFrame));
    if (frame >= profile.startUpFrames && !std::ranges::binary_search(profile.hitches, frame)) {
        return growth;
    }
    const auto cause = causeAmong(growth.timers, ms - profile.medianFrame);
    growth.hasCause = cause != growth.timers.end();
    if (growth.hasCause) {
        std::rotate(growth.timers.begin(), cause, cause + 1);
        const Growth& first = growth.timers.front();
        growth.summary = say(first.timer->isWait ? phrase("%1 The wait %2 took %3 longer than in the median frame.")
                                                 : phrase("%1 %2 took %3 longer than in the median frame."),
                             growth.summary, first.timer->name, millisecondWords(first.inclusive()));
        if (!first.sample.isOnMarkerThread && !profile.file->isTableOfFrames()) {
            growth.summary = say("%1 That is its sum on other threads.", growth.summary);
        }
        if (const Growth* waiter = waiterAmong(growth.timers, ms - profile.medianFrame)) {
            growth.waiter = *waiter;
            if (waiter->timer->name != profile.marker && waiter->timer->name != unrealFrameMarker) {
                growth.summary = say("%1 The frame waited inside %2.", growth.summary, waiter->timer->name);
            }
        }
    } else {
        growth.summary = say(profile.file->isTableOfFrames() ? phrase("%1 No column accounts for the difference.")
                                                             : phrase("%1 No span accounts for the difference."),
                             growth.summary);
    }
    return growth;
}

} // namespace fl
