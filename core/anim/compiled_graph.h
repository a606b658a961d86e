// A graph ready to run: its nodes in one array, with their properties set. Each instance copies them.
#pragma once

#include "core/anim/anim_class.h"

namespace fl {

struct CompiledGraph {
    std::shared_ptr<const GraphInfo> info;
    std::uint32_t version = 0;
    bool canRunOnWorker = true;
    Owned<AnimClass> nativeClass;
    std::vector<Owned<AnimNode>> nodes;
    std::vector<std::uint32_t> preUpdated; ///< The nodes that ask for it.

    /// The graph must have no problems. It is added to `table`.
    CompiledGraph(GraphInfo graph, GraphTable& table, const TypeList<AnimNode>& nodeTypes,
                  const TypeList<AnimClass>& classes, const Assets& assets);
};

using GraphPtr = std::shared_ptr<const CompiledGraph>;

void sortByName(std::vector<GraphPtr>& graphs);
/// Among graphs that are sorted so. Null if there is none of that name.
[[nodiscard]] GraphPtr findGraph(std::span<const GraphPtr> graphs, std::string_view name);

} // namespace fl
