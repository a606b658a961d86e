#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/timeline/timeline_canvas.h"

namespace fl {

void TimelineCanvas::paint(QPainter& painter) {
    if (trace_.names.empty()) {
        paintNote(painter, tr("Nothing has run yet. Play or step to record a frame."));
        return;
    }
    for (std::size_t thread = 0; thread < trace_.threads.size(); ++thread) {
        const QRect lane(0, laneTop(thread), width(), laneTop(thread + 1) - laneTop(thread));
        painter.fillRect(lane.adjusted(0, 0, static_cast<int>(axis_.left) - width() - 2, 0), theme().window);
        painter.fillRect(lane.left(), lane.bottom(), width(), 1, mixed(theme().canvas, theme().line, 0.7));
        if (thread < firstWorkerLane) {
            painter.fillRect(0, lane.top() + 2, 3, lane.height() - 4, colorOfThread(static_cast<Lane>(thread)));
        }
        painter.setPen(theme().text);
        paintText(painter, {9, lane.top() + 3.0, axis_.left - 11, rowHeight() - 1.0},
                  toQt(trace_.threads[thread].name));
        for (std::size_t depth = 0; depth < trace_.threads[thread].rows.size() && lane.intersects(rect()); ++depth) {
            paintRow(painter, thread, depth);
        }
    }
    paintRuler(painter);
}

void TimelineCanvas::paintRow(QPainter& painter, std::size_t thread, std::size_t depth) const {
    auto spans = spansBetween(trace_.threads[thread].rows[depth], axis_.timeAt(axis_.left), axis_.timeAt(width()));
    const auto all = spans;
    while (!spans.empty()) {
        const QRectF box = rectOf(thread, depth, spans.front());
        paintSpan(painter, spans.front(), box);
        // Whatever else ends in the pixel that was just painted cannot be seen.
        const Nanoseconds painted = axis_.timeAt(std::floor(box.right()));
        spans = {std::ranges::upper_bound(spans.begin() + 1, spans.end(), painted, {}, &TraceSpan::end), spans.end()};
    }
    constexpr std::size_t mostToSearch = 50'000;
    painter.setBrush(Qt::NoBrush);
    for (const TraceSpan& span : all.size() <= mostToSearch ? all : all.first(0)) {
        const bool isPicked =
            picked_ && picked_->thread == thread && picked_->span.start == span.start && picked_->span.end == span.end;
        if (isPicked || (span.subject != noIndex && isHighlighted_ && isHighlighted_(span.subject))) {
            painter.setPen(QPen(theme().selection, isPicked ? 2 : 1));
            painter.drawRect(rectOf(thread, depth, span).adjusted(0, 0, 0, -1));
        }
    }
}

void TimelineCanvas::paintSpan(QPainter& painter, const TraceSpan& span, const QRectF& box) const {
    const Theme& colors = theme();
    const QRectF body = box.width() > 3 ? box.adjusted(0, 0, -1, 0) : box;
    const bool inCurrentFrame = span.frame == currentFrame_.index;
    QColor ink = colors.dimText;
    if (span.kind == SpanKind::Work || span.kind == SpanKind::Overhead) {
        const QColor own = span.kind == SpanKind::Work ? colors_[span.name] : colorOf(MarkState::Unmarked);
        painter.fillRect(body, inCurrentFrame ? own : mixed(own, colors.canvas, 0.62));
        ink = inCurrentFrame ? inkOnColor : colors.text;
    } else if (span.kind == SpanKind::Sleep) {
        painter.fillRect(QRectF(body.left(), body.center().y(), body.width(), 1), colors.line);
    } else {
        painter.fillRect(body, colors.raised);
        painter.fillRect(body, QBrush(mixed(colors.line, colors.dimText, 0.35), Qt::BDiagPattern));
        ink = colors.text;
    }
    if (body.width() < 28) {
        return;
    }
    const QRectF room = body.adjusted(4, 0, -2, 0);
    QString label = labelOf(span);
    if (const QString timed = tr("%1  %2").arg(label, durationText(span.duration()));
        fontMetrics().horizontalAdvance(timed) < room.width()) {
        label = timed;
    }
    if (span.kind == SpanKind::Sleep) {
        painter.fillRect(
            QRectF(body.topLeft(),
                   QSizeF(std::min(body.width(), fontMetrics().horizontalAdvance(label) + 8.0), body.height())),
            colors.canvas);
    }
    painter.setPen(ink);
    paintText(painter, room, label);
}

void TimelineCanvas::paintRuler(QPainter& painter) const {
    const int bottom = rulerHeight() - 1;
    painter.fillRect(0, 0, width(), bottom, theme().window);
    painter.fillRect(0, bottom, width(), 1, theme().line);
    painter.setPen(theme().dimText);
    paintText(painter, QRectF(9, 0, axis_.left - 11, bottom), tr("Frame %1").arg(countText(currentFrame_.index)));

    const Nanoseconds step = axis_.roundStep(80);
    const bool inMilliseconds = step >= 100'000;
    const double unit = inMilliseconds ? 1e6 : 1e3;
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(static_cast<double>(step) / unit) - 1e-9)));
    for (Nanoseconds offset = (axis_.timeAt(axis_.left) - currentFrame_.start) / step * step;; offset += step) {
        const double x = axis_.xOf(currentFrame_.start + offset);
        if (x > width()) {
            break;
        }
        if (x >= axis_.left) {
            painter.fillRect(QRectF(x, 4, 1, bottom - 4), theme().line);
            paintText(painter, QRectF(x + 4, 0, 76, bottom),
                      (inMilliseconds ? tr("%L1 ms") : tr("%L1 µs"))
                          .arg(static_cast<double>(offset) / unit, 0, 'f', decimals));
        }
    }
    painter.setPen(QPen(theme().dimText, 1, Qt::DotLine));
    for (const TraceFrame& frame : trace_.frames) {
        if (const double x = std::floor(axis_.xOf(frame.start)); x >= axis_.left && x < width()) {
            painter.drawLine(QLineF(x, bottom, x, height()));
        }
    }
}

} // namespace fl
