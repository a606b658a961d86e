#include "widgets/editor/definitions/definition_kinds.h"

#include "core/editing/graph_edits.h"
#include "core/editing/scene_references.h"
#include "core/model/scene/scene_query.h"

namespace fl {

std::vector<DefinitionItem> listedAssets(const Scene& scene, std::span<const std::string> names, std::size_t own) {
    std::vector<DefinitionItem> items;
    for (const std::string& name : names) {
        const bool isOwn = items.size() < own;
        const ImportDesc* import = isOwn ? nullptr : importOfAsset(scene, name);
        items.push_back({name, toQt(isOwn ? name : nameWithinModel(scene, name)),
                         import != nullptr ? toQt(import->name) : QString(), isOwn});
    }
    return items;
}

FormField nameField(const Bound<Scene>& scene, std::optional<PropertyKind> kind, const std::string& name,
                    std::vector<std::string> taken, std::function<std::string&(Scene&)> nameIn) {
    std::erase(taken, name);
    return scene.field(
        Described("name", phrase("Name")).kind(PropertyKind::Text), name,
        [&document = scene.document, kind, name, taken, nameIn = std::move(nameIn)](Scene& edited, const Value& value) {
            const auto& entered = std::get<std::string>(value);
            return checkNewName(entered, taken).map([&] {
                nameIn(edited) = entered;
                followRename(edited, document.types(), kind, name, entered);
            });
        });
}

} // namespace fl
