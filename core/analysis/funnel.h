// The stages from all primitives to draws, and who is in each.
#pragma once

#include "core/analysis/pixel_census.h"

namespace fl {

enum class Stage : std::uint8_t {
    All,
    Shown,
    InRange,
    InFrustum,
    Visible,
    Collected,
    Batches,
    Commands,
    Draws,
    OnScreen,
    // Those that leave or join on the way. The first four are in Verdict's order.
    Hidden,
    OutOfRange,
    OutsideFrustum,
    Occluded,
    ShadowOnly,
    Wasted,
    // The virtualised path, which runs beside the four from Collected on.
    Virtualized,
    CutInstances,
    CutClusters,
    DrawnClusters,
};
inline constexpr std::size_t stageCount = raw(Stage::DrawnClusters) + 1;

[[nodiscard]] constexpr bool needsPixels(Stage stage) {
    return stage == Stage::OnScreen || stage == Stage::Wasted;
}

/// Nothing for a stage whose phase has yet to run, whose pixels have not been counted, or whose path no primitive
/// is on. `pixels` may be null.
using StageCounts = std::array<std::optional<std::size_t>, stageCount>;
[[nodiscard]] StageCounts countStages(const FrameState& state, std::size_t view, const PixelCounts* pixels);

/// The primitives in a stage, or whose batches, commands or draws are.
[[nodiscard]] Bitmap membersOf(const FrameState& state, std::size_t view, Stage stage, const PixelCounts* pixels);

[[nodiscard]] Message wordsFor(Stage stage);
[[nodiscard]] Message meaningOf(Stage stage);

/// What occlusion culling did for one view.
struct OcclusionYield {
    std::size_t occluders = 0;
    std::size_t tests = 0; ///< Those whose results this frame used.
    std::size_t occluded = 0;
    std::size_t commandsSaved = 0; ///< That the occluded would have made in the view's own passes.
    std::size_t drawsSaved = 0;    ///< Of those, the ones that could not have merged into another's draw.
    std::size_t trianglesSaved = 0;
};
[[nodiscard]] OcclusionYield yieldOfOcclusion(const FrameState& state, const DrawnView& drawn);

} // namespace fl
