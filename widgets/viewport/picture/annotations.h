// The lines that are drawn over a picture's meshes.
#pragma once

#include "widgets/viewport/picture/picture.h"
#include "widgets/viewport/picture/picture_settings.h"

namespace fl {

/// Of each kind of box that is drawn for all primitives. Those that look largest have one.
inline constexpr std::size_t mostBoxes = 800;

/// The overlays that the settings ask for; the selection's bounds, its draw distances and what hides it; and where the
/// selection has moved but its proxy has not, both places.
void addAnnotations(Picture& picture, const FrameState& state, const PictureSettings& settings);

/// The selected component, and those of its actor that hang from it.
[[nodiscard]] std::vector<std::uint32_t> selectedParts(const FrameState& state, std::uint32_t selected);

} // namespace fl
