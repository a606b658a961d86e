#include "core/assets/skinned_bounds.h"

#include <map>

namespace fl {
namespace {

/// Holds what the morphs add to any vertex.
Box morphedReach(const Mesh& mesh, std::span<const float> curves) {
    Box sum;
    for (const Morph& morph : mesh.morphs) {
        const float weight = morph.curve < curves.size() ? curves[morph.curve] : 0;
        sum = {sum.center + morph.reach.center * weight, sum.extent + morph.reach.extent * std::abs(weight)};
    }
    return sum;
}

} // namespace

void fitSkinnedBounds(Mesh& mesh, const Skeleton& skeleton) {
    std::map<std::uint32_t, std::vector<Vec3>> pointsOfJoint;
    for (const SharedVector<SkinWeights>* skin : {&mesh.skin, &mesh.moreSkin}) {
        for (std::size_t vertex = 0; vertex < skin->size(); ++vertex) {
            const auto& [joints, weights] = (*skin)[vertex];
            for (int k = 0; k < 4; ++k) {
                if (weights[k] > 0) {
                    pointsOfJoint[joints[k]].push_back(
                        skeleton.inverseBind[joints[k]].point(mesh.vertices[vertex].position));
                }
            }
        }
    }
    for (const auto& [joint, points] : pointsOfJoint) {
        const Box box = boxAround(points);
        float radius = 0;
        for (const Vec3 point : points) {
            radius = std::max(radius, glm::distance(point, box.center));
        }
        mesh.jointShapes.push_back({joint, box.center, radius, box.extent});
    }
    for (Morph& morph : mesh.morphs.edit()) {
        morph.reach = boxAround(morph.offsets);
    }
}

Box posedBounds(const Mesh& mesh, const Skeleton& skeleton, std::span<const Affine> joints,
                std::span<const float> curves) {
    // A skinned vertex lies between the places that its joints would each give it, and so inside their shapes' box.
    const Box morphed = morphedReach(mesh, curves);
    const bool isMorphed = morphed != Box();
    Vec3 low(std::numeric_limits<float>::max());
    Vec3 high = -low;
    for (const auto& [joint, center, radius, extent] : mesh.jointShapes) {
        const std::array<Vec4, 3>& rows = joints[joint].rows;
        Box box = transformed({center, extent}, joints[joint]);
        box.extent = glm::min(box.extent, radius * Vec3(glm::length(Vec3(rows[0])), glm::length(Vec3(rows[1])),
                                                        glm::length(Vec3(rows[2]))));
        if (isMorphed) {
            const Affine skinning = joints[joint] * skeleton.inverseBind[joint];
            box = {box.center + skinning.vector(morphed.center), box.extent + transformed(morphed, skinning).extent};
        }
        low = glm::min(low, box.low());
        high = glm::max(high, box.high());
    }
    return mesh.jointShapes.empty() ? mesh.bounds : Box::between(low, high);
}

} // namespace fl
