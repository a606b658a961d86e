#include "widgets/timeline/row_painter.h"

#include "core/analysis/wording/task_wording.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

namespace fl {
namespace {

constexpr double narrowestBox = 3;
constexpr double narrowestLabel = 28;

} // namespace

RowPainter::RowPainter(QPainter& painter, const Trace& trace, const TimeAxis& axis, std::uint32_t focusFrame)
    : painter_(painter), trace_(trace), axis_(axis), focusFrame_(focusFrame), canvasColor_(theme().canvas),
      waitColor_(lerpColor(theme().line, theme().dimText, 0.2)), colors_(trace.names.size()),
      columns_(static_cast<std::size_t>(std::ceil(axis.width * painter.device()->devicePixelRatioF()))),
      strip_(static_cast<int>(columns_.size()), 1, QImage::Format_ARGB32_Premultiplied) {
    columnTime_ = axis.length / static_cast<double>(columns_.size());
}

void RowPainter::gather(const SpanRow& row) {
    if (std::exchange(anyThin_, false)) {
        std::ranges::fill(columns_, SpanGroup());
    }
    wide_.clear();
    const auto thin = static_cast<Nanoseconds>(narrowestBox * axis_.length / axis_.width);
    const auto onSpan = [&](const TraceSpan& span) {
        if (span.duration() > thin) {
            wide_.push_back(span);
        } else {
            addToColumns(SpanGroup::of(span));
        }
    };
    row.visit(axis_.timeAt(axis_.left), axis_.timeAt(axis_.right()), static_cast<Nanoseconds>(columnTime_), onSpan,
              [this](const SpanGroup& group) { addToColumns(group); });
}

void RowPainter::addToColumns(const SpanGroup& group) {
    const auto columnAt = [this](Nanoseconds time) {
        const double column = (static_cast<double>(time) - axis_.start) / columnTime_;
        return static_cast<std::size_t>(std::clamp(column, 0.0, static_cast<double>(columns_.size() - 1)));
    };
    const std::size_t first = columnAt(group.start);
    const std::size_t last = columnAt(group.end);
    SpanGroup perColumn = group;
    perColumn.end = 1; // Marks the column as not empty.

    if (last > first) {
        perColumn.work /= static_cast<Nanoseconds>(last - first + 1);
        perColumn.waiting /= static_cast<Nanoseconds>(last - first + 1);
    }
    for (std::size_t column = first; column <= last; ++column) {
        columns_[column].add(perColumn);
    }
    anyThin_ = true;
}

QColor RowPainter::colorOfWork(std::uint32_t name, SpanKind kind, std::uint32_t frame) const {
    if (colors_[name] == 0) {
        colors_[name] = colorOfName(trace_.names[name]).rgb();
    }
    const QColor own = kind == SpanKind::Work ? QColor(colors_[name]) : colorOf(kind);
    return frame == focusFrame_ || focusFrame_ == noIndex ? own : lerpColor(own, canvasColor_, 0.6);
}

/// The colour of its longest work, fainter where the thread worked less. Even an instant of work can be seen.
QRgb RowPainter::colorOfColumn(const SpanGroup& column) const {
    if (column.longest < 0) {
        return column.waiting > 0 ? waitColor_.rgb() : 0;
    }
    const double busy = std::min(static_cast<double>(column.work) / columnTime_, 1.0);
    const QColor color = colorOfWork(column.name, column.kind, column.frame);
    return lerpColor(column.waiting > column.work ? waitColor_ : canvasColor_, color, 0.55 + 0.45 * busy).rgb();
}

QRectF RowPainter::rectOf(const TraceSpan& span, const QRectF& row) const {
    const double left = std::max(axis_.xOf(span.start), axis_.left);
    return {left, row.top(), std::max(std::min(axis_.xOf(span.end), axis_.right()) - left - 1, 1.0), row.height()};
}

void RowPainter::paint(const SpanRow& row, const QRectF& box, Detail detail) {
    gather(row);
    for (const TraceSpan& span : wide_) {
        const QRectF own = rectOf(span, box);
        if (span.isWork() || detail != Detail::OnlyWork) {
            paintSpan(span, own);
        }
        if (detail == Detail::Whole && own.width() >= narrowestLabel && !isIdle(span.kind)) {
            labels_.push_back({span, own, painter_.clipBoundingRect()});
        }
    }
    if (anyThin_) {
        std::ranges::transform(columns_, reinterpret_cast<QRgb*>(strip_.bits()), [&](const SpanGroup& column) {
            return column.longest < 0 && detail == Detail::OnlyWork ? 0 : colorOfColumn(column);
        });
        painter_.drawImage(box, strip_);
    }
}

void RowPainter::outline(const SpanRow& row, const QRectF& box, const QColor& color) {
    if (row.spans().empty()) {
        return;
    }
    gather(row);
    painter_.setPen(color);
    painter_.setBrush(Qt::NoBrush);
    for (const TraceSpan& span : wide_) {
        painter_.drawRect(rectOf(span, box).adjusted(0, 0, 0, -1));
    }
    if (anyThin_) {
        std::ranges::transform(columns_, reinterpret_cast<QRgb*>(strip_.bits()),
                               [rgb = color.rgb()](const SpanGroup& column) { return column.end != 0 ? rgb : 0; });
        painter_.drawImage(box, strip_);
    }
}

QColor RowPainter::colorOfSpan(const TraceSpan& span) const {
    if (!span.isWork()) {
        return span.kind == SpanKind::Descheduled ? canvasColor_ : theme().raised;
    }
    // A loop has the colour of its blocks.
    return colorOfWork(span.role == SpanRole::Loop ? trace_.loops[span.link].name : span.name, span.kind, span.frame);
}

void RowPainter::paintSpan(const TraceSpan& span, const QRectF& box) {
    if (span.kind == SpanKind::Sleep) {
        painter_.fillRect(QRectF(box.left(), box.center().y(), box.width(), 1), theme().line);
        return;
    }
    painter_.fillRect(box, colorOfSpan(span));
    if (span.kind == SpanKind::Descheduled) {
        painter_.fillRect(box, QBrush(lerpColor(canvasColor_, colorOf(span.kind), 0.6), Qt::DiagCrossPattern));
    } else if (!span.isWork()) {
        painter_.fillRect(box, QBrush(waitColor_, Qt::BDiagPattern));
    }
    if (span.endIsGuess) {
        QLinearGradient fade(box.topLeft(), box.topRight());
        fade.setColorAt(0.3, Qt::transparent);
        fade.setColorAt(1, canvasColor_);
        painter_.fillRect(box, fade);
    }
}

void RowPainter::paintLabels() {
    for (const Label& label : std::exchange(labels_, {})) {
        painter_.setClipRect(label.clip);
        paintLabel(label.span, label.box);
    }
}

void RowPainter::paintLabel(const TraceSpan& span, const QRectF& box) {
    const QFontMetrics metrics = painter_.fontMetrics();
    QRectF textBox = box.adjusted(4, 0, -3, 0);
    QString label = toQt(labelOf(trace_, span.name, span.subject));
    const QString length = span.endIsGuess ? QStringLiteral("?") : durationText(span.ownTime());
    if (const QString timed = label + QStringLiteral("  ") + length;
        metrics.horizontalAdvance(timed) < textBox.width()) {
        label = timed;
    }
    label = metrics.elidedText(label, Qt::ElideRight, static_cast<int>(textBox.width()));
    textBox.setWidth(metrics.horizontalAdvance(label) + 1);
    painter_.fillRect(textBox.adjusted(0, 2, 0, -2), colorOfSpan(span));
    const bool isBright = span.isWork() && (span.frame == focusFrame_ || focusFrame_ == noIndex);
    painter_.setPen(isBright ? textOnColor : theme().text);
    painter_.drawText(textBox, Qt::AlignVCenter | Qt::TextSingleLine, label);
}

} // namespace fl
