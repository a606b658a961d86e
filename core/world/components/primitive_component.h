// A component that is drawn. It has a proxy in the render scene while it is registered, within the detail mode, and
// shown or casting a hidden shadow.
#pragma once

#include "core/render/primitive_proxy.h"
#include "core/world/collision.h"
#include "core/world/components/scene_component.h"
#include "core/world/navigation_grid.h"

namespace fl {

class PrimitiveComponent : public SceneComponent {
public:
    [[nodiscard]] bool isPrimitive() const override { return true; }
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    [[nodiscard]] MeshId mesh() const { return mesh_; }
    [[nodiscard]] bool hasProxy() const { return hasProxy_; }
    [[nodiscard]] int detailMode() const { return detailMode_; }
    [[nodiscard]] const CellRect& blockedCells() const { return blockedCells_; }
    [[nodiscard]] bool collides() const { return collision_ != Collision::None && isRegistered() && !isTemplate(); }

    template <class T>
    static void describeType(TypeBuilder<Component, T>& type);

    /// What a sweep can hit, in the world.
    [[nodiscard]] virtual std::uint32_t collisionShapeCount() const { return 1; }
    [[nodiscard]] virtual CollisionShape collisionShape(std::uint32_t shape) const;

protected:
    template <class T>
    static void describeMesh(TypeBuilder<Component, T>& type, const char* help) {
        type.group(phrase("Mesh"))
            .property(&PrimitiveComponent::mesh_, {"mesh", help, PropertyEffect::RenderState}, {phrase("Mesh")});
    }

    /// May be null, for a primitive with nothing to draw. It may be called on a worker. The fields of the proxy's row
    /// are filled in afterwards.
    [[nodiscard]] virtual std::unique_ptr<PrimitiveProxy> createProxy() const = 0;
    [[nodiscard]] virtual Box localBounds() const;

    [[nodiscard]] Box scaledBounds() const;

    [[nodiscard]] Collision collision() const { return collision_; }
    /// With navigation, after localBounds() has changed.
    void refreshBounds();
    /// For sendRenderDynamicData().
    void sendToProxy(std::shared_ptr<const DynamicData> data) const;

    [[nodiscard]] bool wantsRenderState() const override { return true; }
    void createRenderState() override;
    void destroyRenderState() override;
    FlushNote sendRenderTransform() override;
    void onRegistered() override;
    void onUnregistered() override;
    void onMoved() override;
    [[nodiscard]] MoveResult sweep(const Affine& start, Vec3 displacement) const override;
    void onPropertyChanged(const PropertyDesc& property) override;
    void onContentReplaced(const Assets& before) override;
    void describe(ComponentRow& row) const override;

private:
    [[nodiscard]] bool belongsInScene() const;
    /// Whether `other` is of the same actor, or attached to it.
    [[nodiscard]] bool carries(const SceneComponent& other) const;

    [[nodiscard]] ProxyRow proxyRow() const;
    void addPrimitive();
    void removePrimitive(DropCause cause);
    void updateNavigation();
    /// Bounds, navigation and collision, after a change other than a move.
    void noteShapeChanged() const;

    Box bounds_;
    Box ownBounds_; ///< scaledBounds(), which a move then need not ask for.
    MeshId mesh_ = MeshId::None;
    MaterialId material_ = MaterialId::None;
    float boundsScale_ = 1;
    float depthBias_ = 0;
    // As its proxy has them.
    MeshId sentMesh_ = MeshId::None;
    MaterialId sentMaterial_ = MaterialId::None;
    bool sentHidden_ = false;

    std::uint8_t detailMode_ = 0;
    bool hasProxy_ = false;
    bool hiddenInGame_ = false;
    bool castShadow_ = true;
    bool castHiddenShadow_ = false;
    bool recreateOnMove_ = false;
    bool affectsNavigation_ = false;
    Collision collision_ = Collision::None;
    bool useAsOccluder_ = false;
    bool canBeOccluded_ = true;
    float occlusionSlack_ = 0;
    float minDrawDistance_ = 0;
    float maxDrawDistance_ = 0;
    CellRect blockedCells_;
    std::vector<ObjectId> lodParent_;
};

class StaticMeshComponent : public PrimitiveComponent {
protected:
    [[nodiscard]] std::unique_ptr<PrimitiveProxy> createProxy() const override;
};

template <class T>
void PrimitiveComponent::describeType(TypeBuilder<Component, T>& type) {
    using Self = PrimitiveComponent;
    constexpr auto recreates = PropertyEffect::RenderState;
    describeTransform(type);
    describeMesh(type, phrase("What it draws."));
    type.property(&Self::material_, {"material", phrase("Replaces the mesh's first material."), recreates},
                  {phrase("Material Override")})
        .property(&Self::depthBias_,
                  {"depthBias",
                   phrase("Metres that its depth is brought towards the viewer, so that it wins over a surface that it "
                          "lies on. It is a property only in FrameLens; in Unreal a material would do that."),
                   recreates, -10, 10},
                  {phrase("Depth Bias")});
    describeVisibility(type);
    type.property(&Self::hiddenInGame_, {"hiddenInGame", phrase("Hides this primitive alone."), recreates},
                  {phrase("Hidden in Game")})
        .property(&Self::castShadow_, {"castShadow", phrase("Whether it casts a shadow."), recreates},
                  {phrase("Cast Shadow")})
        .property(&Self::castHiddenShadow_,
                  {"castHiddenShadow", phrase("Keeps its proxy, and its shadow, while it is hidden."), recreates},
                  {phrase("Hidden Shadow")})
        .property(
            &Self::detailMode_,
            {"detailMode", phrase("It is in the scene only while r.DetailMode is at least this."), recreates, 0, 3},
            {phrase("Detail Mode")})
        .property(
            &Self::minDrawDistance_,
            {"minDrawDistance", phrase("Nearer than this many metres it is culled; 0 is no limit."), recreates, 0},
            {phrase("Min Draw Distance")})
        .property(&Self::maxDrawDistance_,
                  {"maxDrawDistance", phrase("Beyond this many metres it is culled; 0 is no limit."), recreates, 0},
                  {phrase("Max Draw Distance")})
        .property(&Self::boundsScale_,
                  {"boundsScale", phrase("Multiplies the box that it is culled by."), recreates, 0, 100},
                  {phrase("Bounds Scale")})
        .property(&Self::lodParent_,
                  {"lodParent", phrase("A primitive that stands in for it beyond that one's minimum draw distance."),
                   recreates},
                  {phrase("LOD Parent")});
    type.group(phrase("Occlusion"))
        .property(&Self::useAsOccluder_,
                  {"useAsOccluder",
                   phrase("Its opaque sections are drawn into the depth buffer, and hide what is behind them. In "
                          "FrameLens it is off by default, and masked, skinned and waving meshes never occlude. In "
                          "Unreal it is on, and they can."),
                   recreates},
                  {phrase("Use as Occluder")})
        .property(&Self::canBeOccluded_,
                  {"canBeOccluded",
                   phrase("Whether it is tested against the depth buffer. It is a property only "
                          "in FrameLens; in Unreal the proxy decides."),
                   recreates},
                  {phrase("Can Be Occluded")})
        .property(&Self::occlusionSlack_,
                  {"occlusionSlack",
                   phrase("Metres added to each side of its bounds for that test, so that it appears before it is "
                          "needed. It is a property only in FrameLens; in Unreal, raise Bounds Scale."),
                   recreates, 0, 1000},
                  {phrase("Occlusion Slack")});
    describeEndOfFrame(type);
    type.property(
        &Self::recreateOnMove_,
        {"recreateOnMove", phrase("A move replaces its proxy, and does not just send a transform."), recreates},
        {phrase("Recreate on Move")});
    type.group(phrase("Collision and navigation"))
        .property(&Self::collision_,
                  {.name = "collision",
                   .help = phrase("The shape that it sweeps and that blocks the sweeps of others. In FrameLens it is "
                                  "fitted to the mesh's bounds; Unreal's meshes carry their own."),
                   .choices = {"none", "box", "sphere"}},
                  {.label = phrase("Collision Shape"), .captions = {phrase("None"), phrase("Box"), phrase("Sphere")}})
        .property(&Self::affectsNavigation_,
                  {"affectsNavigation",
                   phrase("In FrameLens, blocks the walkability grid under its bounds. "
                          "Unreal builds a navigation mesh from collision shapes."),
                   PropertyEffect::Navigation},
                  {phrase("Affects Navigation")});
    type.lengths({"depthBias", "minDrawDistance", "maxDrawDistance", "occlusionSlack"});
}

} // namespace fl
