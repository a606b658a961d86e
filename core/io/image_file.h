// PNG, JPEG and WebP pictures, as textures.
#pragma once

#include "core/assets/assets.h"
#include "core/base/result.h"

namespace fl {

inline constexpr int maxImageSide = 16384;
/// A larger picture is scaled down to this, which is plenty for a debugger's viewport.
inline constexpr int maxTextureSide = 1024;

/// By how it begins.
[[nodiscard]] bool isPicture(std::string_view bytes);
[[nodiscard]] Result<Texture> decodeImage(std::string_view bytes);

/// The bytes of a PNG file. `pixels` are rows of 0xFFRRGGBB.
[[nodiscard]] std::string encodePng(std::span<const std::uint32_t> pixels, int width, int height);

} // namespace fl
