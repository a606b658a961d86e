#include "widgets/compare/finding_pages.h"

#include "core/findings/finding_wording.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/compare/prose_pane.h"

namespace fl {
namespace {

constexpr std::size_t maxObjectsNamed = 8;
constexpr std::size_t maxChangesNamed = 12;

QString objectLinksOf(const Finding& finding) {
    QStringList links;
    for (std::size_t object = 0; object < std::min(finding.objects.size(), maxObjectsNamed); ++object) {
        links << QStringLiteral(R"(<a href="%1">%2</a>)")
                     .arg(QString::number(object), nameText(finding.objects[object].name).toHtmlEscaped());
    }
    if (const std::size_t more = finding.objectCount - links.size(); more > 0) {
        links << fl::ProsePane::tr("and %1 more").arg(countText(more));
    }
    return links.join(QStringLiteral(", "));
}

} // namespace

void showFinding(ProsePane& pane, const Findings& findings, const Finding& finding) {
    pane.addLead(say("%1: %2", say(infoOf(finding.kind).title), finding.summary));
    pane.addSection({}, costWordsOf(findings, finding));
    const std::vector<Message> fix = fixWordsOf(finding);
    const std::size_t lead = std::min<std::size_t>(fix.size(), 1);
    pane.addSection(ProsePane::tr("The fix"), std::span(fix).first(lead));
    if (finding.proof && !finding.whyNotOffered) {
        pane.addPictures(finding.proof->appearance);
    }
    pane.addSection({}, std::span(fix).subspan(lead));
    pane.addSection(findings.isOfTrace ? ProsePane::tr("Evidence") : ProsePane::tr("Counts"), finding.counts);
    pane.addSection(ProsePane::tr("Times, which are FrameLens's own"), finding.times);
    if (!finding.objects.empty()) {
        pane.addMarkup(ProsePane::tr("Where"), objectLinksOf(finding));
    }
    pane.addSection(findings.isOfTrace ? ProsePane::tr("What it is") : ProsePane::tr("What to do"),
                    {&finding.advice, 1});
    pane.addSection(ProsePane::tr("In Unreal"), std::array{finding.inUnreal()});
    pane.showPage();
}

void showApplied(ProsePane& pane, const AppliedFixes& fixes) {
    const std::vector<Message> summary = summaryOf(fixes.pass);
    pane.addLead(summary.front());
    pane.addSection(ProsePane::tr("What it gives up"), fixes.trades, theme().warning);
    pane.addPictures(fixes.pass.proof.appearance);
    pane.addSection({}, std::span(summary).subspan(1));
    pane.addSection(ProsePane::tr("Applied"), appliedWordsOf(fixes.pass));

    const std::span all(fixes.changes.changes);
    std::vector<Message> changes;
    std::ranges::transform(all.first(std::min(all.size(), maxChangesNamed)), std::back_inserter(changes),
                           &Change::words);
    if (all.size() > changes.size()) {
        changes.push_back(
            say("And %1 more. File › Export changes for Unreal lists them all.", all.size() - changes.size()));
    }
    pane.addSection(ProsePane::tr("What changed, in Unreal's terms"), changes);
    pane.addSection(ProsePane::tr("Not applied"), rejectedWordsOf(fixes.pass));
    pane.showPage();
}

} // namespace fl
