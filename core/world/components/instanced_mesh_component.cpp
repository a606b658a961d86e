#include "core/world/components/instanced_mesh_component.h"

#include "core/world/world.h"

namespace fl {

void InstancedMeshComponent::placeInstances() {
    const auto set = std::make_shared<InstanceSet>();
    set->cullDistance = cullDistance_;
    set->hierarchical = isHierarchical();
    set->transforms.reserve(positions_.size() + static_cast<std::size_t>(scattered_));
    for (std::size_t i = 0; i < positions_.size(); ++i) {
        set->transforms.push_back(
            toAffine({positions_[i], i < rotations_.size() ? fromEulerDegrees(rotations_[i]) : noRotation,
                      i < scales_.size() ? scales_[i] : Vec3(1)}));
    }
    const InstanceScatter scatter{id().actor, static_cast<std::uint64_t>(seed_), area_, sizeVariation_};
    for (std::uint32_t i = 0; i < static_cast<std::uint32_t>(scattered_); ++i) {
        set->transforms.push_back(toAffine(scatter.at(i)));
    }
    set->finish(PrimitiveComponent::localBounds());
    set_ = set;
}

CollisionShape InstancedMeshComponent::collisionShape(std::uint32_t shape) const {
    return CollisionShape::around(collision(), PrimitiveComponent::localBounds(),
                                  worldTransform() * set_->transforms[shape]);
}

void InstancedMeshComponent::onSpawned() {
    placeInstances();
    PrimitiveComponent::onSpawned();
}

void InstancedMeshComponent::onPropertyChanged(const PropertyDesc& property) {
    if (property.effect == PropertyEffect::RenderState) {
        placeInstances();
    }
    PrimitiveComponent::onPropertyChanged(property);
}

std::unique_ptr<PrimitiveProxy> InstancedMeshComponent::createProxy() const {
    if (mesh() == MeshId::None) {
        return nullptr;
    }
    auto proxy = std::make_unique<InstancedMeshProxy>();
    proxy->instances = set_;
    return proxy;
}

} // namespace fl
