#include "core/assets/mesh_recipe.h"

#include "core/assets/humanoid.h"
#include "core/assets/lods/mesh_lods.h"
#include "core/assets/shapes.h"
#include "core/base/text.h"

namespace fl {
namespace {

Result<MaterialId> findMaterial(const Assets& assets, const std::string& name, const std::string& where) {
    const std::uint32_t index = indexOfName(assets.materials, name);
    if (index == noIndex) {
        return fail(unknownName(say("material"), name, namesOf(assets.materials)), where);
    }
    return MaterialId{index};
}

void appendShape(Mesh& mesh, const Mesh& shape, const Transform& placement) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const Affine affine = toAffine(placement);
    for (const Vertex& vertex : shape.vertices) {
        mesh.vertices.edit().push_back(
            {affine.point(vertex.position), placement.rotation * glm::normalize(vertex.normal / placement.scale)});
    }
    for (const std::uint32_t index : shape.indices) {
        mesh.indices.edit().push_back(first + index);
    }
}

Result<Mesh> buildFromParts(const Assets& assets, std::span<const MeshPart> parts) {
    Mesh mesh;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const MeshPart& part = parts[i];
        const std::string where = "/parts/" + std::to_string(i);
        const Result<MaterialId> material = findMaterial(assets, part.material, where + "/material");
        if (!material) {
            return tl::unexpected(material.error());
        }
        const Mesh shape = unitShape(part.shape, part.sides);
        const auto [countX, countY, countZ] = part.repeat;
        const std::size_t copies = static_cast<std::size_t>(countX) * countY * countZ;
        if (mesh.sections.empty() || mesh.sections.back().material != *material) {
            mesh.sections.push_back({static_cast<std::uint32_t>(mesh.indices.size()), 0, *material});
        }
        for (std::size_t copy = 0; copy < copies; ++copy) {
            const Vec3 cell(copy % countX, copy / countX % countY, copy / countX / countY);
            appendShape(mesh, shape, {part.position + cell * part.step, fromEulerDegrees(part.rotation), part.size});
        }
        mesh.sections.back().indexCount =
            static_cast<std::uint32_t>(mesh.indices.size()) - mesh.sections.back().firstIndex;
    }
    if (mesh.vertices.empty()) {
        return fail(say("A mesh needs at least one part, or \"humanoid\"."));
    }
    mesh.bounds = boxAround(mesh.vertices, &Vertex::position);
    return mesh;
}

Result<Mesh> buildFromLook(Assets& assets, const HumanoidLook& look) {
    std::array<MaterialId, humanoidMaterialCount> materials{};
    const std::array names{&look.shirt, &look.trousers, &look.skin, &look.hair, &look.shoes};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Result<MaterialId> material = findMaterial(assets, *names[i], "/humanoid");
        if (!material) {
            return tl::unexpected(material.error());
        }
        materials[i] = *material;
    }
    constexpr SkeletonId skeleton{0};
    if (assets.skeletons.empty()) {
        assets.skeletons.push_back(humanoidSkeleton());
        assets.clips = humanoidClips(assets[skeleton], skeleton);
    }
    Mesh mesh = humanoidMesh(assets[skeleton], materials);
    mesh.skeleton = skeleton;
    return mesh;
}

Result<> resolveMontage(Montage& montage, const Assets& assets) {

    montage.clip = ClipId{indexOfName(assets.clips, montage.clipName)};
    if (montage.clip == ClipId::None) {
        return fail(unknownName(say("clip"), montage.clipName, namesOf(assets.clips)), "/clip");
    }
    if (montage.sections.empty()) {
        montage.sections.push_back({montage.name});
    }
    const float duration = assets[montage.clip].duration;
    for (std::size_t i = 0; i < montage.sections.size(); ++i) {
        const MontageSection& section = montage.sections[i];
        const float end = i + 1 < montage.sections.size() ? montage.sections[i + 1].start : duration;
        if (section.start < 0 || end - section.start < shortestMontageSection ||
            (section.next != noIndex && section.next >= montage.sections.size())) {
            return fail(say("Sections start in order, and each lasts at least %1 s of the clip's %2 s.",
                            shortestMontageSection, duration),
                        "/sections/" + std::to_string(i));
        }
    }
    return {};
}

/// Before any is built, since that takes far longer.
Result<> checkTriangleCount(std::span<const MeshRecipe> recipes) {
    std::size_t triangles = 0;
    for (std::size_t mesh = 0; mesh < recipes.size(); ++mesh) {
        for (std::size_t i = 0; i < recipes[mesh].parts.size(); ++i) {
            const MeshPart& part = recipes[mesh].parts[i];
            const auto [countX, countY, countZ] = part.repeat;
            triangles += unitShape(part.shape, part.sides).indices.size() / 3 * countX * countY * countZ;
            if (triangles > maxGeneratedTriangles) {
                return fail(say("The scene's meshes would have more than %1 triangles.", maxGeneratedTriangles),
                            "/meshes/" + std::to_string(mesh) + "/parts/" + std::to_string(i));
            }
        }
    }
    return {};
}

Result<Mesh> buildMesh(Assets& assets, const MeshRecipe& recipe) {
    Result<Mesh> mesh =
        recipe.humanoid ? buildFromLook(assets, *recipe.humanoid) : buildFromParts(assets, recipe.parts);
    if (!mesh) {
        return mesh;
    }
    mesh->name = recipe.name;
    if (recipe.waves) {
        // The simplifier sees it at rest, and would take the vertices that the waves need.
        mesh->waves = recipe.waves;
        mesh->bounds.extent.y += recipe.waves->height;
    } else {
        buildLods(*mesh, recipe.lodScreenSizes);
    }
    return mesh;
}

/// Nothing for the humanoid, which comes with its skeleton and clips and is quick to build.
std::optional<Mesh> takeBuilt(const Assets& assets, const MeshRecipe& recipe, const BuiltMeshes& built) {
    const auto same = std::ranges::find(built.recipes, recipe);
    if (same == built.recipes.end() || recipe.humanoid) {
        return std::nullopt;
    }
    Mesh mesh = built.assets->meshes[static_cast<std::size_t>(same - built.recipes.begin())];
    bool hasAllMaterials = true;
    const auto renumber = [&](std::vector<Section>& sections) {
        for (Section& section : sections) {
            section.material = MaterialId{indexOfName(assets.materials, (*built.assets)[section.material].name)};
            hasAllMaterials = hasAllMaterials && section.material != MaterialId::None;
        }
    };
    renumber(mesh.sections);
    std::ranges::for_each(mesh.coarser, renumber, &MeshLod::sections);
    return hasAllMaterials ? std::optional(std::move(mesh)) : std::nullopt;
}

} // namespace

Result<Assets> buildAssets(std::vector<Material> materials, std::span<const MeshRecipe> recipes,
                           const BuiltMeshes& built) {
    Assets assets{.materials = std::move(materials)};
    if (const Result<> within = checkTriangleCount(recipes); !within) {
        return tl::unexpected(within.error());
    }
    for (const MeshRecipe& recipe : recipes) {
        std::optional<Mesh> known = takeBuilt(assets, recipe, built);
        Result<Mesh> mesh = known ? std::move(*known) : buildMesh(assets, recipe);
        if (!mesh) {
            return failWithin("/meshes/" + std::to_string(assets.meshes.size()), mesh.error());
        }
        assets.meshes.push_back(std::move(*mesh));
    }
    return assets;
}

Result<> addMontages(Assets& assets, std::vector<Montage> montages) {
    for (std::size_t i = 0; i < montages.size(); ++i) {
        if (const Result<> done = resolveMontage(montages[i], assets); !done) {
            return failWithin("/montages/" + std::to_string(i), done.error());
        }
    }
    assets.montages = std::move(montages);
    return {};
}

} // namespace fl
