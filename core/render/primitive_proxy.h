// The render side's copy of a primitive component. The game side makes it, sends it, and never touches it again; from
// then on it changes only by render commands, on the render thread. Subclasses register in the proxies' TypeList.
#pragma once

#include "core/model/type_list.h"
#include "core/render/mesh_batch.h"

namespace fl {

/// Whatever a component sends its proxy besides a transform. It must not change once sent.
struct DynamicData {
    virtual ~DynamicData() = default;
    /// The component-space pose, if it holds one, for the record.
    [[nodiscard]] virtual std::span<const Affine> joints() const { return {}; }
};

struct SkinnedPose final : DynamicData {
    std::vector<Affine> transforms;
    [[nodiscard]] std::span<const Affine> joints() const override { return transforms; }
};

/// Which path a visible primitive takes. Static here means cached, not unable to move.
struct ViewRelevance {
    bool dynamicPath = false;
    bool translucent = false;
    bool castsShadow = false;
};

class PrimitiveProxy {
public:
    PrimitiveProxy() = default;
    PrimitiveProxy(const PrimitiveProxy&) = default;
    PrimitiveProxy& operator=(const PrimitiveProxy&) = delete;
    virtual ~PrimitiveProxy() = default;

    /// Asked once, when the proxy is added.
    [[nodiscard]] virtual ViewRelevance relevance(const Assets& assets) const;
    virtual void createRenderResources(const Assets& /*assets*/) {}
    /// The static path: asked once, on entering the draw lists.
    virtual void drawStaticElements(const Assets& /*assets*/, MeshCollector& /*collector*/) const {}
    /// The dynamic path: asked for each view that sees it, every frame.
    virtual void getDynamicMeshElements(const Assets& /*assets*/, MeshCollector& /*collector*/) const {}

    ProxyRow row;
    std::shared_ptr<const DynamicData> dynamicData;
};

class StaticMeshProxy : public PrimitiveProxy {
public:
    void drawStaticElements(const Assets& assets, MeshCollector& collector) const override;
};

class SkeletalMeshProxy : public PrimitiveProxy {
public:
    [[nodiscard]] ViewRelevance relevance(const Assets& assets) const override;
    void getDynamicMeshElements(const Assets& assets, MeshCollector& collector) const override;
};

void registerProxies(TypeList<PrimitiveProxy>& types);

/// The scene's record of a primitive. Its visibility id is its component's index, and the proxy's row gives its bounds
/// and its occlusion bounds.
struct SceneInfo {
    Owned<PrimitiveProxy> proxy;
    ObjectId component; ///< Holds the actor's id too.
};

} // namespace fl
