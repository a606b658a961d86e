// A scene's model files: keeping its actors in step with them, and joining their assets to its own.
#pragma once

#include "core/model/scene.h"

namespace fl {

/// Adds the import, or replaces the one of its name. Actors are added, removed and given the file's values as its nodes
/// say, and all that the user did to them stays: values, names, attachments, components and deletions. One whose node
/// has gone stays if it was edited. A file that could not be read changes no actor.
void applyImport(Scene& scene, ImportDesc import, const TypeCatalog& types);

/// Removes it with its actors. Whatever else uses its assets is then for checkScene() to find.
void removeImport(Scene& scene, std::string_view name);

/// The scene's own, those of its model files, and a placeholder for each that it names in a file which lacks it.
[[nodiscard]] Result<Assets> assetsOf(const Scene& scene, const TypeCatalog& types);

/// Looks at all of a box.
[[nodiscard]] Viewpoint viewpointFor(const Box& bounds);

} // namespace fl
