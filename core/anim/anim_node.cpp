#include "core/anim/anim_node.h"

#include "core/anim/anim_proxy.h"

namespace fl {
namespace {

/// A node keeps its own play position, so it can feed only one other. That also rules out a cycle through the output.
Result<> checkIsTree(const GraphDesc& graph) {
    std::vector<bool> used(graph.nodes.size());
    used[0] = true;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        for (const std::uint32_t input : graph.nodes[node].inputs) {
            const std::string where = "/nodes/" + std::to_string(node);
            if (input >= used.size()) {
                return fail(say("The node \"%1\" reads a node that does not exist.", graph.nodes[node].name), where);
            }
            if (used[input]) {
                return fail(say("The pose of \"%1\" is used twice, or in a cycle.", graph.nodes[input].name), where);
            }
            used[input] = true;
        }
    }
    return {};
}

Result<Owned<AnimNode>> makeNode(const NodeDesc& desc, const TypeList<AnimNode>& types, const Assets& assets) {
    const Type<AnimNode>* type = types.find(desc.type);
    if (type == nullptr) {
        return fail(unknownName(say("node type"), desc.type, namesOf(types.descriptions())), "/type");
    }
    Owned<AnimNode> node(*type, type->create());
    for (const auto& entry : desc.properties) {
        const Result<> done = type->desc.require(entry.first).and_then([&](const PropertyDesc* property) {
            return checkValue(*property, entry.second, assets).map([&] {
                type->set(*node, *property, entry.second, assets);
            });
        });
        if (!done) {
            return failWithin('/' + entry.first, done.error());
        }
    }
    return node;
}

} // namespace

Result<> AnimNode::compile(const NodeDesc& desc, const GraphDesc& /*graph*/) {
    if (!desc.states.empty() || !desc.transitions.empty()) {
        return fail(say("Only a state machine has states and transitions."));
    }
    return requirePins(desc, {});
}

Result<> AnimNode::requirePins(const NodeDesc& desc, const std::vector<std::string>& known) {
    for (const auto& [pin, text] : desc.pins) {
        if (std::ranges::count(known, pin) == 0) {
            return fail(unknownName(say("pin of %1", desc.type), pin, known), "/pins");
        }
    }
    return {};
}

void AnimNode::initialize(AnimProxy& proxy) {
    for (const std::uint32_t input : inputs_) {
        proxy.initialize(input);
    }
}

Result<CompiledGraph> CompiledGraph::compile(const GraphDesc& graph, std::uint32_t index,
                                             const TypeList<AnimNode>& types, const Assets& assets) {
    if (graph.nodes.empty() || graph.nodes.size() > maxNodes || graph.variables.size() > maxNodes) {
        return fail(say("A graph has from 1 to %1 nodes, and at most as many variables.", maxNodes));
    }
    if (const Result<> tree = checkIsTree(graph); !tree) {
        return tl::unexpected(tree.error());
    }
    CompiledGraph compiled{graph.name, index, graph.multiThreaded, true, graph.variables, {}};
    for (const NodeDesc& desc : graph.nodes) {
        const auto place = static_cast<std::uint32_t>(compiled.nodes.size());
        const Result<> added = makeNode(desc, types, assets).and_then([&](Owned<AnimNode> made) {
            AnimNode& node = *compiled.nodes.emplace_back(std::move(made));
            node.inputs_ = desc.inputs;
            node.index_ = place;
            compiled.canRunOnWorker = compiled.canRunOnWorker && node.canRunOnWorker();
            return node.compile(desc, graph);
        });
        if (!added) {
            return failWithin("/nodes/" + std::to_string(place), added.error());
        }
    }
    return compiled;
}

} // namespace fl
