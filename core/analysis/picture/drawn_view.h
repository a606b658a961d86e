// One view's part of what was collected, sorted and submitted, and the geometry that this comes to.
#pragma once

#include "core/analysis/state/frame_state.h"

namespace fl {

/// It keeps what it points to alive.
struct DrawnView {
    Drawing owner;
    const ViewVisibility* visibility = nullptr;
    const ViewCollection* collected = nullptr;
    const ViewPasses* passes = nullptr;     ///< Null before the Passes phase.
    const ViewDraws* list = nullptr;        ///< Null before Submit.
    const ViewClusters* clusters = nullptr; ///< Null before Passes, and with nothing on the virtualised path.

    /// Each is empty until its phase has run.
    [[nodiscard]] std::span<const DrawCommand> commands(Pass pass) const;
    [[nodiscard]] std::span<const Draw> draws(Pass pass) const;
    [[nodiscard]] const DrawState& stateOf(const DrawCommand& command) const { return passes->states[command.state]; }
    [[nodiscard]] const BatchRow& batchOf(const DrawCommand& command) const {
        return collected->batches[stateOf(command).batch];
    }
    [[nodiscard]] const MeshElement& elementOf(const DrawCommand& command) const {
        return collected->elements[stateOf(command).element];
    }
    [[nodiscard]] std::uint32_t primitiveOf(const DrawCommand& command) const {
        return collected->rows[command.row].primitive;
    }
    /// The place of the draw that a pass's command went into. It needs `list`.
    [[nodiscard]] std::size_t drawOf(Pass pass, std::size_t command) const;
    /// It needs `passes`.
    [[nodiscard]] Acceptance acceptance(const CollectedRow& row, std::uint32_t batch, Pass pass) const {
        return acceptanceFor(*visibility, row, pass, passes->acceptances[batch][pass]);
    }
};

[[nodiscard]] std::optional<DrawnView> viewOf(const Drawing& drawing, std::size_t view);
/// What has followed from the state's verdicts so far. Nothing between Visibility and Collection.
[[nodiscard]] std::optional<DrawnView> currentViewOf(const FrameState& state, std::size_t view);

/// One range of a mesh in one place.
struct Piece {
    std::uint32_t primitive = noIndex;
    std::uint32_t instance = noIndex;
    MeshId mesh = MeshId::None;
    Section range; ///< With the material that it has there.
    Affine world;
    float depthBias = 0;
    std::uint8_t lod = 0;
    std::uint32_t draw = noIndex;        ///< Its place in its pass, if it was submitted.
    const CutCluster* cluster = nullptr; ///< If it is one. The range is then of the cluster tree's indices.
    std::span<const Vertex> built;       ///< Vertices that its proxy gave in place of the mesh's.

    [[nodiscard]] std::span<const std::uint32_t> indices(const Assets& assets) const {
        const std::span all =
            cluster != nullptr ? std::span(assets[mesh].clusters->indices) : std::span(assets[mesh].indices);
        return all.subspan(range.firstIndex, range.indexCount);
    }
};

/// Those of a pass's first `drawCount` draws, in order, where the state has their proxies. Between SceneUpdate and
/// Submit the list is the last frame's, so it leaves out a proxy that has since gone or changed its mesh.
void forEachPiece(const FrameState& state, const DrawnView& drawn, Pass pass, std::size_t drawCount,
                  const std::function<void(const Piece&)>& visit);

/// Each cluster of a cut, drawn or not, where the state has its proxy.
void forEachClusterPiece(const FrameState& state, const Cut& cut, const std::function<void(const Piece&)>& visit);
/// The moment that the submitted waves are at, in seconds.
[[nodiscard]] double submittedTime(const FrameState& state);

/// What a primitive, or one of its instances, would be if it were drawn. One with no proxy is where the game side has
/// it.
[[nodiscard]] std::vector<Piece> piecesOf(const FrameState& state, std::uint32_t primitive, std::uint32_t instance,
                                          std::uint8_t lod);

/// Each instance's own: its primitive's, unless that is visible and the instance is culled.
[[nodiscard]] std::vector<Verdict> verdictsOfInstances(const FrameState& state, const ViewVisibility& view,
                                                       std::uint32_t primitive);

} // namespace fl
