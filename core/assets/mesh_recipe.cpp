#include "core/assets/mesh_recipe.h"

#include "core/assets/humanoid.h"
#include "core/assets/shapes.h"
#include "core/base/text.h"

#include <map>
#include <numeric>

namespace fl {
namespace {

/// Beyond those that drafts would have. More are left to finishDrafts().
constexpr std::size_t mostTrianglesAtOnce = 16384;

Result<MaterialId> findMaterial(const Assets& assets, const std::string& name, const std::string& where) {
    const MaterialId material = assets.materialNamed(name);
    if (material == MaterialId::None) {
        return fail(unknownName(say("material"), name, namesOf(assets.materials)), where);
    }
    return material;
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

void requireHumanoid(Assets& assets) {
    static const Skeleton skeleton = humanoidSkeleton();
    static const std::vector<Clip> clips = humanoidClips(skeleton, SkeletonId{0});
    if (assets.skeletons.empty()) {
        assets.skeletons.push_back(skeleton);
        assets.clips = clips;
    }
}

Result<Mesh> buildFromLook(const Assets& assets, const HumanoidLook& look) {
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
    Mesh mesh = humanoidMesh(assets[skeleton], materials);
    mesh.skeleton = skeleton;
    return mesh;
}

Result<> resolveMontage(Montage& montage, const Assets& assets) {

    montage.clip = assets.clipNamed(montage.clipName);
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

std::size_t trianglesOfPart(const MeshPart& part) {
    const auto [countX, countY, countZ] = part.repeat;
    return unitShapeTriangles(part.shape, part.sides) * countX * countY * countZ;
}

std::size_t trianglesOfRecipe(const MeshRecipe& recipe) {
    return std::transform_reduce(recipe.parts.begin(), recipe.parts.end(), std::size_t{0}, std::plus(),
                                 trianglesOfPart);
}

/// It fills about the same space.
MeshRecipe draftOf(MeshRecipe recipe) {
    constexpr int mostSides = 6;
    for (MeshPart& part : recipe.parts) {
        part.sides = std::min(part.sides, mostSides);
        for (int axis = 0; axis < 3; ++axis) {
            part.step[axis] *= static_cast<float>(part.repeat[axis] - 1);
            part.repeat[axis] = std::min(part.repeat[axis], 2);
        }
    }
    return recipe;
}

/// Before any is built, since that takes far longer.
Result<> checkTriangleCount(std::span<const MeshRecipe> recipes) {
    std::size_t triangles = 0;
    for (std::size_t mesh = 0; mesh < recipes.size(); ++mesh) {
        for (std::size_t i = 0; i < recipes[mesh].parts.size(); ++i) {
            const MeshPart& part = recipes[mesh].parts[i];
            triangles += trianglesOfPart(part);
            if (triangles > maxGeneratedTriangles) {
                return fail(say("The scene's meshes would have more than %1 triangles.", maxGeneratedTriangles),
                            "/meshes/" + std::to_string(mesh) + "/parts/" + std::to_string(i));
            }
        }
    }
    return {};
}

/// Without its LODs.
Result<Mesh> buildMesh(const Assets& assets, const MeshRecipe& recipe) {
    Result<Mesh> mesh =
        recipe.humanoid ? buildFromLook(assets, *recipe.humanoid) : buildFromParts(assets, recipe.parts);
    if (!mesh) {
        return mesh;
    }
    mesh->name = recipe.name;
    if (recipe.waves) {

        mesh->waves = recipe.waves;
        mesh->bounds.extent.y += recipe.waves->height;
    }
    return mesh;
}

void requestLods(Mesh& mesh, const MeshRecipe& recipe, std::vector<LodRequest>& requests) {
    // The simplifier sees a mesh with waves at rest, and would take the vertices that they need.
    if (!recipe.waves && !mesh.isDraft) {
        requests.push_back({&mesh, recipe.lodScreenSizes});
    }
}

/// `same` is where `built` has a recipe of its name.
std::optional<Mesh> takeBuilt(const Assets& assets, const MeshRecipe& recipe, const BuiltMeshes& built,
                              std::uint32_t same) {
    if (same == noIndex || built.recipes[same] != recipe) {
        return std::nullopt;
    }
    Mesh mesh = built.assets->meshes[same];
    bool hasAllMaterials = true;
    const auto renumber = [&](std::vector<Section>& sections) {
        for (Section& section : sections) {
            section.material = assets.materialNamed((*built.assets)[section.material].name);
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
    const NameIndex builtIndex;
    std::vector<LodRequest> requests;
    std::size_t spareTriangles = mostTrianglesAtOnce;
    // The requests point into it.
    assets.meshes.reserve(recipes.size());
    for (const MeshRecipe& recipe : recipes) {
        if (recipe.humanoid) {
            requireHumanoid(assets);
        }
        const std::uint32_t same = builtIndex.find(built.recipes, recipe.name, &MeshRecipe::name);
        if (std::optional<Mesh> known = takeBuilt(assets, recipe, built, same)) {
            assets.meshes.push_back(std::move(*known));
            continue;
        }
        const MeshRecipe draft = draftOf(recipe);
        const std::size_t saved = trianglesOfRecipe(recipe) - trianglesOfRecipe(draft);
        const bool isDraft = saved > spareTriangles;
        spareTriangles -= isDraft ? 0 : saved;
        Result<Mesh> mesh = buildMesh(assets, isDraft ? draft : recipe);
        if (!mesh) {
            return failWithin("/meshes/" + std::to_string(assets.meshes.size()), mesh.error());
        }
        mesh->isDraft = isDraft;
        requestLods(assets.meshes.emplace_back(std::move(*mesh)), recipe, requests);
    }
    addLods(requests, {});
    return assets;
}

void finishDrafts(Assets& assets, std::span<const MeshRecipe> recipes, const BuildOptions& options) {
    std::map<std::size_t, Mesh> finished;
    std::vector<LodRequest> requests;
    for (std::size_t place = 0; place < recipes.size() && !options.progress.stop.stop_requested(); ++place) {
        // Its draft has been built from the same materials, so this cannot fail.
        if (assets.meshes[place].isDraft) {
            requestLods(finished[place] = buildMesh(assets, recipes[place]).value(), recipes[place], requests);
        }
    }
    addLods(requests, options);
    if (options.progress.stop.stop_requested()) {
        return;
    }
    for (auto& [place, mesh] : finished) {
        assets.meshes[place] = std::move(mesh);
    }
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
