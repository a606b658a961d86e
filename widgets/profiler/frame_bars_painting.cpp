#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/profiler/frame_bars.h"

#include <QPainter>

#include <ranges>

namespace fl {
namespace {

constexpr QColor frameBarColor{0x86, 0xB6, 0xE2};
/// For a frame's three threads side by side.
constexpr double leastPitchForThreads = 6;

} // namespace

void FrameBars::paint(QPainter& painter) {
    if (!hasFrames()) {
        paintNote(painter, source_.isReady() ? source_.whyNoFrames() : QString());
        return;
    }
    const double scaleTop = top();
    const std::vector<Column> shown = columns();
    painter.setClipRect(QRectF(plotArea().left(), 0, width(), height()));
    paintChoices(painter);
    for (const Column& column : shown) {
        paintBar(painter, column, scaleTop);
    }
    painter.setClipping(false);
    paintScale(painter, scaleTop);
    if (!plot_.timer().empty()) {
        paintTimer(painter, shown);
    }
    paintFrameNumbers(painter);
    paintBand(painter);
}

void FrameBars::paintChoices(QPainter& painter) const {
    const auto fill = [&](FrameRange frames, double margin, const QColor& color) {
        const double left = std::max(leftOf(frames.first) - margin, 0.0);
        const double right = std::min<double>(leftOf(frames.last + 1.0) + margin, width());
        painter.fillRect(QRectF(left, 0, std::max(right - left, 0.0), plotArea().bottom()), color);
    };
    if (const std::optional<FrameRange> chosen = source_.chosenFrames()) {
        fill(*chosen, 0, lerpColor(theme().canvas, theme().selection, 0.25));
    }
    fill({source_.currentFrame(), source_.currentFrame()}, 1.5, lerpColor(theme().canvas, theme().accent, 0.55));
    if (const std::optional<std::uint32_t> branch = source_.series().branch) {
        painter.fillRect(QRectF(leftOf(*branch) - 1, 0, 2, plotArea().bottom()), theme().good);
    }
}

void FrameBars::paintBar(QPainter& painter, const Column& column, double top) const {
    const FrameSeries& series = source_.series();
    const std::span bars = std::span(series.bars).subspan(column.frames.first - series.first, column.frames.count());
    const FrameBar& bar = series[longestOf(column.frames)];
    const double width = column.width - (column.width >= 4 ? 1 : 0);
    const auto fill = [&](double left, double wide, double ms, const QColor& color) {
        const double y = std::min(yOf(ms, top), barArea().bottom() - 1);
        painter.fillRect(QRectF(left, y, wide, barArea().bottom() - y), color);
    };
    const bool showsThreads = series.isOfEngine && pitch() >= leastPitchForThreads;
    const QColor plain = showsThreads ? theme().line : lerpColor(theme().canvas, frameBarColor, 0.75);
    fill(column.left, width, bar.ms, bar.isHitch ? theme().warning : plain);
    for (const Lane lane : {gameLane, renderLane, rhiLane}) {
        if (showsThreads && bar.threads[lane] > 0) {
            fill(column.left + lane * width / 3, width / 3, bar.threads[lane],
                 lerpColor(colorOfThread(lane), theme().canvas, 0.15));
        }
    }
    const QRectF mark(column.left + width / 2 - 4, 0, 8, 8);
    if (std::ranges::any_of(bars, &FrameBar::changesCVar)) {
        paintMarker(painter, Marker::Diamond, theme().searchMatch, mark);
    } else if (std::ranges::any_of(bars, &FrameBar::isHitch)) {
        paintMarker(painter, Marker::Triangle, theme().warning, mark);
    }
}

void FrameBars::paintScale(QPainter& painter, double top) const {
    const QRectF area = barArea();
    const double line = fontMetrics().height();
    double freeBelow = -line; // The last label ends there.
    const auto label = [&](double ms, const QColor& color) {
        if (const double y = std::max(yOf(ms, top) - line / 2, 0.0); y >= freeBelow - 2) {
            painter.setPen(color);
            paintText(painter, QRectF(0, y, area.left() - 6, line), millisecondsText(ms), Qt::AlignRight);
            freeBelow = y + line;
        }
    };
    const bool hasBudgetNearTop =
        std::ranges::any_of(frameBudgets, [&](double ms) { return ms <= top && yOf(ms, top) < area.top() + line; });
    if (!hasBudgetNearTop) {
        label(top, theme().dimText);
    }
    for (const double budget : std::views::reverse(frameBudgets)) {
        if (budget <= top) {
            painter.setPen(QPen(theme().dimText, 1, Qt::DashLine));
            painter.drawLine(
                QLineF(area.left(), std::round(yOf(budget, top)), area.right(), std::round(yOf(budget, top))));
            label(budget, theme().text);
        }
    }
}

void FrameBars::paintTimer(QPainter& painter, std::span<const Column> columns) const {
    const QRectF area(QPointF(plotArea().left(), barArea().bottom() + 3), plotArea().bottomRight());
    std::vector<double> times;
    double most = 0;
    for (const Column& column : columns) {
        double& longest = times.emplace_back();
        for (std::uint32_t frame = column.frames.first; frame <= column.frames.last; ++frame) {
            longest = std::max(longest, plot_.at(frame).value_or(0));
        }
        most = std::max(most, column.frames.first >= source_.series().firstSteady || most == 0 ? longest : 0);
    }
    const QColor color = colorOfName(plot_.timer());
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (times[i] > 0) {
            const double tall = std::max(area.height() * std::min(times[i] / most, 1.0), 1.0);
            painter.fillRect(QRectF(columns[i].left, area.bottom() - tall,
                                    columns[i].width - (columns[i].width >= 4 ? 1 : 0), tall) &
                                 area,
                             color);
        }
    }
    painter.setPen(theme().dimText);
    paintText(painter, QRectF(0, area.top() - 1, area.left() - 6, fontMetrics().height()), millisecondsText(most),
              Qt::AlignRight);
}

/// The plotted timer's name ends their line.
void FrameBars::paintFrameNumbers(QPainter& painter) const {
    const QRectF line(plotArea().left(), plotArea().bottom(), plotArea().width(), fontMetrics().height());
    double right = line.right();
    if (!plot_.timer().empty()) {
        const QString name = nameText(plot_.timer());
        right -= std::min(fontMetrics().horizontalAdvance(name) + 18.0, line.width() / 2);
        painter.fillRect(QRectF(right + 4, line.center().y() - 4, 8, 8), colorOfName(plot_.timer()));
        painter.setPen(theme().text);
        paintText(painter, QRectF(QPointF(right + 15, line.top()), line.bottomRight()), name);
    }
    constexpr double leastSpacing = 80;
    const std::int64_t step =
        std::max<std::int64_t>(std::llround(roundStepFrom(std::max(leastSpacing / pitch(), 1.0))), 1);
    const FrameRange shown = framesIn(line.left(), right);
    painter.setPen(theme().dimText);
    for (std::int64_t frame = (shown.first + step - 1) / step * step; frame <= shown.last; frame += step) {
        const int x = xOf(static_cast<std::uint32_t>(frame));
        if (x >= line.left() && x + fontMetrics().horizontalAdvance(countText(frame)) + 6 < right) {
            painter.fillRect(QRectF(x, line.top(), 1, 4), theme().dimText);
            paintText(painter, QRectF(x + 3, line.top(), leastSpacing, line.height()), countText(frame));
        }
    }
}

void FrameBars::paintBand(QPainter& painter) const {
    const FrameSeries& series = source_.series();
    const double end = widened(series.first + series.bars.size());
    if (framesThatFit() + 0.5 >= widened(series.bars.size())) {
        return;
    }
    const auto fill = [&](double from, double to, const QColor& color, double inset) {
        painter.fillRect(QRectF(bandXOf(from), band().top() + inset, std::max(bandXOf(to) - bandXOf(from), 2.0),
                                band().height() - 2 * inset),
                         color);
    };
    fill(0, end, theme().line, 1);
    fill(firstFrame_, std::min(firstFrame_ + framesThatFit(), end), theme().dimText, 1);
    if (const std::optional<FrameRange> chosen = source_.chosenFrames()) {
        fill(chosen->first, chosen->last + 1.0, theme().selection, 2);
    }
    fill(source_.currentFrame(), source_.currentFrame() + 1.0, theme().accent, 0);
}

} // namespace fl
