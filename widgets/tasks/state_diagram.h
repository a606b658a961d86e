// The eleven states of a task, with one task's path through them lit, and below them the flag bits of one state.
#pragma once

#include "core/record/trace_graph.h"
#include "widgets/common/canvas.h"

namespace fl {

class StateDiagram : public Canvas {
    Q_OBJECT

public:
    explicit StateDiagram(QWidget* parent);

    /// The bits are those of the last state, until the user clicks another.
    void setPath(std::vector<TaskState> path);
    [[nodiscard]] const std::vector<TaskState>& path() const { return path_; }
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF boxOf(TaskState state) const;
    [[nodiscard]] std::optional<TaskState> stateAt(QPoint position) const;
    void paintTransition(QPainter& painter, TaskState from, TaskState to) const;
    void paintState(QPainter& painter, TaskState state) const;
    void paintBits(QPainter& painter) const;

    std::vector<TaskState> path_{TaskState::Ready};
    TaskState shown_ = TaskState::Ready;
};

} // namespace fl
