// The bounds of a skinned mesh in a pose, from a shape on each joint.
#pragma once

#include "core/assets/assets.h"

namespace fl {

/// Gives the mesh its joint shapes, and its morphs their reach.
void fitSkinnedBounds(Mesh& mesh, const Skeleton& skeleton);

/// `joints` are in component space, and `curves` weigh the morphs. A mesh with no shapes keeps its own bounds.
[[nodiscard]] Box posedBounds(const Mesh& mesh, const Skeleton& skeleton, std::span<const Affine> joints,
                              std::span<const float> curves);

} // namespace fl
