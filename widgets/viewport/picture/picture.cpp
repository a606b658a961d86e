#include "widgets/viewport/picture/picture.h"

namespace fl {

void Overlay::triangle(Vec3 a, Vec3 b, Vec3 c, const QColor& color) {
    for (const Vec3 corner : {a, b, c}) {
        vertices_.push_back({corner, toVec4(color)});
    }
}

void Overlay::quad(const std::array<Vec3, 4>& corners, const QColor& color) {
    triangle(corners[0], corners[1], corners[2], color);
    triangle(corners[0], corners[2], corners[3], color);
}

void Overlay::line(const ScreenCamera& camera, Vec3 from, Vec3 to, float pixels, const QColor& color) {
    // Cut it at the near plane, behind which a pixel has no size.
    const float fromDepth = camera.depthOf(from) - camera.lens.nearDistance;
    const float toDepth = camera.depthOf(to) - camera.lens.nearDistance;
    if (fromDepth < 0 && toDepth < 0) {
        return;
    }
    if (fromDepth < 0 || toDepth < 0) {
        Vec3& behind = fromDepth < 0 ? from : to;
        behind = from + (to - from) * (fromDepth / (fromDepth - toDepth));
    }
    const Vec3 across = glm::cross(to - from, -camera.lens.towardsEye(from));
    if (!std::isnormal(glm::dot(across, across))) {
        return;
    }
    const Vec3 fromSide = glm::normalize(across) * (pixels / 2 * camera.pixelSizeAt(from));
    const Vec3 toSide = glm::normalize(across) * (pixels / 2 * camera.pixelSizeAt(to));
    quad({from - fromSide, from + fromSide, to + toSide, to - toSide}, color);
}

void Overlay::loop(const ScreenCamera& camera, std::span<const Vec3> points, float pixels, const QColor& color) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        line(camera, points[i], points[(i + 1) % points.size()], pixels, color);
    }
}

void Overlay::box(const ScreenCamera& camera, const Box& local, const Affine& world, float pixels,
                  const QColor& color) {
    const auto corner = [&](unsigned bits) {
        const auto sign = [bits](unsigned bit) { return (bits & bit) != 0 ? 1.0F : -1.0F; };
        return world.point(local.center + local.extent * Vec3(sign(1), sign(2), sign(4)));
    };
    for (unsigned from = 0; from < 8; ++from) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((from & axis) == 0) {
                line(camera, corner(from), corner(from | axis), pixels, color);
            }
        }
    }
}

QMatrix4x4 Picture::worldToClip() const {
    float nearest = nearestDepth;
    for (const Overlay* overlay : {&inScene, &onTop}) {
        for (const OverlayVertex& vertex : overlay->vertices()) {
            nearest = std::min(nearest, camera.depthOf(vertex.position));
        }
    }
    // Half of it leaves room for a depth bias.
    ScreenCamera tight = camera;
    tight.lens.nearDistance = std::max(camera.lens.nearDistance, nearest / 2);
    return tight.worldToClip();
}

} // namespace fl
