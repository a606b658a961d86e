#include "core/render/mesh_batch.h"

namespace fl {

MeshBatch& MeshCollector::allocateMesh() {
    if (used_ == pool_.size()) {
        pool_.emplace_back();
    }
    MeshBatch& batch = pool_[used_++];
    batch.elements.clear();
    return batch;
}

void MeshCollector::addMesh(const Assets& assets, MeshId mesh, MaterialId replacement, VertexFactory factory) {
    const std::size_t first = used_;
    std::uint32_t index = 0;
    for (const Section& section : assets[mesh].sections) {
        const MaterialId material = assets[mesh].materialOf(section, replacement);
        std::size_t batch = first;
        while (batch < used_ && pool_[batch].material != material) {
            ++batch;
        }
        if (batch == used_) {
            MeshBatch& fresh = allocateMesh();
            fresh.mesh = mesh;
            fresh.material = material;
            fresh.vertexFactory = factory;
        }
        pool_[batch].elements.push_back({section.firstIndex, section.indexCount, index++});
    }
}

} // namespace fl
