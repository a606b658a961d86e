#include "core/analysis/wording/comparison_wording.h"

#include "core/analysis/wording/wording.h"
#include "core/record/span_names.h"

namespace fl {
namespace {

bool areOfOneLength(const Comparison& comparison) {
    return comparison.runs[0].frames.count() == comparison.runs[1].frames.count();
}

/// To three figures, but no finer than the clock.
std::string millisecondFigure(double ms, double scale) {
    int places = 4;
    if (scale >= 10) {
        places = 1;
    } else if (scale >= 1) {
        places = 2;
    } else if (scale >= 0.01) {
        places = 3;
    }
    return decimal(ms, places);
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
    if (*share >= 1) {
        return say("%1 times as long", decimal(1 + *share, 1));
    }
    if (*share > 0) {
        return say("%1 more time", percent);
    }
    return say("%1 less time", percent);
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
            (time.key.name == spans::occlusionStandIn || time.key.name == spans::clusterStandIn) &&
            time.isMeasurable()) {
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
                                               [&](Counter counter) { return !comparison.varies[counter]; });
    const bool areSameFrames =
        areOfOneLength(comparison) && comparison.runs[0].frames.first == comparison.runs[1].frames.first;
    Message ofCounters;
    if (changed == 0) {
        ofCounters = say("No counter changed.");
    } else if (areSameFrames) {
        ofCounters = say("Counters that changed: %1.", changed);
    } else {
        ofCounters =
            say("Counters that differ: %1. The two cover different frames, which may be the only cause.", changed);
    }
    sentences.push_back(ofCounters);
    if (comparison.verdicts) {
        Message ofVerdicts = say("Every transform, pose and verdict is the same.");
        if (!comparison.verdicts->empty()) {
            ofVerdicts = say("Primitives whose verdict changed: %1.", comparison.verdicts->size());
        } else if (comparison.firstOtherState) {
            ofVerdicts =
                say("No verdict changed, but the state differs from frame %1 on.", *comparison.firstOtherState);
        }
        sentences.push_back(ofVerdicts);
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

double comparableCount(const Comparison& comparison, std::size_t run, Counter counter) {
    const ComparedRun& own = comparison.runs[run];
    return areOfOneLength(comparison) ? static_cast<double>(own.counters[counter]) : own.perFrame(counter);
}

Message countHeadingOf(const Comparison& comparison) {
    if (areOfOneLength(comparison)) {
        return say("Counter, summed over %1 frames", comparison.runs[0].frames.count());
    }
    return say("Counter, mean in a frame");
}

std::string countWords(double count, bool withSign) {
    const char* sign = "";
    if (count < 0) {
        sign = "−";
    } else if (withSign && count > 0) {
        sign = "+";
    }
    int places = 1;
    if (count == std::floor(count)) {
        places = 0;
    } else if (std::abs(count) < 10) {
        places = 2;
    }
    return sign + decimal(std::abs(count), places);
}

Message wordsFor(std::span<const CVarWrite> writes) {
    std::vector<Message> items;
    for (const CVarWrite& write : writes) {
        items.push_back(say("%1 = %2", infoOf(write.cvar).name, write.value));
    }
    return items.empty() ? say("nothing changed") : listOf(items);
}

} // namespace fl
