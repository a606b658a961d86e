// Stands the actors of scatter rules on the ground: the rigid meshes of placed actors that nothing carries about.
#pragma once

#include "core/assets/ground.h"
#include "core/model/scene/scene.h"

namespace fl {

/// It keeps its search trees from one call to the next.
class GroundSettler {
public:
    /// Brings every rule's `settledHeights` up to date, and gives the ids of those that changed. The scene must have
    /// passed checkScene().
    std::set<std::uint32_t> settle(Scene& scene, const TypeCatalog& types, const Assets& assets);

    /// Turns a rule's `onGround` on if there is ground near the point, with the point's own height above that.
    void standLike(ScatterDesc& rule, Vec3 point, const Scene& scene, const TypeCatalog& types, const Assets& assets);

private:
    const Ground& groundFor(const ScatterDesc& rule, std::span<const GroundPiece> pieces, const Assets& assets);

    std::shared_ptr<const Ground> ground_;
};

/// Whether an edit to a placed actor's property of that name can move the ground.
[[nodiscard]] bool shapesGround(std::string_view property);

} // namespace fl
