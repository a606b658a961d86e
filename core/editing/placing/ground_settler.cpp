#include "core/editing/placing/ground_settler.h"

#include "core/model/scene/scene_query.h"

#include <unordered_map>

namespace fl {
namespace {

const TypeDesc& typeIn(const TypeCatalog& types, const ComponentDesc& component) {
    return types.components[indexOfName(types.components, component.type)];
}

bool isCarried(const Scene& scene, const TypeCatalog& types, ObjectId object) {
    const auto movesRoot = [&types](const ComponentDesc& component) { return typeIn(types, component).movesRoot; };
    for (std::optional link = object; link; link = parentOf(scene, *link)) {
        const ComponentDesc* component = findComponent(scene, *link);
        // A scattered actor may itself be waiting for its height.
        if (component == nullptr || link->actor.ordinal != 0 || typeIn(types, *component).find("graph") != nullptr ||
            std::ranges::any_of(componentsOf(scene, link->actor), movesRoot)) {
            return true;
        }
    }
    return false;
}

/// In the component's space: its instances that were placed one by one, or else itself.
std::vector<Affine> copiesOf(const Scene& scene, const TypeDesc& type, ObjectId object) {
    if (type.find("instances") == nullptr) {
        return {Affine()};
    }
    const auto list = [&](const char* name) {
        return std::get<std::vector<Vec3>>(authoredValue(scene, object, name).value_or(std::vector<Vec3>()));
    };
    const std::vector<Vec3> positions = list("instances");
    std::vector<Vec3> rotations = list("instanceRotations");
    std::vector<Vec3> scales = list("instanceScales");
    rotations.resize(positions.size(), Vec3(0));
    scales.resize(positions.size(), Vec3(1));
    std::vector<Affine> copies;
    copies.reserve(positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) {
        copies.push_back(toAffine({positions[i], fromEulerDegrees(rotations[i]), scales[i]}));
    }
    return copies;
}

std::vector<GroundPiece> groundPiecesOf(const Scene& scene, const TypeCatalog& types, const Assets& assets) {
    std::unordered_map<std::string_view, MeshId> meshes;
    for (std::uint32_t index = 0; index < assets.meshes.size(); ++index) {
        if (canBeGround(assets.meshes[index])) {
            meshes.emplace(assets.meshes[index].name, MeshId{index});
        }
    }
    std::vector<GroundPiece> pieces;
    for (const ActorDesc& actor : scene.actors) {
        for (std::uint32_t index = 0; index < actor.components.size(); ++index) {
            const ObjectId object{{actor.id}, index};
            const Value name = authoredValue(scene, object, "mesh").value_or(std::string());
            const auto* text = std::get_if<std::string>(&name);
            const auto mesh = text != nullptr ? meshes.find(*text) : meshes.end();
            if (mesh == meshes.end() || isCarried(scene, types, object)) {
                continue;
            }
            const Affine world = authoredWorld(scene, object);
            for (const Affine& copy : copiesOf(scene, typeIn(types, actor.components[index]), object)) {
                pieces.push_back({mesh->second, world * copy});
            }
        }
    }
    return pieces;
}

/// By name, the largest scale that each has in the rule's actors.
std::map<std::string, float> scalesOfMeshes(const ScatterDesc& rule) {
    std::map<std::string, float> byMesh;
    std::vector<float> byComponent;
    for (const ComponentDesc& component : rule.components) {
        const auto own = component.properties.find("scale");
        const Vec3* given = own != component.properties.end() ? std::get_if<Vec3>(&own->second) : nullptr;
        const Vec3 size = glm::abs(given != nullptr ? *given : Vec3(1));
        const float inherited = component.parent < byComponent.size() ? byComponent[component.parent] : 1;
        byComponent.push_back(inherited * std::max({size.x, size.y, size.z}));
        if (const auto mesh = component.properties.find("mesh");
            mesh != component.properties.end() && std::holds_alternative<std::string>(mesh->second)) {
            float& largest = byMesh[std::get<std::string>(mesh->second)];
            largest = std::max(largest, byComponent.back());
        }
    }
    return byMesh;
}

} // namespace

/// Copies do not stand on their original, or on its like: a piece of the same mesh that is not much wider.
const Ground& GroundSettler::groundFor(const ScatterDesc& rule, std::span<const GroundPiece> pieces,
                                       const Assets& assets) {
    const std::map<std::string, float> own = scalesOfMeshes(rule);
    std::vector<GroundPiece> others;
    std::ranges::copy_if(pieces, std::back_inserter(others), [&](const GroundPiece& piece) {
        const auto like = own.find(assets[piece.mesh].name);
        return like == own.end() ||
               std::max(glm::length(piece.world.column(0)), glm::length(piece.world.column(2))) > 2 * like->second;
    });
    ground_ = std::make_shared<const Ground>(assets, others, ground_.get());
    return *ground_;
}

std::set<std::uint32_t> GroundSettler::settle(Scene& scene, const TypeCatalog& types, const Assets& assets) {
    std::set<std::uint32_t> changed;
    const bool isNeeded = std::ranges::any_of(scene.scatters, &ScatterDesc::onGround);
    const std::vector<GroundPiece> pieces =
        isNeeded ? groundPiecesOf(scene, types, assets) : std::vector<GroundPiece>();
    for (ScatterDesc& rule : scene.scatters) {
        SharedVector<float> heights;
        if (rule.onGround) {
            const Ground& ground = groundFor(rule, pieces, assets);
            for (std::uint32_t ordinal = 1; ordinal <= rule.count; ++ordinal) {
                const Vec3 point = scatteredPosition(rule, scene.seed, ordinal);
                const std::optional<float> height = ground.heightNear(point);
                heights.edit().push_back(height ? *height + rule.heightAboveGround : point.y);
            }
        }
        if (heights != rule.settledHeights) {
            rule.settledHeights = std::move(heights);
            changed.insert(rule.id);
        }
    }
    return changed;
}

void GroundSettler::standLike(ScatterDesc& rule, Vec3 point, const Scene& scene, const TypeCatalog& types,
                              const Assets& assets) {
    if (const std::optional<float> height =
            groundFor(rule, groundPiecesOf(scene, types, assets), assets).heightNear(point)) {
        rule.onGround = true;
        rule.heightAboveGround = std::round((point.y - *height) * 100) / 100 + 0.0F;
    }
}

bool shapesGround(std::string_view property) {
    constexpr std::array names{"position",  "rotation",          "scale",         "mesh",
                               "instances", "instanceRotations", "instanceScales"};
    return std::ranges::find(names, property) != names.end();
}

} // namespace fl
