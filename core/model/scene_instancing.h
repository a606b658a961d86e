// Turning meshes into instanced primitives, and back. Both take the objects with all that hangs from them, and leave
// each mesh where it was. A rule stands for all of its actors, and so does a component of one of them.
#pragma once

#include "core/model/scene.h"

namespace fl {

struct Converted {
    std::vector<ObjectId> objects;
    std::size_t meshes = 0;
    std::size_t primitives = 0;    ///< The instanced ones.
    std::set<std::string> dropped; ///< Properties that were set, and that an instance cannot have.
};

/// One actor, with a hierarchical instanced primitive for each set of meshes that are alike in all but their places.
[[nodiscard]] Result<Converted> convertToInstances(Scene& scene, std::span<const ObjectId> objects,
                                                   const TypeCatalog& types);
/// An actor for each instance.
[[nodiscard]] Result<Converted> convertToActors(Scene& scene, std::span<const ObjectId> objects,
                                                const TypeCatalog& types);

} // namespace fl
