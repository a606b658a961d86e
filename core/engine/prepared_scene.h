// A scene that has been checked against the registered types, with its meshes built and its graphs compiled. Nothing
// that follows can fail. Any number of engines, on any threads, may share one.
#pragma once

#include "core/model/frame_record.h"

namespace fl {

struct Content;
struct TypeRegistry;
class World;

struct PreparedScene {
    Scene scene;
    std::shared_ptr<const Content> content;
    std::shared_ptr<const RecordContext> context;
};
using PreparedScenePtr = std::shared_ptr<const PreparedScene>;

/// With no registry, the built-in types.
[[nodiscard]] Result<PreparedScenePtr> prepareScene(Scene scene, std::shared_ptr<const TypeRegistry> types = nullptr);
[[nodiscard]] TypeCatalog catalogOf(const std::shared_ptr<const TypeRegistry>& types);

/// Spawns, attaches and registers every actor, in order of id.
void populateWorld(World& world, const PreparedScene& prepared);

} // namespace fl
