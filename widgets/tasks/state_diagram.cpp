#include "widgets/tasks/state_diagram.h"

#include "core/analysis/wording/task_wording.h"
#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace fl {
namespace {

using enum TaskState;

/// Column and row, in the order of allTaskStates: cancelled states on the left, and expedited ones on the right.
constexpr std::array<QPoint, allTaskStates.size()> cells{
    {{1, 0}, {0, 0}, {1, 1}, {0, 1}, {1, 2}, {0, 2}, {2, 1}, {2, 2}, {1, 3}, {0, 3}, {2, 3}}};

constexpr std::array<std::pair<TaskState, TaskState>, 14> transitions{{{Ready, CanceledAndReady},
                                                                       {CanceledAndReady, Ready},
                                                                       {Ready, Scheduled},
                                                                       {CanceledAndReady, Canceled},
                                                                       {Scheduled, Canceled},
                                                                       {Canceled, Scheduled},
                                                                       {Scheduled, Running},
                                                                       {Canceled, CanceledAndRunning},
                                                                       {Running, Completed},
                                                                       {CanceledAndRunning, CanceledAndCompleted},
                                                                       {Running, Expediting},
                                                                       {Running, Expedited},
                                                                       {Expediting, Expedited},
                                                                       {Expedited, ExpeditedAndCompleted}}};

constexpr double rowGap = 17;
constexpr double diagramMargin = 8;

} // namespace

StateDiagram::StateDiagram(QWidget* parent) : Canvas(parent, tr("Task states")) {
    setFont(smallFont());
    setMinimumWidth(3 * fontMetrics().horizontalAdvance(QStringLiteral("AndCompleted")) + 66);
    setFixedHeight(static_cast<int>(boxOf(Completed).bottom()) + 2 * fontMetrics().height() + 22);
}

void StateDiagram::setPath(std::vector<TaskState> path) {
    if (path != path_) {
        path_ = std::move(path);
        shown_ = path_.back();
        update();
    }
}

QRectF StateDiagram::boxOf(TaskState state) const {
    const QPoint cell = cells[std::ranges::find(allTaskStates, state) - allTaskStates.begin()];
    const double gap = std::clamp(width() * 0.06, 18.0, 44.0);
    const QSizeF size((width() - 2 * diagramMargin - 2 * gap) / 3, 2.0 * fontMetrics().height() + 3);
    return {QPointF(diagramMargin + cell.x() * (size.width() + gap), 4 + cell.y() * (size.height() + rowGap)), size};
}

std::optional<TaskState> StateDiagram::stateAt(QPoint position) const {
    const auto* state =
        std::ranges::find_if(allTaskStates, [&](TaskState each) { return boxOf(each).contains(position); });
    return state != allTaskStates.end() ? std::optional(*state) : std::nullopt;
}

void StateDiagram::paintTransition(QPainter& painter, TaskState from, TaskState to) const {
    const QRectF source = boxOf(from);
    const QRectF target = boxOf(to);
    const bool taken = !std::ranges::search(path_, std::array{from, to}).empty();
    QLineF line;
    if (source.left() == target.left()) {
        line = {source.left() + 18, source.bottom(), source.left() + 18, target.top() - 1};
        painter.setPen(taken ? theme().text : theme().dimText);
        paintText(painter, {line.x1() + 8, line.y1(), source.width(), rowGap}, plainText(causeOfChange(from, to)));
    } else if (source.top() != target.top()) {
        line = {source.topRight() + QPointF(-1, 2), target.bottomLeft() + QPointF(0, -2)};
    } else {
        const bool leftwards = target.left() < source.left();
        double offset = 6;
        if (from == Running) {
            offset = 0;
        } else if (leftwards) {
            offset = -6;
        }
        const double y = source.center().y() + offset;
        line = leftwards ? QLineF(source.left(), y, target.right() + 1, y)
                         : QLineF(source.right(), y, target.left() - 1, y);
    }
    QPainterPath arrow(line.p1());
    arrow.lineTo(line.p2());
    const QColor color = taken ? theme().text : lerpColor(theme().canvas, theme().dimText, 0.5);
    paintArrow(painter, arrow, color, taken ? 2 : 1);
}

void StateDiagram::paintState(QPainter& painter, TaskState state) const {
    const QRectF box = boxOf(state);
    const bool visited = std::ranges::count(path_, state) > 0;
    const QColor outline = lerpColor(theme().canvas, colorOf(state), visited ? 1 : 0.45);
    painter.setPen(state == shown_ ? QPen(theme().selection, 2) : QPen(outline, 1));
    painter.setBrush(visited ? colorOf(state) : theme().canvas);
    painter.drawRoundedRect(box, 5, 5);
    QFont font = smallFont();
    font.setWeight(visited ? QFont::DemiBold : QFont::Normal);
    painter.setFont(font);
    painter.setPen(visited ? textOnColor : theme().dimText);
    // A long name breaks where its words meet.
    QString name = toQt(nameOf(state));

    const qsizetype breakAt = name.indexOf(QStringLiteral("And"));
    if (breakAt >= 0 && painter.fontMetrics().horizontalAdvance(name) + 8 >= box.width()) {
        name.insert(breakAt, u'\n');
    }
    painter.drawText(box, Qt::AlignCenter, name);
    painter.setFont(smallFont());
}

void StateDiagram::paintBits(QPainter& painter) const {
    constexpr int bits = 6;
    const double line = fontMetrics().height();
    const double top = boxOf(Completed).bottom() + 10;
    const double pitch = (width() - 2 * diagramMargin) / bits;
    QFont narrow = smallFont();
    narrow.setPointSizeF(narrow.pointSizeF() *
                         std::min(1.0, (pitch - 4) / fontMetrics().horizontalAdvance(QStringLiteral("Completed"))));
    for (int place = 0; place < bits; ++place) {
        const auto flag = static_cast<TaskFlag>(1 << (bits - 1 - place));
        const bool set = hasFlag(shown_, flag);
        const QRectF cell(diagramMargin + pitch * place, top, pitch - 2, line + 4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(set ? colorOf(shown_) : theme().raised);
        painter.drawRoundedRect(cell, 3, 3);
        painter.setFont(font());
        painter.setPen(set ? textOnColor : theme().dimText);
        paintText(painter, cell, set ? QStringLiteral("1") : QStringLiteral("0"), Qt::AlignHCenter);
        painter.setFont(narrow);
        painter.setPen(set ? theme().text : theme().dimText);
        painter.drawText(QRectF(cell.left() - 4, cell.bottom() + 1, pitch + 6, line), Qt::AlignCenter,
                         toQt(nameOf(flag)));
    }
}

void StateDiagram::paint(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [from, to] : transitions) {
        paintTransition(painter, from, to);
    }
    for (const TaskState state : allTaskStates) {
        paintState(painter, state);
    }
    painter.setPen(theme().dimText);
    painter.drawText(boxOf(Expediting).translated(0, -boxOf(Ready).height() - rowGap).adjusted(-14, -3, 6, 3),
                     Qt::AlignCenter | Qt::TextWordWrap, tr("← cancel  → revive\n↗ dequeue"));
    paintBits(painter);
}

QString StateDiagram::toolTipAt(QPoint position) const {
    const std::optional<TaskState> state = stateAt(position);
    if (!state && position.y() < boxOf(Completed).bottom()) {
        return tr("The filled states and the bold arrows are this task's path. Click a state to see its flag bits.");
    }
    return tr("%1, whose flag bits are %2 as a number\n%3")
        .arg(toQt(nameOf(state.value_or(shown_))), QString::number(raw(state.value_or(shown_))),
             plainText(meaningOf(state.value_or(shown_))));
}

void StateDiagram::mousePressEvent(QMouseEvent* event) {
    shown_ = stateAt(event->pos()).value_or(path_.back());
    update();
}

} // namespace fl
