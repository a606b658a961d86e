// The menu that adds actors and components.
#include "core/editing/placing/placing.h"
#include "core/editing/scene_edits.h"
#include "core/model/scene/scene_query.h"
#include "widgets/common/words.h"
#include "widgets/editor/edit_actions.h"
#include "widgets/editor/forms/offers.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/selection.h"

#include <QMenu>
#include <QPointer>

#include <ranges>

namespace fl {
namespace {

constexpr std::size_t mostMeshesInMenu = 40;

/// One that plays the mesh's clips, or none.
std::string graphFor(const Mesh& mesh, const Scene& scene, const Assets& assets) {
    const auto fits = [&](std::string_view clip) {
        const std::uint32_t index = indexOfName(assets.clips, clip);
        return index != noIndex && assets.clips[index].partFor(mesh.skeleton) != nullptr;
    };
    const auto found = std::ranges::find_if(scene.graphs, [&](const GraphDesc& graph) {
        return std::ranges::any_of(graph.nodes, [&](const NodeDesc& node) {
            return fits(node.samples.empty() ? node.text("clip") : node.samples.front().clip);
        });
    });
    return found != scene.graphs.end() ? found->name : std::string();
}

Vec3 toNearestCentimetre(Vec3 place) {
    return roundedForEditing(glm::round(place * 100.0F) / 100.0F);
}

} // namespace

void EditActions::fillAddMenu(QMenu& menu, const std::function<Vec3()>& place) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const Document& document = parts_.document();
    QMenu* shapes = menu.addMenu(tr("Basic &shape"));
    for (const Shape shape : allOf<Shape>) {
        shapes
            ->addAction(plainText(say(shapeCaptions[shape])), this,
                        [this, shape, place] { addShapeActor(shape, place()); })
            ->setObjectName(QStringLiteral("addShape:") + QLatin1String(shapeNames[shape]));
    }
    QMenu* meshes = menu.addMenu(tr("Actor of a &mesh"));
    meshes
        ->addAction(tr("&Search…"), this,
                    [this, place] {
                        const std::vector<PickItem> items =
                            offerFor(parts_.document(), {.kind = PropertyKind::Mesh}).items();
                        Picker::open(window_, QCursor::pos(), items, std::nullopt,
                                     [self = QPointer(this), at = place()](const std::string& mesh) {
                                         if (self) {
                                             self->addMeshActor(mesh, at);
                                         }
                                     });
                    })
        ->setObjectName(QStringLiteral("addMeshBySearch"));
    for (const Mesh& mesh : document.assets()->meshes | std::views::take(mostMeshesInMenu)) {
        if (!mesh.sections.empty()) {
            meshes->addAction(asMenuText(mesh.name), this,
                              [this, name = mesh.name, place] { addMeshActor(name, place()); });
        }
    }
    menu.addSeparator();
    auto* components = new QMenu(tr("&Component on the selection"), &menu);
    components->setObjectName(QStringLiteral("addComponent"));
    components->setToolTipsVisible(true);
    components->setEnabled(!parts_.selection().objects().empty());
    for (const TypeDesc& type : document.types().components) {
        const QString help = asToolTip(plainText(say(type.help)));
        if (type.find("position") != nullptr) {
            QAction* action = menu.addAction(tr("%1 actor").arg(asMenuText(type.name)), this, [this, &type, place] {
                addActorOf(type.name, starterComponent(type), place());
            });
            action->setObjectName(toQt("addActor" + type.name));
            action->setToolTip(help);
        }
        QAction* action = components->addAction(asMenuText(type.name), this, [this, &type] { addComponentOf(type); });
        action->setObjectName(toQt("addComponent" + type.name));
        action->setToolTip(help);
    }
    menu.addSeparator();
    menu.addMenu(components);
}

void EditActions::addMeshActor(const std::string& mesh, Vec3 place) {
    const Document& document = parts_.document();
    const std::uint32_t index = indexOfName(document.assets()->meshes, mesh);
    if (index == noIndex) {
        return;
    }
    ComponentDesc root{"Mesh", "StaticMesh", 0, {{"mesh", mesh}}};
    if (const Mesh& shape = document.assets()->meshes[index]; !shape.skin.empty()) {
        root.type = "SkeletalMesh";
        root.properties["graph"] = graphFor(shape, document.scene(), *document.assets());
    }
    if (const ImportDesc* import = importOfAsset(document.scene(), mesh); import != nullptr && import->scale != 1) {
        root.properties["scale"] = Vec3(import->scale);
    }
    addActorOf(std::string(nameWithinModel(document.scene(), mesh)), std::move(root), place);
}

void EditActions::addShapeActor(Shape shape, Vec3 place) {
    run(tr("Add %1").arg(plainText(say(shapeCaptions[shape]))), [&](Scene& scene) {
        const std::string mesh = requireShapeMesh(scene, shape);
        return std::vector{addActor(
            scene, mesh, {{"Mesh", "StaticMesh", 0, {{"mesh", mesh}, {"position", toNearestCentimetre(place)}}}})};
    });
}

void EditActions::addActorOf(const std::string& name, ComponentDesc root, Vec3 place) {
    root.properties["position"] = toNearestCentimetre(place);
    run(tr("Add %1").arg(nameText(name)), [&](Scene& scene) { return std::vector{addActor(scene, name, {root})}; });
}

/// With enough set for it to be seen doing something.
ComponentDesc EditActions::starterComponent(const TypeDesc& type) const {
    const Assets& assets = *parts_.document().assets();
    const bool isAnimated = type.find("graph") != nullptr;
    Properties wanted{{"scatteredInstances", 30.0},
                      {"degreesPerSecond", 45.0},
                      {"followGround", true},
                      {"cullDistances", std::vector<Vec3>{{1, 30, 0}, {10, 0, 0}}},
                      {"points", std::vector<Vec3>{{0, 0, 0}, {0, 0, 5}, {5, 0, 5}, {5, 0, 0}}}};
    const auto mesh = std::ranges::find_if(
        assets.meshes, [&](const Mesh& each) { return each.skin.empty() != isAnimated && !each.sections.empty(); });
    if (mesh != assets.meshes.end()) {
        wanted["mesh"] = mesh->name;
        wanted["graph"] = graphFor(*mesh, parts_.document().scene(), assets);
    }
    if (type.find("notify") != nullptr) {
        // A handler need not show anything.
        wanted.erase("mesh");
    }
    std::erase_if(wanted, [&type](const auto& entry) { return type.find(entry.first) == nullptr; });
    return {type.name, type.name, 0, std::move(wanted)};
}

void EditActions::addComponentOf(const TypeDesc& type) {
    ObjectId parent = parts_.selection().object().value_or(ObjectId());
    const TypeDesc* parentType = parts_.document().typeOf(parent);
    if (type.find("position") == nullptr || parentType == nullptr || parentType->find("position") == nullptr) {
        parent.component = 0;
    }
    run(tr("Add %1").arg(toQt(type.name)), [&](Scene& scene) {
        return addComponent(scene, parent, starterComponent(type)).map([](ObjectId added) {
            return std::vector{added};
        });
    });
}

} // namespace fl
