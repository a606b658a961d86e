#include "core/analysis/picture/surface_colors.h"

#include "core/analysis/picture/piece_painter.h"

namespace fl {
namespace {

/// Far below the numbers that are colours.
constexpr std::size_t mostKept = 1'000'000;

int texelAlong(float coordinate, Wrap wrap, int size) {
    float inside = coordinate;
    if (wrap == Wrap::Repeat) {
        inside = glm::fract(coordinate);
    } else if (wrap == Wrap::Mirror) {
        inside = 1 - std::abs(1 - 2 * glm::fract(coordinate / 2));
    }
    return std::isfinite(inside)
               ? std::min(static_cast<int>(std::clamp(inside, 0.0F, 1.0F) * static_cast<float>(size)), size - 1)
               : 0;
}

Vec4 colorOf(const SurfaceColors::Triangle& triangle, Vec3 weights) {
    const auto& [a, b, c] = triangle.paints;
    const Material& material = *triangle.material;
    Vec4 color =
        (a.color * weights.x + b.color * weights.y + c.color * weights.z) * Vec4(material.color * triangle.light, 1);
    if (const Texture* texture = material.texture.get()) {
        const glm::vec2 uv = a.uv * weights.x + b.uv * weights.y + c.uv * weights.z;
        const auto row = static_cast<std::size_t>(texelAlong(uv.y, material.wrap[1], texture->height));
        const std::uint8_t* texel =
            &texture->texels[4 * (row * texture->width + texelAlong(uv.x, material.wrap[0], texture->width))];
        color *= Vec4(texel[0], texel[1], texel[2], texel[3]) / 255.0F;
    }
    return glm::any(glm::isnan(color)) ? Vec4(0, 0, 0, 1) : color;
}

} // namespace

std::uint32_t SurfaceColors::idOf(const Triangle& triangle) {
    std::array<Vec3, 3> clip{};
    for (std::size_t corner = 0; corner < clip.size(); ++corner) {
        const Vec4 place(triangle.corners[corner], 1);
        clip[corner] = {glm::dot(projection_.x, place), glm::dot(projection_.y, place),
                        projection_.isOrthographic() ? 1 : glm::dot(projection_.w, place)};
    }
    // Barycentric weights in homogeneous coordinates, after Olano and Greer, are right in perspective.
    const std::array edges{glm::cross(clip[1], clip[2]), glm::cross(clip[2], clip[0]), glm::cross(clip[0], clip[1])};
    const float twiceThePixels = std::abs(glm::dot(clip[0], edges[0]) / (clip[0].z * clip[1].z * clip[2].z));
    constexpr float leastPixelsThatVary = 2;
    if (twiceThePixels < 2 * leastPixelsThatVary || kept_.size() == mostKept) {
        return packColor(colorOf(triangle, Vec3(1.0F / 3)));
    }
    kept_.push_back({triangle, edges});
    return static_cast<std::uint32_t>(kept_.size() - 1);
}

Vec4 SurfaceColors::colorAt(std::uint32_t id, int x, int y) const {
    if (id >= kept_.size()) {
        return {unpackColor(id), 1};
    }
    const auto& [triangle, edges] = kept_[id];
    const Vec3 pixel(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F, 1);
    const Vec3 weights(glm::dot(edges[0], pixel), glm::dot(edges[1], pixel), glm::dot(edges[2], pixel));
    return colorOf(triangle, weights / (weights.x + weights.y + weights.z));
}

} // namespace fl
