// A scene file's materials and meshes.
#include "core/base/text.h"
#include "core/io/scene/scene_sections.h"
#include "core/model/scene/material_fields.h"

#include <algorithm>
#include <charconv>

namespace fl {
namespace {

MeshPart readPart(const JsonNode& node) {
    node.allowKeys({"shape", "material", "size", "position", "rotation", "sides", "repeat", "step"});
    MeshPart part{node["shape"].choice(say("shape"), shapeNames), node["material"].text()};
    const auto anyVector = [](const JsonNode& value) { return value.vector(); };
    node.readIfPresent("size", part.size, [](const JsonNode& value) { return value.vector(0.0001); });
    node.readIfPresent("position", part.position, anyVector);
    node.readIfPresent("rotation", part.rotation, anyVector);
    node.readIfPresent("step", part.step, anyVector);
    node.readIfPresent("sides", part.sides,
                       [](const JsonNode& value) { return static_cast<int>(value.whole(3, 256)); });
    if (const std::optional<JsonNode> repeat = node.find("repeat")) {
        // Only to refuse what is not three numbers.
        static_cast<void>(repeat->vector(1));
        std::ranges::transform(repeat->items(), part.repeat.begin(),
                               [](const JsonNode& value) { return static_cast<int>(value.whole(1, 1000)); });
    }
    return part;
}

std::vector<float> readLodSizes(const JsonNode& node) {
    std::vector<float> sizes;
    std::ranges::transform(node.items(), std::back_inserter(sizes), [](const JsonNode& size) {
        return size.real(widened(leastLodScreenSize), mostLodScreenSize);
    });
    if (const Result<> checked = checkLodScreenSizes(sizes); !checked) {
        node.refuse(checked.error().message);
    }
    return sizes;
}

Properties readMaterialProperties(const JsonNode& node) {
    const Scene noActors;
    return readProperties(node, materialType(), {"name"}, {noActors, {}});
}

std::vector<JsonNode> limitedItems(const JsonNode& list) {
    std::vector<JsonNode> items = list.items();
    if (items.size() > ClipEdit::mostOfEach) {
        list.refuse(say("A clip has at most %1 each of notifies, markers and curves, and a curve as many keys.",
                        ClipEdit::mostOfEach));
    }
    return items;
}

std::vector<ClipMark> readMarks(const JsonNode& list) {
    std::vector<ClipMark> marks;
    for (const JsonNode& item : limitedItems(list)) {
        item.allowKeys({"name", "time"});
        marks.push_back({item["name"].name(), item["time"].real(0)});
    }
    return marks;
}

std::vector<CurveEdit> readCurves(const JsonNode& list) {
    std::vector<CurveEdit> curves;
    UniqueNames names;
    for (const JsonNode& item : limitedItems(list)) {
        item.allowKeys({"name", "keys"});
        CurveEdit& curve = curves.emplace_back(CurveEdit{names.read(item)});
        for (const JsonNode& key : limitedItems(item["keys"])) {
            curve.keys.push_back({key.pair().x, key.pair().y});
        }
        if (curve.keys.empty() || !std::ranges::is_sorted(curve.keys, {}, &CurveKey::time)) {
            item["keys"].refuse(say("A curve has at least one key, and its keys are in order of time."));
        }
    }
    return curves;
}

/// A model's own names may have any character.
std::string readEditedName(const JsonNode& node, std::set<std::string>& seen) {
    if (!seen.insert(node["name"].text()).second) {
        node["name"].refuse(say("The name \"%1\" is used twice.", node["name"].text()));
    }
    return node["name"].text();
}

Waves readWaves(const JsonNode& node) {
    node.allowKeys({"height", "length", "speed"});
    Waves waves;
    node.readIfPresent("height", waves.height, [](const JsonNode& value) { return value.real(0, 1000); });
    node.readIfPresent("length", waves.length, [](const JsonNode& value) { return value.real(0.01); });
    node.readIfPresent("speed", waves.speed, [](const JsonNode& value) { return value.real(); });
    return waves;
}

} // namespace

std::vector<Material> readMaterials(const JsonNode& root) {
    std::vector<Material> materials;
    UniqueNames names;
    for (const JsonNode& node : root.itemsOf("materials")) {
        Material& material = materials.emplace_back(Material{names.read(node), readColor(node["color"])});
        applyProperties(material, readMaterialProperties(node));
    }
    return materials;
}

std::vector<MeshRecipe> readMeshes(const JsonNode& root) {
    std::vector<MeshRecipe> meshes;
    UniqueNames names;
    for (const JsonNode& node : root.itemsOf("meshes")) {
        node.allowKeys({"name", "parts", "humanoid", "lods", "waves", "virtualized"});
        MeshRecipe& mesh = meshes.emplace_back(MeshRecipe{names.read(node)});
        std::ranges::transform(node.itemsOf("parts"), std::back_inserter(mesh.parts), readPart);
        node.readIfPresent("lods", mesh.lodScreenSizes, readLodSizes);
        node.readIfPresent("waves", mesh.waves, readWaves);
        node.readIfPresent("virtualized", mesh.virtualized, &JsonNode::boolean);
        if (mesh.virtualized && (mesh.waves || node.find("humanoid"))) {
            node["virtualized"].refuse(say("Only a rigid mesh can be virtualised, and %1 is deformed.", mesh.name));
        }
        if (mesh.waves && (mesh.lodScreenSizes || node.find("humanoid"))) {
            node["waves"].refuse(say("A mesh with \"waves\" is made of \"parts\", and has no \"lods\"."));
        }
        if (const std::optional<JsonNode> look = node.find("humanoid")) {
            look->allowKeys({"shirt", "trousers", "skin", "hair", "shoes"});
            if (!mesh.parts.empty()) {
                node.refuse(say("A mesh has either \"parts\" or \"humanoid\", not both."));
            }
            const auto material = [&look](const char* key) { return (*look)[key].text(); };
            mesh.humanoid = {material("shirt"), material("trousers"), material("skin"), material("hair"),
                             material("shoes")};
        }
    }
    return meshes;
}

Vec3 readColor(const JsonNode& node) {
    const std::string text = node.text();
    std::uint32_t rgb = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text.front() != '#' || std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) {
        node.refuse(say("A colour is written as \"#rrggbb\", not \"%1\".", text));
    }
    return Vec3(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF) / 255.0F;
}

void readAssetEdits(const JsonNode& root, Scene& scene) {
    std::set<std::string> seen;
    for (const JsonNode& node : root.itemsOf("materialEdits")) {
        scene.materialEdits.push_back({readEditedName(node, seen), readMaterialProperties(node)});
    }
    seen.clear();
    for (const JsonNode& node : root.itemsOf("meshEdits")) {
        node.allowKeys({"name", "slots", "lods"});
        MeshEdit& edit = scene.meshEdits.emplace_back(MeshEdit{readEditedName(node, seen)});
        for (const JsonNode& slot : node.membersOf("slots")) {
            edit.slots[slot.label()] = slot.text();
        }
        node.readIfPresent("lods", edit.lodScreenSizes, readLodSizes);
    }
    seen.clear();
    for (const JsonNode& node : root.itemsOf("clipEdits")) {
        node.allowKeys({"name", "notifies", "markers", "curves"});
        ClipEdit& edit = scene.clipEdits.emplace_back(ClipEdit{readEditedName(node, seen)});
        node.readIfPresent("notifies", edit.notifies, readMarks);
        node.readIfPresent("markers", edit.markers, readMarks);
        node.readIfPresent("curves", edit.curves, readCurves);
    }
}

} // namespace fl
