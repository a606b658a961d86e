// A scene's model files: joining their assets to its own.
#pragma once

#include "core/model/scene/scene.h"

namespace fl {

/// For one that gives only assets, which take the new name too.
[[nodiscard]] ImportDesc renamedImport(ImportDesc import, const std::string& name);

/// Removes it with its actors. Whatever else uses its assets is then for checkScene() to find.
void removeImport(Scene& scene, std::string_view name);

/// The scene's own, those of its model files, and a placeholder for each that it names in a file which lacks it. The
/// user's edits are applied.
[[nodiscard]] Result<Assets> assetsOf(const Scene& scene, const TypeCatalog& types, const BuiltMeshes& built = {});

/// Scales the import's actors about its origin. One that the user has moved stays where it is.
void setImportScale(Scene& scene, std::string_view name, float scale);
/// One of the model's own actors, as the scene takes it.
[[nodiscard]] ActorDesc atImportScale(ActorDesc actor, const ImportDesc& import);

/// Every file that the scene's imports read, or would if it were there.
[[nodiscard]] std::vector<std::string> modelFilesOf(const Scene& scene);
/// Those that a model takes something from, though they are not in its own folder.
[[nodiscard]] std::vector<std::string> outsideFilesOf(const ImportedModel& model);
/// The name of an asset that only a placeholder stands for, if there is one.
[[nodiscard]] std::optional<std::string> firstPlaceholderIn(const Assets& assets);

/// Looks at all of a box.
[[nodiscard]] Viewpoint viewpointFor(const Box& bounds);

} // namespace fl
