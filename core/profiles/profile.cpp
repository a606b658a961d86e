#include "core/profiles/profile.h"

#include "core/analysis/timing/estimates.h"
#include "core/analysis/wording/wording.h"
#include "core/io/traces/trace_text.h"
#include "core/profiles/frame_markers.h"
#include "core/profiles/frame_survey.h"
#include "core/profiles/frame_walk.h"

#include <algorithm>
#include <numeric>

namespace fl {
namespace {

/// A hitch is this many times as long as the median frame, and longer by at least `leastHitchExcess`.
constexpr double hitchFactor = 1.5;
constexpr double leastHitchExcess = 1;
/// If its thread worked for this long before the first frame, the trace begins with the program.
constexpr double leastStartUp = 500;
/// Start-up is over once this many frames in a row are no hitches.
constexpr std::size_t framesToSettle = 3;

double asMs(Nanoseconds time) {
    return widened(time) / 1e6;
}

/// Makes a timer for each of the trace's names. A marker's numbered names share one.
void nameTimers(Profile& profile) {
    const std::vector<std::string>& names = profile.trace->names;
    const std::vector<bool> isMarker = namesOfMarker(*profile.trace, profile.marker);
    profile.timers.assign(1, {profile.marker});
    const auto add = [&profile](const std::string& name, const Area* area) {
        profile.nameMeanings.push_back({static_cast<std::uint32_t>(profile.timers.size()), numberOfArea(area)});
        profile.timers.push_back({.name = name, .area = area});
    };
    for (std::size_t name = 0; name < names.size(); ++name) {
        if (isMarker[name]) {
            profile.nameMeanings.emplace_back();
        } else {
            add(names[name], areaOfName(names[name]));
        }
    }
    for (const FrameColumn& column : profile.file->columns) {
        add(column.name, column.stage == FrameStage::Gpu ? &gpuArea() : areaOfName(column.name));
    }
}

void findStartUp(Profile& profile) {
    const Trace& trace = *profile.trace;
    if (trace.frames.empty() || trace.start > 0 || trace.frames.front().limitingThread >= trace.threads.size()) {
        return;
    }
    const TraceFrame& first = trace.frames.front();
    const std::vector<SpanRow>& rows = trace.threads[first.limitingThread].rows;
    if (rows.empty() || rows.front().spans().empty() || asMs(first.start - rows.front()[0].start) < leastStartUp) {
        return;
    }
    profile.beforeFirstFrame = asMs(first.start);
    for (const std::uint32_t hitch : profile.hitches) {
        if (hitch < profile.startUpFrames + framesToSettle && hitch + 1 < profile.frameCount) {
            profile.startUpFrames = hitch + 1;
        }
    }
    std::erase_if(profile.hitches, [&profile](std::uint32_t hitch) { return hitch < profile.startUpFrames; });
}

/// Unreal leaves a bookmark when it is told to quit. What is slow from that frame on is no hitch.
void leaveOutExit(Profile& profile) {
    const std::vector<TraceNote>& notes = profile.file->notes;
    const auto exit = std::ranges::find_if(notes, [](const TraceNote& note) {
        return note.kind == NoteKind::Bookmark && note.text.starts_with("Engine exit requested");
    });
    if (exit != notes.end()) {
        std::erase_if(profile.hitches,
                      [&](std::uint32_t hitch) { return profile.trace->frames[hitch].end > exit->time; });
    }
}

Result<> addFrames(Profile& profile, const Progress& progress) {
    Trace trace = profile.file->trace;
    if (profile.marker.empty()) {
        trace.frames.clear();
    } else if (profile.marker != profile.file->ownMarker) {
        Result<std::vector<TraceFrame>> frames = framesMarkedBy(trace, profile.marker);
        if (!frames) {
            return tl::unexpected(frames.error());
        }
        trace.frames = std::move(*frames);
    }
    profile.frameCount = trace.frames.size();
    std::ranges::transform(trace.frames, std::back_inserter(profile.frameTimes),
                           [](const TraceFrame& frame) { return asMs(frame.end - frame.start); });

    profile.medianFrame = quartilesOf(profile.frameTimes).median;
    for (const TraceFrame& frame : trace.frames) {
        if (profile.isLongAsAHitch(profile.frameTimes[frame.index])) {
            profile.hitches.push_back(frame.index);
        }
    }
    profile.trace = std::make_shared<const Trace>(std::move(trace));
    findStartUp(profile);
    leaveOutExit(profile);
    profile.meanFrame = profile.frameTimes.empty() ? 0 : meanOf(profile.timesAfterStartUp());
    nameTimers(profile);
    return surveyFrames(profile, progress);
}

void addStagesOfTotals(Profile& profile) {
    const auto timeOf = [&profile](const std::string& name) {
        const TimerProfile* timer = profile.find(name);
        return timer != nullptr ? timer->inclusive / widened(profile.frameCount) : 0;
    };
    for (const FrameStage stage : allOf<FrameStage>) {
        const auto& [timer, waits] = timersOfStage(stage);
        double longestWait = 0;
        for (const std::string& wait : waits) {
            longestWait = std::max(longestWait, timeOf(wait));
        }
        // With none of its waits in the file, the game thread would seem to work throughout.
        if (timeOf(timer) > 0 && (longestWait > 0 || stage != FrameStage::Game)) {
            profile.workByStage[stage] = std::max(timeOf(timer) - longestWait, 0.0);
        }
    }
}

Result<> addTotals(Profile& profile) {
    profile.trace = std::make_shared<const Trace>(profile.file->trace);
    for (const TimerTotal& total : profile.file->totals) {
        profile.timers.push_back({.name = total.name,
                                  .isWait = isKnownWait(total.name),
                                  .area = areaOfName(total.name),
                                  .calls = total.calls,
                                  .inclusive = total.inclusiveMs,
                                  .exclusive = total.exclusiveMs,
                                  .framesSeen = 1});
    }
    if (const TimerProfile* marker = profile.find(profile.marker)) {
        if (marker->calls < 1) {
            return fail(say("%1 has a count of 0, so it marks no frames.", profile.marker));
        }
        profile.frameCount = static_cast<std::size_t>(marker->calls);
        profile.meanFrame = marker->inclusive / marker->calls;
        addStagesOfTotals(profile);
    }
    profile.areas.resize(allAreas().size() + 1);
    for (const TimerProfile& timer : profile.timers) {
        AreaTime& own = profile.areas[numberOfArea(timer.area)];
        own.area = timer.area;
        own.ms +=
            timer.isWait ? 0 : timer.exclusive.value_or(0) / widened(std::max<std::size_t>(profile.frameCount, 1));
    }
    return {};
}

/// It takes a pass over all spans for each, so it is left until there is a choice to offer.
void countFramesOfCandidates(Profile& profile) {
    for (MarkerCandidate& candidate : profile.candidates) {
        if (const auto frames = framesMarkedBy(profile.file->trace, candidate.name)) {
            candidate.count = frames->size();
        }
    }
}

/// Leaves out those that are in no frame.
void sortTimers(Profile& profile) {
    std::vector<std::uint32_t> order;
    for (std::uint32_t place = 0; place < profile.timers.size(); ++place) {
        if (profile.timers[place].framesSeen > 0) {
            order.push_back(place);
        }
    }
    std::ranges::sort(order, {}, [&profile](std::uint32_t place) {
        return std::pair(-profile.timers[place].ownTime(), std::string_view(profile.timers[place].name));
    });
    std::vector<std::uint32_t> newPlaces(profile.timers.size(), static_cast<std::uint32_t>(order.size()));
    std::vector<TimerProfile> sorted;
    for (const std::uint32_t place : order) {
        newPlaces[place] = static_cast<std::uint32_t>(sorted.size());
        sorted.push_back(std::move(profile.timers[place]));
    }
    profile.timers = std::move(sorted);
    for (NameMeaning& meaning : profile.nameMeanings) {
        meaning.timer = newPlaces[meaning.timer];
    }
}

void finishTimers(Profile& profile) {
    for (TimerProfile& timer : profile.timers) {
        const double frames =
            std::max(widened(profile.frameCount - profile.startUpFrames) - widened(timer.unknownFrames.size()), 1.0);
        timer.calls /= frames;
        timer.inclusive /= frames;
        if (timer.exclusive) {
            *timer.exclusive /= frames;
        }
    }
    sortTimers(profile);
    for (TimerProfile& timer : profile.timers) {
        timer.mechanism = mechanismOf(timer.name);
        if (timer.isWait) {
            timer.area = nullptr;
        }
        if (timer.exclusive && timer.area != &gpuArea()) {
            profile.work = profile.work.value_or(0) + (timer.isWait ? 0 : *timer.exclusive);
            profile.waits = profile.waits.value_or(0) + (timer.isWait ? *timer.exclusive : 0);
        }
    }
    std::erase_if(profile.areas, [](const AreaTime& each) { return each.ms <= 0; });
    std::ranges::stable_sort(profile.areas, std::greater(), &AreaTime::ms);
}

} // namespace

std::vector<double> Profile::inclusiveByFrame(const TimerProfile& timer) const {
    std::vector<double> times;
    FrameWalk walk(*this);
    for (const TraceFrame& frame : trace->frames) {

        if (!std::ranges::binary_search(timer.unknownFrames, frame.index)) {
            walk.walk(frame);
            times.push_back(asMs(walk.sumOf(static_cast<std::uint32_t>(&timer - timers.data())).inclusive));
        }
    }
    return times;
}

std::vector<double> Profile::sampledInclusive(const TimerProfile& timer) const {
    std::vector<double> times;
    auto next = timer.samples.begin();
    for (std::uint32_t frame = 0; frame < frameTimes.size(); ++frame) {
        if (next != timer.samples.end() && next->frame == frame) {
            times.push_back(next++->inclusive);
        } else if (isSampled[frame] && !std::ranges::binary_search(timer.unknownFrames, frame)) {
            times.push_back(0);
        }
    }
    return times;
}

bool Profile::isLongAsAHitch(double ms) const {
    return ms > std::max(medianFrame * hitchFactor, medianFrame + leastHitchExcess);
}

const TimerProfile* Profile::find(std::string_view name) const {
    const auto found = std::ranges::find(timers, name, &TimerProfile::name);
    return found != timers.end() ? &*found : nullptr;
}

Message Profile::whyNoFrames() const {
    if (file->awaitsFirstFrame()) {
        return say("%1 ends before its first frame does: the game was still starting.", file->name());
    }
    if (candidates.empty()) {
        return say("%1 has no %2, and nothing else in it recurs like a frame.", file->name(), unrealFrameMarker);
    }
    std::vector<Message> names;
    constexpr std::size_t mostSuggested = 3;
    for (const MarkerCandidate& candidate : std::span(candidates).first(std::min(candidates.size(), mostSuggested))) {
        names.push_back(say("\"%1\" (%2 times)", candidate.name, candidate.count));
    }
    return say("%1 has no frame marker yet. Likely ones: %2.", file->name(), listOf(names));
}

Result<ProfilePtr> profileOf(TraceFilePtr file, const MarkerChoice& choice, const Progress& progress) {
    Profile profile{std::move(file)};
    profile.candidates = likelyMarkers(*profile.file);
    return chooseMarker(*profile.file, choice)
        .and_then([&](const std::string& marker) {
            profile.markerIsGuess = marker.empty() && !choice.name && choice.guesses && !profile.candidates.empty();
            const std::string preferred = chooseMarker(*profile.file, {choice.preferred}).value_or("");
            if (!profile.markerIsGuess) {
                profile.marker = marker;
            } else if (preferred.empty()) {
                profile.marker = profile.candidates.front().name;
            } else {
                profile.marker = preferred;
            }
            if (profile.marker.empty()) {
                countFramesOfCandidates(profile);
            }
            return profile.file->hasOnlyTotals() ? addTotals(profile) : addFrames(profile, progress);
        })
        .map_error([&profile](const Error& error) { return Error{say("%1: %2", profile.file->path, error.message)}; })
        .map([&profile] {
            finishTimers(profile);
            return std::make_shared<const Profile>(std::move(profile));
        });
}

} // namespace fl
