// What the viewport's window finds under the mouse, and selects.
#include "widgets/viewport/picture/coloring.h"
#include "widgets/viewport/picture/picture_settings.h"
#include "widgets/viewport/scene_window.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/selection.h"

#include <QPolygonF>

namespace fl {
namespace {

double areaOf(const QRectF& rect) {
    return rect.width() * rect.height();
}

/// Nothing if a corner is behind the camera.
std::optional<QRectF> pixelsOf(const ScreenCamera& camera, const Box& local, const Affine& world) {
    QPolygonF corners;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 side = Vec3(corner & 1, corner >> 1 & 1, corner >> 2 & 1) * 2.0F - 1.0F;
        const std::optional<QPointF> pixel = camera.project(world.point(local.center + local.extent * side));
        if (!pixel) {
            return std::nullopt;
        }
        corners << *pixel;
    }
    return corners.boundingRect().adjusted(-0.5, -0.5, 0.5, 0.5);
}

} // namespace

std::optional<Hit> SceneWindow::hitAt(QPointF pixel, const std::function<bool(std::uint32_t)>& accepts) {
    std::ranges::sort(picture_.subjects);
    return pickPrimitive(
        parts_.playhead().state(), camera().rayThrough(pixel), [&](std::uint32_t component, std::uint32_t instance) {
            return std::ranges::binary_search(picture_.subjects, std::pair(component, instance)) && accepts(component);
        });
}

Vec3 SceneWindow::placeUnder(QPointF pixel) {
    const FrameState& state = parts_.playhead().state();
    const Ray ray = camera().rayThrough(pixel);
    const auto isOfNoCharacter = [&state](std::uint32_t component) {
        while (component != noIndex && state.skeletonOf(component) == nullptr) {
            component = state.game.components[component].parent;
        }
        return component == noIndex;
    };
    if (const std::optional<Hit> hit = hitAt(pixel, isOfNoCharacter)) {
        return ray.origin + ray.direction * hit->distance;
    }
    const float ahead = glm::distance(ray.origin, observer_.pivot()) / glm::length(ray.direction);
    const float toGround = -ray.origin.y / ray.direction.y;
    constexpr float furthestInPivots = 5;
    return ray.origin + ray.direction * (toGround > 0 && toGround < furthestInPivots * ahead ? toGround : ahead);
}

ObjectId SceneWindow::wholeOf(std::uint32_t primitive) const {
    const FrameState& state = parts_.playhead().state();
    const ComponentRow& row = state.game.components[primitive];
    const ComponentRow& parent = state.game.components[row.parent];
    const bool isPartOfRig = state.animation(row.parent) != nullptr && !parent.flags.has(ComponentFlag::Primitive);
    return {isPartOfRig ? parent.id.actor : row.id.actor};
}

/// As in Unreal's editor, a first click selects the actor, and another the component under the mouse. An instance needs
/// only one.
void SceneWindow::clickAt(QPointF pixel, bool toggles) {
    if (path_.isDrawing()) {
        path_.addPoint(placeUnder(pixel));
        return;
    }
    if (path_.isOnLine(camera(), pixel)) {
        // It may be the first of a double click.
        return;
    }
    Selection& selection = parts_.selection();
    const std::optional<Hit> hit = hitAt(pixel, [](std::uint32_t) { return true; });
    if (!hit) {
        if (!toggles) {
            selection.select(std::nullopt);
        }
        return;
    }
    const ObjectId id = parts_.playhead().state().game.components[hit->component].id;
    const ObjectId whole = wholeOf(hit->component);
    const std::optional<ObjectId> before = selection.object();
    if (toggles) {
        selection.toggle(whole);
    } else if (whole.actor != id.actor && (!before || (before->actor != whole.actor && before->actor != id.actor))) {
        selection.select(whole);
    } else {
        const bool selectsComponent = hit->instance != noIndex || (before && before->actor == id.actor);
        selection.select(selectsComponent ? id : ObjectId{id.actor}, hit->instance);
    }
}

void SceneWindow::rightClickAt(QPointF pixel) {
    if (path_.isDrawing()) {
        path_.setDrawing(false);
        return;
    }
    if (const std::optional<Hit> hit = hitAt(pixel, [](std::uint32_t) { return true; })) {
        const SharedTable<ComponentRow>& rows = parts_.playhead().state().game.components;
        const std::vector<ObjectId>& selected = parts_.selection().objects();
        std::uint32_t link = hit->component;
        while (link != noIndex && std::ranges::count(selected, rows[link].id.actor, &ObjectId::actor) == 0) {
            link = rows[link].parent;
        }
        if (link == noIndex) {
            parts_.selection().select(wholeOf(hit->component));
        }
    }
    Q_EMIT contextMenuRequested(mapToGlobal(pixel.toPoint()), placeUnder(pixel));
}

/// It takes what is drawn and lies mostly inside, so that the ground behind is left out.
void SceneWindow::selectInBox(const QRectF& box, bool adds) {
    const FrameState& state = parts_.playhead().state();
    std::vector<ObjectId> objects = adds ? parts_.selection().objects() : std::vector<ObjectId>();
    std::set<ObjectId> taken(objects.begin(), objects.end());
    const ScreenCamera view = camera();
    // Not only those in the picture, which the triangle budget may have thinned.
    for (std::uint32_t component = 0; component < state.game.components.size(); ++component) {
        const ComponentRow& row = state.game.components[component];
        if (!row.flags.has(ComponentFlag::Exists) || row.flags.has(ComponentFlag::PendingKill) ||
            !row.flags.has(ComponentFlag::Primitive) || row.mesh == MeshId::None) {
            continue;
        }
        const std::optional<QRectF> covered = pixelsOf(view, row.localBounds, row.world);
        if (covered && areaOf(*covered & box) * 2 >= areaOf(*covered) && taken.insert(wholeOf(component)).second) {
            objects.push_back(wholeOf(component));
        }
    }
    parts_.selection().selectAll(std::move(objects));
}

void SceneWindow::drawBox() {
    if (!selectsByBox_ || isClick_) {
        return;
    }
    const ScreenCamera view = camera();
    const QRectF box(pressedAt_, lastMouse_);
    std::vector<Vec3> corners;
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}) {
        const Ray ray = view.rayThrough(corner);
        corners.push_back(ray.origin + glm::normalize(ray.direction) * view.lens.nearDistance * 8.0F);
    }
    picture_.onTop.loop(view, corners, 1.5F, selectionBoxColor);
}

} // namespace fl
