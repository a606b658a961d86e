#include "widgets/viewport/gizmo.h"

#include <QLineF>
#include <QPolygonF>

#include <numbers>

namespace fl {
namespace {

constexpr std::array gizmoAxes{axisX, axisY, axisZ};
constexpr double grabPixels = 9;

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF along = to - from;
    const double share = QPointF::dotProduct(point - from, along) / std::max(QPointF::dotProduct(along, along), 1e-9);
    return QLineF(point, from + along * std::clamp(share, 0.0, 1.0)).length();
}

} // namespace

float Gizmo::armLength() const {
    return 84 * camera.pixelSizeAt(origin);
}

std::array<Vec3, 4> Gizmo::levelSquare() const {
    const auto at = [this](float x, float z) { return origin + Vec3(x, 0, z) * armLength(); };
    return {at(0.16F, 0.16F), at(0.52F, 0.16F), at(0.52F, 0.52F), at(0.16F, 0.52F)};
}

Vec3 Gizmo::gripOf(GizmoHandle handle) const {
    return handle == GizmoHandle::Level ? (levelSquare()[0] + levelSquare()[2]) / 2.0F
                                        : origin + gizmoAxes[raw(handle)] * armLength() * 0.8F;
}

std::optional<GizmoHandle> Gizmo::handleAt(QPointF pixel) const {
    const std::optional<QPointF> middle = camera.project(origin);
    if (!middle) {
        return std::nullopt;
    }
    QPolygonF square;
    for (const Vec3 corner : levelSquare()) {
        square << camera.project(corner).value_or(*middle);
    }
    if (square.containsPoint(pixel, Qt::OddEvenFill)) {
        return GizmoHandle::Level;
    }
    std::optional<GizmoHandle> nearest;
    double least = grabPixels;
    for (const GizmoHandle handle : {GizmoHandle::X, GizmoHandle::Y, GizmoHandle::Z}) {
        const QPointF tip = camera.project(origin + gizmoAxes[raw(handle)] * armLength()).value_or(*middle);
        if (const double distance = distanceToSegment(pixel, *middle, tip); distance < least) {
            least = distance;
            nearest = handle;
        }
    }
    return nearest;
}

std::optional<Vec3> Gizmo::pointUnder(GizmoHandle handle, QPointF pixel) const {
    const Ray ray = camera.rayThrough(pixel);
    const Vec3 toOrigin = origin - ray.origin;
    // An axis is followed through the plane that holds it and faces the camera most squarely.
    const Vec3 axis = handle == GizmoHandle::Level ? Vec3(0) : gizmoAxes[raw(handle)];
    const Vec3 normal = handle == GizmoHandle::Level ? axisY : toOrigin - axis * glm::dot(toOrigin, axis);
    const float distance = glm::dot(toOrigin, normal) / glm::dot(ray.direction, normal);
    if (std::isnan(distance) || distance <= 0 || distance > 40 * glm::length(toOrigin)) {
        return std::nullopt;
    }
    const Vec3 offset = ray.direction * distance - toOrigin;
    return origin + (handle == GizmoHandle::Level ? Vec3(offset.x, 0, offset.z) : axis * glm::dot(offset, axis));
}

void Gizmo::draw(Overlay& overlay, std::optional<GizmoHandle> lit) const {
    const QColor yellow(255, 226, 60);
    const std::array colors{QColor(0xF0524A), QColor(0x6BD65A), QColor(0x4A8DFF)};
    QColor level = lit == GizmoHandle::Level ? yellow : QColor(Qt::white);
    overlay.loop(camera, levelSquare(), 1.5F, level);
    level.setAlpha(110);
    overlay.quad(levelSquare(), level);
    for (std::size_t i = 0; i < gizmoAxes.size(); ++i) {
        const QColor color = lit == static_cast<GizmoHandle>(i) ? yellow : colors[i];
        const Vec3 neck = origin + gizmoAxes[i] * armLength() * 0.8F;
        overlay.line(camera, origin, neck, 5, QColor(0, 0, 0, 90));
        overlay.line(camera, origin, neck, 3, color);
        constexpr int sides = 10;
        const auto rim = [&](int side) {
            return neck + rotationAbout(gizmoAxes[i], 2 * std::numbers::pi * side / sides) * gizmoAxes[(i + 1) % 3] *
                              armLength() * 0.075F;
        };
        for (int side = 0; side < sides; ++side) {
            overlay.triangle(origin + gizmoAxes[i] * armLength(), rim(side), rim(side + 1), color);
        }
    }
}

} // namespace fl
