// Occlusion culling. A worker stands in for the GPU: it draws the occluders and tests the bounds that passed the
// frustum. Its results are used r.NumBufferedOcclusionQueries frames later.
//
// The object holds one frame's working data, and belongs to the render thread.
#pragma once

#include "core/raster/depth_buffer.h"
#include "core/render/render_scene.h"

namespace fl {

/// The visible ones, each at its LOD.
[[nodiscard]] std::vector<OcclusionResults::Occluder> occludersOf(const RenderScene& scene, const ViewVisibility& view);

class OcclusionCuller {
public:
    /// Gives the verdict Occluded to what the results that have arrived say is hidden. With no delay, it first runs
    /// this frame's tests and waits for them.
    void cull(RenderScene& scene, ViewResults& views, Scheduler& scheduler);
    /// Runs the tests whose results later frames will use, while the caller does `meanwhile`. That must not move a
    /// proxy.
    /// Returns how long it was then blocked: a GPU would go on by itself, so that is no part of the frame's own time.
    Tick testDuring(RenderScene& scene, Scheduler& scheduler, const std::function<void()>& meanwhile);

private:
    struct Pending {
        std::uint32_t camera = noIndex;
        std::shared_ptr<OcclusionResults> results;
    };

    void runTests(const RenderScene& scene, Scheduler& scheduler, OcclusionResults& results);

    std::vector<Pending> pending_;
    DepthBuffer depth_;
    Bitmap hidden_;
};

} // namespace fl
