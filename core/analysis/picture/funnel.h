// The stages from all primitives to draws, and who is in each.
#pragma once

#include "core/analysis/picture/pixel_census.h"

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
    // Those that leave or join on the way.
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

/// A test that primitives go through: the stage of those that come to it, and of those that it stops.
struct FunnelTest {
    Verdict verdict; ///< Of those that it stops.
    Stage reached;
    Stage stopped;
};
/// In the order in which they are made. What passes all is Stage::Visible.
inline constexpr std::array<FunnelTest, 4> funnelTests{{
    {Verdict::Hidden, Stage::All, Stage::Hidden},
    {Verdict::Distance, Stage::Shown, Stage::OutOfRange},
    {Verdict::Frustum, Stage::InRange, Stage::OutsideFrustum},
    {Verdict::Occluded, Stage::InFrustum, Stage::Occluded},
}};

inline constexpr std::array clusterStages{Stage::Virtualized, Stage::CutInstances, Stage::CutClusters,
                                          Stage::DrawnClusters};

[[nodiscard]] constexpr bool isOfClusters(Stage stage) {
    return std::ranges::count(clusterStages, stage) > 0;
}

/// The verdicts of a stage's members. None for a stage that does not go by verdicts.
[[nodiscard]] Flags<Verdict> verdictsIn(Stage stage);

[[nodiscard]] constexpr bool needsPixels(Stage stage) {
    return stage == Stage::OnScreen || stage == Stage::Wasted;
}

/// Nothing for a stage whose phase has yet to run, whose pixels have not been counted, or whose path no primitive
/// is on. `pixels` may be null.
using StageCounts = EnumArray<Stage, std::optional<std::size_t>>;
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
