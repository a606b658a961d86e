// Changes to a graph's structure that keep its indices right.
#pragma once

#include "core/model/scene/graph_desc.h"

namespace fl {

/// Unwired, and named after its type. Gives its index.
std::uint32_t addNode(GraphDesc& graph, const TypeDesc& type);
/// What it fed gets its first input instead, so that taking a node out of a chain mends the chain. The output stays.
void removeNode(GraphDesc& graph, std::uint32_t node);
/// `source` may be noIndex. Unless it saves its pose, it is taken from wherever else it was wired.
void wireInput(GraphDesc& graph, std::uint32_t node, std::size_t input, std::uint32_t source, bool isShared);

void addState(NodeDesc& machine);
/// With its transitions.
void removeState(NodeDesc& machine, std::uint32_t state);

/// Fails if it is empty, has a '/', or is one of `taken`.
[[nodiscard]] Result<> checkNewName(std::string_view name, std::span<const std::string> taken);

} // namespace fl
