#include "app/cli/commands.h"
#include "app/cli/proof_json.h"
#include "core/base/text.h"
#include "core/findings/finding_wording.h"
#include "core/findings/survey.h"
#include "core/profiles/cost_sets.h"
#include "core/whatif/proving.h"

namespace fl {
namespace {

Json findingJson(const Finding& finding) {
    const Fix* fix = finding.offeredFix();
    Json json{{"kind", infoOf(finding.kind).key},
              {"summary", finding.summary.english()},
              {"objects", namesOf(finding.objects)},
              {"object_count", finding.objectCount},
              {"frame", finding.frame != noIndex ? Json(finding.frame) : Json()},
              {"stopped_after", finding.stoppedAfter ? Json(*finding.stoppedAfter) : Json()},
              {"span", finding.span.empty() ? Json() : Json(finding.span)},
              {"ms_per_frame", roundedTime(finding.ms)},
              {"estimated_ms_per_frame", roundedTime(finding.estimatedMs)},
              {"priced", finding.isPriced},
              {"minor", finding.isMinor},
              {"counts", sentencesJson(finding.counts)},
              {"times", sentencesJson(finding.times)},
              {"advice", finding.advice.english()},
              {"in_unreal", finding.inUnreal().english()},
              {"fix", fix != nullptr ? Json(fix->words.english()) : Json()}};
    if (finding.kind == FindingKind::Hitch || finding.kind == FindingKind::StartUp) {
        json["frames"] = finding.frames;
    }
    if (fix != nullptr && finding.proof) {
        json["trade"] = !finding.trades().empty();
        json["gives_up"] = sentencesJson(finding.trades());
        json["proof"] = proofJson(*finding.proof);
    } else if (finding.fix && finding.whyNotOffered) {
        json["not_offered"] = {{"fix", finding.fix->words.english()}, {"why", finding.whyNotOffered->english()}};
    }
    return json;
}

Json findingsJson(const Findings& findings) {
    Json list = Json::array();
    std::ranges::transform(findings.list, std::back_inserter(list), findingJson);
    return {{"first_frame", findings.frames.first},
            {"frames", findings.isByTotals ? 0 : findings.frames.count()},
            {"by_totals", findings.isByTotals},
            {"costs", findings.isOfTrace ? Json() : Json(findings.costs)},
            {"overview", sentencesJson(findings.overview)},
            {"findings", std::move(list)}};
}

void printFinding(const Findings& findings, const Finding& finding, Terminal& terminal) {
    const auto print = [&terminal](std::span<const Message> lines) {
        std::ranges::for_each(lines, [&terminal](const Message& line) { terminal.print(line, "   "); });
    };
    print(finding.counts);
    print(costWordsOf(findings, finding));
    for (const Message& line : finding.times) {
        terminal.print(say("FrameLens's own time. %1", line), "   ");
    }
    print(std::array{finding.frame != noIndex ? say("See frame %1. %2", finding.frame, finding.advice) : finding.advice,
                     say("In Unreal: %1", finding.inUnreal())});
    print(fixWordsOf(finding));
}

void printFindings(const std::string& source, const Findings& findings, Terminal& terminal) {
    const FrameRange frames = findings.frames;
    for (const Message& line : findings.overview) {
        terminal.print(line);
    }
    terminal.out << (findings.overview.empty() ? "" : "\n");
    if (findings.isByTotals) {
        terminal.print(say("%1: %2", source,
                           findings.list.empty() ? say("Nothing worth fixing was found.") : rankingWordsOf(findings)));
    } else if (findings.majorCount() == 0) {
        terminal.print(say("%1, frames %2 to %3: nothing worth fixing was found.", source, frames.first, frames.last));
    } else {
        terminal.print(say("%1, frames %2 to %3. %4", source, frames.first, frames.last, rankingWordsOf(findings)));
    }
    const std::span list(findings.list);
    for (std::size_t rank = 1; const Finding& finding : list.first(findings.majorCount())) {
        terminal.out << '\n';
        terminal.print(say("%1. %2: %3", rank++, say(infoOf(finding.kind).title), finding.summary));
        printFinding(findings, finding, terminal);
    }
    if (findings.majorCount() < list.size()) {
        terminal.out << '\n';
        terminal.print(
            say("Minor, each under 1% of the frame on %1. --json and --html have them in full.", findings.costs));
    }
    for (const Finding& finding : list.subspan(findings.majorCount())) {
        terminal.print(say("%1: %2", say(infoOf(finding.kind).title), finding.summary), "   ");
    }
}

Findings provenFindingsOf(FrameFeed& feed, const CostSet& costs) {
    Survey survey;
    while (const RecordPtr record = feed.next()) {
        survey.add(record);
    }
    const Scene scene = feed.scene();
    Findings findings = survey.finish(scene, costs);
    const Result<RunPlan> plan = feed.plan();
    if (!plan) {
        leaveUnproven(findings, plan.error().message);
        return findings;
    }
    SceneRun run(*plan, scene, findings.frames, costs);
    return proveFixes(std::move(findings), std::move(run)).value_or(Findings());
}

} // namespace

Result<> findingsCommand(const CliArguments& arguments, Terminal& terminal) {
    ReportFiles files(arguments);
    FrameFeed feed(terminal);
    return files.status()
        .and_then([&] { return findCostSet(arguments.run.costs); })
        .and_then([&](const CostSet& costs) {
            return feed.open(arguments.run, arguments).and_then([&] {
                return reportFindings(arguments, provenFindingsOf(feed, costs), files, terminal);
            });
        });
}

Result<> reportFindings(const CliArguments& arguments, const Findings& findings, ReportFiles& files,
                        Terminal& terminal) {
    return files.write(findings, {sourcesOf(arguments), terminal.warnings}).map([&] {
        if (arguments.json) {
            terminal.print(findingsJson(findings));
        } else {
            printFindings(arguments.run.source, findings, terminal);
        }
        if (findings.caveat) {
            terminal.warn(*findings.caveat);
        }
    });
}

} // namespace fl
