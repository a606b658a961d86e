// A row of markers and what they stand for.
#pragma once

#include "widgets/common/markers.h"

#include <QWidget>

namespace fl {

struct LegendEntry {
    Marker marker = Marker::Square;
    QColor color;
    QString text;
    QString meaning; ///< The tooltip.

    bool operator==(const LegendEntry&) const = default;
};

class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(QWidget* parent);

    void setEntries(std::vector<LegendEntry> entries);
    [[nodiscard]] const std::vector<LegendEntry>& entries() const { return entries_; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// The first always does. The rest are listed by the tooltip of an ellipsis.
    [[nodiscard]] std::size_t entriesThatFit() const;
    [[nodiscard]] int widthOf(const LegendEntry& entry) const;

    std::vector<LegendEntry> entries_;
};

} // namespace fl
