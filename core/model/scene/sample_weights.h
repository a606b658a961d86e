// How much each sample of a blend space counts at a point.
#pragma once

#include "core/model/scene/graph_desc.h"

namespace fl {

/// By gradient bands: a sample's weight falls from 1 at its own place to 0 at every other's. Along one axis that is a
/// straight blend of the two neighbours. The weights add up to 1. Samples must be in different places.
void weighSamples(std::span<const SampleDesc> samples, int axes, float x, float y, std::span<float> weights);

} // namespace fl
