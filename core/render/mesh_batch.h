// What a proxy asks to have drawn. Collection knows no pass.
#pragma once

#include "core/model/rows.h"

#include <deque>

namespace fl {

struct MeshElement {
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    std::uint32_t section = 0;
    float depthBias = 0;
    std::uint32_t instanceCount = 1;
    std::uint32_t instanceBuffer = noIndex; ///< With none, the one instance is at the proxy's transform.

    auto operator<=>(const MeshElement&) const = default;
};

/// Sections that share a material are the elements of one batch.
struct MeshBatch {
    MeshId mesh = MeshId::None;
    MaterialId material = MaterialId::None;
    VertexFactory vertexFactory = VertexFactory::Static;
    std::vector<MeshElement> elements;

    auto operator<=>(const MeshBatch&) const = default;
};

/// A batch and the primitive whose proxy it is of. They are apart so that like primitives can share their batches.
struct CollectedBatch {
    const MeshBatch* batch = nullptr;
    std::uint32_t primitive = noIndex;
};

/// Lends batches from a pool that is reused every frame.
class MeshCollector {
public:
    /// An empty batch, which stays where it is until reset().
    MeshBatch& allocateMesh();
    /// Allocates and fills a batch for each material of the mesh.
    void addMesh(const Assets& assets, MeshId mesh, MaterialId replacement, VertexFactory factory);

    void reset() { used_ = 0; }
    [[nodiscard]] std::size_t size() const { return used_; }
    const MeshBatch& operator[](std::size_t index) const { return pool_[index]; }

private:
    std::deque<MeshBatch> pool_;
    std::size_t used_ = 0;
};

} // namespace fl
