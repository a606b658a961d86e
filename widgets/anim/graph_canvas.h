// One character's animation graph, with the weights, play positions and active states that its last update recorded.
// Poses flow from the left to the output on the right.
#pragma once

#include "widgets/common/canvas.h"
#include "widgets/workspace/workspace.h"

namespace fl {

class GraphCanvas : public Canvas {
    Q_OBJECT

public:
    GraphCanvas(Workspace& workspace, QWidget* parent);

    /// The selected component if it is animated, or else the first of its actor that is; noIndex if none is.
    [[nodiscard]] std::uint32_t character() const;
    [[nodiscard]] QRectF nodeRect(std::uint32_t node) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

protected:
    void paint(QPainter& painter) override;

private:
    struct Shown {
        const GraphDesc* graph = nullptr;
        const AnimRow* row = nullptr;
        std::vector<QRectF> boxes; ///< By node. Empty for one that the output does not reach.
        QTransform toWidget;
    };

    [[nodiscard]] Shown shown() const;
    [[nodiscard]] double lineHeight() const { return fontMetrics().height() + 5.0; }
    /// Places a node and all that feeds it from `top` down, and returns where that ends.
    double place(Shown& shown, std::uint32_t node, int column, double top) const;
    void paintWires(QPainter& painter, const Shown& shown, std::uint32_t node) const;
    void paintNode(QPainter& painter, const Shown& shown, std::uint32_t node) const;
    void paintStates(QPainter& painter, const Shown& shown, std::uint32_t node) const;
    void paintPlayer(QPainter& painter, const QRectF& line, const NodeRow& row, const Clip& clip) const;

    Workspace& workspace_;
};

} // namespace fl
