// Which primitive a ray meets first, by the recorded transforms, poses and meshes.
#pragma once

#include "core/analysis/picture/drawn_view.h"

namespace fl {

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, -1};
};

struct Hit {
    std::uint32_t component = noIndex;
    float distance = 0; ///< In lengths of the ray's direction.
    std::uint32_t instance = noIndex;
};

/// Primitives are where the render scene has them, or with no proxy, where the game side does. Only the primitives and
/// instances that `accepts` are tested; the instance is noIndex for a primitive that has none.
[[nodiscard]] std::optional<Hit> pickPrimitive(const FrameState& state, const Ray& ray,
                                               const std::function<bool(std::uint32_t, std::uint32_t)>& accepts);

/// What the recorded curves add to each vertex. Empty if they add nothing.
[[nodiscard]] std::vector<Vertex> morphOffsets(const FrameState& state, std::uint32_t component, const Mesh& mesh);
/// One vertex of a skinned mesh, by skinningMatrices().
[[nodiscard]] Vertex posedVertex(const Mesh& mesh, std::size_t index, std::span<const Affine> joints,
                                 const Vertex& morphed = {});
/// Holds the mesh, in the component's recorded pose if it has one.
[[nodiscard]] Box drawnBounds(const FrameState& state, std::uint32_t component, const Mesh& mesh);
/// The mesh's vertices, in the component's recorded pose if it has one.
[[nodiscard]] std::vector<Vertex> posedVertices(const FrameState& state, std::uint32_t component, const Mesh& mesh);

/// Of a mesh with waves: those that its proxy built, or else what the shader makes of the mesh's.
[[nodiscard]] std::vector<Vertex> wavedVertices(const FrameState& state, const Piece& piece);

/// What takes each of a skinned proxy's vertices from the rest pose to its recorded pose. Empty if it has no pose.
[[nodiscard]] std::vector<Affine> skinningMatrices(const FrameState& state, std::uint32_t component);

} // namespace fl
