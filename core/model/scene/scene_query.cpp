#include "core/model/scene/scene_query.h"

#include "core/base/hash.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace fl {
namespace {

template <class Items>
auto* withId(Items& items, std::uint32_t id) {
    const auto idOf = [](const auto& item) { return item.id; };
    // Ids rise, except in a file that was written by hand.
    auto found = std::partition_point(items.begin(), items.end(), [id](const auto& item) { return item.id < id; });
    if (found == items.end() || found->id != id) {
        found = std::ranges::find(items, id, idOf);
    }
    return found != items.end() ? &*found : nullptr;
}

Value lerpValue(const Value& low, const Value& high, float alpha) {
    if (const Vec3* from = std::get_if<Vec3>(&low)) {
        return *from + (std::get<Vec3>(high) - *from) * alpha;
    }
    return std::get<double>(low) + (std::get<double>(high) - std::get<double>(low)) * alpha;
}

} // namespace

const ActorDesc* findActor(const Scene& scene, std::uint32_t source) {
    return withId(scene.actors, source);
}

const ScatterDesc* findScatter(const Scene& scene, std::uint32_t source) {
    return withId(scene.scatters, source);
}

std::span<const ComponentDesc> componentsOf(const Scene& scene, ActorId actor) {
    if (const ScatterDesc* rule = findScatter(scene, actor.source)) {
        const bool exists = actor.ordinal <= rule->count && !rule->omitted.contains(actor.ordinal);
        return exists ? std::span(rule->components) : std::span<const ComponentDesc>();
    }
    const ActorDesc* placed = actor.ordinal == 0 ? findActor(scene, actor.source) : nullptr;
    return placed != nullptr ? std::span(placed->components) : std::span<const ComponentDesc>();
}

ActorDesc* findActor(Scene& scene, std::uint32_t source) {
    return withId(scene.actors, source);
}

ScatterDesc* findScatter(Scene& scene, std::uint32_t source) {
    return withId(scene.scatters, source);
}

bool isRule(const Scene& scene, ActorId actor) {
    return actor.ordinal == 0 && findScatter(scene, actor.source) != nullptr;
}

Properties effectiveProperties(const ComponentDesc& component) {
    Properties all = component.properties;
    all.insert(component.read.begin(), component.read.end());
    all.insert(component.assumed.begin(), component.assumed.end());
    return all;
}

ActorDesc standaloneActor(const Scene& scene, ActorId id) {
    const std::span components = componentsOf(scene, id);
    ActorDesc actor{id.source, actorName(scene, id), parentOf(scene, {id})};
    for (const ComponentDesc& each : components) {
        actor.components.push_back({each.name, each.type, each.parent, effectiveProperties(each)});
    }
    if (const ScatterDesc* rule = findScatter(scene, id.source)) {
        forEachScatteredValue(*rule, scene.seed, id.ordinal,
                              [&](std::uint32_t index, std::string_view name, const Value& value) {
                                  actor.components[index].properties[std::string(name)] = value;
                              });
    }
    return actor;
}

std::optional<Provenance> provenanceOf(const Scene& scene, ObjectId object, std::string_view property) {
    const ComponentDesc* component = findComponent(scene, object);
    if (component == nullptr || !component->isFromFile()) {
        return std::nullopt;
    }
    if (component->properties.contains(property)) {
        return Provenance::Edited;
    }
    if (component->read.contains(property)) {
        return Provenance::Read;
    }
    return Provenance::Assumed;
}

Transform authoredTransform(const Scene& scene, ObjectId object) {
    const auto vector = [&](const char* name, Vec3 otherwise) {
        return std::get<Vec3>(authoredValue(scene, object, name).value_or(otherwise));
    };
    return {vector("position", Vec3(0)), fromEulerDegrees(vector("rotation", Vec3(0))), vector("scale", Vec3(1))};
}

std::string boneOf(const Scene& scene, ObjectId object) {
    return std::get<std::string>(authoredValue(scene, object, "bone").value_or(std::string()));
}

std::optional<ObjectId> parentOf(const Scene& scene, ObjectId object) {
    if (object.component != 0) {
        const ComponentDesc* component = findComponent(scene, object);
        return component != nullptr ? std::optional(ObjectId{object.actor, component->parent}) : std::nullopt;
    }
    const ActorDesc* actor =
        findScatter(scene, object.actor.source) == nullptr ? findActor(scene, object.actor.source) : nullptr;
    return actor != nullptr ? actor->attachTo : std::nullopt;
}

const ComponentDesc* findComponent(const Scene& scene, ObjectId object) {
    const auto components = componentsOf(scene, object.actor);
    return object.component < components.size() ? &components[object.component] : nullptr;
}

std::string actorName(std::string_view sourceName, std::uint32_t ordinal) {
    return ordinal == 0 ? std::string(sourceName) : std::string(sourceName) + ' ' + std::to_string(ordinal);
}

std::string actorName(const Scene& scene, ActorId actor) {
    if (const ScatterDesc* rule = findScatter(scene, actor.source)) {
        return actorName(rule->name, actor.ordinal);
    }
    const ActorDesc* placed = findActor(scene, actor.source);
    return placed != nullptr ? placed->name : std::string();
}

std::string objectPath(const Scene& scene, ObjectId object) {
    const ComponentDesc* component = findComponent(scene, object);
    const std::string actor = actorName(scene, object.actor);
    return component != nullptr && object.component != 0 ? actor + '/' + component->name : actor;
}

Result<ActorId> findActorByName(const Scene& scene, std::string_view name) {
    if (const std::uint32_t index = scene.actorIndex.find(scene.actors, name, &ActorDesc::name); index != noIndex) {
        return ActorId{scene.actors[index].id};
    }
    const double number = parseNumber(name.substr(name.rfind(' ') + 1)).value_or(1);
    std::vector<std::string> candidates;
    for (const ScatterDesc& rule : scene.scatters) {
        if (rule.count > 0) {
            const auto ordinal = static_cast<std::uint32_t>(std::clamp<double>(number, 1, rule.count));
            if (candidates.emplace_back(actorName(rule.name, ordinal)) == name) {
                return ActorId{rule.id, ordinal};
            }
        }
    }
    std::vector<std::string> known = namesOf(scene.actors);
    known.insert(known.end(), candidates.begin(), candidates.end());
    return fail(unknownName(say("actor"), name, known));
}

Result<ObjectId> findObjectByPath(const Scene& scene, std::string_view path, std::span<const ComponentDesc> siblings) {
    const std::size_t slash = path.find('/');
    const Result<ActorId> actor = slash == 0 ? ActorId{} : findActorByName(scene, path.substr(0, slash));
    if (!actor) {
        return tl::unexpected(actor.error());
    }
    if (slash == std::string_view::npos) {
        if (actor->ordinal == 0 || !componentsOf(scene, *actor).empty()) {
            return Result<ObjectId>(ObjectId{*actor});
        }
        return fail(say("%1 has been deleted.", path));
    }
    const auto components = slash == 0 ? siblings : componentsOf(scene, *actor);
    const std::uint32_t component = indexOfName(components, path.substr(slash + 1));
    if (component == noIndex) {
        return fail(unknownName(say("component"), path.substr(slash + 1), namesOf(components)));
    }
    return ObjectId{*actor, component};
}

void forEachScatteredValue(const ScatterDesc& rule, std::uint64_t seed, std::uint32_t ordinal,
                           const std::function<void(std::uint32_t, std::string_view, const Value&)>& set) {
    const ActorId actor{rule.id, ordinal};
    Vec3 position = scatteredPosition(rule, seed, ordinal);
    if (ordinal - 1 < rule.settledHeights.size()) {
        position.y = rule.settledHeights[ordinal - 1];
    }
    set(0, "position", position);
    for (const Variation& variation : rule.variations) {
        const std::uint64_t purpose = hashBytes(std::as_bytes(std::span(variation.property)), 0);
        const float alpha = randomUnit(seed, {actor, variation.component}, purpose);
        const std::vector<Value>& values = variation.values;
        if (variation.isRange) {
            set(variation.component, variation.property, lerpValue(values.front(), values.back(), alpha));
        } else {
            const auto pick = static_cast<std::size_t>(static_cast<double>(alpha) * static_cast<double>(values.size()));
            set(variation.component, variation.property, values[pick]);
        }
    }
    for (auto edit = rule.edits.lower_bound({actor}); edit != rule.edits.end() && edit->first.actor == actor; ++edit) {
        for (const auto& [property, value] : edit->second) {
            set(edit->first.component, property, value);
        }
    }
}

std::optional<Value> authoredValue(const Scene& scene, ObjectId object, std::string_view property) {
    const ComponentDesc* component = findComponent(scene, object);
    std::optional<Value> result;
    if (component == nullptr) {
        return result;
    }
    for (const Properties* layer : {&component->assumed, &component->read, &component->properties}) {
        if (const auto found = layer->find(property); found != layer->end()) {
            result = found->second;
        }
    }
    if (const ScatterDesc* rule = object.actor.ordinal != 0 ? findScatter(scene, object.actor.source) : nullptr) {
        forEachScatteredValue(*rule, scene.seed, object.actor.ordinal,
                              [&](std::uint32_t index, std::string_view name, const Value& value) {
                                  if (index == object.component && name == property) {
                                      result = value;
                                  }
                              });
    }
    return result;
}

std::optional<Value> effectiveValue(const Scene& scene, const TypeCatalog& types, ObjectId object,
                                    std::string_view property) {
    const ComponentDesc* component = findComponent(scene, object);
    const std::uint32_t type = component != nullptr ? indexOfName(types.components, component->type) : noIndex;
    const PropertyDesc* desc = type != noIndex ? types.components[type].find(property) : nullptr;
    if (desc == nullptr) {
        return std::nullopt;
    }
    return authoredValue(scene, object, property).value_or(desc->defaultValue);
}

std::optional<Value> exchangeStoredValue(Scene& scene, ObjectId object, const std::string& property,
                                         std::optional<Value> value) {
    std::optional<Value> previous;
    if (findComponent(scene, object) == nullptr) {
        return previous;
    }
    ScatterDesc* rule = withId(scene.scatters, object.actor.source);
    Properties& stored = rule != nullptr
                             ? rule->edits[object]
                             : withId(scene.actors, object.actor.source)->components[object.component].properties;
    if (auto node = stored.extract(property)) {
        previous = std::move(node.mapped());
    }
    if (value) {
        stored.emplace(property, std::move(*value));
    } else if (rule != nullptr && stored.empty()) {
        rule->edits.erase(object);
    }
    return previous;
}

Result<> scaleScatter(Scene& scene, double factor) {
    if (!std::isfinite(factor) || factor <= 0) {
        return fail(say("The scale must be a number above 0, not %1.", factor));
    }
    for (ScatterDesc& rule : scene.scatters) {
        const double count = std::clamp(std::round(rule.count * factor), 1.0, maxComponents + 1.0);
        rule.count = rule.count == 0 ? 0 : static_cast<std::uint32_t>(count);
    }
    if (componentCount(scene) > maxComponents) {
        return fail(say("At scale %1 the scene would have more than %2 components.", factor, maxComponents));
    }
    return {};
}

std::size_t componentCount(const Scene& scene) {
    std::size_t count = 0;
    for (const ActorDesc& actor : scene.actors) {
        count += actor.components.size();
    }
    for (const ScatterDesc& rule : scene.scatters) {
        count += rule.count * rule.components.size();
    }
    return count;
}

std::string_view nameWithinModel(const Scene& scene, std::string_view asset) {
    const ImportDesc* import = importOfAsset(scene, asset);
    return import != nullptr ? asset.substr(import->assetPrefix().size()) : asset;
}

Vec3 scatteredPosition(const ScatterDesc& rule, std::uint64_t seed, std::uint32_t ordinal) {
    const ObjectId id{{rule.id, ordinal}};
    const Vec3 alpha = rule.layout == ScatterLayout::Line
                           ? Vec3(static_cast<float>(ordinal - 1) / static_cast<float>(std::max(rule.count, 2U) - 1))
                           : Vec3(randomUnit(seed, id, 0), randomUnit(seed, id, 1), randomUnit(seed, id, 2));
    return rule.from + (rule.to - rule.from) * alpha;
}

Affine authoredWorld(const Scene& scene, ObjectId object) {
    const std::optional<ObjectId> parent = parentOf(scene, object);
    return (parent ? authoredWorld(scene, *parent) : Affine()) * toAffine(authoredTransform(scene, object));
}

Scene definitionsOf(const Scene& scene) {
    Scene definitions;
    takeDefinitions(definitions, scene);
    return definitions;
}

void takeDefinitions(Scene& scene, const Scene& from) {
    scene.description = from.description;
    scene.seed = from.seed;
    scene.multiThreadedAnimation = from.multiThreadedAnimation;
    scene.cvars = from.cvars;
    scene.materials = from.materials;
    scene.meshes = from.meshes;
    scene.graphs = from.graphs;
    scene.montages = from.montages;
    scene.imports = from.imports;
    scene.draftGraphs = from.draftGraphs;
    scene.materialEdits = from.materialEdits;
    scene.meshEdits = from.meshEdits;
    scene.clipEdits = from.clipEdits;
}

const ImportDesc* importOfAsset(const Scene& scene, std::string_view asset) {
    const auto found = std::ranges::find_if(
        scene.imports, [asset](const ImportDesc& import) { return asset.starts_with(import.assetPrefix()); });
    return found != scene.imports.end() ? &*found : nullptr;
}

} // namespace fl
