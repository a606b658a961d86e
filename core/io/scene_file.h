// Opening scenes: `.flscene` files, and the demos, which are such files compiled in. docs/scene-format.md has the
// format.
#pragma once

#include "core/engine/prepared_scene.h"

namespace fl {

inline constexpr std::uint32_t sceneFormatVersion = 1;

struct SceneLoadOptions {
    double scale = 1;                          ///< Multiplies the scatter counts.
    std::shared_ptr<const TypeRegistry> types; ///< The built-in ones, if null.
};

/// `source` is demo:NAME or a path. An error names the source and, where it has one, the line.
[[nodiscard]] Result<PreparedScenePtr> loadScene(std::string_view source, const SceneLoadOptions& options = {});
/// `text` is UTF-8; `source` is only for errors.
[[nodiscard]] Result<PreparedScenePtr> parseScene(std::string_view text, std::string_view source,
                                                  const SceneLoadOptions& options = {});

struct Demo {
    std::string name; ///< Without "demo:".
    std::string description;
};

/// In order of name.
[[nodiscard]] std::vector<Demo> listDemos();

} // namespace fl
