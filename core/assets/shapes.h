// The triangles of the simple shapes, at unit size.
#pragma once

#include "core/assets/mesh_recipe.h"

namespace fl {

/// Only its vertices and indices are filled in. It spans -0.5 to 0.5 in X and Z, and 0 to 1 in Y.
[[nodiscard]] Mesh unitShape(Shape shape, int sides);

/// Without making them.
[[nodiscard]] std::size_t unitShapeTriangles(Shape shape, int sides);

} // namespace fl
