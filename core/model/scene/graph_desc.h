// An animation graph as its author wrote it. It may have mistakes, which analyseGraph() finds.
#pragma once

#include "core/model/scene/properties.h"

#include <optional>

namespace fl {

struct TransitionDesc {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::string rule;
    float blendSeconds = 0.2F;
    int priority = 1; ///< Of those whose rules hold, the one with the lowest is taken, and of those the first.
    bool atClipEnd =
        false; ///< It also waits until its fade would end with the leading clip of the state that it leaves.

    bool operator==(const TransitionDesc&) const = default;
};

struct SampleDesc {
    std::string clip;
    float x = 0;
    float y = 0;

    bool operator==(const SampleDesc&) const = default;
};

struct NodeDesc {
    std::string name;
    std::string type;
    Properties properties;
    std::map<std::string, std::string, std::less<>> pins; ///< Expressions that drive its numeric inputs.
    /// The nodes whose poses it reads. One that is noIndex or left out is the rest pose.
    std::vector<std::uint32_t> inputs;
    std::vector<std::string> states; ///< Of a state machine: a name for each input.
    std::vector<TransitionDesc> transitions;
    std::vector<SampleDesc> samples; ///< Of a blend space.
    std::optional<glm::vec2> place;  ///< Of its top left corner on the editor's canvas. With none it is laid out.

    [[nodiscard]] std::uint32_t input(std::size_t index) const {
        return index < inputs.size() ? inputs[index] : noIndex;
    }
    /// Empty if it is not set.
    [[nodiscard]] std::string_view text(std::string_view property) const {
        const auto found = properties.find(property);
        const auto* value = found != properties.end() ? std::get_if<std::string>(&found->second) : nullptr;
        return value != nullptr ? *value : std::string_view();
    }
    bool operator==(const NodeDesc&) const = default;
};

/// A member of a struct is a variable whose name has dots, as in "aim.yaw".
struct VariableDesc {
    std::string name;
    float initial = 0;

    bool operator==(const VariableDesc&) const = default;
};

inline constexpr const char* defaultAnimClass = "AnimInstance";

/// The first node is the output.
struct GraphDesc {
    static constexpr std::size_t mostOfEach = 1000; ///< Nodes, variables, lines, and a node's states or transitions.
    static constexpr std::size_t mostSamples = 64;

    std::string name;
    bool multiThreaded = true;
    std::vector<VariableDesc> variables;
    std::vector<NodeDesc> nodes;
    std::string nativeClass = defaultAnimClass;
    bool fastPath = true;
    bool warnOffFastPath = false;
    // Lines of the form "variable = expression".
    std::vector<std::string> eventGraph;
    std::vector<std::string> threadSafeUpdate;

    bool operator==(const GraphDesc&) const = default;
};

/// Whether they differ at most in where their nodes stand.
[[nodiscard]] inline bool runAlike(GraphDesc one, GraphDesc other) {
    for (GraphDesc* graph : {&one, &other}) {
        for (NodeDesc& node : graph->nodes) {
            node.place.reset();
        }
    }
    return one == other;
}

[[nodiscard]] inline GraphDesc restPoseGraph(std::string name) {
    return {.name = std::move(name), .nodes = {{"Output pose", "Output"}}};
}

} // namespace fl
