// glTF files that a test writes itself, and the folder of public ones, where there is one.
#pragma once

#include "tests/support/corpus.h"
#include "tests/support/temporary_folder.h"

#include <nlohmann/json.hpp>

#include <cstdlib>

namespace fl::test {

/// The files with that name or extension under a folder of FRAMELENS_CORPUS. None if that is not set.
inline std::vector<std::filesystem::path> corpusFiles(const std::string& folder, const std::string& ending) {
    const std::optional<std::string> corpus = corpusFolder();
    std::vector<std::filesystem::path> files;
    std::error_code absent;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(corpus ? *corpus + '/' + folder : "", absent)) {
        if (entry.path().string().ends_with(ending)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

template <class T>
constexpr int componentTypeOf() {
    if constexpr (std::same_as<T, float>) {
        return 5126;
    } else if constexpr (std::same_as<T, std::uint32_t>) {
        return 5125;
    } else {
        return 5121;
    }
}

/// It starts with one mesh, "Quad": a square of 2 m that faces +Z. With no scene, every node is shown.
class ModelBuilder {
public:
    ModelBuilder() {
        const int corners = add<float>({-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0}, "VEC3");
        json["meshes"][0] = {{"name", "Quad"},
                             {"primitives",
                              {{{"attributes", {{"POSITION", corners}}},
                                {"indices", add<std::uint8_t>({0, 1, 2, 0, 2, 3}, "SCALAR")}}}}};
    }

    /// Gives the accessor.
    template <class T>
    int add(const std::vector<T>& numbers, const std::string& type) {
        std::size_t width = 0;
        if (type == "SCALAR") {
            width = 1;
        } else if (type == "MAT4") {
            width = 16;
        } else {
            width = static_cast<std::size_t>(type.back() - '0');
        }
        bytes.resize((bytes.size() + 3) / 4 * 4);
        json["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", bytes.size()}, {"byteLength", numbers.size() * sizeof(T)}});
        bytes.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T));
        json["accessors"].push_back({{"bufferView", json["bufferViews"].size() - 1},
                                     {"count", numbers.size() / width},
                                     {"type", type},
                                     {"componentType", componentTypeOf<T>()}});
        return static_cast<int>(json["accessors"].size() - 1);
    }

    void animate(int node, const char* path, const char* interpolation, const std::vector<float>& times,
                 const std::vector<float>& values, const char* type, int animation = 0) {
        const nlohmann::json sampler{
            {"input", add(times, "SCALAR")}, {"output", add(values, type)}, {"interpolation", interpolation}};
        nlohmann::json& clip = json["animations"][animation];
        clip["channels"].push_back(
            {{"sampler", clip["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
        clip["samplers"].push_back(sampler);
    }

    /// Gives the path.
    std::string write(const TemporaryFolder& folder, const std::string& name = "model") {
        json["buffers"][0].emplace("uri", std::filesystem::path(name).filename().string() + ".bin");
        json["buffers"][0]["byteLength"] = bytes.size();
        folder.write(name + ".bin", bytes);
        return folder.write(name + ".gltf", json.dump());
    }

    nlohmann::json json{{"asset", {{"version", "2.0"}}}};
    std::string bytes;
};

} // namespace fl::test
