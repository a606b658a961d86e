#include "core/assets/skinned_bounds.h"

#include <map>

namespace fl {

std::vector<JointShape> fitJointShapes(const Mesh& mesh, const Skeleton& skeleton) {
    std::map<std::uint32_t, std::vector<std::size_t>> verticesOf;
    for (std::size_t vertex = 0; vertex < mesh.skin.size(); ++vertex) {
        for (int k = 0; k < 4; ++k) {
            if (mesh.skin[vertex].weights[k] > 0) {
                verticesOf[mesh.skin[vertex].joints[k]].push_back(vertex);
            }
        }
    }
    std::vector<JointShape> shapes;
    for (const auto& [joint, vertices] : verticesOf) {
        const Affine& toJoint = skeleton.inverseBind[joint];
        Box box{toJoint.point(mesh.vertices[vertices.front()].position)};
        for (const std::size_t vertex : vertices) {
            box = merged(box, {toJoint.point(mesh.vertices[vertex].position)});
        }
        JointShape& shape = shapes.emplace_back(JointShape{joint, box.center});
        for (const std::size_t vertex : vertices) {
            float reach = glm::distance(toJoint.point(mesh.vertices[vertex].position), shape.center);
            for (const Morph& morph : mesh.morphs) {
                reach += glm::length(toJoint.vector(morph.offsets[vertex]));
            }
            shape.radius = std::max(shape.radius, reach);
        }
    }
    return shapes;
}

Box posedBounds(const Mesh& mesh, std::span<const Affine> joints) {
    // A skinned vertex lies between the places that its joints would each give it, and so inside their shapes' box.
    Vec3 low(std::numeric_limits<float>::max());
    Vec3 high = -low;
    for (const auto& [joint, center, radius] : mesh.jointShapes) {
        const std::array<Vec4, 3>& rows = joints[joint].rows;
        const Vec3 reach =
            radius * Vec3(glm::length(Vec3(rows[0])), glm::length(Vec3(rows[1])), glm::length(Vec3(rows[2])));
        const Vec3 middle = joints[joint].point(center);
        low = glm::min(low, middle - reach);
        high = glm::max(high, middle + reach);
    }
    return mesh.jointShapes.empty() ? mesh.bounds : Box::between(low, high);
}

} // namespace fl
