#include "widgets/anim/graph/graph_status.h"

#include "core/analysis/explain/explain_animation.h"
#include "core/analysis/wording/event_wording.h"
#include "core/analysis/wording/wording.h"
#include "core/base/text.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/workspace/anim_focus.h"
#include "widgets/workspace/playhead.h"

namespace fl {
namespace {

constexpr std::size_t maxSlowNodesNamed = 12;

} // namespace

QString graphStatus(const Parts<Playhead, AnimFocus>& parts, const ShownGraph& shown, const QString& transition) {
    const GraphInfo& graph = *shown.graph;
    if (!graph.problems.empty()) {
        const auto& [node, error] = graph.problems.front();
        const Message first =
            node != noIndex ? say("%1: %2", graph.desc.nodes[node].name, error.message) : error.message;
        return QStringLiteral(R"(<span style="color:%1">%2</span>)")
            .arg(theme().warning.name(), richText(say("%1 This version runs once it is mended.", first)));
    }
    if (!shown.isRun()) {
        return richText(say("No selected character runs this graph. A right click adds a node."));
    }
    if (const LaneEvent* entry = parts.animFocus().nodeEvent()) {
        return richText(describeEvent(shown.state, *entry));
    }
    QStringList sentences{richText(explainWork(*shown.row))};
    if (!shown.isEditable) {
        sentences.prepend(richText(say("This frame ran an earlier version of the graph, which cannot be edited.")));
    }
    if (!transition.isEmpty()) {
        return transition.toHtmlEscaped();
    }
    if (shown.row->ticking == AnimTicking::Ticked) {
        const double microseconds =
            shown.instance->interpreterTicks * parts.playhead().record().clock.nanosecondsPerTick / 1000;
        sentences << richText(shown.instance->nodes().front().weight > 0 ? explainThread(shown.state, *shown.instance)
                                                                         : say("This graph was skipped."))
                  << richText(say("Interpreted expressions: %1, in %2 µs.", shown.instance->interpreted,
                                  decimal(microseconds, 2)));
    }
    std::vector<Message> warned;
    for (std::size_t node = 0; graph.desc.warnOffFastPath && node < graph.nodes.size(); ++node) {
        if (!graph.nodes[node].isFast) {
            warned.push_back(asValue(graph.desc.nodes[node].name));
        }
    }
    if (!warned.empty()) {
        sentences << richText(
            say("Warning, off the fast path: %1.",
                listOf(std::span(warned).first(std::min<std::size_t>(warned.size(), maxSlowNodesNamed)))));
    }
    if (const AnimFrame* details = parts.animFocus().details();
        details != nullptr && details->record.get() != &parts.playhead().record()) {
        sentences << richText(say("The nodes' times are from running this frame again."));
    }
    return sentences.join(u' ');
}

} // namespace fl
