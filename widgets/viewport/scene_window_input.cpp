// The viewport window's mouse and keys: camera moves, drags of the gizmo and of paths, and dropped files.
#include "core/analysis/picture/pick.h"
#include "widgets/common/file_dialog.h"
#include "widgets/viewport/scene_window.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/draw_focus.h"
#include "widgets/workspace/game_camera.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/selection.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QMouseEvent>

namespace fl {
namespace {

/// In metres. It sets how fast a piloted camera flies, pans and dollies.
constexpr float pilotPivotDistance = 12;
constexpr float shiftFlightBoost = 3;
constexpr float longestFlightStepSeconds = 0.25F;
constexpr int viewportDragStartPixels = 4;

} // namespace

bool SceneWindow::isPiloting() const {
    return settings_.gameView && parts_.gameCamera().isPiloted();
}

bool SceneWindow::isFlying() const {
    constexpr std::array keys{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q, Qt::Key_E};
    return (isPiloting() || (looking_ && !settings_.gameView)) &&
           std::ranges::any_of(keys, [this](int key) { return flyKeys_.contains(key); });
}

void SceneWindow::steer(const std::function<void(Observer&)>& move) {
    if (isPiloting()) {
        const Lens lens{parts_.gameCamera().pose()};
        Observer pilot;
        pilot.lookAt(lens.world.position(), lens.world.position() + lens.axes()[2] * pilotPivotDistance);
        move(pilot);
        parts_.gameCamera().moveTo(pilot.camera(size()).lens.world);
    } else if (!settings_.gameView) {
        move(observer_);
        const Viewpoint now = viewpoint();
        parts_.document().noteObserver(now.eye, now.target);
    }
    redraw();
}

void SceneWindow::advanceFlight() {
    if (isFlying()) {
        const auto along = [this](int positive, int negative) {
            return int{flyKeys_.contains(positive)} - int{flyKeys_.contains(negative)};
        };
        const Vec3 direction(along(Qt::Key_D, Qt::Key_A), along(Qt::Key_E, Qt::Key_Q), along(Qt::Key_W, Qt::Key_S));
        const float boost = flyKeys_.contains(Qt::Key_Shift) ? shiftFlightBoost : 1;
        const float seconds = std::min(static_cast<float>(sinceFlight_.restart()) / 1000, longestFlightStepSeconds);
        steer([&](Observer& observer) { observer.fly(direction * boost, seconds); });
    }
}

bool SceneWindow::event(QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop) {
        return QWindow::event(event);
    }
    if (const QStringList paths = acceptFiles(*static_cast<QDropEvent*>(event));
        event->type() == QEvent::Drop && !paths.isEmpty()) {
        const QPointF pixel = static_cast<QDropEvent*>(event)->position();
        Q_EMIT filesDropped(paths,
                            parts_.playhead().hasScene() ? std::optional(Landing{placeUnder(pixel)}) : std::nullopt);
    }
    return true;
}

void SceneWindow::mousePressEvent(QMouseEvent* event) {
    if (QGuiApplication::focusWindow() != this) {
        requestActivate();
    }
    advanceFlight();
    pressedAt_ = event->position();
    lastMouse_ = pressedAt_;
    looking_ = event->buttons().testFlag(Qt::RightButton);
    sinceFlight_.start();
    const bool plainLeft = event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::AltModifier);
    isClick_ = plainLeft && parts_.playhead().hasScene();
    const std::optional<Gizmo> shown = isClick_ ? gizmo() : std::nullopt;
    if (const std::optional<GizmoHandle> handle = shown ? shown->handleAt(event->position()) : std::nullopt;
        shown && handle) {
        drag_.emplace(parts_, *shown, *handle, event->position());
    } else if (const std::optional<std::size_t> point =
                   isClick_ ? path_.handleAt(camera(), pressedAt_) : std::nullopt) {
        path_.grab(*point);
    }
    isRightClick_ = event->buttons() == Qt::RightButton && parts_.playhead().hasScene() && !isPiloting();
    selectsByBox_ = event->buttons() == Qt::LeftButton &&
                    event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier) &&
                    parts_.playhead().hasScene() && !drag_ && !path_.isDragging() && !isPiloting();
}

void SceneWindow::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !path_.isDrawing() && !path_.handleAt(camera(), event->position()) &&
        path_.splitAt(camera(), event->position())) {
        isClick_ = false;
        redraw();
    }
}

void SceneWindow::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    const bool isStill = (pixel - pressedAt_).manhattanLength() < viewportDragStartPixels;
    isClick_ = isClick_ && isStill;
    isRightClick_ = isRightClick_ && isStill;
    if (isClick_ || isRightClick_) {
        return;
    }
    const QPointF delta = pixel - std::exchange(lastMouse_, pixel);
    if (drag_) {
        const bool snaps = gizmoOptions_.snaps != event->modifiers().testFlag(Qt::ControlModifier);
        drag_->moveTo(pixel, snaps ? gizmoOptions_.steps[gizmoOptions_.mode] : 0);
    } else if (path_.isDragging()) {
        path_.dragTo(placeUnder(pixel));
        redraw();
    } else if (selectsByBox_) {
        redraw();
    } else if (event->buttons() == Qt::NoButton) {
        const std::optional<Gizmo> shown = gizmo();
        const std::optional<GizmoHandle> handle = shown ? shown->handleAt(pixel) : std::nullopt;
        if (std::exchange(hovered_, handle) != handle) {
            redraw();
        }
    } else {
        steer([&](Observer& observer) {
            if (event->buttons().testFlag(Qt::MiddleButton)) {
                observer.pan(delta, size());
            } else if (event->buttons().testFlag(Qt::RightButton) || isPiloting()) {
                observer.look(delta);
            } else {
                observer.orbit(delta);
            }
        });
    }
}

void SceneWindow::mouseReleaseEvent(QMouseEvent* event) {
    advanceFlight();
    looking_ = event->buttons().testFlag(Qt::RightButton);
    if (event->button() == Qt::LeftButton) {
        drag_.reset();
        const bool wasOnHandle = path_.isDragging();
        const bool wasBox = std::exchange(selectsByBox_, false);
        path_.release();
        if (std::exchange(isClick_, false)) {
            if (!wasOnHandle) {
                clickAt(event->position(), event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
            }
        } else if (wasBox) {
            const bool adds =
                event->modifiers().testFlag(Qt::ControlModifier) && !event->modifiers().testFlag(Qt::AltModifier);
            selectInBox(QRectF(pressedAt_, event->position()).normalized(), adds);
        }
    } else if (event->button() == Qt::RightButton && std::exchange(isRightClick_, false)) {
        rightClickAt(event->position());
    }
    redraw();
}

void SceneWindow::wheelEvent(QWheelEvent* event) {
    if (!drag_) {
        steer([&](Observer& observer) {
            observer.dolly(static_cast<float>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep});
        });
    }
}

bool SceneWindow::givePathKey(int key) {
    if (path_.isDrawing() && (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        path_.setDrawing(false);
        return true;
    }
    return key == Qt::Key_Delete && path_.removeChosen();
}

void SceneWindow::keyPressEvent(QKeyEvent* event) {
    // Flying with the right button is no click.
    isRightClick_ = false;
    if (givePathKey(event->key())) {
        redraw();
        return;
    }
    // In GizmoMode's order.
    const auto mode = QList<int>{Qt::Key_W, Qt::Key_E, Qt::Key_R}.indexOf(event->key());
    if (event->modifiers().testFlag(Qt::ControlModifier) ||
        QList<int>{Qt::Key_Delete, Qt::Key_F2, Qt::Key_H, Qt::Key_End}.contains(event->key())) {
        Q_EMIT keyPassedOn(event->keyCombination());
    } else if (mode >= 0 && !looking_ && !isPiloting() && !drag_ && !event->isAutoRepeat()) {
        Q_EMIT gizmoModeChosen(static_cast<GizmoMode>(mode));
    } else if (event->key() == Qt::Key_F) {
        focusOnSelection();
    } else if (event->key() == Qt::Key_Escape && drag_) {
        drag_->cancel();
        drag_.reset();
    } else if (event->key() == Qt::Key_Escape) {
        parts_.drawFocus().showAll();
    } else if (!flyKeys_.contains(event->key())) {
        // A repeat counts too: a click can take the focus away for a moment, and the held keys with it.
        advanceFlight();
        flyKeys_.insert(event->key());
        sinceFlight_.start();
        if (isFlying()) {
            redraw();
        }
    }
}

void SceneWindow::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        advanceFlight();
        flyKeys_.remove(event->key());
    }
}

void SceneWindow::focusOutEvent(QFocusEvent* /*event*/) {
    flyKeys_.clear();
}

} // namespace fl
