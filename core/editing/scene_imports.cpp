#include "core/editing/scene_imports.h"

#include "core/assets/asset_merging.h"
#include "core/editing/scene_edits.h"
#include "core/editing/scene_references.h"
#include "core/model/scene/material_fields.h"
#include "core/model/scene/scene_query.h"

#include <algorithm>

namespace fl {

namespace {

void addPlaceholders(Assets& assets, const Scene& scene, const TypeCatalog& types) {
    std::map<PropertyKind, std::set<std::string>> missing;
    // What a draft lacks is one of its mistakes, and stays one.
    forEachValue(scene, types, scene.draftGraphs, [&](const PropertyDesc& property, const Value& value) {
        const auto* name = std::get_if<std::string>(&value);
        if (name != nullptr && !name->empty() &&
            (property.kind == PropertyKind::Bone || std::ranges::any_of(scene.imports, [&](const ImportDesc& each) {
                 return name->starts_with(each.assetPrefix());
             }))) {
            missing[property.kind].insert(*name);
        }
    });
    std::ranges::for_each(assets.meshes, [&](const Mesh& each) { missing[PropertyKind::Mesh].erase(each.name); });
    std::ranges::for_each(assets.materials,
                          [&](const Material& each) { missing[PropertyKind::Material].erase(each.name); });
    std::ranges::for_each(assets.clips, [&](const Clip& each) { missing[PropertyKind::Clip].erase(each.name); });
    for (const Skeleton& skeleton : assets.skeletons) {
        std::ranges::for_each(skeleton.jointNames,
                              [&](const std::string& name) { missing[PropertyKind::Bone].erase(name); });
    }

    const auto magenta = [](std::string name) {
        return Material{.name = std::move(name), .color = {1, 0.1F, 0.85F}, .isPlaceholder = true};
    };
    std::vector<MeshRecipe> boxes;
    const std::string materialName = freeName(assets.materials, "Missing asset");
    for (const std::string& name : missing[PropertyKind::Mesh]) {
        boxes.push_back({name, {{.material = materialName}}});
    }
    if (Result<Assets> more = buildAssets({magenta(materialName)}, boxes); more && !boxes.empty()) {
        std::ranges::for_each(more->meshes, [](Mesh& mesh) { mesh.isPlaceholder = true; });
        appendAssets(assets, *more);
    }
    std::ranges::transform(missing[PropertyKind::Material], std::back_inserter(assets.materials), magenta);
    for (const std::string& name : missing[PropertyKind::Clip]) {
        assets.clips.push_back({.name = name, .duration = Clip::placeholderSeconds});
    }
    if (const std::set<std::string>& bones = missing[PropertyKind::Bone]; !bones.empty()) {
        assets.skeletons.push_back({.jointNames = {bones.begin(), bones.end()},
                                    .parents = std::vector(bones.size(), noIndex),
                                    .inverseBind = std::vector<Affine>(bones.size()),
                                    .rest = Pose(bones.size(), 0)});
    }
}

void applyEdits(Assets& assets, const Scene& scene) {
    for (const MaterialEdit& edit : scene.materialEdits) {
        if (const std::uint32_t index = raw(assets.materialNamed(edit.name)); index != noIndex) {
            applyProperties(assets.materials[index], edit.properties);
        }
    }
    for (const MeshEdit& edit : scene.meshEdits) {
        if (indexOfName(scene.meshes, edit.name) == noIndex) {
            applyEdit(assets, edit);
        }
    }
    for (const ClipEdit& edit : scene.clipEdits) {
        applyEdit(assets, edit);
    }
}

Result<> checkGlowCurves(const Assets& assets) {
    const std::vector<std::string> known =
        assets.skeletons.empty() ? std::vector<std::string>() : assets.skeletons.front().curveNames;
    for (std::size_t i = 0; i < assets.materials.size(); ++i) {
        const std::string& curve = assets.materials[i].glowCurve;
        if (!curve.empty() && std::ranges::count(known, curve) == 0) {
            return fail(unknownName(say("curve"), curve, known), "/materials/" + std::to_string(i) + "/glowCurve");
        }
    }
    return {};
}

/// A model's clip may have become shorter. The sections past its end wait in the scene until it is long enough again.
std::vector<Montage> montagesThatFit(const Scene& scene, const Assets& assets) {
    std::vector<Montage> montages = scene.montages;
    for (Montage& montage : montages) {
        const std::uint32_t clip = raw(assets.clipNamed(montage.clipName));
        if (clip == noIndex || importOfAsset(scene, montage.clipName) == nullptr) {
            continue;
        }
        std::vector<MontageSection>& sections = montage.sections;
        while (!sections.empty() && assets.clips[clip].duration - sections.back().start < shortestMontageSection) {
            sections.pop_back();
        }
        for (MontageSection& section : sections) {
            if (section.next >= sections.size()) {
                section.next = noIndex;
            }
        }
    }
    return montages;
}

} // namespace

ImportDesc renamedImport(ImportDesc import, const std::string& name) {
    const std::size_t prefixLength = import.assetPrefix().size();
    import.name = name;
    ImportedModel model = *import.model;
    const auto rename = [&](auto& asset) { asset.name.replace(0, prefixLength, import.assetPrefix()); };
    std::ranges::for_each(model.assets.meshes, rename);
    std::ranges::for_each(model.assets.materials, rename);
    std::ranges::for_each(model.assets.clips, rename);
    import.model = std::make_shared<const ImportedModel>(std::move(model));
    return import;
}

void removeImport(Scene& scene, std::string_view name) {
    std::vector<ObjectId> actors;
    for (const ActorDesc& actor : scene.actors) {
        if (actor.origin && actor.origin->import == name) {
            actors.push_back({{actor.id}});
        }
    }
    removeObjects(scene, actors);
    const auto isOfModel = [prefix = std::string(name) + ": "](const auto& item) {
        return item.name.starts_with(prefix);
    };
    std::erase_if(scene.graphs, isOfModel);
    std::erase_if(scene.materialEdits, isOfModel);
    std::erase_if(scene.meshEdits, isOfModel);
    std::erase_if(scene.clipEdits, isOfModel);
    std::erase_if(scene.imports, [name](const ImportDesc& import) { return import.name == name; });
}

Result<Assets> assetsOf(const Scene& scene, const TypeCatalog& types, const BuiltMeshes& built) {
    Result<Assets> assets = buildAssets(scene.materials, scene.meshes, built);
    if (!assets) {
        return assets;
    }
    for (const ImportDesc& import : scene.imports) {
        if (import.model) {
            appendAssets(*assets, import.model->assets);
        }
    }
    applyEdits(*assets, scene);
    if (!scene.imports.empty()) {
        addPlaceholders(*assets, scene, types);
    } else if (const Result<> checked = checkGlowCurves(*assets); !checked) {
        // With a model, the curve may be one that its file has lost, which must not stop the scene from opening.
        return tl::unexpected(checked.error());
    }
    return addMontages(*assets, montagesThatFit(scene, *assets)).map([&] { return std::move(*assets); });
}

void setImportScale(Scene& scene, std::string_view name, float scale) {
    ImportDesc& import = scene.imports[indexOfName(scene.imports, name)];
    const float factor = scale / std::exchange(import.scale, scale);
    std::map<NodeIdentity, const ActorDesc*> tops;
    for (const ActorDesc& given : import.model->actors) {
        if (!given.attachTo) {
            tops[given.origin->node] = &given;
        }
    }
    for (ActorDesc& actor : scene.actors) {
        const auto top = actor.origin && actor.origin->import == name ? tops.find(actor.origin->node) : tops.end();
        if (top == tops.end()) {
            continue;
        }
        ComponentDesc& root = actor.components.front();
        const ComponentDesc scaled = atImportScale(*top->second, import).components.front();
        root.read = scaled.read;
        root.assumed = scaled.assumed;
        if (const auto own = root.properties.find("scale"); own != root.properties.end()) {
            std::get<Vec3>(own->second) *= factor;
        }
    }
}

ActorDesc atImportScale(ActorDesc actor, const ImportDesc& import) {
    if (actor.attachTo || import.scale == 1) {
        return actor;
    }
    ComponentDesc& root = actor.components.front();
    if (!root.read.contains("scale")) {
        root.assumed.try_emplace("scale", Vec3(1));
    }
    for (Properties* layer : {&root.read, &root.assumed}) {
        for (const char* property : {"position", "scale"}) {
            if (const auto found = layer->find(property); found != layer->end()) {
                std::get<Vec3>(found->second) *= import.scale;
            }
        }
    }
    return actor;
}

std::vector<std::string> modelFilesOf(const Scene& scene) {
    std::vector<std::string> files;
    for (const ImportDesc& import : scene.imports) {
        files.push_back(import.path);
        std::ranges::transform(import.model->parts, std::back_inserter(files), &ModelPart::path);
    }
    return files;
}

std::vector<std::string> outsideFilesOf(const ImportedModel& model) {
    std::vector<std::string> files;
    for (const ModelPart& part : model.parts) {
        if (part.isOutside) {
            files.push_back(part.path);
        }
    }
    return files;
}

std::optional<std::string> firstPlaceholderIn(const Assets& assets) {
    if (const auto mesh = std::ranges::find_if(assets.meshes, &Mesh::isPlaceholder); mesh != assets.meshes.end()) {
        return mesh->name;
    }
    if (const auto clip = std::ranges::find_if(assets.clips, &Clip::isPlaceholder); clip != assets.clips.end()) {
        return clip->name;
    }
    const auto material = std::ranges::find_if(assets.materials, &Material::isPlaceholder);
    return material != assets.materials.end() ? std::optional(material->name) : std::nullopt;
}

Viewpoint viewpointFor(const Box& bounds) {
    const auto bounded = [](Vec3 point) {
        return roundedForEditing(glm::clamp(point, Vec3(-largestCoordinate), Vec3(largestCoordinate)));
    };
    return {bounded(bounds.center + glm::normalize(Vec3(0.8F, 0.5F, 1)) * bounds.radius() * 3.0F),
            bounded(bounds.center)};
}

} // namespace fl
