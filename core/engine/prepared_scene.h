// A scene that has been checked against the registered types, with its meshes built and its graphs compiled. Nothing
// that follows can fail. Any number of engines, on any threads, may share one.
#pragma once

#include "core/editing/virtualized_meshes.h"
#include "core/model/rows/frame_record.h"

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

/// With no registry, the built-in types. `assets` are the scene's, where the caller has built them already.
[[nodiscard]] Result<PreparedScenePtr> prepareScene(Scene scene, std::shared_ptr<const TypeRegistry> types = nullptr,
                                                    std::shared_ptr<const Assets> assets = nullptr,
                                                    const BuildOptions& building = {});
/// The same, so that its records can follow those of `shared`: they share its assets, names and graphs.
[[nodiscard]] Result<PreparedScenePtr> prepareSceneWithin(const RecordContext& shared, Scene scene,
                                                          std::shared_ptr<const TypeRegistry> types = nullptr);

[[nodiscard]] TypeCatalog catalogOf(const std::shared_ptr<const TypeRegistry>& types);

/// Spawns, attaches and registers every actor, in order of id.
void populateWorld(World& world, NameTable& names, const Scene& scene);

} // namespace fl
