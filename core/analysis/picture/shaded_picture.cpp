#include "core/analysis/picture/shaded_picture.h"

#include "core/analysis/picture/piece_painter.h"
#include "core/analysis/picture/surface_colors.h"

namespace fl {
namespace {

constexpr std::uint32_t skyColor = 0xFFB4CBDE;

/// How much of what is behind it a pixel hides.
float coverOf(const Material& material, float alpha) {
    if (material.alphaCutoff) {
        return alpha * material.opacity >= *material.alphaCutoff ? 1 : 0;
    }
    // A lattice that has no texture to give its holes.
    constexpr float coverOfCutOut = 0.45F;
    return alpha * material.opacity * (material.masked ? coverOfCutOut : 1);
}

/// What the sun sees of a view's shadow casters.
class ShadowMap {
public:
    ShadowMap(const FrameState& state, const DrawnView& drawn, const ShadowRange& range) {
        const Vec3 extent = range.box.extent;
        const Lens sun{.world = range.toWorld * toAffine({range.box.center + axisZ * extent.z, noRotation, Vec3(1)}),
                       .aspect = extent.x / extent.y,
                       .farDistance = 2 * extent.z,
                       .orthoHeight = 2 * extent.y};
        constexpr float texelsOfBias = 3;
        bias_ = texelsOfBias * 2 * std::max(extent.x, extent.y) / side;
        depths_.beginPicture(sun, side, side);
        PiecePainter painter(state, depths_, sun);
        const auto draw = [&painter](const Piece& piece) {
            if (piece.cluster == nullptr || piece.cluster->isDrawn()) {
                painter.draw(piece, 0);
            }
        };
        forEachPiece(state, drawn, Pass::ShadowDepth, noIndex, draw);
        if (drawn.clusters != nullptr) {
            forEachClusterPiece(state, drawn.clusters->shadowCut, draw);
        }
    }

    [[nodiscard]] bool shades(Vec3 point) const {
        const Projection& projection = depths_.projection();
        const Vec4 place(point, 1);
        const Vec3 clip(glm::dot(projection.x, place), glm::dot(projection.y, place), glm::dot(projection.w, place));
        const bool isInMap = clip.x >= 0 && clip.x < side && clip.y >= 0 && clip.y < side;
        if (!isInMap) {
            return false;
        }
        const float depth = depths_.levels()[0].at(static_cast<int>(clip.x), static_cast<int>(clip.y));
        return depth > 0 && projection.distanceAt(depth) + bias_ < clip.z;
    }

private:
    static constexpr int side = 1024;

    DepthBuffer depths_;
    float bias_ = 0; ///< Metres that keep a slope from shading itself.
};

void addShadows(const FrameState& state, const DrawnView& drawn, const DepthBuffer& opaque, ShadedPicture& picture) {
    const ShadowMap map(state, drawn, drawn.visibility->shadowRange.value());
    const Lens& lens = lensOfPicture(drawn);
    const Vec3 eye = lens.world.position();
    const std::array axes = lens.axes();
    const Vec3 right = axes[0] * lens.aspect * lens.halfHeightAt(1);
    const Vec3 up = axes[1] * lens.halfHeightAt(1);
    const glm::vec2 size(picture.size.width, picture.size.height);
    forEachPixel(opaque.drawnArea(), [&](int x, int y) {
        const float depth = opaque.levels()[0].at(x, y);
        if (depth <= 0) {
            return;
        }
        const float distance = opaque.projection().distanceAt(depth);
        const glm::vec2 place = (glm::vec2(x, y) + 0.5F) / size * 2.0F - 1.0F;
        const Vec3 aside = (right * place.x - up * place.y) * (lens.isOrthographic() ? 1 : distance);
        if (map.shades(eye + axes[2] * distance + aside)) {
            constexpr float lightInShade = 0.7F;
            std::uint32_t& pixel = picture.pixels[static_cast<std::size_t>(y) * picture.size.width + x];
            pixel = packColor(unpackColor(pixel) * lightInShade);
        }
    });
}

} // namespace

ShadedPicture shadePicture(const FrameState& state, const DrawnView& drawn, PictureSize size, Shadows shadows) {
    const Lens& lens = lensOfPicture(drawn);
    DepthBuffer opaque;
    DepthBuffer layer;
    opaque.beginPicture(lens, size.width, size.height);
    layer.beginPicture(lens, size.width, size.height);
    std::vector<Piece> pieces = piecesOnScreen(state, drawn);
    const auto seeThrough = std::ranges::stable_partition(
        pieces, [&](const Piece& piece) { return state.assets()[piece.range.material].isOpaque(); });
    PiecePainter painter(state, opaque, lens);
    SurfaceColors colors(opaque.projection());
    std::for_each(pieces.begin(), seeThrough.begin(), [&](const Piece& piece) { painter.shade(piece, colors); });

    ShadedPicture picture{size, std::vector<std::uint32_t>(static_cast<std::size_t>(size.width) * size.height)};
    const auto pixel = [&](int x, int y) -> std::uint32_t& {
        return picture.pixels[static_cast<std::size_t>(y) * size.width + x];
    };
    forEachPixel({0, 0, size.width - 1, size.height - 1}, [&](int x, int y) {
        pixel(x, y) = opaque.idAt(x, y) != noIndex ? packColor(colors.colorAt(opaque.idAt(x, y), x, y)) : skyColor;
    });
    if (shadows == Shadows::Drawn && drawn.visibility->shadowRange) {
        addShadows(state, drawn, opaque, picture);
    }
    for (const Piece& piece : seeThrough) {
        const Material& material = state.assets()[piece.range.material];
        SurfaceColors own(layer.projection());
        PiecePainter(state, layer, lens).shade(piece, own);
        forEachPixel(layer.drawnArea(), [&](int x, int y) {
            if (isNearer(layer, opaque, x, y)) {
                const Vec4 color = own.colorAt(layer.idAt(x, y), x, y);
                pixel(x, y) = packColor(glm::mix(unpackColor(pixel(x, y)), Vec3(color), coverOf(material, color.a)));
            }
        });
        layer.erase();
    }
    return picture;
}

} // namespace fl
