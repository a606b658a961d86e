// A scene file's actors, scatter rules and timed actions.
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/io/scene/scene_json.h"
#include "core/io/scene/scene_writer.h"
#include "core/model/scene/scene_query.h"

#include <fmt/format.h>

namespace fl {

namespace {

const TypeDesc& descriptionOf(const ComponentDesc& component, const TypeCatalog& types) {
    return types.components[indexOfName(types.components, component.type)];
}

Json valueJson(const Value& value, const PropertyDesc& property, const Scene& scene,
               std::span<const ComponentDesc> siblings) {
    if (property.kind == PropertyKind::Color) {
        const glm::ivec3 rgb = glm::round(std::get<Vec3>(value) * 255.0F);
        return fmt::format("#{:02x}{:02x}{:02x}", rgb.x, rgb.y, rgb.z);
    }
    Json list = Json::array();
    return std::visit(Overloaded{[&](const std::vector<Vec3>& points) {
                                     for (const Vec3 point : points) {
                                         list.push_back(property.pointSize == 2 ? Json{jsonOf(point.x), jsonOf(point.y)}
                                                                                : jsonOf(point));
                                     }
                                     return list;
                                 },
                                 [&](const std::vector<ObjectId>& objects) {
                                     for (const ObjectId object : objects) {
                                         list.push_back(object.actor.source == 0 ? '/' + siblings[object.component].name
                                                                                 : objectPath(scene, object));
                                     }
                                     return list;
                                 },
                                 [](const auto& single) { return jsonOf(single); }},
                      value);
}

void putComponents(Json& into, std::span<const ComponentDesc> components, const Scene& scene,
                   const TypeCatalog& types) {
    putEach(into, "components", components, [&](const ComponentDesc& component) {
        const TypeDesc& type = descriptionOf(component, types);
        Json json{{"name", component.name}, {"type", component.type}};
        putUnlessDefault(json, "parent", components[component.parent].name, components.front().name);
        putProperties(json, component.properties, type, scene, components);
        for (const auto& [key, layer] : {std::pair{"read", &component.read}, {"assumed", &component.assumed}}) {
            if (!layer->empty()) {
                putProperties(json[key], *layer, type, scene, components);
            }
        }
        return json;
    });
}

Json loopJson(const LoopRecipe& loop) {
    Json json{{"loop", loop.name}, {"items", loop.items}};
    putUnlessDefault(json, "cost", loop.cost, 0);
    putUnlessDefault(json, "lastCost", loop.lastCost, loop.cost);
    if (loop.preWork) {
        json["preWork"] = *loop.preWork;
    }
    for (const LoopFlag flag : allOf<LoopFlag>) {
        if (loop.flags.has(flag)) {
            json["flags"].push_back(loopFlagNames[flag]);
        }
    }
    putEach(json, "loops", loop.loops, loopJson);
    return json;
}

Json taskJson(const TaskRecipe& task, std::span<const std::string> earlier, const Scene& scene) {
    Json json{{"task", task.name}};
    const auto putChoice = [&]<class Enum>(const char* key, Enum TaskRecipe::* member, const auto& names) {
        putUnlessDefault<std::string>(json, key, names[task.*member], names[TaskRecipe().*member]);
    };
    putChoice("kind", &TaskRecipe::kind, taskKindNames);
    putChoice("target", &TaskRecipe::target, targetNames);
    putChoice("priority", &TaskRecipe::priority, priorityNames);
    putChoice("queue", &TaskRecipe::queue, queueNames);
    putUnlessDefault(json, "held", task.held, false);
    putUnlessDefault(json, "cost", task.cost, 0);
    putEach(json, "after", task.after, [&](std::uint32_t other) { return earlier[other]; });
    if (task.object) {
        json["object"] = objectPath(scene, *task.object);
    }
    putEach(json, "nested", task.nested, [&](const TaskRecipe& nested) { return taskJson(nested, earlier, scene); });
    putEach(json, "loops", task.loops, loopJson);
    return json;
}

Json stepsJson(const RunTasks& recipe, const Scene& scene) {
    Json steps = Json::array();
    std::vector<std::string> taskNames;
    for (const auto& step : recipe.steps) {
        steps.push_back(std::visit(
            Overloaded{[&](const TaskRecipe& task) {
                           taskNames.push_back(task.name);
                           return taskJson(task, taskNames, scene);
                       },
                       [&](const ActOnTask& act) { return Json{{taskActNames[act.act], taskNames[act.task]}}; },
                       [](const LoopRecipe& loop) { return loopJson(loop); },
                       [](const WorkRecipe& work) { return Json{{"work", work.name}, {"cost", work.cost}}; }},
            step));
    }
    return steps;
}

Json commandJson(const Command& command, const Scene& scene, const TypeCatalog& types) {
    const auto actionOn = [&scene](const char* verb, ObjectId object, const Json& more = Json::object()) {
        Json json{{"do", verb}, {"object", objectPath(scene, object)}};
        json.update(more);
        return json;
    };
    return std::visit(
        Overloaded{
            [&](const SetProperty& set) {
                const std::span siblings = componentsOf(scene, set.object.actor);
                const PropertyDesc& property = *descriptionOf(siblings[set.object.component], types).find(set.property);
                return actionOn(
                    "set", set.object,
                    {{"property", set.property}, {"value", valueJson(set.value, property, scene, siblings)}});
            },
            [&](const MoveActor& move) {
                Json json = actionOn("move", {move.actor}, {{"by", jsonOf(move.displacement)}});
                putUnlessDefault(json, "sweep", move.options.sweep, false);
                putUnlessDefault(json, "teleport", move.options.teleport, false);
                putUnlessDefault(json, "steps", move.steps, 1);
                return json;
            },
            [&](const SetAnimVariable& set) {
                return actionOn("setVariable", set.object, {{"variable", set.variable}, {"value", set.value}});
            },
            [&](const ActOnComponent& act) { return actionOn(actNames[act.act], act.object); },
            [](const CVarWrite& write) {
                return Json{{"do", "setCVar"}, {"name", infoOf(write.cvar).name}, {"value", write.value}};
            },
            [&](const RunTasks& recipe) { return Json{{"do", "runTasks"}, {"steps", stepsJson(recipe, scene)}}; },
            [](const FlushNow&) { return Json{{"do", "flush"}}; },
            [&](const PlayMontage& play) {
                Json json = actionOn("playMontage", play.object, {{"montage", play.montage}});
                putUnlessDefault(json, "section", play.section, {});
                return json;
            },
            [&](const StopMontage& stop) { return actionOn("stopMontage", stop.object, {{"montage", stop.montage}}); },
            [&](const LinkGraph& link) {
                return actionOn("linkGraph", link.object, {{"node", link.node}, {"graph", link.graph}});
            },
            [&](const SavePoseSnapshot& save) {
                return actionOn("savePoseSnapshot", save.object, {{"name", save.name}});
            },
            // The other commands are the window's, and no reader makes a timed action of one.
            [](const auto&) { return Json::object(); }},
        command);
}

} // namespace

void putProperties(Json& into, const Properties& properties, const TypeDesc& type, const Scene& scene,
                   std::span<const ComponentDesc> siblings) {
    for (const PropertyDesc& property : type.properties) {
        if (const auto found = properties.find(property.name); found != properties.end()) {
            into[property.name] = valueJson(found->second, property, scene, siblings);
        }
    }
}

Json jsonOf(const NodeIdentity& node) {
    Json json{{"name", node.name}};
    putUnlessDefault(json, "parent", node.parent, {});
    putUnlessDefault(json, "mesh", node.mesh, {});
    putUnlessDefault(json, "place", node.place, 0);
    putUnlessDefault(json, "local", node.local, 0);
    putUnlessDefault(json, "shape", node.shape, 0);
    putUnlessDefault(json, "orphaned", node.orphaned, false);
    return json;
}

Json jsonOf(const ActorDesc& actor, const Scene& scene, const TypeCatalog& types) {
    Json json{{"id", actor.id}, {"name", actor.name}};
    if (actor.attachTo) {
        json["attachTo"] = objectPath(scene, *actor.attachTo);
    }
    if (actor.origin) {
        json["origin"] = {{"import", actor.origin->import}, {"node", jsonOf(actor.origin->node)}};
        putUnlessDefault(json["origin"], "reattached", actor.origin->reattached, false);
        putUnlessDefault(json["origin"], "deletedComponents", actor.origin->deletedComponents, {});
    }
    putComponents(json, actor.components, scene, types);
    return json;
}

Json jsonOf(const ScatterDesc& rule, const Scene& scene, const TypeCatalog& types) {
    const std::vector<ComponentDesc>& components = rule.components;
    Json json{{"id", rule.id}, {"name", rule.name}, {"count", rule.count}};
    putUnlessDefault<std::string>(json, "layout", rule.layout == ScatterLayout::Line ? "line" : "area", "area");
    json["from"] = jsonOf(rule.from);
    json["to"] = jsonOf(rule.to);
    putUnlessDefault(json, "onGround", rule.onGround, false);
    putUnlessDefault(json, "heightAboveGround", rule.heightAboveGround, 0);
    putComponents(json, components, scene, types);
    putEach(json, "vary", rule.variations, [&](const Variation& variation) {
        const PropertyDesc& property = *descriptionOf(components[variation.component], types).find(variation.property);
        Json item;
        putUnlessDefault(item, "component", components[variation.component].name, components.front().name);
        item["property"] = variation.property;
        putEach(item, variation.isRange ? "range" : "oneOf", variation.values,
                [&](const Value& value) { return valueJson(value, property, scene, components); });
        return item;
    });
    putEach(json, "edits", rule.edits, [&](const auto& edit) {
        const ComponentDesc& component = components[edit.first.component];
        Json item{{"ordinal", edit.first.actor.ordinal}};
        putUnlessDefault(item, "component", component.name, components.front().name);
        putProperties(item, edit.second, descriptionOf(component, types), scene, components);
        return item;
    });
    putUnlessDefault(json, "omit", rule.omitted, {});
    return json;
}

Json jsonOf(const TimedAction& action, const Scene& scene, const TypeCatalog& types) {
    Json json{{"frame", action.frame}};
    putUnlessDefault(json, "every", action.every, 0);
    putUnlessDefault<std::string>(json, "phase", phaseNames[action.phase], phaseNames[Phase::Input]);
    json.update(commandJson(action.command, scene, types));
    return json;
}

} // namespace fl
