#include "core/editing/graph_edits.h"

#include "core/base/text.h"
#include "core/editing/scene_references.h"
#include "core/model/scene/expression.h"

#include <functional>

namespace fl {
namespace {

std::string numberedName(const std::string& stem, std::span<const std::string> taken) {
    std::string name = stem;
    for (int number = 2; std::ranges::count(taken, name) > 0; ++number) {
        name = stem + ' ' + std::to_string(number);
    }
    return name;
}

/// Calls `visit` with each word of an expression or a line, which it may change.
void forEachWord(std::string& text, const std::function<void(std::string&)>& visit) {
    for (std::size_t at = text.find_first_not_of(expressionSeparators); at != std::string::npos;
         at = text.find_first_not_of(expressionSeparators, at)) {
        std::string word = text.substr(at, text.find_first_of(expressionSeparators, at) - at);
        const std::size_t length = word.size();
        visit(word);
        text.replace(at, length, word);
        at += word.size();
    }
}

void forEachWord(GraphDesc& graph, const std::function<void(std::string&)>& visit) {
    for (NodeDesc& node : graph.nodes) {
        for (auto& [pin, expression] : node.pins) {
            forEachWord(expression, visit);
        }
        for (TransitionDesc& transition : node.transitions) {
            forEachWord(transition.rule, visit);
        }
    }
    for (std::vector<std::string>* script : {&graph.eventGraph, &graph.threadSafeUpdate}) {
        for (std::string& line : *script) {
            forEachWord(line, visit);
        }
    }
}

void sortVariables(GraphDesc& graph) {
    std::ranges::sort(graph.variables, {}, &VariableDesc::name);
}

} // namespace

std::uint32_t addNode(GraphDesc& graph, const TypeDesc& type, std::string_view name) {
    graph.nodes.push_back({numberedName(name.empty() ? type.name : fitForName(name), namesOf(graph.nodes)), type.name});
    if (type.shape.sampleAxes > 0 && indexOfName(graph.variables, "speed") != noIndex) {
        graph.nodes.back().pins[type.shape.pins[static_cast<std::size_t>(type.shape.sampleAxes) - 1].name] = "speed";
    }
    if (type.find("slot") != nullptr) {
        graph.nodes.back().properties["slot"] = std::string("Default");
    }
    if (type.shape.role == NodeRole::Machine) {
        addState(graph.nodes.back());
    }
    return static_cast<std::uint32_t>(graph.nodes.size() - 1);
}

void removeNode(GraphDesc& graph, std::uint32_t node) {
    if (node == 0) {
        return;
    }
    const std::uint32_t replacement = graph.nodes[node].input(0) != node ? graph.nodes[node].input(0) : noIndex;
    graph.nodes.erase(graph.nodes.begin() + node);
    for (NodeDesc& each : graph.nodes) {
        for (std::uint32_t& input : each.inputs) {
            if (input == node) {
                input = replacement;
            }
            if (input != noIndex && input > node) {
                --input;
            }
        }
    }
}

void wireInput(GraphDesc& graph, std::uint32_t node, std::size_t input, std::uint32_t source, bool isShared) {
    for (std::size_t i = 0; !isShared && i < graph.nodes.size(); ++i) {
        std::ranges::replace(graph.nodes[i].inputs, source, noIndex);
    }
    std::vector<std::uint32_t>& inputs = graph.nodes[node].inputs;
    inputs.resize(std::max(inputs.size(), input + 1), noIndex);
    inputs[input] = source;
}

GraphDesc extractNodes(const GraphDesc& graph, const std::set<std::uint32_t>& nodes) {
    GraphDesc part = restPoseGraph(graph.name);
    part.nodes.front().name = numberedName("Output", namesOf(graph.nodes));
    std::map<std::uint32_t, std::uint32_t> places;
    for (const std::uint32_t node : nodes) {
        if (node != 0) {
            places[node] = static_cast<std::uint32_t>(part.nodes.size());
            part.nodes.push_back(graph.nodes[node]);
        }
    }
    for (NodeDesc& node : part.nodes) {
        for (std::uint32_t& input : node.inputs) {
            input = places.contains(input) ? places[input] : noIndex;
        }
    }
    std::set<std::string> words;
    forEachWord(part, [&words](const std::string& word) { words.insert(word); });
    std::ranges::copy_if(graph.variables, std::back_inserter(part.variables),
                         [&words](const VariableDesc& each) { return words.contains(each.name); });
    return part;
}

std::vector<std::string> insertNodes(GraphDesc& graph, const GraphDesc& part, glm::vec2 place) {
    const std::span copies = std::span(part.nodes).subspan(std::min<std::size_t>(part.nodes.size(), 1));
    glm::vec2 corner(largestNumber);
    for (const NodeDesc& node : copies) {
        corner = glm::min(corner, node.place.value_or(glm::vec2(0)));
    }
    const auto shift = static_cast<std::uint32_t>(graph.nodes.size() - 1);
    std::vector<std::string> names;
    for (NodeDesc node : copies) {
        node.name = names.emplace_back(numberedName(node.name, namesOf(graph.nodes)));
        node.place = node.place.value_or(glm::vec2(0)) - corner + place;
        for (std::uint32_t& input : node.inputs) {
            input = input != noIndex && input != 0 ? input + shift : noIndex;
        }
        graph.nodes.push_back(std::move(node));
    }
    std::ranges::copy_if(part.variables, std::back_inserter(graph.variables), [&graph](const VariableDesc& each) {
        return indexOfName(graph.variables, each.name) == noIndex;
    });
    sortVariables(graph);
    return names;
}

Result<> renameVariable(GraphDesc& graph, std::uint32_t variable, const std::string& name) {
    const std::string old = graph.variables[variable].name;
    if (name == old) {
        return {};
    }
    const Result<Expression> read = Expression::compile(name, std::array{VariableDesc{name}});
    if (!read || read->variablesRead().empty() || name.find_first_of(expressionSeparators) != std::string::npos) {
        return fail(say("A variable's name is one word, such as isJumping, and is no number."));
    }
    return checkNewName(name, namesOf(graph.variables)).map([&] {
        graph.variables[variable].name = name;
        forEachWord(graph, [&](std::string& word) {
            if (word == old) {
                word = name;
            }
        });
        sortVariables(graph);
    });
}

void addVariable(GraphDesc& graph) {
    std::string name = "variable";
    for (int number = 2; indexOfName(graph.variables, name) != noIndex; ++number) {
        name = "variable" + std::to_string(number);
    }
    graph.variables.push_back({name});
    sortVariables(graph);
}

void addState(NodeDesc& machine, std::string_view name) {
    machine.states.push_back(numberedName(name.empty() ? "State" : fitForName(name), machine.states));
    machine.inputs.resize(machine.states.size(), noIndex);
}

void removeState(NodeDesc& machine, std::uint32_t state) {
    machine.inputs.resize(machine.states.size(), noIndex);
    machine.inputs.erase(machine.inputs.begin() + state);
    machine.states.erase(machine.states.begin() + state);
    std::erase_if(machine.transitions,
                  [state](const TransitionDesc& each) { return each.from == state || each.to == state; });
    for (TransitionDesc& each : machine.transitions) {
        if (each.from > state) {
            --each.from;
        }
        if (each.to > state) {
            --each.to;
        }
    }
}

Result<> checkNewName(std::string_view name, std::span<const std::string> taken) {
    if (trimmed(name).empty() || name.find('/') != std::string_view::npos) {
        return fail(say("A name may not be empty, or have a \"/\" in it."));
    }
    if (std::ranges::count(taken, name) != 0) {
        return fail(say("The name \"%1\" is used twice.", name));
    }
    return {};
}

} // namespace fl
