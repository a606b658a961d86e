#include "widgets/workspace/lazy_view.h"

#include <QEvent>

namespace fl {

LazyView::LazyView(QWidget* parent, int millisecondsWhilePlaying) : QWidget(parent) {
    throttle_.setSingleShot(true);
    throttle_.setInterval(millisecondsWhilePlaying);
    connect(&throttle_, &QTimer::timeout, this, &LazyView::refreshNow);
}

void LazyView::invalidateNow() {
    stale_ = true;
    refreshNow();
}

void LazyView::invalidate() {
    stale_ = true;
    if (!isPlaying() || throttle_.interval() == 0) {
        refreshNow();
    } else if (!throttle_.isActive()) {
        throttle_.start();
    }
}

void LazyView::refreshNow() {
    // A dock behind another tab counts as visible, but has been moved off the window.
    const bool onScreen = isVisible() && window()->rect().intersects({mapTo(window(), QPoint()), size()});
    if (stale_ && isReady() && onScreen) {
        stale_ = false;
        refresh();
    }
}

void LazyView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    QTimer::singleShot(0, this, &LazyView::refreshNow);
}

void LazyView::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        stale_ = true;
        QTimer::singleShot(0, this, &LazyView::refreshNow);
    }
}

} // namespace fl
