// Changes to a graph's structure that keep its indices right.
#pragma once

#include "core/model/scene/graph_desc.h"

#include <set>

namespace fl {

/// Unwired, and with no `name`, named after its type. Gives its index.
std::uint32_t addNode(GraphDesc& graph, const TypeDesc& type, std::string_view name = {});
/// What it fed gets its first input instead, so that taking a node out of a chain mends the chain. The output stays.
void removeNode(GraphDesc& graph, std::uint32_t node);
/// `source` may be noIndex. Unless it saves its pose, it is taken from wherever else it was wired.
void wireInput(GraphDesc& graph, std::uint32_t node, std::size_t input, std::uint32_t source, bool isShared);

/// Those nodes as a graph of their own, after an output, with the wires between them and the variables that they read.
[[nodiscard]] GraphDesc extractNodes(const GraphDesc& graph, const std::set<std::uint32_t>& nodes);
/// The reverse, with the top left one at `place`. Gives their names, which are new where they were taken.
std::vector<std::string> insertNodes(GraphDesc& graph, const GraphDesc& part, glm::vec2 place);

/// Its expressions and scripts follow. The variables stay in order of name, as a file gives them.
[[nodiscard]] Result<> renameVariable(GraphDesc& graph, std::uint32_t variable, const std::string& name);
void addVariable(GraphDesc& graph);

/// With no `name`, it is called State.
void addState(NodeDesc& machine, std::string_view name = {});
/// With its transitions.
void removeState(NodeDesc& machine, std::uint32_t state);

/// Fails if it is empty, has a '/', or is one of `taken`.
[[nodiscard]] Result<> checkNewName(std::string_view name, std::span<const std::string> taken);

} // namespace fl
