#include "core/findings/finding_wording.h"

#include "core/analysis/wording/cost_wording.h"

namespace fl {

Message rankingWordsOf(const Findings& findings) {
    if (findings.isByTotals) {
        return say("What costs most in all comes first. The times are the trace's own.");
    }
    if (findings.isOfTrace) {
        return say("Hitches come first, by cause, and then what costs most. The times are the trace's own.");
    }
    return say("What is wrong comes first, and then what costs most, as estimated for %1. There a frame takes about "
               "%2, without the GPU.",
               findings.costs, millisecondWords(findings.frameMs));
}

std::vector<Message> costWordsOf(const Findings& findings, const Finding& finding) {
    std::vector<Message> lines;
    if (finding.stoppedAfter) {
        lines.push_back(say("It has stopped: it was last seen in frame %1.", *finding.stoppedAfter));
    }
    if (findings.isOfTrace || finding.isFault()) {
        return lines;
    }
    const Message here = millisecondWords(finding.ms);
    if (finding.isPriced && finding.estimatedMs > 0) {
        lines.push_back(say(finding.isPartlyMeasured
                                ? phrase("Estimated for %1: %2 in a frame. Where that set has no cost, the time "
                                         "measured here stands in. Measured here: %3.")
                                : phrase("Estimated for %1: %2 in a frame. Measured here: %3."),
                            findings.costs, millisecondWords(finding.estimatedMs), here));
    } else if (finding.ms > 0) {
        lines.push_back(say("Measured here: %1 in a frame. That stands in, since %2 has no cost for this work.", here,
                            findings.costs));
    }
    if (finding.sharesTimeWith) {
        lines.push_back(say("Work that it shares with the finding \"%1\" is counted there.",
                            say(infoOf(*finding.sharesTimeWith).title)));
    }
    return lines;
}

std::vector<Message> fixWordsOf(const Finding& finding) {
    if (!finding.fix) {
        return {};
    }
    if (finding.whyNotOffered) {
        return {say("Not offered: %1. %2", finding.fix->words, *finding.whyNotOffered)};
    }
    if (!finding.proof) {
        return {say("A fix is being run, to see whether it helps.")};
    }
    const std::vector<Message> trades = finding.trades();
    std::vector lines{
        say(trades.empty() ? phrase("Proven on frames %2 to %3: %1.") : phrase("A trade, run on frames %2 to %3: %1."),
            finding.fix->words, finding.proof->frames.first, finding.proof->frames.last)};
    std::ranges::copy(trades, std::back_inserter(lines));
    std::ranges::move(finding.proof->words(finding.excess ? std::optional(finding.excess->counter) : std::nullopt),
                      std::back_inserter(lines));
    return lines;
}

Message cameraAdvice() {
    return say("Findings hold only for what the game camera saw. Put it where the player stands, or record a route "
               "through the level.");
}

std::vector<Message> summaryOf(const FixPass& pass) {
    const FrameRange frames = pass.proof.frames;
    if (pass.applied.empty()) {
        return {say("On frames %1 to %2, no fix helps and leaves the picture alone.", frames.first, frames.last),
                cameraAdvice()};
    }
    std::vector lines{
        say("Fixes applied: %1, proven together on frames %2 to %3.", pass.applied.size(), frames.first, frames.last)};
    std::ranges::move(pass.proof.words(), std::back_inserter(lines));
    lines.push_back(methodOf(pass.proof.estimate));
    return lines;
}

std::vector<Message> appliedWordsOf(const FixPass& pass) {
    std::vector<Message> lines;
    std::ranges::transform(pass.applied, std::back_inserter(lines), [](const FixPass::Tried& fix) {
        return say("%1: %2.", say(infoOf(fix.kind).title), fix.words);
    });
    return lines;
}

std::vector<Message> rejectedWordsOf(const FixPass& pass) {
    std::vector<Message> lines;
    std::ranges::transform(pass.rejected, std::back_inserter(lines), [](const FixPass::Tried& fix) {
        return say("%1: %2. %3", say(infoOf(fix.kind).title), fix.words, fix.why);
    });
    return lines;
}

} // namespace fl
