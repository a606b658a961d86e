// One instance's nodes and wires. A wire's thickness is its weight. Dragging from a port wires it, and a node moves
// it. On the background the left button selects with a box, and the others pan.
#pragma once

#include "widgets/anim/graph/graph_editor.h"
#include "widgets/anim/graph/node_box.h"
#include "widgets/common/canvas.h"

namespace fl {

class GraphCanvas : public Canvas {
    Q_OBJECT

public:
    GraphCanvas(GraphEditor& editor, QWidget* parent);

    /// After each change of what the editor shows.
    void refresh();
    /// Shows all of the graph again, and goes on doing so until the user pans or zooms.
    void fit();

    /// For the middle of the canvas.
    void offerNodes(QPoint at);

    [[nodiscard]] const NodeBox& box(std::uint32_t node) const { return boxes_[node]; }
    [[nodiscard]] QPoint pixelOf(QPointF point) const { return toWidget().map(point).toPoint(); }
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

Q_SIGNALS:
    void nodeEntered(std::uint32_t node);

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Port = NodePort;
    enum class Drag : std::uint8_t { None, Wire, Nodes, Box, Pan };
    [[nodiscard]] QRectF extent() const;
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] std::uint32_t nodeAt(QPointF pixel) const;
    [[nodiscard]] std::optional<Port> portAt(QPointF pixel) const;
    /// The port that a wire from `from` would go to, if it were let go there.
    [[nodiscard]] std::optional<Port> partnerAt(const Port& from, QPointF pixel) const;
    [[nodiscard]] QPointF positionOf(const Port& port) const;
    [[nodiscard]] QPointF inGraph(QPointF pixel) const { return toWidget().inverted().map(pixel); }
    [[nodiscard]] bool hasMoved() const;
    void finishWire(const Port& from);
    void finishBox(bool adds);
    void takePlainKey(QKeyEvent* event, QPointF place);
    void clickOn(std::uint32_t node, bool toggles);
    void paintWires(QPainter& painter, const ShownGraph& shown) const;
    /// For the arrow keys: chooses the nearest node that way, and pans to it if need be.
    void reveal(std::uint32_t node);
    void chooseNeighbour(QPointF direction);

    GraphEditor& editor_;
    std::vector<NodeBox> boxes_;
    std::string graphName_;
    std::optional<QTransform> userTransform_; ///< None until the user pans or zooms.
    std::optional<Port> draggedPort_;
    Drag drag_ = Drag::None;
    QPointF pressedAt_;
    QPointF mouse_;
};

} // namespace fl
