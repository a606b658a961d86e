#include "widgets/viewport/instance_writer.h"

namespace fl {
namespace {

constexpr float ghostOpacity = 0.62F;

} // namespace

void InstanceWriter::add(const Piece& piece, Role role, const std::optional<QColor>& tint) {
    const Material& material =
        piece.range.material != MaterialId::None ? state_.assets()[piece.range.material] : Material();
    Vec3 color = material.color;
    if (tint) {
        // A little of the material's own brightness keeps windows and roofs readable.
        color = Vec3(toVec4(*tint)) * (0.7F + 0.34F * glm::dot(material.color, Vec3(0.3F, 0.55F, 0.15F)));
    }
    const std::uint32_t firstJoint = poseOf(piece);
    const Instance instance{piece.world,
                            Vec4(color, role == Role::Ghost ? ghostOpacity : material.opacity),
                            firstJoint != noIndex ? static_cast<float>(firstJoint * 3) : 0,
                            material.gloss,
                            piece.depthBias,
                            material.masked ? 1.0F : 0.0F};
    const DrawKey key{
        piece.mesh,      piece.range.firstIndex,       piece.range.indexCount, role, firstJoint != noIndex,
        material.masked, piece.world.determinant() < 0};
    if (role == Role::Translucent) {
        picture_.translucent.emplace_back(key, instance);
    } else {
        picture_.draws[key].push_back(instance);
    }
    picture_.triangles += piece.range.indexCount / 3;
}

std::uint32_t InstanceWriter::poseOf(const Piece& piece) {
    if (!state_.render.poses[piece.primitive].data || state_.render.proxies[piece.primitive].mesh != piece.mesh) {
        return noIndex;
    }
    const auto [entry, added] = firstJoints_.try_emplace(piece.primitive, picture_.joints.size());
    if (added) {
        const std::vector<Affine> joints = skinningMatrices(state_, piece.primitive);
        picture_.joints.insert(picture_.joints.end(), joints.begin(), joints.end());
        entry->second = joints.empty() ? noIndex : entry->second;
    }
    return entry->second;
}

} // namespace fl
