// From visible primitives to the command list, in the three last phases of a frame. The object holds one frame's
// working data, and is reused so that a steady frame allocates only its results.
#pragma once

#include "core/render/render_scene.h"

namespace fl {

class MeshDrawing {
public:
    /// Render thread. Each primitive that a view or its light sees gives its cached batches, or is asked for new ones.
    void collect(RenderScene& scene, std::uint32_t frame, std::shared_ptr<const ViewResults> visibility,
                 Drawing& drawing);
    /// Render thread. Each pass takes its commands from the cache or from its processor, and sorts them by key.
    void buildPasses(const RenderScene& scene, Drawing& drawing);
    /// RHI thread. It merges neighbours, and reads nothing of the scene, which may be on its next frame already.
    void submit(Drawing& drawing) const;

private:
    /// One LOD of a cache entry, whose batches a view's table holds once for all the primitives that share it.
    struct SharedLod {
        const CachedLod* lod = nullptr;
        std::uint32_t slot = 0; ///< In placeOfLod_.
        std::uint32_t firstBatch = 0;
        std::uint32_t firstElement = 0;
        std::uint32_t firstState = noIndex;
    };
    struct ViewWork {
        std::vector<SharedLod> shared;
        std::vector<std::uint32_t> sharedOfRow; ///< For the static path's rows.
        std::vector<Box> outlines;
    };

    /// The latest dynamic call of a kind that gave batches of its own.
    struct Giver {
        std::uint32_t row = noIndex;
        ProxyTraits traits;
    };

    void collectStatic(RenderScene& scene, const ViewVisibility& view, bool isFirstView, ViewWork& work);
    void collectDynamic(const RenderScene& scene, const ViewVisibility& view, std::size_t index);
    /// Of the last row, which is dynamic: it takes those of an earlier one, if they are the same.
    void shareBatches(ProxyTraits traits);
    const SharedLod& share(const CommandCache::Entry& entry, std::uint8_t lod, ViewWork& work);
    void makeCommands(const RenderScene& scene, const ViewVisibility& view, const ViewCollection& collected,
                      ViewWork& work);
    /// Once for each view.
    void addStates(SharedLod& shared);
    void sortByKey(std::vector<DrawCommand>& commands);

    std::vector<ViewWork> views_;
    bool merge_ = true;

    // Results grow here, and are copied out at their final size.
    ViewCollection collected_;
    ViewPasses passes_;
    std::vector<std::uint32_t> placeOfLod_;        ///< By entry and LOD: its place in `shared`, or noIndex.
    std::array<Giver, 256> givers_;                ///< By a hash of their first batch.
    std::vector<std::uint32_t> firstStateOfBatch_; ///< For rows whose commands are not cached, or noIndex.
    std::vector<PreparedCommand> prepared_;
    std::vector<DrawCommand> sortScratch_;
    Bitmap wanted_;
    MeshCollector collector_;
};

} // namespace fl
