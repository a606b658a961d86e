// Which of a scene's meshes are virtualised, and giving them their cluster trees.
#pragma once

#include "core/assets/lods/mesh_building.h"
#include "core/base/progress.h"
#include "core/model/scene/scene.h"

#include <filesystem>

namespace fl {

/// Nothing if it can be.
[[nodiscard]] std::optional<Message> whyNotVirtualizable(const Mesh& mesh);
[[nodiscard]] bool isVirtualized(const Scene& scene, std::string_view mesh);
void setVirtualized(Scene& scene, std::string_view mesh, bool on);
/// Every mesh that can be.
void virtualizeAll(Scene& scene, const Assets& assets);

/// Gives each virtualised mesh the tree that `earlier` has for the same triangles.
void keepClusterTrees(Assets& assets, const Scene& scene, const Assets& earlier);
/// Whether finishedAssets() has anything to do.
[[nodiscard]] bool areUnfinished(const Scene& scene, const Assets& assets);

/// The scene's assets with no drafts, and a tree for each virtualised mesh. Once it is stopped, the rest stay as they
/// are.
[[nodiscard]] std::shared_ptr<const Assets> finishedAssets(const Scene& scene, std::shared_ptr<const Assets> assets,
                                                           const BuildOptions& options);

} // namespace fl
