// The readers of a scene file's sections. Each throws a ReadFailure for what it cannot read.
#pragma once

#include "core/io/json/json_node.h"
#include "core/model/scene/scene.h"

#include <set>

namespace fl {

[[nodiscard]] std::vector<Material> readMaterials(const JsonNode& root);
[[nodiscard]] std::vector<MeshRecipe> readMeshes(const JsonNode& root);
void readAssetEdits(const JsonNode& root, Scene& scene);
[[nodiscard]] Vec3 readColor(const JsonNode& node);
[[nodiscard]] std::vector<GraphDesc> readGraphs(const JsonNode& root, const TypeCatalog& types);
[[nodiscard]] std::vector<Montage> readMontages(const JsonNode& root);
inline constexpr EnumNames<ImportRole> importRoleNames{
    {ImportRole::Assets, "assets"},
    {ImportRole::Actors, "actors"},
    {ImportRole::Stage, "stage"},
};
inline constexpr EnumNames<ScatterLayout> scatterLayoutNames{{ScatterLayout::Area, "area"},
                                                             {ScatterLayout::Line, "line"}};
[[nodiscard]] NodeIdentity readNodeIdentity(const JsonNode& node);

/// The actors and the scatter rules, which refer to each other by name.
void readActors(const JsonNode& root, const TypeCatalog& types, Scene& scene);
void readActions(const JsonNode& root, const TypeCatalog& types, Scene& scene);
[[nodiscard]] RunTasks readRecipe(const JsonNode& action, const Scene& scene);

/// What the paths in a value are looked up in.
struct PathContext {
    const Scene& scene;
    std::span<const ComponentDesc> siblings;
};
[[nodiscard]] Value readValue(const JsonNode& node, const PropertyDesc& property, const PathContext& paths);
/// Every member that is not one of `structuralKeys` is a property of the type.
[[nodiscard]] Properties readProperties(const JsonNode& node, const TypeDesc& type,
                                        const std::vector<std::string>& structuralKeys, const PathContext& paths);

/// Reads each item's "name", and refuses one that has come before.
class UniqueNames {
public:
    std::string read(const JsonNode& item) {
        const JsonNode node = item["name"];
        if (!seen_.insert(node.name()).second) {
            node.refuse(say("The name \"%1\" is used twice.", node.name()));
        }
        return node.name();
    }

private:
    std::set<std::string> seen_;
};

} // namespace fl
