// The 3D view with its controls and legend. Without OpenGL it says so, in the picture's place.
#pragma once

#include "core/editing/placing/placing.h"
#include "widgets/workspace/view.h"

namespace fl {

class DepthOverlay;
class Legend;
class SceneWindow;
class StatOverlay;
class ViewportControls;

using ViewportViewParts =
    Parts<Playhead, Selection, Document, Notices, EditDelivery, ViewChoices, Jobs, DrawFocus, AnimFocus, GameCamera>;

class ViewportView : public WorkspaceView<ViewportViewParts> {
    Q_OBJECT

public:
    /// Call it before the application is made.
    static void chooseBackend();

    explicit ViewportView(const ViewportViewParts& parts, QWidget* parent = nullptr);

    /// Each is null without OpenGL.
    [[nodiscard]] SceneWindow* observerWindow() const { return panes_[observerPane].window; }
    [[nodiscard]] SceneWindow* gameWindow() const { return panes_[gamePane].window; }
    [[nodiscard]] ViewportControls& controls() const { return *controls_; }
    [[nodiscard]] const StatOverlay& stats() const { return *stats_; }
    /// The picture on screen is of the state at the cursor, at its best quality.
    [[nodiscard]] bool isUpToDate() const;

    void focusOnSelection();

    /// Where the observer is, and the point on the ground that it looks at, or failing that, that it orbits.
    [[nodiscard]] Viewpoint viewpoint() const;
    void lookFrom(const Viewpoint& viewpoint) const;
    /// The point of the scene that is in the middle of the observer's picture.
    [[nodiscard]] Vec3 placeInView() const;
    /// Clicks add points to the selection's path, until Enter or Esc.
    void drawPath();

    /// Adds what the native windows show to a picture of the top-level window, which Qt leaves them out of.
    void paintNativeWindows(QPainter& painter) const;

Q_SIGNALS:
    /// One that the picture has no use for. It is a window of its own, so no widget's shortcut sees its keys.
    void keyPassedOn(QKeyCombination key);
    void filesDropped(const QStringList& paths, std::optional<fl::Landing> place);
    void contextMenuRequested(QPoint at, std::optional<fl::Vec3> place);

protected:
    void refresh() override;

private:
    static constexpr std::size_t observerPane = 0;
    static constexpr std::size_t gamePane = 1;

    struct Pane {
        SceneWindow* window = nullptr;
        QWidget* container = nullptr;
    };

    [[nodiscard]] QWidget* makePanes();
    void showCameras();
    void showNote();
    void refreshLegend();

    std::array<Pane, 2> panes_;
    ViewportControls* controls_;
    StatOverlay* stats_ = nullptr;
    DepthOverlay* depth_ = nullptr;
    Legend* legend_;
};

} // namespace fl
