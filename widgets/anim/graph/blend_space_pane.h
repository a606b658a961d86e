// The inside of the chosen blend space: its samples on a grid, and a preview of the pose at any point of it.
#pragma once

#include "widgets/anim/graph/graph_editor.h"
#include "widgets/common/canvas.h"

namespace fl {

class PosePreview;

class BlendGrid : public Canvas {
    Q_OBJECT

public:
    BlendGrid(GraphEditor& editor, QWidget* parent);

    /// The editor's chosen node must be a blend space.
    void refresh();
    /// Opens a search for a clip, at a point of the screen. With no `place`, it comes after the others.
    void offerClips(QPoint at, std::optional<QPointF> place = {});
    void removeChosenSample();

    /// With the one that is being dragged where it is now.
    [[nodiscard]] std::span<const SampleDesc> samples() const { return samples_; }
    /// Of each sample, at the preview point.
    [[nodiscard]] std::vector<float> weights() const;
    [[nodiscard]] QPointF pixelOf(QPointF place) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

Q_SIGNALS:
    void previewMoved();

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] QSizeF steps() const;
    /// On a tenth of the grid's steps.
    [[nodiscard]] QPointF placeAt(QPointF pixel) const;
    [[nodiscard]] std::optional<std::size_t> sampleAt(QPointF pixel) const;
    void paintGrid(QPainter& painter) const;
    void editSamples(const QString& title, const std::function<void(std::vector<SampleDesc>&)>& change);

    GraphEditor& editor_;
    std::vector<SampleDesc> samples_;
    int axes_ = 1;
    QRectF range_{0, 0, 1, 1}; ///< It has room beyond the samples, and stays as it is during a drag.
    QPointF preview_;
    std::optional<std::size_t> chosen_;
    std::optional<QPointF> draggedFrom_; ///< The pixel, while the chosen sample is being dragged.
};

class BlendSpacePane : public QWidget {
    Q_OBJECT

public:
    BlendSpacePane(GraphEditor& editor, QWidget* parent);

    void refresh();
    [[nodiscard]] BlendGrid& grid() const { return *grid_; }

private:
    void showPose(float secondsOn);

    GraphEditor& editor_;
    BlendGrid* grid_;
    PosePreview* preview_;
    float phase_ = 0; ///< From 0 to 1.
};

} // namespace fl
