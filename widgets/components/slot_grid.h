// One end-of-frame list as a grid of slots. Cells shrink as the list grows: from names, to indices, to plain colour.
#pragma once

#include "widgets/common/canvas.h"
#include "widgets/workspace/workspace.h"

namespace fl {

class SlotGrid : public Canvas {
    Q_OBJECT

public:
    SlotGrid(Workspace& workspace, List list, QWidget* parent);

    /// While both lists are empty, the grid shows what the last flush did with them.
    [[nodiscard]] bool showsLastFlush() const;
    [[nodiscard]] std::span<const SlotRow> shownSlots() const;
    [[nodiscard]] QRectF cellRect(std::size_t slot) const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Cells {
        QRectF area;
        QSizeF size;
        std::size_t columns = 1;

        [[nodiscard]] QRectF rectOf(std::size_t slot) const;
    };

    [[nodiscard]] Cells layOut() const;
    [[nodiscard]] std::optional<std::size_t> slotAt(QPoint position) const;
    void paintHeader(QPainter& painter) const;
    void paintCell(QPainter& painter, std::size_t index, const SlotRow& slot, const QRectF& box) const;

    Workspace& workspace_;
    List list_;
};

} // namespace fl
