#include "core/io/gltf_framing.h"

#include "core/anim/pose_kernel.h"

#include <algorithm>
#include <numeric>

namespace fl {

namespace {

/// A skinned mesh's own bounds hold all its clips, and so are far larger than it looks.
Box boundsAtRest(const Mesh& mesh, const Skeleton& skeleton) {
    if (mesh.skin.empty()) {
        return mesh.bounds;
    }
    std::vector<Affine> joints(skeleton.parents.size());
    toComponentSpace(skeleton, skeleton.rest, joints);
    std::ranges::transform(joints, skeleton.inverseBind, joints.begin(), std::multiplies());
    const auto placed = [&](std::size_t vertex) {
        return Box{joints[mesh.skin[vertex].joints[0]].point(mesh.vertices[vertex].position)};
    };
    Box box = placed(0);
    for (std::size_t vertex = 1; vertex < mesh.vertices.size(); ++vertex) {
        box = merged(box, placed(vertex));
    }
    return {box.center, box.extent * 1.2F};
}

} // namespace

GltfFraming frameGltf(GltfParts& parts, const Assets& assets) {
    const std::vector<GltfNode>& nodes = parts.tree.nodes;
    std::vector<Box> local;
    std::ranges::transform(assets.meshes, std::back_inserter(local),
                           [&](const Mesh& mesh) { return boundsAtRest(mesh, parts.rig.skeleton); });
    std::vector<Box> boxes;
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        if (const MeshId id = parts.meshes.ofNodes[node]; id != MeshId::None && !assets[id].sections.empty()) {
            const std::uint32_t space =
                nodes[node].skin != noIndex ? parts.rig.skins.at(nodes[node].skin).anchor : node;
            std::vector<Transform> copies = instancesOfNode(parts, node);
            copies.resize(std::max<std::size_t>(copies.size(), 1));
            for (const Transform& copy : copies) {
                boxes.push_back(
                    transformed(local[raw(id)], (space != noIndex ? nodes[space].world : Affine()) * toAffine(copy)));
            }
        }
    }
    std::erase_if(boxes, [](const Box& box) { return !std::isfinite(box.radius() + glm::length(box.center)); });
    std::ranges::stable_sort(boxes, {}, &Box::radius);
    // Each now holds all that are no larger.
    std::partial_sum(boxes.begin(), boxes.end(), boxes.begin(), merged);
    if (boxes.empty() || boxes.back().radius() < 1e-5F || boxes.back().radius() > 1e12F) {
        return {};
    }
    const Box& most = boxes[boxes.size() - 1 - std::min<std::size_t>(boxes.size() / 8, 3)];
    return {boxes.back(), most.radius() * 3 < boxes.back().radius() && most.radius() > 1e-5F ? most : boxes.back()};
}

} // namespace fl
