// The viewport's native window: it draws the state at the cursor, and turns the mouse and keys into camera moves,
// selection and drags.
#pragma once

#include "core/analysis/picture/pick.h"
#include "core/editing/placing/placing.h"
#include "widgets/viewport/gizmo/gizmo_drag.h"
#include "widgets/viewport/gizmo/path_tool.h"
#include "widgets/viewport/picture/picture_renderer.h"
#include "widgets/viewport/picture/picture_settings.h"
#include "widgets/workspace/parts.h"

#include <QSet>
#include <QTimer>
#include <QWindow>

namespace fl {

using SceneWindowParts = Parts<Playhead, Selection, Document, ViewChoices, DrawFocus, AnimFocus, GameCamera>;

class SceneWindow : public QWindow {
    Q_OBJECT

public:
    /// The game view looks through the game camera, and the observer through the user's own.
    SceneWindow(const SceneWindowParts& parts, bool gameView);

    void setOptions(const PictureOptions& options, const GizmoOptions& gizmo);
    /// With another window beside it, it has half the time for a picture.
    void setShared(bool shared) { windowCount_ = shared ? 2 : 1; }
    [[nodiscard]] const PictureSettings& settings() const { return settings_; }
    void focusOnSelection();
    void lookFrom(const Viewpoint& viewpoint);
    /// The last picture's pixels.
    [[nodiscard]] QImage grab() { return renderer_.grab(); }

    /// Draws soon, and once, however often it is asked.
    void redraw();
    [[nodiscard]] bool isUpToDate() const { return drawsPending_ == 0 && isExposed(); }
    [[nodiscard]] bool isRefined() const { return isUpToDate() && picture_.fine; }
    /// The last one drawn.
    [[nodiscard]] const Picture& picture() const { return picture_; }
    [[nodiscard]] ScreenCamera camera() const;
    [[nodiscard]] Viewpoint viewpoint() const;
    /// Nothing unless the selection has a transform.
    [[nodiscard]] std::optional<Gizmo> gizmo() const;

    /// Where the pixel's ray meets a rigid mesh that is drawn, or else the plane of the ground, or else a point ahead.
    [[nodiscard]] Vec3 placeUnder(QPointF pixel);
    [[nodiscard]] PathTool& path() { return path_; }

Q_SIGNALS:
    /// `at` is on the screen.
    void contextMenuRequested(QPoint at, std::optional<fl::Vec3> place);
    void drawn();
    void gizmoModeChosen(fl::GizmoMode mode);
    void keyPassedOn(QKeyCombination key);
    void filesDropped(const QStringList& paths, std::optional<fl::Landing> place);

protected:
    bool event(QEvent* event) override;
    void exposeEvent(QExposeEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void draw();
    void present();
    void readSettings();
    [[nodiscard]] bool isPiloting() const;
    [[nodiscard]] bool isFlying() const;
    /// Applies `move` to the observer, or to the game camera while that is piloted.
    void steer(const std::function<void(Observer&)>& move);
    void advanceFlight();
    void adaptBudget(double milliseconds);
    [[nodiscard]] std::optional<Hit> hitAt(QPointF pixel, const std::function<bool(std::uint32_t)>& accepts);
    /// The actor that a click on the primitive selects first.
    [[nodiscard]] ObjectId wholeOf(std::uint32_t primitive) const;
    void clickAt(QPointF pixel, bool toggles);
    void rightClickAt(QPointF pixel);
    void selectInBox(const QRectF& box, bool adds);
    void drawBox();
    /// False if the path tool has no use for the key.
    bool givePathKey(int key);

    SceneWindowParts parts_;
    PictureRenderer renderer_;
    PictureSettings settings_;
    Picture picture_;
    std::shared_ptr<const Assets> builtAssets_; ///< The picture's, from when it is built until it is presented.
    Observer observer_;
    QTimer drawTimer_;
    QTimer refineTimer_;
    int drawsPending_ = 1;
    int windowCount_ = 1;
    std::size_t triangleBudget_;
    bool refining_ = false;
    bool isFineFastEnough_ = false;

    GizmoOptions gizmoOptions_;
    std::optional<GizmoDrag> drag_;
    std::optional<GizmoHandle> hovered_;
    QPointF pressedAt_;
    QPointF lastMouse_;
    bool isClick_ = false;
    bool isRightClick_ = false;
    bool selectsByBox_ = false; ///< The press began a box, from `pressedAt_` to `lastMouse_`.
    PathTool path_;
    bool looking_ = false;
    QSet<int> flyKeys_;
    QElapsedTimer sinceFlight_;
};

} // namespace fl
