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

} // namespace fl
