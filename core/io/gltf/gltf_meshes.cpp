#include "core/io/gltf/gltf_meshes.h"

#include "core/assets/poses/pose_kernel.h"
#include "core/assets/skinned_bounds.h"
#include "core/base/hash.h"
#include "core/io/gltf/gltf_sections.h"

#include <algorithm>

namespace fl {

namespace {

/// What, beside the file's mesh, makes one node's mesh differ from another's.
struct MeshUse {
    std::uint32_t mesh = noIndex;
    std::uint32_t skin = noIndex;
    GltfRigs::Place firstCurve;
    std::vector<float> weights; ///< Where no clip drives them they are baked in.

    auto operator<=>(const MeshUse&) const = default;
};

/// The positions that a primitive uses, where it shares a much larger array.
GltfArrayPtr usedPartOf(GltfArrayPtr positions, std::span<const std::uint32_t> used) {
    if (2 * used.size() >= positions->size()) {
        return positions;
    }
    GltfArray part{3};
    for (const std::uint32_t vertex : used) {
        const Vec4 position = positions->at(vertex);
        part.numbers.insert(part.numbers.end(), {position.x, position.y, position.z});
    }
    return std::make_shared<const GltfArray>(std::move(part));
}

class MeshReader {
public:
    MeshReader(GltfFile& file, GltfAccessors& accessors, const GltfRigs& rigs, const std::string& prefix,
               Assets& assets)
        : file_(file), accessors_(accessors), rigs_(rigs), assets_(assets), materials_(file, prefix, assets.materials),
          names_(prefix) {}

    MeshId meshFor(const MeshUse& use, const std::string& nodeName, std::vector<GltfArrayPtr>& positions) {
        if (const auto known = byUse_.find(use); known != byUse_.end()) {
            return known->second;
        }
        Mesh mesh = read(use, positions);
        const auto [same, isNew] =
            byContent_.try_emplace(contentHashOf(mesh), MeshId{static_cast<std::uint32_t>(assets_.meshes.size())});
        if (isNew) {
            const std::string name = textOf(file_.list("meshes")[use.mesh], "name");
            // Blender's own names, such as "Cube.012", say less than the object's.
            const std::size_t last = name.find_last_not_of("0123456789");
            const bool isGeneric = last == std::string::npos || (name[last] == '.' && last + 3 < name.size());
            mesh.name = names_.take(isGeneric ? nodeName : name, "Mesh", use.mesh);
            mesh.bounds = boxAround(mesh.vertices, &Vertex::position);
            mesh.hasAssumedLods = true;
            assets_.meshes.push_back(std::move(mesh));
        }
        byUse_[use] = same->second;
        return same->second;
    }

private:
    Mesh read(const MeshUse& use, std::vector<GltfArrayPtr>& positions) {
        Mesh mesh;
        for (std::uint32_t morph = 0; use.firstCurve.rig != noIndex && morph < use.weights.size(); ++morph) {
            mesh.morphs.edit().push_back({use.firstCurve.index + morph});
        }
        positions.clear();
        for (const JsonNode& primitive : file_.list("meshes")[use.mesh].itemsOf("primitives")) {
            const std::optional<JsonNode> given = primitive["attributes"].find("POSITION");
            if (!given) {
                continue;
            }
            accessors_.unpackDraco(primitive);
            positions.push_back(accessors_.checked(*given, 3));
            const std::uint32_t mode =
                primitive.find("mode") ? primitive["mode"].whole(0, TriangleFan) : std::uint32_t{Triangles};
            if (mode < Triangles) {
                file_.warn(say("Points and lines are not drawn: the engine draws triangles."));
                continue;
            }
            const GltfMaterialBinding& binding =
                materials_.bindingOf(file_.indexIfPresent("materials", primitive, "material"));
            SectionReader section(file_, accessors_, primitive, mesh, remap_);
            section.readGeometry(*positions.back(), mode, binding.material);
            section.readPaint(binding);
            section.readMorphs(use.weights);
            positions.back() = usedPartOf(positions.back(), section.used());
            if (use.skin != noIndex) {
                section.readSkin(rigs_.skins.at(use.skin).joints);
            }
        }
        if (use.skin != noIndex) {
            mesh.skeleton = SkeletonId{rigs_.joints[rigs_.skins.at(use.skin).firstNode].rig};
        } else if (use.firstCurve.rig != noIndex) {
            const std::uint16_t still = rigs_.all[use.firstCurve.rig].stillJoint;
            mesh.skin.edit().resize(mesh.vertices.size(), {{still, still, still, still}});
            mesh.skeleton = SkeletonId{use.firstCurve.rig};
        }
        return mesh;
    }

    static std::uint64_t contentHashOf(const Mesh& mesh) {
        std::uint64_t hash = raw(mesh.skeleton);
        const auto add = [&hash](const auto& items) { hash = hashBytes(std::as_bytes(std::span(items)), hash); };
        add(mesh.vertices);
        add(mesh.indices);
        add(mesh.sections);
        add(mesh.paint);
        add(mesh.skin);
        add(mesh.moreSkin);
        for (const Morph& morph : mesh.morphs) {
            hash += morph.curve;
            add(morph.offsets);
            add(morph.normals);
        }
        return hash;
    }

    GltfFile& file_;
    GltfAccessors& accessors_;
    const GltfRigs& rigs_;
    Assets& assets_;
    GltfMaterials materials_;
    DistinctNames names_;

    std::vector<std::uint32_t> remap_;
    std::map<MeshUse, MeshId> byUse_;
    std::map<std::uint64_t, MeshId> byContent_;
};

} // namespace

Box boundsInAllClips(const Mesh& mesh, const Assets& assets, std::span<const ClipId> clips) {
    const Skeleton& skeleton = assets[mesh.skeleton];
    Pose pose = skeleton.rest;
    std::vector<Affine> joints(pose.jointCount());
    const auto boundsOfPose = [&] {
        toComponentSpace(skeleton, pose, joints);
        return posedBounds(mesh, skeleton, joints, {pose.channel(Pose::Curves), skeleton.curveNames.size()});
    };
    Box bounds = boundsOfPose();
    constexpr int steps = 8;
    for (const ClipId id : clips) {
        const Clip& clip = assets[id];
        for (int step = 0; step <= steps; ++step) {
            sampleClip(clip, *clip.partFor(mesh.skeleton), skeleton.rest,
                       clip.duration * static_cast<float>(step) / steps, pose);
            bounds = merged(bounds, boundsOfPose());
        }
    }
    return bounds;
}

GltfMeshes readGltfMeshes(GltfFile& file, GltfAccessors& accessors, const GltfTree& tree, const GltfRigs& rigs,
                          const std::string& prefix, Assets& assets) {
    MeshReader reader(file, accessors, rigs, prefix, assets);
    GltfMeshes meshes{std::vector(tree.nodes.size(), MeshId::None)};
    for (std::size_t done = 0; done < tree.order.size(); ++done) {
        const std::uint32_t index = tree.order[done];
        if (const GltfNode& node = tree.nodes[index]; node.inScene && node.mesh != noIndex) {
            file.reached(0.15 +
                         (gltfMeshesRead - 0.15) * static_cast<double>(done) / static_cast<double>(tree.order.size()));
            const MeshUse use{node.mesh, node.skin, rigs.firstCurves[index], morphWeightsOf(file, tree, index)};
            meshes.ofNodes[index] = reader.meshFor(use, node.name, meshes.positions[node.mesh]);
        }
    }
    return meshes;
}

void fitSkinnedMeshes(const GltfFile& file, const GltfRigs& rigs, Assets& assets) {
    for (Mesh& mesh : assets.meshes) {
        if (!mesh.skin.empty()) {
            file.reached(gltfLodsMade);
            fitSkinnedBounds(mesh, assets[mesh.skeleton]);
            mesh.bounds = boundsInAllClips(mesh, assets, rigs.all[raw(mesh.skeleton)].clips);
        }
    }
}

} // namespace fl
