// Samples keys at arbitrary times, with glTF's three interpolations.
#pragma once

#include "core/assets/assets.h"

namespace fl {

/// Before its first key and after its last, a track holds that key's value.
void applyTrack(const KeyTrack& track, float time, Pose& pose);

/// Turns the tracks into evenly spaced poses, which are sampled several times faster, if that gives the same motion.
void bakeIfEven(Clip& clip);

} // namespace fl
