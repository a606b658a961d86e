// Renaming a graph's variable, and all that sets it by name.
#pragma once

#include "core/model/scene/scene.h"

namespace fl {

/// The characters that run the graph follow with their `speedVariable`, and so do the timed actions that set it in
/// them.
[[nodiscard]] Result<> renameGraphVariable(Scene& scene, const TypeCatalog& types, const std::string& graph,
                                           const std::string& from, const std::string& to);

} // namespace fl
