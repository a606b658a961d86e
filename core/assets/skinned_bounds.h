// The bounds of a skinned mesh in a pose, from a shape on each joint.
#pragma once

#include "core/assets/assets.h"

namespace fl {

/// They hold the mesh's morphs too, at weights from -1 to 1.
[[nodiscard]] std::vector<JointShape> fitJointShapes(const Mesh& mesh, const Skeleton& skeleton);

/// `joints` are in component space. A mesh with no shapes keeps its own bounds.
[[nodiscard]] Box posedBounds(const Mesh& mesh, std::span<const Affine> joints);

} // namespace fl
