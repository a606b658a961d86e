// A lane for each thread of a session's trace, with its nested spans, and tracks for its counters. It knows nothing of
// the engine. Painting costs pixels, not spans.
#pragma once

#include "core/analysis/timing/span_search.h"
#include "widgets/common/canvas.h"
#include "widgets/timeline/timeline_layout.h"
#include "widgets/workspace/traces/trace_session.h"

class QMenu;

namespace fl {

class RowPainter;

class TimelineCanvas : public Canvas {
    Q_OBJECT

public:
    TimelineCanvas(TraceSession& session, QWidget* parent);

    [[nodiscard]] const Trace& trace() const { return session_.trace(); }
    [[nodiscard]] const TimelineLayout& lanes() const { return layout_; }
    [[nodiscard]] const TimeAxis& axis() const { return layout_.axis; }
    /// `extent` is the time that may be panned over; the trace may cover only a part of it.
    void setLimits(TimeRange extent, double longestView);
    void showRange(double start, double length);
    void setScroll(int pixels);
    /// During play lanes only grow, so that they hold still.
    void setHoldsLanes(bool holds) { holdsLanes_ = holds; }
    /// What comes after it in the session's frame is shaded.
    void setCursorTime(std::optional<Nanoseconds> time);
    void setEmptyText(const QString& text) { emptyText_ = text; }

    /// Spans of these subjects, which are in order, are underlined.
    void setMarkedSubjects(std::vector<std::uint32_t> subjects);
    [[nodiscard]] bool marksSpans() const { return marked().size() > 0; }
    /// Those that match this text are outlined.
    void setFindText(const QString& text);
    [[nodiscard]] const SpanSet& found() const;
    /// The spans of the session's timer, near its frame.
    [[nodiscard]] const SpanSet& lit() const;
    /// In a large trace, found() has only the matches near the session's frame.
    [[nodiscard]] TimeRange foundRange() const;
    [[nodiscard]] bool showsCounter(const std::string& name) const;
    void showCounter(const std::string& name, bool shown);

    [[nodiscard]] std::optional<SpanRef> spanAt(QPoint position) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

Q_SIGNALS:
    /// The user has zoomed or panned, or gone to something that was out of sight.
    void viewMoved();
    void scrollRequested(int pixels);
    void spanClicked(fl::SpanRef span);
    /// For whoever has more to offer than the canvas.
    void spanMenuRequested(QMenu* menu, fl::SpanRef span);
    void fitRequested();
    void layoutChanged();
    void marksChanged();

protected:
    void paint(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// In nanoseconds.
    static constexpr double shortestView = 200;

    enum class Drag : std::uint8_t { None, Click, Pan, Range, Reorder };

    [[nodiscard]] const SpanSet& marked() const;
    void followSession();
    void userMovedView();
    void reveal(TimeRange times);
    void frameSelection();
    void selectRelative(Relative kin);
    void arrangeTracks();
    void dropLane(int from, int to);
    void addSpanActions(QMenu& menu, SpanRef span);
    [[nodiscard]] const TraceFrame* frameAt(Nanoseconds time) const { return trace().frameAt(time); }
    [[nodiscard]] QString toolTipOf(SpanRef ref) const;
    void placeAxis();

    // timeline_painting.cpp
    [[nodiscard]] std::uint32_t frameInFocus() const;
    void paintTrack(QPainter& painter, RowPainter& rows, const Track& track) const;
    void paintThread(RowPainter& rows, std::size_t thread, const Track& track) const;
    void paintHeadings(QPainter& painter) const;
    void paintRuler(QPainter& painter) const;
    void paintFrameBand(QPainter& painter) const;
    void paintPhases(QPainter& painter, const QRectF& band) const;
    void paintRangeAndMarker(QPainter& painter) const;

    TraceSession& session_;
    TracePtr shownTrace_;
    TimelineLayout layout_;
    TimeRange extent_;
    double longestView_ = 1e9;
    QString emptyText_;
    std::optional<Nanoseconds> cursorTime_;
    std::vector<ThreadUse> uses_;
    bool holdsLanes_ = false;
    std::vector<std::uint32_t> markedSubjects_;
    std::string findText_;
    // Made when they are first needed, for each trace.
    mutable std::optional<SpanSet> marked_;
    mutable std::optional<SpanSet> found_;
    mutable TimeRange foundRange_;
    mutable std::optional<SpanSet> lit_;
    mutable TimeRange litRange_;

    Drag drag_ = Drag::None;
    QPoint lastMouse_;
    int dropAt_ = 0; ///< Of a lane that is being dragged.
};

} // namespace fl
