#include "widgets/workspace/view.h"

#include "widgets/common/words.h"

#include <QEvent>
#include <QLabel>

namespace fl {

WorkspaceView::WorkspaceView(Workspace& workspace, QWidget* parent, int millisecondsWhilePlaying)
    : QWidget(parent), workspace_(workspace) {
    later_.setSingleShot(true);
    later_.setInterval(millisecondsWhilePlaying);
    connect(&later_, &QTimer::timeout, this, &WorkspaceView::refreshNow);
    connect(&workspace, &Workspace::stateChanged, this, &WorkspaceView::invalidate);
    connect(&workspace, &Workspace::selectionChanged, this, &WorkspaceView::invalidateNow);
}

void WorkspaceView::invalidateNow() {
    stale_ = true;
    refreshNow();
}

void WorkspaceView::invalidate() {
    stale_ = true;
    if (!workspace_.isPlaying() || later_.interval() == 0) {
        refreshNow();
    } else if (!later_.isActive()) {
        later_.start();
    }
}

void WorkspaceView::refreshNow() {
    // A dock behind another tab counts as visible, but has been moved off the window.
    const bool onScreen = isVisible() && window()->rect().intersects({mapTo(window(), QPoint()), size()});
    if (stale_ && workspace_.hasScene() && onScreen) {
        stale_ = false;
        refresh();
    }
}

QLabel* WorkspaceView::makeLinkLabel() {
    QLabel* label = richLabel(this);
    connect(label, &QLabel::linkActivated, this,
            [this](const QString& link) { workspace_.selectComponent(linkedNumber(link, LinkKind::Component)); });
    return label;
}

void WorkspaceView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    QTimer::singleShot(0, this, &WorkspaceView::refreshNow);
}

void WorkspaceView::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        stale_ = true;
        QTimer::singleShot(0, this, &WorkspaceView::refreshNow);
    }
}

} // namespace fl
