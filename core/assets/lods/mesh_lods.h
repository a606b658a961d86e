// Coarser versions of a mesh, by meshoptimizer.
#pragma once

#include "core/assets/assets.h"

#include <optional>

namespace fl {

/// Gives the mesh LODs that each aim at half the triangles of the one before, and stops where it cannot be simplified.
/// With `screenSizes`, which fall, there is one for each. Otherwise each begins where its error is a few pixels.
void buildLods(Mesh& mesh, const std::optional<std::vector<float>>& screenSizes);

} // namespace fl
