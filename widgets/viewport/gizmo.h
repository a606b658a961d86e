// The translate gizmo: an arrow for each world axis, and a square for the level plane. It keeps its size on screen.
#pragma once

#include "widgets/viewport/picture.h"

namespace fl {

enum class GizmoHandle : std::uint8_t { X, Y, Z, Level };

struct Gizmo {
    ScreenCamera camera;
    Vec3 origin{0};

    /// A point in the world that is on the handle.
    [[nodiscard]] Vec3 gripOf(GizmoHandle handle) const;
    [[nodiscard]] std::optional<GizmoHandle> handleAt(QPointF pixel) const;
    /// The point of the handle's line or plane that is under the pixel. Nothing where it is seen too nearly edge on.
    [[nodiscard]] std::optional<Vec3> pointUnder(GizmoHandle handle, QPointF pixel) const;
    void draw(Overlay& overlay, std::optional<GizmoHandle> lit) const;

private:
    [[nodiscard]] float armLength() const;
    [[nodiscard]] std::array<Vec3, 4> levelSquare() const;
};

} // namespace fl
