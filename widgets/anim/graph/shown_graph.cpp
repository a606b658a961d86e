#include "widgets/anim/graph/shown_graph.h"

#include "core/base/text.h"
#include "core/model/scene/scene_query.h"
#include "widgets/common/words.h"
#include "widgets/editor/forms/offers.h"
#include "widgets/workspace/anim_focus.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/selection.h"

#include <QCoreApplication>

namespace fl {
namespace {

void addTimes(ShownGraph& shown, const AnimFrame& details, std::size_t instance) {
    if (instance >= details.row->instanceCount) {
        return;
    }
    const InstanceRow& timed = details.row->instance(instance);
    const GraphDesc& graph = shown.state.graph(timed.graph).desc;
    for (std::size_t node = 0; graph.name == shown.graph->desc.name && node < shown.microseconds.size(); ++node) {
        if (const std::uint32_t match = indexOfName(graph.nodes, shown.graph->desc.nodes[node].name);
            match != noIndex && timed.nodes()[match].ticks > 0) {
            shown.microseconds[node] = timed.nodes()[match].ticks * details.record->clock.nanosecondsPerTick / 1000;
        }
    }
}

/// Marks the node that the cursor is on, and those that the same walk, the update or the evaluation, has yet to visit.
void addWalk(ShownGraph& shown, const AnimFrame& frame, const Event& current, std::size_t instance) {
    const auto shownNodeIn = [&](const Event& event) {
        const NodeVisit& visit = *nodeVisitIn(event);
        return visit.instance == instance && visit.node < shown.isAhead.size() ? visit.node : noIndex;
    };

    shown.cursorNode = shownNodeIn(current);
    bool isPast = false;
    for (const LaneEvent& entry : frame.events) {
        if (isPast && entry.event->code == current.code && shownNodeIn(*entry.event) != noIndex) {
            shown.isAhead[shownNodeIn(*entry.event)] = true;
        }
        isPast = isPast || entry.event == &current;
    }
}

} // namespace

QString askForCharacter() {
    return QCoreApplication::translate("Animation",
                                       "Select a character, in the viewport or the outliner, to see its animation.");
}

ShownGraph ShownGraph::of(const ShownGraphParts& parts, std::size_t instance) {
    AnimFocus& focus = parts.animFocus();
    ShownGraph shown{parts.playhead().state(), focus.character()};
    shown.document = &parts.document();
    shown.skeleton = skeletonOf(parts.document(), shown.state.game.components[shown.component].id);
    shown.row = shown.state.animation(shown.component);
    // A walk's weights are in the row that ends it.
    const LaneEvent* current = focus.nodeEvent();
    if (const AnimRow* walked = current != nullptr ? focus.frame().row : nullptr;
        walked != nullptr && instance < walked->instanceCount) {
        shown.record = focus.frame().record;
        shown.row = walked;
    }
    shown.instance = &shown.row->instance(instance);
    shown.running = &shown.state.graph(shown.instance->graph);
    // The engine may still be running one that has just been renamed or removed.
    const std::shared_ptr<const GraphInfo> authored = parts.document().graph(shown.running->desc.name);
    shown.isEditable = authored && (parts.playhead().isAtHead() || runAlike(authored->desc, shown.running->desc));
    if (shown.isEditable) {
        shown.graph = authored;
    } else {
        shown.graph = std::shared_ptr<const GraphInfo>(shown.state.context, shown.running);
    }

    for (const NodeDesc& node : shown.graph->desc.nodes) {
        const std::uint32_t match = indexOfName(shown.running->desc.nodes, node.name);
        shown.runningNodes.push_back(match != noIndex && shown.running->desc.nodes[match].type == node.type ? match
                                                                                                            : noIndex);
    }
    shown.microseconds.resize(shown.runningNodes.size());
    shown.isAhead.resize(shown.runningNodes.size());
    if (const AnimFrame* details = focus.details()) {
        addTimes(shown, *details, instance);
    }
    if (current != nullptr) {
        addWalk(shown, focus.frame(), *current->event, instance);
    }
    return shown;
}

ShownGraph ShownGraph::unrun(const ShownGraphParts& parts, std::shared_ptr<const GraphInfo> graph) {
    static const AnimRow noRow;
    static const InstanceRow noInstance{};
    ShownGraph shown{parts.playhead().state(), noIndex, std::move(graph), &parts.document()};
    shown.skeleton = skeletonOf(parts.document(), parts.selection().object().value_or(ObjectId()));
    shown.row = &noRow;
    shown.instance = &noInstance;
    shown.running = shown.graph.get();
    shown.runningNodes.resize(shown.graph->nodes.size(), noIndex);
    shown.microseconds.resize(shown.runningNodes.size());
    shown.isAhead.resize(shown.runningNodes.size());
    return shown;
}

QString ShownGraph::clipText(std::string_view clip) const {
    return toQt(nameWithinModel(document->scene(), clip));
}

NodeRow ShownGraph::rowOf(std::uint32_t node) const {
    if (node < runningNodes.size() && runningNodes[node] != noIndex) {
        return instance->nodes()[runningNodes[node]];
    }
    return NodeRow();
}

std::optional<float> ShownGraph::valueOf(std::uint32_t node, std::size_t index) const {
    if (runningNodes[node] == noIndex) {
        return std::nullopt;
    }
    const NodeInfo& info = running->nodes[runningNodes[node]];
    const NodeDesc& desc = running->desc.nodes[runningNodes[node]];
    const NodeDesc& authored = graph->desc.nodes[node];
    const auto textIn = [&](const NodeDesc& each) {
        const auto pin = each.pins.find(info.shape.pins[index].name);
        return pin != each.pins.end() ? pin->second : std::string();
    };
    // What ran is not what is shown, while that has a problem.
    const bool isPin = index < info.shape.pins.size();
    const bool differs = isPin ? textIn(desc) != textIn(authored) : desc.samples != authored.samples;
    if (differs) {
        return std::nullopt;
    }
    if (index < info.shape.pins.size() + desc.transitions.size() + desc.samples.size()) {
        return instance->values()[info.firstValue + index];
    }
    return std::nullopt;
}

std::size_t ShownGraph::indexOfInstance(const InstanceRow& which) const {
    std::size_t index = 0;
    while (&row->instance(index) != &which) {
        ++index;
    }
    return index;
}

const InstanceRow* ShownGraph::linkedAt(std::uint32_t node) const {
    for (std::size_t i = 0; i < row->instanceCount; ++i) {
        if (const InstanceRow& each = row->instance(i); each.kind == InstanceKind::Linked &&
                                                        each.host == indexOfInstance(*instance) &&
                                                        each.linkNode == runningNodes[node]) {
            return &each;
        }
    }
    return nullptr;
}

QString ShownGraph::problemOf(std::uint32_t node) const {
    constexpr qsizetype maxShown = 3;
    QStringList causes;
    for (const GraphProblem& problem : graph->problems) {
        if (problem.node == node && causes.size() < maxShown) {
            causes << plainText(problem.error.message);
        }
    }
    return causes.join(u'\n');
}

} // namespace fl
