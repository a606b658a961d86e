// Turning meshes into instanced primitives, and back. Both take the objects with all that hangs from them, and keep
// each copy exactly once, where it was and with its settings. What could not be kept so is left as it is. A rule stands
// for all of its actors, and so does a component of one whose root is not chosen. They fail if nothing can be turned.
#pragma once

#include "core/model/scene/scene.h"

namespace fl {

struct Converted {
    std::vector<ObjectId> objects;
    std::size_t meshes = 0;
    std::size_t primitives = 0;     ///< The instanced ones.
    std::size_t left = 0;           ///< Chosen primitives that stay as they were.
    std::optional<Message> whyLeft; ///< The first of those.
};

/// A hierarchical instanced primitive for each set of meshes that are alike in all but their places.
[[nodiscard]] Result<Converted> convertToInstances(Scene& scene, std::span<const ObjectId> objects,
                                                   const TypeCatalog& types);
/// An actor for each instance.
[[nodiscard]] Result<Converted> convertToActors(Scene& scene, std::span<const ObjectId> objects,
                                                const TypeCatalog& types);

} // namespace fl
