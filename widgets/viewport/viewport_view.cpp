#include "widgets/viewport/viewport_view.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/viewport/depth_overlay.h"
#include "widgets/viewport/picture/coloring.h"
#include "widgets/viewport/scene_window.h"
#include "widgets/viewport/stat_overlay.h"
#include "widgets/viewport/viewport_controls.h"
#include "widgets/workspace/anim_focus.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/draw_focus.h"
#include "widgets/workspace/game_camera.h"
#include "widgets/workspace/view_choices.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPainter>

namespace fl {

void ViewportView::chooseBackend() {
    PictureRenderer::chooseBackend();
    // Wayland lets no program place its windows, which dragging a panel needs, so XWayland is used if it is there.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", qEnvironmentVariableIsEmpty("DISPLAY") ? "wayland" : "xcb;wayland");
    }
    // The stat overlay is a native window. If the picture's container became one too, it would cover the picture.
    QCoreApplication::setAttribute(Qt::AA_DontCreateNativeWidgetSiblings);
}

ViewportView::ViewportView(const ViewportViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent, 0), controls_(new ViewportControls(parts, this)), legend_(new Legend(this)) {
    setObjectName(QStringLiteral("viewport"));
    QWidget* picture = nullptr;
    if (PictureRenderer::hasOpenGl()) {
        picture = makePanes();
    } else {
        QLabel* label = plainLabel(
            this, tr("The viewport needs OpenGL 3.3, which this display does not offer.\nEvery other view works."),
            true);
        label->setAlignment(Qt::AlignCenter);
        picture = label;
    }
    picture->setAccessibleName(tr("Viewport"));
    picture->setMinimumSize(240, 120);
    stats_ = new StatOverlay(parts, *picture);
    depth_ = new DepthOverlay(parts, *picture);
    connect(controls_, &ViewportControls::depthLevelChosen, depth_, &DepthOverlay::setLevel);
    connect(controls_, &ViewportControls::cameraWantedHere, this, [this] {
        if (observerWindow() != nullptr) {
            this->parts().gameCamera().placeAt(observerWindow()->camera().lens.world);
        }
    });
    connect(controls_, &ViewportControls::optionsChanged, this, &ViewportView::invalidateNow);
    connect(&parts.drawFocus(), &DrawFocus::changed, this, &ViewportView::invalidateNow);
    connect(&parts.animFocus(), &AnimFocus::changed, this, &ViewportView::invalidateNow);

    auto* legendRow = new QHBoxLayout;
    legendRow->setContentsMargins(8, 2, 8, 2);
    legendRow->addWidget(legend_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(controls_);
    layout->addWidget(picture, 1);
    layout->addLayout(legendRow);
}

QWidget* ViewportView::makePanes() {
    auto* both = new QWidget(this);
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (const bool gameView : {false, true}) {
        auto* window = new SceneWindow(parts(), gameView);
        QWidget* container = createWindowContainer(window, both);
        container->setFocusPolicy(Qt::StrongFocus);
        container->setAccessibleName(gameView ? tr("Game view") : tr("Observer"));
        row->addWidget(container, 1);
        panes_[gameView ? gamePane : observerPane] = {window, container};
        connect(window, &SceneWindow::drawn, this, &ViewportView::showNote);
        connect(window, &SceneWindow::drawn, this, &ViewportView::refreshLegend);
        connect(window, &SceneWindow::gizmoModeChosen, &controls_->gizmo(), &GizmoButton::setMode);
        connect(window, &SceneWindow::keyPassedOn, this, &ViewportView::keyPassedOn);
        connect(window, &SceneWindow::contextMenuRequested, this, &ViewportView::contextMenuRequested);
        connect(window, &SceneWindow::filesDropped, this, &ViewportView::filesDropped);
    }
    panes_[gamePane].container->hide();
    connect(controls_, &ViewportControls::camerasChanged, this, &ViewportView::showCameras);
    connect(&parts().gameCamera(), &GameCamera::changed, this, [this] {
        if (parts().gameCamera().isPiloted()) {
            panes_[gamePane].container->setFocus();
        }
        invalidateNow();
    });
    return both;
}

void ViewportView::showCameras() {
    const Cameras cameras = controls_->cameras();
    panes_[observerPane].container->setVisible(cameras != Cameras::Game);
    panes_[gamePane].container->setVisible(cameras != Cameras::Observer);
    for (const Pane& pane : panes_) {
        pane.window->setShared(cameras == Cameras::Both);
    }
    stats_->raise();
    depth_->raise();
    invalidateNow();
}

bool ViewportView::isUpToDate() const {
    return std::ranges::all_of(panes_, [](const Pane& pane) {
        return pane.window == nullptr || !pane.container->isVisible() || pane.window->isRefined();
    });
}

Viewpoint ViewportView::viewpoint() const {
    return observerWindow() != nullptr ? observerWindow()->viewpoint() : parts().document().scene().viewpoint;
}

Vec3 ViewportView::placeInView() const {
    SceneWindow* window = observerWindow();
    return window != nullptr ? window->placeUnder(QPointF(window->width(), window->height()) / 2) : viewpoint().target;
}

void ViewportView::drawPath() {
    const Pane& pane = panes_[controls_->cameras() == Cameras::Game ? gamePane : observerPane];
    if (pane.window != nullptr) {
        pane.window->path().setDrawing(true);
        pane.container->setFocus();
        pane.window->redraw();
    }
}

void ViewportView::lookFrom(const Viewpoint& viewpoint) const {
    if (observerWindow() != nullptr) {
        observerWindow()->lookFrom(viewpoint);
    }
}

void ViewportView::paintNativeWindows(QPainter& painter) const {
    const auto placeOf = [this](const QWidget& widget) {
        return QRect(widget.mapTo(window(), QPoint()), widget.size());
    };
    for (const Pane& pane : panes_) {
        if (pane.window != nullptr && pane.container->isVisible()) {
            painter.drawImage(placeOf(*pane.container), pane.window->grab());
        }
    }
    for (QWidget* overlay : std::initializer_list<QWidget*>{stats_, depth_}) {
        if (overlay->isVisible()) {
            painter.drawPixmap(placeOf(*overlay), overlay->grab());
        }
    }
}

void ViewportView::focusOnSelection() {
    if (observerWindow() != nullptr) {
        observerWindow()->focusOnSelection();
    }
}

void ViewportView::refresh() {
    for (const Pane& pane : panes_) {
        if (pane.window != nullptr) {
            pane.window->setOptions(controls_->options(), controls_->gizmo().options());
        }
    }
    depth_->refresh();
    controls_->refresh();
    if (observerWindow() == nullptr) {
        refreshLegend();
    }
}

void ViewportView::refreshLegend() {
    const SceneWindow* window = controls_->cameras() == Cameras::Game ? gameWindow() : observerWindow();
    PictureSettings settings = window != nullptr ? window->settings() : PictureSettings();
    settings.view = parts().choices().viewIndex();
    const FrameState& state = parts().playhead().state();
    std::vector<LegendEntry> entries;
    if (window != nullptr && window->picture().proxyLag > 0) {
        const QString meaning = tr("The selection has moved on the game side, and its proxy has not heard of it yet.");
        entries = {{Marker::Line, selectionBoxColor, tr("Game side"), meaning},
                   {Marker::Line, colorOfThread(renderLane),
                    plainText(say("Proxy, corners up to %1 m off", decimal(window->picture().proxyLag, 2))), meaning}};
    }
    if (const ViewVisibility* view = state.view(settings.view); view != nullptr && view->view.unfrozen) {
        entries.push_back({Marker::Square, newlyInViewColor,
                           tr("Newly in view  %1").arg(countText(countBits(view->newlyInView))),
                           tr("Outside the frozen frustum, and inside the camera's.")});
    }
    if (const std::optional<NodeAddress> node = parts().animFocus().watchedNode();
        node && !settings.watchedPose.empty()) {
        entries.push_back({Marker::Line, watchedPoseColor, tr("Pose of %1").arg(nameText(node->node)),
                           tr("The node that is chosen in the anim graph.")});
    }
    if (settings.shown.has(Show::Walkability)) {
        entries.push_back({Marker::Square, blockedCellColor, tr("Not walkable"),
                           tr("A primitive with affectsNavigation blocks these cells. All others are free.")});
    }
    if (state.game.cvars.isOn(CVar::UroDraw)) {
        std::ranges::move(Colorist::rateLegend(), std::back_inserter(entries));
    }
    if (!settings.changed.empty()) {
        entries.push_back({Marker::Line, theme().searchMatch,
                           tr("Changed by the what-if  %1").arg(countText(settings.changed.size())),
                           tr("In this frame, the two runs give them different verdicts.")});
    }
    if (settings.step) {
        entries.push_back({Marker::Square, selectionBoxColor, tr("The latest draw"),
                           tr("The one that is chosen in the Collection view.")});
    }
    std::ranges::move(Colorist(state, settings).legend(), std::back_inserter(entries));
    legend_->setEntries(std::move(entries));
}

void ViewportView::showNote() {
    std::size_t drawn = 0;
    std::size_t leftOut = 0;
    for (const Pane& pane : panes_) {
        if (!pane.container->isHidden() && pane.window->picture().trianglesLeftOut > 0) {
            drawn += pane.window->picture().triangles;
            leftOut += pane.window->picture().trianglesLeftOut;
        }
    }
    const auto hasPath = [this](auto test) {
        return std::ranges::any_of(panes_, [&test](const Pane& pane) { return test(pane.window->path()); });
    };
    if (hasPath([](const PathTool& path) { return path.isDrawing(); })) {
        controls_->setNote(tr("Click to add points  ·  Enter: done"));
    } else if (leftOut > 0) {
        controls_->setNote(tr("Triangle budget: drawing %1 of %2, without the smallest")
                               .arg(countText(drawn), countText(drawn + leftOut)));
    } else if (parts().gameCamera().isPiloted()) {
        controls_->setNote(tr("Drag: look  ·  W, A, S, D, Q, E: fly  ·  Shift: faster"));
    } else if (hasPath([](const PathTool& path) { return !path.points().empty(); })) {
        controls_->setNote(tr("Drag a point  ·  Double-click the line: add  ·  Delete: remove"));
    } else if (controls_->cameras() == Cameras::Game) {
        controls_->setNote(tr("The outline is the edge of the game camera's picture"));
    } else {
        controls_->setNote(tr("Drag: orbit  ·  Right button + WASD: fly  ·  Wheel: zoom  ·  F: focus"));
    }
}

} // namespace fl
