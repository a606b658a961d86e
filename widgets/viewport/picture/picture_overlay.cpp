#include "widgets/viewport/picture/picture_overlay.h"

#include "widgets/common/theme.h"

#include <QEvent>
#include <QWindow>

namespace fl {
namespace {

constexpr QMargins cornerMargins(6, 6, 6, 6);

} // namespace

PictureOverlay::PictureOverlay(QWidget& picture, const QString& accessibleName)
    : Canvas(picture.parentWidget(), accessibleName), picture_(picture) {
    setFont(smallFont());
    hide();
    for (QWidget* around = &picture; around != nullptr; around = around->parentWidget()) {
        around->installEventFilter(this);
    }
}

QSize PictureOverlay::room() const {
    return picture_.size().shrunkBy(cornerMargins);
}

void PictureOverlay::showIn(Qt::Corner corner, QSize size) {
    if (!size.isEmpty()) {
        const QRect area = picture_.geometry() - cornerMargins;
        QRect box(area.topLeft(), size.boundedTo(room()));
        if (corner == Qt::TopRightCorner || corner == Qt::BottomRightCorner) {
            box.moveRight(area.right());
        }
        if (corner == Qt::BottomLeftCorner || corner == Qt::BottomRightCorner) {
            box.moveBottom(area.bottom());
        }
        setGeometry(box);
        // Only a native window can lie over the viewport's.
        setAttribute(Qt::WA_DontCreateNativeAncestors);
        setAttribute(Qt::WA_NativeWindow);
        if (isHidden()) {
            show();
            raise();
        }
        update();
    } else {
        hide();
    }
}

bool PictureOverlay::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &picture_ && (event->type() == QEvent::Resize || event->type() == QEvent::Move)) {
        place();
    } else if (event->type() == QEvent::ZOrderChange && windowHandle() != nullptr) {
        // Raising anything that holds the viewport's native windows lifts those over this one, unknown to QWidget.
        windowHandle()->raise();
    }
    return Canvas::eventFilter(watched, event);
}

} // namespace fl
