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
    }
    MeshBatch& batch = pool_[used_++];
    batch = {.elements = std::move(batch.elements)};
    batch.elements.clear();
    return batch;
}

void MeshCollector::addMesh(const Assets& assets, const ProxyRow& row, std::uint8_t lod, VertexFactory factory,
                            ElementBuffers buffers) {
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
        pool_[batch].elements.push_back({section.firstIndex, section.indexCount, index++, row.depthBias,
                                         buffers.instanceCount, buffers.instances, buffers.vertices});
    }
}

void MeshCollector::addInstances(std::span<const std::uint32_t> added) {
    instances_.insert(instances_.end(), added.begin(), added.end());
}

std::span<Vertex> MeshCollector::allocateVertices(std::size_t count) {
    vertices_.resize(std::max(vertices_.size(), verticesUsed_ + count));
    return std::span(vertices_).subspan(std::exchange(verticesUsed_, verticesUsed_ + count), count);
}

void MeshCollector::reset() {
    used_ = verticesUsed_ = 0;
    instances_.clear();
}

} // namespace fl
