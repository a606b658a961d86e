// From visible primitives to the command list, in the three last phases of a frame. The object holds one frame's
// working data, and is reused so that a steady frame allocates only its result.
#pragma once

#include "core/render/render_scene.h"

namespace fl {

struct DrawCommand {
    MeshId mesh = MeshId::None;
    MaterialId material = MaterialId::None;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    std::uint32_t primitive = noIndex;
    VertexFactory vertexFactory = VertexFactory::Static;
};

class MeshDrawing {
public:
    /// Render thread. Each visible primitive gives its cached batches, or is asked for new ones.
    void collect(RenderScene& scene, const ViewResults& visibility);
    /// Render thread. Makes a command of each element, and sorts them: opaque ones by vertex factory, material, mesh
    /// and section, then near to far; translucent ones after those, back to front.
    void buildCommands(const RenderScene& scene, const ViewResults& visibility);
    /// RHI thread. It reads nothing of the scene, which may be on its next frame already.
    [[nodiscard]] std::shared_ptr<const CommandList> submit() const;

private:
    struct SortEntry {
        std::uint64_t key;
        std::uint32_t command;
    };
    struct ViewWork {
        std::vector<CollectedBatch> batches;
        std::vector<DrawCommand> commands;
        std::vector<SortEntry> order;
    };

    void sortByKey(std::vector<SortEntry>& entries);

    std::vector<ViewWork> views_;
    std::vector<SortEntry> sortScratch_;
    MeshCollector collector_;
    bool merge_ = true;
};

} // namespace fl
