// A scene file's animation graphs and montages.
#include "core/base/text.h"
#include "core/io/scene/scene_sections.h"

namespace fl {
namespace {

constexpr double longestBlendSeconds = 60;
constexpr std::uint32_t maxTransitionPriority = 1000;

float readSeconds(const JsonNode& value) {
    return value.real(0, longestBlendSeconds);
}

/// An empty name leaves it unwired.
std::uint32_t readWire(const JsonNode& node, const std::vector<std::string>& nodeNames) {
    return node.text().empty() ? noIndex : node.choice(say("node"), nodeNames);
}

void readStates(const JsonNode& node, const std::vector<std::string>& nodeNames, NodeDesc& desc) {
    UniqueNames stateNames;
    for (const JsonNode& state : node.itemsOf("states")) {
        state.allowKeys({"name", "pose"});
        desc.states.push_back(stateNames.read(state));
        desc.inputs.push_back(readWire(state["pose"], nodeNames));
    }
    for (const JsonNode& item : node.itemsOf("transitions")) {
        item.allowKeys({"from", "to", "rule", "blendSeconds", "priority", "atClipEnd"});
        TransitionDesc& transition = desc.transitions.emplace_back(
            TransitionDesc{item["from"].choice(say("state"), desc.states), item["to"].choice(say("state"), desc.states),
                           item["rule"].scalarText()});
        item.readIfPresent("atClipEnd", transition.atClipEnd, &JsonNode::boolean);
        item.readIfPresent("blendSeconds", transition.blendSeconds, readSeconds);
        item.readIfPresent("priority", transition.priority, [](const JsonNode& value) {
            return static_cast<int>(value.whole(0, maxTransitionPriority));
        });
    }
}

NodeDesc readNode(const JsonNode& node, const std::vector<std::string>& nodeNames, const TypeCatalog& types) {
    TypeDesc type = types.nodes[node["type"].choice(say("node type"), namesOf(types.nodes))];
    // A number that is out of range is for analyseGraph() to find, since a draft may have one.
    for (PropertyDesc& property : type.properties) {
        property.min = std::numeric_limits<double>::lowest();
        property.max = std::numeric_limits<double>::max();
    }
    const Scene noActors;
    NodeDesc desc{node["name"].name(), type.name,
                  readProperties(node, type,
                                 {"name", "type", "at", "inputs", "pins", "states", "transitions", "samples"},
                                 {noActors, {}})};
    node.readIfPresent("at", desc.place, [](const JsonNode& place) { return glm::vec2(place.pair()); });
    for (const JsonNode& input : node.itemsOf("inputs")) {
        desc.inputs.push_back(readWire(input, nodeNames));
    }
    for (const JsonNode& pin : node.membersOf("pins")) {
        desc.pins[pin.label()] = pin.scalarText();
    }
    for (const JsonNode& sample : node.itemsOf("samples")) {
        sample.allowKeys({"clip", "x", "y"});
        desc.samples.push_back(
            {sample["clip"].text(), sample["x"].real(), type.shape.sampleAxes > 1 ? sample["y"].real() : 0});
    }
    readStates(node, nodeNames, desc);
    return desc;
}

/// An object is a struct, whose members get its name and a dot before theirs.
void readVariables(const std::vector<JsonNode>& members, const std::string& prefix,
                   std::vector<VariableDesc>& variables) {
    for (const JsonNode& member : members) {
        const std::string name = prefix + member.label();
        if (member.isObject()) {
            readVariables(member.members(), name + '.', variables);
            continue;
        }
        if (variables.size() >= GraphDesc::mostOfEach) {
            member.refuse(say("A graph has at most %1 variables.", GraphDesc::mostOfEach));
        }
        if (indexOfName(variables, name) != noIndex) {
            member.refuse(say("The name \"%1\" is used twice.", name));
        }
        const std::string text = member.scalarText();
        float initial = 0;
        if (text == "true") {
            initial = 1;
        } else if (text == "false") {
            initial = 0;
        } else {
            initial = member.real();
        }
        variables.push_back({name, initial});
    }
}

} // namespace

std::vector<GraphDesc> readGraphs(const JsonNode& root, const TypeCatalog& types) {
    std::vector<GraphDesc> graphs;
    UniqueNames names;
    for (const JsonNode& node : root.itemsOf("graphs")) {
        node.allowKeys({"name", "class", "multiThreaded", "fastPath", "warnOffFastPath", "variables", "eventGraph",
                        "threadSafeUpdate", "nodes", "draft"});
        GraphDesc& graph = graphs.emplace_back(GraphDesc{names.read(node)});
        node.readIfPresent("class", graph.nativeClass, &JsonNode::text);
        node.readIfPresent("multiThreaded", graph.multiThreaded, &JsonNode::boolean);
        node.readIfPresent("fastPath", graph.fastPath, &JsonNode::boolean);
        node.readIfPresent("warnOffFastPath", graph.warnOffFastPath, &JsonNode::boolean);
        readVariables(node.membersOf("variables"), {}, graph.variables);
        std::ranges::transform(node.itemsOf("eventGraph"), std::back_inserter(graph.eventGraph), &JsonNode::text);
        std::ranges::transform(node.itemsOf("threadSafeUpdate"), std::back_inserter(graph.threadSafeUpdate),
                               &JsonNode::text);
        UniqueNames unique;
        std::vector<std::string> nodeNames;
        const std::vector<JsonNode> items = node["nodes"].items();
        std::ranges::transform(items, std::back_inserter(nodeNames),
                               [&](const JsonNode& item) { return unique.read(item); });
        for (const JsonNode& item : items) {
            graph.nodes.push_back(readNode(item, nodeNames, types));
        }
    }
    return graphs;
}

std::vector<Montage> readMontages(const JsonNode& root) {
    std::vector<Montage> montages;
    UniqueNames names;
    for (const JsonNode& node : root.itemsOf("montages")) {
        node.allowKeys({"name", "clip", "slot", "syncGroup", "blendIn", "blendOut", "networked", "sections"});
        Montage& montage = montages.emplace_back(Montage{names.read(node), node["clip"].text(), node["slot"].text()});
        node.readIfPresent("syncGroup", montage.syncGroup, &JsonNode::text);
        node.readIfPresent("blendIn", montage.blendIn, readSeconds);
        node.readIfPresent("blendOut", montage.blendOut, readSeconds);
        node.readIfPresent("networked", montage.networked, &JsonNode::boolean);
        UniqueNames sectionNames;
        const std::vector<JsonNode> items = node.itemsOf("sections");
        for (const JsonNode& item : items) {
            item.allowKeys({"name", "start", "next"});
            const auto following = static_cast<std::uint32_t>(montage.sections.size() + 1);
            montage.sections.push_back(
                {sectionNames.read(item), item["start"].real(0), following < items.size() ? following : noIndex});
        }
        for (std::size_t i = 0; i < items.size(); ++i) {
            items[i].readIfPresent("next", montage.sections[i].next, [&](const JsonNode& next) {
                return next.text().empty() ? noIndex : next.choice(say("section"), namesOf(montage.sections));
            });
        }
    }
    return montages;
}

} // namespace fl
