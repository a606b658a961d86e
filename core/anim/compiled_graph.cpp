#include "core/anim/compiled_graph.h"

namespace fl {

namespace {

std::string_view nameOfGraph(const GraphPtr& graph) {
    return graph->info->desc.name;
}

} // namespace

CompiledGraph::CompiledGraph(GraphInfo graph, GraphTable& table, const TypeList<AnimNode>& nodeTypes,
                             const TypeList<AnimClass>& classes, const Assets& assets)
    : info(std::make_shared<const GraphInfo>(std::move(graph))), version(table.add(info)) {
    assert(info->problems.empty());
    const Type<AnimClass>& classType = *classes.find(info->desc.nativeClass);
    nativeClass = {classType, classType.create()};
    canRunOnWorker = nativeClass->canRunOnWorker();
    for (std::uint32_t index = 0; index < info->nodes.size(); ++index) {
        const NodeDesc& desc = info->desc.nodes[index];
        const Type<AnimNode>& type = *nodeTypes.find(desc.type);
        AnimNode& node = *nodes.emplace_back(type, type.create());
        for (const auto& [name, value] : desc.properties) {
            type.set(node, *type.desc.find(name), value, assets);
        }
        node.desc_ = &desc;
        node.info_ = &info->nodes[index];
        node.index_ = index;
        node.setUp(assets);
        canRunOnWorker = canRunOnWorker && (!node.info().isReached || node.canRunOnWorker());
        if (node.wantsPreUpdate()) {
            preUpdated.push_back(index);
        }
    }
}

void sortByName(std::vector<GraphPtr>& graphs) {
    std::ranges::stable_sort(graphs, {}, nameOfGraph);
}

GraphPtr findGraph(std::span<const GraphPtr> graphs, std::string_view name) {
    const auto found = std::ranges::lower_bound(graphs, name, {}, nameOfGraph);
    return found != graphs.end() && nameOfGraph(*found) == name ? *found : nullptr;
}

} // namespace fl
