#include "core/raster/depth_buffer.h"

#include "core/raster/raster_kernel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace fl {
namespace {

/// A triangle may reach this many pixels past the picture unclipped. Farther out, floats would misplace its edges.
constexpr float guardPixels = 256;
constexpr std::size_t clipPlaneCount = 5;

/// Not negative on the inner side. The near plane is the first.
template <class Point>
auto insideClipPlane(const Projection& projection, const Point& clip, std::size_t plane) {
    switch (plane) {
    case 0: return clip.z - projection.nearDistance;
    case 1: return clip.x + guardPixels * clip.z;
    case 2: return (static_cast<float>(projection.width) + guardPixels) * clip.z - clip.x;
    case 3: return clip.y + guardPixels * clip.z;
    default: return (static_cast<float>(projection.height) + guardPixels) * clip.z - clip.y;
    }
}

Vec3 toScreen(Vec3 clip) {
    return Vec3(clip.x, clip.y, 1) * (1 / clip.z);
}

} // namespace

Projection Projection::of(const Lens& lens, int width, int height) {
    const auto [right, up, forward] = lens.axes();
    const auto row = [eye = lens.world.position()](Vec3 axis) { return Vec4(axis, -glm::dot(axis, eye)); };
    const float halfHeight = lens.halfHeightAtOneMetre();
    return {row((right / (halfHeight * lens.aspect) + forward) * (static_cast<float>(width) / 2)),
            row((forward - up / halfHeight) * (static_cast<float>(height) / 2)),
            row(forward),
            lens.nearDistance,
            width,
            height};
}

void DepthBuffer::begin(const Lens& lens, bool keepsIds) {
    const auto shorter =
        static_cast<int>(std::max(1L, std::lround(longerSide * std::min(lens.aspect, 1 / lens.aspect))));
    projection_ =
        lens.aspect >= 1 ? Projection::of(lens, longerSide, shorter) : Projection::of(lens, shorter, longerSide);
    clear(std::bit_width(static_cast<unsigned>(longerSide)), keepsIds);
}

void DepthBuffer::beginPicture(const Lens& lens, int width, int height) {
    projection_ = Projection::of(lens, width, height);
    clear(1, true);
}

void DepthBuffer::erase() {
    for (int y = drawn_.top; y <= drawn_.bottom && drawn_.left <= drawn_.right; ++y) {
        const std::size_t first =
            static_cast<std::size_t>(y) * levels_[0].stride + static_cast<std::size_t>(drawn_.left);
        std::fill_n(&levels_[0].depths[first], drawn_.right + 1 - drawn_.left, 0);
        std::fill_n(&ids_[first], drawn_.right + 1 - drawn_.left, noIndex);
    }
    drawn_ = {projection_.width, projection_.height};
}

void DepthBuffer::clear(std::size_t levelCount, bool keepsIds) {
    drawn_ = {projection_.width, projection_.height};
    levels_.resize(levelCount);
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        DepthLevel& level = levels_[index];
        level.width = ((projection_.width - 1) >> index) + 1;
        level.height = ((projection_.height - 1) >> index) + 1;
        level.stride = static_cast<std::size_t>(level.width) + mostRasterLanes;
        level.depths.assign(level.stride * static_cast<std::size_t>(level.height), 0);
    }
    ids_.assign(keepsIds ? levels_[0].depths.size() : 0, noIndex);
}

void DepthBuffer::drawMesh(const Assets& assets, MeshId mesh, MaterialId replacement, const Affine& world,
                           std::uint32_t id, std::size_t lod) {
    const Mesh& drawn = assets[mesh];
    setVertices(drawn.vertices, world);
    for (const Section& section : drawn.sectionsOf(lod)) {
        if (const Material& material = assets[drawn.materialOf(section, replacement)]; material.isOpaque()) {
            drawTriangles(std::span(drawn.indices).subspan(section.firstIndex, section.indexCount), id,
                          material.twoSided);
        }
    }
}

void DepthBuffer::setVertices(std::span<const Vertex> vertices, const Affine& world) {
    const Affine toClip = Affine{{projection_.x, projection_.y, projection_.w}} * world;
    mirrored_ = world.determinant() < 0;
    vertices_.resize(vertices.size());
    for (std::size_t i = 0; i < vertices_.size(); ++i) {
        Projected& vertex = vertices_[i] = {toClip.point(vertices[i].position)};
        for (std::size_t plane = 0; plane < clipPlaneCount; ++plane) {
            vertex.outside |=
                static_cast<std::uint8_t>((insideClipPlane(projection_, vertex.clip, plane) >= 0 ? 0U : 1U) << plane);
        }
        vertex.screen = vertex.outside == 0 ? toScreen(vertex.clip) : Vec3(0);
    }
}

void DepthBuffer::drawTriangles(std::span<const std::uint32_t> indices, std::uint32_t id, bool twoSided) {
    drawWound(indices, id, mirrored_);
    if (twoSided) {
        drawWound(indices, id, !mirrored_);
    }
}

void DepthBuffer::drawWound(std::span<const std::uint32_t> indices, std::uint32_t id, bool reversed) {
    const std::size_t second = reversed ? 2 : 1;
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const Projected& a = vertices_[indices[i]];
        const Projected& b = vertices_[indices[i + second]];
        const Projected& c = vertices_[indices[i + 3 - second]];
        if ((a.outside | b.outside | c.outside) == 0) {
            drawInPicture({a.screen, b.screen, c.screen}, id);
        } else if ((a.outside & b.outside & c.outside) == 0) {
            drawClipped({a.clip, b.clip, c.clip}, id);
        }
    }
}

void DepthBuffer::drawClipped(std::array<Vec3, 3> corners, std::uint32_t id) {
    // Each plane adds at most one corner. The rest is room for what rounding may make of that.
    using Polygon = std::array<glm::dvec3, 4 * clipPlaneCount>;
    Polygon polygon{corners[0], corners[1], corners[2]};
    std::size_t size = 3;
    for (std::size_t plane = 0; plane < clipPlaneCount && size <= polygon.size() / 2; ++plane) {
        const Polygon whole = polygon;
        for (std::size_t i = 0, count = std::exchange(size, 0); i < count; ++i) {
            std::array ends{whole[i], whole[(i + 1) % count]};
            std::array sides{insideClipPlane(projection_, ends[0], plane),
                             insideClipPlane(projection_, ends[1], plane)};
            if (sides[0] >= 0) {
                polygon[size++] = ends[0];
            }
            if ((sides[0] >= 0) != (sides[1] >= 0)) {
                // From the inner end, so that both triangles of an edge cut it at the same point.
                const std::size_t in = sides[0] >= 0 ? 0 : 1;
                polygon[size++] = ends[in] + (ends[1 - in] - ends[in]) * (sides[in] / (sides[in] - sides[1 - in]));
            }
        }
    }
    const auto isUsable =
        [reach = 8 * std::max({longerSide, projection_.width, projection_.height})](const glm::dvec3& point) {
            return point.z > 0 && std::abs(point.x) + std::abs(point.y) < reach * point.z;
        };
    if (std::ranges::all_of(std::span(polygon).first(size), isUsable)) {
        for (std::size_t i = 2; i < size; ++i) {
            drawInPicture({toScreen(polygon[0]), toScreen(polygon[i - 1]), toScreen(polygon[i])}, id);
        }
    }
}

void DepthBuffer::drawInPicture(const std::array<Vec3, 3>& corners, std::uint32_t id) {
    const glm::dvec3 u = glm::dvec3(corners[1]) - glm::dvec3(corners[0]);
    const glm::dvec3 v = glm::dvec3(corners[2]) - glm::dvec3(corners[0]);
    // Rows count downwards, so a front face has a negative area. One thinner than this covers no pixel reliably.
    const double area = u.x * v.y - u.y * v.x;
    if (!(area < -1e-6)) {
        return;
    }
    RasterTriangle triangle{corners, static_cast<float>((u.z * v.y - v.z * u.y) / area),
                            static_cast<float>((v.z * u.x - u.z * v.x) / area), id};
    for (const std::size_t i : {0, 1, 0}) {
        if (triangle.corners[i].y > triangle.corners[i + 1].y) {
            std::swap(triangle.corners[i], triangle.corners[i + 1]);
        }
    }
    if (!ids_.empty()) {
        const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x});
        drawn_ = {std::min(drawn_.left, std::max(static_cast<int>(left) - 1, 0)),
                  std::min(drawn_.top, std::max(static_cast<int>(triangle.corners[0].y), 0)),
                  std::max(drawn_.right, std::min(static_cast<int>(right) + 1, projection_.width - 1)),
                  std::max(drawn_.bottom, std::min(static_cast<int>(triangle.corners[2].y), projection_.height - 1))};
    }
    fillTriangle(levels_[0], ids_.empty() ? nullptr : ids_.data(), triangle);
}

void DepthBuffer::finish() {
    for (std::size_t index = 1; index < levels_.size(); ++index) {
        DepthLevel& finer = levels_[index - 1];
        DepthLevel& level = levels_[index];
        const auto width = static_cast<std::size_t>(finer.width);
        for (int y = 0; y < level.height; ++y) {
            float* upper = &finer.depths[static_cast<std::size_t>(2 * y) * finer.stride];
            float* lower = 2 * y + 1 < finer.height ? upper + finer.stride : upper;
            // An odd row's last texel pairs with a copy of itself, in the padding.
            upper[width] = upper[width - 1];
            lower[width] = lower[width - 1];
            float* out = &level.depths[static_cast<std::size_t>(y) * level.stride];
            for (std::size_t x = 0; x < (width + 1) / 2; ++x) {
                out[x] = std::min(std::min(upper[2 * x], upper[2 * x + 1]), std::min(lower[2 * x], lower[2 * x + 1]));
            }
        }
    }
}

Footprint DepthBuffer::footprintOf(const Box& box) const {
    std::array<std::array<float, 64>, 7> columns{};
    for (int axis = 0; axis < 3; ++axis) {
        columns[static_cast<std::size_t>(axis)][0] = box.center[axis];
        columns[static_cast<std::size_t>(axis) + 3][0] = box.extent[axis];
    }
    std::array<Footprint, 64> footprints;
    projectBoxes(projection_,
                 {{columns[0].data(), columns[1].data(), columns[2].data()},
                  {columns[3].data(), columns[4].data(), columns[5].data()},
                  columns[6].data()},
                 0, 1, footprints);
    return footprints[0];
}

bool DepthBuffer::hides(const Footprint& footprint, OcclusionTest test) const {
    return hiddenFootprints(levels_, &footprint, 1, test) != 0;
}

std::uint64_t DepthBuffer::hiddenAmong(const BoxColumns& boxes, std::size_t first, std::uint64_t candidates,
                                       OcclusionTest test) const {
    if (candidates == 0) {
        return 0;
    }
    std::array<Footprint, 64> footprints;
    projectBoxes(projection_, boxes, first, candidates, footprints);
    return hiddenFootprints(levels_, footprints.data(), candidates, test);
}

} // namespace fl
