// Paints rows of spans. A span that is wide enough gets a box and a label. All others are gathered, through the row's
// summary, into one column for each pixel, so the cost follows the width and not the number of spans.
#pragma once

#include "widgets/timeline/time_axis.h"

#include <QPainter>

namespace fl {

class RowPainter {
public:
    /// Spans of frames other than `focusFrame` are dimmed.
    RowPainter(QPainter& painter, const Trace& trace, const TimeAxis& axis, std::uint32_t focusFrame);

    enum class Detail : std::uint8_t {
        Whole,
        NoLabels,
        OnlyWork, ///< For rows of several threads that share a box.
    };
    void paint(const SpanRow& row, const QRectF& box, Detail detail);
    /// Those of the rows so far. They go over the outlines and arrows, which would cut them.
    void paintLabels();
    /// Outlines wide spans, and fills the pixels that have thin ones.
    void outline(const SpanRow& row, const QRectF& box, const QColor& color);

private:
    void gather(const SpanRow& row);
    void addToColumns(const SpanGroup& group);
    [[nodiscard]] QRgb colorOfColumn(const SpanGroup& column) const;
    [[nodiscard]] QColor colorOfWork(std::uint32_t name, SpanKind kind, std::uint32_t frame) const;
    [[nodiscard]] QRectF rectOf(const TraceSpan& span, const QRectF& row) const;
    struct Label {
        TraceSpan span;
        QRectF box;
        QRectF clip;
    };

    void paintSpan(const TraceSpan& span, const QRectF& box);
    void paintLabel(const TraceSpan& span, const QRectF& box);
    [[nodiscard]] QColor colorOfSpan(const TraceSpan& span) const;

    QPainter& painter_;
    const Trace& trace_;
    TimeAxis axis_;
    std::uint32_t focusFrame_;
    QColor canvasColor_;
    QColor waitColor_;
    double columnTime_;
    mutable std::vector<QRgb> colors_; ///< By name; 0 until it is needed.
    std::vector<SpanGroup> columns_;   ///< An empty one has no `end`.
    std::vector<TraceSpan> wide_;
    std::vector<Label> labels_;
    bool anyThin_ = false;
    QImage strip_;
};

} // namespace fl
