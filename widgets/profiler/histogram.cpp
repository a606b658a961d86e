#include "widgets/profiler/histogram.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QMouseEvent>

namespace fl {

Histogram::Histogram(QWidget* parent) : Canvas(parent, tr("Histogram of durations")) {
    setFont(smallFont());
    setMinimumSize(150, 6 * fontMetrics().height());
}

void Histogram::setStatistics(const NameStatistics* statistics, const QString& name) {
    statistics_ = statistics != nullptr && !statistics->instances.empty() ? statistics : nullptr;
    name_ = name;
    bins_.clear();
    if (statistics_ != nullptr) {
        // The square-root rule for the number of bins, made four times finer.
        constexpr std::size_t fewestBins = 8;
        constexpr std::size_t mostBins = 48;
        const auto wanted = static_cast<std::size_t>(4 * std::sqrt(static_cast<double>(statistics->instances.size())));
        bins_ = histogramOf(*statistics, std::clamp(wanted, fewestBins, mostBins));
    }
    update();
}

QRectF Histogram::plot() const {
    const double line = fontMetrics().height();
    const double labels = fontMetrics().horizontalAdvance(countText(statistics_->instances.size())) + 12;
    return QRectF(rect()).adjusted(labels, 2 * line + 8, -10, -line - 6);
}

QRectF Histogram::columnOf(std::size_t bin) const {
    const double binWidth = plot().width() / static_cast<double>(bins_.size());
    return {plot().left() + binWidth * static_cast<double>(bin), plot().top(), binWidth, plot().height()};
}

double Histogram::xOf(Nanoseconds duration) const {
    const auto bin = std::ranges::upper_bound(bins_, duration, {}, &HistogramBin::to);
    const QRectF column = columnOf(static_cast<std::size_t>(bin - bins_.begin()));
    return column.left() + column.width() * (static_cast<double>(duration - bin->from) + 0.5) /
                               static_cast<double>(bin->to - bin->from);
}

const HistogramBin* Histogram::binAt(QPoint position) const {
    for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
        if (columnOf(bin).contains(position)) {
            return &bins_[bin];
        }
    }
    return nullptr;
}

void Histogram::paint(QPainter& painter) {
    if (statistics_ == nullptr) {
        paintNote(painter, tr("Select a name to see how its durations are spread."));
        return;
    }
    const QRectF area = plot();
    const double line = fontMetrics().height();
    const std::size_t tallest = std::ranges::max(bins_, {}, &HistogramBin::count).count;
    for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
        // One outlier among thousands must still show.
        const double barHeight =
            std::max(area.height() * static_cast<double>(bins_[bin].count) / static_cast<double>(tallest), 2.0);
        if (const QRectF column = columnOf(bin); bins_[bin].count > 0) {
            painter.fillRect(
                QRectF(column.left(), area.bottom() - barHeight, std::max(column.width() - 1, 1.0), barHeight),
                colorOfName(name_.toStdString()));
        }
    }
    painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), theme().line);
    painter.fillRect(QRectF(columnOf(bins_.size() / 2).left(), area.bottom(), 1, 4), theme().dimText);
    painter.setPen(theme().dimText);
    paintText(painter, {0, area.top() - line / 2, area.left() - 4, line}, countText(tallest), Qt::AlignRight);
    paintText(painter, {0, area.bottom() - line / 2, area.left() - 4, line}, countText(0), Qt::AlignRight);
    painter.setPen(theme().text);
    paintText(painter, {area.left(), 3, area.width(), line},
              (statistics_->spans > statistics_->instances.size() ? tr("Durations of %1 (a sample of %2)")
                                                                  : tr("Durations of %1 (count %2)"))
                  .arg(name_, countText(statistics_->instances.size())));
    painter.setPen(theme().dimText);
    const QRectF axisLabels(area.left(), area.bottom() + 3, area.width(), line);
    paintText(painter, axisLabels, durationText(statistics_->percentile(0)));
    paintText(painter, axisLabels, tr("%1 (log)").arg(durationText(bins_[bins_.size() / 2].from)), Qt::AlignHCenter);
    paintText(painter, axisLabels, durationText(statistics_->percentile(100)), Qt::AlignRight);

    const double median = xOf(statistics_->percentile(50));
    const double p95 = xOf(statistics_->percentile(95));
    const double medianWidth = fontMetrics().horizontalAdvance(tr("median")) + 6;
    const double p95Width = fontMetrics().horizontalAdvance(tr("p95")) + 6;
    const double medianLeft = std::clamp(median - medianWidth, 0.0, width() - medianWidth - p95Width);
    painter.setPen(theme().text);
    paintText(painter, {medianLeft, area.top() - line - 2, medianWidth, line}, tr("median"), Qt::AlignHCenter);
    paintText(painter,
              {std::clamp(p95, medianLeft + medianWidth, std::max(medianLeft + medianWidth, width() - p95Width)),
               area.top() - line - 2, p95Width, line},
              tr("p95"), Qt::AlignHCenter);
    painter.setPen(QPen(theme().selection, 1, Qt::DashLine));
    for (const double x : {median, p95}) {
        painter.drawLine(QLineF(x, area.top() - 3, x, area.bottom()));
    }
}

QString Histogram::toolTipAt(QPoint position) const {
    const HistogramBin* bin = binAt(position);
    if (bin == nullptr) {
        return QString();
    }
    return tr("%1 to %2: %3\nClick to go to the longest of them.")
        .arg(durationText(bin->from), durationText(bin->to), countText(bin->count));
}

void Histogram::mousePressEvent(QMouseEvent* event) {
    if (const HistogramBin* bin = binAt(event->pos()); bin != nullptr && bin->count > 0) {
        Q_EMIT spanChosen(statistics_->instances[bin->first + bin->count - 1]);
    }
}

} // namespace fl
