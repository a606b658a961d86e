// The edits of scene_edits.h that copy actors.
#include "core/editing/scene_edits.h"
#include "core/editing/scene_imports.h"
#include "core/editing/scene_references.h"
#include "core/model/scene/scene_query.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace fl {

namespace {

/// The chosen actors and rules and those that hang from them. Placed ones keep their ids.
Scene copyOfActors(const Scene& scene, std::span<const ObjectId> objects) {
    Scene part;
    std::set<std::uint32_t> placed;
    std::uint32_t spareId = nextSourceId(scene);
    std::set<ActorId> seen;
    for (const ObjectId object : objects) {
        if (findComponent(scene, object) == nullptr || !seen.insert(object.actor).second) {
            continue;
        }
        if (isRule(scene, object.actor)) {
            part.scatters.push_back(*findScatter(scene, object.actor.source));
        } else if (object.actor.ordinal != 0) {
            part.actors.emplace_back(standaloneActor(scene, object.actor)).id = spareId++;
        } else {
            placed.insert(object.actor.source);
        }
    }
    addAttached(scene, placed);
    std::ranges::transform(placed, std::back_inserter(part.actors),
                           [&](std::uint32_t id) { return standaloneActor(scene, {id}); });
    std::ranges::sort(part.actors, {}, &ActorDesc::id);
    return part;
}

std::optional<ObjectId> duplicateComponent(Scene& scene, ObjectId object) {
    const std::span original = componentsOf(scene, object.actor);
    const std::vector<ComponentDesc> components(original.begin(), original.end());
    std::map<std::uint32_t, ObjectId> copies;
    for (std::uint32_t i = object.component; i < components.size(); ++i) {
        const ComponentDesc& each = components[i];
        if (i == object.component || copies.contains(each.parent)) {
            const ObjectId parent = i == object.component ? ObjectId{object.actor, each.parent} : copies[each.parent];
            copies[i] =
                addComponent(scene, parent, {each.name, each.type, 0, effectiveProperties(each)}).value_or(parent);
        }
    }
    return copies.empty() ? std::nullopt : std::optional(copies.begin()->second);
}

/// For an actor whose components become another's, from the place `first` on.
void renumberSiblings(ComponentDesc& component, ActorId actor, std::uint32_t first) {
    for (auto& [name, value] : component.properties) {
        if (auto* objects = std::get_if<std::vector<ObjectId>>(&value)) {
            for (ObjectId& each : *objects) {
                if (each.seenFrom(actor).actor == actor) {
                    each = ObjectId{{}, first + each.component};
                }
            }
        }
    }
}

template <class Item>
void copyNamed(const std::vector<Item>& from, const std::set<std::string>& names, std::vector<Item>& to) {
    std::ranges::copy_if(from, std::back_inserter(to), [&](const Item& item) { return names.contains(item.name); });
}

void copyUsedAssets(const Scene& scene, const TypeCatalog& types, Scene& part) {
    std::map<PropertyKind, std::set<std::string>> used;
    // A graph may link others, so they are gathered until there are no more.
    for (std::size_t known = noIndex; known != part.graphs.size();) {
        known = part.graphs.size();
        forEachValue(part, types, {}, [&used](const PropertyDesc& property, const Value& value) {
            if (const auto* name = std::get_if<std::string>(&value)) {
                used[property.kind].insert(*name);
            }
        });
        part.graphs.clear();
        copyNamed(scene.graphs, used[PropertyKind::Graph], part.graphs);
    }
    copyNamed(scene.meshes, used[PropertyKind::Mesh], part.meshes);
    std::set<std::string>& materials = used[PropertyKind::Material];
    for (const MeshRecipe& mesh : part.meshes) {
        std::ranges::for_each(mesh.parts, [&](const MeshPart& each) { materials.insert(each.material); });
        if (const auto& look = mesh.humanoid) {
            materials.insert({look->shirt, look->trousers, look->skin, look->hair, look->shoes});
        }
    }
    copyNamed(scene.meshEdits, used[PropertyKind::Mesh], part.meshEdits);
    for (const MeshEdit& edit : part.meshEdits) {
        std::ranges::copy(edit.slots | std::views::values, std::inserter(materials, materials.end()));
    }
    copyNamed(scene.materials, materials, part.materials);
    copyNamed(scene.clipEdits, used[PropertyKind::Clip], part.clipEdits);
    for (const ImportDesc& import : scene.imports) {
        if (std::ranges::any_of(used, [prefix = import.assetPrefix()](const auto& names) {
                const auto next = names.second.lower_bound(prefix);
                return next != names.second.end() && next->starts_with(prefix);
            })) {
            part.imports.push_back({import.name,
                                    import.path,
                                    ImportRole::Assets,
                                    {},
                                    import.model,
                                    import.virtualized,
                                    false,
                                    import.scale});
        }
    }
    std::ranges::copy_if(scene.materialEdits, std::back_inserter(part.materialEdits),
                         [&part](const MaterialEdit& edit) { return importOfAsset(part, edit.name) != nullptr; });
}

/// The first of "Name", "Name (2)" and so on that is free in both scenes, or that `fits` says is this very asset.
template <class Item, class Fits>
std::string nameWithin(const std::vector<Item>& items, const std::vector<Item>& pasted, const std::string& wanted,
                       Fits fits) {
    std::string name = wanted;
    for (int copy = 2;; ++copy) {
        const std::uint32_t index = indexOfName(items, name);
        const bool isAnotherPasted = name != wanted && indexOfName(pasted, name) != noIndex;
        if (!isAnotherPasted && (index == noIndex || fits(items[index]))) {
            return name;
        }
        name = wanted + " (" + std::to_string(copy) + ')';
    }
}

template <class Item>
void addMissing(std::vector<Item>& items, std::vector<Item> more) {
    for (Item& item : more) {
        if (indexOfName(items, item.name) == noIndex) {
            items.push_back(std::move(item));
        }
    }
}

template <class Item>
void mergeDefinitions(Scene& scene, Scene& part, std::vector<Item> Scene::* list, PropertyKind kind,
                      const TypeCatalog& types) {
    // A graph may link one that is renamed after it, and so come to differ.
    for (bool renamed = true; std::exchange(renamed, false);) {
        for (Item& item : part.*list) {
            const std::string old = item.name;
            item.name = nameWithin(scene.*list, part.*list, old, [&item](Item other) {
                other.name = item.name;
                return other == item;
            });
            if (item.name != old) {
                followRename(part, types, kind, old, item.name);
                renamed = true;
            }
        }
    }
    addMissing(scene.*list, part.*list);
}

void mergeImports(Scene& scene, Scene& part, const TypeCatalog& types) {
    for (ImportDesc& import : part.imports) {
        import.role = ImportRole::Assets;
        const std::string name = nameWithin(scene.imports, part.imports, import.name,
                                            [&import](const ImportDesc& other) { return other.path == import.path; });
        if (name != import.name) {
            const std::string oldPrefix = import.assetPrefix();
            import = renamedImport(import, name);
            forEachAssetName(part, types, [&](std::optional<PropertyKind> kind, std::string& asset) {
                const bool isFromModel =
                    kind == PropertyKind::Mesh || kind == PropertyKind::Material || kind == PropertyKind::Clip;
                if (isFromModel && asset.starts_with(oldPrefix)) {
                    asset.replace(0, oldPrefix.size(), import.assetPrefix());
                }
            });
        }
    }
    addMissing(scene.imports, part.imports);
}

std::vector<ObjectId> insertActors(Scene& scene, Scene part) {
    std::map<std::uint32_t, std::uint32_t> ids;
    std::uint32_t next = nextSourceId(scene);
    std::ranges::for_each(part.actors, [&](const ActorDesc& actor) { ids[actor.id] = next++; });
    std::ranges::for_each(part.scatters, [&](const ScatterDesc& rule) { ids[rule.id] = next++; });
    std::vector<ObjectId> roots;
    for (const ActorDesc& actor : part.actors) {
        if (!actor.attachTo || !ids.contains(actor.attachTo->actor.source)) {
            roots.push_back({{ids[actor.id]}});
        }
    }
    remapReferences(part, [&ids](ObjectId object) {
        const auto found = ids.find(object.actor.source);
        if (found != ids.end()) {
            object.actor.source = found->second;
        }
        return object;
    });
    NamePool names(scene);
    for (ActorDesc& actor : part.actors) {
        scene.actors.push_back({ids[actor.id], names.take(actor.name), actor.attachTo, std::move(actor.components)});
    }
    for (ScatterDesc& rule : part.scatters) {
        rule.id = ids[rule.id];
        rule.name = names.take(rule.name, true);
        for (auto& [object, properties] : std::exchange(rule.edits, {})) {
            rule.edits[{{rule.id, object.actor.ordinal}, object.component}] = std::move(properties);
        }
        roots.push_back({{rule.id}});
        scene.scatters.push_back(std::move(rule));
    }
    return roots;
}

} // namespace

std::vector<ObjectId> pasteActors(Scene& scene, Scene part, const TypeCatalog& types) {
    // Each kind comes after those that it uses, whose new names may make it differ.
    const Scene known{.imports = scene.imports};
    mergeImports(scene, part, types);
    mergeDefinitions(scene, part, &Scene::materials, PropertyKind::Material, types);
    // A model that the scene has already stays as it is there.
    const auto addEdits = [&known](auto& edits, auto pasted) {
        std::erase_if(pasted, [&known](const auto& edit) { return importOfAsset(known, edit.name) != nullptr; });
        addMissing(edits, std::move(pasted));
    };
    addEdits(scene.materialEdits, part.materialEdits);
    addEdits(scene.meshEdits, part.meshEdits);
    addEdits(scene.clipEdits, part.clipEdits);
    mergeDefinitions(scene, part, &Scene::meshes, PropertyKind::Mesh, types);
    mergeDefinitions(scene, part, &Scene::graphs, PropertyKind::Graph, types);
    return insertActors(scene, std::move(part));
}

std::vector<ObjectId> duplicateObjects(Scene& scene, std::span<const ObjectId> objects) {
    std::vector<ObjectId> roots = topmostOf(scene, objects);
    std::vector<ObjectId> copies;
    for (const ObjectId object : roots) {
        if (object.component == 0) {
            continue;
        }
        if (const std::optional<ObjectId> copy = duplicateComponent(scene, object)) {
            copies.push_back(*copy);
        }
    }
    std::erase_if(roots, [](ObjectId object) { return object.component != 0; });
    std::ranges::copy(insertActors(scene, copyOfActors(scene, roots)), std::back_inserter(copies));
    return copies;
}

Scene extractActors(const Scene& scene, std::span<const ObjectId> objects, const TypeCatalog& types) {
    Scene part = copyOfActors(scene, objects);
    for (ActorDesc& actor : part.actors) {
        if (actor.attachTo && findComponent(part, *actor.attachTo) == nullptr) {
            Properties placed = propertiesOf(toTransform(authoredWorld(scene, {{actor.id}})));
            placed.merge(actor.components.front().properties);
            placed.erase("bone");
            actor.components.front().properties = std::move(placed);
        }
    }
    pruneReferences(part);
    copyUsedAssets(scene, types, part);
    return part;
}

Result<ObjectId> scatterCopies(Scene& scene, ActorId actor, std::uint32_t count, float spacing) {
    if (componentsOf(scene, actor).empty() || isRule(scene, actor)) {
        return fail(say("Select an actor to scatter copies of."));
    }
    const Transform world = toTransform(authoredWorld(scene, {actor}));
    const Vec3 reach = Vec3(1, 0, 1) * spacing * std::sqrt(static_cast<float>(count)) / 2.0F;
    ScatterDesc rule{nextSourceId(scene),
                     NamePool(scene).take(actorName(scene, actor) + " copy", true),
                     count,
                     ScatterLayout::Area,
                     roundedForEditing(world.position - reach),
                     roundedForEditing(world.position + reach)};
    // Each actor, with the component that it hangs from.
    std::vector<std::pair<ActorId, std::uint32_t>> open{{actor, 0}};
    for (std::size_t i = 0; i < open.size() && rule.components.size() <= maxAttachmentDepth; ++i) {
        const auto [id, parent] = open[i];
        const auto first = static_cast<std::uint32_t>(rule.components.size());
        for (ComponentDesc& component : standaloneActor(scene, id).components) {
            const bool isRoot = rule.components.size() == first;
            component.name = freeName(rule.components, isRoot && i > 0 ? actorName(scene, id) : component.name);
            component.parent = isRoot ? parent : first + component.parent;
            renumberSiblings(component, id, first);
            rule.components.push_back(std::move(component));
        }
        for (const ActorDesc& child : scene.actors) {
            if (child.attachTo && child.attachTo->actor == id) {
                open.emplace_back(ActorId{child.id}, first + child.attachTo->component);
            }
        }
    }
    Properties root = propertiesOf(world);
    root.merge(rule.components.front().properties);
    root.erase("position");
    root.erase("bone");
    rule.components.front().properties = std::move(root);
    scene.scatters.push_back(std::move(rule));
    return ObjectId{{scene.scatters.back().id}};
}

} // namespace fl
