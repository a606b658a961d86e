// The height at which something stands on a set of meshes. Any thread may ask.
// Only opaque triangles count. One that faces up can be stood on unless it is covered: by the back of another, as a
// floor is inside a hill or a closed box, or by a ceiling that is too low. Of several, as on a bridge and under it, the
// nearest is taken.
#pragma once

#include "core/assets/assets.h"
#include "core/base/box_tree.h"

#include <map>
#include <memory>

namespace fl {

struct GroundPiece {
    MeshId mesh = MeshId::None;
    Affine world;
};

[[nodiscard]] inline bool canBeGround(const Mesh& mesh) {
    return mesh.skin.empty() && !mesh.waves && !mesh.isPlaceholder;
}

class Ground {
public:
    /// It shares the search trees that `earlier` has made for the same meshes.
    Ground(const Assets& assets, std::span<const GroundPiece> pieces, const Ground* earlier = nullptr);

    /// Nothing where there is no triangle above or below the point.
    [[nodiscard]] std::optional<float> heightNear(Vec3 point) const;

private:
    class Triangles;
    struct Placed {
        const Triangles* triangles = nullptr;
        Affine world;
        Affine toLocal;
    };

    std::map<MeshId, std::shared_ptr<const Triangles>> meshes_;
    std::vector<Placed> placed_;
    BoxTree tree_;
};

} // namespace fl
