// The writers of a scene file's sections, which mirror the readers of scene_sections.h.
#pragma once

#include "core/io/json/json_layout.h"
#include "core/model/scene/scene.h"

namespace fl {

[[nodiscard]] Json jsonOf(const Material& material);
[[nodiscard]] Json jsonOf(const MeshRecipe& mesh);
[[nodiscard]] Json jsonOf(const Montage& montage);
[[nodiscard]] Json jsonOf(const MaterialEdit& edit);
[[nodiscard]] Json jsonOf(const MeshEdit& edit);
[[nodiscard]] Json jsonOf(const ClipEdit& edit);
[[nodiscard]] Json jsonOf(const NodeIdentity& node);
[[nodiscard]] Json jsonOf(const GraphDesc& graph, const Scene& scene, const TypeCatalog& types);
[[nodiscard]] Json jsonOf(const ActorDesc& actor, const Scene& scene, const TypeCatalog& types);
[[nodiscard]] Json jsonOf(const ScatterDesc& rule, const Scene& scene, const TypeCatalog& types);
[[nodiscard]] Json jsonOf(const TimedAction& action, const Scene& scene, const TypeCatalog& types);

/// In the order in which the type has them.
void putProperties(Json& into, const Properties& properties, const TypeDesc& type, const Scene& scene,
                   std::span<const ComponentDesc> siblings = {});

[[nodiscard]] inline Json jsonOf(float number) {
    return widened(number);
}

[[nodiscard]] inline Json jsonOf(Vec3 vector) {
    return {jsonOf(vector.x), jsonOf(vector.y), jsonOf(vector.z)};
}

template <class T>
    requires std::constructible_from<Json, T>
Json jsonOf(const T& plain) {
    return plain;
}

/// Leaves out what a reader takes by default.
template <class T>
void putUnlessDefault(Json& into, const char* key, const T& value, const std::type_identity_t<T>& defaultValue) {
    if (value != defaultValue) {
        into[key] = jsonOf(value);
    }
}

/// Leaves out an empty list.
template <class Items, class Write>
void putEach(Json& into, const char* key, const Items& items, Write write) {
    for (const auto& item : items) {
        Json written = write(item);
        into[key].push_back(std::move(written));
    }
}

} // namespace fl
