#include "core/model/scene_imports.h"

#include "core/model/scene_edits.h"
#include "core/model/scene_query.h"
#include "core/model/scene_references.h"

#include <algorithm>

namespace fl {

namespace {

bool isFromFile(const ComponentDesc& component) {
    return !component.read.empty() || !component.assumed.empty();
}

void takeFromFile(ActorDesc& actor, const ActorDesc& fresh, const TypeCatalog& types) {
    for (const ComponentDesc& given : fresh.components) {
        auto own =
            &given == fresh.components.data()
                ? actor.components.begin()
                : std::find_if(actor.components.begin() + 1, actor.components.end(),
                               [&](const ComponentDesc& each) { return each.type == given.type && isFromFile(each); });
        if (own == actor.components.end()) {
            own = actor.components.insert(own, {freeName(actor.components, given.name)});
        }
        own->type = given.type;
        own->read = given.read;
        own->assumed = given.assumed;
        const TypeDesc& type = types.components[indexOfName(types.components, given.type)];
        std::erase_if(own->properties, [&type](const auto& entry) { return type.find(entry.first) == nullptr; });
    }
}

/// Removes the actors whose nodes have gone, unless the user has a stake in them or in what hangs from them.
void dropOrphans(Scene& scene, std::set<std::uint32_t> orphans) {
    for (const ActorDesc& actor : scene.actors) {
        const bool isEdited = (actor.origin && actor.origin->reattached) ||
                              std::ranges::any_of(actor.components, [](const ComponentDesc& each) {
                                  return !each.properties.empty() || !isFromFile(each);
                              });
        std::optional<ObjectId> link = isEdited ? ObjectId{{actor.id}} : std::optional<ObjectId>();
        for (std::size_t depth = 0; link && !orphans.empty() && depth <= maxAttachmentDepth; ++depth) {
            orphans.erase(link->actor.source);
            link = parentOf(scene, {link->actor});
        }
    }
    remapReferences(scene, [&](ObjectId object) {
        return orphans.contains(object.actor.source) ? std::nullopt : std::optional(object);
    });
    std::erase_if(scene.actors, [&](const ActorDesc& actor) { return orphans.contains(actor.id); });
}

void followNodes(Scene& scene, const ImportDesc& import, const TypeCatalog& types) {
    std::map<std::string, std::size_t> known;
    for (std::size_t place = 0; place < scene.actors.size(); ++place) {
        if (const auto& origin = scene.actors[place].origin; origin && origin->import == import.name) {
            known[origin->node] = place;
        }
    }
    NamePool names(scene);
    std::uint32_t nextId = nextSourceId(scene);
    // By the model's ids, in which a parent comes before its children.
    std::vector<std::optional<ObjectId>> roots(import.model->actors.size() + 1);
    for (const ActorDesc& fresh : import.model->actors) {
        const std::string node = fresh.origin.value_or(ModelNode()).node;
        const std::optional<ObjectId> parent = fresh.attachTo ? roots[fresh.attachTo->actor.source] : std::nullopt;
        if (const auto old = known.extract(node)) {
            ActorDesc& actor = scene.actors[old.mapped()];
            takeFromFile(actor, fresh, types);
            actor.attachTo = actor.origin && actor.origin->reattached ? actor.attachTo : parent;
            roots[fresh.id] = {{actor.id}};
        } else if (!import.deleted.contains(node) && parent.has_value() == fresh.attachTo.has_value()) {
            scene.actors.push_back({nextId, names.take(fresh.name), parent, fresh.components, fresh.origin});
            roots[fresh.id] = {{nextId++}};
        }
    }
    std::set<std::uint32_t> orphans;
    std::ranges::for_each(known, [&](const auto& entry) { orphans.insert(scene.actors[entry.second].id); });
    dropOrphans(scene, std::move(orphans));
}

/// The file's hierarchy may have changed so that an attachment of the user's now closes a ring. The user's gives way.
void breakRings(Scene& scene) {
    for (ActorDesc& actor : scene.actors) {
        std::optional<ObjectId> link = actor.origin && !actor.origin->reattached ? std::nullopt : actor.attachTo;
        for (std::size_t depth = 0; link && depth <= maxAttachmentDepth; ++depth) {
            actor.attachTo = link->actor.source == actor.id ? std::nullopt : actor.attachTo;
            link = parentOf(scene, {link->actor});
        }
    }
}

void appendAssets(Assets& all, const Assets& more) {
    const auto moved = [](auto id, const auto& before) {
        return raw(id) == noIndex ? id : decltype(id){raw(id) + static_cast<std::uint32_t>(before.size())};
    };
    const auto moveSections = [&](std::vector<Section>& sections) {
        std::ranges::for_each(sections,
                              [&](Section& section) { section.material = moved(section.material, all.materials); });
    };
    for (const Mesh& given : more.meshes) {
        Mesh& mesh = all.meshes.emplace_back(given);
        mesh.skeleton = moved(mesh.skeleton, all.skeletons);
        moveSections(mesh.sections);
        std::ranges::for_each(mesh.coarser, moveSections, &MeshLod::sections);
    }
    for (const Clip& clip : more.clips) {
        all.clips.emplace_back(clip).skeleton = moved(clip.skeleton, all.skeletons);
    }
    all.materials.insert(all.materials.end(), more.materials.begin(), more.materials.end());
    all.skeletons.insert(all.skeletons.end(), more.skeletons.begin(), more.skeletons.end());
}

void addPlaceholders(Assets& assets, const Scene& scene, const TypeCatalog& types) {
    std::map<PropertyKind, std::set<std::string>> missing;
    forEachValue(scene, types, [&](const PropertyDesc& property, const Value& value) {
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
    const std::string paint = freeName(assets.materials, "Missing asset");
    for (const std::string& name : missing[PropertyKind::Mesh]) {
        boxes.push_back({name, {{.material = paint}}});
    }
    if (Result<Assets> more = buildAssets({magenta(paint)}, boxes); more && !boxes.empty()) {
        std::ranges::for_each(more->meshes, [](Mesh& mesh) { mesh.isPlaceholder = true; });
        appendAssets(assets, *more);
    }
    std::ranges::transform(missing[PropertyKind::Material], std::back_inserter(assets.materials), magenta);
    for (const std::string& name : missing[PropertyKind::Clip]) {
        // Of no skeleton, so it moves nothing, and long enough for any montage's sections.
        assets.clips.push_back({.name = name, .duration = 2 * largestNumber});
    }
    if (const std::set<std::string>& bones = missing[PropertyKind::Bone]; !bones.empty()) {
        assets.skeletons.push_back({.jointNames = {bones.begin(), bones.end()}});
    }
}

} // namespace

void applyImport(Scene& scene, ImportDesc import, const TypeCatalog& types) {
    if (!import.model->failure && import.role != ImportRole::Assets) {
        followNodes(scene, import, types);
        breakRings(scene);
        if (const auto& graph = import.model->graph; graph && indexOfName(scene.graphs, graph->name) == noIndex) {
            scene.graphs.push_back(*graph);
        }
    }
    const std::uint32_t place = indexOfName(scene.imports, import.name);
    (place != noIndex ? scene.imports[place] : scene.imports.emplace_back()) = std::move(import);
}

void removeImport(Scene& scene, std::string_view name) {
    std::vector<ObjectId> actors;
    for (const ActorDesc& actor : scene.actors) {
        if (actor.origin && actor.origin->import == name) {
            actors.push_back({{actor.id}});
        }
    }
    removeObjects(scene, actors);
    std::erase_if(scene.graphs, [prefix = std::string(name) + ": "](const GraphDesc& graph) {
        return graph.name.starts_with(prefix);
    });
    std::erase_if(scene.imports, [name](const ImportDesc& import) { return import.name == name; });
}

Result<Assets> assetsOf(const Scene& scene, const TypeCatalog& types) {
    return buildAssets(scene.materials, scene.meshes).and_then([&](Assets assets) {
        for (const ImportDesc& import : scene.imports) {
            if (import.model) {
                appendAssets(assets, import.model->assets);
            }
        }
        if (!scene.imports.empty()) {
            addPlaceholders(assets, scene, types);
        }
        return addMontages(assets, scene.montages).map([&] { return std::move(assets); });
    });
}

Viewpoint viewpointFor(const Box& bounds) {
    const auto bounded = [](Vec3 point) {
        return tidied(glm::clamp(point, Vec3(-largestNumber), Vec3(largestNumber)));
    };
    return {bounded(bounds.center + glm::normalize(Vec3(0.8F, 0.5F, 1)) * bounds.radius() * 3.0F),
            bounded(bounds.center)};
}

} // namespace fl
