#include "widgets/viewport/picture_builder.h"

#include "core/analysis/occlusion_replay.h"
#include "widgets/common/theme.h"

#include <unordered_map>

namespace fl {
namespace {

/// Nearer than this to its proxy, a translucent copy of a mesh only flickers.
constexpr float visibleLag = 0.1F;

struct Placed {
    std::uint32_t component = noIndex;
    const Affine* world = nullptr;
    MeshId mesh = MeshId::None;
    MaterialId material = MaterialId::None;
    bool castsShadow = false;
    float apparentSize = 0; ///< Its area on screen, discounted for a costly mesh.
};

/// How one primitive is painted.
struct Paint {
    std::optional<QColor> tint;
    float opacity = 1;
};

class InstanceWriter {
public:
    InstanceWriter(Picture& picture, const FrameState& state) : picture_(picture), state_(state) {}

    void addMesh(const Placed& placed, const Paint& paint) {
        const Mesh& mesh = state_.assets()[placed.mesh];
        for (const Section& section : mesh.sections) {
            addRange(placed, {section.firstIndex, section.indexCount, mesh.materialOf(section, placed.material)},
                     paint);
        }
    }

    void addRange(const Placed& placed, const Section& range, const Paint& paint) {
        const Material& material = state_.assets()[range.material];
        Instance instance{*placed.world, Vec4(material.color, material.opacity * paint.opacity), 0, material.gloss};
        if (paint.tint) {
            // A little of the material's own brightness keeps windows and roofs readable.
            const float brightness = 0.62F + 0.42F * glm::dot(material.color, Vec3(0.3F, 0.55F, 0.15F));
            instance.color = Vec4(Vec3(toVec4(*paint.tint)) * brightness, instance.color.w);
        }
        // Holes are blended, since discarding pixels would slow every opaque draw of a software renderer.
        const bool translucent = instance.color.w < 1 || material.masked;
        const std::uint32_t firstJoint = poseOf(placed);
        instance.firstPoseTexel = firstJoint != noIndex ? static_cast<float>(firstJoint * 3) : 0;
        instance.castsShadow = placed.castsShadow ? 1 : 0;
        instance.masked = material.masked ? 1 : 0;
        picture_
            .draws[{placed.mesh, range.firstIndex, range.indexCount, firstJoint != noIndex, translucent,
                    placed.world->determinant() < 0}]
            .push_back(instance);
        picture_.triangles += range.indexCount / 3;
    }

private:
    std::uint32_t poseOf(const Placed& placed) {
        if (!state_.render.poses[placed.component].data ||
            state_.render.proxies[placed.component].mesh != placed.mesh) {
            return noIndex;
        }
        const auto [entry, added] = firstJoints_.try_emplace(placed.component, picture_.joints.size());
        if (added) {
            const std::vector<Affine> joints = skinningMatrices(state_, placed.component);
            picture_.joints.insert(picture_.joints.end(), joints.begin(), joints.end());
            entry->second = joints.empty() ? noIndex : entry->second;
        }
        return entry->second;
    }

    Picture& picture_;
    const FrameState& state_;
    std::unordered_map<std::uint32_t, std::uint32_t> firstJoints_;
};

/// A primitive with no proxy is placed where the game side has it.
Placed placementOf(const FrameState& state, std::uint32_t component) {
    if (const ProxyRow& proxy = state.render.proxies[component]; proxy.flags.has(ProxyFlag::Exists)) {
        return {component, &proxy.world, proxy.mesh, proxy.material, proxy.flags.has(ProxyFlag::CastsShadow)};
    }
    const ComponentRow& row = state.game.components[component];
    return {component, &row.world, row.mesh, row.material};
}

std::vector<Placed> findInView(const ScreenCamera& camera, const FrameState& state, const PictureSettings& settings) {
    const FrustumPlanes planes = camera.lens.planes();
    const ViewVisibility* view = state.view(settings.view);
    const Vec3 eye = camera.eye();
    std::vector<Placed> found;
    for (std::uint32_t component = 0; component < state.game.components.size(); ++component) {
        if (settings.gameView && (view == nullptr || view->cullOf(component) != Cull::None)) {
            continue;
        }
        Placed placed = placementOf(state, component);
        if (placed.mesh == MeshId::None) {
            continue;
        }
        const Box bounds = transformed(state.assets()[placed.mesh].bounds, *placed.world);
        if (!std::isfinite(bounds.radius() + glm::dot(bounds.center, bounds.center))) {
            continue;
        }
        // The margin keeps what casts a shadow into the picture from just outside it.
        const auto outside = [&](const Vec4& plane) { return reachInside(plane, bounds) < -bounds.extent.y; };
        if (settings.gameView || std::ranges::none_of(planes, outside)) {
            const Vec3 offset = bounds.center - eye;
            const auto triangles = static_cast<float>(state.assets()[placed.mesh].indices.size()) / 3;
            placed.apparentSize =
                component == settings.selected
                    ? std::numeric_limits<float>::max()
                    : glm::dot(bounds.extent, bounds.extent) / ((glm::dot(offset, offset) + 1) * std::sqrt(triangles));
            found.push_back(placed);
        }
    }
    return found;
}

/// Keeps the largest, in order of size, which is roughly near to far and so spares pixels.
void keepWithinBudget(std::vector<Placed>& placed, const Assets& assets, std::size_t budget) {
    // No mesh worth budgeting has fewer triangles than this, so the rest need no sorting.
    constexpr std::size_t fewestTriangles = 6;
    const auto larger = [](const Placed& a, const Placed& b) { return a.apparentSize > b.apparentSize; };
    if (const std::size_t most = budget / fewestTriangles; placed.size() > most) {
        std::ranges::nth_element(placed, placed.begin() + static_cast<std::ptrdiff_t>(most), larger);
        placed.resize(most);
    }
    std::ranges::sort(placed, larger);
    std::size_t triangles = 0;
    placed.erase(std::ranges::find_if(placed,
                                      [&](const Placed& each) {
                                          return std::exchange(triangles, triangles + assets[each.mesh].indices.size() /
                                                                                          3) > budget;
                                      }),
                 placed.end());
}

Paint paintFor(Verdict verdict, Coloring coloring) {
    if (verdict == Verdict::Hidden) {
        return {colorOf(verdict), 0.45F};
    }
    const bool tinted =
        coloring == Coloring::AllByVerdict || (coloring == Coloring::CulledByVerdict && verdict != Verdict::Visible);
    return tinted ? Paint{colorOf(verdict)} : Paint{};
}

void addCommandList(InstanceWriter& writer, const FrameState& state, const PictureSettings& settings,
                    std::span<const Placed> kept) {
    if (!state.render.commandList || settings.view >= state.render.commandList->size()) {
        return;
    }
    std::vector<const Placed*> byComponent(state.game.components.size());
    for (const Placed& placed : kept) {
        byComponent[placed.component] = &placed;
    }
    const auto& [draws, instances] = (*state.render.commandList)[settings.view];
    for (const Draw& draw : draws) {
        for (const std::uint32_t component : std::span(instances).subspan(draw.firstInstance, draw.instanceCount)) {
            // Between SceneUpdate and Submit the list is the last frame's, and a proxy may have changed its mesh since.
            if (const Placed* placed = byComponent[component]; placed != nullptr && placed->mesh == draw.mesh) {
                writer.addRange(*placed, {draw.firstIndex, draw.indexCount, draw.material},
                                paintFor(Verdict::Visible, settings.coloring));
            }
        }
    }
}

float farthestApart(const Box& local, const Affine& one, const Affine& other) {
    float farthest = 0;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const Vec3 point = local.low() + local.extent * 2.0F * Vec3(corner & 1U, corner >> 1U & 1U, corner >> 2U);
        farthest = std::max(farthest, glm::distance(one.point(point), other.point(point)));
    }
    return farthest;
}

void addFrustum(Picture& picture, const Lens& lens, bool fromInside) {
    const ScreenCamera& camera = picture.camera;
    const QColor white(255, 255, 255, 235);
    if (fromInside) {
        picture.onTop.loop(camera, lens.cornersAt(lens.nearDistance * 2), 1.5F, white);
        return;
    }
    const Vec3 eye = lens.world.position();
    const std::array farthest = lens.cornersAt(lens.farDistance);
    const std::array body = lens.cornersAt(std::min(1.6F, lens.farDistance));
    for (std::size_t i = 0; i < farthest.size(); ++i) {
        picture.inScene.line(camera, eye, farthest[i], 1.8F, white);
        picture.onTop.line(camera, eye, farthest[i], 1, QColor(255, 255, 255, 60));
        picture.onTop.triangle(eye, body[i], body[(i + 1) % 4], QColor(20, 24, 30, 130));
        picture.onTop.line(camera, eye, body[i], 1.8F, white);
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
        std::vector<Vec3> inside;
        for (std::size_t i = 0; i < ground.size(); ++i) {
            const Vec3 from = ground[i];
            const Vec3 to = ground[(i + 1) % ground.size()];
            const float fromSide = reachInside(plane, {from, Vec3(0)});
            const float toSide = reachInside(plane, {to, Vec3(0)});
            if (fromSide >= 0) {
                inside.push_back(from);
            }
            if ((fromSide >= 0) != (toSide >= 0)) {
                inside.push_back(from + (to - from) * (fromSide / (fromSide - toSide)));
            }
        }
        ground = std::move(inside);
    }
    picture.inScene.loop(camera, ground, 2, QColor(255, 255, 255, 170));
}

/// The cull distance volumes, and rings round the selection within which a camera draws it.
void addDistances(Picture& picture, const FrameState& state, const ViewVisibility& view,
                  const PictureSettings& settings) {
    if (settings.gameView) {
        return;
    }
    const QColor color = colorOf(Verdict::Distance);
    for (const CullVolume& volume : *view.cullVolumes) {
        picture.inScene.box(picture.camera, {Vec3(0), Vec3(1)}, volume.world,
                            volume.component == settings.selected ? 2.6F : 1.2F, color);
    }
    const ProxyRow& proxy = state.render.proxies[settings.selected];
    const Vec3 center = proxy.bounds().center;
    for (const float limit : {proxy.minDrawDistance, view.limitOf(proxy).distance}) {
        // Where the sphere of that radius cuts the camera's height.
        const float rise = view.view.lens.world.position().y - center.y;
        const float squared = limit * view.distanceScale * limit * view.distanceScale - rise * rise;
        if (proxy.flags.has(ProxyFlag::Exists) && squared > 0) {
            std::array<Vec3, 96> ring{};
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const float angle = glm::two_pi<float>() * static_cast<float>(i) / ring.size();
                ring[i] =
                    center + Vec3(std::cos(angle) * std::sqrt(squared), rise, std::sin(angle) * std::sqrt(squared));
            }
            picture.onTop.loop(picture.camera, ring, 1.4F, color);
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

void addPrimitives(Picture& picture, const FrameState& state, const PictureSettings& settings) {
    std::vector<Placed> placed = findInView(picture.camera, state, settings);
    picture.primitivesInView = placed.size();
    keepWithinBudget(placed, state.assets(), settings.triangleBudget * (settings.still ? 3 : 1));
    picture.primitivesDrawn = placed.size();

    InstanceWriter writer(picture, state);
    if (settings.gameView) {
        addCommandList(writer, state, settings, placed);
        return;
    }
    const ViewVisibility* view = state.view(settings.view);
    for (const Placed& each : placed) {
        const bool hasProxy = state.render.proxies[each.component].flags.has(ProxyFlag::Exists);
        const Verdict unjudged = hasProxy ? Verdict::Visible : Verdict::Hidden;
        const Verdict verdict = view != nullptr ? verdictOf(view->cullOf(each.component)) : unjudged;
        if (verdict != Verdict::Hidden || settings.coloring != Coloring::Materials) {
            writer.addMesh(each, paintFor(verdict, settings.coloring));
        }
    }
}

void addAnnotations(Picture& picture, const FrameState& state, const PictureSettings& settings) {
    if (const ViewVisibility* view = state.view(settings.view)) {
        addFrustum(picture, view->view.lens, settings.gameView && !view->view.unfrozen);
        addDistances(picture, state, *view, settings);
        for (const std::uint32_t occluder : occludersOf(state, *view, settings.selected)) {
            const ProxyRow& proxy = state.render.proxies[occluder];
            picture.onTop.box(picture.camera, proxy.localBounds, proxy.world, 2, colorOf(Verdict::Occluded));
        }
        if (view->view.unfrozen && settings.gameView) {
            addFrustum(picture, *view->view.unfrozen, true);
        }
    }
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
        if (lag > visibleLag) {
            writer.addMesh({part, &row.world, row.mesh, row.material}, {colorOf(row.mark), 0.7F});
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

} // namespace fl
