// Writing `.flscene` files. What is written reads back as the same scene, and then gives the same bytes.
#pragma once

#include "core/model/scene/scene.h"

#include <filesystem>

namespace fl {

struct TypeRegistry;

/// The paths of model files are relative to `folder`, or with none, absolute.
[[nodiscard]] std::string sceneText(const Scene& scene, const TypeCatalog& types,
                                    const std::filesystem::path& folder = {});

/// If it fails, what was at the path is as it was. With no registry, the built-in types.
[[nodiscard]] Result<> saveScene(const Scene& scene, const std::string& path,
                                 const std::shared_ptr<const TypeRegistry>& types = nullptr);

/// The parts of a scene that are not actors.
enum class Definition : std::uint8_t { Material, Mesh, Graph, Montage, Action };

/// One of them as the file has it.
[[nodiscard]] std::string definitionText(const Scene& scene, const TypeCatalog& types, Definition kind,
                                         std::size_t index);
/// As the file spells them. `object` is empty for an action that has none.
struct ActionOutline {
    std::string verb;
    std::string object;
};
[[nodiscard]] ActionOutline outlineOf(const TimedAction& action, const Scene& scene, const TypeCatalog& types);

/// The scene with that one replaced, or added if `index` is past the last. What used it follows a new name.
/// It has yet to pass checkScene().
[[nodiscard]] Result<Scene> withDefinition(const Scene& scene, const TypeCatalog& types, Definition kind,
                                           std::size_t index, std::string_view text);

} // namespace fl
