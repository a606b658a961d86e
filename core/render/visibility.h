#pragma once

#include "core/render/occlusion.h"

namespace fl {

/// Gives every primitive one verdict for each view: the first that applies of hidden, distance, frustum, occluded and
/// visible. The prims.* counters are those of the first view.
[[nodiscard]] std::shared_ptr<const ViewResults> computeVisibility(RenderScene& scene, OcclusionCuller& occlusion,
                                                                   Scheduler& scheduler);

} // namespace fl
