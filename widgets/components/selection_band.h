// The selected component's side of the bargain, drawn between the two lists: its state, its index and its dirty flags.
#pragma once

#include "widgets/common/canvas.h"
#include "widgets/workspace/workspace.h"

namespace fl {

class SlotGrid;

class SelectionBand : public Canvas {
    Q_OBJECT

public:
    enum Field : std::uint8_t { NameField, StateField, IndexField, FirstFlagField, FieldCount = FirstFlagField + 3 };

    SelectionBand(Workspace& workspace, QWidget* parent);

    [[nodiscard]] QRectF rectOf(int field) const;
    [[nodiscard]] QString textOf(int field) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

protected:
    void paint(QPainter& painter) override;

private:
    [[nodiscard]] const ComponentRow& row() const;
    [[nodiscard]] QString labelOf(int field, bool brief) const;
    [[nodiscard]] bool isBrief() const;

    Workspace& workspace_;
};

/// Lies over the band and the lists, and draws the component's pointer to its slot and the slot's pointer back.
class SlotPointers : public QWidget {
    Q_OBJECT

public:
    SlotPointers(Workspace& workspace, const SelectionBand& band, std::array<SlotGrid*, 2> grids, QWidget* parent);

    /// The cell that the arrows meet, in this widget's coordinates.
    [[nodiscard]] std::optional<QRectF> target() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Workspace& workspace_;
    const SelectionBand& band_;
    std::array<SlotGrid*, 2> grids_;
};

} // namespace fl
