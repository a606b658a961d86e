// Builds animation graphs for tests, with nodes wired by name.
#pragma once

#include "core/base/text.h"
#include "core/model/scene/graph_desc.h"
#include "tests/support/require.h"

namespace fl::test {

/// So that a test may write 5 for 5.0.
template <class T>
Value propertyValue(const T& value) {
    if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) {
        return static_cast<double>(value);
    } else {
        return value;
    }
}

struct NodeBuilder {
    template <class T>
    NodeBuilder& set(const std::string& property, const T& value) {
        desc.properties[property] = propertyValue(value);
        return *this;
    }
    NodeBuilder& pin(const std::string& name, const std::string& expression) {
        desc.pins[name] = expression;
        return *this;
    }
    /// With no pose, the rest pose.
    NodeBuilder& state(const std::string& name, const std::string& pose = {}) {
        desc.states.push_back(name);
        inputs.push_back(pose);
        return *this;
    }
    NodeBuilder& transition(const TransitionDesc& transition) {
        desc.transitions.push_back(transition);
        return *this;
    }

    NodeDesc desc;
    std::vector<std::string> inputs;
};

inline NodeBuilder node(const std::string& name, const std::string& type, const std::vector<std::string>& inputs = {}) {
    return {{name, type}, inputs};
}

inline NodeBuilder player(const std::string& name, const std::string& clip) {
    return node(name, "SequencePlayer").set("clip", clip);
}

/// A graph whose output reads the first of `nodes`.
inline GraphDesc graphOf(const std::string& name, std::vector<NodeBuilder> nodes,
                         const std::vector<VariableDesc>& variables = {}) {
    nodes.insert(nodes.begin(), node("Out", "Output", {nodes.front().desc.name}));
    GraphDesc graph{.name = name, .variables = variables};
    std::ranges::transform(nodes, std::back_inserter(graph.nodes), &NodeBuilder::desc);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const std::string& input : nodes[i].inputs) {
            graph.nodes[i].inputs.push_back(indexOfName(graph.nodes, input));
        }
    }
    return graph;
}

} // namespace fl::test
