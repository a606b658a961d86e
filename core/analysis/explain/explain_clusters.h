// Why a mesh is drawn as clusters or not, and why one cluster is.
#pragma once

#include "core/analysis/explain/explain_drawing.h"

namespace fl {

/// A triangle of one instance's cluster. It names the same one in every frame.
struct ClusterPick {
    std::uint32_t primitive = noIndex;
    std::uint32_t instance = noIndex;
    MeshId mesh = MeshId::None;
    std::uint32_t cluster = 0;
    std::uint32_t triangle = 0;

    [[nodiscard]] bool is(const Cut& cut, const CutCluster& each) const {
        const CutInstance& owner = cut.instances[each.instance];
        return each.cluster == cluster && owner.primitive == primitive && owner.instance == instance &&
               owner.mesh == mesh;
    }
    bool operator==(const ClusterPick&) const = default;
};

[[nodiscard]] Message wordsFor(ClusterFate fate);
[[nodiscard]] Message meaningOf(ClusterFate fate);

/// For a primitive whose mesh is virtualised, and that gives batches all the same.
[[nodiscard]] std::optional<Message> whyNotClustered(const FrameState& state, std::uint32_t primitive);
/// Of a primitive on the virtualised path.
[[nodiscard]] std::vector<DrawingFinding> explainClusterPath(const FrameState& state, std::uint32_t primitive,
                                                             std::size_t view);
/// Its error against the threshold, and what became of it. Empty while the view has no cut for its instance.
[[nodiscard]] std::vector<DrawingFinding> explainCluster(const FrameState& state, const ClusterPick& pick,
                                                         std::size_t view);

} // namespace fl
