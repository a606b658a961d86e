// One drag of the gizmo, as edits to the selection's authored transforms that are undone as one.
#pragma once

#include "widgets/viewport/gizmo/gizmo.h"
#include "widgets/workspace/parts.h"

namespace fl {

using GizmoDragParts = Parts<Playhead, Selection, Document>;

class GizmoDrag {
public:
    GizmoDrag(const GizmoDragParts& parts, const Gizmo& gizmo, GizmoHandle handle, QPointF pixel);

    [[nodiscard]] GizmoHandle handle() const { return handle_; }
    /// With a `step` above 0, the amount is a multiple of it. Several objects turn and scale about the gizmo.
    void moveTo(QPointF pixel, float step);
    /// Puts everything back, which leaves no step to undo.
    void cancel() { apply(Vec3(0)); }

private:
    struct Target {
        ObjectId object;
        Transform authored;
        Vec3 degrees{0};
        Affine worldToParent;
        Vec3 fromGizmo{0}; ///< In the world.
    };

    void apply(Vec3 amount);

    Document& document_;
    Gizmo gizmo_; ///< As it was at the press.
    GizmoHandle handle_;
    QPointF pressedAt_;
    std::vector<Target> targets_;
    QString title_;
    int gesture_;
};

} // namespace fl
