// A view's submitted list as a picture with flat shading and textures, drawn in software.
#pragma once

#include "core/analysis/picture/drawn_view.h"
#include "core/raster/depth_buffer.h"

namespace fl {

/// Rows of 0xFFRRGGBB.
struct ShadedPicture {
    PictureSize size;
    std::vector<std::uint32_t> pixels;
};

enum class Shadows : std::uint8_t { LeftOut, Drawn };

[[nodiscard]] ShadedPicture shadePicture(const FrameState& state, const DrawnView& drawn, PictureSize size,
                                         Shadows shadows = Shadows::LeftOut);

} // namespace fl
