// A picture with one pixel chosen in it, and that pixel's neighbourhood enlarged beside it.
#pragma once

#include "widgets/common/canvas.h"

#include <QImage>

#include <functional>
#include <optional>

namespace fl {

class BufferCanvas : public Canvas {
    Q_OBJECT

public:
    /// `describe` gives a pixel's tooltip.
    BufferCanvas(QWidget* parent, std::function<QString(QPoint)> describe);

    /// `note` is shown in place of a null image.
    void setImage(QImage image, QString note);
    [[nodiscard]] const QImage& image() const { return image_; }
    [[nodiscard]] std::optional<QPoint> chosen() const { return chosen_; }
    /// Where a click chooses that pixel.
    [[nodiscard]] QPointF positionOf(QPoint pixel) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {240, 90}; }

Q_SIGNALS:
    void pixelChosen(QPoint pixel);

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF pictureBox() const;
    [[nodiscard]] QRectF magnifierBox() const;
    /// The pixels that the magnifier shows.
    [[nodiscard]] QRect magnified() const;
    [[nodiscard]] std::optional<QPoint> pixelAt(QPointF position) const;
    void choose(QPoint pixel);

    std::function<QString(QPoint)> describe_;
    QImage image_;
    QString note_;
    std::optional<QPoint> chosen_;
};

} // namespace fl
