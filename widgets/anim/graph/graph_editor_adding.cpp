// The graph editor's ways to add nodes and states: by a search, and from the clipboard.
#include "core/editing/graph_edits.h"
#include "core/io/scene/scene_file.h"
#include "core/io/scene/scene_writer.h"
#include "core/model/scene/scene_query.h"
#include "widgets/anim/graph/graph_editor.h"
#include "widgets/anim/graph/graph_layout.h"
#include "widgets/common/property_words.h"
#include "widgets/workspace/notices.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace fl {
namespace {

/// No type's name has it.
constexpr char clipSign = '/';
constexpr const char* nodesMimeType = "application/x-framelens-nodes";
constexpr double playerGap = 38;

} // namespace

std::vector<PickItem> GraphEditor::playerItems(const QString& heading, std::vector<PickItem> before) const {
    const auto parent = static_cast<std::uint32_t>(before.size());
    before.push_back({heading});
    for (const PickItem& clip : clipItems(parts_.document(), shown_->skeleton)) {
        if (clip.value) {
            before.push_back({clip.text, clipSign + *clip.value, parent, toQt(*clip.value)});
        }
    }
    return before;
}

void GraphEditor::offerNodes(QWidget* parent, QPoint at, QPointF place, const NodePort& port) {
    if (!shown_) {
        return;
    }
    std::vector<PickItem> items;
    if (port.input && shown_->graph->desc.nodes[port.node].input(*port.input) != noIndex) {
        items.push_back({tr("Break the link"), std::string()});
    }
    const bool needsInput = port.node != noIndex && !port.input;
    // The first type is the output, of which a graph has only one.
    for (const TypeDesc& type : std::span(parts_.document().types().nodes).subspan(1)) {
        if (!needsInput || !type.shape.inputs.empty() || type.shape.role == NodeRole::Machine) {
            items.push_back({spacedName(type.name), type.name, noIndex, plainText(say(type.help))});
        }
    }
    Picker::open(parent, at, needsInput ? items : playerItems(tr("Play a clip"), items), std::nullopt,
                 [this, place, port, graph = shown_->graph](const std::string& choice) {
                     // The port is one of that graph's.
                     if (!shown_ || !runAlike(shown_->graph->desc, graph->desc)) {
                         return;
                     }
                     if (choice.empty()) {
                         wire(noIndex, port.node, port.input.value_or(0));
                     } else {
                         addNode(choice, place, port);
                     }
                 });
}

std::uint32_t GraphEditor::addChosen(GraphDesc& graph, const std::string& choice) const {
    const std::vector<TypeDesc>& types = parts_.document().types().nodes;
    if (!choice.starts_with(clipSign)) {
        return fl::addNode(graph, types[indexOfName(types, choice)]);
    }
    const std::string clip = choice.substr(1);
    const std::uint32_t node = fl::addNode(graph, types[indexOfName(types, "SequencePlayer")],
                                           nameWithinModel(parts_.document().scene(), clip));
    graph.nodes[node].properties["clip"] = clip;
    return node;
}

void GraphEditor::addNode(const std::string& choice, QPointF place, const NodePort& port) {
    edit(tr("Add a node"), [&](GraphDesc& graph) -> Result<> {
        const std::uint32_t node = addChosen(graph, choice);
        // Its port is where the wire was let go.
        graph.nodes[node].place = storedPlace(port.input ? place - QPointF(NodeBox::width, 0) : place);
        const auto roleOf = [&graph, &types = parts_.document().types().nodes](std::uint32_t each) {
            return types[indexOfName(types, graph.nodes[each].type)].shape.role;
        };
        const auto savesPose = [&roleOf](std::uint32_t each) { return roleOf(each) == NodeRole::SavesPose; };
        if (port.input) {
            wireInput(graph, port.node, *port.input, node, savesPose(node));
        } else if (port.node != noIndex) {
            wireInput(graph, node, 0, port.node, savesPose(port.node));
        }
        // With one saved pose there is no doubt which a new node uses.
        std::vector<std::uint32_t> saved;
        for (std::uint32_t other = 0; other < graph.nodes.size(); ++other) {
            if (savesPose(other)) {
                saved.push_back(other);
            }
        }
        if (saved.size() == 1 && roleOf(node) == NodeRole::UsesPose && graph.nodes[node].input(0) == noIndex) {
            wireInput(graph, node, 0, saved.front(), true);
        }
        choice_ = {graph.nodes[node].name};
        alsoSelected_.clear();
        return {};
    });
}

void GraphEditor::offerStates(QWidget* parent, QPoint at) {
    if (shown_) {
        Picker::open(parent, at, playerItems(tr("A state that plays"), {{tr("An empty state"), std::string()}}),
                     std::nullopt, [this](const std::string& choice) { addState(choice); });
    }
}

void GraphEditor::addState(const std::string& choice) {
    editChosen(tr("Add a state"), [&](GraphDesc& graph, std::uint32_t machine) -> Result<> {
        const auto state = static_cast<std::uint32_t>(graph.nodes[machine].states.size());
        choice_ = {choice_.node, state};
        if (choice.empty()) {
            fl::addState(graph.nodes[machine]);
            return {};
        }
        // To the left of the machine, under all that stands there.
        QPointF place = placedNodes(*shown_)[machine].rect.topLeft() - QPointF(NodeBox::width + playerGap, 0);
        for (const NodeBox& box : placedNodes(*shown_)) {
            if (std::abs(box.rect.left() - place.x()) < NodeBox::width) {
                place.setY(std::max(place.y(), box.rect.bottom() + playerGap / 2));
            }
        }
        const std::uint32_t player = addChosen(graph, choice);
        graph.nodes[player].place = storedPlace(place);
        fl::addState(graph.nodes[machine], graph.nodes[player].name);
        wireInput(graph, machine, state, player, false);
        return {};
    });
}

void GraphEditor::copyNodes() {
    if (selectedNodes().empty()) {
        return;
    }
    GraphDesc graph = shown_->graph->desc;
    const std::vector<NodeBox> boxes = placedNodes(*shown_);
    for (std::size_t node = 0; node < boxes.size(); ++node) {
        graph.nodes[node].place = storedPlace(boxes[node].rect.topLeft());
    }
    auto* data = new QMimeData;
    const std::string text = sceneText({.graphs = {extractNodes(graph, selectedNodes())}}, parts_.document().types());
    data->setData(QLatin1String(nodesMimeType), QByteArray::fromStdString(text));
    QGuiApplication::clipboard()->setMimeData(data);
}

void GraphEditor::pasteNodes(QPointF place) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const Result<Scene> part =
        readSceneText(data != nullptr ? data->data(QLatin1String(nodesMimeType)).toStdString() : std::string(), "");
    if (!part || part->graphs.size() != 1) {
        parts_.notices().note(tr("The clipboard has no nodes to paste"));
        return;
    }
    edit(tr("Paste nodes"), [&](GraphDesc& graph) -> Result<> {
        const std::vector<std::string> names = insertNodes(graph, part->graphs.front(), storedPlace(place));
        alsoSelected_ = {names.begin(), names.end()};
        choice_ = {names.empty() ? std::string() : names.front()};
        return {};
    });
}

} // namespace fl
