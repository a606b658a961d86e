// A scene file's materials, meshes, graphs and montages.
#include "core/base/text.h"
#include "core/io/scene/scene_json.h"
#include "core/model/scene/material_fields.h"

namespace fl {

namespace {

Json partJson(const MeshPart& part) {
    const MeshPart defaults;
    Json json{{"shape", shapeNames[part.shape]}, {"material", part.material}};
    putUnlessDefault(json, "size", part.size, defaults.size);
    putUnlessDefault(json, "position", part.position, defaults.position);
    putUnlessDefault(json, "rotation", part.rotation, defaults.rotation);
    putUnlessDefault(json, "sides", part.sides, defaults.sides);
    putUnlessDefault(json, "repeat", part.repeat, defaults.repeat);
    putUnlessDefault(json, "step", part.step, defaults.step);
    return json;
}

Json nodeJson(const NodeDesc& node, const GraphDesc& graph, const Scene& scene, const TypeDesc& type) {
    const auto wire = [&graph](std::uint32_t input) {
        return input < graph.nodes.size() ? graph.nodes[input].name : "";
    };
    Json json{{"name", node.name}, {"type", node.type}};
    if (node.place) {
        json["at"] = {jsonOf(node.place->x), jsonOf(node.place->y)};
    }
    putProperties(json, node.properties, type, scene);
    if (node.states.empty()) {
        putEach(json, "inputs", node.inputs, wire);
    }
    for (const auto& [pin, expression] : node.pins) {
        json["pins"][pin] = expression;
    }
    for (std::size_t state = 0; state < node.states.size(); ++state) {
        json["states"].push_back({{"name", node.states[state]}, {"pose", wire(node.input(state))}});
    }
    putEach(json, "transitions", node.transitions, [&node](const TransitionDesc& each) {
        Json transition{{"from", node.states[each.from]}, {"to", node.states[each.to]}, {"rule", each.rule}};
        putUnlessDefault(transition, "blendSeconds", each.blendSeconds, TransitionDesc().blendSeconds);
        putUnlessDefault(transition, "priority", each.priority, TransitionDesc().priority);
        putUnlessDefault(transition, "atClipEnd", each.atClipEnd, false);
        return transition;
    });
    putEach(json, "samples", node.samples, [&type](const SampleDesc& each) {
        Json sample{{"clip", each.clip}, {"x", jsonOf(each.x)}};
        if (type.shape.sampleAxes > 1) {
            sample["y"] = jsonOf(each.y);
        }
        return sample;
    });
    return json;
}

void putLods(Json& into, const std::optional<std::vector<float>>& screenSizes) {
    if (screenSizes) {
        into["lods"] = Json::array();
        putEach(into, "lods", *screenSizes, [](float size) { return jsonOf(size); });
    }
}

} // namespace

Json jsonOf(const Material& material) {
    MaterialEdit whole{material.name, propertiesApartFrom(material, {})};
    whole.properties["color"] = material.color;
    return jsonOf(whole);
}

Json jsonOf(const MaterialEdit& edit) {
    Json json{{"name", edit.name}};
    putProperties(json, edit.properties, materialType(), {});
    return json;
}

Json jsonOf(const MeshEdit& edit) {
    Json json{{"name", edit.name}};
    putUnlessDefault(json, "slots", edit.slots, {});
    putLods(json, edit.lodScreenSizes);
    return json;
}

Json jsonOf(const ClipEdit& edit) {
    Json json{{"name", edit.name}};
    for (const auto& [key, marks] : {std::pair{"notifies", &edit.notifies}, {"markers", &edit.markers}}) {
        if (*marks) {
            json[key] = Json::array();
            putEach(json, key, **marks,
                    [](const ClipMark& mark) { return Json{{"name", mark.name}, {"time", jsonOf(mark.time)}}; });
        }
    }
    putEach(json, "curves", edit.curves, [](const CurveEdit& curve) {
        Json written{{"name", curve.name}};
        putEach(written, "keys", curve.keys,
                [](const CurveKey& key) { return Json{jsonOf(key.time), jsonOf(key.value)}; });
        return written;
    });
    return json;
}

Json jsonOf(const MeshRecipe& mesh) {
    Json json{{"name", mesh.name}};
    putEach(json, "parts", mesh.parts, partJson);
    if (const auto& look = mesh.humanoid) {
        json["humanoid"] = {{"shirt", look->shirt},
                            {"trousers", look->trousers},
                            {"skin", look->skin},
                            {"hair", look->hair},
                            {"shoes", look->shoes}};
    }
    if (const auto& waves = mesh.waves) {
        json["waves"] = {
            {"height", jsonOf(waves->height)}, {"length", jsonOf(waves->length)}, {"speed", jsonOf(waves->speed)}};
    }
    putUnlessDefault(json, "virtualized", mesh.virtualized, false);
    putLods(json, mesh.lodScreenSizes);
    return json;
}

Json jsonOf(const Montage& montage) {
    const Montage defaults;
    Json json{{"name", montage.name}, {"clip", montage.clipName}, {"slot", montage.slot}};
    putUnlessDefault(json, "syncGroup", montage.syncGroup, defaults.syncGroup);
    putUnlessDefault(json, "blendIn", montage.blendIn, defaults.blendIn);
    putUnlessDefault(json, "blendOut", montage.blendOut, defaults.blendOut);
    putUnlessDefault(json, "networked", montage.networked, defaults.networked);
    const std::vector<MontageSection>& sections = montage.sections;
    for (std::uint32_t i = 0; i < sections.size(); ++i) {
        Json section{{"name", sections[i].name}, {"start", jsonOf(sections[i].start)}};
        if (sections[i].next != (i + 1 < sections.size() ? i + 1 : noIndex)) {
            section["next"] = sections[i].next < sections.size() ? sections[sections[i].next].name : "";
        }
        json["sections"].push_back(std::move(section));
    }
    return json;
}

Json jsonOf(const GraphDesc& graph, const Scene& scene, const TypeCatalog& types) {
    const GraphDesc defaults;
    Json json{{"name", graph.name}};
    putUnlessDefault(json, "draft", scene.draftGraphs.contains(graph.name), false);
    putUnlessDefault(json, "class", graph.nativeClass, defaults.nativeClass);
    putUnlessDefault(json, "multiThreaded", graph.multiThreaded, defaults.multiThreaded);
    putUnlessDefault(json, "fastPath", graph.fastPath, defaults.fastPath);
    putUnlessDefault(json, "warnOffFastPath", graph.warnOffFastPath, defaults.warnOffFastPath);
    // A reader takes them in order of name.
    std::map<std::string, float> variables;
    std::ranges::for_each(graph.variables, [&](const VariableDesc& each) { variables[each.name] = each.initial; });
    for (const auto& [name, initial] : variables) {
        json["variables"][name] = jsonOf(initial);
    }
    putUnlessDefault(json, "eventGraph", graph.eventGraph, {});
    putUnlessDefault(json, "threadSafeUpdate", graph.threadSafeUpdate, {});
    json["nodes"] = Json::array();
    putEach(json, "nodes", graph.nodes, [&](const NodeDesc& node) {
        return nodeJson(node, graph, scene, types.nodes[indexOfName(types.nodes, node.type)]);
    });
    return json;
}

} // namespace fl
