#include "core/editing/placing/placing.h"

#include "core/editing/scene_edits.h"
#include "core/editing/scene_references.h"
#include "core/model/scene/scene_query.h"

namespace fl {
namespace {

constexpr int roundShapeSides = 20;

bool isRound(Shape shape) {
    return shape == Shape::Sphere || shape == Shape::Cylinder || shape == Shape::Cone;
}

/// The point of a model that goes where it is dropped: its origin, unless that is far from all that it has.
Vec3 footOf(const Box& bounds) {
    return glm::length(bounds.center) <= 2 * bounds.radius() ? Vec3(0) : bounds.center - axisY * bounds.extent.y;
}

bool isLoneCharacter(const ImportedModel& model) {
    constexpr float largestRadius = 10;
    return model.bounds.radius() < largestRadius &&
           std::ranges::any_of(model.assets.meshes, [](const Mesh& mesh) { return !mesh.skin.empty(); });
}

} // namespace

void landImport(Scene& scene, const std::string& import, std::uint32_t firstNew, std::optional<Landing> landing) {
    const ImportDesc& desc = scene.imports[indexOfName(scene.imports, import)];
    if (landing && landing->isOnlyForCharacter && !isLoneCharacter(*desc.model)) {
        landing.reset();
    }
    const auto isTop = [&import](const ActorDesc& actor) {
        return actor.origin && actor.origin->import == import && !actor.attachTo;
    };
    if (std::ranges::count_if(scene.actors, isTop) != 1) {
        return;
    }
    const ActorDesc& original = *std::ranges::find_if(scene.actors, isTop);
    ObjectId top{{original.id}};
    const Properties& read = original.components.front().read;
    const Vec3 inFile = read.contains("position") ? std::get<Vec3>(read.at("position")) : Vec3(0);
    if (original.id >= firstNew && original.name != import) {
        findActor(scene, original.id)->name = NamePool(scene).take(import);
    } else if (original.id < firstNew && landing) {
        top = duplicateObjects(scene, std::array{top}).front();
    }
    if (landing) {
        exchangeStoredValue(scene, top, "position",
                            roundedForEditing(landing->place + inFile - footOf(desc.model->bounds) * desc.scale));
    }
}

std::vector<ObjectId> toSelectAfterImport(const Scene& scene, const ImportedModel& model, std::uint32_t firstNew) {
    std::vector<ObjectId> tops;
    std::vector<ObjectId> characters;
    for (const ActorDesc& actor : scene.actors) {
        const ObjectId object{{actor.id}};
        if (actor.id >= firstNew && !actor.attachTo) {
            tops.push_back(object);
        }
        if (actor.id >= firstNew && authoredValue(scene, object, "graph")) {
            characters.push_back(object);
        }
    }
    return characters.size() == 1 && isLoneCharacter(model) ? characters : tops;
}

std::string requireShapeMesh(Scene& scene, Shape shape) {
    MeshPart part{.shape = shape, .sides = isRound(shape) ? roundShapeSides : MeshPart().sides};
    for (const MeshRecipe& mesh : scene.meshes) {
        part.material = mesh.parts.empty() ? std::string() : mesh.parts.front().material;
        if (mesh == MeshRecipe{mesh.name, {part}}) {
            return mesh.name;
        }
    }
    part.material = "Basic shape";
    if (indexOfName(scene.materials, part.material) == noIndex) {
        scene.materials.push_back({part.material, Vec3(180, 184, 190) / 255.0F});
    }
    std::string name = shapeNames[shape];
    name.front() = static_cast<char>(std::toupper(name.front()));
    scene.meshes.push_back({freeName(scene.meshes, name), {part}});
    return scene.meshes.back().name;
}

std::optional<ObjectId> pathFollowerOf(const Scene& scene, const TypeCatalog& types, ActorId actor) {
    const std::span components = componentsOf(scene, actor);
    for (std::uint32_t index = 0; index < components.size(); ++index) {
        const TypeDesc& type = types.components[indexOfName(types.components, components[index].type)];
        if (const PropertyDesc* points = type.find("points");
            type.movesRoot && points != nullptr && points->kind == PropertyKind::Points) {
            return ObjectId{actor, index};
        }
    }
    return std::nullopt;
}

} // namespace fl
