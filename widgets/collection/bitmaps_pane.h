// Each view's visibility bitmap, a cell for each bit.
#pragma once

#include "widgets/collection/collection_pane.h"
#include "widgets/common/canvas.h"

namespace fl {

class Legend;

class BitmapCanvas : public Canvas {
    Q_OBJECT

public:
    explicit BitmapCanvas(QWidget* parent);

    void setState(FrameState state, std::uint32_t selected, const QString& note);
    [[nodiscard]] QRectF cellOf(std::size_t view, std::uint32_t component) const;
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

Q_SIGNALS:
    void bitChosen(std::size_t view, std::uint32_t component);

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Grid {
        QPointF corner;
        int columns = 1;
        int rows = 1;
        double pitch = 1;
    };

    [[nodiscard]] std::span<const ViewVisibility> views() const;
    [[nodiscard]] Grid gridOf(std::size_t view) const;
    [[nodiscard]] std::optional<std::pair<std::size_t, std::uint32_t>> bitAt(QPointF position) const;
    [[nodiscard]] QImage imageOf(const ViewVisibility& view, const Grid& grid) const;

    FrameState state_;
    std::uint32_t selected_ = noIndex;
    QString note_;
};

class BitmapsPane : public CollectionPane {
    Q_OBJECT

public:
    explicit BitmapsPane(const CollectionPaneParts& parts);

protected:
    void refresh() override;

private:
    BitmapCanvas* canvas_;
    Legend* legend_;
};

} // namespace fl
