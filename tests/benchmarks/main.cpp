#include "core/base/text.h"
#include "tests/benchmarks/rows.h"

#include <array>
#include <iostream>

namespace {

struct Row {
    std::string_view name;
    fl::bench::Measurement (*measure)();
};

constexpr std::array rows{
    Row{"anim-imported", fl::bench::animImported},
    Row{"model-open", fl::bench::modelOpen},
    Row{"growth", fl::bench::growth},
    Row{"tasks-chain", fl::bench::tasksChain},
    Row{"tasks-wavefront", fl::bench::tasksWavefront},
    Row{"record-span", fl::bench::recordSpan},
    Row{"record-frame", fl::bench::recordFrame},
    Row{"frustum", fl::bench::frustum},
    Row{"occlusion", fl::bench::occlusion},
    Row{"anim-pose", fl::bench::animPose},
    Row{"frame-threads", fl::bench::frameThreads},
    Row{"frame-scale", fl::bench::frameScale},

#ifdef FRAMELENS_WINDOW
    Row{"timeline-paint", fl::bench::timelinePaint},
#endif
    Row{"trace-load", fl::bench::traceLoad},
    Row{"utrace-load", fl::bench::utraceLoad},
};

/// False if `flag` names none.
bool runFigures(std::string_view flag) {
    if (flag == "--what-ifs" || flag == "--what-ifs-on-one-thread") {
        fl::bench::runWhatIfTrials(flag == "--what-ifs" ? std::nullopt : std::optional(0), std::cout);
    } else if (flag == "--hitches") {
        fl::bench::runHitchTrials(std::cout);
    } else if (flag == "--fixes") {
        fl::bench::runFixTrials(std::cout);
    } else if (flag == "--large-utrace") {
        fl::bench::runLargeUtraceTrial(std::cout);
    } else if (flag == "--frames") {
        fl::bench::printFrameFigures(std::cout);
    } else if (flag == "--hour") {
        fl::bench::runLong(60, std::cout);
#ifdef FRAMELENS_WINDOW
    } else if (flag == "--window") {
        fl::bench::printWindowFigures(std::cout);
    } else if (flag == fl::bench::firstFrameFlag) {
        fl::bench::showFirstFrame();
#endif
    } else {
        return false;
    }
    return true;
}

int runRows(const std::vector<std::string>& words) {
    if (words.size() == 1 && runFigures(words.front())) {
        return 0;
    }
    if (words.size() == 3 && words.front() == fl::bench::flowGraphFlag) {
        std::cout << fl::bench::sampleFlowGraph(std::stoul(words[1]), std::stoul(words[2])) << '\n';
        return 0;
    }
    if (words.size() == 3 && words.front() == fl::bench::growthFlag) {
        fl::bench::printGrowthSample(std::stoul(words[1]), words[2], std::cout);
    }
    if (words.empty() || words.front() != "--ratios" || words.size() > 2) {
        const bool asked = words.size() == 1 && words.front() == "--help";
        std::ostream& out = asked ? std::cout : std::cerr;
        out << R"(Usage: framelens-bench MODE
  --ratios [ROW]            ROW RATIO for each row, and its figures on standard error
  --frames                  times and sizes of demo:stress, also at ten times its size
  --window                  start-up, the viewport's rate, input delays, and idling; it needs a display
  --hour                    the memory of demo:stress over an hour
  --hitches                 how often findings are right about hitches, beside four busy processes
  --fixes                   fix beside run on a level of trees, and how well a cost set predicts other scenes
  --large-utrace            the time and the memory to open 200,000,000 scopes
  --what-ifs                how often a what-if is right
  --what-ifs-on-one-thread  the same with no workers
Rows:
)";
        for (const Row& row : rows) {
            out << "  " << row.name << '\n';
        }
        return asked ? 0 : 2;
    }
    if (words.size() == 2 && fl::indexOfName(rows, words[1]) == fl::noIndex) {
        std::cerr << "framelens-bench: " << fl::unknownName(fl::say("row"), words[1], fl::namesOf(rows)).english()
                  << '\n';
        return 2;
    }
    for (const Row& row : rows) {
        if (words.size() == 1 || words[1] == row.name) {
            const auto [ratio, details] = row.measure();
            std::cout << row.name << ' ' << fl::decimal(ratio, 3) << '\n' << std::flush;
            std::cerr << "  " << details << '\n';
        }
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return runRows({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "framelens-bench: " << error.what() << '\n';
        return 1;
    }
}
