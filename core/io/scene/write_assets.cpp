// A scene file's materials, meshes, graphs and montages.
#include "core/base/text.h"
#include "core/io/scene/scene_json.h"

#include <fmt/format.h>

namespace fl {

namespace {

Json partJson(const MeshPart& part) {
    const MeshPart usual;
    Json json{{"shape", shapeNames[part.shape]}, {"material", part.material}};
    putUnless(json, "size", part.size, usual.size);
    putUnless(json, "position", part.position, usual.position);
    putUnless(json, "rotation", part.rotation, usual.rotation);
    putUnless(json, "sides", part.sides, usual.sides);
    putUnless(json, "repeat", part.repeat, usual.repeat);
    putUnless(json, "step", part.step, usual.step);
    return json;
}

Json nodeJson(const NodeDesc& node, const GraphDesc& graph, const Scene& scene, const TypeDesc& type) {
    const auto wire = [&graph](std::uint32_t input) {
        return input < graph.nodes.size() ? graph.nodes[input].name : "";
    };
    Json json{{"name", node.name}, {"type", node.type}};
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
        putUnless(transition, "blendSeconds", each.blendSeconds, TransitionDesc().blendSeconds);
        putUnless(transition, "priority", each.priority, TransitionDesc().priority);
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

} // namespace

Json jsonOf(const Material& material) {
    const glm::ivec3 rgb = glm::round(material.color * 255.0F);
    Json json{{"name", material.name}, {"color", fmt::format("#{:02x}{:02x}{:02x}", rgb.x, rgb.y, rgb.z)}};
    putUnless(json, "opacity", material.opacity, 1);
    putUnless(json, "gloss", material.gloss, 0);
    putUnless(json, "masked", material.masked, false);
    putUnless(json, "glowCurve", material.glowCurve, {});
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
    putUnless(json, "virtualized", mesh.virtualized, false);
    if (mesh.lodScreenSizes) {
        json["lods"] = Json::array();
        putEach(json, "lods", *mesh.lodScreenSizes, [](float size) { return jsonOf(size); });
    }
    return json;
}

Json jsonOf(const Montage& montage) {
    const Montage usual;
    Json json{{"name", montage.name}, {"clip", montage.clipName}, {"slot", montage.slot}};
    putUnless(json, "syncGroup", montage.syncGroup, usual.syncGroup);
    putUnless(json, "blendIn", montage.blendIn, usual.blendIn);
    putUnless(json, "blendOut", montage.blendOut, usual.blendOut);
    putUnless(json, "networked", montage.networked, usual.networked);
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
    const GraphDesc usual;
    Json json{{"name", graph.name}};
    putUnless(json, "draft", scene.draftGraphs.contains(graph.name), false);
    putUnless(json, "class", graph.nativeClass, usual.nativeClass);
    putUnless(json, "multiThreaded", graph.multiThreaded, usual.multiThreaded);
    putUnless(json, "fastPath", graph.fastPath, usual.fastPath);
    putUnless(json, "warnOffFastPath", graph.warnOffFastPath, usual.warnOffFastPath);
    // A reader takes them in order of name.
    std::map<std::string, float> variables;
    std::ranges::for_each(graph.variables, [&](const VariableDesc& each) { variables[each.name] = each.initial; });
    for (const auto& [name, initial] : variables) {
        json["variables"][name] = jsonOf(initial);
    }
    putUnless(json, "eventGraph", graph.eventGraph, {});
    putUnless(json, "threadSafeUpdate", graph.threadSafeUpdate, {});
    json["nodes"] = Json::array();
    putEach(json, "nodes", graph.nodes, [&](const NodeDesc& node) {
        return nodeJson(node, graph, scene, types.nodes[indexOfName(types.nodes, node.type)]);
    });
    return json;
}

} // namespace fl
