// How much each mesh is used, and what it comes to in draws.
#pragma once

#include "core/analysis/state/frame_state.h"

namespace fl {

struct MeshUsage {
    std::size_t copies = 0; ///< Instances counted.
    std::size_t primitives = 0;
    std::size_t draws = 0; ///< In the last submitted list of a view, over all passes and after merging.
};

/// One for each of the state's meshes.
[[nodiscard]] std::vector<MeshUsage> meshUsageOf(const FrameState& state, std::size_t view);
[[nodiscard]] std::string meshUsageCsv(const Assets& assets, std::span<const MeshUsage> usage);

} // namespace fl
