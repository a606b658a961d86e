#include "widgets/anim/clips/clip_timeline.h"

#include "widgets/common/axis_ticks.h"
#include "widgets/common/theme.h"

#include <QContextMenuEvent>
#include <QMouseEvent>
#include <QPainter>

namespace fl {
namespace {

constexpr double timelineMargin = 10;

QColor colorOfLane(ClipLane::Kind kind) {
    switch (kind) {
    case ClipLane::Kind::Notifies: return {0xD5, 0x5E, 0x00};
    case ClipLane::Kind::Markers: return {0x00, 0x9E, 0x73};
    case ClipLane::Kind::Montage: return {0xCC, 0x79, 0xA7};
    case ClipLane::Kind::Curve: return {0x56, 0xB4, 0xE9};
    }
    unreachable();
}

} // namespace

ClipTimeline::ClipTimeline(QWidget* parent) : Canvas(parent, tr("The clip's timeline")) {
    setFocusPolicy(Qt::StrongFocus);
    setFont(smallFont());
}

void ClipTimeline::setLanes(std::vector<LaneContents> lanes, float duration) {
    lanes_ = std::move(lanes);
    duration_ = duration;
    time_ = std::min(time_, duration);
    const auto chosen = std::ranges::find(lanes_, choice_.lane, &LaneContents::lane);
    if (chosen == lanes_.end()) {
        choice_ = {};
    } else if (choice_.point >= chosen->points.size()) {
        choice_.point = noIndex;
    }
    setMinimumHeight(rowHeight() * static_cast<int>(lanes_.size() + 1));
    update();
}

void ClipTimeline::choose(const ClipChoice& choice) {
    if (std::exchange(choice_, choice) != choice) {
        Q_EMIT choiceChanged();
        update();
    }
}

void ClipTimeline::setTime(float seconds) {
    time_ = std::clamp(seconds, 0.0F, duration_);
    update();
}

void ClipTimeline::scrubTo(float seconds) {
    setTime(seconds);
    Q_EMIT scrubbed();
}

int ClipTimeline::rowHeight() const {
    return fontMetrics().height() + 9;
}

double ClipTimeline::titleWidth() const {
    return std::min(width() / 4, 150);
}

double ClipTimeline::xOf(float seconds) const {
    return titleWidth() + timelineMargin +
           (width() - titleWidth() - 2 * timelineMargin) * std::min(seconds / duration_, 1.0F);
}

float ClipTimeline::timeAt(double x) const {
    const double seconds = duration_ * (x - xOf(0)) / std::max(xOf(duration_) - xOf(0), 1.0);
    return std::clamp(static_cast<float>(std::round(seconds * 1000) / 1000), 0.0F, duration_) + 0.0F;
}

QRectF ClipTimeline::rectOf(std::size_t lane) const {
    return QRectF(0, static_cast<double>(lane + 1) * rowHeight(), width(), rowHeight());
}

QPoint ClipTimeline::pixelOf(std::optional<std::size_t> lane, float seconds) const {
    return QPointF(xOf(seconds), lane ? rectOf(*lane).center().y() : rowHeight() / 2.0).toPoint();
}

std::optional<ClipChoice> ClipTimeline::choiceAt(QPointF pixel) const {
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        if (!rectOf(index).contains(pixel)) {
            continue;
        }
        ClipChoice found{lanes_[index].lane};
        double nearest = 7;
        for (std::uint32_t point = 0; point < lanes_[index].points.size(); ++point) {
            if (const double distance = std::abs(xOf(lanes_[index].points[point].time) - pixel.x());
                distance <= nearest) {
                nearest = distance;
                found.point = point;
            }
        }
        return found;
    }
    return std::nullopt;
}

void ClipTimeline::paintRuler(QPainter& painter) const {
    constexpr double leastTickPixels = 50;
    const double step = roundStep(duration_ * leastTickPixels / std::max(xOf(duration_) - xOf(0), leastTickPixels));
    for (int tick = 0; tick * step <= duration_; ++tick) {
        const double x = xOf(static_cast<float>(tick * step));
        painter.setPen(lerpColor(theme().line, theme().canvas, 0.4));
        painter.drawLine(QLineF(x, 0, x, height()));
        painter.setPen(theme().dimText);
        paintText(painter, QRectF(x + 3, 0, leastTickPixels, rowHeight()), QLocale().toString(tick * step));
    }
    painter.setPen(theme().text);
    paintText(painter, QRectF(6, 0, titleWidth() - 6, rowHeight()),
              tr("%L1 of %L2 s").arg(time_, 0, 'f', 2).arg(duration_, 0, 'f', 2));
}

void ClipTimeline::paintLane(QPainter& painter, std::size_t index) const {
    const auto& [lane, title, points] = lanes_[index];
    const QRectF row = rectOf(index);
    painter.setPen(theme().line);
    painter.drawLine(QLineF(row.topLeft(), row.topRight()));
    painter.setPen(choice_.lane == lane ? theme().text : theme().dimText);
    paintText(painter, QRectF(6, row.top(), titleWidth() - 6, row.height()), title);

    float least = 0;
    float most = 1;
    for (const ClipPoint& point : points) {
        least = std::min(least, point.value);
        most = std::max(most, point.value);
    }
    QPolygonF places;
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        const bool isMoved = movesPoint_ && choice_ == ClipChoice{lane, point};
        const double up = lane.kind == ClipLane::Kind::Curve ? (points[point].value - least) / (most - least) : 0.5;
        places << QPointF(xOf(isMoved ? time_ : points[point].time), row.bottom() - 5 - (row.height() - 10) * up);
    }
    const QColor color = colorOfLane(lane.kind);
    if (lane.kind == ClipLane::Kind::Curve) {
        painter.setPen(QPen(color, 1.5));
        painter.drawPolyline(places);
    } else if (lane.kind == ClipLane::Kind::Montage) {
        painter.fillRect(QRectF(QPointF(places.isEmpty() ? xOf(0) : places.front().x(), row.top() + 3),
                                QPointF(xOf(duration_), row.bottom() - 3)),
                         lerpColor(theme().canvas, color, 0.25));
    }
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        const QPointF at = places[point];
        const bool isChosen = choice_ == ClipChoice{lane, point};
        painter.setPen(isChosen ? QPen(theme().selection, 2) : QPen(color, 1));
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF{{-5, 0}, {0, -5}, {5, 0}, {0, 5}}.translated(at));
        const double room = fontMetrics().horizontalAdvance(points[point].text) + 4;
        painter.setPen(theme().text);
        paintText(painter,
                  QRectF(at.x() + 8 + room < width() ? at.x() + 8 : at.x() - 8 - room, row.top(), room, row.height()),
                  points[point].text);
    }
}

void ClipTimeline::paint(QPainter& painter) {
    if (lanes_.empty()) {
        paintNote(painter, tr("The scene has no clips. Import a character first."));
        return;
    }
    paintRuler(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        paintLane(painter, index);
    }
    painter.setPen(QPen(theme().accent, 1.5));
    painter.drawLine(QLineF(xOf(time_), 0, xOf(time_), height()));
}

QString ClipTimeline::toolTipAt(QPoint /*position*/) const {
    return lanes_.empty() ? QString()
                          : tr("Drag to scrub. A double click on a lane adds to it, and a right click has the rest.");
}

void ClipTimeline::mousePressEvent(QMouseEvent* event) {
    const std::optional<ClipChoice> found = choiceAt(event->position());
    pressedAt_ = event->position();
    isOnPoint_ = found && found->point != noIndex;
    if (found) {
        choose(*found);
    }
    if (pressedAt_.x() >= titleWidth()) {
        scrubTo(timeAt(pressedAt_.x()));
    }
}

void ClipTimeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && pressedAt_.x() >= titleWidth()) {
        constexpr double leastDragPixels = 3;
        movesPoint_ = movesPoint_ || (isOnPoint_ && std::abs(event->position().x() - pressedAt_.x()) > leastDragPixels);
        scrubTo(timeAt(event->position().x()));
    }
}

void ClipTimeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    isOnPoint_ = false;
    if (std::exchange(movesPoint_, false) && choice_.point != noIndex) {
        Q_EMIT moveAsked(time_);
    }
    update();
}

void ClipTimeline::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<ClipChoice> found = choiceAt(event->position());
        found && found->point == noIndex && event->position().x() >= titleWidth()) {
        Q_EMIT addAsked(found->lane, timeAt(event->position().x()));
    }
}

void ClipTimeline::contextMenuEvent(QContextMenuEvent* event) {
    Q_EMIT menuAsked(event->globalPos());
}

void ClipTimeline::keyPressEvent(QKeyEvent* event) {
    constexpr float frameSeconds = 1.0F / 30;
    switch (event->key()) {
    case Qt::Key_Left: scrubTo(time_ - frameSeconds); break;
    case Qt::Key_Right: scrubTo(time_ + frameSeconds); break;
    case Qt::Key_Delete: Q_EMIT removeAsked(); break;
    default: Canvas::keyPressEvent(event);
    }
}

} // namespace fl
