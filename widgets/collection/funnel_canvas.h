// The stages from all primitives to the screen, a bar for each, with those that leave or join beside it.
#pragma once

#include "core/analysis/picture/funnel.h"
#include "widgets/common/canvas.h"

namespace fl {

class FunnelCanvas : public Canvas {
    Q_OBJECT

public:
    explicit FunnelCanvas(QWidget* parent);

    void setStages(const StageCounts& counts, Stage chosen);
    [[nodiscard]] const StageCounts& counts() const { return counts_; }
    /// Where a click chooses it.
    [[nodiscard]] QRectF boxOf(Stage stage) const;

    [[nodiscard]] QString toolTipAt(QPoint position) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    void stageChosen(fl::Stage stage);

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<Stage> stageAt(QPointF position) const;
    [[nodiscard]] QString countOf(Stage stage) const;
    [[nodiscard]] bool isForked() const { return counts_[Stage::Virtualized].has_value(); }
    [[nodiscard]] double sideWidth() const;
    void paintRow(QPainter& painter, Stage stage, double labelWidth, double largest) const;
    void paintSecondPath(QPainter& painter) const;
    void paintSide(QPainter& painter, Stage stage) const;

    StageCounts counts_;
    Stage chosen_ = Stage::All;
    std::optional<Stage> hovered_;
};

} // namespace fl
