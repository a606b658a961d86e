// The render side's copy of a primitive component. The game side makes it, sends it, and never touches it again; from
// then on it changes only by render commands, on the render thread. Subclasses register in the proxies' TypeList.
#pragma once

#include "core/model/rows/instances.h"
#include "core/model/scene/type_list.h"
#include "core/render/mesh_batch.h"

namespace fl {

struct SkinnedPose;

/// Whatever a component sends its proxy besides a transform. It must not change once sent.
struct DynamicData {
    virtual ~DynamicData() = default;
    /// The pose, if it is one, for the record.
    [[nodiscard]] virtual const SkinnedPose* asPose() const { return nullptr; }
};

struct SkinnedPose final : DynamicData {
    std::vector<Affine> joints; ///< In component space.
    std::vector<float> curves;  ///< For morphs and materials.
    Box bounds;                 ///< Before the component's bounds scale.
    Vec3 origin{0};             ///< Of a joint that moves the mesh.
    std::uint8_t drawnRate = 0;
    std::uint16_t posedJoints = 0; ///< Those after them are at rest in their parents' spaces.

    [[nodiscard]] const SkinnedPose* asPose() const override { return this; }
    [[nodiscard]] PoseRow row(const Box& localBounds) const {
        return {localBounds,
                posedJoints,
                static_cast<std::uint16_t>(curves.size()),
                drawnRate,
                {origin, std::max(bounds.radius(), 1.0F)}};
    }
};

/// Which path a visible primitive takes. Static here means cached, not unable to move.
struct ViewRelevance {
    bool dynamicPath = false;
    bool translucent = false;
    bool castsShadow = false;
    bool canBeVirtualized = false; ///< It draws its mesh as it is, so the mesh's clusters can stand for it.
};

class PrimitiveProxy {
public:
    PrimitiveProxy() = default;
    PrimitiveProxy(const PrimitiveProxy&) = default;
    PrimitiveProxy& operator=(const PrimitiveProxy&) = delete;
    virtual ~PrimitiveProxy() = default;

    [[nodiscard]] virtual const std::type_info& shownType() const { return typeid(*this); }
    /// Asked once, when the proxy is added.
    [[nodiscard]] virtual ViewRelevance relevance(const Assets& assets) const;
    virtual void createRenderResources(const Assets& /*assets*/) {}
    /// The static path: asked on entering the draw lists, and after a drop. It gives the batches of every LOD.
    virtual void drawStaticElements(const Assets& /*assets*/, MeshCollector& /*collector*/) const {}
    /// The dynamic path: asked every frame by each view that sees it, and again by the light that it casts a shadow in.
    virtual void getDynamicMeshElements(const Assets& /*assets*/, const CullingView& /*cullingView*/,
                                        MeshCollector& /*collector*/) const {}

    ProxyRow row;
    std::shared_ptr<const DynamicData> dynamicData;
    std::shared_ptr<const InstanceSet> instances;
};

class StaticMeshProxy : public PrimitiveProxy {
public:
    [[nodiscard]] ViewRelevance relevance(const Assets& assets) const override;
    void drawStaticElements(const Assets& assets, MeshCollector& collector) const override;
};

class SkeletalMeshProxy : public PrimitiveProxy {
public:
    [[nodiscard]] ViewRelevance relevance(const Assets& assets) const override;
    void getDynamicMeshElements(const Assets& assets, const CullingView& cullingView,
                                MeshCollector& collector) const override;
};

/// It takes the static path only if every view draws all of its instances.
class InstancedMeshProxy : public PrimitiveProxy {
public:
    [[nodiscard]] ViewRelevance relevance(const Assets& assets) const override;
    void drawStaticElements(const Assets& assets, MeshCollector& collector) const override;
    void getDynamicMeshElements(const Assets& assets, const CullingView& cullingView,
                                MeshCollector& collector) const override;

private:
    void collectClusters(const Assets& assets, const CullingView& cullingView, MeshCollector& collector) const;
    /// Of the instances that the collector has been given since it had `first`.
    void addBatches(const Assets& assets, std::uint8_t lod, std::size_t first, MeshCollector& collector) const;
};

/// Builds its mesh's waves on the CPU, for each view and light that asks.
class WaveSurfaceProxy : public PrimitiveProxy {
public:
    [[nodiscard]] ViewRelevance relevance(const Assets& assets) const override;
    void getDynamicMeshElements(const Assets& assets, const CullingView& cullingView,
                                MeshCollector& collector) const override;

    bool usesPool = true;
};

void registerProxies(TypeList<PrimitiveProxy>& types);

/// The scene's record of a primitive. Its visibility id is its component's index, and the proxy's row gives its bounds
/// and its occlusion bounds.
struct SceneInfo {
    Owned<PrimitiveProxy> proxy;
    ObjectId component; ///< Holds the actor's id too.
};

} // namespace fl
