#include "core/profiles/trace_comparison.h"

#include "core/analysis/timing/frame_costs.h"
#include "core/analysis/wording/comparison_wording.h"
#include "core/profiles/verdict.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace fl {
namespace {

constexpr std::size_t mostLeadersInSummary = 3;
constexpr std::size_t mostMechanismsInSummary = 8;

/// Without each frame's time there is no interval, and only a difference too small to matter is called none.
void conclude(TimerComparison& timer, const std::array<std::vector<double>, 2>& byFrame, std::size_t peers) {
    TimeComparison time{.before = {.median = timer.ms[0]}, .after = {.median = timer.ms[1]}, .margin = 0.0};
    if (!byFrame[0].empty() && !byFrame[1].empty()) {
        timer.margin = time.margin = marginApart(byFrame[0], byFrame[1], peers);
    }
    timer.differs = time.isMeasurable();
    timer.conclusion = conclusionOf(time);
}

double comparedLengthOf(const Profile& profile) {
    return profile.frameCount > 0 ? profile.meanFrame : widened(profile.trace->end - profile.trace->start) / 1e6;
}

void sortByOwnDifference(std::vector<TimerComparison>& rows) {
    std::ranges::stable_sort(rows, {}, [](const TimerComparison& row) {
        return std::pair(row.isWait, -std::abs(row.exclusiveDifference.value_or(row.difference())));
    });
}

bool hasTable(const TraceComparison& comparison) {
    return comparison.profiles[0]->file->isTableOfFrames() || comparison.profiles[1]->file->isTableOfFrames();
}

Message reasonOf(const TimerComparison& timer) {
    const bool grew = timer.difference() > 0;
    if (timer.calls[0] <= 0 || timer.calls[1] <= 0) {
        return timer.calls[1] > timer.calls[0] ? say("more calls") : say("fewer calls");
    }
    const double shareOfCalls = timer.differenceByCalls() / timer.difference();
    constexpr double mostOfIt = 2.0 / 3;
    if (shareOfCalls >= mostOfIt) {
        return grew ? say("more calls") : say("fewer calls");
    }
    if (shareOfCalls <= 1 - mostOfIt) {
        return grew ? say("slower calls") : say("faster calls");
    }
    return grew ? say("more and slower calls") : say("fewer and faster calls");
}

/// A side is null where a trace lacks the timer.
void addReason(const TraceComparison& comparison, const std::array<const TimerProfile*, 2>& sides,
               TimerComparison& row) {
    // A table may lack a column for work that was done all the same.
    if (hasTable(comparison) && (sides[0] == nullptr || sides[1] == nullptr)) {
        row.differs = false;
        row.exclusiveDifference = 0;
        row.conclusion = say("not recorded in %1", comparison.labels[sides[0] == nullptr ? 0 : 1]);
    } else if (row.differs && !hasTable(comparison)) {
        row.reason = reasonOf(row);
    }
}

} // namespace

Message TimerComparison::callWords() const {
    return asValue(decimal(calls[0], 1) + " → " + decimal(calls[1], 1));
}

Message TimerComparison::callTimeWords() const {
    return asValue(decimal(msPerCall(0) * 1000, 1) + " → " + decimal(msPerCall(1) * 1000, 1));
}

Message TimerComparison::explainedConclusion() const {
    return reason.pattern != nullptr ? say("%1, by %2", conclusion, reason) : conclusion;
}

double TimerComparison::differenceByCalls() const {
    if (calls[0] <= 0 || calls[1] <= 0) {
        return difference();
    }
    return (calls[1] - calls[0]) * std::midpoint(msPerCall(0), msPerCall(1));
}

std::string timerFigure(double ms) {
    const double size = std::abs(ms);
    int places = 4;
    if (size >= 1 || size == 0) {
        places = 2;
    } else if (size >= 0.1) {
        places = 3;
    }
    return decimal(ms, places);
}

Message TraceComparison::sentenceFor(const TimerComparison& timer) const {
    const bool grew = timer.difference() > 0;
    const char* pattern = phrase("%1 shows no clear difference in %2: %3.");
    if (timer.differs && timer.isWait) {
        pattern = grew ? phrase("The wait %1 is longer in %2: %3.") : phrase("The wait %1 is shorter in %2: %3.");
    } else if (timer.differs) {
        pattern = grew ? phrase("%1 is slower in %2: %3.") : phrase("%1 is faster in %2: %3.");
    }
    const Message times = say(isByTotals() ? phrase("%1 against %2 ms in all") : phrase("%1 against %2 ms a frame"),
                              timerFigure(timer.ms[1]), timerFigure(timer.ms[0]));
    Message sentence = say(pattern, timer.name, labels[1], times);
    if (timer.reason.pattern == nullptr) {
        return sentence;
    }
    if (timer.calls[0] <= 0 || timer.calls[1] <= 0) {
        return say("%1 It has no calls in %2.", sentence, labels[timer.calls[0] <= 0 ? 0 : 1]);
    }
    return say(isByTotals() ? phrase("%1 That is by %2: %3 at %4 each, against %5 at %6.")
                            : phrase("%1 That is by %2: %3 a frame at %4 each, against %5 at %6."),
               sentence, timer.reason, decimal(timer.calls[1], 1), millisecondWords(timer.msPerCall(1)),
               decimal(timer.calls[0], 1), millisecondWords(timer.msPerCall(0)));
}

std::vector<Message> TraceComparison::summary() const {
    const auto& [before, after] = profiles;
    std::vector<Message> lines{say(isByTotals() ? phrase("With no frame marker in common, they are compared by totals. "
                                                         "The recording lasts %1 ms in %2, against %3 ms in %4: %5.")
                                                : phrase("The mean frame takes %1 ms in %2, against %3 ms in %4: %5."),
                                   timerFigure(frame.ms[1]), labels[1], timerFigure(frame.ms[0]), labels[0],
                                   frame.conclusion)};
    if (isByTotals() && (before->file->hasOnlyTotals() || after->file->hasOnlyTotals())) {
        lines.front() = say("With no frame marker in common, they are compared by totals.");
    }
    // The list of timers begins with those that differ most in themselves.
    std::vector<const TimerComparison*> leaders;
    for (const TimerComparison& timer : timers) {
        if (leaders.size() < mostLeadersInSummary && timer.differs && !timer.isWait && timer.name != after->marker &&
            timer.difference() * timer.exclusiveDifference.value_or(timer.difference()) > 0) {
            leaders.push_back(&timer);
            lines.push_back(sentenceFor(timer));
        }
    }
    for (std::size_t side = 0; side < profiles.size() && !isByTotals(); ++side) {
        const std::string& process = profiles[side]->file->process;
        lines.push_back(say("%1: %2", process.empty() ? labels[side] : say("%1, %2", labels[side], process),
                            boundOf(*profiles[side]).words));
    }
    if (before->file->isTableOfFrames() != after->file->isTableOfFrames()) {
        lines.push_back(say("Only one is a table of frames, so they have no timers in common."));
    }
    if (before->work && after->work && !hasTable(*this) && !isByTotals()) {
        lines.push_back(say("Over all threads, work is %1 against %2 ms a frame. Known waits, with those of idle "
                            "threads, are %3 against %4.",
                            timerFigure(after->work.value_or(0)), timerFigure(before->work.value_or(0)),
                            timerFigure(after->waits.value_or(0)), timerFigure(before->waits.value_or(0))));
    }
    // A mechanism's timers enclose each other, so its longest speaks for it.
    std::map<const Mechanism*, const TimerComparison*> longest;
    for (const TimerComparison& timer : timers) {
        if (timer.mechanism != nullptr && timer.area != nullptr && !timer.isWait &&
            timer.mechanism != mechanismOf(unrealFrameMarker)) {
            const TimerComparison*& best = longest[timer.mechanism];
            if (best == nullptr || timer.ms[0] + timer.ms[1] > best->ms[0] + best->ms[1]) {
                best = &timer;
            }
        }
    }
    std::vector<const TimerComparison*> named;
    for (const TimerComparison& timer : timers) {
        const bool isRepresentative = longest.contains(timer.mechanism) && longest[timer.mechanism] == &timer;
        if (isRepresentative && timer.differs && std::ranges::count(leaders, &timer) == 0) {
            named.push_back(&timer);
        }
    }
    std::ranges::stable_sort(named, std::greater(),
                             [](const TimerComparison* timer) { return std::abs(timer->difference()); });
    if (!named.empty()) {
        lines.push_back(say("The mechanisms that differ most follow, each with all that it calls."));
    }
    for (const TimerComparison* timer : std::span(named).first(std::min(named.size(), mostMechanismsInSummary))) {
        lines.push_back(sentenceFor(*timer));
    }
    return lines;
}

Message TraceComparison::method() const {
    if (isByTotals()) {
        return say("Times are inclusive totals, summed over threads. A longer recording has more of everything, so "
                   "choose a frame marker if they differ in length.");
    }
    const Message frames =
        say("Times are inclusive means, summed over threads, of %1 frames marked by %2 and of %3 marked by %4.",
            profiles[0]->frameCount, profiles[0]->marker, profiles[1]->frameCount, profiles[1]->marker);
    return say(profiles[0]->file->hasOnlyTotals() || profiles[1]->file->hasOnlyTotals()
                   ? phrase("%1 Totals do not show how frames vary, so there is no interval. The runs may also differ "
                            "in what was played.")
                   : phrase("%1 The intervals cover how frames vary within each run, but not how runs vary."),
               frames);
}

Result<TraceComparison> compareTraces(const ProfilePtr& before, const ProfilePtr& after) {
    if ((before->frameCount > 0) != (after->frameCount > 0)) {
        const bool isBefore = before->frameCount > 0;
        return profileOf((isBefore ? before : after)->file, {""})
            .map_error([&](const Error&) {
                return Error{say("A table of frames is compared by time per frame. %1",
                                 (isBefore ? after : before)->whyNoFrames())};
            })
            .and_then([&](const ProfilePtr& whole) {
                return isBefore ? compareTraces(whole, after) : compareTraces(before, whole);
            });
    }
    TraceComparison comparison{{before, after}};
    std::map<std::string_view, std::array<const TimerProfile*, 2>> byName;
    for (const std::size_t side : {0, 1}) {
        const Profile& profile = *comparison.profiles[side];

        comparison.labels[side] =
            asPath(before->file->name() != after->file->name() ? profile.file->name() : profile.file->path);
        for (const TimerProfile& timer : profile.timers) {
            byName[timer.name][side] = &timer;
        }
    }
    comparison.frame = {.name = "frame", .ms = {comparedLengthOf(*before), comparedLengthOf(*after)}, .calls = {1, 1}};
    conclude(comparison.frame, {before->timesAfterStartUp(), after->timesAfterStartUp()}, 1);
    const TimerProfile none;
    for (const auto& [name, sides] : byName) {
        TimerComparison& row = comparison.timers.emplace_back(TimerComparison{std::string(name)});
        std::array<std::vector<double>, 2> byFrame;
        std::array<double, 2> exclusive{};
        for (const std::size_t side : {0, 1}) {
            const TimerProfile& timer = sides[side] != nullptr ? *sides[side] : none;
            row.isWait = row.isWait || timer.isWait;
            if (row.mechanism == nullptr) {
                row.mechanism = timer.mechanism;
            }
            if (row.area == nullptr) {
                row.area = timer.area;
            }
            row.ms[side] = timer.inclusive;
            row.calls[side] = timer.calls;
            exclusive[side] = timer.exclusive.value_or(0);
            byFrame[side] = comparison.profiles[side]->sampledInclusive(timer);
        }
        row.exclusiveDifference =
            before->work && after->work ? std::optional(exclusive[1] - exclusive[0]) : std::nullopt;
        conclude(row, byFrame, byName.size());
        addReason(comparison, sides, row);
    }
    sortByOwnDifference(comparison.timers);
    return comparison;
}

std::vector<TimerComparison> compareTimers(const SpanSums& before, const SpanSums& after) {
    std::map<std::string_view, TimerComparison> byName;
    for (const std::size_t side : {0, 1}) {
        const SpanSums& sums = side == 0 ? before : after;
        for (const NameStatistics& timer : sums.timers) {
            TimerComparison& row = byName[timer.name];
            row.name = timer.name;
            row.isWait = timer.kind != SpanKind::Work;
            row.ms[side] = widened(timer.inclusive) / 1e6 / sums.divisor();
            row.calls[side] = timer.calls / sums.divisor();
            const double exclusive = widened(timer.exclusive) / 1e6 / sums.divisor();
            row.exclusiveDifference = row.exclusiveDifference.value_or(0) + (side == 0 ? -exclusive : exclusive);
        }
    }
    std::vector<TimerComparison> rows;
    for (auto& [name, row] : byName) {
        conclude(row, {}, 1);
        if (row.differs && before.hasCalls && after.hasCalls) {
            row.reason = reasonOf(row);
        }
        rows.push_back(std::move(row));
    }
    sortByOwnDifference(rows);
    return rows;
}

} // namespace fl
