// A level and a character as glTF files, for tests of authoring.
#pragma once

#include "tests/support/models.h"

namespace fl::test {

/// A ridge along Z that also rises along it, from -20 to 20 m each way.
inline float hillHeight(float x, float z) {
    return 5 - 0.15F * std::abs(x) + 0.05F * z;
}

inline std::string writeHills(const TemporaryFolder& folder) {
    ModelBuilder model;
    std::vector<float> corners;
    for (const float z : {-20.0F, 20.0F}) {
        for (const float x : {-20.0F, 0.0F, 20.0F}) {
            corners.insert(corners.end(), {x, hillHeight(x, z), z});
        }
    }
    model.json["materials"] = R"([{"name": "Grass", "pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1]}}])"_json;
    model.json["meshes"][0] = {
        {"name", "Slopes"},
        {"primitives",
         {{{"attributes", {{"POSITION", model.add(corners, "VEC3")}}},
           {"material", 0},
           {"indices", model.add<std::uint8_t>({0, 3, 4, 0, 4, 1, 1, 4, 5, 1, 5, 2}, "SCALAR")}}}}};
    model.json["nodes"] = R"([{"name": "Slopes", "mesh": 0}])"_json;
    return model.write(folder, "Hills");
}

/// With the bones Root, Spine and Hand, and the clips Idle, Walk, Run, Jump and Attack, each half a second long. In
/// each the hand is at a height of its own above the spine: 0.1 m in Idle, and 0.1 m more in each after it.
inline std::string writeRanger(const TemporaryFolder& folder) {
    ModelBuilder model;
    model.json["meshes"][0]["primitives"][0]["attributes"] = {
        {"POSITION", model.add<float>({-0.3F, 0, 0, 0.3F, 0, 0, 0.3F, 1.8F, 0, -0.3F, 1.8F, 0}, "VEC3")},
        {"JOINTS_0", model.add(std::vector<std::uint8_t>(16, 0), "VEC4")},
        {"WEIGHTS_0", model.add(std::vector<float>(16, 0.25F), "VEC4")}};
    model.json["nodes"] = R"([{"name": "Root", "children": [1]},
                              {"name": "Spine", "children": [2], "translation": [0, 1, 0]},
                              {"name": "Hand", "translation": [0.5, 0, 0]},
                              {"name": "Body", "mesh": 0, "skin": 0}])"_json;
    model.json["skins"] = R"([{"joints": [0, 1, 2]}])"_json;
    nlohmann::json clips;
    for (const char* name : {"Idle", "Walk", "Run", "Jump", "Attack"}) {
        const float height = 0.1F * static_cast<float>(clips.size() + 1);
        model.animate(2, "translation", "LINEAR", {0, 0.5F}, {0.5F, height, 0, 0.5F, height, 0.1F}, "VEC3");
        model.json["animations"][0]["name"] = name;
        clips.push_back(model.json["animations"][0]);
        model.json.erase("animations");
    }
    model.json["animations"] = clips;
    return model.write(folder, "Ranger");
}

} // namespace fl::test
