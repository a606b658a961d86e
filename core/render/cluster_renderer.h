// The virtualised path. Workers stand in for the GPU: they cull instances, choose each one's cut, cull its clusters by
// frustum and then in two passes by depth, and rasterise them. docs/clusters.md describes each step.
//
// The object keeps each camera's depth for the next frame. It belongs to the render thread.
#pragma once

#include "core/raster/visibility_buffer.h"
#include "core/render/render_scene.h"

namespace fl {

class ClusterRenderer {
public:
    /// `last` is the frame before's, and may be null.
    explicit ClusterRenderer(std::shared_ptr<const ClusterResults> last) : last_(std::move(last)) {}

    struct Outcome {
        std::shared_ptr<const ClusterResults> results; ///< Null if no primitive is on this path.
        Tick worked = 0;
        Tick waited = 0; ///< By the caller, after `meanwhile`.
    };

    /// The caller does `meanwhile`, which must not change a proxy.
    Outcome drawDuring(const RenderScene& scene, const ViewResults& views, Scheduler& scheduler,
                       const std::function<void()>& meanwhile);

private:
    class ViewJob;

    std::shared_ptr<const ClusterResults> last_;
    std::map<std::uint32_t, DepthBuffer> depths_; ///< By camera.
    PackedBounds boxes_;                          ///< Of the cut that is being culled.
};

} // namespace fl
