#include "widgets/anim/graph/graph_editor.h"

#include "core/base/text.h"
#include "core/editing/graph_edits.h"
#include "widgets/anim/graph/graph_layout.h"
#include "widgets/common/words.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/notices.h"

namespace fl {

void GraphEditor::setShown(std::unique_ptr<const ShownGraph> shown) {
    if (!shown || !shown_ || shown->graph->desc.name != shown_->graph->desc.name) {
        choice_ = {};
        alsoSelected_.clear();
    }
    shown_ = std::move(shown);
    if (const std::uint32_t node = chosenNode(); node != noIndex) {
        const NodeDesc& desc = shown_->graph->desc.nodes[node];
        if (choice_.state >= desc.states.size()) {
            choice_.state = noIndex;
        }
        if (choice_.transition >= desc.transitions.size()) {
            choice_.transition = noIndex;
        }
    }
}

std::uint32_t GraphEditor::chosenNode() const {
    return shown_ ? indexOfName(shown_->graph->desc.nodes, choice_.node) : noIndex;
}

void GraphEditor::choose(GraphChoice choice) {
    if (choice != choice_ || !alsoSelected_.empty()) {
        alsoSelected_.clear();
        choice_ = std::move(choice);
        Q_EMIT choiceChanged();
    }
}

void GraphEditor::chooseNode(std::uint32_t node) {
    choose({shown_ && node < shown_->graph->nodes.size() ? shown_->graph->desc.nodes[node].name : std::string()});
}

std::set<std::uint32_t> GraphEditor::selectedNodes() const {
    std::set<std::uint32_t> nodes;
    for (std::uint32_t node = 0; shown_ && node < shown_->graph->nodes.size(); ++node) {
        if (const std::string& name = shown_->graph->desc.nodes[node].name;
            name == choice_.node || alsoSelected_.contains(name)) {
            nodes.insert(node);
        }
    }
    return nodes;
}

void GraphEditor::selectNodes(const std::set<std::uint32_t>& nodes) {
    alsoSelected_.clear();
    for (const std::uint32_t node : nodes) {
        alsoSelected_.insert(shown_->graph->desc.nodes[node].name);
    }
    if (!alsoSelected_.contains(choice_.node)) {
        choice_ = {nodes.empty() ? std::string() : shown_->graph->desc.nodes[*nodes.begin()].name};
    }
    Q_EMIT choiceChanged();
}

Result<> GraphEditor::tryEdit(const QString& title, const std::function<Result<>(GraphDesc&)>& change) {
    if (!shown_ || !parts_.document().graph(shown_->graph->desc.name)) {
        return {};
    }
    GraphDesc graph = parts_.document().graph(shown_->graph->desc.name)->desc;
    // Indices that come from the picture of an earlier version could name anything.
    if (!runAlike(graph, shown_->graph->desc)) {
        return fail(say("This frame ran an earlier version of the graph. Shift+F5 goes to the "
                        "present, where it can be edited."));
    }
    // From its first edit on, no node moves unless the user moves it.
    const std::vector<NodeBox> boxes = placedNodes(*shown_);
    for (std::size_t node = 0; node < boxes.size(); ++node) {
        graph.nodes[node].place = graph.nodes[node].place.value_or(storedPlace(boxes[node].rect.topLeft()));
    }
    const GraphDesc before = graph;
    return change(graph).and_then([&]() -> Result<> {
        if (std::max(graph.nodes.size(), graph.variables.size()) > GraphDesc::mostOfEach) {
            return fail(say("A graph has from 1 to %1 nodes, and at most as many variables and lines of script.",
                            GraphDesc::mostOfEach));
        }
        if (graph != before) {
            Q_EMIT aboutToEdit();
            parts_.document().editGraph(title.simplified(), std::move(graph));
        }
        return {};
    });
}

void GraphEditor::edit(const QString& title, const std::function<Result<>(GraphDesc&)>& change) {
    if (const Result<> done = tryEdit(title, change); !done) {
        parts_.notices().fail(plainText(done.error().message));
    }
}

Bound<GraphDesc> GraphEditor::bound(const QString& title) {
    const auto change = [this, title, before = shown_->graph](const Bound<GraphDesc>::Change& edit) {
        return tryEdit(title, edit).and_then([&]() -> Result<> {
            const std::shared_ptr<const GraphInfo> after = parts_.document().graph(before->desc.name);
            for (const GraphProblem& problem : after ? std::span(after->problems) : std::span<const GraphProblem>()) {
                const auto isSame = [&problem](const GraphProblem& known) {
                    return known.error.message.english() == problem.error.message.english();
                };
                if (std::ranges::none_of(before->problems, isSame)) {
                    return tl::unexpected(problem.error);
                }
            }
            return {};
        });
    };
    return {parts_.document(), shown_->graph->desc, change};
}

void GraphEditor::moveNodes(QPointF by) {
    edit(tr("Move nodes"), [&](GraphDesc& graph) -> Result<> {
        for (const std::uint32_t node : selectedNodes()) {
            const glm::vec2 from = graph.nodes[node].place.value_or(glm::vec2(0));
            graph.nodes[node].place = storedPlace(QPointF(from.x, from.y) + by);
        }
        return {};
    });
}

void GraphEditor::layOut() {
    edit(tr("Lay out the graph"), [this](GraphDesc& graph) -> Result<> {
        const std::vector<NodeBox> boxes = layOutGraph(*shown_);
        for (std::size_t node = 0; node < boxes.size(); ++node) {
            graph.nodes[node].place = storedPlace(boxes[node].rect.topLeft());
        }
        return {};
    });
}

void GraphEditor::editChosen(const QString& title, const std::function<Result<>(GraphDesc&, std::uint32_t)>& change) {
    if (const std::uint32_t node = chosenNode(); node != noIndex) {
        edit(title, [&](GraphDesc& graph) { return change(graph, node); });
    }
}

void GraphEditor::wire(std::uint32_t source, std::uint32_t node, std::size_t input) {
    const bool isShared = source != noIndex && shown_->graph->nodes[source].shape.role == NodeRole::SavesPose;
    const auto readsIt = [&](const NodeDesc& other) {
        return &other != &shown_->graph->desc.nodes[node] && std::ranges::count(other.inputs, source) > 0;
    };
    if (source != noIndex && !isShared && std::ranges::any_of(shown_->graph->desc.nodes, readsIt)) {
        parts_.notices().note(
            tr("A pose feeds one node, so its wire has moved. Save Cached Pose lets it feed several"));
    }
    edit((source != noIndex ? tr("Wire %1") : tr("Unwire %1")).arg(nameText(shown_->graph->desc.nodes[node].name)),
         [&](GraphDesc& graph) -> Result<> {
             if (graph.nodes[node].input(input) != source) {
                 wireInput(graph, node, input, source, isShared);
             }
             return {};
         });
}

void GraphEditor::addTransition(std::uint32_t from, std::uint32_t to) {
    editChosen(tr("Add a transition"), [&](GraphDesc& graph, std::uint32_t node) -> Result<> {
        NodeDesc& machine = graph.nodes[node];
        if (std::max(from, to) >= machine.states.size() || from == to) {
            return fail(say("A transition goes from one of the machine's states to another."));
        }
        choice_ = {choice_.node, noIndex, static_cast<std::uint32_t>(machine.transitions.size())};
        machine.transitions.push_back({from, to, "false"});
        return {};
    });
}

void GraphEditor::removeChosen() {
    const GraphChoice chosen = choice_;
    QString title;
    if (chosen.transition != noIndex) {
        title = tr("Remove a transition");
    } else if (chosen.state != noIndex) {
        title = tr("Remove a state");
    } else {
        title = selectedNodes().size() > 1 ? tr("Remove nodes") : tr("Remove %1").arg(nameText(chosen.node));
    }
    editChosen(title, [&](GraphDesc& graph, std::uint32_t node) -> Result<> {
        std::vector<TransitionDesc>& transitions = graph.nodes[node].transitions;
        if (chosen.transition != noIndex) {
            transitions.erase(transitions.begin() + chosen.transition);
        } else if (chosen.state != noIndex) {
            removeState(graph.nodes[node], chosen.state);
        } else if (selectedNodes() == std::set{graphOutputNode}) {
            return fail(say("A graph keeps its output."));
        } else {
            const std::set<std::uint32_t> nodes = selectedNodes();
            std::for_each(nodes.rbegin(), nodes.rend(), [&graph](std::uint32_t each) { removeNode(graph, each); });
            alsoSelected_.clear();
        }
        choice_ = {chosen.node};
        return {};
    });
}

} // namespace fl
