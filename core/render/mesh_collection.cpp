// MeshDrawing's Collection phase.
#include "core/base/hash.h"
#include "core/base/heap_count.h"
#include "core/record/span_names.h"
#include "core/render/mesh_drawing.h"

namespace fl {
namespace {

/// Notes what the first view makes of a primitive, and drops its commands if a CVar says that a change in that must.
void noteUse(RenderScene& scene, std::uint32_t primitive, std::uint8_t lod, bool inShadowRange) {
    const CommandCache::Note last = scene.cache().notes()[primitive];
    if (last.wasCollected && last.lod != lod && scene.cvars().isOn(CVar::InvalidateOnLodSwitch)) {
        scene.cache().drop(primitive, DropCause::LodSwitched);
        scene.enterDrawLists(primitive);
    } else if (last.wasCollected && last.wasInShadowRange != inShadowRange &&
               scene.cvars().isOn(CVar::InvalidateOnMove)) {
        scene.cache().drop(primitive, DropCause::CrossedShadowRange);
        scene.enterDrawLists(primitive);
    }
    constexpr unsigned lodBits = 0b111;
    scene.cache().notes()[primitive] = {.isBuilt = true,
                                        .wasCollected = true,
                                        .wasInShadowRange = inShadowRange,
                                        .lod = static_cast<std::uint8_t>(lod & lodBits)};
}

std::vector<Box> boundsOfOccluded(const RenderScene& scene, const ViewVisibility& view) {
    std::vector<Box> boxes;
    for (std::size_t i = 0; view.occlusion && i < view.occlusion->hidden.size(); ++i) {
        if (const std::uint32_t primitive = view.occlusion->hidden[i].primitive;
            view.cullOf(primitive) == Cull::Occluded) {
            boxes.push_back(scene.bounds().occlusionBox(primitive));
        }
    }
    return boxes;
}

} // namespace

void MeshDrawing::collect(RenderScene& scene, std::uint32_t frame, std::shared_ptr<const ViewResults> visibility,
                          Drawing& drawing) {
    // Unreal's InitViews goes on from culling to relevance and gathering.
    const Span span(spans::initViews);
    const auto collection = std::make_shared<Collection>(Collection{frame, std::move(visibility)});
    views_.resize(collection->visibility->size());
    for (std::size_t index = 0; index < views_.size(); ++index) {
        const ViewVisibility& view = (*collection->visibility)[index];
        collected_.batches.clear();
        collected_.elements.clear();
        collected_.rows.clear();
        collected_.calls.clear();
        collectStatic(scene, view, index == 0, views_[index]);
        collectDynamic(scene, view, index);
        collection->views.push_back(collected_);
        collection->views.back().instances = collector_.instances();
        collection->views.back().vertices.assign(collector_.vertices().begin(), collector_.vertices().end());
        views_[index].outlines =
            scene.cvars().isOn(CVar::VisualizeOccludedPrimitives) ? boundsOfOccluded(scene, view) : std::vector<Box>();
    }
    collection->drops = scene.cache().takeDrops();
    drawing.collection = collection;
    emit(Collected{});
}

void MeshDrawing::collectStatic(RenderScene& scene, const ViewVisibility& view, bool isFirstView, ViewWork& work) {
    const Span span(spans::computeRelevance);
    work.shared.clear();
    work.sharedOfRow.clear();
    wanted_ = view.visible;
    for (std::size_t word = 0; word < wanted_.size(); ++word) {
        wanted_[word] = (wanted_[word] | (view.shadowRange ? view.shadowCasters[word] : 0)) &
                        ~scene.dynamicPath()[word] & ~scene.virtualized()[word];
    }
    const bool usesCache = scene.cvars().isOn(CVar::UseCachedCommands);
    EnumArray<CommandSource, std::size_t> bySource{};
    std::size_t batches = 0;
    const CommandCache& cache = scene.cache();
    forEachBit(wanted_, [&](std::uint32_t primitive) {
        if (cache.find(primitive) == nullptr) {
            scene.enterDrawLists(primitive);
        }
        const MeshId mesh = cache.find(primitive)->first.mesh;
        const std::uint8_t lod = mesh == MeshId::None || scene.assets()[mesh].coarser.empty()
                                     ? 0
                                     : view.lods.lodOf(scene.assets()[mesh], {scene.bounds().center(primitive),
                                                                              scene.bounds().lodRadius[primitive]});
        const bool forLight = testBit(view.shadowCasters, primitive);
        if (isFirstView) {
            noteUse(scene, primitive, lod, forLight);
        }
        const SharedLod& shared = share(*cache.find(primitive), lod, work);
        CommandSource source = CommandSource::Cached;
        if (!usesCache) {
            source = CommandSource::Uncached;
        } else if (cache.wasBuiltThisFrame(primitive)) {
            source = CommandSource::Rebuilt;
        }
        collected_.rows.push_back({primitive, shared.firstBatch, static_cast<std::uint32_t>(shared.lod->batches.size()),
                                   source, testBit(view.visible, primitive), forLight});
        ++bySource[source];
        batches += shared.lod->batches.size();
    });
    for (const SharedLod& shared : work.shared) {
        placeOfLod_[shared.slot] = noIndex;
    }
    count(Counter::StaticBatches, batches);
    count(Counter::CacheHits, bySource[CommandSource::Cached]);
    count(Counter::CacheRebuilds, bySource[CommandSource::Rebuilt]);
}

const MeshDrawing::SharedLod& MeshDrawing::share(const CommandCache::Entry& entry, std::uint8_t lod, ViewWork& work) {
    while (lod > 0 && entry.first.lods[lod].batches.empty()) {
        --lod;
    }
    const auto slot = static_cast<std::uint32_t>(entry.second * maxLods + lod);
    if (slot >= placeOfLod_.size()) {
        placeOfLod_.resize(slot + 1, noIndex);
    }
    if (placeOfLod_[slot] == noIndex) {
        const CachedLod& cached = entry.first.lods[lod];
        const auto firstElement = static_cast<std::uint32_t>(collected_.elements.size());
        placeOfLod_[slot] = static_cast<std::uint32_t>(work.shared.size());
        work.shared.push_back({&cached, slot, static_cast<std::uint32_t>(collected_.batches.size()), firstElement});
        for (const BatchRow& batch : cached.batches) {
            collected_.batches.emplace_back(batch).firstElement += firstElement;
        }
        collected_.elements.insert(collected_.elements.end(), cached.elements.begin(), cached.elements.end());
    }
    work.sharedOfRow.push_back(placeOfLod_[slot]);
    return work.shared[placeOfLod_[slot]];
}

void MeshDrawing::shareBatches(ProxyTraits traits) {
    CollectedRow& row = collected_.rows.back();
    const BatchRow first = collected_.batches[row.firstBatch];
    const std::uint64_t hash = mix(mix(std::uint64_t{raw(first.mesh)} * maxLods + first.lod) + raw(first.material));
    Giver& giver = givers_[hash % givers_.size()];
    const auto isSame = [this](const BatchRow& one, const BatchRow& other) {
        return one.mesh == other.mesh && one.material == other.material && one.vertexFactory == other.vertexFactory &&
               one.lod == other.lod && std::ranges::equal(collected_.elementsOf(one), collected_.elementsOf(other));
    };
    if (giver.row == noIndex || giver.traits != traits ||
        !std::ranges::equal(collected_.batchesOf(collected_.rows[giver.row]), collected_.batchesOf(row), isSame)) {
        giver = {static_cast<std::uint32_t>(collected_.rows.size() - 1), traits};
        return;
    }
    collected_.elements.resize(first.firstElement);
    collected_.batches.resize(row.firstBatch);
    row.firstBatch = collected_.rows[giver.row].firstBatch;
}

void MeshDrawing::collectDynamic(const RenderScene& scene, const ViewVisibility& view, std::size_t index) {
    const Span span(spans::gatherDynamicMeshElements);
    collector_.reset();
    givers_.fill({});
    CullingView ofView = view.cullingView();
    const CullingView ofLight{view.shadowRange.value_or(ShadowRange()).planes(), view.lods, view.distanceScale,
                              view.view.time};
    const auto ask = [&](std::uint32_t primitive, bool forLight) {
        const std::size_t first = collector_.size();
        ofView.hiddenClusters = view.hiddenClustersOf(primitive, scene.idOf(primitive));
        const std::uint32_t allocatedBefore = heapAllocations;
        scene.proxy(primitive)->getDynamicMeshElements(scene.assets(), forLight ? ofLight : ofView, collector_);
        const std::uint32_t allocations = heapAllocations - allocatedBefore;
        count(Counter::DynamicAllocations, allocations);
        const auto given = static_cast<std::uint32_t>(collector_.size() - first);
        emit(primitive,
             DynamicCollected{.batches = given, .view = static_cast<std::uint16_t>(index), .isForLight = forLight});
        collected_.calls.push_back({static_cast<std::uint32_t>(collected_.rows.size()), allocations});
        collected_.rows.push_back({primitive, static_cast<std::uint32_t>(collected_.batches.size()), given,
                                   CommandSource::Dynamic, !forLight, forLight});
        for (std::size_t batch = first; batch < collector_.size(); ++batch) {
            collector_[batch].appendTo(collected_);
        }
        if (given > 0) {
            shareBatches(ProxyTraits::of(scene.proxy(primitive)->row));
        }
    };
    forEachBit(scene.dynamicPath(), [&](std::uint32_t primitive) {
        if (testBit(view.visible, primitive)) {
            ask(primitive, false);
        }
        if (testBit(view.shadowCasters, primitive)) {
            ask(primitive, true);
        }
    });
    count(Counter::DynamicCalls, collected_.calls.size());
    count(Counter::DynamicBatches, collector_.size());
    count(Counter::DynamicVertices, collector_.vertices().size());
}

} // namespace fl
