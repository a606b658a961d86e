// One frame of the viewport as plain data: what the renderer is given to draw.
#pragma once

#include "widgets/viewport/screen_camera.h"

#include <QColor>

#include <map>

namespace fl {

/// In the pose texture a joint is the rows of its transform.
inline constexpr std::uint32_t texelsPerJoint = 3;

/// The vertex attributes that instance.glsl reads for each instance, in their order.
struct Instance {
    Affine world;
    Vec4 color{1};
    float firstPoseTexel = 0;
    float gloss = 0;
    float depthBias = 0;
    float lattice = 0; ///< 1 for a masked material with no alpha cutoff, which is drawn as a lattice.

    float textureNumber = -1;
    float alphaCutoff = 0;
    float sampling = 0;    ///< From the lowest digit up: how U and V wrap, in base 3, and the texture's shape.
    float paintWeight = 1; ///< 0 where a tint replaces the colours of texture and vertices.
};

enum class Role : std::uint8_t { Solid, Shadow, Translucent, Ghost };

/// Instances that can be one draw call.
struct DrawKey {
    MeshId mesh = MeshId::None;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    Role role = Role::Solid;
    bool skinned = false;
    bool masked = false;
    bool mirrored = false;
    bool painted = false;
    bool twoSided = false;
    bool wavy = false;
    bool placed = false; ///< It has no mesh, but a PlacedBatch.
    bool eightJoints = false;

    auto operator<=>(const DrawKey&) const = default;
};

/// In world space, with all that an Instance would say of it.
struct PlacedVertex {
    Vertex vertex;
    Paint paint;
    Vec4 color{1};
    Vec4 data{0};
    Vec4 surface{0};

    /// `toLocal` is the inverse of the instance's transform.
    [[nodiscard]] static PlacedVertex of(const Vertex& local, const Paint* paint, const Instance& instance,
                                         const Affine& toLocal) {
        // Normals transform by the inverse transpose.
        const Vec3 normal = Vec3(toLocal.rows[0]) * local.normal.x + Vec3(toLocal.rows[1]) * local.normal.y +
                            Vec3(toLocal.rows[2]) * local.normal.z;
        return {{instance.world.point(local.position), glm::normalize(normal)},
                paint != nullptr ? *paint : Paint(),
                instance.color,
                {0, instance.gloss, instance.depthBias, instance.lattice},
                {paint != nullptr ? instance.textureNumber : -1, instance.alphaCutoff, instance.sampling,
                 instance.paintWeight}};
    }
};

struct PlacedBatch {
    std::vector<PlacedVertex> vertices;
    std::vector<std::uint32_t> indices;
};

using PlacedBatches = std::map<DrawKey, PlacedBatch>;

/// In a list of triangles, the corner that takes this one's place when its triangle is wound the other way.
constexpr std::size_t reversedWinding(std::size_t corner) {
    return corner / 3 * 3 + 2 - corner % 3;
}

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
    Vec3 toSun = glm::normalize(Vec3(0.42F, 0.78F, 0.52F)); ///< This, for a scene with no light.
    std::optional<ShadowRange> shadowRange;
    bool fine = false; ///< Antialiased, and with sharper shadows.
    std::map<DrawKey, std::vector<Instance>> draws;
    std::vector<std::pair<DrawKey, Instance>> translucent; ///< In the order of drawing.
    std::map<std::size_t, std::vector<Vertex>>
        translucentWaves; ///< By place among those, in place of the mesh's vertices.
    PlacedBatches placed; ///< Clusters and vertices that proxies built, which differ from picture to picture.
    /// Three texels each. Before a pose is the texel at which its morph offsets begin, or -1. Those are two
    /// for each vertex: of its position, and of its normal.
    /// The terms of a mesh's waves take the place of one.
    std::vector<Affine> joints;
    Overlay inScene; ///< Hidden by what is in front of it.
    Overlay onTop;

    std::vector<std::pair<std::uint32_t, std::uint32_t>>
        subjects;       ///< The primitives and instances that can be clicked.
    float proxyLag = 0; ///< The farthest that a corner of the selection is from its proxy's, in metres.
    std::size_t triangles = 0;
    std::size_t trianglesLeftOut = 0; ///< By the budget.
    float nearestDepth = 0;           ///< No primitive is nearer to the camera than this.

    /// The camera's, with the near plane pushed up to what is drawn. At 0.1 m, it would leave the depth buffer too
    /// coarse for a level that is seen from afar.
    [[nodiscard]] QMatrix4x4 worldToClip() const;
};

} // namespace fl
