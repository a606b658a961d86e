#include "core/render/render_scene.h"

#include "core/base/bitmap.h"
#include "core/base/hash.h"
#include "core/base/overloaded.h"
#include "core/model/events/runs.h"

namespace fl {
namespace {

std::uint64_t verdictHash(ObjectId id, std::size_t view, Cull cull) {
    const Verdict verdict = verdictOf(cull);
    return verdict == Verdict::Hidden ? 0 : mix(hashOf(id) + view * enumCount<Verdict> + raw(verdict));
}

void setLink(RenderScene::Links& links, std::uint32_t parent, std::uint32_t child, bool linked) {
    if (parent == noIndex || parent == child) {
        return;
    }
    if (linked) {
        links[parent].insert(child);
        return;
    }
    links[parent].erase(child);
    if (links[parent].empty()) {
        links.erase(parent);
    }
}

void recordVerdictChanges(const ViewVisibility& result, const ViewVisibility& older, std::uint32_t view) {
    for (std::uint32_t first = 0; first < result.culls.size(); first += wordBits) {
        if (first < older.culls.size() && std::memcmp(&older.culls[first], &result.culls[first], wordBits) == 0) {
            continue;
        }
        for (std::uint32_t i = first; i < first + wordBits; ++i) {
            const VerdictChanged change{
                .view = view, .before = verdictOf(older.cullOf(i)), .after = verdictOf(result.culls[i])};
            if (change.before != change.after) {
                emitAtOnce(i, change);
            }
        }
    }
}

void recordVisibility(const ViewResults& results, const ViewResults* older) {
    if (results.empty()) {
        emit(VisibilityComputed{});
    }
    for (std::uint32_t view = 0; view < results.size(); ++view) {
        const std::uint32_t camera = results[view].view.camera;
        emit(camera, VisibilityComputed{view});
        for (std::size_t i = 0; older != nullptr && i < older->size(); ++i) {
            if ((*older)[i].view.camera == camera) {
                recordVerdictChanges(results[view], (*older)[i], view);
            }
        }
    }
}

bool hasOpaqueSection(const Assets& assets, const ProxyRow& row) {
    return std::ranges::any_of(assets[row.mesh].sections, [&](const Section& section) {
        return assets[assets[row.mesh].materialOf(section, row.material)].isOpaque();
    });
}

} // namespace

RenderScene::RenderScene(std::shared_ptr<const Assets> assets, const FrozenRenderScene& frozen)
    : assets_(std::move(assets)), frozen_(frozen) {
    for (std::uint32_t primitive = 0; primitive < frozen.primitives.size(); ++primitive) {
        if (const auto& info = frozen.primitives[primitive]) {
            grow(primitive);
            infos_[primitive] = *info;
            link(primitive, true);
            if (const CommandCache::Note note = (*frozen.cacheNotes)[primitive]; note.isBuilt) {
                cache_.build(*assets_, primitive, *infos_[primitive].proxy);
                cache_.notes()[primitive] = note;
            }
        }
    }
    changed_.drain([](std::uint32_t) {});
    if (frozen.rows.visibility) {
        setVisibility(frozen.rows.visibility);
    }
}

const PrimitiveProxy* RenderScene::proxy(std::uint32_t primitive) const {
    return primitive < infos_.size() && infos_[primitive].proxy ? &*infos_[primitive].proxy : nullptr;
}

void RenderScene::grow(std::uint32_t primitive) {
    if (primitive < infos_.size()) {
        return;
    }
    const std::size_t words = primitive / wordBits + 1;
    infos_.resize(words * wordBits);
    cache_.grow(words * wordBits);
    changed_.growTo(words * wordBits);
    bounds_.resize(words);
    for (Bitmap* bitmap : {&shown_, &hidden_, &hasDistanceLimit_, &dynamicPath_, &occluders_, &canBeOccluded_,
                           &castsShadow_, &virtualized_}) {
        bitmap->resize(words);
    }
}

void RenderScene::update(RenderPacket& packet) {
    if (packet.assets) {
        assets_ = std::exchange(packet.assets, nullptr);
    }
    cache_.forgetBuilds();
    lastEmitTick = now();
    packet.drain([this](RenderCommand& command, const RenderCommand& later) {
        prefetch(proxy(later.component), sizeof(PrimitiveProxy));
        if (const auto* update = std::get_if<UpdateDynamicData>(&later.body)) {
            prefetch(update->data.get(), sizeof(SkinnedPose));
        }
        const std::uint32_t primitive = command.component;
        ++commandsBegun_;
        const auto recordRun = [&] { emit(primitive, RenderCommandRun{commandsBegun_, command.kind()}); };
        std::visit(Overloaded{
                       [&](CreateProxy& create) { this->create(primitive, create); },
                       [&](AddToScene&) { add(primitive); },
                       [&](RemoveProxy& removal) { remove(primitive, removal.cause); },
                       [&](UpdateTransform& update) { move(primitive, update); },
                       [&](UpdateDynamicData& update) {
                           if (update.data->asPose() == nullptr) {
                               recordRun();
                           }
                           setDynamicData(primitive, std::move(update));
                       },
                       [&](UpdateCVars& update) {
                           frozen_.cvars = *update.cvars;
                           recordRun();
                       },
                       [&](UpdateCullVolumes& update) {
                           frozen_.cullVolumes = std::move(update.volumes);
                           recordRun();
                           forEachBit(shown_, [this](std::uint32_t each) { updateDrawLimit(each); });
                       },
                       [&](UpdateViews& update) {
                           frozen_.views.assign(update.views.begin(), update.views.end());
                           frozen_.primitiveCount = update.primitiveCount;
                           recordRun();
                       },
                   },
                   command.body);
        if (primitive != noIndex) {
            changed_.add(primitive);
        }
    });
    commandsBegun_ = 0;
    if (editedSets_) {
        frozen_.rows.instanceSets = std::exchange(editedSets_, nullptr);
    }
}

void RenderScene::move(std::uint32_t primitive, const UpdateTransform& update) {
    ProxyRow& row = infos_[primitive].proxy->row;
    const bool flips = (row.world.determinant() < 0) != (update.world.determinant() < 0);
    row.world = update.world;
    bounds_.setBox(primitive, row.bounds());
    bounds_.lodRadius[primitive] = row.sphere().radius;
    if (!cullVolumes()->empty()) {
        updateDrawLimit(primitive);
    }
    if (isRecording()) {
        readClockAtStep(commandsBegun_);
        emitInRun(primitive, ProxyMoved{commandsBegun_, update.recorded()});
    }
    if (flips || cvars().isOn(CVar::InvalidateOnMove)) {
        cache_.drop(primitive, flips ? DropCause::Mirrored : DropCause::Moved);
    }
}

void RenderScene::setInstances(std::uint32_t primitive, std::shared_ptr<const InstanceSet> set) {
    if (!editedSets_) {
        editedSets_ = std::make_shared<InstanceSets>(instanceSets() ? *instanceSets() : InstanceSets());
    }
    if (set) {
        (*editedSets_)[primitive] = std::move(set);
    } else {
        editedSets_->erase(primitive);
    }
}

void RenderScene::create(std::uint32_t primitive, CreateProxy& command) {
    grow(primitive);
    SceneInfo& info = infos_[primitive] = std::move(*command.info);
    info.proxy->row.world = command.world;
    info.proxy->row.type = info.proxy.type().index;
    info.proxy->row.flags.set(ProxyFlag::Exists).set(ProxyFlag::Instanced, info.proxy->instances != nullptr);
    if (info.proxy->instances) {
        setInstances(primitive, info.proxy->instances);
    }
    info.proxy->createRenderResources(*assets_);
    emit(primitive, ProxyChanged{commandsBegun_, ProxyStep::Created, info.proxy->row});
    if (info.proxy->dynamicData) {
        setDynamicData(primitive, {info.proxy->dynamicData, info.proxy->row.localBounds});
    }
}

void RenderScene::add(std::uint32_t primitive) {
    PrimitiveProxy& added = *infos_[primitive].proxy;
    const ViewRelevance relevance = added.relevance(*assets_);
    const bool isVirtualized = relevance.canBeVirtualized &&
                               clusterPathOf(*assets_, added.row, cvars().isOn(CVar::Nanite)) == ClusterPath::Taken;
    added.row.flags.set(ProxyFlag::InScene)
        .set(ProxyFlag::Virtualized, isVirtualized)
        .set(ProxyFlag::DynamicPath, relevance.dynamicPath && !isVirtualized)
        .set(ProxyFlag::Translucent, relevance.translucent)
        .set(ProxyFlag::CastsShadow, relevance.castsShadow);
    link(primitive, true);
    emit(primitive, ProxyChanged{commandsBegun_, ProxyStep::Added, added.row});
    if (!cvars().isOn(CVar::LazyStaticMeshUpdate)) {
        enterDrawLists(primitive);
    }
}

void RenderScene::link(std::uint32_t primitive, bool linked) {
    const ProxyRow& row = infos_[primitive].proxy->row;
    bounds_.setBox(primitive, row.bounds());
    bounds_.lodRadius[primitive] = row.sphere().radius;
    bounds_.minDistance[primitive] = row.minDrawDistance;
    updateDrawLimit(primitive);
    setBit(shown_, primitive, linked && !row.flags.has(ProxyFlag::Hidden));
    setBit(hidden_, primitive, linked && row.flags.has(ProxyFlag::Hidden));

    setBit(dynamicPath_, primitive, linked && row.flags.has(ProxyFlag::DynamicPath));
    setBit(occluders_, primitive, linked && row.occludes() && hasOpaqueSection(*assets_, row));
    setBit(castsShadow_, primitive, linked && row.flags.has(ProxyFlag::CastsShadow));
    setBit(virtualized_, primitive, linked && row.flags.has(ProxyFlag::Virtualized));
    // Clusters have tests of their own.
    setBit(canBeOccluded_, primitive,
           linked && row.flags.has(ProxyFlag::CanBeOccluded) && !row.flags.has(ProxyFlag::Virtualized));
    bounds_.occlusionSlack[primitive] = row.occlusionSlack;

    setLink(lodChildren_, row.lodParent, primitive, linked);
}

void RenderScene::updateDrawLimit(std::uint32_t primitive) {
    const ProxyRow& row = infos_[primitive].proxy->row;
    const float limit = drawLimitOf(row.maxDrawDistance, row.bounds(), *cullVolumes()).distance;
    bounds_.maxDistance[primitive] = limit;
    setBit(hasDistanceLimit_, primitive, row.minDrawDistance > 0 || limit > 0);
}

void RenderScene::enterDrawLists(std::uint32_t primitive) {
    PrimitiveProxy& entering = *infos_[primitive].proxy;
    if (cache_.find(primitive) != nullptr || entering.row.flags.has(ProxyFlag::DynamicPath) ||
        entering.row.flags.has(ProxyFlag::Virtualized)) {
        return;
    }
    cache_.build(*assets_, primitive, entering);
    if (!entering.row.flags.has(ProxyFlag::InDrawLists)) {
        entering.row.flags.set(ProxyFlag::InDrawLists);
        changed_.add(primitive);
        emit(primitive, ProxyChanged{commandsBegun_, ProxyStep::EnteredDrawLists, entering.row});
    }
}

void RenderScene::remove(std::uint32_t primitive, DropCause cause) {
    // Another component may take this index before the next verdicts, so take this one's out of the hash now.
    for (std::size_t view = 0; view < hashedCulls_.size(); ++view) {
        if (primitive < hashedCulls_[view].size()) {
            hash_ -= verdictHash(infos_[primitive].component, view,
                                 std::exchange(hashedCulls_[view][primitive], Cull::NoProxy));
        }
    }
    link(primitive, false);
    if (infos_[primitive].proxy->instances) {
        setInstances(primitive, nullptr);
    }
    infos_[primitive] = {};
    emit(primitive, ProxyRemoved{commandsBegun_});
    cache_.drop(primitive, cause);
}

void RenderScene::setDynamicData(std::uint32_t primitive, UpdateDynamicData update) {
    PrimitiveProxy& proxy = *infos_[primitive].proxy;
    if (const SkinnedPose* pose = update.data->asPose()) {
        proxy.row.localBounds = update.localBounds;
        bounds_.setBox(primitive, proxy.row.bounds());
        bounds_.lodRadius[primitive] = proxy.row.sphere().radius;
        if (!cullVolumes()->empty()) {
            updateDrawLimit(primitive);
        }
        if (const PoseRow row = pose->row(update.localBounds); isRecording()) {
            lastEmitTick = now();
            emitAt(lastEmitTick, primitive, ProxyPosed{commandsBegun_}, row.byteSize(),
                   [&](std::byte* to) { row.write(to, pose->joints, pose->curves); });
        }
    }
    proxy.dynamicData = std::move(update.data);
}

void RenderScene::setVisibility(std::shared_ptr<const ViewResults> visibility) {
    if (isRecording()) {
        recordVisibility(*visibility, frozen_.rows.visibility.get());
    }
    hashedCulls_.resize(std::max(hashedCulls_.size(), visibility->size()));
    for (std::size_t view = 0; view < hashedCulls_.size(); ++view) {
        if (view < visibility->size()) {
            rehash(view, (*visibility)[view].culls);
        } else {
            rehash(view, std::vector<Cull>(hashedCulls_[view].size()));
        }
    }
    hashedCulls_.resize(visibility->size());
    frozen_.rows.visibility = std::move(visibility);
}

void RenderScene::rehash(std::size_t view, std::span<const Cull> culls) {
    std::vector<Cull>& hashed = hashedCulls_[view];
    hashed.resize(std::max(hashed.size(), culls.size()));
    for (std::size_t first = 0; first < culls.size(); first += wordBits) {
        if (std::memcmp(&hashed[first], &culls[first], wordBits) == 0) {
            continue;
        }
        for (std::size_t i = first; i < first + wordBits; ++i) {
            if (hashed[i] != culls[i]) {
                const ObjectId id = infos_[i].component;
                hash_ += verdictHash(id, view, culls[i]) - verdictHash(id, view, hashed[i]);
                hashed[i] = culls[i];
            }
        }
    }
}

FrozenRenderScene RenderScene::freeze() {
    const FrozenRenderScene before = frozen_;
    std::size_t bytes = 0;
    changed_.drain([&](std::uint32_t primitive) {
        const SceneInfo& info = infos_[primitive];
        frozen_.primitives.edit(primitive) = info.proxy ? std::make_shared<const SceneInfo>(info) : nullptr;
        frozen_.rows.proxies.edit(primitive) = info.proxy ? info.proxy->row : ProxyRow{};
        const SkinnedPose* pose = info.proxy && info.proxy->dynamicData ? info.proxy->dynamicData->asPose() : nullptr;
        if (pose != nullptr) {
            const PoseRow row = pose->row(info.proxy->row.localBounds);
            frozen_.rows.poses.edit(primitive) =
                Blob::make(row.byteSize(), [&](std::byte* to) { row.write(to, pose->joints, pose->curves); });
            bytes += row.byteSize() + std::span(pose->joints).size_bytes();
        } else if (frozen_.rows.poses[primitive].data) {
            frozen_.rows.poses.edit(primitive) = {};
        }
        bytes += sizeof(SceneInfo) + sizeof(PrimitiveProxy);
    });
    frozen_.cacheNotes = std::make_shared<const std::vector<CommandCache::Note>>(cache_.notes());
    frozen_.newBytes = bytes + cache_.notes().size() + frozen_.primitives.bytesApartFrom(before.primitives) +
                       frozen_.rows.proxies.bytesApartFrom(before.rows.proxies) +
                       frozen_.rows.poses.bytesApartFrom(before.rows.poses);
    return frozen_;
}

} // namespace fl
