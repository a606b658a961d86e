// Meshes as a scene describes them: a list of simple shapes, or the generated humanoid.
#pragma once

#include "core/assets/assets.h"
#include "core/assets/lods/mesh_building.h"
#include "core/base/result.h"

#include <optional>

namespace fl {

/// Each stands on its origin and fills a box of its size. A gable's ridge runs along X; a plane and a grid
/// face up.
enum class Shape : std::uint8_t { Box, Plane, Cylinder, Cone, Sphere, Gable, Pyramid, Grid, Rock };
inline constexpr EnumNames<Shape> shapeNames{
    {Shape::Box, "box"},         {Shape::Plane, "plane"},   {Shape::Cylinder, "cylinder"},
    {Shape::Cone, "cone"},       {Shape::Sphere, "sphere"}, {Shape::Gable, "gable"},
    {Shape::Pyramid, "pyramid"}, {Shape::Grid, "grid"},     {Shape::Rock, "rock"},
};

inline constexpr EnumNames<Shape> shapeCaptions{
    {Shape::Box, phrase("Box")},         {Shape::Plane, phrase("Plane")},   {Shape::Cylinder, phrase("Cylinder")},
    {Shape::Cone, phrase("Cone")},       {Shape::Sphere, phrase("Sphere")}, {Shape::Gable, phrase("Gable")},
    {Shape::Pyramid, phrase("Pyramid")}, {Shape::Grid, phrase("Grid")},     {Shape::Rock, phrase("Rock")},
};

struct MeshPart {
    Shape shape = Shape::Box;
    std::string material;
    Vec3 size{1};
    Vec3 position{0};
    Vec3 rotation{0}; ///< Euler degrees.
    int sides = 10;   ///< Round a cylinder, cone or sphere; along a grid; along each of a rock's six faces.
    std::array<int, 3> repeat{1, 1, 1};
    Vec3 step{0}; ///< Between copies, along each of the mesh's axes.

    bool operator==(const MeshPart&) const = default;
};

struct HumanoidLook {
    std::string shirt;
    std::string trousers;
    std::string skin;
    std::string hair;
    std::string shoes;

    bool operator==(const HumanoidLook&) const = default;
};

struct MeshRecipe {
    std::string name;
    std::vector<MeshPart> parts;
    std::optional<HumanoidLook> humanoid;
    std::optional<std::vector<float>> lodScreenSizes; ///< See LodRequest.
    std::optional<Waves> waves;
    bool virtualized = false;

    bool operator==(const MeshRecipe&) const = default;
};

inline constexpr std::size_t maxGeneratedTriangles = 5'000'000;

/// Meshes that need not be built again: the first of `assets`, which were made from these recipes.
struct BuiltMeshes {
    std::span<const MeshRecipe> recipes;
    const Assets* assets = nullptr;
};

/// The humanoid's skeleton and clips are added if a recipe uses it. It takes only milliseconds, so that an edit can
/// wait for it: a large mesh is left as a draft, with few sides and only its outermost copies.
[[nodiscard]] Result<Assets> buildAssets(std::vector<Material> materials, std::span<const MeshRecipe> recipes,
                                         const BuiltMeshes& built = {});

/// Of assets that buildAssets() made from these recipes. If it is stopped, they stay drafts.
void finishDrafts(Assets& assets, std::span<const MeshRecipe> recipes, const BuildOptions& options);

inline constexpr float shortestMontageSection = 0.01F; ///< In seconds.

/// Finds each one's clip, and checks its sections.
[[nodiscard]] Result<> addMontages(Assets& assets, std::vector<Montage> montages);

} // namespace fl
