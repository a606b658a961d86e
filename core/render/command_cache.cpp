#include "core/render/command_cache.h"

#include "core/base/bitmap.h"
#include "core/model/events/events.h"

namespace fl {

void CommandCache::grow(std::size_t primitives) {
    byPrimitive_.resize(primitives);
    notes_.resize(primitives);
    builtNow_.resize(wordsOfBits(primitives));
}

void CommandCache::build(const Assets& assets, std::uint32_t primitive, const PrimitiveProxy& proxy) {
    scratch_.mesh = proxy.row.mesh;
    scratch_.traits = ProxyTraits::of(proxy.row);
    for (CachedLod& lod : scratch_.lods) {
        lod.batches.clear();
        lod.elements.clear();
        lod.acceptances.clear();
        lod.commands.clear();
    }
    collector_.reset();
    proxy.drawStaticElements(assets, collector_);
    for (std::size_t i = 0; i < collector_.size(); ++i) {
        CachedLod& lod = scratch_.lods[std::min<std::size_t>(collector_[i].lod, maxLods - 1)];
        collector_[i].appendTo(lod);
        lod.acceptances.push_back(processBatch(assets, lod, static_cast<std::uint32_t>(lod.batches.size() - 1),
                                               scratch_.traits, lod.commands));
    }
    byPrimitive_[primitive] = &*entries_.try_emplace(scratch_, static_cast<std::uint32_t>(entries_.size())).first;
    notes_[primitive] = {.isBuilt = true};
    setBit(builtNow_, primitive, true);
}

void CommandCache::drop(std::uint32_t primitive, DropCause cause) {
    if (std::exchange(byPrimitive_[primitive], nullptr) != nullptr) {
        notes_[primitive] = {};
        drops_.push_back({primitive, cause});
        count(Counter::CacheDrops);
        emit(primitive, CommandsDropped{cause});
    }
}

} // namespace fl
