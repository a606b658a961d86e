#include "core/profiles/verdict.h"

#include "core/analysis/timing/frame_costs.h"

namespace fl {
namespace {

constexpr double leastShareOfFramesNamed = 0.1;
constexpr double leastShareOfACap = 0.1;
constexpr std::size_t mostAreasNamed = 6;
constexpr double leastShareOfAreaNamed = 0.02;

Message wordsForStage(const Profile& profile, FrameStage stage) {
    switch (stage) {
    case FrameStage::Game: return isOfUnreal(profile) ? say("the game thread") : say("the marker's thread");
    case FrameStage::Render: return say("the render thread");
    case FrameStage::Rhi: return say("the RHI thread");
    case FrameStage::Gpu: return say("the GPU");
    }
    unreachable();
}

Message percentOf(double share) {
    return asValue(decimal(100 * share, 0) + '%');
}

double timeInFrameRateCap(const Profile& profile) {
    double ms = 0;
    for (const std::string& name : frameRateCapTimers()) {
        if (const TimerProfile* timer = profile.find(name)) {
            ms = std::max(ms, profile.frameTimes.empty() ? timer->inclusive : double{timer->median.inclusive});
        }
    }
    return ms;
}

/// A loader or a mixer may be busy all the time and hold up nothing, so this is no verdict.
std::optional<Message> busyOtherThread(const Profile& profile) {
    const std::vector<double>& work = profile.workOfOtherLanes;
    const auto most = std::ranges::max_element(work);
    if (most == work.end() || *most < leastShareToBound * profile.meanFrame) {
        return std::nullopt;
    }
    return say("The thread %1 works for %2 of the mean frame, and may bound it: the file cannot tell whether the frame "
               "waits for it.",
               profile.trace->threads[static_cast<std::size_t>(most - work.begin())].name, millisecondWords(*most));
}

double allWorkOf(const Profile& profile) {
    double ms = 0;
    for (const AreaTime& each : profile.areas) {
        ms += each.ms;
    }
    return ms;
}

} // namespace

Bound boundOf(const Profile& profile) {
    // PresentMon counts a program as busy from one present to the next, even while it sleeps.
    const bool knowsThreads = profile.file->format != TraceFormat::PresentMon;
    std::vector<std::pair<double, FrameStage>> busy;
    for (const FrameStage stage : allOf<FrameStage>) {
        if (profile.workByStage[stage] && (knowsThreads || stage == FrameStage::Gpu)) {
            busy.emplace_back(*profile.workByStage[stage], stage);
        }
    }
    if (profile.frameCount == 0) {
        return {.words = say("With no frames, the file cannot tell what bounds one.")};
    }
    if (busy.empty()) {
        return {.words = say("The file cannot tell what bounds the frame: it has no times of threads or of the GPU."),
                .needsGpuTime = true};
    }
    std::ranges::stable_sort(busy, std::greater(), [](const auto& each) { return each.first; });
    std::vector<Message> figures;
    figures.reserve(busy.size());
    for (const auto& [ms, stage] : busy) {
        figures.push_back(say("%1 for %2", millisecondWords(ms), wordsForStage(profile, stage)));
    }
    const double frame = profile.frameTimes.empty() ? profile.meanFrame : profile.medianFrame;
    Message work = say(profile.frameTimes.empty() ? phrase("Work in the mean frame of %1 is %2.")
                                                  : phrase("Work in the median frame of %1 is %2."),
                       millisecondWords(frame), listOf(figures));
    const auto [most, busiest] = busy.front();
    for (const auto& [ms, stage] : busy) {
        const double share =
            widened(profile.framesBoundBy[stage]) / widened(profile.frameCount - profile.startUpFrames);
        if (share >= leastShareOfFramesNamed && ms < leastShareToBound * frame) {
            work =
                say("%1 In %2 of the frames %3 is the bound.", work, percentOf(share), wordsForStage(profile, stage));
        }
    }
    if (const double capped = timeInFrameRateCap(profile); capped >= leastShareOfACap * frame) {
        return {.words = say("The frame rate is capped: the game thread waits %1 a frame for its limit. %2",
                             millisecondWords(capped), work)};
    }
    if (most >= leastShareToBound * frame) {
        return {busiest, say("The frame is bound by %1. %2", wordsForStage(profile, busiest), work)};
    }
    if (const std::optional<Message> other = busyOtherThread(profile)) {
        return {.words = say("%1 %2", *other, work)};
    }
    if (!knowsThreads) {
        return {.words = say("The GPU is not busy throughout the median frame. The file cannot tell whether a thread, "
                             "vertical sync or a frame rate limit bounds it. %1",
                             work)};
    }
    if (profile.workByStage[FrameStage::Gpu]) {
        return {.words = say("No thread is busy throughout the median frame, nor is the GPU. The file cannot tell "
                             "whether vertical sync, a frame rate limit or waits between them bound it. %1",
                             work)};
    }
    return {.words = say("The file cannot tell what bounds the frame. No thread is busy throughout, so it may be the "
                         "GPU, vertical sync, or threads that wait for each other. %1",
                         work),
            .needsGpuTime = true};
}

std::optional<double> shareWithArea(const Profile& profile) {
    const double all = allWorkOf(profile);
    if (all <= 0) {
        return std::nullopt;
    }
    const auto none = std::ranges::find(profile.areas, nullptr, &AreaTime::area);
    return 1 - (none != profile.areas.end() ? none->ms : 0) / all;
}

Message areaWordsOf(const Profile& profile) {
    const double all = allWorkOf(profile);
    std::vector<Message> parts;
    for (const auto& [area, ms] : profile.areas) {
        if (area != nullptr && parts.size() < mostAreasNamed && ms >= leastShareOfAreaNamed * all) {
            parts.push_back(say("%1 %2 (%3)", area->titleWords(), millisecondWords(ms), percentOf(ms / all)));
        }
    }
    if (parts.empty()) {
        return say("The file does not say which parts of a game the time goes to.");
    }
    return say(profile.frameCount > 0
                   ? phrase("Of %1 of work a frame on all threads, most goes to: %2. %3 has no area.")
                   : phrase("Of %1 of work on all threads, most goes to: %2. %3 has no area."),
               millisecondWords(all), listOf(parts), percentOf(1 - shareWithArea(profile).value_or(0)));
}

bool isOfUnreal(const Profile& profile) {
    switch (profile.file->format) {
    case TraceFormat::Utrace:
    case TraceFormat::UnrealFrames:
    case TraceFormat::InsightsEvents:
    case TraceFormat::InsightsTimers: return true;
    case TraceFormat::ChromeJson:
    case TraceFormat::TracyEvents:
    case TraceFormat::TracyTimers:
    case TraceFormat::PresentMon: return profile.marker == unrealFrameMarker;
    }
    unreachable();
}

std::optional<Message> channelAdvice(const Profile& profile, const std::string& channel, const Message& toSee) {
    if (channel.empty() || !isOfUnreal(profile) || std::ranges::count(profile.file->channels, channel) > 0) {
        return std::nullopt;
    }
    return say("To see %1, record with -trace=default,%2.", toSee, channel);
}

std::optional<Message> adviceForBound(const Profile& profile, const Bound& bound) {
    if (profile.file->format == TraceFormat::PresentMon && bound.stage != FrameStage::Gpu) {
        return say("To see the threads of an Unreal game, record it with -trace=default, and open the .utrace.");
    }
    if (bound.needsGpuTime && isOfUnreal(profile)) {
        return say("To see the GPU's time, record with the console command csvprofile start and open that file, or "
                   "read the gpu channel in Unreal Insights.");
    }
    return std::nullopt;
}

} // namespace fl
