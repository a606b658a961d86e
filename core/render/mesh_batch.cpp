#include "core/render/mesh_batch.h"

namespace fl {

void MeshBatch::appendTo(BatchTable& table) const {
    table.batches.push_back({mesh, material, static_cast<std::uint32_t>(table.elements.size()),
                             static_cast<std::uint32_t>(elements.size()), vertexFactory, lod});
    table.elements.insert(table.elements.end(), elements.begin(), elements.end());
}

MeshBatch& MeshCollector::allocateMesh() {
    if (used_ == pool_.size()) {
        pool_.emplace_back();
        ++growths_;
    }
    MeshBatch& batch = pool_[used_++];
    batch = {.elements = std::move(batch.elements)};
    batch.elements.clear();
    return batch;
}

void MeshCollector::addMesh(const Assets& assets, const ProxyRow& row, std::uint8_t lod, VertexFactory factory,
                            InstanceRange range) {
    const Mesh& mesh = assets[row.mesh];
    const std::size_t first = used_;
    std::uint32_t index = 0;
    for (const Section& section : mesh.sectionsOf(lod)) {
        const MaterialId material = mesh.materialOf(section, row.material);
        std::size_t batch = first;
        while (batch < used_ && pool_[batch].material != material) {
            ++batch;
        }
        if (batch == used_) {
            MeshBatch& fresh = allocateMesh();
            fresh.mesh = row.mesh;
            fresh.material = material;
            fresh.vertexFactory = factory;
            fresh.lod = lod;
        }
        std::vector<MeshElement>& elements = pool_[batch].elements;
        growths_ += elements.size() == elements.capacity() ? 1 : 0;
        elements.push_back({section.firstIndex, section.indexCount, index++, row.depthBias, range.count, range.buffer});
    }
}

void MeshCollector::addInstances(std::span<const std::uint32_t> added) {
    growths_ += instances_.size() + added.size() > instances_.capacity() ? 1 : 0;
    instances_.insert(instances_.end(), added.begin(), added.end());
}

void MeshCollector::reset() {
    used_ = 0;
    instances_.clear();
}

} // namespace fl
