// Which of the chosen primitives can be replaced by others that draw the same, and what has to be removed for that.
#pragma once

#include "core/model/scene/scene.h"

namespace fl {

struct ConversionPlan {
    enum class From : std::uint8_t { StaticMeshes, InstancedMeshes };

    struct Primitive {
        ObjectId object;
        /// What its replacement must hang from, to move and be hidden as it was.
        std::optional<ObjectId> anchor;
        /// Those that are not at their defaults, apart from its place and its instances.
        Properties settings;
        std::vector<Transform> copies; ///< In the anchor's space.
    };

    std::vector<Primitive> primitives;
    std::vector<ObjectId> removed; ///< For removeObjects().
    std::size_t left = 0;          ///< Primitives of the chosen kind that have to stay.
    std::optional<Message> whyLeft;
};

/// Fails, with the reason, if it would have no primitive.
[[nodiscard]] Result<ConversionPlan> planConversion(const Scene& scene, std::span<const ObjectId> objects,
                                                    ConversionPlan::From from, const TypeCatalog& types);

} // namespace fl
