#include "core/io/gltf/gltf_sections.h"

#include <algorithm>
#include <numeric>

namespace fl {
namespace {

constexpr std::size_t mostInfluences = 8;

std::vector<std::uint32_t> asTriangleList(std::vector<std::uint32_t> indices, std::uint32_t mode) {
    if (mode == Triangles) {
        indices.resize(indices.size() / 3 * 3);
        return indices;
    }
    std::vector<std::uint32_t> list;
    for (std::size_t i = 0; i + 2 < indices.size(); ++i) {
        std::array corners{indices[mode == TriangleFan ? 0 : i], indices[i + 1], indices[i + 2]};
        // Every second triangle of a strip winds the other way.
        if (mode == TriangleStrip && i % 2 == 1) {
            std::swap(corners[1], corners[2]);
        }
        list.insert(list.end(), corners.begin(), corners.end());
    }
    return list;
}

Vec4 finiteOr(Vec4 value, Vec4 otherwise) {
    return glm::all(glm::lessThan(glm::abs(value), Vec4(maxGltfMagnitude))) ? value : otherwise;
}

Vec3 unitOr(Vec3 vector, Vec3 otherwise) {
    return std::isnormal(glm::dot(vector, vector)) ? glm::normalize(vector) : otherwise;
}

} // namespace

void SectionReader::readGeometry(const GltfArray& positions, std::uint32_t mode, MaterialId material) {
    vertexCount_ = positions.size();
    std::vector<std::uint32_t> corners = readTriangleIndices(mode);
    const GltfArrayPtr normals = attribute(primitive_["attributes"], "NORMAL");
    file_.chargeMemory(corners.size() * sizeof(std::uint32_t), primitive_);
    // Only the vertices in use are taken. Without normals, faces are flat.
    remap_.resize(std::max(remap_.size(), vertexCount_), noIndex);
    for (std::uint32_t& corner : corners) {
        if (remap_[corner] == noIndex || !normals) {
            remap_[corner] = static_cast<std::uint32_t>(firstVertex_ + used_.size());
            used_.push_back(corner);
        }
        corner = remap_[corner];
    }
    file_.chargeMemory(used_.size() * (sizeof(Vertex) + sizeof(Paint) + sizeof(SkinWeights)), primitive_);
    std::vector<Vertex>& vertices = mesh_.vertices.edit();
    vertices.resize(firstVertex_ + used_.size());
    std::ranges::transform(used_, std::span(vertices).subspan(firstVertex_).begin(), [&](std::uint32_t vertex) {
        remap_[vertex] = noIndex;
        return Vertex{positions.at(vertex), normals ? finiteOr(normals->at(vertex), Vec4(0)) : Vec4(0)};
    });
    fillMissingNormals(corners);
    if (!corners.empty()) {
        mesh_.sections.push_back(
            {static_cast<std::uint32_t>(mesh_.indices.size()), static_cast<std::uint32_t>(corners.size()), material});
        mesh_.indices.edit().insert(mesh_.indices.edit().end(), corners.begin(), corners.end());
    }
}

void SectionReader::readPaint(const GltfMaterialBinding& binding) {
    const JsonNode attributes = primitive_["attributes"];
    const GltfArrayPtr uvs =
        binding.uvSet ? attribute(attributes, "TEXCOORD_" + std::to_string(*binding.uvSet)) : nullptr;
    const GltfArrayPtr colors = attribute(attributes, "COLOR_0");
    mesh_.paint.edit().resize(uvs || colors || !mesh_.paint.empty() ? mesh_.vertices.size() : 0);
    for (std::size_t i = 0; (uvs || colors) && i < used_.size(); ++i) {
        const Vec4 uv = uvs ? finiteOr(uvs->at(used_[i]), Vec4(0)) : Vec4(0);
        const Vec4 white(1);
        const Vec4 stored = colors ? finiteOr(colors->at(used_[i], white), white) : white;
        const Vec4 color = glm::clamp(stored, 0.0F, 1.0F);
        mesh_.paint.edit()[firstVertex_ + i] = {binding.offset + binding.alongU * uv.x + binding.alongV * uv.y,
                                                {glm::sqrt(Vec3(color)), color.w}};
    }
}

void SectionReader::readSkin(std::span<const std::uint16_t> joints) {
    std::vector<std::pair<GltfArrayPtr, GltfArrayPtr>> sets;
    const JsonNode attributes = primitive_["attributes"];
    for (std::string set = "0"; attributes.find("JOINTS_" + set) && attributes.find("WEIGHTS_" + set);
         set = std::to_string(sets.size())) {
        sets.emplace_back(attribute(attributes, "JOINTS_" + set, 4), attribute(attributes, "WEIGHTS_" + set, 4));
    }
    const SkinWeights none{{}, Vec4(0)};
    bool dropsSome = false;
    std::vector<Influence> influences;
    for (const std::uint32_t vertex : used_) {
        // Padding, so that there is always one beyond those that are kept.
        influences.assign(mostInfluences + 1, {});
        for (const auto& [indices, weights] : sets) {
            for (int k = 0; k < 4; ++k) {
                influences.push_back({std::max(weights->at(vertex)[k], 0.0F), indices->at(vertex)[k]});
            }
        }
        std::ranges::sort(influences, std::greater());
        dropsSome = dropsSome || influences[mostInfluences].weight > 0;
        const auto [heaviest, others] = weightsOf(std::span(influences).first(mostInfluences), joints);
        if (others.weights.x > 0 || !mesh_.moreSkin.empty()) {
            mesh_.moreSkin.edit().resize(mesh_.skin.size(), none);
            mesh_.moreSkin.edit().push_back(others);
        }
        mesh_.skin.edit().push_back(heaviest);
    }
    if (dropsSome) {
        file_.warn(say("Some vertices have more than %1 joints. They follow the %1 heaviest.", mostInfluences));
    }
}

std::array<SkinWeights, 2> SectionReader::weightsOf(std::span<const Influence> influences,
                                                    std::span<const std::uint16_t> joints) const {
    float sum = 0;
    std::ranges::for_each(influences, [&sum](const Influence& each) { sum += each.weight; });
    const std::array unused{joints[0], joints[0], joints[0], joints[0]};
    std::array<SkinWeights, 2> skin{{{unused}, {unused, Vec4(0)}}};
    for (std::size_t k = 0; k < influences.size() && influences[k].weight > 0; ++k) {
        const auto [weight, index] = influences[k];
        if (index < 0 || index >= static_cast<float>(joints.size())) {
            primitive_.refuse(say("The index %1 is out of range: the skin has %2 joints.", index, joints.size()));
        }
        skin[k / 4].joints[k % 4] = joints[static_cast<std::size_t>(index)];
        skin[k / 4].weights[static_cast<int>(k % 4)] = weight / sum;
    }
    return skin;
}

void SectionReader::readMorphs(std::span<const float> weights) {
    const std::vector<JsonNode> targets = primitive_.itemsOf("targets");
    const bool areDriven = !mesh_.morphs.empty();
    for (std::size_t morph = 0; morph < weights.size(); ++morph) {
        const bool isUsed = morph < targets.size() && (areDriven || weights[morph] != 0);
        const GltfArrayPtr offsets = isUsed ? attribute(targets[morph], "POSITION", 3) : nullptr;
        const GltfArrayPtr normals = isUsed ? attribute(targets[morph], "NORMAL") : nullptr;
        if (areDriven) {
            keepMorph(mesh_.morphs.edit()[morph], offsets, normals);
        } else if (isUsed) {
            bakeMorph(weights[morph], offsets, normals);
        }
    }
    for (Vertex& vertex : std::span(mesh_.vertices.edit()).subspan(firstVertex_)) {
        vertex.normal = unitOr(vertex.normal, axisY);
    }
}

void SectionReader::keepMorph(Morph& morph, const GltfArrayPtr& offsets, const GltfArrayPtr& normals) {
    file_.chargeMemory(used_.size() * sizeof(Vec3) * (normals ? 2 : 1), primitive_);
    morph.offsets.resize(mesh_.vertices.size(), Vec3(0));
    if (normals || !morph.normals.empty()) {
        morph.normals.resize(mesh_.vertices.size(), Vec3(0));
    }
    for (std::size_t i = 0; i < used_.size(); ++i) {
        if (offsets) {
            morph.offsets[firstVertex_ + i] = offsets->at(used_[i]);
        }
        if (normals) {
            morph.normals[firstVertex_ + i] = finiteOr(normals->at(used_[i]), Vec4(0));
        }
    }
}

void SectionReader::bakeMorph(float weight, const GltfArrayPtr& offsets, const GltfArrayPtr& normals) {
    for (std::size_t i = 0; i < used_.size(); ++i) {
        Vertex& vertex = mesh_.vertices.edit()[firstVertex_ + i];
        if (offsets) {
            vertex.position += Vec3(offsets->at(used_[i])) * weight;
        }
        if (normals) {
            vertex.normal += Vec3(finiteOr(normals->at(used_[i]), Vec4(0))) * weight;
        }
    }
}

GltfArrayPtr SectionReader::attribute(const JsonNode& owner, const std::string& name, std::size_t width) {
    const std::optional<JsonNode> number = owner.find(name);
    if (!number) {
        return nullptr;
    }
    GltfArrayPtr array = width != 0 ? accessors_.checked(*number, width) : accessors_.unchecked(*number);
    if (array->size() < vertexCount_) {
        number->refuse(say("It has %1 elements, and the primitive has %2 vertices.", array->size(), vertexCount_));
    }
    return array;
}

std::vector<std::uint32_t> SectionReader::readTriangleIndices(std::uint32_t mode) {
    const std::optional<JsonNode> given = primitive_.find("indices");
    std::vector<std::uint32_t> indices;
    if (given) {
        indices = accessors_.indices(*given);
    } else {
        indices.resize(vertexCount_);
        std::iota(indices.begin(), indices.end(), 0U);
    }
    if (const auto bad = std::ranges::find_if(indices, [this](std::uint32_t index) { return index >= vertexCount_; });
        bad != indices.end()) {
        primitive_["indices"].refuse(
            say("The index %1 is out of range: the primitive has %2 vertices.", *bad, vertexCount_));
    }
    return asTriangleList(std::move(indices), mode);
}

/// One that has no direction takes its face's.
void SectionReader::fillMissingNormals(std::span<const std::uint32_t> corners) {
    std::vector<Vertex>& vertices = mesh_.vertices.edit();
    for (; !corners.empty(); corners = corners.subspan(3)) {
        const auto edge = [&](std::size_t k) {
            return unitOr(vertices[corners[k]].position - vertices[corners[0]].position, Vec3(0));
        };
        for (const std::uint32_t corner : corners.first(3)) {
            if (Vec3& normal = vertices[corner].normal; !std::isnormal(glm::dot(normal, normal))) {
                normal = unitOr(glm::cross(edge(1), edge(2)), axisY);
            }
        }
    }
}

} // namespace fl
