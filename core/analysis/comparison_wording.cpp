#include "core/analysis/comparison_wording.h"

#include "core/analysis/wording.h"

namespace fl {
namespace {

bool areOfOneLength(const Comparison& comparison) {
    return comparison.runs[0].frames.count() == comparison.runs[1].frames.count();
}

/// To three figures, but no finer than the clock.
std::string millisecondFigure(double ms, double scale) {
    return decimal(ms, scale >= 10 ? 1 : scale >= 1 ? 2 : scale >= 0.01 ? 3 : 4);
}

} // namespace

Message conclusionOf(const TimeComparison& time) {
    if (!time.isMeasurable()) {
        return time.difference.margin ? say("no measurable difference") : say("too few frames to tell");
    }
    const std::optional<double> share = time.share();
    if (!share || *share < -0.9995) {
        return share ? say("gone") : say("new");
    }
    const std::string percent = decimal(std::abs(*share) * 100, std::abs(*share) < 0.1 ? 1 : 0) + '%';
    return *share >= 1  ? say("%1 times as long", decimal(1 + *share, 1))
           : *share > 0 ? say("%1 more time", percent)
                        : say("%1 less time", percent);
}

Message wordsFor(const Quartiles& ms) {
    return say("%1 (%2–%3)", millisecondFigure(ms.median, ms.upper), millisecondFigure(ms.lower, ms.upper),
               millisecondFigure(ms.upper, ms.upper));
}

Message wordsFor(const Estimate& ms) {
    const double scale = std::max(std::abs(ms.value), ms.margin.value_or(0));
    const std::string value = (ms.value < 0 ? "−" : "+") + millisecondFigure(std::abs(ms.value), scale);
    return ms.margin ? say("%1 ± %2", value, millisecondFigure(*ms.margin, scale)) : asValue(value);
}

std::vector<Message> summaryOf(const Comparison& comparison) {
    const TimeComparison& frame = comparison.wholeFrame();
    std::vector<const TimeComparison*> standIns;
    for (const TimeComparison& time : comparison.times) {
        if (time.key.group == CostGroup::Tasks &&
            (time.key.name == occlusionStandInName || time.key.name == clusterStandInName) && time.isMeasurable()) {
            standIns.push_back(&time);
        }
    }
    const TimeComparison* standIn =
        standIns.empty() ? nullptr : std::ranges::max(standIns, {}, [](const TimeComparison* time) {
            return std::abs(time->difference.value);
        });
    const bool hasStandIn = standIn != nullptr;
    std::vector<Message> sentences{say(hasStandIn ? phrase("A frame, with the GPU's stand-in: %1 (%2 ms, from %3).")
                                                  : phrase("A frame: %1 (%2 ms, from %3)."),
                                       conclusionOf(frame), wordsFor(frame.difference),
                                       millisecondWords(frame.meanBefore))};
    if (hasStandIn) {
        sentences.push_back(say("The stand-in changed by %1 ms. A game neither spends that on its CPU nor waits for "
                                "it, so go by the times of the game and render threads.",
                                wordsFor(standIn->difference)));
    }
    // Threads overlap, so work that is added to one with time to spare hardly lengthens the frame.
    for (const TimeComparison* thread :
         frame.isMeasurable() ? std::vector<const TimeComparison*>() : comparison.changedThreads()) {
        sentences.push_back(say("But the %1 thread's own time: %2 (%3 ms, from %4).", thread->key.name,
                                conclusionOf(*thread), wordsFor(thread->difference),
                                millisecondWords(thread->meanBefore)));
    }
    const auto changed = std::ranges::count_if(comparison.changedCounters(),
                                               [&](std::size_t counter) { return !comparison.varies[counter]; });
    const bool areSameFrames =
        areOfOneLength(comparison) && comparison.runs[0].frames.first == comparison.runs[1].frames.first;
    sentences.push_back(
        changed == 0 ? say("No counter changed.")
        : areSameFrames
            ? say("Counters that changed: %1.", changed)
            : say("Counters that differ: %1. The two cover different frames, which may be the only cause.", changed));
    if (comparison.verdicts) {
        sentences.push_back(
            !comparison.verdicts->empty() ? say("Primitives whose verdict changed: %1.", comparison.verdicts->size())
            : comparison.firstOtherState
                ? say("No verdict changed, but the state differs from frame %1 on.", *comparison.firstOtherState)
                : say("Every transform, pose and verdict is the same."));
    }
    return sentences;
}

Message methodOf(const Comparison& comparison) {
    const auto& [before, after] = comparison.runs;
    const Message intervals = say("Times are FrameLens's own. A difference is of the mean time in a frame, with an "
                                  "interval of %1 confidence.",
                                  decimal(comparisonConfidence * 100, 0) + '%');
    if (comparison.rounds == 0) {
        return say("Frames %1 to %2 (workers: %3) against frames %4 to %5 (workers: %6), each recorded once. %7 It "
                   "cannot allow for what else the machines were doing; a what-if can.",
                   before.frames.first, before.frames.last, before.workers, after.frames.first, after.frames.last,
                   after.workers, intervals);
    }
    return say("Frames %1 to %2, run %3 times each way, interleaved (workers: %4). Counts cover them all, and times "
               "those from %5 on. %6",
               before.frames.first, before.frames.last, comparison.rounds, before.workers,
               before.frames.first + comparison.framesNotTimed, intervals);
}

Message methodOf(const Sweep& sweep) {
    return say("Frames %1 to %2, run %3 times for each value of %4, in turn. Times are FrameLens's own: the median "
               "frame, with the quartiles.",
               sweep.frames.first, sweep.frames.last, sweep.rounds, sweep.name());
}

double comparableCount(const Comparison& comparison, std::size_t run, std::size_t counter) {
    const ComparedRun& own = comparison.runs[run];
    return areOfOneLength(comparison) ? static_cast<double>(own.counters[counter]) : own.perFrame(counter);
}

Message countHeadingOf(const Comparison& comparison) {
    return areOfOneLength(comparison) ? say("Counter, summed over %1 frames", comparison.runs[0].frames.count())
                                      : say("Counter, mean in a frame");
}

std::string countWords(double count, bool withSign) {
    const char* sign = count < 0 ? "−" : withSign && count > 0 ? "+" : "";
    return sign + decimal(std::abs(count), count == std::floor(count) ? 0 : std::abs(count) < 10 ? 2 : 1);
}

Message wordsFor(std::span<const CVarWrite> writes) {
    std::vector<Message> items;
    for (const CVarWrite& write : writes) {
        items.push_back(say("%1 = %2", infoOf(write.cvar).name, write.value));
    }
    return items.empty() ? say("nothing changed") : listOf(items);
}

} // namespace fl
