// Turns instances into vertices in world space, so that many meshes can be one draw.
#pragma once

#include "core/assets/assets.h"
#include "widgets/viewport/picture/picture.h"

namespace fl {

class Placer {
public:
    explicit Placer(PlacedBatches& batches) : batches_(batches) {}

    /// Adds the triangles to the batch for the key's look. `vertices` are the mesh's, or take their place.
    void place(const DrawKey& key, const Instance& instance, const Mesh& mesh, std::span<const Vertex> vertices,
               std::span<const std::uint32_t> indices);

private:
    PlacedBatches& batches_;
    std::vector<std::uint32_t> placeOfVertex_; ///< In a batch, while one instance is added to it.
};

} // namespace fl
