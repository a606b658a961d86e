// One frame of the viewport as plain data: what the renderer is given to draw.
#pragma once

#include "widgets/viewport/screen_camera.h"

#include <QColor>

#include <map>

namespace fl {

struct Instance {
    Affine world;
    Vec4 color{1};
    float firstPoseTexel = 0;
    float gloss = 0;
    float castsShadow = 0;
    float masked = 0;
};

/// Instances that can be one draw call.
struct DrawKey {
    MeshId mesh = MeshId::None;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    bool skinned = false;
    bool translucent = false;
    bool mirrored = false;

    auto operator<=>(const DrawKey&) const = default;
};

struct OverlayVertex {
    Vec3 position{0};
    Vec4 color{1};
};

inline Vec4 toVec4(const QColor& color) {
    return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
}

/// Unlit triangles. Lines are ribbons that face the camera, since OpenGL's own may be only a pixel wide.
class Overlay {
public:
    void triangle(Vec3 a, Vec3 b, Vec3 c, const QColor& color);
    void quad(const std::array<Vec3, 4>& corners, const QColor& color);
    void line(const ScreenCamera& camera, Vec3 from, Vec3 to, float pixels, const QColor& color);
    void loop(const ScreenCamera& camera, std::span<const Vec3> points, float pixels, const QColor& color);
    void box(const ScreenCamera& camera, const Box& local, const Affine& world, float pixels, const QColor& color);

    [[nodiscard]] std::span<const OverlayVertex> vertices() const { return vertices_; }

private:
    std::vector<OverlayVertex> vertices_;
};

struct Picture {
    ScreenCamera camera;
    Vec3 focus{0};     ///< Shadows are cast round this point.
    bool fine = false; ///< Antialiased, and with sharper shadows.
    std::map<DrawKey, std::vector<Instance>> draws;
    std::vector<Affine> joints;
    Overlay inScene; ///< Hidden by what is in front of it.
    Overlay onTop;

    float proxyLag = 0; ///< The farthest that a corner of the selection is from its proxy's, in metres.
    std::size_t triangles = 0;
    std::size_t primitivesDrawn = 0;
    std::size_t primitivesInView = 0; ///< More than were drawn, if the triangle budget ran out.
};

} // namespace fl
