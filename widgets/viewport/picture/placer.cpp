#include "widgets/viewport/picture/placer.h"

namespace fl {

void Placer::place(const DrawKey& key, const Instance& instance, const Mesh& mesh, std::span<const Vertex> vertices,
                   std::span<const std::uint32_t> indices) {
    PlacedBatch& batch = batches_[{
        .role = key.role, .masked = key.masked, .painted = key.painted, .twoSided = key.twoSided, .placed = true}];
    const Affine toLocal = inverse(instance.world);
    placeOfVertex_.resize(std::max(placeOfVertex_.size(), vertices.size()), noIndex);
    for (std::size_t corner = 0; corner < indices.size() / 3 * 3; ++corner) {
        const std::uint32_t index = indices[key.mirrored ? reversedWinding(corner) : corner];
        if (placeOfVertex_[index] == noIndex) {
            placeOfVertex_[index] = static_cast<std::uint32_t>(batch.vertices.size());
            batch.vertices.push_back(
                PlacedVertex::of(vertices[index], key.painted ? &mesh.paint[index] : nullptr, instance, toLocal));
        }
        batch.indices.push_back(placeOfVertex_[index]);
    }
    std::ranges::for_each(indices, [this](std::uint32_t index) { placeOfVertex_[index] = noIndex; });
}

} // namespace fl
