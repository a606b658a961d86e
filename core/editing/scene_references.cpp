#include "core/editing/scene_references.h"

#include "core/base/overloaded.h"
#include "core/model/scene/scene_query.h"

#include <algorithm>

namespace fl {

namespace {

bool remapOne(ObjectId& reference, std::uint32_t owner, const Remap& remap) {
    const std::optional<ObjectId> target = remap(reference.seenFrom({owner}));
    if (target) {
        reference = reference.actor.source == 0 ? ObjectId{{}, target->component} : *target;
    }
    return target.has_value();
}

/// Like std::erase_if, for a function that may change the items which it keeps.
template <class Item, class Keep>
void keepIf(std::vector<Item>& items, Keep keep) {
    for (Item& item : std::exchange(items, {})) {
        if (keep(item)) {
            items.push_back(std::move(item));
        }
    }
}

void remapValue(Value& value, std::uint32_t owner, const Remap& remap) {
    if (auto* objects = std::get_if<std::vector<ObjectId>>(&value)) {
        keepIf(*objects, [&](ObjectId& object) { return remapOne(object, owner, remap); });
    }
}

void remapProperties(Properties& properties, std::uint32_t owner, const Remap& remap) {
    for (auto& [name, value] : properties) {
        remapValue(value, owner, remap);
    }
}

void remapTask(TaskRecipe& task, const Remap& remap) {
    if (task.object) {
        task.object = remap(*task.object);
    }
    for (TaskRecipe& nested : task.nested) {
        remapTask(nested, remap);
    }
}

bool remapCommand(Command& command, const Remap& remap) {
    return std::visit(Overloaded{[&](SetProperty& set) {
                                     remapValue(set.value, set.object.actor.source, remap);
                                     return remapOne(set.object, 0, remap);
                                 },
                                 [&](MoveActor& move) {
                                     const std::optional<ObjectId> target = remap({move.actor});
                                     move.actor = target.value_or(ObjectId()).actor;
                                     return target.has_value();
                                 },
                                 [&](RunTasks& recipe) {
                                     for (auto& step : recipe.steps) {
                                         if (auto* task = std::get_if<TaskRecipe>(&step)) {
                                             remapTask(*task, remap);
                                         }
                                     }
                                     return true;
                                 },
                                 [&](auto& other) {
                                     if constexpr (requires { other.object; }) {
                                         return remapOne(other.object, 0, remap);
                                     }
                                     return true;
                                 }},
                      command);
}

template <class SceneType, class Visit>
void visitProperties(SceneType& scene, const TypeCatalog& types, const std::set<std::string>& skippedGraphs,
                     const Visit& visit) {
    const auto visitOne = [&](const std::vector<TypeDesc>& family, const std::string& type, std::string_view name,
                              auto& value) {
        const std::uint32_t index = indexOfName(family, type);
        if (const PropertyDesc* property = index != noIndex ? family[index].find(name) : nullptr) {
            visit(*property, value);
        }
    };
    const auto visitAll = [&](const std::vector<TypeDesc>& family, const std::string& type, auto& properties) {
        std::ranges::for_each(properties, [&](auto& entry) { visitOne(family, type, entry.first, entry.second); });
    };
    const auto visitComponent = [&](auto& component) {
        for (auto* layer : {&component.properties, &component.read, &component.assumed}) {
            visitAll(types.components, component.type, *layer);
        }
    };
    std::ranges::for_each(scene.actors, [&](auto& actor) { std::ranges::for_each(actor.components, visitComponent); });
    for (auto& rule : scene.scatters) {
        const auto typeAt = [&](std::uint32_t index) {
            return index < rule.components.size() ? rule.components[index].type : "";
        };
        std::ranges::for_each(rule.components, visitComponent);
        std::ranges::for_each(
            rule.edits, [&](auto& edit) { visitAll(types.components, typeAt(edit.first.component), edit.second); });
        for (auto& each : rule.variations) {
            std::ranges::for_each(each.values, [&](auto& value) {
                visitOne(types.components, typeAt(each.component), each.property, value);
            });
        }
    }
    for (auto& action : scene.actions) {
        auto* set = std::get_if<SetProperty>(&action.command);
        if (const ComponentDesc* component = set != nullptr ? findComponent(scene, set->object) : nullptr) {
            visitOne(types.components, component->type, set->property, set->value);
        }
    }
    for (auto& graph : scene.graphs) {
        if (!skippedGraphs.contains(graph.name)) {
            std::ranges::for_each(graph.nodes, [&](auto& node) { visitAll(types.nodes, node.type, node.properties); });
        }
    }
}

/// "Cart" for "Cart 12". Empty for a name that does not end in a number.
std::string stemOfNumbered(const std::string& name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    if (last != std::string::npos && last + 1 < name.size() && name[last] == ' ') {
        return name.substr(0, last);
    }
    return std::string();
}

} // namespace

void remapReferences(Scene& scene, const Remap& remap) {
    for (ActorDesc& actor : scene.actors) {
        if (actor.attachTo) {
            actor.attachTo = remap(*actor.attachTo);
        }
        for (ComponentDesc& component : actor.components) {
            remapProperties(component.properties, actor.id, remap);
        }
    }
    for (ScatterDesc& rule : scene.scatters) {
        std::ranges::for_each(rule.components,
                              [&](ComponentDesc& each) { remapProperties(each.properties, rule.id, remap); });
        std::ranges::for_each(rule.edits, [&](auto& edit) { remapProperties(edit.second, rule.id, remap); });
        for (Variation& variation : rule.variations) {
            std::ranges::for_each(variation.values, [&](Value& value) { remapValue(value, rule.id, remap); });
        }
    }
    keepIf(scene.actions, [&](TimedAction& action) { return remapCommand(action.command, remap); });
    std::optional<ObjectId>& selection = scene.viewpoint.selection;
    if (selection) {
        selection = remap(*selection);
    }
}

void pruneReferences(Scene& scene) {
    remapReferences(scene, [&scene](ObjectId object) {
        return findComponent(scene, object) != nullptr ? std::optional(object) : std::nullopt;
    });
}

std::set<ObjectId> namedObjects(const Scene& scene) {
    Scene naming{.scatters = scene.scatters, .actions = scene.actions};
    const auto namesObjects = [](const ComponentDesc& component) {
        return std::ranges::any_of(component.properties, [](const auto& entry) {
            return std::holds_alternative<std::vector<ObjectId>>(entry.second);
        });
    };
    for (const ActorDesc& actor : scene.actors) {
        if (std::ranges::any_of(actor.components, namesObjects)) {
            naming.actors.push_back({.id = actor.id, .components = actor.components});
        }
    }
    std::set<ObjectId> named;
    remapReferences(naming, [&named](ObjectId object) { return *named.insert(object).first; });
    return named;
}

void addAttached(const Scene& scene, std::set<std::uint32_t>& sources) {
    std::multimap<std::uint32_t, std::uint32_t> children;
    for (const ActorDesc& actor : scene.actors) {
        if (actor.attachTo) {
            children.emplace(actor.attachTo->actor.source, actor.id);
        }
    }
    for (std::vector<std::uint32_t> pending(sources.begin(), sources.end()); !pending.empty();) {
        const auto [first, last] = children.equal_range(pending.back());
        pending.pop_back();
        for (auto child = first; child != last; ++child) {
            if (sources.insert(child->second).second) {
                pending.push_back(child->second);
            }
        }
    }
}

void forEachValue(const Scene& scene, const TypeCatalog& types, const std::set<std::string>& skippedGraphs,
                  const std::function<void(const PropertyDesc&, const Value&)>& visit) {
    visitProperties(scene, types, skippedGraphs, visit);
    const PropertyDesc clip{.kind = PropertyKind::Clip};
    for (const GraphDesc& graph : scene.graphs) {
        if (skippedGraphs.contains(graph.name)) {
            continue;
        }
        for (const NodeDesc& node : graph.nodes) {
            std::ranges::for_each(node.samples, [&](const SampleDesc& sample) { visit(clip, sample.clip); });
        }
    }
    std::ranges::for_each(scene.montages, [&](const Montage& montage) { visit(clip, montage.clipName); });
}

void forEachAssetName(Scene& scene, const TypeCatalog& types,
                      const std::function<void(std::optional<PropertyKind>, std::string&)>& visit) {
    visitProperties(scene, types, {}, [&](const PropertyDesc& property, Value& value) {
        if (auto* name = std::get_if<std::string>(&value)) {
            visit(property.shown.names == NamedThing::Montage ? std::nullopt : std::optional(property.kind), *name);
        }
    });
    std::ranges::for_each(scene.materialEdits, [&](MaterialEdit& edit) { visit(PropertyKind::Material, edit.name); });
    std::ranges::for_each(scene.clipEdits, [&](ClipEdit& edit) { visit(PropertyKind::Clip, edit.name); });
    for (MeshEdit& edit : scene.meshEdits) {
        visit(PropertyKind::Mesh, edit.name);
        for (auto [slot, material] : std::exchange(edit.slots, {})) {
            std::string renamed = slot;
            visit(PropertyKind::Material, renamed);
            visit(PropertyKind::Material, material);
            edit.slots[renamed] = material;
        }
    }
    for (MeshRecipe& mesh : scene.meshes) {
        std::ranges::for_each(mesh.parts, [&](MeshPart& part) { visit(PropertyKind::Material, part.material); });
        if (auto& look = mesh.humanoid) {
            std::ranges::for_each(std::array{&look->shirt, &look->trousers, &look->skin, &look->hair, &look->shoes},
                                  [&](std::string* name) { visit(PropertyKind::Material, *name); });
        }
    }
    for (GraphDesc& graph : scene.graphs) {
        for (NodeDesc& node : graph.nodes) {
            std::ranges::for_each(node.samples, [&](SampleDesc& sample) { visit(PropertyKind::Clip, sample.clip); });
        }
    }
    std::ranges::for_each(scene.montages, [&](Montage& montage) { visit(PropertyKind::Clip, montage.clipName); });
    for (TimedAction& action : scene.actions) {
        std::visit(Overloaded{[&](LinkGraph& link) { visit(PropertyKind::Graph, link.graph); },
                              [&](PlayMontage& play) { visit(std::nullopt, play.montage); },
                              [&](StopMontage& stop) { visit(std::nullopt, stop.montage); }, [](auto&) {}},
                   action.command);
    }
}

void followRename(Scene& scene, const TypeCatalog& types, std::optional<PropertyKind> kind, const std::string& from,
                  const std::string& to) {
    forEachAssetName(scene, types, [&](std::optional<PropertyKind> its, std::string& name) {
        if (its == kind && name == from) {
            name = to;
        }
    });
}

NamePool::NamePool(const Scene& scene) {
    for (const ActorDesc& actor : scene.actors) {
        names_.insert(actor.name);
        numbered_.insert(stemOfNumbered(actor.name));
    }
    for (const ScatterDesc& rule : scene.scatters) {
        names_.insert(rule.name);
        rules_.insert(rule.name);
    }
}

bool NamePool::isFree(const std::string& name, bool forRule) const {
    return !names_.contains(name) && !(forRule ? numbered_.contains(name) : rules_.contains(stemOfNumbered(name)));
}

std::string NamePool::take(std::string_view wanted, bool forRule) {
    std::string name = fitForName(wanted);
    // A copy of "Cart (2)" is "Cart (3)".
    const std::size_t bracket = name.rfind(" (");
    const bool isCopy = bracket != std::string::npos && name.ends_with(')') &&
                        name.find_first_not_of("0123456789", bracket + 2) == name.size() - 1;
    const std::string stem = isCopy ? name.substr(0, bracket) : name;
    while (!isFree(name, forRule)) {
        name = stem + " (" + std::to_string(++lastCopies_[stem] + 1) + ')';
    }
    names_.insert(name);
    if (forRule) {
        rules_.insert(name);
    } else {
        numbered_.insert(stemOfNumbered(name));
    }
    return name;
}

std::string fitForName(std::string_view text) {
    std::string name(trimmed(text));
    std::ranges::replace(name, '/', '-');
    return name.empty() ? "Unnamed" : name;
}

std::uint32_t nextSourceId(const Scene& scene) {
    std::uint32_t last = 0;
    std::ranges::for_each(scene.actors, [&](const ActorDesc& actor) { last = std::max(last, actor.id); });
    std::ranges::for_each(scene.scatters, [&](const ScatterDesc& rule) { last = std::max(last, rule.id); });
    return last + 1;
}

} // namespace fl
