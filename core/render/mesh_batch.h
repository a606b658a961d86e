// What a proxy asks to have drawn. Collection knows no pass.
#pragma once

#include "core/model/drawing.h"

#include <deque>

namespace fl {

/// Sections that share a material are the elements of one batch.
struct MeshBatch {
    MeshId mesh = MeshId::None;
    MaterialId material = MaterialId::None;
    VertexFactory vertexFactory = VertexFactory::Static;
    std::uint8_t lod = 0;
    std::vector<MeshElement> elements;

    void appendTo(BatchTable& table) const;
};

struct InstanceRange {
    std::uint32_t count = 1;
    std::uint32_t buffer = noIndex; ///< As in MeshElement.
};

/// Lends batches and instance buffers from a pool that is reused every frame.
class MeshCollector {
public:
    /// An empty batch, which stays where it is until reset().
    MeshBatch& allocateMesh();
    /// Allocates and fills a batch for each material of one LOD of the row's mesh.
    void addMesh(const Assets& assets, const ProxyRow& row, std::uint8_t lod, VertexFactory factory,
                 InstanceRange range = {});
    /// Appends to the instance buffer. A range of it begins at the size that instances() had before.
    void addInstances(std::span<const std::uint32_t> added);

    void reset();
    [[nodiscard]] std::size_t size() const { return used_; }
    const MeshBatch& operator[](std::size_t index) const { return pool_[index]; }
    [[nodiscard]] const std::vector<std::uint32_t>& instances() const { return instances_; }
    /// How often it has had to take memory from the heap.
    [[nodiscard]] std::uint32_t growths() const { return growths_; }

private:
    std::deque<MeshBatch> pool_;
    std::size_t used_ = 0;
    std::vector<std::uint32_t> instances_;
    std::uint32_t growths_ = 0;
};

} // namespace fl
