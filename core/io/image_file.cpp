#include "core/io/image_file.h"

#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>
#include <stb/stb_image_write.h>
#include <webp/decode.h>
#include <zlib.h>

namespace fl {
namespace {

std::string packedRowsOf(std::string_view png) {
    std::string packed;
    for (std::size_t at = 8; at + 8 <= png.size();) {
        std::size_t length = 0;
        for (const char digit : png.substr(at, 4)) {
            length = length << 8 | static_cast<std::uint8_t>(digit);
        }
        if (png.substr(at + 4, 4) == "IDAT") {
            packed += png.substr(at + 8, length);
        }
        at += length + 12;
    }
    return packed;
}

/// stb unpacks all that a PNG holds, however few pixels it has, so a small one could fill the memory.
bool unpacksToItsSize(std::string_view png, std::size_t width, std::size_t height) {
    // Eight bytes a pixel at most, and room for interlacing and padding.
    const std::size_t most = (width + 8) * (height + 8) * 8 + (1 << 20);
    std::string packed = packedRowsOf(png);
    z_stream stream{};
    // Past zlib's header and without its checksum, which stb does not check either.
    if (packed.size() < 2 || inflateInit2(&stream, -MAX_WBITS) != Z_OK) {
        return false;
    }
    stream.next_in = reinterpret_cast<Bytef*>(packed.data() + 2);
    stream.avail_in = static_cast<uInt>(packed.size() - 2);
    std::vector<Bytef> discarded(1 << 16);
    int status = Z_OK;
    while (status == Z_OK && stream.total_out <= most) {
        stream.next_out = discarded.data();
        stream.avail_out = static_cast<uInt>(discarded.size());
        status = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END;
}

/// The library reads other formats too, which glTF does not allow and which are less tried.
bool beginsAsPngOrJpeg(std::string_view bytes) {
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8");
}

} // namespace

bool isPicture(std::string_view bytes) {
    return beginsAsPngOrJpeg(bytes) ||
           WebPGetInfo(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), nullptr, nullptr) != 0;
}

Result<Texture> decodeImage(std::string_view bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    const int size = static_cast<int>(std::min<std::size_t>(bytes.size(), std::numeric_limits<int>::max()));
    int width = 0;
    int height = 0;
    int channels = 0;
    const bool isPngOrJpeg = beginsAsPngOrJpeg(bytes);
    if (isPngOrJpeg ? stbi_info_from_memory(data, size, &width, &height, &channels) == 0
                    : WebPGetInfo(data, bytes.size(), &width, &height) == 0) {
        return fail(say("It is not a PNG, JPEG or WebP picture."));
    }
    if (std::max(width, height) > maxImageSide) {
        return fail(say("It is more than %1 pixels wide or high.", maxImageSide));
    }
    if (bytes.starts_with("\x89PNG") && !unpacksToItsSize(bytes, width, height)) {
        return fail(say("The picture's data does not match its size."));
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
