#include "widgets/components/slot_grid.h"

#include "core/analysis/explain.h"
#include "core/analysis/wording.h"
#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QMouseEvent>

#include <cmath>

namespace fl {
namespace {

constexpr double gridMargin = 8;

} // namespace

SlotGrid::SlotGrid(Workspace& workspace, List list, QWidget* parent)
    : Canvas(parent, list == List::Parallel ? tr("Parallel list") : tr("Game-thread list")), workspace_(workspace),
      list_(list) {
    setMinimumSize(160, 3 * fontMetrics().height() + 10);
}

bool SlotGrid::showsLastFlush() const {
    const FrameState& state = workspace_.state();
    return state.flushedFrame && state.lists[0].empty() && state.lists[1].empty();
}

std::span<const SlotRow> SlotGrid::shownSlots() const {
    if (!workspace_.hasScene()) {
        return {};
    }
    return (showsLastFlush() ? workspace_.state().flushed : workspace_.state().lists)[raw(list_)];
}

QRectF SlotGrid::Cells::rectOf(std::size_t slot) const {
    const std::size_t row = slot / columns;
    const double gap = size.height() >= 12 ? 2 : size.height() >= 4 ? 1 : 0;
    return {area.left() + static_cast<double>(slot % columns) * size.width(),
            area.top() + static_cast<double>(row) * size.height(), std::max(size.width() - gap, 1.0),
            std::max(size.height() - gap, 1.0)};
}

SlotGrid::Cells SlotGrid::layOut() const {
    const double line = fontMetrics().height();
    const QRectF area = QRectF(rect()).adjusted(gridMargin, line + 10, -gridMargin + 2, -2);
    const auto slots = static_cast<double>(std::max<std::size_t>(shownSlots().size(), 1));
    const auto cellsOf = [&area](QSizeF size) {
        return Cells{area, size, static_cast<std::size_t>(std::max(1.0, area.width() / size.width()))};
    };
    const auto fits = [&](const Cells& cells) {
        return std::ceil(slots / static_cast<double>(cells.columns)) * cells.size.height() <= area.height();
    };
    for (const QSizeF size : {QSizeF(13 * line, line + 9), QSizeF(9 * line, line + 7), QSizeF(6.5 * line, line + 5),
                              QSizeF(2.6 * line, line + 9), QSizeF(2 * line, line + 3)}) {
        if (fits(cellsOf(size))) {
            return cellsOf(size);
        }
    }
    double side = line;
    while (!fits(cellsOf({side, side})) && side > 0.01) {
        side = side > 1 ? side - 1 : side * 0.8;
    }
    return cellsOf({side, side});
}

QRectF SlotGrid::cellRect(std::size_t slot) const {
    return layOut().rectOf(slot);
}

std::optional<std::size_t> SlotGrid::slotAt(QPoint position) const {
    const Cells cells = layOut();
    const QPointF inside = position - cells.area.topLeft();
    if (inside.x() < 0 || inside.y() < 0) {
        return std::nullopt;
    }
    const auto column = static_cast<std::size_t>(inside.x() / cells.size.width());
    const std::size_t slot = static_cast<std::size_t>(inside.y() / cells.size.height()) * cells.columns + column;
    return column < cells.columns && slot < shownSlots().size() ? std::optional(slot) : std::nullopt;
}

QString SlotGrid::summary() const {
    const std::span<const SlotRow> slots = shownSlots();
    const auto holes = std::ranges::count(slots, SlotState::Hole, &SlotRow::state);
    const auto entries = std::ssize(slots) - holes;
    const QString contents = tr("%1 and %2")
                                 .arg(entries == 1 ? tr("1 entry") : tr("%1 entries").arg(countText(entries)),
                                      holes == 1 ? tr("1 hole") : tr("%1 holes").arg(countText(holes)));
    if (!slots.empty() && showsLastFlush()) {
        return tr("empty; frame %1 flushed these %2")
            .arg(countText(workspace_.state().flushedFrame.value_or(0)), contents);
    }
    return slots.empty() ? tr("empty") : contents;
}

void SlotGrid::paintHeader(QPainter& painter) const {
    const QRectF row(gridMargin, 5, width() - 2 * gridMargin, fontMetrics().height());
    painter.setFont(strongFont());
    painter.setPen(theme().text);
    paintText(painter, row, accessibleName());
    const int used = painter.fontMetrics().horizontalAdvance(accessibleName()) + 8;
    painter.setFont(font());
    painter.setPen(theme().dimText);
    paintText(painter, row.adjusted(used, 0, 0, 0), summary());
}

void SlotGrid::paintCell(QPainter& painter, std::size_t index, const SlotRow& slot, const QRectF& box) const {
    const QColor own = colorOf(list_ == List::Parallel ? MarkState::Marked : MarkState::MarkedForGameThread);
    const bool roomy = box.height() >= fontMetrics().height();
    const bool named = roomy && box.width() > 5 * box.height();
    if (slot.state == SlotState::Hole && box.height() >= 6) {
        painter.setPen(QPen(theme().dimText, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box.adjusted(0, 0, -1, -1));
        if (!named) {
            paintMarker(painter, Marker::Cross, theme().dimText, box.adjusted(1, 1, -1, -1));
            return;
        }
    } else if (slot.state != SlotState::Hole) {
        painter.fillRect(box, slot.state == SlotState::Live ? own : mixed(theme().canvas, own, 0.22));
    }
    if (!roomy) {
        return;
    }
    painter.setPen(slot.state == SlotState::Live   ? inkOnColor
                   : slot.state == SlotState::Hole ? theme().dimText
                                                   : theme().text);
    if (!named) {
        paintText(painter, box, QString::number(index), Qt::AlignHCenter);
        return;
    }
    QRectF room = box.adjusted(5, 0, -4, 0);
    if (slot.state != SlotState::Live) {
        const Marker marker = slot.state == SlotState::Hole ? Marker::Cross : Marker::Check;
        paintMarker(painter, marker, painter.pen().color(), {room.right() - 9, box.center().y() - 4, 8, 8});
        room.setRight(room.right() - 12);
    }
    const QString owner = plainText(nameLink(workspace_.state(), slot.component));
    const QString name = slot.state == SlotState::Hole ? tr("hole: %1").arg(owner) : owner;
    paintText(painter, room,
              (slot.requests > 1 && slot.state != SlotState::Hole
                   ? tr("%1  %2 ×%3").arg(QString::number(index), name, countText(slot.requests))
                   : tr("%1  %2").arg(QString::number(index), name)));
}

void SlotGrid::paint(QPainter& painter) {
    paintHeader(painter);
    const std::span<const SlotRow> slots = shownSlots();
    const Cells cells = layOut();
    painter.setFont(smallFont());
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        paintCell(painter, slot, slots[slot], cells.rectOf(slot));
    }
    const std::optional<ObjectId> selection = workspace_.selection();
    painter.setBrush(Qt::NoBrush);
    for (std::size_t slot = 0; selection && slot < slots.size(); ++slot) {
        const ObjectId id = workspace_.state().game.components[slots[slot].component].id;
        if (slots[slot].state != SlotState::Hole && (id == *selection || ObjectId{id.actor} == *selection)) {
            painter.setPen(QPen(theme().selection, id == *selection ? 2 : 1));
            painter.drawRect(cells.rectOf(slot).adjusted(-0.5, -0.5, 0, 0));
        }
    }
}

QString SlotGrid::toolTipAt(QPoint position) const {
    const std::optional<std::size_t> slot = slotAt(position);
    return slot ? plainText(
                      explainSlot(workspace_.state(), list_, static_cast<std::uint32_t>(*slot), shownSlots()[*slot]))
                : tr("%1: %2\nUnreal calls it %3.").arg(accessibleName(), summary(), toQt(nameOf(list_)));
}

void SlotGrid::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> slot = slotAt(event->pos())) {
        workspace_.selectComponent(shownSlots()[*slot].component);
    }
}

} // namespace fl
