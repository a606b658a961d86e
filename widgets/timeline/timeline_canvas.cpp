// The timeline's state. Its painting is in timeline_painting.cpp, and its input in timeline_input.cpp.
#include "widgets/timeline/timeline_canvas.h"

#include "core/analysis/explain/explain_imported_task.h"
#include "core/analysis/explain/explain_task.h"
#include "core/analysis/wording/counter_wording.h"
#include "core/analysis/wording/task_wording.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/timeline/track_painting.h"

namespace fl {
namespace {

constexpr std::ptrdiff_t mostSpansHitTested = 1000;

} // namespace

TimelineCanvas::TimelineCanvas(TraceSession& session, QWidget* parent)
    : Canvas(parent, tr("Timeline")), session_(session) {
    setFocusPolicy(Qt::StrongFocus);
    setFont(smallFont());
    setMinimumSize(200, 60);
    layout_.textHeight = fontMetrics().height();
    connect(&session, &TraceSession::changed, this, &TimelineCanvas::followSession);
    connect(&session, &TraceSession::timerChosen, this, [this] { lit_.reset(); });
    connect(&session, &TraceSession::zoomRequested, this, &TimelineCanvas::frameSelection);
    connect(&session, &TraceSession::revealRequested, this, &TimelineCanvas::reveal);
    followSession();
}

void TimelineCanvas::followSession() {
    if (shownTrace_ != session_.sharedTrace()) {
        shownTrace_ = session_.sharedTrace();
        marked_.reset();
        found_.reset();
        lit_.reset();
        layout_.hasFrames = !trace().frames.empty();
    }
    arrangeTracks();
}

/// By the session's frame as well as the view, so that nothing moves while the user zooms into the frame.
void TimelineCanvas::arrangeTracks() {
    const std::vector<TraceThread>& threads = trace().threads;
    const TimeRange view{axis().timeAt(axis().left), axis().timeAt(axis().right())};
    if (!holdsLanes_ && drag_ != Drag::Pan) {
        uses_.clear();
    }
    uses_.resize(threads.size());
    for (std::size_t thread = 0; thread < threads.size(); ++thread) {
        uses_[thread].add(ThreadUse::in(threads[thread], view));
        uses_[thread].add(ThreadUse::in(threads[thread], {session_.frame().start, session_.frame().end}));
    }
    layout_.setTracks(tracksOf(session_, uses_), threads.size());
    placeAxis();
    Q_EMIT layoutChanged();
    update();
}

void TimelineCanvas::setLimits(TimeRange extent, double longestView) {
    extent_ = extent;
    longestView_ = longestView;
}

void TimelineCanvas::showRange(double start, double length) {
    layout_.axis.start = start;
    layout_.axis.length = std::max(length, shortestView);
    arrangeTracks();
}

void TimelineCanvas::setScroll(int pixels) {
    layout_.scroll = pixels;
    update();
}

void TimelineCanvas::setMarkedSubjects(std::vector<std::uint32_t> subjects) {
    if (subjects != markedSubjects_) {
        markedSubjects_ = std::move(subjects);
        marked_.reset();
        Q_EMIT marksChanged();
        update();
    }
}

const SpanSet& TimelineCanvas::marked() const {
    if (!marked_) {
        const auto isMarked = [this](const TraceSpan& span) {
            return std::ranges::binary_search(markedSubjects_, span.subject);
        };
        marked_ = markedSubjects_.empty() ? SpanSet() : SpanSet(trace(), isMarked);
    }
    return *marked_;
}

void TimelineCanvas::setCursorTime(std::optional<Nanoseconds> time) {
    if (std::exchange(cursorTime_, time) != time) {
        update();
    }
}

void TimelineCanvas::setFindText(const QString& text) {
    findText_ = text.toStdString();
    found_.reset();
    update();
}

const SpanSet& TimelineCanvas::found() const {
    const Nanoseconds time = session_.frame().start;
    if (!found_ || time < foundRange_.start || time > foundRange_.end) {
        foundRange_ = searchableAround(trace(), time);
        found_ = SpanSet::matching(trace(), findText_, foundRange_);
    }
    return *found_;
}

const SpanSet& TimelineCanvas::lit() const {
    const Nanoseconds time =
        std::clamp(session_.frame().start, axis().timeAt(axis().left), axis().timeAt(axis().right()));
    if (!lit_ || time < litRange_.start || time > litRange_.end) {
        const std::vector<std::string>& names = trace().names;
        const auto name = static_cast<std::size_t>(std::ranges::find(names, session_.timer()) - names.begin());
        litRange_ = session_.timer().empty() ? allTime : searchableAround(trace(), time);
        lit_ = session_.timer().empty()
                   ? SpanSet()
                   : SpanSet(trace(), [name](const TraceSpan& span) { return span.name == name; }, litRange_);
    }
    return *lit_;
}

TimeRange TimelineCanvas::foundRange() const {
    static_cast<void>(found());
    return foundRange_;
}

void TimelineCanvas::showCounter(const std::string& name, bool shown) {
    session_.changeLanes([&](LaneChoices& lanes) { lanes[keyOfCounter(name)].isHidden = !shown; });
}

bool TimelineCanvas::showsCounter(const std::string& name) const {
    const auto choice = session_.lanes().find(keyOfCounter(name));
    return choice != session_.lanes().end() && choice->second.isHidden == false;
}

std::optional<SpanRef> TimelineCanvas::spanAt(QPoint position) const {
    const Track* track = layout_.trackAt(position.y());
    if (position.x() < axis().left || track == nullptr || track->kind != TrackKind::Thread) {
        return std::nullopt;
    }
    const std::vector<SpanRow>& rows = trace().threads[track->index].rows;
    // In a folded lane the innermost is on top.
    for (std::size_t depth = std::min(rows.size(), track->rows); depth-- > 0;) {
        const QRectF box = layout_.rowOf(*track, depth);
        if (position.y() < box.top() || position.y() > box.bottom()) {
            continue;
        }
        // Work under the pointer wins, then work within two pixels, which may be too thin to hit, then idleness.
        for (const auto& [tolerance, takesIdle] : {std::pair{0.0, false}, {2.0, false}, {0.0, true}}) {
            const auto nearby = rows[depth].between(axis().timeAt(position.x() + 0.5 - tolerance),
                                                    axis().timeAt(position.x() + 0.5 + tolerance));
            const auto best = std::ranges::max_element(
                nearby.begin(), std::ranges::next(nearby.begin(), mostSpansHitTested, nearby.end()), {},
                [](const TraceSpan& span) { return std::pair(span.isWork(), span.duration()); });
            if (!nearby.empty() && (takesIdle || (*best).isWork())) {
                return trace().refOf(track->index, depth, *best);
            }
        }
    }
    return std::nullopt;
}

QString TimelineCanvas::toolTipAt(QPoint position) const {
    const Nanoseconds time = axis().timeAt(position.x());
    if (position.y() < layout_.rulerHeight()) {
        if (trace().isImported) {
            return tr("Drag here to select a range.");
        }
        return tr("Drag here to select a range, or click to see the queues at that time.");
    }
    if (position.y() < layout_.headerHeight()) {
        const TraceFrame* frame = position.x() < axis().left ? nullptr : frameAt(time);
        if (frame == nullptr) {
            return QString();
        }
        if (trace().isImported) {
            return tr("Frame %1: %2").arg(countText(frame->index), durationText(frame->end - frame->start));
        }
        return plainText(frame->summary);
    }
    const Track* track = layout_.trackAt(position.y());
    if (track == nullptr) {
        return {};
    }
    if (track->kind == TrackKind::Counter) {
        const CounterTrack& counter = trace().counters[track->index];
        QString reading = track->title;
        if (position.x() >= axis().left) {
            reading = tr("%1: %L2")
                          .arg(nameText(counter.name()))
                          .arg(counter.peak(time, axis().timeAt(position.x() + 1)), 0, 'g', 12);
        }
        return QString(reading + u'\n' + plainText(meaningOfCounter(counter.name()))).trimmed();
    }
    if (position.x() < axis().left) {
        return tr("%1\nA click folds or opens it, a drag moves it, and a right click offers more.").arg(track->title);
    }
    if (track->kind == TrackKind::Bookmarks || track->kind == TrackKind::Log) {
        return notesNear(position.x(), layout_, *track, session_);
    }
    const std::optional<SpanRef> ref = spanAt(position);
    return ref ? toolTipOf(*ref) : QString();
}

QString TimelineCanvas::toolTipOf(SpanRef ref) const {
    const TraceSpan& span = trace()[ref];
    QStringList lines{toQt(labelOf(trace(), span.name, span.subject)),
                      tr("%1 on %2")
                          .arg(span.role == SpanRole::Instant ? tr("An instant") : durationText(span.ownTime()),
                               nameText(trace().threads[ref.thread].name))};
    if (const TraceFrame* frame = trace().isImported ? frameAt(span.start) : trace().findFrame(span.frame);
        frame != nullptr || span.frame != noIndex) {
        lines.back() = tr("%1, in frame %2").arg(lines.back(), countText(frame != nullptr ? frame->index : span.frame));
    }
    if (span.ownTime() != span.duration()) {
        lines << tr("That is without %1 of bookkeeping, or off the processor.")
                     .arg(durationText(span.duration() - span.ownTime()));
    }
    if (span.endIsGuess) {
        lines << tr("The file does not say when it ended. Its length is a guess, and is in no statistic.");
    } else if (span.task() != noIndex && trace().isImported) {
        lines << plainText(explainImportedTask(trace(), span.task()).front());
    } else if (span.task() != noIndex) {
        lines << plainText(explainDelay(trace(), span.task()).front());
    } else if (const std::optional<Message> wait = explainWait(trace(), ref)) {
        lines << plainText(*wait);
    }
    return lines.join(u'\n');
}

void TimelineCanvas::placeAxis() {
    const int least =
        fontMetrics().horizontalAdvance(QStringLiteral("RenderThread")) + marginOfHeading({.isPinned = true});
    // By all threads, so that the axis holds still when lanes fold.
    int widest = least;
    for (const TraceThread& thread : trace().isImported ? std::span(trace().threads) : std::span<const TraceThread>()) {
        widest =
            std::max(widest, fontMetrics().horizontalAdvance(toQt(thread.name)) + marginOfHeading({.isPinned = true}));
    }
    for (const Track& track : layout_.tracks()) {
        if (track.kind == TrackKind::Counter) {
            widest = std::max(widest, fontMetrics().horizontalAdvance(track.title) + marginOfHeading(track));
        }
    }
    layout_.axis.left = std::min(widest, std::max(least, width() / 7));
    layout_.axis.width = std::max(1.0, width() - axis().left);
}

void TimelineCanvas::resizeEvent(QResizeEvent* /*event*/) {
    placeAxis();
    layout_.height = height();
    Q_EMIT layoutChanged();
}

void TimelineCanvas::userMovedView() {
    // A tenth of the view stays over the extent.
    const double earliest = static_cast<double>(extent_.start) - axis().length * 0.9;
    layout_.axis.start =
        std::clamp(axis().start, earliest, std::max(earliest, static_cast<double>(extent_.end) - axis().length * 0.1));
    arrangeTracks();
    Q_EMIT viewMoved();
}

void TimelineCanvas::reveal(TimeRange times) {
    if (axis().xOf(times.end) < axis().left || axis().xOf(times.start) > axis().right()) {
        const double margin = std::max(axis().length - static_cast<double>(times.length()), axis().length * 0.1) / 2;
        showRange(static_cast<double>(times.start) - margin, axis().length);
        userMovedView();
    }
    const std::optional<SpanRef> span = session_.span();
    if (!span) {
        return;
    }
    arrangeTracks();
    if (const Track* track = layout_.trackOfThread(span->thread)) {
        const QRect row = layout_.rowOf(*track, span->depth).toRect();
        Q_EMIT scrollRequested(layout_.scroll + std::min(row.top() - layout_.areaOf(*track).toRect().top() - 2, 0) +
                               std::max(row.bottom() + 4 - height(), 0));
    }
}

void TimelineCanvas::frameSelection() {
    const std::optional<SpanRef> span = session_.span();
    const std::optional<TimeRange> times =
        span ? TimeRange{trace()[*span].start, trace()[*span].end} : session_.range();
    if (!times) {
        Q_EMIT fitRequested();
        return;
    }
    const double length = std::max(std::min(static_cast<double>(times->length()) * 1.2, longestView_), shortestView);
    showRange(static_cast<double>(times->start) - std::max(length - static_cast<double>(times->length()), 0.0) / 2,
              length);
    userMovedView();
}

} // namespace fl
