// Hiding, dropping to the floor, scattering, paths and bones.
#include "core/analysis/picture/pick.h"
#include "core/editing/placing/ground_settler.h"
#include "core/editing/placing/placing.h"
#include "core/editing/scene_edits.h"
#include "core/editing/scene_references.h"
#include "core/model/scene/scene_query.h"
#include "widgets/common/words.h"
#include "widgets/editor/edit_actions.h"
#include "widgets/editor/forms/offers.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/transport.h"
#include "widgets/workspace/selection.h"

#include <QAction>
#include <QCursor>
#include <QPointer>
#include <QWidget>

namespace fl {
namespace {

constexpr std::uint32_t initialScatterCount = 25;

bool isUnder(const FrameState& state, std::uint32_t component, const std::set<std::uint32_t>& roots) {
    while (component != noIndex && !roots.contains(component)) {
        component = state.game.components[component].parent;
    }
    return component != noIndex;
}

/// By each of `roots`, the box round the vertices of all that hangs from it.
std::map<std::uint32_t, Box> boundsUnder(const FrameState& state, const std::set<std::uint32_t>& roots) {
    std::map<std::uint32_t, Box> bounds;
    for (std::uint32_t component = 0; component < state.game.components.size(); ++component) {
        const ComponentRow& row = state.game.components[component];
        std::uint32_t root = component;
        while (root != noIndex && !roots.contains(root)) {
            root = state.game.components[root].parent;
        }
        if (root == noIndex || row.mesh == MeshId::None || state.assets()[row.mesh].vertices.empty()) {
            continue;
        }
        Box box = transformed(row.localBounds, row.world);
        if (state.instancesOf(component) == nullptr && state.render.proxies[component].mesh == row.mesh) {
            box = boxAround(posedVertices(state, component, state.assets()[row.mesh]),
                            [&row](const Vertex& vertex) { return row.world.point(vertex.position); });
        }
        const auto known = bounds.try_emplace(root, box).first;
        known->second = merged(known->second, box);
    }
    return bounds;
}

/// The actor itself, or if it only groups one character, that: its graph reads its own actor's speed.
ActorId walkerOf(const Document& document, ActorId actor) {
    std::set<std::uint32_t> below{actor.source};
    addAttached(document.scene(), below);
    std::vector<ActorId> characters;
    for (const std::uint32_t source : below) {
        const std::optional<ObjectId> parent = parentOf(document.scene(), {{source}});
        if (skeletonOf(document, {{source}}) != SkeletonId::None &&
            (!parent || skeletonOf(document, *parent) == SkeletonId::None)) {
            characters.push_back({source});
        }
    }
    const bool isGroup = actor.ordinal == 0 && document.typeOf({actor})->find("mesh") == nullptr;
    return isGroup && characters.size() == 1 ? characters.front() : actor;
}

} // namespace

void EditActions::addPlacingActions() {
    addAction("attachToBone", tr("Attach to a &bone…"), {}, [this] { pickBone(); });
    addAction("hide", tr("Hide or sho&w"), Qt::Key_H, [this] { toggleHidden(); });
    needingNoSelection_ << addAction("showHidden", tr("Show a&ll that is hidden"), Qt::CTRL | Qt::Key_H,
                                     [this] { showHidden(); });
    addAction("dropToFloor", tr("Drop to the &floor"), Qt::Key_End, [this] { dropToFloor(); });
    addAction("drawPath", tr("Draw a p&ath"), {}, [this] { drawPath(); });
}

void EditActions::toggleHidden() {
    Document& document = parts_.document();
    std::vector<SetProperty> changes;
    bool isAnyShown = false;
    for (const ObjectId object : parts_.selection().objects()) {
        const TypeDesc* type = document.typeOf(object);
        if (const PropertyDesc* visible = type != nullptr ? type->find("visible") : nullptr) {
            isAnyShown = isAnyShown || std::get<bool>(document.value(object, *visible));
            changes.push_back({object, visible->name});
        }
    }
    std::vector<ObjectId> hiddenByUser;
    for (SetProperty& change : changes) {
        change.value = !isAnyShown;
        if (!isAnyShown && document.canRevert(change.object, *document.typeOf(change.object)->find(change.property))) {
            hiddenByUser.push_back(change.object);
        }
    }
    if (!changes.empty() && hiddenByUser.size() == changes.size()) {
        document.revert(hiddenByUser, "visible");
        return;
    }

    report(document.edit(titleForSelection(isAnyShown ? tr("Hide %1") : tr("Show %1")), changes));
}

/// What a model file hides stays hidden.
void EditActions::showHidden() {
    const Scene& scene = parts_.document().scene();
    std::vector<ObjectId> hidden;
    const auto look = [&hidden](ObjectId object, const Properties& properties) {
        if (const auto visible = properties.find("visible");
            visible != properties.end() && visible->second == Value(false)) {
            hidden.push_back(object);
        }
    };
    const auto lookAtAll = [&look](const auto& source) {
        for (std::uint32_t index = 0; index < source.components.size(); ++index) {
            look({{source.id}, index}, source.components[index].properties);
        }
    };
    std::ranges::for_each(scene.actors, lookAtAll);
    for (const ScatterDesc& rule : scene.scatters) {
        lookAtAll(rule);
        for (const auto& [object, properties] : rule.edits) {
            if (findComponent(scene, object) != nullptr) {
                look(object, properties);
            }
        }
    }
    if (!hidden.empty()) {
        parts_.document().revert(hidden, "visible");
    }
}

void EditActions::dropToFloor() {
    parts_.transport().goToHead();
    const FrameState& state = parts_.playhead().state();
    const Scene& scene = parts_.document().scene();
    std::set<std::uint32_t> roots;
    for (const ObjectId object : topmostOf(scene, parts_.selection().objects())) {
        if (state.game.components[state.indexOf(object)].flags.has(ComponentFlag::Spatial) &&
            boneOf(scene, object).empty()) {
            roots.insert(state.indexOf(object));
        }
    }
    std::vector<GroundPiece> pieces;
    for (std::uint32_t component = 0; component < state.game.components.size(); ++component) {
        const ComponentRow& row = state.game.components[component];
        if (!row.flags.has(ComponentFlag::Registered) || row.mesh == MeshId::None ||
            !canBeGround(state.assets()[row.mesh]) || isUnder(state, component, roots)) {
            continue;
        }
        const InstanceSet* instances = state.instancesOf(component);
        for (const Affine& copy : instances != nullptr ? instances->transforms : std::vector<Affine>(1)) {
            pieces.push_back({row.mesh, row.world * copy});
        }
    }
    const Ground ground(state.assets(), pieces);
    const std::map<std::uint32_t, Box> bounds = boundsUnder(state, roots);
    std::vector<SetProperty> changes;
    for (const std::uint32_t root : roots) {
        const ComponentRow& row = state.game.components[root];
        const Box box = bounds.contains(root) ? bounds.at(root) : Box{row.world.position()};
        // Under its origin, since a sword that sticks out must not shift the place where it stands.
        Vec3 foot = glm::clamp(row.world.position(), box.center - box.extent, box.center + box.extent);
        if (foot.x != row.world.position().x || foot.z != row.world.position().z) {
            foot = box.center;
        }
        foot.y = box.center.y - box.extent.y;
        if (const std::optional<float> height = ground.heightNear(foot)) {
            const Vec3 fall = inverse(state.game.components[row.parent].world).vector(axisY * (*height - foot.y));
            changes.push_back(
                {row.id, "position", roundedForEditing(authoredTransform(scene, row.id).position + fall)});
        }
    }
    if (changes.empty()) {
        parts_.notices().note(tr("There is no floor under the selection"));
    }
    report(parts_.document().edit(titleForSelection(tr("Drop %1 to the floor")), changes));
}

void EditActions::drawPath() {
    const Document& document = parts_.document();
    const ObjectId chosen = parts_.selection().object().value_or(ObjectId());
    if (document.typeOf(chosen) == nullptr || findScatter(document.scene(), chosen.actor.source) != nullptr) {
        parts_.notices().fail(
            tr("A path is drawn for a placed actor. Copies that are scattered afterwards each have it."));
        return;
    }
    const ActorId actor = walkerOf(document, chosen.actor);
    run(tr("Draw a path"), [&](Scene& scene) -> Result<std::vector<ObjectId>> {
        if (const std::optional<ObjectId> path = pathFollowerOf(scene, document.types(), actor)) {
            return std::vector{*path};
        }
        return addComponent(scene, {actor},
                            {"Path", "PathFollower", 0, {{"points", std::vector{Vec3(0)}}, {"followGround", true}}})
            .map([](ObjectId path) { return std::vector{path}; });
    });
    Q_EMIT pathDrawingStarted();
}

void EditActions::pickBone() {
    const Document& document = parts_.document();
    std::vector<PickItem> items;
    for (const ActorDesc& actor : document.scene().actors) {
        for (std::uint32_t index = 0; index < actor.components.size(); ++index) {
            const ObjectId object{{actor.id}, index};
            const SkeletonId skeleton = skeletonOf(document, object);
            if (skeleton != SkeletonId::None &&
                authoredValue(document.scene(), object, "followParentPose") != Value(true)) {
                const std::string path = objectPath(document.scene(), object);
                items.push_back({toQt(path)});
                addBoneItems(items, (*document.assets())[skeleton], static_cast<std::uint32_t>(items.size() - 1),
                             path + '\0');
            }
        }
    }
    if (items.empty()) {
        parts_.notices().fail(tr("The scene has no character with bones."));
        return;
    }
    Picker::open(window_, QCursor::pos(), items, std::nullopt, [self = QPointer(this)](const std::string& chosen) {
        const std::size_t split = chosen.find('\0');
        if (self) {
            self->report(
                findObjectByPath(self->parts_.document().scene(), chosen.substr(0, split)).map([&](ObjectId character) {
                    self->attachSelection(character, toQt(chosen.substr(split + 1)));
                }));
        }
    });
}

void EditActions::scatter() {
    const Document& document = parts_.document();
    const FrameState& state = parts_.playhead().state();
    const ActorId actor = parts_.selection().object().value_or(ObjectId()).actor;
    const std::map<std::uint32_t, Box> bounds = boundsUnder(state, {state.indexOf({actor})});
    constexpr float spacingInRadii = 3;
    const float spacing =
        spacingInRadii * (bounds.empty() || bounds.begin()->second.radius() == 0 ? 1 : bounds.begin()->second.radius());
    run(titleForSelection(tr("Scatter %1")), [&](Scene& scene) {
        return scatterCopies(scene, actor, initialScatterCount, spacing).map([&](ObjectId rule) {
            GroundSettler().standLike(scene.scatters.back(), authoredWorld(scene, {actor}).position(), document.scene(),
                                      document.types(), *document.assets());
            return std::vector{rule};
        });
    });
}

} // namespace fl
