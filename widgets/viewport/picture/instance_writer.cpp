#include "widgets/viewport/picture/instance_writer.h"

#include "core/analysis/picture/pick.h"

namespace fl {
namespace {

constexpr float ghostOpacity = 0.62F;
constexpr Vec3 glowColor{1.5F, 1.3F, 0.5F};

float samplingOf(const Material& material) {
    const int shape = mostAspectSteps + (material.texture ? aspectStepsOf(*material.texture) : 0);
    return static_cast<float>(raw(material.wrap[0]) + 3 * raw(material.wrap[1]) + 9 * shape);
}

} // namespace

void InstanceWriter::add(const Piece& piece, Role role, const std::optional<QColor>& tint) {
    const Material& material =
        piece.range.material != MaterialId::None ? state_.assets()[piece.range.material] : Material();
    Vec3 color = material.color;
    if (tint) {
        // A little of the material's own brightness keeps windows and roofs readable.
        const float luminance = glm::dot(material.color, Vec3(0.3F, 0.55F, 0.15F));
        color = Vec3(toVec4(*tint)) * (0.7F + 0.34F * luminance);
    }
    if (const Skeleton* skeleton = material.glowCurve.empty() || tint ? nullptr : state_.skeletonOf(piece.primitive);
        skeleton != nullptr && state_.pose(piece.primitive) != nullptr) {
        const auto curve = static_cast<std::size_t>(std::ranges::find(skeleton->curveNames, material.glowCurve) -
                                                    skeleton->curveNames.begin());
        const std::span curves = state_.pose(piece.primitive)->curves();
        color = glm::mix(color, glowColor, curve < curves.size() ? std::clamp(curves[curve], 0.0F, 1.0F) : 0);
    }
    const bool isWavy = state_.assets()[piece.mesh].waves && piece.built.empty();
    const std::uint32_t firstJoint = isWavy ? wavesOf(piece) : poseOf(piece);
    const Instance instance{
        .world = piece.world,
        .color = Vec4(color, role == Role::Ghost ? ghostOpacity : material.opacity),
        .firstPoseTexel = firstJoint != noIndex ? static_cast<float>(firstJoint * texelsPerJoint) : 0,
        .gloss = material.gloss,
        .depthBias = piece.depthBias,
        .lattice = material.masked && !material.alphaCutoff ? 1.0F : 0.0F,
        .textureNumber = piece.range.material != MaterialId::None
                             ? static_cast<float>(textureNumbers_[raw(piece.range.material)])
                             : -1,
        .alphaCutoff = role == Role::Ghost ? 0 : material.alphaCutoff.value_or(0),
        .sampling = samplingOf(material),
        .paintWeight = tint ? 0.0F : 1.0F,
    };
    const bool isDepthOnly = role == Role::Shadow && !material.masked;
    const DrawKey key{
        .mesh = piece.mesh,
        .firstIndex = piece.range.firstIndex,
        .indexCount = piece.range.indexCount,
        .role = role,
        .skinned = firstJoint != noIndex && !isWavy,
        .masked = material.masked,
        .mirrored = piece.world.determinant() < 0,
        .painted = !isDepthOnly && !state_.assets()[piece.mesh].paint.empty(),
        .twoSided = material.twoSided,
        .wavy = isWavy,
        .eightJoints = !state_.assets()[piece.mesh].moreSkin.empty(),
    };
    if (role == Role::Translucent) {
        if (state_.assets()[piece.mesh].waves) {
            picture_.translucentWaves[picture_.translucent.size()] = wavedVertices(state_, piece);
        }
        picture_.translucent.emplace_back(key, instance);
    } else if (piece.cluster != nullptr || !piece.built.empty()) {
        const Mesh& mesh = state_.assets()[piece.mesh];
        placer_.place(key, instance, mesh, piece.built.empty() ? std::span(mesh.vertices) : piece.built,
                      piece.indices(state_.assets()));
    } else {
        picture_.draws[key].push_back(instance);
    }
    picture_.triangles += piece.range.indexCount / 3;
}

std::uint32_t InstanceWriter::wavesOf(const Piece& piece) {
    const auto [entry, added] = waves_.try_emplace(piece.mesh, static_cast<std::uint32_t>(picture_.joints.size()));
    if (added) {
        picture_.joints.push_back(
            {waveTermsAt(state_.assets()[piece.mesh].waves.value_or(Waves()), submittedTime(state_))});
    }
    return entry->second;
}

std::uint32_t InstanceWriter::poseOf(const Piece& piece) {
    if (!state_.render.poses[piece.primitive].data || state_.render.proxies[piece.primitive].mesh != piece.mesh) {
        return noIndex;
    }
    const auto [entry, added] = firstJoints_.try_emplace(piece.primitive, noIndex);
    const std::vector<Affine> joints = added ? skinningMatrices(state_, piece.primitive) : std::vector<Affine>();
    if (!joints.empty()) {
        std::vector<Affine>& texels = picture_.joints;
        const std::vector<Vertex> offsets = morphOffsets(state_, piece.primitive, state_.assets()[piece.mesh]);
        const float firstOffset =
            offsets.empty() ? -1 : static_cast<float>((texels.size() + 1 + joints.size()) * texelsPerJoint);
        texels.emplace_back().rows[0].x = firstOffset;
        entry->second = static_cast<std::uint32_t>(texels.size());
        texels.insert(texels.end(), joints.begin(), joints.end());
        for (std::size_t texel = 0; texel < 2 * offsets.size(); ++texel) {
            if (texel % texelsPerJoint == 0) {
                texels.emplace_back();
            }
            const Vertex& offset = offsets[texel / 2];
            texels.back().rows[texel % texelsPerJoint] = Vec4(texel % 2 == 0 ? offset.position : offset.normal, 0);
        }
    }
    return entry->second;
}

} // namespace fl
