#include "core/io/gltf/model_file.h"

#include "core/assets/lods/bone_lods.h"
#include "core/assets/poses/pose_kernel.h"
#include "core/base/files/text_file.h"
#include "core/base/text.h"
#include "core/editing/node_matching.h"
#include "core/editing/scene_references.h"
#include "core/io/gltf/gltf_actors.h"
#include "core/io/gltf/gltf_clips.h"

namespace fl {

namespace {

void addModelLods(Assets& assets, const BuildOptions& options) {
    std::vector<LodRequest> requests(assets.meshes.size());
    std::ranges::transform(assets.meshes, requests.begin(), [](Mesh& mesh) { return LodRequest{&mesh}; });
    addLods(requests, options);
}

/// `finish` makes the result, while the file is still open. Without `lodCache`, which may be empty, it makes no LODs.
template <class Finish>
auto readGltf(const ImportDesc& import, const TypeCatalog& types, const Progress& progress,
              const std::optional<std::filesystem::path>& lodCache, Finish finish)
    -> Result<std::invoke_result_t<Finish, GltfParts&, ImportedModel>> {
    GltfFile file(pathFromUtf8(import.path), progress);
    try {
        file.open();
        GltfParts parts{file};
        ImportedModel model;
        parts.tree = readGltfTree(file);
        const std::vector<std::vector<GltfChannel>> animations = readGltfChannels(file, parts.tree);
        parts.rigs = readGltfRigs(file, parts.accessors, parts.tree, animations, import.hasOneRig, model.assets);
        parts.clipDurations = readGltfClips(file, parts.accessors, animations, import, parts.rigs, model.assets);
        parts.meshes =
            readGltfMeshes(file, parts.accessors, parts.tree, parts.rigs, import.assetPrefix(), model.assets);
        if (lodCache) {
            addModelLods(model.assets, {progress.part(gltfMeshesRead, gltfLodsMade), *lodCache});
            file.reached(gltfLodsMade);
        }
        fitSkinnedMeshes(file, parts.rigs, model.assets);
        addGltfActors(parts, import, types, model);
        identifyNodes(model.actors, model.assets);
        if (model.assets.meshes.empty()) {
            file.warn(say("Its scene has no meshes."));
        }
        model.warnings = file.warnings();
        model.parts = file.parts();
        file.reached(1);
        return finish(parts, std::move(model));
    } catch (const ReadFailure& failure) {
        return tl::unexpected(file.located(failure.error));
    } catch (const std::bad_alloc&) {
        return tl::unexpected(file.located({say("There is not enough memory to read it.")}));
    } catch (const std::length_error&) {
        // Draco sizes its arrays by what its data says.
        return tl::unexpected(file.located({say("Its compressed data is damaged, or of a later version.")}));
    }
}

void addMeshNode(GltfParts& parts, std::uint32_t index, ModelFacts& facts) {
    const GltfNode& node = parts.tree.nodes[index];
    std::vector<Transform> copies = instancesOfNode(parts, index);
    copies.resize(std::max<std::size_t>(copies.size(), 1));
    ++facts.meshNodes;
    facts.triangles += copies.size() * facts.model.assets[parts.meshes.ofNodes[index]].trianglesOf(0);
    if (node.skin != noIndex) {
        return;
    }
    const std::vector<GltfArrayPtr>& arrays = parts.meshes.positions[node.mesh];
    for (const GltfArrayPtr& positions : std::set(arrays.begin(), arrays.end())) {
        for (const Transform& copy : copies) {
            const Affine world = node.world * toAffine(copy);
            for (std::size_t vertex = 0; vertex < positions->size(); ++vertex) {
                const Vec3 point = world.point(positions->at(vertex));
                const auto [low, high] = facts.bounds.value_or(std::pair(point, point));
                facts.bounds = {glm::min(low, point), glm::max(high, point)};
            }
        }
    }
}

std::vector<Vec3> nodePositionsAt(const GltfParts& parts, const Assets& assets, ClipMoment moment) {
    const Clip& clip = assets.clips[moment.clip];
    std::vector<std::vector<Affine>> jointsOfRigs;
    for (const Skeleton& skeleton : assets.skeletons) {
        Pose pose = skeleton.rest;
        if (const ClipPart* part = clip.partFor(SkeletonId{static_cast<std::uint32_t>(jointsOfRigs.size())})) {
            sampleClip(clip, *part, skeleton.rest, moment.time, pose);
        }
        toComponentSpace(skeleton, pose, jointsOfRigs.emplace_back(pose.jointCount()));
    }
    const GltfRigs& rigs = parts.rigs;
    std::vector<Affine> worlds(parts.tree.nodes.size());
    const auto worldOf = [&worlds](std::uint32_t node) { return node != noIndex ? worlds[node] : Affine(); };
    for (const std::uint32_t index : parts.tree.order) {
        const GltfNode& node = parts.tree.nodes[index];
        const auto [rig, joint] = rigs.joints[index];
        if (rigs.isJoint(index)) {
            worlds[index] = worldOf(rigs.anchors[index]) * rigs.shiftOf(index) * jointsOfRigs[rig][joint];
        } else {
            worlds[index] = worldOf(node.parent) * toAffine(node.local);
        }
    }
    std::vector<Vec3> positions(worlds.size());
    std::ranges::transform(worlds, positions.begin(), &Affine::position);
    return positions;
}

std::set<std::string> bonesWithAttachments(const ImportedModel& model) {
    std::set<std::string> bones;
    for (const ActorDesc& actor : model.actors) {
        for (const ComponentDesc& component : actor.components) {
            if (const auto bone = component.read.find("bone"); bone != component.read.end()) {
                bones.insert(std::get<std::string>(bone->second));
            }
        }
    }
    return bones;
}

} // namespace

ImportDesc importOf(std::string_view path, ImportRole role) {
    return {fitForName(utf8FromPath(pathFromUtf8(path).stem())), absolutePath(pathFromUtf8(path)), role};
}

Result<ImportedModel> readModel(const ImportDesc& import, const TypeCatalog& types, const BuildOptions& options) {
    return readGltf(import, types, options.progress, options.cacheFolder, [](GltfParts&, ImportedModel model) {
        assumeBoneLods(model.assets, bonesWithAttachments(model));
        return model;
    });
}

Result<ModelFacts> inspectModel(std::string_view path, const TypeCatalog& types, std::optional<ClipMoment> moment) {
    return readGltf(
        importOf(path, ImportRole::Stage), types, {}, std::nullopt, [&](GltfParts& parts, ImportedModel model) {
            ModelFacts facts{.model = std::move(model)};
            for (std::uint32_t node = 0; node < parts.tree.nodes.size(); ++node) {
                if (parts.meshes.ofNodes[node] != MeshId::None) {
                    addMeshNode(parts, node, facts);
                }
            }
            for (const JsonNode& animation : parts.file.list("animations")) {
                facts.clips.emplace_back(textOf(animation, "name"), parts.clipDurations[facts.clips.size()]);
            }
            if (moment && moment->clip >= facts.clips.size()) {
                parts.file.root().refuse(
                    say("It has no clip %1: it has %2, which count from 0.", moment->clip, facts.clips.size()));
            }
            if (moment) {
                facts.nodes = nodePositionsAt(parts, facts.model.assets, *moment);
            }
            return facts;
        });
}

bool isModelFile(std::string_view source) {
    return std::ranges::any_of(modelExtensions,
                               [name = lowered(source)](std::string_view ending) { return name.ends_with(ending); });
}

} // namespace fl
