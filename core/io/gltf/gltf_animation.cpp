#include "core/io/gltf/gltf_animation.h"

namespace fl {

GltfAnimation::GltfAnimation(const GltfParts& parts, const ImportDesc& import, ImportedModel& model)
    : parts_(parts), import_(import), model_(model), shapes_(parts.rigs.all.size()) {
    // For each node, the nearest joint that is itself or above it, and its place in that joint's space.
    std::vector<std::pair<std::uint32_t, Affine>> bones(parts.tree.nodes.size(), {noIndex, {}});
    for (const std::uint32_t index : parts.tree.order) {
        const GltfNode& node = parts.tree.nodes[index];
        if (parts.rigs.isJoint(index)) {
            bones[index].first = index;
        } else if (node.parent != noIndex) {
            bones[index] = {bones[node.parent].first, bones[node.parent].second * toAffine(node.local)};
        }
        if (parts.meshes.ofNodes[index] == MeshId::None) {
            continue;
        }
        const Mesh& mesh = model.assets[parts.meshes.ofNodes[index]];
        if (const auto& [bone, place] = bones[index]; node.skin == noIndex && bone != noIndex) {
            addShape(parts.rigs.joints[bone].rig, parts.rigs.joints[bone].index, transformed(mesh.bounds, place));
        } else if (node.skin != noIndex) {
            for (const JointShape& shape : mesh.jointShapes) {
                addShape(raw(mesh.skeleton), shape.joint, {shape.center, shape.extent});
            }
        }
    }
}

void GltfAnimation::addShape(std::uint32_t rig, std::uint32_t joint, const Box& box) {
    Box& all = shapes_[rig].try_emplace(joint, box).first->second;
    all = merged(all, box);
}

ComponentDesc GltfAnimation::skeletalMesh(MeshId mesh) {
    return animated("Mesh", "SkeletalMesh", mesh);
}

ComponentDesc GltfAnimation::rig(std::uint32_t rig) {
    const bool isFirst = rigMeshes_.empty();
    const auto [entry, isNew] =
        rigMeshes_.try_emplace(rig, MeshId{static_cast<std::uint32_t>(model_.assets.meshes.size())});
    if (isNew) {
        // Its shapes give the rig a screen size, for its update rate.
        const std::string& root = parts_.tree.nodes[parts_.rigs.all[rig].firstNode].name;
        Mesh mesh{.name = import_.assetPrefix() + (isFirst ? "(skeleton)" : "(skeleton of " + root + ')'),
                  .skeleton = SkeletonId{rig}};
        for (const auto& [joint, box] : shapes_[rig]) {
            mesh.jointShapes.push_back({joint, box.center, box.radius(), box.extent});
        }
        mesh.bounds = boundsInAllClips(mesh, model_.assets, parts_.rigs.all[rig].clips);
        model_.assets.meshes.push_back(std::move(mesh));
    }
    return animated("Rig", "Rig", entry->second);
}

ComponentDesc GltfAnimation::animated(const char* name, const char* type, MeshId id) {
    const Mesh& mesh = model_.assets[id];
    ComponentDesc component{.name = name, .type = type, .read = {{"mesh", mesh.name}}};
    if (const std::vector<ClipId>& clips = parts_.rigs.all[raw(mesh.skeleton)].clips; !clips.empty()) {
        component.assumed["graph"] = graphPlaying(clips.front());
    }
    if (const Skeleton& skeleton = model_.assets[mesh.skeleton]; skeleton.rootJoint != noIndex) {
        component.assumed["rootBone"] = skeleton.jointNames[skeleton.rootJoint];
    }
    return component;
}

std::string GltfAnimation::graphPlaying(ClipId id) {
    const std::string& clip = model_.assets[id].name;
    const std::string prefix = import_.assetPrefix();
    const bool isFirst = raw(id) == 0 || import_.hasOneRig;
    const auto [entry, isNew] =
        graphs_.try_emplace(id, prefix + "Graph" + (isFirst ? "" : " (" + clip.substr(prefix.size()) + ')'));
    if (isNew) {
        model_.graphs.push_back(
            {.name = entry->second,
             .nodes = {
                 {.name = "Output pose", .type = "Output", .inputs = {1}},
                 {.name = "Montages", .type = "Slot", .properties = {{"slot", std::string("Default")}}, .inputs = {2}},
                 {.name = "Play", .type = "SequencePlayer", .properties = {{"clip", clip}}}}});
    }
    return entry->second;
}

} // namespace fl
