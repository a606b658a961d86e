#pragma once

#include "core/render/render_scene.h"

namespace fl {

/// Gives every primitive one verdict for each view: the first that applies of hidden, distance, frustum and visible.
/// The prims.* counters are those of the first view.
[[nodiscard]] std::shared_ptr<const ViewResults> computeVisibility(const RenderScene& scene, Scheduler& scheduler);

} // namespace fl
