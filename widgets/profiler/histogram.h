// The durations of one name's spans, on a logarithmic scale, with the median and the 95th percentile marked.
#pragma once

#include "core/analysis/timing/span_statistics.h"
#include "widgets/common/canvas.h"

namespace fl {

class Histogram : public Canvas {
    Q_OBJECT

public:
    explicit Histogram(QWidget* parent);

    /// Null for none. They must stay until the next call.
    void setStatistics(const NameStatistics* statistics, const QString& name);
    [[nodiscard]] const std::vector<HistogramBin>& bins() const { return bins_; }
    [[nodiscard]] QRectF columnOf(std::size_t bin) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

Q_SIGNALS:
    /// The longest in the bar that was clicked.
    void spanChosen(const fl::NameStatistics::Instance& span);

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] const HistogramBin* binAt(QPoint position) const;
    [[nodiscard]] double xOf(Nanoseconds duration) const;

    const NameStatistics* statistics_ = nullptr;
    QString name_;
    std::vector<HistogramBin> bins_;
};

} // namespace fl
