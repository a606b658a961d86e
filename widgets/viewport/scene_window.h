// The viewport's native window: it draws the state at the cursor, and turns the mouse and keys into camera moves,
// selection and drags.
#pragma once

#include "widgets/viewport/gizmo.h"
#include "widgets/viewport/picture_renderer.h"
#include "widgets/viewport/picture_settings.h"
#include "widgets/workspace/workspace.h"

#include <QSet>
#include <QWindow>

namespace fl {

class SceneWindow : public QWindow {
    Q_OBJECT

public:
    /// The game view looks through the game camera, and the observer through the user's own.
    SceneWindow(Workspace& workspace, bool gameView);

    void setOptions(const PictureOptions& options);
    /// With another window beside it, it has half the time for a picture.
    void setShared(bool shared) { windowCount_ = shared ? 2 : 1; }
    [[nodiscard]] const PictureSettings& settings() const { return settings_; }
    void focusOnSelection();

    /// Draws soon, and once, however often it is asked.
    void redraw();
    [[nodiscard]] bool isUpToDate() const { return drawsOwed_ == 0 && isExposed(); }
    [[nodiscard]] bool isRefined() const { return isUpToDate() && picture_.fine; }
    /// The last one drawn.
    [[nodiscard]] const Picture& picture() const { return picture_; }
    [[nodiscard]] ScreenCamera camera() const;
    /// Nothing unless the selection has a transform.
    [[nodiscard]] std::optional<Gizmo> gizmo() const;

Q_SIGNALS:
    void drawn();

protected:
    void exposeEvent(QExposeEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Drag {
        Gizmo gizmo; ///< As it was at the press.
        GizmoHandle handle{};
        Vec3 grabbed{0};
        ObjectId object;
        Vec3 authored{0};
        Affine worldToParent;
        int gesture = 0;
    };

    void draw();
    void readSettings();
    [[nodiscard]] bool isPiloting() const;
    [[nodiscard]] bool isFlying() const;
    /// Applies `move` to the observer, or to the game camera while that is piloted.
    void steer(const std::function<void(Observer&)>& move);
    void flyOn();
    void adaptBudget(double milliseconds);
    bool beginDrag(QPointF pixel);
    void dragBy(Vec3 worldOffset);
    void clickAt(QPointF pixel);

    Workspace& workspace_;
    PictureRenderer renderer_;
    PictureSettings settings_;
    Picture picture_;
    Observer observer_;
    QTimer drawTimer_;
    QTimer refineTimer_;
    int drawsOwed_ = 1;
    int windowCount_ = 1;
    std::size_t triangleBudget_;
    bool refining_ = false;
    bool fineIsQuick_ = false;

    std::optional<Drag> drag_;
    std::optional<GizmoHandle> hovered_;
    QPointF pressedAt_;
    QPointF lastMouse_;
    bool isClick_ = false;
    bool looking_ = false;
    QSet<int> flyKeys_;
    QElapsedTimer sinceFlight_;
};

} // namespace fl
