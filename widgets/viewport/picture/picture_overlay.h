// The base of what is drawn with QPainter over a corner of the viewport's picture.
#pragma once

#include "widgets/common/canvas.h"

namespace fl {

class PictureOverlay : public Canvas {
    Q_OBJECT

protected:
    /// It becomes a sibling of `picture`.
    PictureOverlay(QWidget& picture, const QString& accessibleName);

    /// Calls showIn(). It is called whenever the picture has moved.
    virtual void place() = 0;
    /// An empty size hides it.
    void showIn(Qt::Corner corner, QSize size);
    [[nodiscard]] QSize room() const;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& picture_;
};

} // namespace fl
