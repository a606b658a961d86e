// Opening scenes: `.flscene` files, and the demos, which are such files compiled in. docs/scene-format.md has the
// format.
#pragma once

#include "core/base/progress.h"
#include "core/engine/prepared_scene.h"

#include <filesystem>

namespace fl {

inline constexpr std::uint32_t sceneFormatVersion = 2;

struct SceneLoadOptions {
    double scale = 1;                          ///< Multiplies the scatter counts.
    std::shared_ptr<const TypeRegistry> types; ///< The built-in ones, if null.
    Progress progress;
    std::filesystem::path folder;     ///< What the paths in a text are relative to. For a file it is the file's own.
    std::vector<ImportDesc> known;    ///< Models that need not be read again.
    bool virtualizes = false;         ///< Every mesh that can be is virtualised.
    std::filesystem::path buildCache; ///< Empty, to keep no LOD or cluster tree on disk.
    /// Hears of each model file that has changed since the scene was saved. May be empty.
    std::function<void(const ImportDesc&, const Message& changes)> onModelChanged;
};

/// `source` is demo:NAME, or the path of a scene or a glTF file. An error names the source and, where it has one, the
/// line.
[[nodiscard]] Result<PreparedScenePtr> loadScene(std::string_view source, const SceneLoadOptions& options = {});
/// `text` is UTF-8; `source` is only for errors.
[[nodiscard]] Result<PreparedScenePtr> parseScene(std::string_view text, std::string_view source,
                                                  const SceneLoadOptions& options = {});

/// The same, with its model files read, and not yet checked.
[[nodiscard]] Result<Scene> readSceneText(std::string_view text, std::string_view source,
                                          const SceneLoadOptions& options = {});

/// What File > New opens: a floor, a camera, the sun, and some shapes to place.
inline constexpr std::string_view newSceneSource = "new:";

struct Demo {
    std::string name; ///< Without "demo:".
    std::string description;
};

/// In order of name.
[[nodiscard]] std::vector<Demo> listDemos();

} // namespace fl
