// Edits that put things into a scene where the user points.
#pragma once

#include "core/model/scene/scene.h"

namespace fl {

struct Landing {
    Vec3 place{0};
    /// The user did not choose it, but is looking there. A level then stays where its file has it.
    bool isOnlyForCharacter = false;
};

/// For a model that has just been read. If its top actor is new, with an id from `firstNew` on, that takes the file's
/// name and lands. If the scene had it already, a copy lands.
void landImport(Scene& scene, const std::string& import, std::uint32_t firstNew, std::optional<Landing> landing);

/// The new top actors. Of a model that is one character, that, since its graph is what the user wants next.
[[nodiscard]] std::vector<ObjectId> toSelectAfterImport(const Scene& scene, const ImportedModel& model,
                                                        std::uint32_t firstNew);

/// The name of a mesh of the scene that is only that shape, a metre across. It is added if there is none.
[[nodiscard]] std::string requireShapeMesh(Scene& scene, Shape shape);

/// The component that takes the actor along a path, if it has one.
[[nodiscard]] std::optional<ObjectId> pathFollowerOf(const Scene& scene, const TypeCatalog& types, ActorId actor);

} // namespace fl
