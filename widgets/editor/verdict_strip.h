// A primitive's verdict in each recent frame, so that flicker shows.
#pragma once

#include "core/analysis/explain/explain_drawing.h"
#include "widgets/common/canvas.h"

namespace fl {

class VerdictStrip : public Canvas {
    Q_OBJECT

public:
    explicit VerdictStrip(QWidget* parent);

    /// It hides itself while there are none.
    void setVerdicts(std::vector<PastVerdict> verdicts);
    [[nodiscard]] std::span<const PastVerdict> verdicts() const { return verdicts_; }
    [[nodiscard]] QRectF cellOf(std::size_t index) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

Q_SIGNALS:
    void frameChosen(std::uint32_t frame);

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] const PastVerdict* verdictAt(QPointF position) const;

    std::vector<PastVerdict> verdicts_;
};

} // namespace fl
