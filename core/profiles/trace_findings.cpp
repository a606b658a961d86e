#include "core/profiles/trace_findings.h"

#include "core/analysis/wording/wording.h"
#include "core/base/text.h"
#include "core/profiles/hitch_groups.h"
#include "core/profiles/timer_advice.h"
#include "core/profiles/verdict.h"

#include <algorithm>

namespace fl {
namespace {

constexpr std::size_t mostCostlyTimers = 10;
constexpr double leastCostlyFraction = 0.05;

/// If its median rises from each quarter of the frames to the next, and doubles.
std::optional<Message> trendOf(const Profile& profile, const TimerProfile& timer) {
    constexpr std::ptrdiff_t leastFramesOfAQuarter = 10;
    const std::vector<double> times = profile.sampledInclusive(timer);
    const std::ptrdiff_t quarter = std::ssize(times) / 4;
    if (quarter < leastFramesOfAQuarter) {
        return std::nullopt;
    }
    std::array<double, 4> medians{};
    for (auto first = times.begin(); double& median : medians) {
        median = quartilesOf({first, first + quarter}).median;
        first += quarter;
    }
    if (std::ranges::adjacent_find(medians, std::greater_equal()) != medians.end() ||
        medians.back() < 2 * medians.front()) {
        return std::nullopt;
    }
    return say("It keeps growing: from %1 in the first quarter of the frames to %2 in the last.",
               millisecondWords(medians.front()), millisecondWords(medians.back()));
}

double totalWorkOf(const Profile& profile) {
    double longest = 0;
    for (const TimerProfile& timer : profile.timers) {
        longest = std::max(longest, timer.isWait ? 0 : timer.inclusive);
    }
    return profile.work.value_or(longest);
}

Finding costlyFinding(const Profile& profile, const TimerProfile& timer) {
    const double ms = timer.ownTime();
    const char* pattern = phrase("%1 takes %2 a frame in itself, over all threads. The mean frame is %3.");
    if (!timer.exclusive) {
        pattern = phrase("%1 takes %2 a frame with what it calls, over all threads. The mean frame is %3.");
    } else if (profile.file->isTableOfFrames()) {
        pattern = phrase("%1 takes %2 a frame in itself. The mean frame is %3.");
    }
    Finding finding{.kind = FindingKind::CostlyTimer,
                    .summary = say(pattern, timer.name, millisecondWords(ms), millisecondWords(profile.meanFrame)),
                    .objects = {{{}, timer.name}},
                    .objectCount = 1,
                    .frame = timer.worstFrame,
                    .span = timer.name,
                    .ms = ms,
                    .estimatedMs = ms};
    if (profile.frameCount == 0) {
        finding.summary = say("%1 takes %2 in all, of %3 of work on all threads.", timer.name, millisecondWords(ms),
                              millisecondWords(totalWorkOf(profile)));
        finding.frame = noIndex;
    }
    if (!profile.file->isTableOfFrames()) {
        finding.counts = {say(profile.frameCount > 0 ? phrase("Calls in a frame: %1, of %2 each with what they call.")
                                                     : phrase("Calls in all: %1, of %2 each with what they call."),
                              decimal(timer.calls, 1),
                              millisecondWords(timer.calls > 0 ? timer.inclusive / timer.calls : timer.inclusive))};
    }
    if (const std::optional<Message> trend = trendOf(profile, timer)) {
        finding.summary = say("%1 %2", finding.summary, *trend);
    }
    addAdvice(profile, timer, timer.area, finding);
    return finding;
}

void addCostlyTimers(const Profile& profile, std::vector<Finding>& list) {
    const double least = leastCostlyFraction * (profile.frameCount > 0 ? profile.meanFrame : totalWorkOf(profile));
    std::vector<Finding> costly;
    for (const TimerProfile& timer : profile.timers) {
        // What is costly only in its hitches has been reported with them.
        const bool isOnlyInHitches =
            timer.median.exclusive < least &&
            std::ranges::any_of(
                list, [&timer](const Finding& hitch) { return indexOfName(hitch.objects, timer.name) != noIndex; });
        if (!timer.isWait && timer.name != profile.marker && !isOnlyInHitches && timer.ownTime() > least &&
            (profile.file->format != TraceFormat::PresentMon || timer.area == &gpuArea())) {
            costly.push_back(costlyFinding(profile, timer));
        }
    }
    std::ranges::stable_sort(costly, std::greater(), &Finding::ms);
    std::ranges::move(std::span(costly).first(std::min(costly.size(), mostCostlyTimers)), std::back_inserter(list));
}

BudgetOutcome counterOutcome(const Profile& profile, const Budget& budget, const CounterTrack& counter) {
    BudgetOutcome outcome{budget};
    for (const TraceFrame& frame : profile.trace->frames) {
        const double peak = counter.peak(frame.start, std::max(frame.start, frame.end - 1));
        if (!outcome.frame || peak > outcome.value) {
            outcome.frame = frame.index;
        }
        outcome.value = std::max(outcome.value, peak);
        outcome.framesOver += peak > budget.limit ? 1 : 0;
    }
    return outcome;
}

} // namespace

Findings findingsOf(const Profile& profile) {
    const Bound bound = boundOf(profile);
    Findings findings{
        .frameTimes = profile.frameTimes, .isOfTrace = true, .overview = {bound.words, areaWordsOf(profile)}};
    if (const TraceFile& file = *profile.file; !file.process.empty()) {
        findings.overview.insert(
            findings.overview.begin(),
            say("The frames are those of %1. Processes in the file: %2.", file.process, file.processes.size()));
    }
    if (profile.frameCount == 0) {
        findings.isByTotals = true;
        findings.overview.insert(findings.overview.begin(), say("With no frame marker, these findings are by totals."));
        addCostlyTimers(profile, findings.list);
        return findings;
    }
    findings.frames = {0, static_cast<std::uint32_t>(std::min<std::size_t>(profile.frameCount, noIndex) - 1)};
    HitchGroups hitches = groupHitches(profile);
    findings.list = std::move(hitches.findings);
    addCostlyTimers(profile, findings.list);
    if (const auto costliest = std::ranges::find(findings.list, FindingKind::CostlyTimer, &Finding::kind);
        costliest != findings.list.end()) {
        findings.overview.push_back(costliest->summary);
    }
    findings.overview.push_back(hitches.words);
    if (std::optional<Finding> startUp = startUpFinding(profile)) {
        findings.overview.push_back(say("Start-up is set apart. %1", startUp->summary));
        findings.list.push_back(std::move(*startUp));
    }
    for (const std::optional<Message>& next : {adviceForBound(profile, bound), hitches.whatToRecord}) {
        if (next) {
            findings.overview.push_back(*next);
        }
    }
    for (Finding& finding : findings.list) {
        finding.estimatedMs = finding.ms;
    }
    return findings;
}

Result<BudgetOutcome> checkBudget(const Profile& profile, const Budget& budget) {
    const std::vector<CounterTrack>& counters = profile.trace->counters;
    if (const auto counter = std::ranges::find(counters, budget.name, &CounterTrack::name); counter != counters.end()) {
        return counterOutcome(profile, budget, *counter);
    }
    constexpr std::string_view prefix = "ms.";
    const std::string name = budget.name.substr(lowered(budget.name).starts_with(prefix) ? prefix.size() : 0);
    const TimerProfile* timer = profile.find(name);
    const auto alike =
        std::ranges::find(profile.timers, lowered(name), [](const TimerProfile& each) { return lowered(each.name); });
    const bool isFrame = name == threadCostNames[0] ||
                         (timer == nullptr && (lowered(name) == threadCostNames[0] || name == profile.file->ownMarker));
    if (timer == nullptr && alike != profile.timers.end()) {
        timer = &*alike;
    }
    if (timer == nullptr && !isFrame) {
        std::vector<std::string> known = namesOf(profile.timers);
        std::ranges::transform(counters, std::back_inserter(known), &CounterTrack::name);
        known.emplace_back("ms.frame");
        return fail(unknownName(say("timer or counter in this trace"), budget.name, known));
    }
    if (profile.file->hasOnlyTotals()) {
        return BudgetOutcome{.budget = budget, .value = isFrame ? profile.meanFrame : timer->inclusive, .isMean = true};
    }
    const std::vector<double> times = isFrame ? profile.frameTimes : profile.inclusiveByFrame(*timer);
    return BudgetOutcome{
        budget, quartilesOf(times).median, std::nullopt,
        static_cast<std::size_t>(std::ranges::count_if(times, [&budget](double ms) { return ms > budget.limit; }))};
}

} // namespace fl
