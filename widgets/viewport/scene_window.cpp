// What the viewport's window draws, and when. Its input is in scene_window_input.cpp.
#include "widgets/viewport/scene_window.h"

#include "core/editing/scene_edits.h"
#include "widgets/viewport/picture/annotations.h"
#include "widgets/viewport/picture/picture_builder.h"
#include "widgets/workspace/anim_focus.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/draw_focus.h"
#include "widgets/workspace/game_camera.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/selection.h"
#include "widgets/workspace/view_choices.h"

#include <ranges>

namespace fl {
namespace {

/// Qt3D draws on the GUI thread, so a picture that takes longer than this holds up the user's input.
constexpr double longestDrawMilliseconds = 55;
/// Where fine pictures are slow, one is drawn only once the picture has stopped changing.
constexpr int millisecondsBeforeRefining = 300;
/// A picture that took longer than this to build lets the user's input in before it is drawn.
constexpr int longestBuildMilliseconds = 8;
/// In a picture of modest size it is the pixels that take the time, so leaving more out would gain little.
constexpr std::size_t modestTriangles = 120'000;
constexpr std::size_t fewestBudgetedTriangles = 30'000;
constexpr std::size_t mostBudgetedTriangles = 50'000'000;
constexpr std::size_t refinedBudgetFactor = 4;
constexpr int millisecondsBetweenDraws = 15;

} // namespace

SceneWindow::SceneWindow(const SceneWindowParts& parts, bool gameView)
    : parts_(parts), renderer_(*this), triangleBudget_(modestTriangles), path_(parts) {
    settings_.gameView = gameView;
    drawTimer_.setSingleShot(true);
    connect(&drawTimer_, &QTimer::timeout, this, [this] {
        if (builtAssets_) {
            present();
        } else {
            draw();
        }
    });
    refineTimer_.setSingleShot(true);
    refineTimer_.setInterval(millisecondsBeforeRefining);
    connect(&refineTimer_, &QTimer::timeout, this, [this] {
        refining_ = true;
        drawsPending_ = std::max(drawsPending_, 1);
        draw();
    });
    connect(&parts.playhead(), &Playhead::sceneChanged, this, [this] {
        const Viewpoint& viewpoint = parts_.document().scene().viewpoint;
        observer_.lookAt(viewpoint.eye, viewpoint.target);
        drag_.reset();
    });
    connect(&parts.document(), &Document::restructured, this, [this] { drag_.reset(); });
    connect(&parts.selection(), &Selection::changed, this, [this] { path_.reset(); });
}

void SceneWindow::setOptions(const PictureOptions& options, const GizmoOptions& gizmo) {
    gizmoOptions_ = gizmo;
    static_cast<PictureOptions&>(settings_) = options;
    redraw();
}

void SceneWindow::focusOnSelection() {
    std::optional<Box> bounds;
    if (!parts_.playhead().hasScene()) {
        return;
    }
    const FrameState& state = parts_.playhead().state();
    const std::set<ObjectId> selected(parts_.selection().objects().begin(), parts_.selection().objects().end());
    // With all that hangs from it, and of a rule, all its actors.
    const auto isUnderSelection = [&](const ComponentRow* row) {
        while (row->flags.has(ComponentFlag::Exists) && !selected.contains(row->id) &&
               !selected.contains({{row->id.actor.source}})) {
            row = &state.game.components[row->parent];
        }
        return row->flags.has(ComponentFlag::Exists);
    };
    for (std::uint32_t component = 0; component < state.game.components.size(); ++component) {
        if (const ComponentRow& row = state.game.components[component];
            row.flags.has(ComponentFlag::Spatial) && isUnderSelection(&row)) {
            const Box box = transformed(row.localBounds, row.world);
            bounds = merged(bounds.value_or(box), box);
        }
    }
    if (parts_.selection().instance() != noIndex) {
        for (const Piece& piece :
             piecesOf(parts_.playhead().state(), parts_.selection().component(), parts_.selection().instance(), 0)) {
            bounds = transformed(parts_.playhead().state().assets()[piece.mesh].bounds, piece.world);
        }
    }
    if (bounds) {
        steer([&](Observer& observer) { observer.focusOn(*bounds); });
    }
}

void SceneWindow::lookFrom(const Viewpoint& viewpoint) {
    observer_.lookAt(viewpoint.eye, viewpoint.target);
    redraw();
}

ScreenCamera SceneWindow::camera() const {
    const QSizeF pixels = size().expandedTo({1, 1});
    const ViewVisibility* view = settings_.gameView && parts_.playhead().hasScene()
                                     ? parts_.playhead().state().view(parts_.choices().viewIndex())
                                     : nullptr;
    if (view == nullptr) {
        return observer_.camera(pixels);
    }
    // The list that is drawn goes with the camera that it was made for, but a paused pilot has to see where they go.
    const std::optional<DrawnView> drawn =
        viewOf(parts_.playhead().state().render.submitted, parts_.choices().viewIndex());
    const View& submitted = drawn ? drawn->visibility->view : view->view;
    Lens lens = submitted.unfrozen.value_or(submitted.lens);
    if (isPiloting() && !parts_.playhead().isPlaying() && parts_.playhead().isAtHead()) {
        lens.world = parts_.gameCamera().pose();
    }
    return ScreenCamera::fitting(lens, pixels);
}

Viewpoint SceneWindow::viewpoint() const {
    const Vec3 eye = observer_.camera(size().expandedTo({1, 1})).eye();
    const Vec3 ahead = observer_.pivot() - eye;
    const float toGround = -eye.y / ahead.y;
    return {roundedForEditing(eye), roundedForEditing(eye + ahead * (toGround > 0 && toGround < 3 ? toGround : 1))};
}

std::optional<Gizmo> SceneWindow::gizmo() const {
    if (!parts_.playhead().hasScene() || isPiloting() || path_.isDrawing()) {
        return std::nullopt;
    }
    const ComponentRow& row = parts_.playhead().state().game.components[parts_.selection().component()];
    Gizmo placed{camera(), row.world.position(), gizmoOptions_.mode};
    if (gizmoOptions_.local || gizmoOptions_.mode == GizmoMode::Scale) {
        const Quat rotation = toTransform(row.world).rotation;
        std::ranges::for_each(placed.axes, [rotation](Vec3& axis) { axis = rotation * axis; });
    }
    if (row.flags.has(ComponentFlag::Spatial) && placed.camera.project(placed.origin)) {
        return placed;
    }
    return std::nullopt;
}

void SceneWindow::redraw() {
    refining_ = false;
    refineTimer_.stop();
    drawsPending_ = std::max(drawsPending_, builtAssets_ ? 2 : 1);
    if (!drawTimer_.isActive()) {
        drawTimer_.start(0);
    }
}

void SceneWindow::readSettings() {
    DrawFocus& focus = parts_.drawFocus();
    settings_.view = parts_.choices().viewIndex();
    settings_.frame = parts_.playhead().cursor().frame;
    settings_.selected = parts_.selection().component();
    settings_.selectedInstance = parts_.selection().instance();
    settings_.alsoSelected.clear();
    for (const ObjectId object :
         parts_.selection().objects() | std::views::reverse | std::views::drop(1) | std::views::take(mostBoxes)) {
        settings_.alsoSelected.push_back(parts_.playhead().state().indexOf(object));
    }
    settings_.changed = parts_.choices().changedPrimitives();
    settings_.isolated = focus.isolated();
    settings_.step = focus.step();
    settings_.cluster = focus.pickedCluster();
    const bool wantsPixels =
        settings_.coloring == Coloring::ByWaste || needsPixels(focus.isolated().value_or(Stage::All));
    settings_.pixels = wantsPixels ? focus.askForPixels() : nullptr;
    settings_.character = parts_.animFocus().character();
    settings_.watchedPose = parts_.animFocus().watchedPose();
    settings_.chosenJoint = parts_.animFocus().chosenJoint();
    // A picture that no other is waiting behind may take longer.
    settings_.triangleBudget = triangleBudget_ * (refining_ ? refinedBudgetFactor : 1);
}

void SceneWindow::draw() {
    if (!isExposed() || !parts_.playhead().hasScene()) {
        return;
    }
    QElapsedTimer timer;
    timer.start();
    advanceFlight();
    const FrameState& state = parts_.playhead().state();
    readSettings();
    picture_ = {camera()};
    picture_.fine = refining_ || isFineFastEnough_;
    addPrimitives(picture_, state, settings_);
    addAnnotations(picture_, state, settings_);
    if (!isPiloting()) {
        path_.draw(picture_.onTop, camera());
    }
    drawBox();
    if (const std::optional<Gizmo> shown = gizmo()) {
        shown->draw(picture_.onTop, drag_ ? drag_->handle() : hovered_);
    }
    builtAssets_ = state.context->assets;
    if (timer.elapsed() > longestBuildMilliseconds) {
        drawTimer_.start(1);
    } else {
        present();
    }
}

void SceneWindow::present() {
    const std::shared_ptr<const Assets> assets = std::exchange(builtAssets_, nullptr);
    if (!isExposed()) {
        return;
    }
    QElapsedTimer timer;
    timer.start();
    if (renderer_.draw(picture_, assets)) {
        drawsPending_ = 2;
    } else {
        drawsPending_ = std::max(drawsPending_ - 1, 0);
        const double milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6 * windowCount_;
        isFineFastEnough_ = milliseconds < longestDrawMilliseconds / (picture_.fine ? 2 : 8);
        if (settings_.triangleBudget == triangleBudget_) {
            adaptBudget(milliseconds);
        }
    }
    if (drawsPending_ > 0 || isFlying()) {
        drawTimer_.start(static_cast<int>(std::max<qint64>(1, millisecondsBetweenDraws - timer.elapsed())));
    } else if (!picture_.fine && !drag_) {
        refineTimer_.start();
    }
    Q_EMIT drawn();
}

void SceneWindow::adaptBudget(double milliseconds) {
    const bool limited = picture_.trianglesLeftOut > 0;
    const auto triangles = static_cast<double>(picture_.triangles);
    // A large scene keeps the cores busy, so the other views take longer too.
    const bool isLarge = picture_.triangles + picture_.trianglesLeftOut > 3 * modestTriangles;
    const bool isUnderLoad = isLarge && parts_.playhead().isPlaying();
    const double longest = longestDrawMilliseconds * (isUnderLoad ? 0.65 : 1);
    constexpr double roomToGrow = 0.7;
    if (milliseconds > longest) {
        triangleBudget_ = static_cast<std::size_t>(triangles * std::max(0.6, longest / milliseconds));
    } else if (limited && milliseconds < roomToGrow * longest && triangleBudget_ < mostBudgetedTriangles) {
        triangleBudget_ += triangleBudget_ / 4;
        drawsPending_ = std::max(drawsPending_, 1);
    }
    triangleBudget_ = std::max(triangleBudget_, isUnderLoad ? fewestBudgetedTriangles : modestTriangles);
}

void SceneWindow::exposeEvent(QExposeEvent* /*event*/) {
    redraw();
}

void SceneWindow::resizeEvent(QResizeEvent* /*event*/) {
    drawsPending_ = 2;
    redraw();
}

} // namespace fl
