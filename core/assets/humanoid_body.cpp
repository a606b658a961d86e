#include "core/assets/humanoid.h"
#include "core/assets/lods/bone_lods.h"
#include "core/assets/skinned_bounds.h"
#include "core/base/trig.h"

#include <algorithm>

namespace fl {
namespace {

/// A cross-section of a limb: an ellipse that follows one joint, or two equally.
struct Ring {
    Vec3 center;
    float width;
    float depth;
    std::string joint;
    std::string otherJoint;
};

class BodyBuilder {
public:
    explicit BodyBuilder(const Skeleton& skeleton) : skeleton_(skeleton) {}

    void beginSection(MaterialId material) {
        mesh_.sections.push_back({static_cast<std::uint32_t>(mesh_.indices.size()), 0, material});
    }

    /// A closed tube through the rings, whose depth is measured along `depthAxis`.
    void loft(const std::vector<Ring>& rings, std::uint32_t sides, Vec3 depthAxis = axisZ) {
        const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
        const bool flip = glm::dot(glm::cross(axisX, depthAxis), rings.back().center - rings.front().center) < 0;
        for (const Ring& ring : rings) {
            const auto joint = static_cast<std::uint16_t>(skeleton_.jointNamed(ring.joint));
            const auto other =
                ring.otherJoint.empty() ? joint : static_cast<std::uint16_t>(skeleton_.jointNamed(ring.otherJoint));
            for (std::uint32_t side = 0; side < sides; ++side) {
                const double angle = 2 * pi * (side + 0.5) / sides * (flip ? -1 : 1);
                mesh_.vertices.edit().push_back({ring.center + axisX * ring.width * static_cast<float>(cosine(angle)) +
                                                 depthAxis * ring.depth * static_cast<float>(sine(angle))});
                mesh_.skin.edit().push_back({{joint, other, 0, 0}, {0.5F, 0.5F, 0, 0}});
            }
        }
        const auto last = static_cast<std::uint32_t>(mesh_.vertices.size()) - sides;
        for (std::uint32_t ring = first; ring < last; ring += sides) {
            for (std::uint32_t side = 0; side < sides; ++side) {
                const std::uint32_t next = (side + 1) % sides;
                triangle(ring + side, ring + next, ring + sides + next);
                triangle(ring + side, ring + sides + next, ring + sides + side);
            }
        }
        for (std::uint32_t side = 2; side < sides; ++side) {
            triangle(first, first + side, first + side - 1);
            triangle(last, last + side - 1, last + side);
        }
    }

    /// Lofts rings given for the left side, and their mirror image. "_l" in a joint's name becomes "_r".
    void loftBothSides(std::vector<Ring> rings, std::uint32_t sides, Vec3 depthAxis = axisZ) {
        loft(rings, sides, depthAxis);
        for (Ring& ring : rings) {
            ring.center.x = -ring.center.x;
            for (std::string* name : {&ring.joint, &ring.otherJoint}) {
                if (name->ends_with("_l")) {
                    name->back() = 'r';
                }
            }
        }
        loft(rings, sides, depthAxis);
    }

    Mesh finish() {
        for (Vertex& vertex : mesh_.vertices.edit()) {
            vertex.normal = glm::normalize(vertex.normal);
        }
        mesh_.bounds = Box::between({-0.85F, -0.05F, -0.85F}, {0.85F, 2.15F, 0.95F});
        Morph& chest = mesh_.morphs.edit().emplace_back(Morph{Breath});
        for (const Vertex& vertex : mesh_.vertices) {
            // The ring of the shirt that is at the height of the chest.
            const bool isOnChest = std::abs(vertex.position.y - 1.3F) < 0.01F && std::abs(vertex.position.x) < 0.2F;
            chest.offsets.push_back(isOnChest ? vertex.normal * 0.03F : Vec3(0));
        }
        fitSkinnedBounds(mesh_, skeleton_);
        return std::move(mesh_);
    }

private:
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        std::vector<Vertex>& vertices = mesh_.vertices.edit();
        const Vec3 normal =
            glm::cross(vertices[b].position - vertices[a].position, vertices[c].position - vertices[a].position);
        for (const std::uint32_t corner : {a, b, c}) {
            vertices[corner].normal += normal;
            mesh_.indices.edit().push_back(corner);
        }
        mesh_.sections.back().indexCount += 3;
    }

    const Skeleton& skeleton_;
    Mesh mesh_;
};

} // namespace

Skeleton humanoidSkeleton() {
    Skeleton skeleton{.curveNames = {"foot_down_l", "foot_down_r", "breath", "effort"}};
    std::vector<Vec3> positions;
    const auto add = [&](const std::string& name, std::uint32_t parent, Vec3 position) {
        skeleton.jointNames.push_back(name);
        skeleton.parents.push_back(parent);
        const bool isFine =
            name.starts_with("eye") || name.starts_with("jaw") ||
            (parent != noIndex && (skeleton.jointNames[parent].starts_with("hand") || skeleton.lastLods[parent] == 0));
        std::uint8_t lastLod = maxLods;
        if (isFine) {
            lastLod = 0;
        } else if (name.starts_with("ball") || name.find("twist") != std::string::npos) {
            lastLod = 1;
        }
        skeleton.lastLods.push_back(lastLod);
        skeleton.inverseBind.push_back(toAffine({.position = -position}));
        positions.push_back(position);
        return static_cast<std::uint32_t>(positions.size() - 1);
    };
    const std::uint32_t pelvis = add("pelvis", add("root", noIndex, Vec3(0)), {0, 0.96F, 0});
    const std::uint32_t waist = add("spine_2", add("spine_1", pelvis, {0, 1.06F, 0}), {0, 1.19F, 0});
    const std::uint32_t chest = add("spine_3", waist, {0, 1.33F, 0});
    const std::uint32_t head = add("head", add("neck", chest, {0, 1.49F, 0}), {0, 1.57F, 0});
    add("jaw", head, {0, 1.59F, 0.03F});
    for (const float x : {1.0F, -1.0F}) {
        const std::string side = x > 0 ? "_l" : "_r";
        add("eye" + side, head, {0.033F * x, 1.665F, 0.085F});
        const std::uint32_t clavicle = add("clavicle" + side, chest, {0.03F * x, 1.44F, 0});
        const std::uint32_t upperArm = add("upper_arm" + side, clavicle, {0.205F * x, 1.42F, 0});
        add("upper_arm_twist" + side, upperArm, {0.215F * x, 1.28F, 0});
        const std::uint32_t forearm = add("forearm" + side, upperArm, {0.225F * x, 1.14F, 0});
        add("forearm_twist" + side, forearm, {0.228F * x, 1.02F, 0});
        const std::uint32_t hand = add("hand" + side, forearm, {0.23F * x, 0.89F, 0});
        float z = 0.04F;
        for (const std::string finger : {"thumb_", "index_", "middle_", "ring_", "little_"}) {
            std::uint32_t parent = hand;
            for (int bone = 1; bone <= 3; ++bone) {
                parent = add(finger + std::to_string(bone) += side, parent,
                             {0.23F * x, 0.84F - 0.03F * static_cast<float>(bone), z});
            }
            z -= 0.02F;
        }
        const std::uint32_t thigh = add("thigh" + side, pelvis, {0.092F * x, 0.92F, 0});
        add("thigh_twist" + side, thigh, {0.092F * x, 0.71F, 0});
        const std::uint32_t calf = add("calf" + side, thigh, {0.092F * x, 0.5F, 0});
        add("calf_twist" + side, calf, {0.092F * x, 0.29F, 0});
        add("ball" + side, add("foot" + side, calf, {0.092F * x, 0.08F, 0}), {0.092F * x, 0.02F, 0.13F});
    }
    skeleton.rest = Pose(positions.size(), skeleton.curveNames.size());
    for (std::size_t joint = 1; joint < positions.size(); ++joint) {
        skeleton.rest.setJoint(joint, {.position = positions[joint] - positions[skeleton.parents[joint]]});
    }
    sortJointsByLod(skeleton);
    return skeleton;
}

Mesh humanoidMesh(const Skeleton& skeleton, std::span<const MaterialId, humanoidMaterialCount> materials) {
    BodyBuilder body(skeleton);
    body.beginSection(materials[0]);
    body.loft({{{0, 0.95F, 0}, 0.185F, 0.125F, "pelvis"},
               {{0, 1.1F, 0}, 0.16F, 0.112F, "spine_1"},
               {{0, 1.3F, 0.008F}, 0.19F, 0.13F, "spine_2", "spine_3"},
               {{0, 1.44F, 0}, 0.205F, 0.1F, "spine_3"},
               {{0, 1.5F, -0.005F}, 0.07F, 0.06F, "spine_3"}},
              8);
    body.loftBothSides({{{0.19F, 1.47F, 0}, 0.035F, 0.04F, "clavicle_l", "upper_arm_l"},
                        {{0.21F, 1.4F, 0}, 0.06F, 0.064F, "upper_arm_l"},
                        {{0.225F, 1.14F, 0}, 0.046F, 0.048F, "upper_arm_l", "forearm_l"},
                        {{0.228F, 0.99F, 0}, 0.04F, 0.042F, "forearm_twist_l"}},
                       6);
    body.beginSection(materials[1]);
    body.loft({{{0, 0.83F, 0}, 0.15F, 0.09F, "pelvis"}, {{0, 0.96F, 0}, 0.175F, 0.115F, "pelvis"}}, 8);
    body.loftBothSides({{{0.088F, 0.92F, 0}, 0.09F, 0.1F, "pelvis", "thigh_l"},
                        {{0.092F, 0.75F, 0}, 0.086F, 0.09F, "thigh_twist_l"},
                        {{0.092F, 0.5F, 0}, 0.062F, 0.064F, "thigh_l", "calf_l"},
                        {{0.092F, 0.35F, -0.005F}, 0.06F, 0.064F, "calf_twist_l"},
                        {{0.092F, 0.09F, 0}, 0.044F, 0.046F, "calf_l"}},
                       6);
    body.beginSection(materials[2]);
    body.loft({{{0, 1.48F, 0}, 0.05F, 0.05F, "neck"},
               {{0, 1.545F, 0.005F}, 0.048F, 0.052F, "neck", "head"},
               {{0, 1.56F, 0.025F}, 0.062F, 0.075F, "jaw"},
               {{0, 1.64F, 0.015F}, 0.086F, 0.1F, "head"},
               {{0, 1.73F, 0.01F}, 0.078F, 0.09F, "head"}},
              8);
    body.loftBothSides({{{0.228F, 1, 0}, 0.033F, 0.035F, "forearm_twist_l"},
                        {{0.23F, 0.89F, 0}, 0.025F, 0.028F, "forearm_l", "hand_l"},
                        {{0.23F, 0.81F, 0}, 0.024F, 0.048F, "hand_l", "middle_1_l"},
                        {{0.23F, 0.735F, 0}, 0.014F, 0.032F, "middle_2_l"}},
                       4);
    body.beginSection(materials[3]);
    body.loft({{{0, 1.6F, -0.035F}, 0.07F, 0.058F, "head"},
               {{0, 1.68F, -0.012F}, 0.096F, 0.098F, "head"},
               {{0, 1.725F, 0.008F}, 0.094F, 0.11F, "head"},
               {{0, 1.78F, 0.003F}, 0.052F, 0.065F, "head"}},
              8);
    body.beginSection(materials[4]);
    body.loftBothSides({{{0.092F, 0.045F, -0.06F}, 0.042F, 0.045F, "foot_l"},
                        {{0.092F, 0.055F, 0.03F}, 0.052F, 0.055F, "foot_l"},
                        {{0.092F, 0.03F, 0.13F}, 0.054F, 0.03F, "foot_l", "ball_l"},
                        {{0.092F, 0.02F, 0.2F}, 0.035F, 0.02F, "ball_l"}},
                       6, axisY);
    return body.finish();
}

} // namespace fl
