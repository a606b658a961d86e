#include "tests/benchmarks/large_content.h"

#include "core/io/image_file.h"
#include "tests/support/models.h"
#include "tests/support/scene_builder.h"

#include <cmath>

namespace fl::bench {
namespace {

using nlohmann::json;
using test::ModelBuilder;
using test::TemporaryFolder;

/// On a square of ground, four metres apart.
Vec3 spotOf(int index, int count) {
    const int side = static_cast<int>(std::ceil(std::sqrt(count)));
    const int row = index / side;
    return Vec3(index % side, 0, -row) * 4.0F;
}

json nodeAt(Vec3 position, json node) {
    node["translation"] = {position.x, position.y, position.z};
    return node;
}

void turnNode(ModelBuilder& model, int node, int animation) {
    model.animate(node, "rotation", "LINEAR", {0, 0.4F, 1}, {0, 0, 0, 1, 0, 0.28F, 0, 0.96F, 0, 0, 0, 1}, "VEC4",
                  animation);
}

std::string writeTurningNodes(const TemporaryFolder& folder, int count, bool isOneClip) {
    ModelBuilder model;
    for (int node = 0; node < count; ++node) {
        model.json["nodes"].push_back(nodeAt(spotOf(node, count), {{"mesh", 0}}));
        turnNode(model, node, isOneClip ? 0 : node);
    }
    return model.write(folder);
}

std::string numbered(const char* name, int index) {
    return name + std::to_string(index);
}

} // namespace

std::string writeCharacters(const TemporaryFolder& folder, int count) {
    constexpr int joints = 60;
    ModelBuilder model;
    json& attributes = model.json["meshes"][0]["primitives"][0]["attributes"];
    attributes["JOINTS_0"] = model.add<std::uint8_t>({0, 0, 0, 0, 9, 0, 0, 0, 29, 0, 0, 0, 59, 0, 0, 0}, "VEC4");
    attributes["WEIGHTS_0"] = model.add<float>({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, "VEC4");
    json& nodes = model.json["nodes"];
    for (int character = 0; character < count; ++character) {
        const auto first = static_cast<int>(nodes.size());
        for (int joint = 0; joint < joints; ++joint) {
            nodes.push_back(nodeAt(joint == 0 ? spotOf(character, count) : Vec3(0, 0.2F, 0), {}));
            if (joint > 0) {
                nodes[first + (joint - 1) / 2]["children"].push_back(first + joint);
            }
            model.json["skins"][character]["joints"].push_back(first + joint);
            turnNode(model, first + joint, character);
        }
        nodes.push_back({{"mesh", 0}, {"skin", character}});
    }
    return model.write(folder);
}

std::string writeColliders(const TemporaryFolder& folder, int count) {
    std::vector<test::ObjectBuilder> boxes;
    boxes.reserve(count);
    for (int box = 0; box < count; ++box) {
        boxes.push_back(test::placed(numbered("Box", box), "Cube", spotOf(box, count)).set("collision", "box"));
    }
    test::SceneBuilder builder(boxes);
    for (int box = 1; box <= count; box += 10) {
        builder.every(1, MoveActor{{builder.scene.actors[box].id}, {2, 0, 0}, {.sweep = true}});
    }
    return folder.write("scene.flscene", builder.text());
}

std::string writeDistinctMeshes(const TemporaryFolder& folder, int count) {
    ModelBuilder model;
    for (int mesh = 0; mesh < count; ++mesh) {
        const float height = 1 + static_cast<float>(mesh) / static_cast<float>(count);
        const int corners = model.add<float>({-1, 0, 0, 1, 0, 0, 0, height, 0}, "VEC3");
        model.json["meshes"][mesh] = {{"primitives", {{{"attributes", {{"POSITION", corners}}}}}}};
        model.json["nodes"].push_back(nodeAt(spotOf(mesh, count), {{"mesh", mesh}}));
    }
    return model.write(folder);
}

std::string writeDistinctMaterials(const TemporaryFolder& folder, int count) {
    ModelBuilder model;
    json quad = model.json["meshes"][0];
    for (int material = 0; material < count; ++material) {
        const double roughness = static_cast<double>(material) / count;
        model.json["materials"].push_back({{"pbrMetallicRoughness", {{"roughnessFactor", roughness}}}});
        quad["primitives"][0]["material"] = material;
        model.json["meshes"][material] = quad;
        model.json["nodes"].push_back(nodeAt(spotOf(material, count), {{"mesh", material}}));
    }
    return model.write(folder);
}

std::string writeNodesInOneClip(const TemporaryFolder& folder, int count) {
    return writeTurningNodes(folder, count, true);
}

std::string writeClipForEachNode(const TemporaryFolder& folder, int count) {
    return writeTurningNodes(folder, count, false);
}

std::string writeJoints(const TemporaryFolder& folder, int count) {
    ModelBuilder model;
    json& nodes = model.json["nodes"];
    for (int joint = 0; joint < count; ++joint) {
        nodes.push_back(nodeAt({1, 0, 0}, {{"mesh", 0}}));
        if (joint > 0) {
            nodes[(joint - 1) / 4]["children"].push_back(joint);
        }
        turnNode(model, joint, 0);
    }
    return model.write(folder);
}

std::string writeTickChain(const TemporaryFolder& folder, int count) {
    std::vector<test::ObjectBuilder> links;
    links.reserve(count);
    for (int link = 0; link < count; ++link) {
        links.push_back(test::actor(numbered("Link", link), "Rotator"));
    }
    test::SceneBuilder builder(links);
    std::vector<ActorDesc>& actors = builder.scene.actors;
    for (std::size_t link = 2; link < actors.size(); ++link) {
        actors[link].components[0].properties["tickPrerequisites"] = std::vector{ObjectId{{actors[link - 1].id}}};
    }
    return folder.write("scene.flscene", builder.text());
}

std::string writeGeneratedMeshes(const TemporaryFolder& folder, int count) {
    std::vector<test::ObjectBuilder> crates;
    crates.reserve(count);
    for (int crate = 0; crate < count; ++crate) {
        crates.push_back(test::placed(numbered("Crate", crate), numbered("Mesh", crate), spotOf(crate, count)));
    }
    test::SceneBuilder builder(crates);
    for (int crate = 0; crate < count; ++crate) {
        builder.scene.materials.push_back({numbered("Paint", crate)});
        builder.scene.meshes.push_back({numbered("Mesh", crate), {{Shape::Box, numbered("Paint", crate)}}});
    }
    return folder.write("scene.flscene", builder.text());
}

std::string writeTextures(const TemporaryFolder& folder, int count) {
    constexpr int side = 512;
    ModelBuilder model;
    json quad = model.json["meshes"][0];
    quad["primitives"][0]["attributes"]["TEXCOORD_0"] = model.add<float>({0, 0, 1, 0, 1, 1, 0, 1}, "VEC2");
    for (int index = 0; index < count; ++index) {
        std::vector<std::uint32_t> pixels(std::size_t{side} * side, 0xFFFFFFFF);
        // A dark bar, whose height tells it from the others.
        std::fill_n(pixels.begin(), side * (1 + index), 0xFF000000);
        const std::string name = numbered("picture", index) + ".png";
        folder.write(name, encodePng(pixels, side, side));
        model.json["images"].push_back({{"uri", name}});
        model.json["textures"].push_back({{"source", index}});
        model.json["materials"].push_back({{"pbrMetallicRoughness", {{"baseColorTexture", {{"index", index}}}}}});
        quad["primitives"][0]["material"] = index;
        model.json["meshes"][index] = quad;
        model.json["nodes"].push_back(nodeAt(spotOf(index, count), {{"mesh", index}}));
    }
    return model.write(folder);
}

std::string writeTerrain(const TemporaryFolder& folder, int meshes, int trianglesInEach) {
    const auto cells = static_cast<std::uint32_t>(std::ceil(std::sqrt(trianglesInEach / 2.0)));
    const std::uint32_t side = cells + 1;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t cell = 0; 2 * std::int64_t{cell} < trianglesInEach; ++cell) {
        const std::uint32_t corner = cell / cells * side + cell % cells;
        indices.insert(indices.end(),
                       {corner, corner + side, corner + 1, corner + 1, corner + side, corner + side + 1});
    }
    ModelBuilder model;
    for (int mesh = 0; mesh < meshes; ++mesh) {
        std::vector<float> positions;
        std::vector<float> normals;
        for (std::uint32_t vertex = 0; vertex < side * side; ++vertex) {
            const std::uint32_t row = vertex / side;
            const Vec3 at = Vec3(vertex % side, 0, row) * (4.0F / static_cast<float>(cells));
            const Vec3 phase = (at + spotOf(mesh, meshes)) * Vec3(2.3F, 0, 3.1F);
            const Vec3 normal = glm::normalize(Vec3(-0.46F * std::cos(phase.x), 1, -0.31F * std::cos(phase.z)));
            positions.insert(positions.end(), {at.x, 0.2F * std::sin(phase.x) + 0.1F * std::sin(phase.z), at.z});
            normals.insert(normals.end(), {normal.x, normal.y, normal.z});
        }
        const json attributes{{"POSITION", model.add(positions, "VEC3")}, {"NORMAL", model.add(normals, "VEC3")}};
        model.json["meshes"][mesh] = {
            {"primitives", {{{"attributes", attributes}, {"indices", model.add(indices, "SCALAR")}}}}};
        model.json["nodes"].push_back(nodeAt(spotOf(mesh, meshes), {{"mesh", mesh}}));
    }
    return model.write(folder);
}

} // namespace fl::bench
