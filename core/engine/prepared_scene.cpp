#include "core/engine/prepared_scene.h"

#include "core/editing/placing/ground_settler.h"
#include "core/editing/scene_check.h"
#include "core/editing/scene_imports.h"
#include "core/model/scene/scene_query.h"
#include "core/world/world.h"

namespace fl {
namespace {

/// An actor's components with their properties set, ready to be copied for each actor of a rule.
class ActorPrototype {
public:
    ActorPrototype(World& world, NameTable& names, const std::string& name, std::span<const ComponentDesc> descs)
        : world_(world), descs_(descs), sourceName_(names.intern(name)) {
        for (const ComponentDesc& desc : descs) {
            const Type<Component>& type = *world.types().components.find(desc.type);
            components_.emplace_back(type, type.create());
            names_.push_back(names.intern(desc.name));
            for (const auto& [property, value] : effectiveProperties(desc)) {
                set(components_.back(), property, value);
            }
        }
    }

    [[nodiscard]] const std::vector<Owned<Component>>& components() const { return components_; }

    void set(Owned<Component>& component, std::string_view property, const Value& value) const {
        component.type().set(*component, *component.type().desc.find(property), value, world_.assets());
    }

    void spawn(ActorId actor, std::vector<Owned<Component>> components, std::vector<Handle>& spawned) const {
        const std::size_t first = spawned.size();
        for (std::uint32_t i = 0; i < components.size(); ++i) {
            spawned.push_back(world_.spawn(std::move(components[i]), {{actor, i}, sourceName_, names_[i]}).handle());
            if (auto* child = world_.edit<SceneComponent>(spawned.back()); child != nullptr && i > 0) {
                child->attachTo(*world_.edit<SceneComponent>(spawned[first + descs_[i].parent]));
            }
        }
    }

private:
    World& world_;
    std::span<const ComponentDesc> descs_;
    NameId sourceName_;
    std::vector<NameId> names_;
    std::vector<Owned<Component>> components_;
};

} // namespace

TypeCatalog catalogOf(const std::shared_ptr<const TypeRegistry>& types) {
    return types ? types->catalog() : builtInTypes()->catalog();
}

Result<PreparedScenePtr> prepareScene(Scene scene, std::shared_ptr<const TypeRegistry> types,
                                      std::shared_ptr<const Assets> assets, const BuildOptions& building) {
    if (!assets) {
        Result<Assets> built = assetsOf(scene, catalogOf(types));
        if (!built) {
            return tl::unexpected(built.error());
        }
        assets = std::make_shared<const Assets>(std::move(*built));
    }
    assets = finishedAssets(scene, std::move(assets), building);
    return prepareSceneWithin({std::move(assets), std::make_shared<NameTable>(), {}, std::make_shared<GraphTable>()},
                              std::move(scene), std::move(types));
}

Result<PreparedScenePtr> prepareSceneWithin(const RecordContext& shared, Scene scene,
                                            std::shared_ptr<const TypeRegistry> types) {
    const auto content = std::make_shared<Content>();
    content->types = types ? std::move(types) : builtInTypes();
    content->assets = shared.assets;
    content->multiThreadedAnimation = scene.multiThreadedAnimation;
    content->graphTable = shared.graphs;
    const auto context = std::make_shared<const RecordContext>(
        RecordContext{shared.assets, shared.names, content->types->catalog(), shared.graphs});
    for (const GraphDesc& desc : scene.graphs) {
        GraphInfo info = analyseGraph(desc, context->types, *content->assets, scene.graphs);
        if (!info.problems.empty() && scene.draftGraphs.contains(desc.name)) {
            info = analyseGraph(restPoseGraph(desc.name), context->types, *content->assets, {});
        }
        if (!info.problems.empty()) {
            return failWithin("/graphs/" + std::to_string(content->graphs.size()), info.problems.front().error);
        }
        content->graphs.push_back(std::make_shared<const CompiledGraph>(std::move(info), *content->graphTable,
                                                                        content->types->nodes,
                                                                        content->types->animClasses, *content->assets));
    }
    sortByName(content->graphs);
    return checkScene(scene, context->types, *content->assets).map([&] {
        GroundSettler().settle(scene, context->types, *content->assets);
        return std::make_shared<const PreparedScene>(PreparedScene{std::move(scene), content, context});
    });
}

void populateWorld(World& world, NameTable& names, const Scene& scene) {
    std::map<std::uint32_t, std::variant<const ActorDesc*, const ScatterDesc*>> sources;
    for (const ActorDesc& actor : scene.actors) {
        sources[actor.id] = &actor;
    }
    for (const ScatterDesc& rule : scene.scatters) {
        sources[rule.id] = &rule;
    }

    std::vector<Handle> spawned;
    for (const auto& [id, source] : sources) {
        if (const auto* const* actor = std::get_if<const ActorDesc*>(&source)) {
            const ActorPrototype prototype(world, names, (*actor)->name, (*actor)->components);
            prototype.spawn({id}, prototype.components(), spawned);
            continue;
        }
        const ScatterDesc& rule = *std::get<const ScatterDesc*>(source);
        const ActorPrototype prototype(world, names, rule.name, rule.components);
        for (std::uint32_t ordinal = 1; ordinal <= rule.count; ++ordinal) {
            if (rule.omitted.contains(ordinal)) {
                continue;
            }
            std::vector<Owned<Component>> components = prototype.components();
            forEachScatteredValue(rule, scene.seed, ordinal,
                                  [&](std::uint32_t index, std::string_view name, const Value& value) {
                                      prototype.set(components[index], name, value);
                                  });
            prototype.spawn({id, ordinal}, std::move(components), spawned);
        }
    }
    for (const ActorDesc& actor : scene.actors) {
        // A scale below 1 may have left out the scattered actor that this one hangs from.
        if (auto* parent = actor.attachTo ? world.edit<SceneComponent>(world.handleOf(*actor.attachTo)) : nullptr) {
            world.edit<SceneComponent>(world.handleOf({{actor.id}}))->attachTo(*parent);
        }
    }
    for (const Handle handle : spawned) {
        world.edit(handle)->registerComponent();
    }
}

} // namespace fl
