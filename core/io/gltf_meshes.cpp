#include "core/io/gltf_meshes.h"

#include "core/anim/pose_kernel.h"
#include "core/assets/mesh_lods.h"
#include "core/assets/skinned_bounds.h"
#include "core/base/hash.h"

#include <algorithm>
#include <numeric>

namespace fl {

namespace {

enum PrimitiveMode : std::uint8_t { Triangles = 4, TriangleStrip, TriangleFan };

/// What, beside the file's mesh, makes one node's mesh differ from another's.
struct MeshUse {
    std::uint32_t mesh = noIndex;
    std::uint32_t skin = noIndex;
    std::uint32_t firstCurve = noIndex;
    std::vector<float> weights; ///< Where no clip drives them they are baked in.

    auto operator<=>(const MeshUse&) const = default;
};

std::vector<std::uint32_t> asTriangleList(std::vector<std::uint32_t> indices, std::uint32_t mode) {
    if (mode == Triangles) {
        indices.resize(indices.size() / 3 * 3);
        return indices;
    }
    std::vector<std::uint32_t> list;
    for (std::size_t i = 0; i + 2 < indices.size(); ++i) {
        const bool flips = mode == TriangleStrip && i % 2 == 1;
        list.insert(list.end(),
                    {indices[mode == TriangleFan ? 0 : i], indices[i + (flips ? 2 : 1)], indices[i + (flips ? 1 : 2)]});
    }
    return list;
}

Vec4 finiteOr(Vec4 value, Vec4 otherwise) {
    return glm::all(glm::lessThan(glm::abs(value), Vec4(1e9F))) ? value : otherwise;
}

Box boxOf(std::span<const Vertex> vertices) {
    Vec3 low = vertices.empty() ? Vec3(0) : vertices.front().position;
    Vec3 high = low;
    for (const Vertex& vertex : vertices) {
        low = glm::min(low, vertex.position);
        high = glm::max(high, vertex.position);
    }
    return Box::between(low, high);
}

/// Adds one of the file's primitives to a mesh, as a section.
class SectionReader {
public:
    SectionReader(GltfFile& file, GltfAccessors& accessors, const JsonNode& primitive, Mesh& mesh)
        : file_(file), accessors_(accessors), primitive_(primitive), mesh_(mesh), first_(mesh.vertices.size()) {}

    void readShape(const GltfArray& positions, std::uint32_t mode, MaterialId material) {
        count_ = positions.size();
        std::vector<std::uint32_t> corners = readCorners(mode);
        const GltfArrayPtr normals = attribute(primitive_["attributes"], "NORMAL");
        file_.spend(corners.size() * 4 + count_ * 4, primitive_);
        // Primitives may share one large array, so only the vertices in use are taken. Without normals, faces are flat.
        std::vector<std::uint32_t> places(count_, noIndex);
        for (std::uint32_t& corner : corners) {
            if (places[corner] == noIndex || !normals) {
                places[corner] = static_cast<std::uint32_t>(first_ + used_.size());
                used_.push_back(corner);
            }
            corner = places[corner];
        }
        file_.spend(used_.size() * (sizeof(Vertex) + sizeof(Paint) + sizeof(SkinWeights)), primitive_);
        for (const std::uint32_t vertex : used_) {
            mesh_.vertices.push_back(
                {positions.at(vertex), normals ? finiteOr(normals->at(vertex), Vec4(0)) : Vec4(0)});
        }
        mendNormals(corners);
        if (!corners.empty()) {
            mesh_.sections.push_back({static_cast<std::uint32_t>(mesh_.indices.size()),
                                      static_cast<std::uint32_t>(corners.size()), material});
            mesh_.indices.insert(mesh_.indices.end(), corners.begin(), corners.end());
        }
    }

    void readPaint(const GltfLook& look) {
        const JsonNode attributes = primitive_["attributes"];
        const GltfArrayPtr uvs =
            look.uvSet ? attribute(attributes, "TEXCOORD_" + std::to_string(*look.uvSet)) : nullptr;
        const GltfArrayPtr colors = attribute(attributes, "COLOR_0");
        mesh_.paint.resize(uvs || colors || !mesh_.paint.empty() ? mesh_.vertices.size() : 0);
        for (std::size_t i = 0; (uvs || colors) && i < used_.size(); ++i) {
            const Vec4 uv = uvs ? finiteOr(uvs->at(used_[i]), Vec4(0)) : Vec4(0);
            const Vec4 color =
                glm::clamp(colors ? finiteOr(colors->at(used_[i], Vec4(1)), Vec4(1)) : Vec4(1), 0.0F, 1.0F);
            mesh_.paint[first_ + i] = {look.offset + look.alongU * uv.x + look.alongV * uv.y,
                                       {glm::sqrt(Vec3(color)), color.w}};
        }
    }

    /// The engine blends four joints, so of more the heaviest are kept.
    void readSkin(std::span<const std::uint16_t> joints) {
        std::vector<std::pair<GltfArrayPtr, GltfArrayPtr>> sets;
        const JsonNode attributes = primitive_["attributes"];
        for (std::string set = "0"; attributes.find("JOINTS_" + set) && attributes.find("WEIGHTS_" + set);
             set = std::to_string(sets.size())) {
            sets.emplace_back(attribute(attributes, "JOINTS_" + set, 4), attribute(attributes, "WEIGHTS_" + set, 4));
        }
        std::vector<std::pair<float, float>> influences;
        for (const std::uint32_t vertex : used_) {
            influences.assign(4, {});
            for (const auto& [indices, weights] : sets) {
                for (int k = 0; k < 4; ++k) {
                    influences.emplace_back(std::max(weights->at(vertex)[k], 0.0F), indices->at(vertex)[k]);
                }
            }
            std::ranges::sort(influences, std::greater());
            mesh_.skin.push_back(heaviestOf(influences, joints));
        }
    }

    void readMorphs(const MeshUse& use) {
        const std::vector<JsonNode> targets = primitive_.itemsOf("targets");
        for (std::size_t morph = 0; morph < use.weights.size(); ++morph) {
            const bool isDriven = use.firstCurve != noIndex;
            const GltfArrayPtr offsets = morph < targets.size() && (isDriven || use.weights[morph] != 0)
                                             ? attribute(targets[morph], "POSITION", 3)
                                             : nullptr;
            file_.spend(isDriven ? used_.size() * sizeof(Vec3) : 0, primitive_);
            for (std::size_t i = 0; (isDriven || offsets) && i < used_.size(); ++i) {
                const Vec3 offset = offsets ? offsets->at(used_[i]) : Vec4(0);
                if (isDriven) {
                    mesh_.morphs[morph].offsets.push_back(offset);
                } else {
                    mesh_.vertices[first_ + i].position += offset * use.weights[morph];
                }
            }
        }
    }

private:
    /// Null if it has none. With a `width`, its numbers are checked.
    GltfArrayPtr attribute(const JsonNode& owner, const std::string& name, std::size_t width = 0) {
        const std::optional<JsonNode> number = owner.find(name);
        if (!number) {
            return nullptr;
        }
        GltfArrayPtr array = width != 0 ? accessors_.sound(*number, width) : accessors_.any(*number);
        if (array->size() < count_) {
            number->refuse(say("It has %1 elements, and the primitive has %2 vertices.", array->size(), count_));
        }
        return array;
    }

    std::vector<std::uint32_t> readCorners(std::uint32_t mode) {
        const std::optional<JsonNode> given = primitive_.find("indices");
        std::vector<std::uint32_t> indices(given ? 0 : count_);
        std::iota(indices.begin(), indices.end(), 0U);
        indices = given ? accessors_.indices(*given) : std::move(indices);
        if (const auto bad = std::ranges::find_if(indices, [this](std::uint32_t index) { return index >= count_; });
            bad != indices.end()) {
            primitive_["indices"].refuse(
                say("The index %1 is out of range: the primitive has %2 vertices.", *bad, count_));
        }
        return asTriangleList(std::move(indices), mode);
    }

    /// One that has no direction takes its face's.
    void mendNormals(std::span<const std::uint32_t> corners) {
        const auto unit = [](Vec3 vector, Vec3 otherwise) {
            return std::isnormal(glm::dot(vector, vector)) ? glm::normalize(vector) : otherwise;
        };
        for (; !corners.empty(); corners = corners.subspan(3)) {
            const auto side = [&](std::size_t k) {
                return unit(mesh_.vertices[corners[k]].position - mesh_.vertices[corners[0]].position, Vec3(0));
            };
            for (const std::uint32_t corner : corners.first(3)) {
                Vec3& normal = mesh_.vertices[corner].normal;
                normal = std::isnormal(glm::dot(normal, normal)) ? normal : unit(glm::cross(side(1), side(2)), axisY);
            }
        }
        std::ranges::for_each(std::span(mesh_.vertices).subspan(first_),
                              [](Vertex& vertex) { vertex.normal = glm::normalize(vertex.normal); });
    }

    [[nodiscard]] SkinWeights heaviestOf(std::span<const std::pair<float, float>> influences,
                                         std::span<const std::uint16_t> joints) const {
        SkinWeights skin{{joints[0], joints[0], joints[0], joints[0]}};
        const float sum = influences[0].first + influences[1].first + influences[2].first + influences[3].first;
        for (int k = 0; k < 4 && influences[k].first > 0; ++k) {
            const auto [weight, index] = influences[k];
            if (index < 0 || index >= static_cast<float>(joints.size())) {
                primitive_.refuse(say("The index %1 is out of range: the skin has %2 joints.", index, joints.size()));
            }
            skin.joints[k] = joints[static_cast<std::size_t>(index)];
            skin.weights[k] = weight / sum;
        }
        return skin;
    }

    GltfFile& file_;
    GltfAccessors& accessors_;
    const JsonNode& primitive_;
    Mesh& mesh_;
    std::size_t first_;
    std::size_t count_ = 0;
    std::vector<std::uint32_t> used_; ///< The file's vertex for each that was added.
};

class MeshReader {
public:
    MeshReader(GltfFile& file, GltfAccessors& accessors, const GltfRig& rig, const std::string& prefix, Assets& assets,
               bool makesLods)
        : file_(file), accessors_(accessors), rig_(rig), assets_(assets), materials_(file, prefix, assets.materials),
          names_(prefix), makesLods_(makesLods) {}

    MeshId meshFor(const MeshUse& use, const std::string& nodeName, std::vector<GltfArrayPtr>& positions) {
        if (const auto known = byUse_.find(use); known != byUse_.end()) {
            return known->second;
        }
        Mesh mesh = read(use, positions);
        const auto [same, isNew] =
            byContent_.try_emplace(contentOf(mesh), MeshId{static_cast<std::uint32_t>(assets_.meshes.size())});
        if (isNew) {
            const std::string name = textOf(file_.list("meshes")[use.mesh], "name");
            // Blender's own names, such as "Cube.012", say less than the object's.
            const std::size_t last = name.find_last_not_of("0123456789");
            const bool isGeneric = last == std::string::npos || (name[last] == '.' && last + 3 < name.size());
            mesh.name = names_.take(isGeneric ? nodeName : name, "Mesh", use.mesh);
            finish(mesh);
            assets_.meshes.push_back(std::move(mesh));
        }
        return byUse_[use] = same->second;
    }

private:
    Mesh read(const MeshUse& use, std::vector<GltfArrayPtr>& positions) {
        Mesh mesh;
        for (std::uint32_t morph = 0; use.firstCurve != noIndex && morph < use.weights.size(); ++morph) {
            mesh.morphs.push_back({use.firstCurve + morph});
        }
        positions.clear();
        for (const JsonNode& primitive : file_.list("meshes")[use.mesh].itemsOf("primitives")) {
            const std::optional<JsonNode> given = primitive["attributes"].find("POSITION");
            if (!given) {
                continue;
            }
            accessors_.unpackDraco(primitive);
            positions.push_back(accessors_.sound(*given, 3));
            const std::uint32_t mode =
                primitive.find("mode") ? primitive["mode"].whole(0, TriangleFan) : std::uint32_t{Triangles};
            if (mode < Triangles) {
                file_.warn(say("Points and lines are not drawn: the engine draws triangles."));
                continue;
            }
            const GltfLook& look = materials_.lookOf(file_.indexIfPresent("materials", primitive, "material"));
            SectionReader section(file_, accessors_, primitive, mesh);
            section.readShape(*positions.back(), mode, look.material);
            section.readPaint(look);
            section.readMorphs(use);
            if (use.skin != noIndex) {
                section.readSkin(rig_.skins.at(use.skin).joints);
            }
        }
        if (use.skin != noIndex || use.firstCurve != noIndex) {
            mesh.skin.resize(mesh.vertices.size(),
                             {{rig_.stillJoint, rig_.stillJoint, rig_.stillJoint, rig_.stillJoint}});
            mesh.skeleton = SkeletonId{0};
        }
        return mesh;
    }

    static std::uint64_t contentOf(const Mesh& mesh) {
        std::uint64_t hash = raw(mesh.skeleton);
        const auto add = [&hash](const auto& items) { hash = hashBytes(std::as_bytes(std::span(items)), hash); };
        add(mesh.vertices);
        add(mesh.indices);
        add(mesh.sections);
        add(mesh.paint);
        add(mesh.skin);
        for (const Morph& morph : mesh.morphs) {
            hash += morph.curve;
            add(morph.offsets);
        }
        return hash;
    }

    void finish(Mesh& mesh) {
        mesh.bounds = boxOf(mesh.vertices);
        if (makesLods_) {
            buildLods(mesh, std::nullopt);
        }
        mesh.hasAssumedLods = true;
        if (mesh.skin.empty()) {
            return;
        }
        mesh.jointShapes = fitJointShapes(mesh, rig_.skeleton);
        Pose pose = rig_.skeleton.rest;
        std::vector<Affine> joints(pose.jointCount());
        toComponentSpace(rig_.skeleton, pose, joints);
        mesh.bounds = posedBounds(mesh, joints);
        constexpr int steps = 8;
        for (const Clip& clip : rig_.clips) {
            file_.spend(0, file_.root());
            for (int step = 0; step <= steps; ++step) {
                sampleClip(clip, clip.duration * static_cast<float>(step) / steps, pose);
                toComponentSpace(rig_.skeleton, pose, joints);
                mesh.bounds = merged(mesh.bounds, posedBounds(mesh, joints));
            }
        }
    }

    GltfFile& file_;
    GltfAccessors& accessors_;
    const GltfRig& rig_;
    Assets& assets_;
    GltfMaterials materials_;
    DistinctNames names_;
    bool makesLods_;
    std::map<MeshUse, MeshId> byUse_;
    std::map<std::uint64_t, MeshId> byContent_;
};

} // namespace

GltfMeshes readGltfMeshes(GltfFile& file, GltfAccessors& accessors, const GltfTree& tree, const GltfRig& rig,
                          const std::string& prefix, Assets& assets, bool makesLods) {
    MeshReader reader(file, accessors, rig, prefix, assets, makesLods);
    GltfMeshes meshes{std::vector(tree.nodes.size(), MeshId::None)};
    for (std::size_t done = 0; done < tree.order.size(); ++done) {
        const std::uint32_t index = tree.order[done];
        if (const GltfNode& node = tree.nodes[index]; node.inScene && node.mesh != noIndex) {
            file.reached(0.15 + 0.8 * static_cast<double>(done) / static_cast<double>(tree.order.size()));
            const MeshUse use{node.mesh, node.skin, rig.firstCurves[index], morphWeightsOf(file, tree, index)};
            meshes.ofNodes[index] = reader.meshFor(use, node.name, meshes.positions[node.mesh]);
        }
    }
    return meshes;
}

} // namespace fl
