// The depth buffer that a view's occlusion results came from, drawn again from what was recorded, with ids.
#pragma once

#include "core/analysis/state/frame_state.h"
#include "core/raster/depth_buffer.h"

namespace fl {

struct OcclusionReplay {
    std::shared_ptr<const OcclusionResults> results;
    DepthBuffer depth;
};

/// Null if the view used no results. The state keeps the last one, since drawing takes about a millisecond.
[[nodiscard]] std::shared_ptr<const OcclusionReplay> replayOcclusion(const FrameState& state,
                                                                     const ViewVisibility& view);

/// Null unless the results say that the primitive is hidden.
[[nodiscard]] const OcclusionResults::Hidden* findHidden(const OcclusionResults& results, std::uint32_t primitive);

/// What is in front of a box.
struct Cover {
    Footprint footprint;
    std::size_t pixels = 0;
    std::size_t openPixels = 0; ///< Those in which nothing is nearer than the box.
    float leastGap = 0;         ///< In metres along the view's axis, from a covering pixel to the box.
    std::vector<std::pair<std::uint32_t, std::size_t>> occluders; ///< With the pixels that each covers, most first.
};

[[nodiscard]] Cover coverOf(const DepthBuffer& depth, const Box& box);

/// The occluders that hide a primitive whose verdict is Occluded, and none for any other.
[[nodiscard]] std::vector<std::uint32_t> occludersOf(const FrameState& state, const ViewVisibility& view,
                                                     std::uint32_t primitive);

} // namespace fl
