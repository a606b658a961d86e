// Where an explanation rests on something that a model file did not say.
#pragma once

#include "core/analysis/state/frame_state.h"
#include "core/model/scene/scene.h"

namespace fl {

/// Of a primitive's verdict and LOD. None if the user or the files gave all that they follow from.
[[nodiscard]] std::vector<Message> explainAssumptions(const Scene& scene, const FrameState& state,
                                                      std::uint32_t primitive, std::size_t view);

} // namespace fl
