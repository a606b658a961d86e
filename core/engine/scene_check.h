#pragma once

#include "core/model/scene.h"

namespace fl {

/// Checks all that a scene says about its actors, scatter rules and timed actions. The error says where.
[[nodiscard]] Result<> checkScene(const Scene& scene, const TypeCatalog& types, const Assets& assets);

} // namespace fl
