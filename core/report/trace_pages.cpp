#include "core/report/trace_pages.h"

#include "core/findings/finding_wording.h"
#include "core/report/figures.h"

namespace fl {
namespace {

constexpr std::size_t mostTimerRows = 200;

void addTimerTable(Page& page, const TraceComparison& comparison, bool waits) {
    page.add("h2", waits ? say("Known waits") : say("Work"));
    page.beginTable({say("Timer"), say("Before, ms"), say("After, ms"), say("Difference, ms"), say("In itself, ms"),
                     comparison.isByTotals() ? say("Calls") : say("Calls in a frame"), say("A call, µs"),
                     say("Conclusion")});
    std::size_t count = 0;
    for (const TimerComparison& timer : comparison.timers) {
        if (timer.isWait == waits && ++count <= mostTimerRows) {
            const char* style = "more";
            if (!timer.differs) {
                style = "";
            } else if (timer.difference() < 0) {
                style = "less";
            }
            page.addRow({asValue(timer.name), asValue(timerFigure(timer.ms[0])), asValue(timerFigure(timer.ms[1])),
                         asValue(timerFigure(timer.difference())),
                         asValue(timer.exclusiveDifference ? timerFigure(*timer.exclusiveDifference) : ""),
                         timer.callWords(), timer.callTimeWords(), timer.explainedConclusion()},
                        style);
        }
    }
    page.endTable();
    if (count > mostTimerRows) {
        page.add("p", say("The CSV export has the other %1.", count - mostTimerRows), "dim");
    }
}

} // namespace

std::string htmlOfTraceFindings(const Findings& findings, const ReportOptions& options) {
    Page page(say("Findings in %1", options.source), options);
    for (const Message& line : findings.overview) {
        page.add("p", line, "lead");
    }
    page.add("p", findings.list.empty() ? say("Nothing worth fixing was found.") : rankingWordsOf(findings), "dim");
    for (std::size_t rank = 1; const Finding& finding : findings.list) {
        page.add("h2", say("%1. %2", rank++, say(infoOf(finding.kind).title)));
        page.add("p", finding.summary, "lead");
        page.addList(finding.counts);
        page.add("p", finding.advice);
        page.add("p", say("In Unreal: %1", finding.inUnreal()));
        if (finding.kind == FindingKind::Hitch) {
            page.addFigure(frameTimesFigure(page, findings.frames, findings.frameTimes, finding.frame),
                           say("The time of each frame, with frame %1 marked.", finding.frame));
        }
    }
    return page.finish(false);
}

std::string htmlOf(const TraceComparison& comparison, const ReportOptions& options) {
    Page page(say("Comparison of %1", options.source), options);
    page.addList(comparison.summary());
    page.add("p", comparison.method(), "dim");
    for (const std::size_t side : {0, 1}) {
        if (const std::vector<double>& times = comparison.profiles[side]->frameTimes; !times.empty()) {
            page.addFigure(frameTimesFigure(page, {0, static_cast<std::uint32_t>(times.size() - 1)}, times, noIndex),
                           say(side == 0 ? phrase("Before: %1") : phrase("After: %1"), comparison.labels[side]));
        }
    }
    addTimerTable(page, comparison, false);
    addTimerTable(page, comparison, true);
    return page.finish(false);
}

} // namespace fl
