// One primitive that draws its mesh many times.
#pragma once

#include "core/world/components/primitive_component.h"

namespace fl {

class InstancedMeshComponent : public PrimitiveComponent {
public:
    [[nodiscard]] std::span<const Affine> instanceTransforms() const { return set_->transforms; }

    template <class T>
    static void describeType(TypeBuilder<Component, T> type);

protected:
    [[nodiscard]] virtual bool isHierarchical() const { return false; }
    [[nodiscard]] std::unique_ptr<PrimitiveProxy> createProxy() const override;
    [[nodiscard]] Box localBounds() const override { return set_ ? set_->bounds : Box{}; }
    /// Each instance has its own.
    [[nodiscard]] std::uint32_t collisionShapeCount() const override {
        return static_cast<std::uint32_t>(set_->transforms.size());
    }
    [[nodiscard]] CollisionShape collisionShape(std::uint32_t shape) const override;
    void onSpawned() override;
    void onPropertyChanged(const PropertyDesc& property) override;

private:
    void placeInstances();

    std::vector<Vec3> positions_;
    std::vector<Vec3> rotations_;
    std::vector<Vec3> scales_;
    int scattered_ = 0;
    Vec3 area_{20, 0, 20};
    int seed_ = 1;
    float sizeVariation_ = 0;
    float cullDistance_ = 0;
    std::shared_ptr<const InstanceSet> set_;
};

/// Culls its instances and picks their LODs by a tree of clusters.
class HierarchicalMeshComponent : public InstancedMeshComponent {
protected:
    [[nodiscard]] bool isHierarchical() const override { return true; }
};

template <class T>
void InstancedMeshComponent::describeType(TypeBuilder<Component, T> type) {
    using Self = InstancedMeshComponent;
    constexpr auto recreates = PropertyEffect::RenderState;
    PrimitiveComponent::describeType(type);
    type.group(phrase("Instances"))
        .property(&Self::positions_,
                  {"instances", phrase("The positions of instances that are placed one by one."), recreates,
                   -largestCoordinate, largestCoordinate},
                  {phrase("Instance Locations")})
        .property(
            &Self::rotations_,
            {"instanceRotations", phrase("One for each of those, in degrees. The rest are not turned."), recreates},
            {phrase("Instance Rotations"), "°"})
        .property(&Self::scales_,
                  {"instanceScales", phrase("One for each of those. The rest have a scale of 1."), recreates,
                   -largestCoordinate, largestCoordinate},
                  {phrase("Instance Scales")})
        .property(&Self::scattered_,
                  {"scatteredInstances", phrase("How many more stand at random in its area, each turned about Y."),
                   recreates, 0, maxInstancesPerPrimitive},
                  {phrase("Scattered Instances")})
        .property(&Self::area_,
                  {"instanceArea", phrase("The size of that area, which is centred on its position, in metres."),
                   recreates, 0},
                  {phrase("Scatter Area")})
        .property(&Self::seed_,
                  {"instanceSeed", phrase("Components of one actor that share it scatter alike."), recreates, 0},
                  {phrase("Random Seed")})
        .property(&Self::sizeVariation_,
                  {"instanceSizeVariation", phrase("The share by which a scattered instance may be larger or smaller."),
                   recreates, 0, 0.9},
                  {phrase("Size Variation")})
        .property(&Self::cullDistance_,
                  {"instanceCullDistance", phrase("Beyond this many metres an instance is culled; 0 is no limit."),
                   recreates, 0},
                  {phrase("End Cull Distance")});
    type.lengths({"instances", "instanceArea", "instanceCullDistance"});
}

} // namespace fl
