// How often a what-if, as the product runs it, comes to the right conclusion about the frame's time on this machine.

#include "core/engine/what_if.h"
#include "core/io/scene_file.h"
#include "tests/benchmarks/rows.h"

#include <fmt/core.h>

#include <ostream>

namespace fl::bench {

namespace {

constexpr int whatIfTrials = 20;
constexpr FrameRange whatIfFrames{10, 49};

TimeComparison wholeFrameIn(const WhatIf& whatIf) {
    return runWhatIf(whatIf).value_or(Comparison()).times.at(0);
}

std::string tally(const WhatIf& whatIf, bool isSlower) {
    int right = 0;
    std::vector<double> shares;
    std::vector<double> margins;
    for (int trial = 0; trial < whatIfTrials; ++trial) {
        const TimeComparison frame = wholeFrameIn(whatIf);
        right += (isSlower ? frame.isMeasurable() && frame.difference.value > 0 : !frame.isMeasurable()) ? 1 : 0;
        shares.push_back(100 * frame.share().value_or(0));
        margins.push_back(100 * frame.difference.margin.value_or(0) / frame.meanBefore);
    }
    return fmt::format("right in {} of {}; the median difference is {:+.1f}% ± {:.1f}%", right, whatIfTrials,
                       median(shares), median(margins));
}

} // namespace

void runWhatIfTrials(std::optional<int> workers, std::ostream& out) {
    WhatIf whatIf = WhatIf::of({.scene = loadScene("demo:town").value(), .workers = workers}, whatIfFrames, {}, {});
    out << "No change: " << tally(whatIf, false) << '\n' << std::flush;
    const double microseconds = 1000 * wholeFrameIn(whatIf).meanBefore / 10;
    for (std::uint32_t frame = whatIfFrames.first; frame <= whatIfFrames.last; ++frame) {
        whatIf.variants[1].plan.commands.push_back(
            {frame, Phase::Input, RunTasks{{WorkRecipe{"Added work", microseconds}}}});
    }
    out << "A tenth more work: " << tally(whatIf, true) << '\n';
}

} // namespace fl::bench
