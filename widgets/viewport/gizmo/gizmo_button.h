// The button, with its menu, that chooses the gizmo, its space and its snapping.
#pragma once

#include "widgets/viewport/gizmo/gizmo.h"

#include <QToolButton>

namespace fl {

class GizmoButton : public QToolButton {
    Q_OBJECT

public:
    explicit GizmoButton(QWidget* parent);

    [[nodiscard]] const GizmoOptions& options() const { return options_; }
    void setOptions(const GizmoOptions& options);
    void setMode(GizmoMode mode);

Q_SIGNALS:
    void changed();

private:
    /// It is ticked while `isOn` holds.
    QAction* addChoice(QMenu& into, const QString& text, const std::function<void(GizmoOptions&)>& choose,
                       std::function<bool()> isOn);

    GizmoOptions options_;
    std::vector<std::pair<QAction*, std::function<bool()>>> choices_;
};

} // namespace fl
