// The base of the views' drawn parts.
#pragma once

#include <QPainter>
#include <QWidget>

namespace fl {

class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(QWidget* parent, const QString& accessibleName);

    /// Plain text; empty for none.
    [[nodiscard]] virtual QString toolTipAt(QPoint /*position*/) const { return {}; }

protected:
    /// On a background of the theme's canvas colour.
    virtual void paint(QPainter& painter) = 0;
    /// A sentence in the middle, where there is nothing to draw. It is shortened if its lines would not fit.
    void paintNote(QPainter& painter, const QString& text) const;
    /// One line, shortened to fit.
    static void paintText(QPainter& painter, const QRectF& box, const QString& text,
                          Qt::Alignment alignment = Qt::AlignLeft);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) final;
};

} // namespace fl
