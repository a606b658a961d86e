// From the recorded state to a picture's meshes: the submitted list, and for the observer, ghosts of all else.
#pragma once

#include "widgets/viewport/picture/picture.h"
#include "widgets/viewport/picture/picture_settings.h"

namespace fl {

/// Fills in the light and the draws for the picture's camera.
void addPrimitives(Picture& picture, const FrameState& state, const PictureSettings& settings);

} // namespace fl
