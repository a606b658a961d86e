#include "widgets/viewport/picture/annotations.h"

#include "core/analysis/picture/occlusion_replay.h"
#include "widgets/common/theme.h"
#include "widgets/viewport/picture/coloring.h"
#include "widgets/viewport/picture/instance_writer.h"

namespace fl {
namespace {

/// Nearer than this to its proxy, a translucent copy of a mesh only flickers.
constexpr float visibleLag = 0.1F;
constexpr std::size_t mostRings = 12;

float farthestApart(const Box& local, const Affine& one, const Affine& other) {
    float farthest = 0;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const Vec3 point = local.low() + local.extent * 2.0F * Vec3(corner & 1U, corner >> 1U & 1U, corner >> 2U);
        farthest = std::max(farthest, glm::distance(one.point(point), other.point(point)));
    }
    return farthest;
}

/// The window is seldom the shape of the camera's picture, so what lies outside that is dimmed.
void addPictureFrame(Picture& picture, const Lens& lens) {
    const std::array inner = lens.cornersAt(std::max(lens.nearDistance * 2, picture.nearestDepth));
    const Vec3 middle = (inner[0] + inner[2]) / 2.0F;
    const auto outer = [&](Vec3 corner) { return middle + (corner - middle) * 40.0F; };
    for (std::size_t i = 0; i < inner.size(); ++i) {
        const Vec3 next = inner[(i + 1) % inner.size()];
        picture.onTop.quad({inner[i], next, outer(next), outer(inner[i])}, QColor(20, 24, 30, 150));
    }
}

/// One step of Sutherland-Hodgman clipping: the part of a convex polygon that is inside a plane.
std::vector<Vec3> clipPolygon(const std::vector<Vec3>& polygon, const Vec4& plane) {
    std::vector<Vec3> inside;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec3 from = polygon[i];
        const Vec3 to = polygon[(i + 1) % polygon.size()];
        const float fromSide = maxSignedDistance(plane, {from, Vec3(0)});
        const float toSide = maxSignedDistance(plane, {to, Vec3(0)});
        if (fromSide >= 0) {
            inside.push_back(from);
        }
        if ((fromSide >= 0) != (toSide >= 0)) {
            inside.push_back(from + (to - from) * (fromSide / (fromSide - toSide)));
        }
    }
    return inside;
}

void addFrustum(Picture& picture, const Lens& lens, int alpha, bool filled = true) {
    const ScreenCamera& camera = picture.camera;
    const QColor white(255, 255, 255, alpha);
    const Vec3 eye = lens.world.position();
    const std::array farthest = lens.cornersAt(lens.farDistance);
    const std::array body = lens.cornersAt(std::min({1.6F, lens.farDistance, 36 * camera.pixelSizeAt(eye)}));
    // In perspective all four are the eye.
    const std::array starts = lens.cornersAt(0);
    for (std::size_t i = 0; i < farthest.size(); ++i) {
        const std::size_t next = (i + 1) % farthest.size();
        picture.inScene.line(camera, starts[i], farthest[i], 1.8F, white);
        picture.onTop.line(camera, starts[i], farthest[i], 1, QColor(255, 255, 255, 60));
        picture.onTop.quad({starts[i], body[i], body[next], starts[next]}, QColor(20, 24, 30, filled ? 130 : 0));
        picture.onTop.line(camera, starts[i], body[i], 1.8F, white);
    }
    picture.inScene.loop(camera, farthest, 1.8F, white);
    picture.onTop.loop(camera, body, 1.8F, white);

    // Where the sides cut the ground shows which streets are inside better than edges in the air do.
    const FrustumPlanes planes = lens.planes();
    const float reach = 4 * glm::distance(farthest[0], eye);
    std::vector<Vec3> ground{{-reach, 0, -reach}, {reach, 0, -reach}, {reach, 0, reach}, {-reach, 0, reach}};
    for (Vec3& corner : ground) {
        corner += Vec3(eye.x, 0.25F, eye.z);
    }
    for (const Vec4& plane : planes) {
        ground = clipPolygon(ground, plane);
    }
    picture.inScene.loop(camera, ground, 2, QColor(255, 255, 255, alpha * 3 / 4));
}

void addFrusta(Picture& picture, const FrameState& state, const PictureSettings& settings) {
    for (std::size_t index = 0; state.view(index) != nullptr; ++index) {
        const View& view = state.view(index)->view;
        const bool isChosenView = index == settings.view;
        if (isChosenView && settings.gameView) {
            addPictureFrame(picture, view.unfrozen.value_or(view.lens));
        }
        if (settings.shown.has(Show::Frusta) && (!settings.gameView || (isChosenView && view.unfrozen))) {
            addFrustum(picture, view.lens, isChosenView ? 235 : 110, !settings.gameView);
        }
        if (settings.shown.has(Show::Frusta) && !settings.gameView && isChosenView && view.unfrozen) {
            addFrustum(picture, *view.unfrozen, 110);
        }
    }
}

/// Where a sphere cuts a level plane.
void addRing(Picture& picture, Vec3 center, float radius, float height) {
    const float rise = height - center.y;
    if (const float squared = radius * radius - rise * rise; squared > 0) {
        std::array<Vec3, 96> ring{};
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const float angle = glm::two_pi<float>() * static_cast<float>(i) / ring.size();
            ring[i] = center + Vec3(std::cos(angle) * std::sqrt(squared), rise, std::sin(angle) * std::sqrt(squared));
        }
        picture.onTop.loop(picture.camera, ring, 1.4F, colorOf(Verdict::Distance));
    }
}

/// On the ground round the camera, for the draw distances that the most primitives have.
void addCameraRings(Picture& picture, const FrameState& state, const ViewVisibility& view) {
    std::map<float, std::size_t> primitivesByLimit;
    for (std::uint32_t primitive = 0; primitive < state.game.components.size(); ++primitive) {
        if (const ProxyRow& proxy = state.render.proxies[primitive]; proxy.flags.has(ProxyFlag::Exists)) {
            const InstanceSet* set = state.instancesOf(primitive);
            for (const float limit :
                 {proxy.minDrawDistance, view.limitOf(proxy).distance, set != nullptr ? set->cullDistance : 0}) {
                if (limit > 0) {
                    ++primitivesByLimit[limit];
                }
            }
        }
    }
    std::vector<std::pair<float, std::size_t>> limits(primitivesByLimit.begin(), primitivesByLimit.end());
    std::ranges::stable_sort(limits, std::greater(), &std::pair<float, std::size_t>::second);
    for (const auto& [limit, count] : std::span(limits).first(std::min(limits.size(), mostRings))) {
        addRing(picture, view.view.lens.world.position(), limit * view.distanceScale, 0);
    }
}

/// `boxOf` gives a proxy's box in the world, or nothing. With no `color`, each has its verdict's.
template <class BoxOf>
void addLargestBoxes(Picture& picture, const FrameState& state, const ViewVisibility& view, BoxOf boxOf, bool onTop,
                     const QColor& color = {}) {
    struct Found {
        float size;
        Box box;
        Verdict verdict;
    };
    const FrustumPlanes planes = picture.camera.lens.planes();
    std::vector<Found> found;
    for (std::uint32_t primitive = 0; primitive < state.game.components.size(); ++primitive) {
        const ProxyRow& proxy = state.render.proxies[primitive];
        const std::optional<Box> box = proxy.flags.has(ProxyFlag::Exists) ? boxOf(primitive, proxy) : std::nullopt;
        if (box &&
            std::ranges::all_of(planes, [&](const Vec4& plane) { return maxSignedDistance(plane, *box) >= 0; })) {
            if (const float size = box->radius() / (glm::distance(box->center, picture.camera.eye()) + 1);
                std::isfinite(size)) {
                found.push_back({size, *box, verdictOf(view.cullOf(primitive))});
            }
        }
    }
    if (found.size() > mostBoxes) {
        std::ranges::nth_element(found, found.begin() + mostBoxes, std::greater(), &Found::size);
        found.resize(mostBoxes);
    }
    for (const Found& each : found) {
        auto& layer = onTop ? picture.onTop : picture.inScene;
        layer.box(picture.camera, each.box, {}, color.isValid() ? 1.6F : 1.1F,
                  color.isValid() ? color : colorOf(each.verdict));
    }
}

void addBoxes(Picture& picture, const FrameState& state, const ViewVisibility& view, const PictureSettings& settings) {
    if (settings.shown.has(Show::Bounds)) {
        addLargestBoxes(
            picture, state, view,
            [&](std::uint32_t primitive, const ProxyRow& proxy) {
                return !settings.gameView || view.cullOf(primitive) == Cull::None ? std::optional(proxy.bounds())
                                                                                  : std::nullopt;
            },
            false);
    }
    if (settings.shown.has(Show::OcclusionBounds) && view.occlusion) {
        addLargestBoxes(
            picture, state, view,
            [&](std::uint32_t primitive, const ProxyRow& proxy) {
                return testBit(view.occlusion->tested, primitive) ? std::optional(proxy.occlusionBounds())
                                                                  : std::nullopt;
            },
            true);
    }
    if (!settings.changed.empty()) {
        addLargestBoxes(
            picture, state, view,
            [&](std::uint32_t primitive, const ProxyRow& proxy) {
                return std::ranges::binary_search(settings.changed, primitive) ? std::optional(proxy.bounds())
                                                                               : std::nullopt;
            },
            true, theme().searchMatch);
    }
    if (settings.shown.has(Show::Occluders) && view.occlusion) {
        const std::span occluders = view.occlusion->occluders;
        for (const OcclusionResults::Occluder& occluder : occluders.first(std::min(occluders.size(), mostBoxes))) {
            picture.onTop.box(picture.camera, state.assets()[occluder.mesh].bounds, occluder.world, 1.4F,
                              QColor(20, 24, 30, 220));
        }
    }
    if (settings.shown.has(Show::ShadowBox) && view.shadowRange) {
        picture.onTop.box(picture.camera, view.shadowRange->box, view.shadowRange->toWorld, 1.4F,
                          QColor(255, 240, 190));
    }
    // These are part of the submitted list.
    const std::optional<DrawnView> drawn = viewOf(state.render.submitted, settings.view);
    const std::span outlines =
        drawn && drawn->list != nullptr ? std::span(drawn->list->outlines) : std::span<const Box>();
    const std::size_t outlineCount =
        settings.shown.has(Show::WithinBudget) ? std::min(outlines.size(), mostBoxes) : outlines.size();
    for (const Box& box : outlines.first(outlineCount)) {
        picture.onTop.box(picture.camera, box, {}, 1.2F, QColor(50, 255, 50));
    }
}

void addDistances(Picture& picture, const FrameState& state, const ViewVisibility& view,
                  const PictureSettings& settings) {
    if (settings.shown.has(Show::Rings)) {
        addCameraRings(picture, state, view);
    }
    if (settings.gameView) {
        return;
    }
    for (const CullVolume& volume : *view.cullVolumes) {
        if (const bool isSelected = volume.component == settings.selected;
            isSelected || settings.shown.has(Show::Volumes)) {
            picture.inScene.box(picture.camera, {Vec3(0), Vec3(1)}, volume.world, isSelected ? 2.6F : 1.2F,
                                colorOf(Verdict::Distance));
        }
    }
    // A camera inside this ring draws the selection.
    if (const ProxyRow& proxy = state.render.proxies[settings.selected]; proxy.flags.has(ProxyFlag::Exists)) {
        for (const float limit : {proxy.minDrawDistance, view.limitOf(proxy).distance}) {
            addRing(picture, proxy.bounds().center, limit * view.distanceScale, view.view.lens.world.position().y);
        }
    }
}

void addSelection(Picture& picture, const FrameState& state, const PictureSettings& settings) {
    InstanceWriter writer(picture, state);
    const ComponentRow& root = state.game.components[settings.selected];
    std::optional<Box> bounds; // In the selected component's own space.
    for (const std::uint32_t part : selectedParts(state, settings.selected)) {
        const ComponentRow& row = state.game.components[part];
        const ProxyRow& proxy = state.render.proxies[part];
        if (row.mesh == MeshId::None) {
            continue;
        }
        const bool chosen = part == settings.selected;
        const Box box = transformed(row.localBounds, inverse(root.world) * row.world);
        bounds = merged(bounds.value_or(box), box);
        const float lag =
            proxy.flags.has(ProxyFlag::Exists) ? farthestApart(row.localBounds, proxy.world, row.world) : 0;
        picture.proxyLag = std::max(picture.proxyLag, lag);
        if (lag > visibleLag && !settings.gameView && state.instancesOf(part) == nullptr) {
            for (Piece& piece : piecesOf(state, part, noIndex, 0)) {
                piece.world = row.world;
                writer.add(piece, Role::Ghost, colorOf(row.mark));
            }
        }
        if (lag > 0 && chosen) {
            picture.onTop.line(picture.camera, proxy.world.position(), row.world.position(), 2, colorOf(row.mark));
            picture.onTop.box(picture.camera, row.localBounds, proxy.world, 1.4F, colorOfThread(renderLane));
        }
    }
    if (bounds) {
        picture.inScene.box(picture.camera, *bounds, root.world, 1.6F, selectionBoxColor);
    }
}

void addSkeleton(Picture& picture, const FrameState& state, const PictureSettings& settings) {
    const Skeleton* skeleton = state.skeletonOf(settings.character);
    const bool showsOwnPose = settings.watchedPose.empty() && settings.chosenJoint != noIndex;
    const std::vector<Affine> joints = showsOwnPose ? state.jointsOf(settings.character) : settings.watchedPose;
    if (skeleton == nullptr || joints.size() != skeleton->parents.size()) {
        return;
    }
    const Affine& world = state.game.components[settings.character].world;
    const auto placeOf = [&](std::size_t joint) { return world.point(joints[joint].position()); };
    for (const auto& [width, color] : {std::pair(5.0F, textOnColor), {2.4F, watchedPoseColor}}) {
        for (std::size_t joint = 0; joint < joints.size(); ++joint) {
            // The root lies on the ground, and a line to it would look like a third leg.
            if (const std::uint32_t parent = skeleton->parents[joint];
                parent != noIndex && skeleton->parents[parent] != noIndex) {
                picture.onTop.line(picture.camera, placeOf(parent), placeOf(joint), width, color);
            }
        }
    }
    if (settings.chosenJoint < joints.size()) {
        picture.onTop.box(picture.camera, {Vec3(0), Vec3(0.035F)}, world * joints[settings.chosenJoint], 2,
                          selectionBoxColor);
    }
}

/// Each blocker's cells lie at its foot.
void addBlockedCells(Picture& picture, const FrameState& state) {
    constexpr std::size_t mostLines = 20'000;
    QColor fill = blockedCellColor;
    fill.setAlpha(70);
    std::size_t lines = 0;
    for (std::uint32_t component = 0; component < state.game.blockedCells.size(); ++component) {
        const CellRect& cells = state.game.blockedCells[component];
        if (cells.area() == 0) {
            continue;
        }
        const ComponentRow& row = state.game.components[component];
        const auto corner = [height = transformed(row.localBounds, row.world).low().y](int x, int z) {
            constexpr int centre = walkabilityCellsASide / 2;
            return Vec3(x - centre, height, z - centre);
        };
        picture.onTop.quad({corner(cells.firstX, cells.firstZ), corner(cells.firstX, cells.endZ),
                            corner(cells.endX, cells.endZ), corner(cells.endX, cells.firstZ)},
                           fill);
        for (int x = cells.firstX; x <= cells.endX && lines < mostLines; ++x, ++lines) {
            picture.onTop.line(picture.camera, corner(x, cells.firstZ), corner(x, cells.endZ), 1, blockedCellColor);
        }
        for (int z = cells.firstZ; z <= cells.endZ && lines < mostLines; ++z, ++lines) {
            picture.onTop.line(picture.camera, corner(cells.firstX, z), corner(cells.endX, z), 1, blockedCellColor);
        }
    }
}

} // namespace

std::vector<std::uint32_t> selectedParts(const FrameState& state, std::uint32_t selected) {
    const ComponentRow& row = state.game.components[selected];
    std::vector<std::uint32_t> parts;
    if (!row.flags.has(ComponentFlag::Exists)) {
        return parts;
    }
    for (const Directory::Entry& entry : state.game.directory->componentsOf(row.id.actor)) {
        const std::uint32_t part = state.indexOf(entry.id);
        std::uint32_t ancestor = part;
        while (ancestor != noIndex && ancestor != selected) {
            ancestor = state.game.components[ancestor].parent;
        }
        if (ancestor == selected) {
            parts.push_back(part);
        }
    }
    return parts;
}

void addAnnotations(Picture& picture, const FrameState& state, const PictureSettings& settings) {
    addFrusta(picture, state, settings);
    if (settings.shown.has(Show::Walkability)) {
        addBlockedCells(picture, state);
    }
    if (const ViewVisibility* view = state.view(settings.view)) {
        addDistances(picture, state, *view, settings);
        addBoxes(picture, state, *view, settings);
        for (const std::uint32_t occluder : occludersOf(state, *view, settings.selected)) {
            const ProxyRow& proxy = state.render.proxies[occluder];
            picture.onTop.box(picture.camera, proxy.localBounds, proxy.world, 2, colorOf(Verdict::Occluded));
        }
    }
    addSelection(picture, state, settings);
    for (const std::uint32_t other : settings.alsoSelected) {
        for (const std::uint32_t part : selectedParts(state, other)) {
            const ComponentRow& row = state.game.components[part];
            picture.inScene.box(picture.camera, row.localBounds, row.world, 1.6F, selectionBoxColor);
        }
    }
    addSkeleton(picture, state, settings);
    if (settings.selectedInstance != noIndex) {
        for (const Piece& piece : piecesOf(state, settings.selected, settings.selectedInstance, 0)) {
            picture.onTop.box(picture.camera, state.assets()[piece.mesh].bounds, piece.world, 2, selectionBoxColor);
        }
    }
}

} // namespace fl
