// Reading glTF 2.0 files, `.gltf` and `.glb`. docs/importing.md says what each part of one becomes, and the limits.
#pragma once

#include "core/assets/lods/mesh_building.h"
#include "core/base/progress.h"
#include "core/model/scene/scene.h"

namespace fl {

inline constexpr std::array<std::string_view, 2> modelExtensions{".gltf", ".glb"};
/// By its name.
[[nodiscard]] bool isModelFile(std::string_view source);

/// Named after the file, and not yet read.
[[nodiscard]] ImportDesc importOf(std::string_view path, ImportRole role);

/// An error names the file and the place in it.
[[nodiscard]] Result<ImportedModel> readModel(const ImportDesc& import, const TypeCatalog& types,
                                              const BuildOptions& options = {});

/// Of the file's default scene.
struct ModelFacts {
    std::uint64_t triangles = 0; ///< Instances counted.
    std::size_t meshNodes = 0;
    std::optional<std::pair<Vec3, Vec3>> bounds;      ///< Of the vertices of meshes that are not skinned, at rest.
    std::vector<std::pair<std::string, float>> clips; ///< Names, which may be empty, and durations.
    std::vector<Vec3> nodes; ///< World positions by the file's index, if a moment was asked for.
    ImportedModel model;     ///< With no LODs.
};

struct ClipMoment {
    std::uint32_t clip = 0;
    float time = 0;
};

[[nodiscard]] Result<ModelFacts> inspectModel(std::string_view path, const TypeCatalog& types,
                                              std::optional<ClipMoment> moment);

} // namespace fl
