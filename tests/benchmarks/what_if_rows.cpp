// How often a what-if comes to the right conclusion about the frame's time, on this machine as it is.

#include "core/base/text.h"
#include "core/engine/what_if.h"
#include "core/io/scene_file.h"
#include "tests/benchmarks/rows.h"

#include <fmt/core.h>

namespace fl::bench {

namespace {

constexpr int whatIfTrials = 20;
constexpr FrameRange whatIfFrames{10, 49};
/// The least that the product does, so that the row ends soon. It usually has time for more rounds.
constexpr Repeats whatIfRepeats{.seconds = 1.5};

/// With no workers all of a frame is on one thread, so a tenth more work is a tenth more time.
RunPlan townOnOneThread() {
    return {.scene = loadScene("demo:town").value(), .workers = 0};
}

Measurement tally(const WhatIf& whatIf, const std::function<bool(const TimeComparison&)>& isRight) {
    int right = 0;
    std::vector<double> shares;
    std::vector<double> margins;
    for (int trial = 0; trial < whatIfTrials; ++trial) {
        const TimeComparison frame = runWhatIf(whatIf, {}, whatIfRepeats).value_or(Comparison()).times.at(0);
        right += isRight(frame) ? 1 : 0;
        shares.push_back(100 * frame.share().value_or(0));
        margins.push_back(100 * frame.difference.margin.value_or(0) / frame.meanBefore);
    }
    return {static_cast<double>(right) / whatIfTrials,
            fmt::format("right in {} of {}; the median difference is {:+.1f}% ± {:.1f}%", right, whatIfTrials,
                        median(shares), median(margins))};
}

} // namespace

Measurement whatIfSame() {
    return tally(WhatIf::of(townOnOneThread(), whatIfFrames, {}, {}),
                 [](const TimeComparison& frame) { return !frame.isMeasurable(); });
}

Measurement whatIfMore() {
    WhatIf whatIf = WhatIf::of(townOnOneThread(), whatIfFrames, {}, {});
    const double usual = runWhatIf(whatIf, {}, whatIfRepeats).value_or(Comparison()).times.at(0).meanBefore;
    for (std::uint32_t frame = whatIfFrames.first; frame <= whatIfFrames.last; ++frame) {
        whatIf.variants[1].plan.commands.push_back(
            {frame, Phase::Input, RunTasks{{WorkRecipe{"Added work", usual * 1000 / 10}}}});
    }
    return tally(whatIf,
                 [](const TimeComparison& frame) { return frame.isMeasurable() && frame.difference.value > 0; });
}

} // namespace fl::bench
