#include "core/io/image_file.h"

#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>
#include <stb/stb_image_write.h>
#include <webp/decode.h>

namespace fl {

Result<Texture> decodeImage(std::string_view bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    const int size = static_cast<int>(std::min<std::size_t>(bytes.size(), std::numeric_limits<int>::max()));
    int width = 0;
    int height = 0;
    int channels = 0;
    // The library reads other formats too, which glTF does not allow and which are less tried.
    const bool isPngOrJpeg = bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8");
    if (isPngOrJpeg ? stbi_info_from_memory(data, size, &width, &height, &channels) == 0
                    : WebPGetInfo(data, bytes.size(), &width, &height) == 0) {
        return fail(say("It is not a PNG, JPEG or WebP picture."));
    }
    if (std::max(width, height) > maxImageSide) {
        return fail(say("It is more than %1 pixels wide or high.", maxImageSide));
    }
    const std::unique_ptr<std::uint8_t, void (*)(void*)> pixels(
        isPngOrJpeg ? stbi_load_from_memory(data, size, &width, &height, &channels, 4)
                    : WebPDecodeRGBA(data, bytes.size(), &width, &height),
        isPngOrJpeg ? stbi_image_free : WebPFree);
    if (!pixels) {
        return fail(say("The picture is damaged."));
    }
    Texture texture{std::min(width, maxTextureSide), std::min(height, maxTextureSide)};
    texture.texels.resize(std::size_t{4} * texture.width * texture.height);
    if (texture.width == width && texture.height == height) {
        std::copy_n(pixels.get(), texture.texels.size(), texture.texels.begin());
    } else {
        stbir_resize_uint8(pixels.get(), width, height, 0, texture.texels.data(), texture.width, texture.height, 0, 4);
    }
    return texture;
}

std::string encodePng(std::span<const std::uint32_t> pixels, int width, int height) {
    std::vector<std::uint8_t> channels;
    channels.reserve(pixels.size() * 3);
    for (const std::uint32_t pixel : pixels) {
        for (const int shift : {16, 8, 0}) {
            channels.push_back(static_cast<std::uint8_t>(pixel >> shift));
        }
    }
    std::string file;
    const auto append = [](void* to, void* bytes, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(size));
    };
    stbi_write_png_to_func(append, &file, width, height, 3, channels.data(), width * 3);
    return file;
}

} // namespace fl
