// Which of a scene's meshes are virtualised, and giving them their cluster trees.
#pragma once

#include "core/base/progress.h"
#include "core/model/scene/scene.h"

#include <filesystem>

namespace fl {

/// Nothing if it can be.
[[nodiscard]] std::optional<Message> whyNotVirtualizable(const Mesh& mesh);
[[nodiscard]] bool isVirtualized(const Scene& scene, std::string_view mesh);
void setVirtualized(Scene& scene, std::string_view mesh, bool on);

/// Gives each virtualised mesh the tree that `earlier` has for the same triangles.
void keepClusterTrees(Assets& assets, const Scene& scene, const Assets& earlier);
[[nodiscard]] bool lacksClusterTree(const Scene& scene, const Mesh& mesh);

struct ClusterOptions {
    Progress progress;
    std::filesystem::path cacheFolder; ///< Empty, to keep nothing on disk.
};

/// The scene's assets with a tree for each virtualised mesh. Once it is stopped, the rest go without.
[[nodiscard]] std::shared_ptr<const Assets> withClusterTrees(const Scene& scene, std::shared_ptr<const Assets> assets,
                                                             const ClusterOptions& options);

} // namespace fl
