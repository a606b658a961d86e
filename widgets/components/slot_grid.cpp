#include "widgets/components/slot_grid.h"

#include "core/analysis/explain/explain.h"
#include "core/analysis/wording/wording.h"
#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/selection.h"

#include <QMouseEvent>
#include <QPainterPath>

#include <cmath>

namespace fl {
namespace {

constexpr double gridMargin = 8;
/// In lines of text, from the largest. Past the last there is only the strip.
constexpr std::array<QSizeF, 6> cellSizes{
    {{11.5, 1.6}, {8.3, 1.5}, {6.2, 1.35}, {3.1, 1.5}, {2.2, 1.25}, {0.55, 0.55}}};
/// The smallest cells that still show a name. A list that does not fit in those scrolls.
constexpr std::size_t smallestNamedZoom = 2;
constexpr int minStripStateHeight = 4;

QString shortLabelOf(std::size_t index, const SlotRow& slot) {
    if (slot.state == SlotState::Processing) {
        return toQt(shortLaneName(slot.flushedOn));
    }

    return QString::number(index);
}

} // namespace

QColor colorOf(const SlotRow& slot, List list) {
    switch (slot.state) {
    case SlotState::Live: return colorOf(list == List::Parallel ? MarkState::Marked : MarkState::MarkedForGameThread);
    case SlotState::Hole: return theme().dimText;
    case SlotState::Processing: return colorOf(TaskState::Running);
    case SlotState::Done: return lerpColor(theme().canvas, colorOfThread(slot.flushedOn), 0.33);
    case SlotState::Skipped: return theme().warning;
    }
    unreachable();
}

SlotGrid::SlotGrid(const SlotGridParts& parts, List list, QWidget* parent)
    : Canvas(parent, list == List::Parallel ? tr("Parallel list") : tr("Game-thread list")), parts_(parts),
      list_(list) {
    setMinimumSize(160, 3 * fontMetrics().height() + 6);
}

bool SlotGrid::showsLastFlush() const {
    const FrameState& state = parts_.playhead().state();
    return state.flushedFrame && !state.flushing && state.lists[List::Parallel].empty() &&
           state.lists[List::GameThread].empty();
}

std::span<const SlotRow> SlotGrid::shownSlots() const {
    if (!parts_.playhead().hasScene()) {
        return {};
    }
    return (showsLastFlush() ? parts_.playhead().state().flushed : parts_.playhead().state().lists)[list_];
}

QRectF SlotGrid::Cells::rectOf(std::size_t slot) const {
    const std::size_t row = (slot - first) / columns;
    const double gap = size.height() >= 12 ? 2 : 1;
    return {area.left() + static_cast<double>((slot - first) % columns) * size.width(),
            area.top() + static_cast<double>(row) * size.height(), size.width() - gap, size.height() - gap};
}

SlotGrid::Cells SlotGrid::layOutAt(std::size_t zoom) const {
    const double line = fontMetrics().height();
    const std::size_t slots = shownSlots().size();
    Cells cells{.area = QRectF(rect()).adjusted(gridMargin, line + 10, -gridMargin + 2, -2), .zoom = zoom};
    cells.size = (cellSizes[std::min(zoom, cellSizes.size() - 1)] * line).toSize();
    cells.columns = static_cast<std::size_t>(std::max(1.0, cells.area.width() / cells.size.width()));
    cells.size.setWidth(std::max(std::floor(cells.area.width() / static_cast<double>(cells.columns)), 1.0));
    const auto rowsIn = [&cells] {
        return static_cast<std::size_t>(std::max(0.0, cells.area.height() / cells.size.height()));
    };
    if (slots == 0 || (zoom < cellSizes.size() && slots <= rowsIn() * cells.columns)) {
        cells.count = slots;
        return cells;
    }
    cells.strip = cells.area.adjusted(0, 0, -2, 0);
    cells.area.setTop(cells.area.top() + 2.4 * line);
    if (zoom == cellSizes.size() || rowsIn() == 0) {
        cells.strip.setHeight(std::clamp(cells.strip.height() - line, 6.0, 6 * line));
        return cells;
    }
    cells.strip.setHeight(1.3 * line);
    const std::size_t middleRow = std::min(centreSlot_, slots - 1) / cells.columns;
    const std::size_t lastFirstRow = (slots - 1) / cells.columns + 1 - rowsIn();
    cells.first = std::min(middleRow - std::min(middleRow, rowsIn() / 2), lastFirstRow) * cells.columns;
    cells.count = std::min(rowsIn() * cells.columns, slots - cells.first);
    return cells;
}

SlotGrid::Cells SlotGrid::layOut() const {
    for (std::size_t zoom = 0; !zoom_ && zoom <= smallestNamedZoom; ++zoom) {
        if (const Cells cells = layOutAt(zoom); cells.strip.isEmpty()) {
            return cells;
        }
    }
    return layOutAt(zoom_.value_or(smallestNamedZoom));
}

QRectF SlotGrid::cellRect(std::size_t slot) const {
    const Cells cells = layOut();
    const double along =
        (static_cast<double>(slot) + 0.5) / static_cast<double>(std::max<std::size_t>(shownSlots().size(), 1));
    if (cells.has(slot)) {
        return cells.rectOf(slot);
    }
    return QRectF(cells.strip.left() + along * cells.strip.width() - 1, cells.strip.top(), 2, cells.strip.height());
}

std::size_t SlotGrid::stripSlotAt(double x) const {
    const QRectF strip = stripRect();
    const auto slots = static_cast<double>(shownSlots().size());
    return static_cast<std::size_t>(std::max(0.0, std::min((x - strip.left()) / strip.width() * slots, slots - 1)));
}

std::optional<std::size_t> SlotGrid::slotAt(QPoint position) const {
    const Cells cells = layOut();
    const QPointF inside = position - cells.area.topLeft();
    if (inside.x() < 0 || inside.y() < 0) {
        return std::nullopt;
    }
    const auto column = static_cast<std::size_t>(inside.x() / cells.size.width());
    const std::size_t slot =
        cells.first + static_cast<std::size_t>(inside.y() / cells.size.height()) * cells.columns + column;
    return column < cells.columns && cells.has(slot) ? std::optional(slot) : std::nullopt;
}

QString SlotGrid::summary() const {
    const std::span<const SlotRow> slots = shownSlots();
    const auto holes = std::ranges::count(slots, SlotState::Hole, &SlotRow::state);
    const auto entries = std::ssize(slots) - holes;
    if (slots.empty()) {
        return tr("empty");
    }
    QString contents = tr("%1 and %2")
                           .arg(entries == 1 ? tr("1 entry") : tr("%1 entries").arg(countText(entries)),
                                holes == 1 ? tr("1 hole") : tr("%1 holes").arg(countText(holes)));
    const FrameState& state = parts_.playhead().state();
    if (showsLastFlush()) {
        return tr("as the flush of frame %1 found it: %2. It has been emptied since")
            .arg(countText(state.flushedFrame.value_or(0)), contents);
    }
    if (!state.flushing) {
        return contents;
    }
    QStringList parts{
        tr("flushing: %1 of %2 done")
            .arg(countText(entries - std::ranges::count_if(slots, &SlotRow::isHeld)), countText(entries))};
    for (std::size_t index = 0; index < slots.size(); ++index) {
        if (slots[index].state == SlotState::Processing) {
            parts << tr("%1 is on slot %2").arg(toQt(laneName(slots[index].flushedOn)), countText(index));
        }
    }
    return parts.join(QStringLiteral("  ·  "));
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

/// Each pixel column stacks the slots that fall in it. A rare state gets a few pixels, however small its share.
void SlotGrid::paintStrip(QPainter& painter, const Cells& cells) const {
    const std::span<const SlotRow> slots = shownSlots();
    const QRect strip = cells.strip.toRect();
    const auto columns = static_cast<std::size_t>(strip.width());
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t begin = column * slots.size() / columns;
        const std::span<const SlotRow> bin =
            slots.subspan(begin, std::max<std::size_t>((column + 1) * slots.size() / columns - begin, 1));
        int bottom = strip.bottom() + 1;
        for (const SlotState state :
             {SlotState::Processing, SlotState::Skipped, SlotState::Hole, SlotState::Done, SlotState::Live}) {
            const auto first = std::ranges::find(bin, state, &SlotRow::state);
            if (first != bin.end()) {
                const auto scaledHeight = static_cast<int>(
                    (std::ranges::count(bin, state, &SlotRow::state) * strip.height() - 1) / std::ssize(bin) + 1);
                const int height = std::min(bottom - strip.top(), state == SlotState::Processing
                                                                      ? strip.height()
                                                                      : std::max(scaledHeight, minStripStateHeight));
                bottom -= height;
                painter.fillRect(strip.left() + static_cast<int>(column), bottom, 1, height, colorOf(*first, list_));
            }
        }
    }
    const auto xOf = [&](std::size_t slot) {
        return strip.left() + static_cast<double>(slot * columns) / static_cast<double>(slots.size());
    };
    painter.setPen(theme().text);
    painter.setBrush(Qt::NoBrush);
    if (cells.count > 0) {
        painter.drawRect(QRectF(xOf(cells.first), strip.top() - 1,
                                std::max(xOf(cells.first + cells.count) - xOf(cells.first), 3.0), strip.height() + 1));
    }
    const QRectF axis(strip.left(), strip.bottom() + 2, strip.width(), fontMetrics().height());
    painter.setPen(theme().dimText);
    paintText(painter, axis, countText(0));
    paintText(painter, axis, countText(slots.size() - 1), Qt::AlignRight);
    paintText(painter, axis.adjusted(40, 0, -40, 0),
              cells.count > 0 ? tr("below: slots %1 to %2  ·  drag the strip; the wheel zooms")
                                    .arg(countText(cells.first), countText(cells.first + cells.count - 1))
                              : tr("the whole list  ·  the wheel zooms"),
              Qt::AlignHCenter);
}

void SlotGrid::paintCell(QPainter& painter, std::size_t index, const SlotRow& slot, const QRectF& box) const {
    const QColor color = colorOf(slot, list_);
    const bool fitsText = box.height() >= fontMetrics().height();
    const bool fitsName = fitsText && box.width() > 3.5 * box.height();
    const bool outlined = slot.state == SlotState::Hole || slot.state == SlotState::Skipped;
    if (outlined) {
        painter.setPen(QPen(color, 1, slot.state == SlotState::Hole ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(
            slot.state == SlotState::Hole ? QBrush() : QBrush(lerpColor(theme().canvas, color, 0.4), Qt::BDiagPattern));
        painter.drawRect(box.adjusted(0, 0, -1, -1));
    } else {
        painter.fillRect(box, color);
    }
    if (slot.state == SlotState::Hole && !fitsName) {
        paintMarker(painter, Marker::Cross, color, box.adjusted(1, 1, -1, -1));
        return;
    }
    QColor ink = theme().text;
    if (slot.isHeld()) {
        ink = textOnColor;
    } else if (slot.state == SlotState::Hole) {
        ink = theme().dimText;
    }
    painter.setPen(ink);
    // A folded corner, for a component that was marked more than once.
    if (slot.requests > 1 && slot.state != SlotState::Hole && fitsText) {
        QPainterPath corner;
        corner.addPolygon(QPolygonF{box.topLeft(), box.topLeft() + QPointF(6, 0), box.topLeft() + QPointF(0, 6)});
        painter.fillPath(corner, ink);
    }
    if (fitsName) {
        paintName(painter, index, slot, box);
    } else if (fitsText) {
        paintText(painter, box, shortLabelOf(index, slot), Qt::AlignHCenter);
    }
}

void SlotGrid::paintName(QPainter& painter, std::size_t index, const SlotRow& slot, const QRectF& box) const {
    QRectF room = box.adjusted(5, 0, -4, 0);
    if (slot.state == SlotState::Hole || slot.state == SlotState::Done) {
        paintMarker(painter, slot.state == SlotState::Hole ? Marker::Cross : Marker::Check, painter.pen().color(),
                    {room.right() - 9, box.center().y() - 4, 8, 8});
        room.setRight(room.right() - 12);
    }
    QString suffix = slot.state == SlotState::Skipped ? tr("skipped") : QString();
    if (slot.state == SlotState::Processing || slot.state == SlotState::Done) {
        suffix = toQt(shortLaneName(slot.flushedOn));
    }
    constexpr double linesForMarkCount = 11;
    if (slot.requests > 1 && slot.state != SlotState::Hole &&
        box.width() > linesForMarkCount * fontMetrics().height()) {
        suffix = tr("%1 marks  %2").arg(countText(slot.requests), suffix).trimmed();
    }
    paintText(painter, room, suffix, Qt::AlignRight);
    room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(suffix) - 3);
    const QString owner = plainText(nameLink(parts_.playhead().state(), slot.component));
    paintText(
        painter, room,
        tr("%1  %2").arg(QString::number(index), slot.state == SlotState::Hole ? tr("hole: %1").arg(owner) : owner));
}

void SlotGrid::paint(QPainter& painter) {
    paintHeader(painter);
    const std::span<const SlotRow> slots = shownSlots();
    const Cells cells = layOut();
    painter.setFont(smallFont());
    if (!cells.strip.isEmpty()) {
        paintStrip(painter, cells);
    }
    for (std::size_t slot = cells.first; cells.has(slot); ++slot) {
        paintCell(painter, slot, slots[slot], cells.rectOf(slot));
    }
    const std::optional<ObjectId> selection = parts_.selection().object();
    painter.setBrush(Qt::NoBrush);
    for (std::size_t slot = cells.first; selection && cells.has(slot); ++slot) {
        const ObjectId id = parts_.playhead().state().game.components[slots[slot].component].id;
        if (slots[slot].state != SlotState::Hole && (id == *selection || ObjectId{id.actor} == *selection)) {
            painter.setPen(QPen(theme().selection, id == *selection ? 2 : 1));
            painter.drawRect(cells.rectOf(slot).adjusted(-0.5, -0.5, 0, 0));
        }
    }
}

QString SlotGrid::toolTipAt(QPoint position) const {
    const std::optional<std::size_t> slot =
        stripRect().contains(position) ? stripSlotAt(position.x()) : slotAt(position);
    if (slot) {
        return plainText(
            explainSlot(parts_.playhead().state(), list_, static_cast<std::uint32_t>(*slot), shownSlots()[*slot]));
    }
    return tr("%1: %2\nUnreal calls it %3.").arg(accessibleName(), summary(), toQt(nameOf(list_)));
}

void SlotGrid::centreRowsOn(std::size_t slot) {
    centreSlot_ = slot;
    update();
    Q_EMIT cellsMoved();
}

void SlotGrid::reveal(std::size_t slot) {
    if (!layOut().has(slot)) {
        centreRowsOn(slot);
    }
}

void SlotGrid::mousePressEvent(QMouseEvent* event) {
    draggingStrip_ = stripRect().adjusted(-4, -4, 4, 4).contains(event->position()) && !stripRect().isEmpty();
    if (draggingStrip_ && layOut().count == 0) {
        parts_.selection().selectComponent(shownSlots()[stripSlotAt(event->position().x())].component);
    } else if (const std::optional<std::size_t> slot = slotAt(event->pos())) {
        parts_.selection().selectComponent(shownSlots()[*slot].component);
    }
    mouseMoveEvent(event);
}

void SlotGrid::mouseMoveEvent(QMouseEvent* event) {
    if (draggingStrip_ && !stripRect().isEmpty()) {
        centreRowsOn(stripSlotAt(event->position().x()));
    }
}

void SlotGrid::wheelEvent(QWheelEvent* event) {
    const int wheelDelta = event->angleDelta().y();
    if (wheelDelta == 0 || shownSlots().empty()) {
        return;
    }
    const std::size_t slotUnderMouse = stripRect().contains(event->position())
                                           ? stripSlotAt(event->position().x())
                                           : slotAt(event->position().toPoint()).value_or(centreSlot_);
    const std::size_t from = layOut().zoom;
    const std::size_t wanted =
        wheelDelta > 0 ? from - std::min<std::size_t>(from, 1) : std::min(from + 1, cellSizes.size());
    // Back at the size that it would have chosen, it chooses again as the list changes.
    zoom_.reset();
    if (wanted != layOut().zoom) {
        zoom_ = wanted;
    }
    centreRowsOn(slotUnderMouse);
}

} // namespace fl
