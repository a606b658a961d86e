// Gives meshes their LODs and cluster trees: from the cache, or else built on all cores. The results are the same
// either way, and on any number of cores.
#pragma once

#include "core/assets/assets.h"
#include "core/base/progress.h"

#include <filesystem>

namespace fl {

struct BuildOptions {
    Progress progress;
    std::filesystem::path cacheFolder; ///< Empty, to keep nothing on disk.
};

struct LodRequest {
    Mesh* mesh = nullptr;
    /// They fall, and there is a LOD for each. Without them, each LOD begins where its error is a few pixels.
    std::optional<std::vector<float>> screenSizes;
};

/// Once they are stopped, the remaining meshes go without.
void addLods(std::span<const LodRequest> requests, const BuildOptions& options);
void addClusterTrees(std::span<Mesh* const> meshes, const BuildOptions& options);

} // namespace fl
