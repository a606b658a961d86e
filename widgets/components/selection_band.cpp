#include "widgets/components/selection_band.h"

#include "core/analysis/wording/wording.h"
#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/components/slot_grid.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/selection.h"

#include <QPainterPath>

namespace fl {
namespace {

constexpr double fieldPadding = 14;
constexpr int dirtyFlagGap = 3;

Dirty flagOfField(int field) {
    return allOf<Dirty>[field - SelectionBand::FirstFlagField];
}

QString flagLabel(Dirty flag, bool brief) {
    switch (flag) {
    case Dirty::RenderState: return brief ? SelectionBand::tr("R") : SelectionBand::tr("Render state");
    case Dirty::Transform: return brief ? SelectionBand::tr("T") : SelectionBand::tr("Transform");
    case Dirty::DynamicData: return brief ? SelectionBand::tr("D") : SelectionBand::tr("Dynamic data");
    }
    unreachable();
}

} // namespace

SelectionBand::SelectionBand(const SelectionBandParts& parts, QWidget* parent)
    : Canvas(parent, tr("Selected component")), parts_(parts) {
    setFixedHeight(fontMetrics().height() + 16);
    setFont(smallFont());
}

const ComponentRow& SelectionBand::row() const {
    return parts_.playhead().state().game.components[parts_.selection().component()];
}

QString SelectionBand::labelOf(int field, bool brief) const {
    switch (field) {
    case NameField: return toQt(parts_.playhead().state().pathOf(parts_.selection().component()));
    case StateField: return toQt(nameOf(row().mark));
    case IndexField: return row().slot != noIndex ? tr("index %1").arg(countText(row().slot)) : tr("no index");
    default: return flagLabel(flagOfField(field), brief);
    }
}

bool SelectionBand::isBrief() const {
    double needed = fontMetrics().horizontalAdvance(tr("Dirty:")) + 41;
    for (int field = NameField; field < FieldCount; ++field) {
        // A long name is shortened first.
        needed += std::min(fontMetrics().horizontalAdvance(labelOf(field, false)), 10 * fontMetrics().height()) +
                  fieldPadding;
    }
    return needed > width();
}

QString SelectionBand::textOf(int field) const {
    return labelOf(field, isBrief());
}

QRectF SelectionBand::rectOf(int field) const {
    const bool brief = isBrief();
    const double headingWidth = fontMetrics().horizontalAdvance(tr("Dirty:")) + 16;
    std::array<double, FieldCount> widths{};
    double others = headingWidth + 3 * dirtyFlagGap;
    for (int each = StateField; each < FieldCount; ++each) {
        widths[each] = fontMetrics().horizontalAdvance(labelOf(each, brief)) + fieldPadding;
        others += widths[each];
    }
    widths[NameField] =
        std::clamp(width() - 16 - others, 30.0,
                   std::max(fontMetrics().horizontalAdvance(labelOf(NameField, brief)) + fieldPadding, 30.0));
    double left = 8;
    for (int each = 0; each < field; ++each) {
        double gap = 0;
        if (each == IndexField) {
            gap = headingWidth;
        } else if (each > IndexField) {
            gap = dirtyFlagGap;
        }
        left += widths[each] + gap;
    }
    return {left, 5, widths[field], height() - 10.0};
}

void SelectionBand::paint(QPainter& painter) {
    painter.fillRect(rect(), theme().window);
    if (parts_.selection().component() == noIndex) {
        paintNote(painter, tr("Select a component or a slot to see them point at each other."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const auto paintField = [&](int field, const QPen& outline, const QColor& fill, const QColor& ink, double radius) {
        const QRectF box = rectOf(field);
        painter.setPen(outline);
        painter.setBrush(fill);
        painter.drawRoundedRect(box, radius, radius);
        painter.setPen(ink);
        paintText(painter, box.adjusted(3, 0, -3, 0), textOf(field), Qt::AlignHCenter);
    };
    for (int field = NameField; field < FirstFlagField; ++field) {
        const bool isLit = field != NameField && row().mark != MarkState::Unmarked;
        paintField(field, theme().dimText, isLit ? colorOf(row().mark) : theme().raised,
                   isLit ? textOnColor : theme().text, 0);
    }
    for (int field = FirstFlagField; field < FieldCount; ++field) {
        if (row().dirty.has(flagOfField(field))) {
            paintField(field, theme().text, theme().text, theme().canvas, 8);
        } else {
            paintField(field, QPen(theme().line, 1, Qt::DashLine), theme().window, theme().dimText, 8);
        }
    }
    painter.setPen(theme().dimText);
    paintText(painter, {rectOf(IndexField).topRight(), rectOf(FirstFlagField).bottomLeft() - QPointF(5, 0)},
              tr("Dirty:"), Qt::AlignRight);
}

QString SelectionBand::toolTipAt(QPoint position) const {
    if (parts_.selection().component() == noIndex) {
        return {};
    }
    for (int field = FirstFlagField; field < FieldCount; ++field) {
        if (rectOf(field).contains(position)) {
            return (row().dirty.has(flagOfField(field)) ? tr("%1 is dirty. %2")
                                                        : tr("%1 is clean. When it is dirty: %2"))
                .arg(labelOf(field, false), plainText(meaningOf(flagOfField(field))));
        }
    }
    return tr("%1\nA component keeps its state and its index in the list, and that slot points back at it. So finding "
              "or clearing it needs no search.")
        .arg(plainText(meaningOf(row().mark)));
}

SlotPointers::SlotPointers(const SelectionBandParts& parts, const SelectionBand& band, EnumArray<List, SlotGrid*> grids,
                           QWidget* parent)
    : QWidget(parent), parts_(parts), band_(band), grids_(grids) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    for (const SlotGrid* grid : grids_) {
        connect(grid, &SlotGrid::cellsMoved, this, qOverload<>(&QWidget::update));
    }
}

std::optional<QRectF> SlotPointers::target() const {
    if (!parts_.playhead().hasScene()) {
        return std::nullopt;
    }
    const ComponentRow& row = parts_.playhead().state().game.components[parts_.selection().component()];
    const SlotGrid& grid = *grids_[listOf(row.mark)];
    if (row.slot < grid.shownSlots().size()) {
        return grid.cellRect(row.slot).translated(grid.pos() - pos());
    }
    return std::nullopt;
}

void SlotPointers::paintEvent(QPaintEvent* /*event*/) {
    const std::optional<QRectF> cell = target();
    if (!cell) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto field = [this](int which) { return band_.rectOf(which).translated(band_.pos() - pos()); };
    const bool above = cell->top() < field(SelectionBand::NameField).top();
    // Each runs beside the cell's column, where it crosses no name.
    const double side = above ? cell->bottom() : cell->top();
    const auto route = [&](int which, double x, double hook, double clearance) {
        const QRectF box = field(which);
        const double edge = above ? box.top() : box.bottom();
        const double outwards = above ? -1 : 1;
        const double level = edge + outwards * clearance;
        QPainterPath path({box.center().x(), edge});
        for (const QPointF point : {QPointF(box.center().x(), level), QPointF(x, level),
                                    QPointF(x, side - 4 * outwards), QPointF(x + hook, side + 2 * outwards)}) {
            path.lineTo(point);
        }
        return path;
    };
    for (const QPainterPath& path : {route(SelectionBand::IndexField, cell->right() + 1, -3, 3),
                                     route(SelectionBand::NameField, cell->left() - 1, 3, 9).toReversed()}) {
        painter.strokePath(path, QPen(theme().canvas, 3.5));
        paintArrow(painter, path, theme().selection, 1.5);
    }
}

} // namespace fl
