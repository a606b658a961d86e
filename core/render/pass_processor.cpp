#include "core/render/pass_processor.h"

namespace fl {
namespace {

/// Away from the light, so that a lit face does not shadow itself.
constexpr float shadowDepthBias = -0.02F;

Acceptance accepts(Pass pass, Blend blend, ProxyTraits traits) {
    using enum Acceptance;
    if (pass == Pass::Translucency || blend == Blend::Translucent) {
        return pass != Pass::Translucency ? IsTranslucent : blend != Blend::Translucent ? IsNotTranslucent : Accepted;
    }
    if (pass == Pass::Depth) {
        return !traits.asksToOcclude    ? IsNotAnOccluder
               : !traits.occludes       ? IsNotRigid
               : blend == Blend::Masked ? IsMasked
                                        : Accepted;
    }
    return pass == Pass::ShadowDepth && !traits.castsShadow ? CastsNoShadow : Accepted;
}

} // namespace

Acceptances processBatch(const Assets& assets, const BatchTable& table, std::uint32_t batch, ProxyTraits traits,
                         std::vector<PreparedCommand>& commands) {
    const BatchRow& row = table.batches[batch];
    const PipelineState pipeline{blendOf(assets[row.material]), traits.mirrored};
    Acceptances acceptances{};
    for (const Pass pass : allPasses) {
        acceptances[raw(pass)] = accepts(pass, pipeline.blend, traits);
        if (acceptances[raw(pass)] != Acceptance::Accepted) {
            continue;
        }
        const MaterialId material =
            pass < Pass::Base && pipeline.blend == Blend::Opaque ? MaterialId::None : row.material;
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
