// The inside of the chosen state machine: its states round a ring, and why each transition did or did not fire.
#pragma once

#include "core/analysis/explain/explain_animation.h"
#include "widgets/anim/graph/graph_editor.h"
#include "widgets/common/canvas.h"
#include "widgets/common/table.h"

namespace fl {

struct TransitionLine {
    QString name;
    QString rule;
    QString values;
    QString reason;
    RuleOutcome outcome = RuleOutcome::NotUpdated;
    bool isBlending = false; ///< The machine is in the fade that it would give.
    bool hasProblem = false;
};

/// Dragging from one state to another adds a transition.
class MachineCanvas : public Canvas {
    Q_OBJECT

public:
    MachineCanvas(GraphEditor& editor, const std::vector<TransitionLine>& lines, QWidget* parent);

    [[nodiscard]] QRectF boxOf(std::uint32_t state) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Null unless a node is chosen.
    [[nodiscard]] const NodeDesc* machine() const;
    [[nodiscard]] QLineF arrowOf(const TransitionDesc& transition) const;
    [[nodiscard]] GraphChoice choiceAt(QPointF position) const;
    void paintState(QPainter& painter, const NodeDesc& desc, std::uint32_t state) const;

    GraphEditor& editor_;
    const std::vector<TransitionLine>& lines_;
    std::uint32_t draggedFrom_ = noIndex;
    QPointF mouse_;
};

class MachinePane : public QWidget {
    Q_OBJECT

public:
    MachinePane(GraphEditor& editor, QWidget* parent);

    /// The editor's chosen node must be a state machine.
    void refresh();
    /// Empty unless a transition is chosen.
    [[nodiscard]] QString describeChosen() const;

private:
    [[nodiscard]] std::vector<TableColumn> makeColumns() const;

    GraphEditor& editor_;
    std::vector<TransitionLine> lines_;
    MachineCanvas* canvas_;
    Table* table_;
};

} // namespace fl
