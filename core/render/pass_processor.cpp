#include "core/render/pass_processor.h"

namespace fl {
namespace {

/// Away from the light, so that a lit face does not shadow itself.
constexpr float shadowDepthBias = -0.02F;

Acceptance accepts(Pass pass, Blend blend, ProxyTraits traits) {
    using enum Acceptance;
    if (pass == Pass::Translucency || blend == Blend::Translucent) {
        if (pass != Pass::Translucency) {
            return IsTranslucent;
        }
        return blend != Blend::Translucent ? IsNotTranslucent : Accepted;
    }
    if (pass == Pass::Depth) {
        if (!traits.asksToOcclude) {
            return IsNotAnOccluder;
        }
        if (!traits.occludes) {
            return IsNotRigid;
        }
        if (blend == Blend::Masked) {
            return IsMasked;
        }
        return Accepted;
    }
    return pass == Pass::ShadowDepth && !traits.castsShadow ? CastsNoShadow : Accepted;
}

} // namespace

Acceptances processBatch(const Assets& assets, const BatchTable& table, std::uint32_t batch, ProxyTraits traits,
                         std::vector<PreparedCommand>& commands) {
    const BatchRow& row = table.batches[batch];
    const PipelineState pipeline{blendOf(assets[row.material]), traits.mirrored};
    Acceptances acceptances{};
    for (const Pass pass : allOf<Pass>) {
        acceptances[pass] = accepts(pass, pipeline.blend, traits);
        if (acceptances[pass] != Acceptance::Accepted) {
            continue;
        }
        const MaterialId material =
            drawsOnlyDepth(pass) && pipeline.blend == Blend::Opaque ? MaterialId::None : row.material;
        for (std::uint32_t index = row.firstElement; index < row.firstElement + row.elementCount; ++index) {
            const MeshElement& element = table.elements[index];
            commands.push_back(
                {SortKey{pipeline, row.vertexFactory, material, row.mesh, row.lod, element.section}.pack(pass),
                 {batch, index, material, pass == Pass::ShadowDepth ? shadowDepthBias : element.depthBias, pipeline,
                  pass}});
        }
    }
    return acceptances;
}

} // namespace fl
