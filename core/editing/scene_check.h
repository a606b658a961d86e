#pragma once

#include "core/model/scene/scene.h"

namespace fl {

/// Checks all that a scene says about its actors, scatter rules and timed actions. The error says where.
[[nodiscard]] Result<> checkScene(const Scene& scene, const TypeCatalog& types, const Assets& assets);

/// Such properties count towards a limit for the whole scene.
[[nodiscard]] inline bool addsInstances(std::string_view property) {
    return property == "instances" || property == "scatteredInstances";
}

} // namespace fl
