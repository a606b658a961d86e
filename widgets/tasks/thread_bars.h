// A bar for each of a few threads, made of stretches of work and of waiting on one scale.
#pragma once

#include "widgets/common/canvas.h"

namespace fl {

struct ThreadBar {
    struct Stretch {
        double start = 0; ///< From 0 to 1.
        double end = 0;
        QColor color; ///< Waiting has none, and is hatched.
        QString text;
    };

    QString name;
    std::vector<Stretch> stretches;
    QString note; ///< After the bar.
};

class ThreadBars : public Canvas {
    Q_OBJECT

public:
    ThreadBars(QWidget* parent, const QString& accessibleName);

    void setBars(std::vector<ThreadBar> bars);
    [[nodiscard]] const std::vector<ThreadBar>& bars() const { return bars_; }
    [[nodiscard]] QString toolTipAt(QPoint position) const override;

protected:
    void paint(QPainter& painter) override;

private:
    [[nodiscard]] int pitch() const { return fontMetrics().height() + 5; }
    [[nodiscard]] QRectF boxOf(std::size_t bar, double start, double end) const;

    std::vector<ThreadBar> bars_;
    int nameWidth_ = 0;
    int noteWidth_ = 0;
};

} // namespace fl
