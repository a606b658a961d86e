#include "widgets/viewport/gizmo/path_tool.h"

#include "core/editing/placing/placing.h"
#include "core/editing/scene_edits.h"
#include "core/model/scene/scene_query.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/selection.h"

#include <QLineF>

namespace fl {
namespace {

constexpr double pathPickPixels = 9;
constexpr QColor pathColor(0xF0, 0xE4, 0x42);

} // namespace

std::optional<ObjectId> PathTool::follower() const {
    const std::optional<ObjectId> object = parts_.playhead().hasScene() ? parts_.selection().object() : std::nullopt;
    if (!object || isRule(parts_.document().scene(), object->actor)) {
        return std::nullopt;
    }
    return pathFollowerOf(parts_.document().scene(), parts_.document().types(), object->actor);
}

Affine PathTool::spaceOf(ObjectId path) const {
    const Scene& scene = parts_.document().scene();
    const FrameState& state = parts_.playhead().state();
    const std::optional<ObjectId> parent = parentOf(scene, {path.actor});
    const Transform root = authoredTransform(scene, {path.actor});
    return state.game.components[parent ? state.indexOf(*parent) : noIndex].world *
           toAffine({root.position, root.rotation});
}

std::vector<Vec3> PathTool::points() const {
    const std::optional<ObjectId> path = follower();
    if (!path) {
        return {};
    }
    const Document& document = parts_.document();
    auto all = std::get<std::vector<Vec3>>(document.value(*path, *document.typeOf(*path)->find("points")));
    const Affine space = spaceOf(*path);
    for (Vec3& point : all) {
        point = space.point(point);
    }
    return all;
}

std::optional<std::size_t> PathTool::handleAt(const ScreenCamera& camera, QPointF pixel) const {
    const std::vector<Vec3> all = points();
    std::optional<std::size_t> nearest;
    double least = pathPickPixels;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (const std::optional<QPointF> at = camera.project(all[index]); at && QLineF(*at, pixel).length() < least) {
            least = QLineF(*at, pixel).length();
            nearest = index;
        }
    }
    return nearest;
}

void PathTool::draw(Overlay& overlay, const ScreenCamera& camera) const {
    const std::vector<Vec3> all = points();
    if (all.size() > 1) {
        overlay.loop(camera, all, 2, pathColor);
    }
    const auto [right, up, forward] = camera.lens.axes();
    for (std::size_t index = 0; index < all.size(); ++index) {
        for (const auto& [pixels, color] :
             {std::pair(7.0F, QColor(Qt::black)), {5.0F, index == chosen_ ? QColor(Qt::white) : pathColor}}) {
            const Vec3 across = right * pixels * camera.pixelSizeAt(all[index]);
            const Vec3 above = up * pixels * camera.pixelSizeAt(all[index]);
            if (camera.project(all[index])) {
                overlay.quad({all[index] - across, all[index] - above, all[index] + across, all[index] + above}, color);
            }
        }
    }
}

void PathTool::change(const QString& title,
                      const std::function<void(std::vector<Vec3>&, const std::function<Vec3(Vec3)>&)>& edit) {
    const std::optional<ObjectId> path = follower();
    if (!path) {
        return;
    }
    Document& document = parts_.document();
    auto own = std::get<std::vector<Vec3>>(document.value(*path, *document.typeOf(*path)->find("points")));
    if (chosen_ && *chosen_ >= own.size()) {
        chosen_.reset();
    }
    edit(own, [toPath = inverse(spaceOf(*path))](Vec3 world) {
        return roundedForEditing(glm::round(toPath.point(world) * 1000.0F) / 1000.0F);
    });
    // A point past the limit on coordinates is just not taken.
    static_cast<void>(document.edit(title, {{*path, "points", std::move(own)}}, gesture_));
}

void PathTool::addPoint(Vec3 world) {
    change(tr("Add a point to the path"), [&](std::vector<Vec3>& own, const auto& toPath) {
        const std::size_t place = chosen_ ? *chosen_ + 1 : own.size();
        own.insert(own.begin() + static_cast<std::ptrdiff_t>(place), toPath(world));
        chosen_ = place;
    });
}

void PathTool::reset() {
    chosen_.reset();
    isDrawing_ = false;
    gesture_ = 0;
}

void PathTool::grab(std::size_t point) {
    chosen_ = point;
    gesture_ = parts_.document().newGesture();
}

void PathTool::dragTo(Vec3 world) {
    change(tr("Move a point of the path"), [&](std::vector<Vec3>& own, const auto& toPath) {
        if (chosen_) {
            own[*chosen_] = toPath(world);
        }
    });
}

bool PathTool::removeChosen() {
    if (!chosen_ || *chosen_ >= points().size()) {
        return false;
    }
    change(tr("Remove a point of the path"), [this](std::vector<Vec3>& own, const auto& /*toPath*/) {
        // The last one stays, and one stays chosen, so that a second press does not delete the actor.
        if (own.size() > 1) {
            own.erase(own.begin() + static_cast<std::ptrdiff_t>(chosen_.value_or(0)));
            chosen_ = std::max<std::size_t>(chosen_.value_or(0), 1) - 1;
        }
    });
    return true;
}

bool PathTool::splitAt(const ScreenCamera& camera, QPointF pixel) {
    const auto place = placeOnLine(camera, pixel);
    if (place) {
        chosen_ = place->first;
        addPoint(place->second);
    }
    return place.has_value();
}

std::optional<std::pair<std::size_t, Vec3>> PathTool::placeOnLine(const ScreenCamera& camera, QPointF pixel) const {
    const std::vector<Vec3> all = points();
    for (std::size_t index = 0; all.size() > 1 && index < all.size(); ++index) {
        const Vec3 next = all[(index + 1) % all.size()];
        const std::optional<QPointF> from = camera.project(all[index]);
        const std::optional<QPointF> to = camera.project(next);
        if (!from || !to || from == to) {
            continue;
        }
        const double along =
            QPointF::dotProduct(pixel - *from, *to - *from) / QPointF::dotProduct(*to - *from, *to - *from);
        if (along > 0 && along < 1 && QLineF(QLineF(*from, *to).pointAt(along), pixel).length() < pathPickPixels / 2) {
            // A share of the line on screen is another share in the world, by the depths of its ends.
            const double nearWeight = (1 - along) / camera.depthOf(all[index]);
            const double farWeight = along / camera.depthOf(next);
            return std::pair(index,
                             glm::mix(all[index], next, static_cast<float>(farWeight / (nearWeight + farWeight))));
        }
    }
    return std::nullopt;
}

} // namespace fl
