#include "core/profiles/frame_survey.h"

#include "core/analysis/timing/estimates.h"
#include "core/base/parallel.h"
#include "core/io/traces/trace_text.h"
#include "core/profiles/frame_walk.h"

#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

namespace fl {
namespace {

constexpr std::size_t mostCrossings = 40'000'000;
/// Of a timer in a frame. With more, only some frames' are kept, and medians and intervals are of those frames.
constexpr std::size_t mostTimerSamples = 4'000'000;
constexpr std::size_t leastSampledFrames = 200;
constexpr std::size_t leastFramesOfACore = 16;

double surveyedMs(Nanoseconds time) {
    return widened(time) / 1e6;
}

struct TimerTally {
    Nanoseconds inclusive = 0;
    Nanoseconds exclusive = 0;

    Nanoseconds worstExclusive = -1;
    std::uint32_t worstFrame = noIndex;
    std::size_t calls = 0;
    std::size_t frames = 0;
    bool isWait = false;
    std::vector<std::pair<AreaNumber, Nanoseconds>> inclusiveByArea;
    std::vector<TimerSample> samples;
    std::vector<std::pair<std::uint32_t, TimerSum>> unknownFrames;

    void addToArea(AreaNumber area, Nanoseconds time) {
        const auto known = std::ranges::find(inclusiveByArea, area, [](const auto& each) { return each.first; });
        (known != inclusiveByArea.end() ? *known : inclusiveByArea.emplace_back(area, 0)).second += time;
    }

    void add(const Profile& profile, std::uint32_t frame, const TimerSum& sum) {
        if (!sum.hasEnd()) {
            return;
        }
        ++frames;
        isWait = sum.isWait;
        if (frame < profile.startUpFrames) {
            return;
        }
        inclusive += sum.inclusive;
        exclusive += sum.exclusive;
        calls += sum.calls;
        addToArea(sum.area, sum.inclusive);
        if (sum.exclusive > worstExclusive) {
            worstExclusive = sum.exclusive;
            worstFrame = frame;
        }
        if (profile.isSampled[frame]) {
            samples.push_back(sum.sample(frame));
        }
    }

    void append(TimerTally later) {
        inclusive += later.inclusive;
        exclusive += later.exclusive;

        calls += later.calls;
        frames += later.frames;
        if (later.frames > 0) {
            isWait = later.isWait;
        }
        if (later.worstExclusive > worstExclusive) {
            worstExclusive = later.worstExclusive;
            worstFrame = later.worstFrame;
        }
        for (const auto& [area, time] : later.inclusiveByArea) {
            addToArea(area, time);
        }
        samples.insert(samples.end(), later.samples.begin(), later.samples.end());
        unknownFrames.insert(unknownFrames.end(), later.unknownFrames.begin(), later.unknownFrames.end());
    }
};

/// Of a run of frames. Start-up is in none of the figures.
struct FrameTally {
    std::vector<TimerTally> timers;
    std::vector<Nanoseconds> workByArea = std::vector<Nanoseconds>(allAreas().size() + 1);
    EnumArray<FrameStage, std::vector<double>> workByStage;
    EnumArray<FrameStage, std::size_t> framesBoundBy{};
    std::vector<Nanoseconds> workOfOtherLanes;

    void add(const Profile& profile, std::uint32_t frame, const FrameWalk& walk) {
        for (const std::uint32_t timer : walk.timers()) {
            if (const TimerSum& sum = walk.sumOf(timer); sum.hasGuess && frame >= profile.startUpFrames) {
                timers[timer].unknownFrames.emplace_back(frame, sum);
            } else {
                timers[timer].add(profile, frame, sum);
            }
        }
        if (frame < profile.startUpFrames) {
            return;
        }
        std::ranges::transform(workByArea, walk.workByArea(), workByArea.begin(), std::plus());
        for (const FrameStage stage : allOf<FrameStage>) {
            if (const std::optional<Nanoseconds> work = walk.workByStage()[stage]) {
                workByStage[stage].push_back(surveyedMs(*work));
            }
        }
        for (std::size_t lane = 0; lane < workOfOtherLanes.size(); ++lane) {
            workOfOtherLanes[lane] += walk.stageOfLane(lane) ? 0 : walk.workOfLane(lane);
        }
        const FrameStage busiest =
            std::ranges::max(allOf<FrameStage>, {}, [&walk](FrameStage stage) { return walk.workByStage()[stage]; });
        if (frame < profile.frameTimes.size() &&
            surveyedMs(walk.workByStage()[busiest].value_or(0)) >= leastShareToBound * profile.frameTimes[frame]) {
            ++framesBoundBy[busiest];
        }
    }

    void append(FrameTally later) {
        for (std::size_t timer = 0; timer < timers.size(); ++timer) {
            timers[timer].append(std::move(later.timers[timer]));
        }
        std::ranges::transform(workByArea, later.workByArea, workByArea.begin(), std::plus());
        std::ranges::transform(workOfOtherLanes, later.workOfOtherLanes, workOfOtherLanes.begin(), std::plus());
        for (const FrameStage stage : allOf<FrameStage>) {
            std::ranges::copy(later.workByStage[stage], std::back_inserter(workByStage[stage]));
            framesBoundBy[stage] += later.framesBoundBy[stage];
        }
    }
};

/// Multiples of the golden ratio are spread evenly, and have no period that the game's could match.
std::vector<bool> chooseSampledFrames(const Profile& profile, std::size_t frames) {
    const TraceFile& file = *profile.file;
    const std::size_t most = std::min(frames * profile.timers.size(),
                                      file.spans + frames * (file.columns.size() + file.trace.threads.size()));
    const double share =
        std::max(widened(mostTimerSamples) / widened(most), widened(leastSampledFrames) / widened(frames));
    std::vector<bool> isSampled(frames);
    for (std::size_t frame = profile.startUpFrames; frame < frames; ++frame) {
        isSampled[frame] = std::fmod(widened(frame) * std::numbers::phi, 1.0) < share;
    }
    return isSampled;
}

template <class Number>
Number medianOfSamples(const TimerProfile& timer, Number TimerSample::* field) {
    if (timer.samples.empty() || timer.samples.size() * 2 < timer.sampledFrames) {
        return 0;
    }
    std::vector<Number> values(timer.sampledFrames);
    std::ranges::transform(timer.samples, values.begin(), field);
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.size() % 2 != 0 ? *middle : std::midpoint(*std::max_element(values.begin(), middle), *middle);
}

void fillTimer(const Profile& profile, std::size_t sampledFrames, TimerTally tally, TimerProfile& timer) {
    timer.sampledFrames = sampledFrames;
    const bool hasWholeFrame = tally.frames > 0;
    for (const auto& [frame, sum] : std::exchange(tally.unknownFrames, {})) {
        if (hasWholeFrame) {
            timer.unknownFrames.push_back(frame);
            timer.sampledFrames -= profile.isSampled[frame] ? 1 : 0;
        } else {
            // It is given by those of its spans that have an end.
            tally.add(profile, frame, sum);
        }
    }
    timer.isWait = tally.isWait;
    timer.calls = widened(tally.calls);
    timer.inclusive = surveyedMs(tally.inclusive);
    timer.exclusive = surveyedMs(tally.exclusive);

    timer.framesSeen = tally.frames;
    timer.worstFrame = tally.worstFrame;
    timer.samples = std::move(tally.samples);
    for (const auto& [area, time] : tally.inclusiveByArea) {
        if (2 * time > tally.inclusive) {
            timer.area = areaOfNumber(area);
        }
    }
    for (const auto field : {&TimerSample::inclusive, &TimerSample::exclusive, &TimerSample::work}) {
        timer.median.*field = medianOfSamples(timer, field);
    }
    timer.median.calls = medianOfSamples(timer, &TimerSample::calls);
}

void fillProfile(Profile& profile, FrameTally tally) {
    const auto sampledFrames = static_cast<std::size_t>(std::ranges::count(profile.isSampled, true));
    forEachOnAllCores(profile.timers.size(), [&](std::size_t timer) {
        fillTimer(profile, sampledFrames, std::move(tally.timers[timer]), profile.timers[timer]);
    });
    profile.framesBoundBy = tally.framesBoundBy;
    const double frames = widened(profile.isSampled.size() - profile.startUpFrames);
    for (const Nanoseconds work : tally.workOfOtherLanes) {
        profile.workOfOtherLanes.push_back(surveyedMs(work) / frames);
    }
    for (std::size_t area = 0; area < tally.workByArea.size(); ++area) {
        profile.areas.push_back(
            {areaOfNumber(static_cast<AreaNumber>(area)), surveyedMs(tally.workByArea[area]) / frames});
    }
    for (const FrameStage stage : allOf<FrameStage>) {
        if (!tally.workByStage[stage].empty()) {
            profile.workByStage[stage] = quartilesOf(std::move(tally.workByStage[stage])).median;
        }
    }
}

} // namespace

Result<> surveyFrames(Profile& profile, const Progress& progress) {
    const Trace& trace = *profile.trace;
    const std::vector<TraceFrame> whole{{0, trace.start, trace.end}};
    const std::span<const TraceFrame> frames = trace.frames.empty() ? whole : trace.frames;
    profile.isSampled = chooseSampledFrames(profile, frames.size());

    std::vector<FrameTally> parts(std::clamp<std::size_t>(frames.size() / leastFramesOfACore, 1, coreCount()));
    std::atomic<std::size_t> crossings = 0;
    forEachOnAllCores(parts.size(), [&](std::size_t part) {
        const std::size_t first = frames.size() * part / parts.size();
        const std::size_t past = frames.size() * (part + 1) / parts.size();
        parts[part].timers.resize(profile.timers.size());
        parts[part].workOfOtherLanes.resize(trace.threads.size());
        FrameWalk walk(profile);
        for (std::size_t frame = first; frame < past && crossings <= mostCrossings; ++frame) {
            const std::size_t crossingsBefore = walk.crossings();
            walk.walk(frames[frame]);
            crossings += walk.crossings() - crossingsBefore;
            parts[part].add(profile, frames[frame].index, walk);
            // One core reports for all.
            if (part == 0 ? !progress.reached(widened(frame) / widened(past)) : progress.stop.stop_requested()) {
                break;
            }
        }
    });
    if (progress.stop.stop_requested()) {
        return cancelledReading();
    }
    if (crossings > mostCrossings) {
        return fail(
            say("%1 marks so many frames that spans cross from one to the next more than the limit of %2 times.",
                profile.marker, mostCrossings));
    }
    for (FrameTally& later : std::span(parts).subspan(1)) {
        parts.front().append(std::move(later));
    }
    fillProfile(profile, std::move(parts.front()));
    return {};
}

} // namespace fl
