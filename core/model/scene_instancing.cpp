#include "core/model/scene_instancing.h"

#include "core/model/instances.h"
#include "core/model/scene_edits.h"
#include "core/model/scene_query.h"
#include "core/model/scene_references.h"

namespace fl {
namespace {

/// What both kinds of primitive can have, and is the same for all the instances of one.
constexpr std::array lookProperties{"mesh",         "material",  "castShadow", "castHiddenShadow", "visible",
                                    "hiddenInGame", "depthBias", "detailMode", "mobility"};
constexpr std::array perMeshProperties{"collision", "affectsNavigation", "useAsOccluder", "minDrawDistance",
                                       "lodParent"};
constexpr std::size_t mostActorsMade = 250'000;

/// The meshes under some objects, and what they all hang from, if that is one thing.
class MeshGatherer {
public:
    struct Found {
        ObjectId object;
        Affine place; ///< In the anchor's space.
    };

    MeshGatherer(const Scene& scene, const TypeCatalog& types, bool instanced)
        : scene_(scene), types_(types), instanced_(instanced) {
        for (const ActorDesc& actor : scene.actors) {
            if (actor.attachTo) {
                attached_.emplace(*actor.attachTo, ObjectId{{actor.id}});
            }
        }
    }

    Result<> gather(std::span<const ObjectId> objects) {
        const std::set<ObjectId> roots = rootsOf(objects);
        anchor = roots.empty() ? std::nullopt : parentOf(scene_, *roots.begin());
        if (std::ranges::any_of(roots, [this](ObjectId root) { return parentOf(scene_, root) != anchor; })) {
            anchor.reset();
        }
        for (const ObjectId root : roots) {
            Affine above;
            for (auto link = parentOf(scene_, root); link != anchor; link = parentOf(scene_, *link)) {
                above = toAffine(authoredTransform(scene_, *link)) * above;
            }
            if (Result<> added = add(root, above); !added) {
                return added;
            }
        }
        return !found.empty() ? Result<>()
                              : fail(instanced_ ? say("Select an instanced primitive.")
                                                : say("Select static meshes, their actors, or a scatter rule."));
    }

    [[nodiscard]] Value valueOf(ObjectId object, std::string_view name) const {
        return authoredValue(scene_, object, name).value_or(defaultOf(object, name));
    }
    template <class T>
    [[nodiscard]] T get(ObjectId object, std::string_view name) const {
        return std::get<T>(valueOf(object, name));
    }

    /// Those that differ from their defaults.
    [[nodiscard]] Properties setAmong(ObjectId object, std::span<const char* const> names) const {
        Properties set;
        for (const char* name : names) {
            if (std::optional<Value> value = authoredValue(scene_, object, name);
                value && *value != defaultOf(object, name)) {
                set[name] = std::move(*value);
            }
        }
        return set;
    }

    std::optional<ObjectId> anchor;
    std::vector<Found> found;

private:
    [[nodiscard]] const Value& defaultOf(ObjectId object, std::string_view name) const {
        return types_.components[indexOfName(types_.components, findComponent(scene_, object)->type)]
            .find(name)
            ->defaultValue;
    }

    [[nodiscard]] std::set<ObjectId> rootsOf(std::span<const ObjectId> objects) const {
        std::set<ObjectId> wanted;
        for (ObjectId object : objects) {
            object.actor.ordinal = object.component != 0 ? 0 : object.actor.ordinal;
            wanted.insert(object);
        }
        std::vector<ObjectId> all;
        for (const ObjectId object : wanted) {
            const ScatterDesc* rule = object.actor.ordinal == 0 ? findScatter(scene_, object.actor.source) : nullptr;
            for (std::uint32_t ordinal = 1; rule != nullptr && ordinal <= rule->count; ++ordinal) {
                all.push_back({{rule->id, ordinal}, object.component});
            }
            if (rule == nullptr) {
                all.push_back(object);
            }
        }
        const std::vector<ObjectId> topmost = topmostOf(scene_, all);
        return {topmost.begin(), topmost.end()};
    }

    Result<> add(ObjectId object, const Affine& above) {
        const std::span components = componentsOf(scene_, object.actor);
        const std::string& type = components[object.component].type;
        const bool isWanted = instanced_ ? type == "InstancedStaticMesh" || type == "HierarchicalInstancedStaticMesh"
                                         : type == "StaticMesh";
        if (!isWanted && type != "Scene") {
            return fail(say("%1 is a %2, and would be lost. Leave it out of the selection, or detach it.",
                            objectPath(scene_, object), type));
        }
        if (!boneOf(scene_, object).empty()) {
            return fail(say("%1 hangs from a bone, and so has no one place.", objectPath(scene_, object)));
        }
        const Affine place = above * toAffine(authoredTransform(scene_, object));
        if (isWanted && !get<std::string>(object, "mesh").empty()) {
            found.push_back({object, place});
        }
        Result<> added;
        for (std::uint32_t child = object.component + 1; added && child < components.size(); ++child) {
            added = components[child].parent == object.component ? add({object.actor, child}, place) : added;
        }
        for (auto [child, end] = attached_.equal_range(object); added && child != end; ++child) {
            added = add(child->second, place);
        }
        return added;
    }

    const Scene& scene_;
    const TypeCatalog& types_;
    bool instanced_;
    std::multimap<ObjectId, ObjectId> attached_;
};

Result<Properties> placementOf(const Scene& scene, ObjectId object, const Affine& place) {
    const Transform transform = toTransform(place);
    const Affine again = toAffine(transform);
    for (int axis = 0; axis < 3; ++axis) {
        if (glm::distance(again.column(axis), place.column(axis)) > 1e-3F * glm::length(place.column(axis))) {
            return fail(
                say("%1 is sheared by its parent's scale, and would lose its shape.", objectPath(scene, object)));
        }
    }
    return propertiesOf(transform);
}

struct LikeMeshes {
    Properties look;
    std::vector<Vec3> positions;
    std::vector<Vec3> rotations;
    std::vector<Vec3> scales;
    double farthest = 0;

    [[nodiscard]] ComponentDesc asComponent(std::string name) const {
        ComponentDesc component{std::move(name), "HierarchicalInstancedStaticMesh", 0, look};
        component.properties.insert(
            {{"instances", positions}, {"instanceRotations", rotations}, {"instanceScales", scales}});
        if (farthest < largestNumber) {
            component.properties["instanceCullDistance"] = farthest;
        }
        return component;
    }
};

std::vector<Transform> instancesOf(const MeshGatherer& meshes, ObjectId object) {
    const auto positions = meshes.get<std::vector<Vec3>>(object, "instances");
    const auto rotations = meshes.get<std::vector<Vec3>>(object, "instanceRotations");
    const auto scales = meshes.get<std::vector<Vec3>>(object, "instanceScales");
    const InstanceScatter scatter{object.actor, static_cast<std::uint64_t>(meshes.get<double>(object, "instanceSeed")),
                                  meshes.get<Vec3>(object, "instanceArea"),
                                  static_cast<float>(meshes.get<double>(object, "instanceSizeVariation"))};
    std::vector<Transform> all(positions.size() +
                               static_cast<std::size_t>(meshes.get<double>(object, "scatteredInstances")));
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = i < positions.size()
                     ? Transform{positions[i], i < rotations.size() ? fromEulerDegrees(rotations[i]) : noRotation,
                                 i < scales.size() ? scales[i] : Vec3(1)}
                     : scatter.at(static_cast<std::uint32_t>(i - positions.size()));
    }
    return all;
}

/// New actors come first, so that what they hang from is renumbered with the rest.
void replaceWith(Scene& scene, std::span<const ObjectId> objects, std::vector<ActorDesc> actors, Converted& converted) {
    NamePool names(scene);
    std::uint32_t id = nextSourceId(scene);
    for (ActorDesc& actor : actors) {
        actor.id = id++;
        actor.name = names.take(actor.name);
        converted.objects.push_back({{actor.id}});
        scene.actors.push_back(std::move(actor));
    }
    removeObjects(scene, objects);
}

} // namespace

Result<Converted> convertToInstances(Scene& scene, std::span<const ObjectId> objects, const TypeCatalog& types) {
    MeshGatherer meshes(scene, types, false);
    return meshes.gather(objects).and_then([&]() -> Result<Converted> {
        Converted converted{.meshes = meshes.found.size()};
        std::vector<LikeMeshes> sets;
        for (const auto& [object, place] : meshes.found) {
            const Result<Properties> placement = placementOf(scene, object, place);
            if (!placement) {
                return tl::unexpected(placement.error());
            }
            const Properties look = meshes.setAmong(object, lookProperties);
            const auto like = std::ranges::find_if(sets, [&look](const LikeMeshes& set) {
                return set.look == look && set.positions.size() < maxInstancesPerPrimitive;
            });
            LikeMeshes& set = like != sets.end() ? *like : sets.emplace_back(LikeMeshes{look});
            set.positions.push_back(std::get<Vec3>(placement->at("position")));
            set.rotations.push_back(std::get<Vec3>(placement->at("rotation")));
            set.scales.push_back(std::get<Vec3>(placement->at("scale")));
            const auto limit = meshes.get<double>(object, "maxDrawDistance");
            set.farthest = std::max(set.farthest, limit > 0 ? limit : largestNumber);
            std::ranges::for_each(meshes.setAmong(object, perMeshProperties),
                                  [&](const auto& entry) { converted.dropped.insert(entry.first); });
        }
        const auto meshOf = [](const LikeMeshes& set) { return std::get<std::string>(set.look.at("mesh")); };
        ActorDesc actor{.name = sets.size() == 1 ? meshOf(sets.front()) + " instances" : "Instances",
                        .attachTo = meshes.anchor};
        if (sets.size() > 1) {
            // One primitive's visibility must not be that of the others.
            actor.components.push_back({"Root", "Scene"});
        }
        std::ranges::for_each(sets, [&](const LikeMeshes& set) {
            actor.components.push_back(set.asComponent(freeName(actor.components, meshOf(set))));
        });
        converted.primitives = sets.size();
        replaceWith(scene, objects, {std::move(actor)}, converted);
        return converted;
    });
}

Result<Converted> convertToActors(Scene& scene, std::span<const ObjectId> objects, const TypeCatalog& types) {
    MeshGatherer meshes(scene, types, true);
    return meshes.gather(objects).and_then([&]() -> Result<Converted> {
        Converted converted{.primitives = meshes.found.size()};
        std::vector<ActorDesc> actors;
        for (const auto& [object, place] : meshes.found) {
            Properties look = meshes.setAmong(object, lookProperties);
            if (const auto limit = meshes.get<double>(object, "instanceCullDistance"); limit > 0) {
                look["maxDrawDistance"] = limit;
            }
            std::ranges::for_each(meshes.setAmong(object, perMeshProperties),
                                  [&](const auto& entry) { converted.dropped.insert(entry.first); });
            for (const Transform& instance : instancesOf(meshes, object)) {
                Result<Properties> properties = actors.size() < mostActorsMade
                                                    ? placementOf(scene, object, place * toAffine(instance))
                                                    : fail(say("That would make more than %1 actors.", mostActorsMade));
                if (!properties) {
                    return tl::unexpected(properties.error());
                }
                properties->insert(look.begin(), look.end());
                actors.push_back({0,
                                  std::get<std::string>(look.at("mesh")),
                                  meshes.anchor,
                                  {{"Mesh", "StaticMesh", 0, std::move(*properties)}}});
            }
        }
        converted.meshes = actors.size();
        replaceWith(scene, objects, std::move(actors), converted);
        return converted;
    });
}

} // namespace fl
