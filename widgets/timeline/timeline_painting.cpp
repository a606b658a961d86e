#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/timeline/row_painter.h"
#include "widgets/timeline/timeline_canvas.h"
#include "widgets/timeline/timeline_overlays.h"
#include "widgets/timeline/track_painting.h"

namespace fl {
namespace {

/// With more frames than this in view, dimming all but one would only make the picture dull.
constexpr double mostFramesWithAFocus = 12;
constexpr double narrowestLabelledFrame = 40;

QColor colorOfAnyThread(std::uint32_t thread) {
    return thread < firstWorkerLane ? colorOfThread(static_cast<Lane>(thread)) : theme().dimText;
}

} // namespace

void TimelineCanvas::paint(QPainter& painter) {
    if (trace().tasks.empty() && (!trace().isImported || trace().counters.empty()) &&
        std::ranges::all_of(trace().threads, [](const TraceThread& thread) { return thread.rows.empty(); })) {
        paintNote(painter, emptyText_);
        return;
    }
    const QRectF body(axis().left, layout_.headerHeight(), axis().width, height());
    painter.setClipRect(body);
    paintLoopBands(painter, layout_, session_);
    if (session_.showsPath()) {
        paintPathRoute(painter, layout_, session_);
    }
    RowPainter rows(painter, trace(), axis(), frameInFocus());
    for (const Track& track : layout_.tracks()) {
        if (const QRectF seen = layout_.boxOf(track) & layout_.areaOf(track); !seen.isEmpty()) {
            painter.setClipRect(seen);
            paintTrack(painter, rows, track);
        }
    }
    painter.setClipRect(body);
    if (session_.showsPath()) {
        paintPathSteps(painter, layout_, session_);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintFlows(painter, layout_, session_);
    paintSelection(painter, layout_, session_);
    painter.setRenderHint(QPainter::Antialiasing, false);
    rows.paintLabels();
    paintHeadings(painter);
    painter.setClipRect(QRectF(axis().left, 0, axis().width, height()));
    paintRuler(painter);
    paintFrameBand(painter);
    paintRangeAndMarker(painter);
}

std::uint32_t TimelineCanvas::frameInFocus() const {
    const TraceFrame* first = frameAt(std::max(axis().timeAt(axis().left), trace().start));
    const TraceFrame* last = frameAt(axis().timeAt(axis().right()));
    const bool hasFocus = !trace().isImported && first != nullptr && last != nullptr &&
                          last->index - first->index <= mostFramesWithAFocus &&
                          session_.frame().index + 1 >= first->index && session_.frame().index <= last->index;
    return hasFocus ? session_.frame().index : noIndex;
}

void TimelineCanvas::paintTrack(QPainter& painter, RowPainter& rows, const Track& track) const {
    switch (track.kind) {
    case TrackKind::Bookmarks:
    case TrackKind::Log: paintNoteTrack(painter, layout_, track, session_); break;
    case TrackKind::Counter: paintCounterTrack(painter, layout_, track, trace()); break;
    case TrackKind::Thread: paintThread(rows, track.index, track); break;
    case TrackKind::Group:
        for (const Track& member : track.members) {
            if (track.isFolded && member.kind == TrackKind::Thread && !member.isIdle) {
                paintThread(rows, member.index, track);
            }
        }
        break;
    }
}

void TimelineCanvas::paintThread(RowPainter& rows, std::size_t thread, const Track& track) const {
    RowPainter::Detail detail = RowPainter::Detail::Whole;
    if (track.isFolded) {
        detail = track.kind == TrackKind::Group ? RowPainter::Detail::OnlyWork : RowPainter::Detail::NoLabels;
    }
    const std::vector<SpanRow>& all = trace().threads[thread].rows;
    for (std::size_t depth = 0; depth < all.size(); ++depth) {
        if (const QRectF box = layout_.rowOf(track, depth); box.intersects(rect())) {
            rows.paint(all[depth], box,
                       detail == RowPainter::Detail::Whole && depth >= track.rows ? RowPainter::Detail::NoLabels
                                                                                  : detail);
        }
    }
    for (std::size_t depth = 0; depth < all.size(); ++depth) {
        if (const QRectF box = layout_.rowOf(track, depth); box.intersects(rect())) {
            rows.outline(marked().row(thread, depth), QRectF(box.left(), box.bottom() - 2, box.width(), 2),
                         theme().selection);
            rows.outline(lit().row(thread, depth), box, theme().selection);
            rows.outline(found().row(thread, depth), box, theme().searchMatch);
        }
    }
}

void TimelineCanvas::paintHeadings(QPainter& painter) const {
    const double gutter = axis().left - 1;
    const double line = layout_.textHeight;
    for (const Track& track : layout_.tracks()) {
        if (const QRectF seen = layout_.boxOf(track) & layout_.areaOf(track); !seen.isEmpty()) {
            painter.setClipRect(QRectF(0, seen.top(), width(), seen.height()));
            paintHeading(painter, layout_, track, trace());
        }
    }
    painter.setClipping(false);
    painter.fillRect(0, layout_.scrolledTop() - 1, width(), 1, theme().dimText);
    if (const Track* target = drag_ == Drag::Reorder ? layout_.trackAt(dropAt_) : nullptr) {
        const QRectF box = layout_.boxOf(*target);
        painter.fillRect(QRectF(0, (dropAt_ > box.center().y() ? box.bottom() : box.top()) - 1, width(), 2),
                         theme().accent);
    }
    painter.fillRect(0, 0, width(), layout_.headerHeight(), theme().window);
    painter.fillRect(0, layout_.headerHeight() - 1, width(), 1, theme().line);
    if (layout_.hasFrames) {
        painter.setPen(theme().dimText);
        paintText(painter, QRectF(9, 0, gutter - 10, layout_.rulerHeight()),
                  tr("Frame %1").arg(countText(session_.frame().index)));
        paintText(painter, QRectF(9, layout_.rulerHeight(), gutter - 10, line + 2),
                  trace().isImported ? tr("Frames") : tr("Phases"));
    }
}

void TimelineCanvas::paintRuler(QPainter& painter) const {
    const int bottom = layout_.rulerHeight();
    const Nanoseconds origin = session_.frame().start;
    constexpr double leastTickSpacing = 90;
    const Nanoseconds step = axis().roundStep(leastTickSpacing);
    // The largest unit of which a step is at least a tenth.
    double unit = 1e3;
    QString pattern = tr("%L1 µs");
    if (step >= 100'000'000) {
        unit = 1e9;
        pattern = tr("%L1 s");
    } else if (step >= 100'000) {
        unit = 1e6;
        pattern = tr("%L1 ms");
    }
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(static_cast<double>(step) / unit) - 1e-9)));
    painter.setPen(theme().dimText);
    for (Nanoseconds offset = (axis().timeAt(axis().left) - origin) / step * step;
         axis().xOf(origin + offset) < width(); offset += step) {
        const double x = axis().xOf(origin + offset);
        if (x < axis().left) {
            continue;
        }
        painter.fillRect(QRectF(x, 4, 1, bottom - 4), theme().line);
        paintText(painter, QRectF(x + 4, 0, leastTickSpacing - 4, bottom),
                  pattern.arg(static_cast<double>(offset) / unit, 0, 'f', decimals));
    }
}

/// Each frame reaches to the start of the next, and has the colour of the thread that limits it.
void TimelineCanvas::paintFrameBand(QPainter& painter) const {
    const QRectF band(axis().left, layout_.rulerHeight(), axis().width,
                      layout_.headerHeight() - layout_.rulerHeight() - 1);
    const std::vector<TraceFrame>& frames = trace().frames;
    const TraceFrame* frame = frameAt(std::max(axis().timeAt(axis().left), trace().start));
    while (frame != nullptr && axis().xOf(frame->start) < axis().right()) {
        const bool isLast = frame == &frames.back();
        const double left = layout_.xOf(frame->start);
        const double right = layout_.xOf(isLast ? frame->end : (frame + 1)->start);
        constexpr double wideSpan = 6;
        const bool isWide = right - left >= wideSpan;
        const QRectF box(left, band.top(), std::max(right - left - (isWide ? 1 : 0), 1.0), band.height());
        const bool isFocus = frame->index == session_.frame().index;
        const QColor color = trace().isImported ? theme().accent : colorOfAnyThread(frame->limitingThread);
        painter.fillRect(box, lerpColor(theme().canvas, color, isFocus ? 0.38 : 0.18));
        if (trace().isImported && box.width() > narrowestLabelledFrame) {
            painter.setPen(isFocus ? theme().text : theme().dimText);
            paintText(painter, (box & band).adjusted(4, 0, -2, 0),
                      QStringLiteral("%1   %2").arg(countText(frame->index), durationText(frame->end - frame->start)));
        }
        if (box.width() > narrowestLabelledFrame) {
            painter.setPen(QPen(theme().dimText, 1, Qt::DotLine));
            painter.drawLine(QLineF(left, band.top(), left, height()));
        }
        // Frames that end within the same pixel cannot be seen.
        frame = isLast ? nullptr : std::max(frame + 1, frameAt(axis().timeAt(std::floor(left) + 1)), std::less());
    }
    paintPhases(painter, band);
}

/// The game's phases are named in the band. The render side's overlap them, so they are a strip along its foot.
void TimelineCanvas::paintPhases(QPainter& painter, const QRectF& band) const {
    const std::vector<TracePhase>& phases = trace().phases;
    const TraceFrame* first = frameAt(std::max(axis().timeAt(axis().left), trace().start));
    const auto from = std::ranges::lower_bound(phases, first != nullptr ? first->start : never, {}, &TracePhase::start);
    const auto to = std::ranges::upper_bound(from, phases.end(), axis().timeAt(axis().right()), {}, &TracePhase::start);
    if (static_cast<double>(to - from) > axis().width / 2) {
        return;
    }
    double taken = axis().left; // Up to here the band has a frame's number in it.
    std::uint32_t numbered = noIndex;
    for (const TracePhase& phase : std::ranges::subrange(from, to)) {
        const QRectF box(QPointF(layout_.xOf(phase.start), band.top()), QPointF(layout_.xOf(phase.end), band.bottom()));
        if (phase.thread != gameLane) {
            painter.fillRect(QRectF(box.left(), band.bottom() - 3, std::max(box.width(), 1.0), 3),
                             colorOfAnyThread(phase.thread));
            continue;
        }
        const bool isFocus = phase.frame == session_.frame().index;
        if (const double left = std::max(box.left(), axis().left) + 4;
            std::exchange(numbered, phase.frame) != phase.frame && left >= taken) {
            const TraceFrame* next = trace().findFrame(phase.frame + 1);
            const double width = fontMetrics().horizontalAdvance(countText(phase.frame));
            if (next == nullptr || left + width < axis().xOf(next->start)) {
                painter.setPen(theme().text);
                paintText(painter, QRectF(left, band.top(), width + 2, band.height() - 2), countText(phase.frame));
                taken = left + width + 4;
            }
        }
        if (box.width() > 8 && box.left() > taken) {
            painter.fillRect(QRectF(box.left(), band.top() + 2, 1, band.height() - 4), theme().dimText);
        }
        constexpr double leastLabelWidth = 30;
        if (const double left = std::max(box.left(), taken) + 4; box.right() - left > leastLabelWidth) {
            painter.setPen(isFocus ? theme().text : theme().dimText);
            paintText(painter, QRectF(left, band.top(), box.right() - left - 2, band.height() - 2),
                      toQt(trace().names[phase.name]));
        }
    }
}

void TimelineCanvas::paintRangeAndMarker(QPainter& painter) const {
    if (cursorTime_) {
        const double x = std::floor(layout_.xOf(*cursorTime_));
        QColor shade = theme().canvas;
        shade.setAlpha(130);
        painter.fillRect(QRectF(QPointF(x, layout_.rulerHeight()),
                                QPointF(std::max(layout_.xOf(session_.frame().end), x), height())),
                         shade);
        painter.fillRect(QRectF(x, 0, 2, height()), theme().accent);
        const QRectF flag(x, 0, fontMetrics().horizontalAdvance(tr("cursor")) + 10, layout_.rulerHeight());
        painter.fillRect(flag, theme().accent);
        painter.setPen(theme().canvas);
        paintText(painter, flag, tr("cursor"), Qt::AlignHCenter);
    }
    if (const std::optional<TimeRange> range = session_.range()) {
        const QRectF box(QPointF(layout_.xOf(range->start), 0), QPointF(layout_.xOf(range->end), height()));
        QColor tint = theme().accent;
        tint.setAlpha(36);
        painter.fillRect(box, tint);
        painter.fillRect(QRectF(box.left(), 0, 1, height()), theme().accent);
        painter.fillRect(QRectF(box.right(), 0, 1, height()), theme().accent);
        QRectF label =
            QRectF(box.left(), 0, box.width(), layout_.rulerHeight()) & QRectF(axis().left, 0, axis().width, height());
        const double spare =
            std::max(label.width() - fontMetrics().horizontalAdvance(durationText(range->length())) - 12, 0.0) / 2;
        label.adjust(spare, 0, -spare, 0);
        painter.fillRect(label, theme().accent);
        painter.setPen(theme().canvas);
        paintText(painter, label, durationText(range->length()), Qt::AlignHCenter);
    }
    if (const std::optional<Nanoseconds> marker = session_.marker()) {
        const double x = std::floor(layout_.xOf(*marker));
        QColor faint = theme().selection;
        faint.setAlpha(70);
        painter.fillRect(QRectF(x, layout_.rulerHeight(), 1, height()), faint);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().selection);
        const double tip = layout_.rulerHeight() + 1;
        painter.drawPolygon(QPolygonF{{x - 4, tip - 6}, {x + 5, tip - 6}, {x + 0.5, tip}});
    }
}

} // namespace fl
