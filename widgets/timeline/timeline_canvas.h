// A lane for each thread of a Trace, with its nested spans. It knows nothing of the engine. Painting costs pixels, not
// spans.
#pragma once

#include "widgets/common/canvas.h"
#include "widgets/timeline/time_axis.h"

#include <functional>

namespace fl {

struct PickedSpan {
    std::size_t thread = 0;
    TraceSpan span;
};

class TimelineCanvas : public Canvas {
    Q_OBJECT

public:
    explicit TimelineCanvas(QWidget* parent);

    /// `extent` is the time that may be panned over; a trace may cover only the part that is in view.
    void setTrace(Trace trace, std::pair<Nanoseconds, Nanoseconds> extent, double longestView);
    [[nodiscard]] const Trace& trace() const { return trace_; }
    /// Ruler times count from this frame's start, and other frames are dimmed.
    void setCurrentFrame(const TraceFrame& frame);
    void setSubjectNames(std::function<QString(std::uint32_t)> names) { subjectName_ = std::move(names); }
    /// Spans whose subject this accepts are marked.
    void setHighlight(std::function<bool(std::uint32_t)> accepts);

    [[nodiscard]] const TimeAxis& axis() const { return axis_; }
    void showRange(double start, double length);
    void setScroll(int pixels);
    /// How much taller than the widget the lanes are.
    [[nodiscard]] int overflow() const;

    [[nodiscard]] const std::optional<PickedSpan>& picked() const { return picked_; }
    void clearPicked() { picked_.reset(); }
    [[nodiscard]] std::optional<PickedSpan> spanAt(QPoint position) const;
    [[nodiscard]] QRectF rectOf(std::size_t thread, std::size_t depth, const TraceSpan& span) const;
    [[nodiscard]] QString describe(const PickedSpan& picked) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

Q_SIGNALS:
    /// The user has zoomed or panned.
    void rangeChanged();
    void scrollRequested(int pixels);
    void pickChanged();
    void fitRequested();
    void resized();

protected:
    void paint(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const;
    [[nodiscard]] int rulerHeight() const { return fontMetrics().height() + 6; }
    [[nodiscard]] int laneTop(std::size_t thread) const;
    [[nodiscard]] QString labelOf(const TraceSpan& span) const;
    void userMovedRange();
    void framePicked();
    void paintRuler(QPainter& painter) const;
    void paintRow(QPainter& painter, std::size_t thread, std::size_t depth) const;
    void paintSpan(QPainter& painter, const TraceSpan& span, const QRectF& box) const;

    Trace trace_;
    std::vector<QColor> colors_;      ///< By name.
    std::vector<std::size_t> depths_; ///< By thread. They only grow, so that lanes hold still during play.
    std::pair<Nanoseconds, Nanoseconds> extent_;
    double longestView_ = 1e9;
    TraceFrame currentFrame_;
    TimeAxis axis_;
    int scroll_ = 0;
    std::optional<PickedSpan> picked_;
    std::function<QString(std::uint32_t)> subjectName_;
    std::function<bool(std::uint32_t)> isHighlighted_;
    QPoint lastMouse_;
    bool isClick_ = false;
};

} // namespace fl
