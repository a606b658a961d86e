#include "widgets/timeline/track_painting.h"

#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QCoreApplication>
#include <QPainter>

namespace fl {
namespace {

constexpr int headingTextLeft = 19;

QString counterText(double value) {
    if (std::abs(value) < 1000) {
        return QStringLiteral("%L1").arg(value, 0, 'g', 4);
    }
    return QStringLiteral("%L1").arg(value, 0, 'f', 0);
}

void paintLine(QPainter& painter, const QRectF& box, const QString& text, Qt::TextElideMode elision = Qt::ElideRight) {
    painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, elision, static_cast<int>(box.width())));
}

int indentOf(const Track& track) {
    return track.kind != TrackKind::Group && !track.group.empty() ? 8 : 0;
}

void paintFoldArrow(QPainter& painter, QPointF centre, bool isFolded) {
    const QPolygonF right{{-2, -3.5}, {3, 0}, {-2, 3.5}};
    const QPolygonF down{{-3.5, -2}, {3.5, -2}, {0, 3}};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().dimText);
    painter.drawPolygon((isFolded ? right : down).translated(centre));
    painter.restore();
}

struct ShownNote {
    Nanoseconds time = 0;
    QString text;
    bool isUsers = false;
};

/// By time. Of the game's notes that follow each other within `finest`, it gives only the first.
std::vector<ShownNote> notesIn(TimeRange times, Nanoseconds finest, const Track& track, const TraceSession& session) {
    constexpr std::size_t mostNotes = 10'000;
    const NoteKind kind = track.kind == TrackKind::Log ? NoteKind::Log : NoteKind::Bookmark;
    const std::span<const TraceNote> all =
        session.file() != nullptr ? std::span(session.file()->notes) : std::span<const TraceNote>();
    std::vector<ShownNote> notes;
    auto note = std::ranges::lower_bound(all, times.start, {}, &TraceNote::time);
    while (note != all.end() && note->time <= times.end && notes.size() < mostNotes) {
        if (note->kind == kind) {
            notes.push_back({note->time, nameText(note->text)});
            note = std::ranges::lower_bound(note + 1, all.end(), note->time + finest, {}, &TraceNote::time);
        } else {
            ++note;
        }
    }
    for (const Bookmark& own : session.bookmarks()) {
        if (kind == NoteKind::Bookmark && own.time >= times.start && own.time <= times.end) {
            notes.push_back({own.time, own.name, true});
        }
    }
    std::ranges::stable_sort(notes, {}, &ShownNote::time);
    return notes;
}

} // namespace

void paintCounterTrack(QPainter& painter, const TimelineLayout& layout, const Track& track, const Trace& trace) {
    const CounterTrack& counter = trace.counters[track.index];
    const QRectF box = layout.rowOf(track, 0);
    const double top = std::max(counter.peak(layout.axis.timeAt(box.left()), layout.axis.timeAt(box.right())), 1e-9);
    const QColor fill = lerpColor(theme().canvas, theme().accent, 0.35);
    const int end = static_cast<int>(std::min(box.right(), layout.xOf(trace.end)));
    // A run of pixels with one value is painted, and labelled, as one.
    double value = 0;
    for (int x = static_cast<int>(box.left()), runStart = x; x <= end; ++x) {
        const double here = x < end ? counter.peak(layout.axis.timeAt(x), layout.axis.timeAt(x + 1)) : -1;
        if (here != value && value > 0) {
            const double barHeight = std::max(std::round(box.height() * value / top), 1.0);
            painter.fillRect(QRectF(runStart, box.bottom() - barHeight, x - runStart, barHeight), fill);
            painter.fillRect(QRectF(runStart, box.bottom() - barHeight, x - runStart, 1), theme().accent);
            constexpr double leastLabelWidth = 14;
            if (const QString text = x - runStart > leastLabelWidth ? counterText(value) : QString();
                !text.isEmpty() && painter.fontMetrics().horizontalAdvance(text) + 8 < x - runStart) {
                painter.setPen(theme().text);
                painter.drawText(
                    QRectF(runStart + 4, box.bottom() - layout.textHeight, x - runStart, layout.textHeight), text);
            }
        }
        if (std::exchange(value, here) != here) {
            runStart = x;
        }
    }
}

void paintNoteTrack(QPainter& painter, const TimelineLayout& layout, const Track& track, const TraceSession& session) {
    const TimeAxis& axis = layout.axis;
    const QRectF row = layout.rowOf(track, 0);
    std::vector<ShownNote> notes = notesIn({axis.timeAt(axis.left), axis.timeAt(axis.right())},
                                           axis.timeAt(axis.left + 1) - axis.timeAt(axis.left), track, session);
    for (std::size_t i = 0; i < notes.size(); ++i) {
        const double x = std::floor(layout.xOf(notes[i].time));
        const QColor color = notes[i].isUsers ? theme().accent : theme().dimText;
        painter.fillRect(QRectF(x, row.top(), notes[i].isUsers ? 3 : 1, row.height()), color);
        constexpr double narrowestNote = 30;
        if (const double room = (i + 1 < notes.size() ? layout.xOf(notes[i + 1].time) : axis.right()) - x - 8;
            room >= narrowestNote) {
            painter.setPen(track.kind == TrackKind::Bookmarks ? theme().text : theme().dimText);
            paintLine(painter, {x + 5, row.top(), room, row.height()}, notes[i].text.simplified());
        }
    }
}

QString notesNear(double x, const TimelineLayout& layout, const Track& track, const TraceSession& session) {
    constexpr double reach = 4;
    constexpr qsizetype mostLines = 8;
    const std::vector<ShownNote> notes =
        notesIn({layout.axis.timeAt(x - reach), layout.axis.timeAt(x + reach)}, 0, track, session);
    QStringList lines;
    for (const ShownNote& note : notes) {
        if (lines.size() == mostLines) {
            lines << QStringLiteral("…");
            break;
        }
        lines << note.text.simplified();
    }
    return lines.join(u'\n');
}

int marginOfHeading(const Track& track) {
    return indentOf(track) + headingTextLeft + (track.isPinned ? 16 : 6);
}

void paintHeading(QPainter& painter, const TimelineLayout& layout, const Track& track, const Trace& trace) {
    const QRectF box = layout.boxOf(track);
    const double gutter = layout.axis.left - 1;
    const bool isGroup = track.kind == TrackKind::Group;
    painter.fillRect(QRectF(0, box.top(), gutter, box.height()), isGroup ? theme().raised : theme().window);
    painter.fillRect(QRectF(0, box.bottom() - 1, layout.axis.right(), 1), lerpColor(theme().canvas, theme().line, 0.7));
    if (track.kind == TrackKind::Thread && track.index < firstWorkerLane && !trace.isImported) {
        painter.fillRect(QRectF(0, box.top() + 2, 3, box.height() - 4), colorOfThread(static_cast<Lane>(track.index)));
    }
    // The name of a lane that is scrolled partly away stays in sight.
    const double top = std::max(box.top(), std::min(layout.areaOf(track).top(), box.bottom() - layout.rowHeight()));
    const QRectF line(indentOf(track) + headingTextLeft, top, gutter - marginOfHeading(track) + 4, layout.rowHeight());
    if (track.kind == TrackKind::Thread || track.kind == TrackKind::Counter || isGroup) {
        paintFoldArrow(painter, {line.left() - 8, line.center().y()}, track.isFolded);
    }
    if (track.isPinned) {
        paintMarker(painter, Marker::Diamond, theme().accent, {gutter - 11, line.center().y() - 4, 8, 8});
    }
    painter.setPen(track.isIdle ? theme().dimText : theme().text);
    paintLine(painter, line, track.title, Qt::ElideMiddle);
    if (track.kind == TrackKind::Counter && !track.isFolded) {
        const double peak = trace.counters[track.index].peak(layout.axis.timeAt(layout.axis.left),
                                                             layout.axis.timeAt(layout.axis.right()));
        painter.setPen(theme().dimText);
        paintLine(painter, line.translated(0, layout.textHeight),
                  QCoreApplication::translate("fl::TimelineCanvas", "peak %1").arg(counterText(peak)));
    }
}

} // namespace fl
