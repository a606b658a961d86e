#include "core/render/primitive_proxy.h"

namespace fl {

ViewRelevance PrimitiveProxy::relevance(const Assets& assets) const {
    const auto isTranslucent = [&](const Section& section) {
        return assets[assets[row.mesh].materialOf(section, row.material)].isTranslucent();
    };
    return {.translucent = row.mesh != MeshId::None && std::ranges::any_of(assets[row.mesh].sections, isTranslucent),
            .castsShadow = row.flags.has(ProxyFlag::CastsShadow)};
}

void StaticMeshProxy::drawStaticElements(const Assets& assets, MeshCollector& collector) const {
    collector.addMesh(assets, row.mesh, row.material, VertexFactory::Static);
}

ViewRelevance SkeletalMeshProxy::relevance(const Assets& assets) const {
    ViewRelevance relevance = PrimitiveProxy::relevance(assets);
    relevance.dynamicPath = true;
    return relevance;
}

void SkeletalMeshProxy::getDynamicMeshElements(const Assets& assets, MeshCollector& collector) const {
    collector.addMesh(assets, row.mesh, row.material, dynamicData ? VertexFactory::Skinned : VertexFactory::Static);
}

void registerProxies(TypeList<PrimitiveProxy>& types) {
    types.add<StaticMeshProxy>("StaticMeshProxy", phrase("Gives its batches once, and is drawn from the cache."));
    types.add<SkeletalMeshProxy>("SkeletalMeshProxy",
                                 phrase("Holds a pose, and is asked for its batches every frame."));
}

} // namespace fl
