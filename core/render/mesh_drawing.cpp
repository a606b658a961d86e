#include "core/render/mesh_drawing.h"

#include <numeric>

namespace fl {
namespace {

/// An id that is too large for its field costs merging, never correctness.
std::uint64_t sortKey(const MeshBatch& batch, const MeshElement& element, bool translucent, float squaredDistance) {
    // The bits of a positive float rise with its value.
    const std::uint64_t depth = std::bit_cast<std::uint32_t>(squaredDistance);
    if (translucent) {
        return std::uint64_t{1} << 63 | (0xFFFFFFFF - depth);
    }
    return std::uint64_t{raw(batch.vertexFactory)} << 60 | std::uint64_t{raw(batch.material) & 0xFFFU} << 48 |
           std::uint64_t{raw(batch.mesh) & 0xFFFFU} << 32 | std::uint64_t{element.section & 0xFFU} << 24 | depth >> 15;
}

/// Skinned draws never merge: each binds its own pose.
bool canMerge(const Draw& draw, const DrawCommand& next) {
    return next.vertexFactory == VertexFactory::Static && draw.vertexFactory == next.vertexFactory &&
           draw.mesh == next.mesh && draw.material == next.material && draw.firstIndex == next.firstIndex &&
           draw.indexCount == next.indexCount;
}

} // namespace

void MeshDrawing::collect(RenderScene& scene, const ViewResults& visibility) {
    collector_.reset();
    views_.resize(visibility.size());
    for (std::size_t view = 0; view < views_.size(); ++view) {
        std::vector<CollectedBatch>& batches = views_[view].batches;
        batches.clear();
        {
            const Span span("ComputeRelevance");
            forEachBit(visibility[view].visible, [&](std::uint32_t primitive) {
                if (testBit(scene.dynamicPath(), primitive)) {
                    return;
                }
                if (scene.staticBatches(primitive) == nullptr) {
                    scene.enterDrawLists(primitive);
                }
                for (const MeshBatch& batch : *scene.staticBatches(primitive)) {
                    batches.push_back({&batch, primitive});
                }
            });
            count(Counter::StaticBatches, batches.size());
        }
        const Span span("GatherDynamicMeshElements");
        forEachBit(scene.dynamicPath(), [&](std::uint32_t primitive) {
            if (testBit(visibility[view].visible, primitive)) {
                const std::size_t first = collector_.size();
                scene.proxy(primitive)->getDynamicMeshElements(scene.assets(), collector_);
                emit(EventKind::DynamicCollected, {primitive, static_cast<std::uint32_t>(collector_.size() - first),
                                                   static_cast<std::uint16_t>(view)});
                for (std::size_t batch = first; batch < collector_.size(); ++batch) {
                    batches.push_back({&collector_[batch], primitive});
                }
            }
        });
    }
    count(Counter::DynamicBatches, collector_.size());
}

void MeshDrawing::buildCommands(const RenderScene& scene, const ViewResults& visibility) {
    merge_ = scene.cvars().isOn(CVar::DynamicInstancing);
    for (std::size_t view = 0; view < views_.size(); ++view) {
        auto& [batches, commands, order] = views_[view];
        commands.clear();
        order.clear();
        const Vec3 eye = visibility[view].view.lens.world.position();
        for (const auto& [batch, primitive] : batches) {
            const Vec3 offset = scene.bounds().center(primitive) - eye;
            const bool translucent = scene.assets()[batch->material].isTranslucent();
            for (const MeshElement& element : batch->elements) {
                order.push_back({sortKey(*batch, element, translucent, glm::dot(offset, offset)),
                                 static_cast<std::uint32_t>(commands.size())});
                commands.push_back({batch->mesh, batch->material, element.firstIndex, element.indexCount, primitive,
                                    batch->vertexFactory});
            }
        }
        const Span span("SortMeshDrawCommands");
        sortByKey(order);
        count(Counter::DrawCommands, commands.size());
    }
}

/// A radix sort, which is stable: commands are made in order of id, so ties stay in that order.
void MeshDrawing::sortByKey(std::vector<SortEntry>& entries) {
    std::uint64_t differing = 0;
    for (const SortEntry& entry : entries) {
        differing |= entry.key ^ entries.front().key;
    }
    sortScratch_.resize(entries.size());
    for (int shift = 0; shift < 64; shift += 8) {
        if ((differing >> shift & 0xFF) == 0) {
            continue;
        }
        std::array<std::uint32_t, 256> next{};
        for (const SortEntry& entry : entries) {
            ++next[entry.key >> shift & 0xFF];
        }
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
        for (const SortEntry& entry : entries) {
            sortScratch_[next[entry.key >> shift & 0xFF]++] = entry;
        }
        entries.swap(sortScratch_);
    }
}

std::shared_ptr<const CommandList> MeshDrawing::submit() const {
    const auto list = std::make_shared<CommandList>();
    for (const ViewWork& view : views_) {
        auto& [draws, instances] = list->emplace_back();
        instances.reserve(view.order.size());
        for (const SortEntry& entry : view.order) {
            const DrawCommand& command = view.commands[entry.command];
            if (!merge_ || draws.empty() || !canMerge(draws.back(), command)) {
                draws.push_back({command.mesh, command.material, command.firstIndex, command.indexCount,
                                 static_cast<std::uint32_t>(instances.size()), 0, command.vertexFactory});
            }
            ++draws.back().instanceCount;
            instances.push_back(command.primitive);
        }
        count(Counter::DrawsSubmitted, draws.size());
    }
    return list;
}

} // namespace fl
