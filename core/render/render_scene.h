// The render side's world: proxies, and the packed arrays that visibility runs over. It belongs to the render thread,
// which may lend it to workers to read.
#pragma once

#include "core/base/bitmap.h"
#include "core/base/change_set.h"
#include "core/model/rows/frame_record.h"
#include "core/render/command_cache.h"
#include "core/render/cull_kernel.h"
#include "core/render/render_packet.h"

#include <set>

namespace fl {

/// By camera, the results of its last few frames, the newest last.
using OcclusionHistory = std::map<std::uint32_t, std::vector<std::shared_ptr<const OcclusionResults>>>;

/// The render side between two frames. Everything else in a RenderScene follows from this.
struct FrozenRenderScene {
    SharedTable<std::shared_ptr<const SceneInfo>> primitives;
    RenderRows rows;
    CVars cvars;
    std::vector<View> views;
    std::shared_ptr<const CullVolumes> cullVolumes = std::make_shared<const CullVolumes>();
    OcclusionHistory occlusion;
    std::shared_ptr<const std::vector<CommandCache::Note>> cacheNotes;
    std::size_t primitiveCount = 0;
    std::size_t newBytes = 0; ///< What it does not share with the one before.
};

class RenderScene {
public:
    using Links = std::map<std::uint32_t, std::set<std::uint32_t>>;

    explicit RenderScene(std::shared_ptr<const Assets> assets, const FrozenRenderScene& frozen = {});

    /// Carries out a frame's commands, and leaves the packet empty.
    void update(RenderPacket& packet);
    /// Caches a static primitive's batches and commands, if it has none.
    void enterDrawLists(std::uint32_t primitive);
    /// Keeps a frame's verdicts, records those that changed, and brings hash() up to date with them.
    void setVisibility(std::shared_ptr<const ViewResults> visibility);
    [[nodiscard]] FrozenRenderScene freeze();

    [[nodiscard]] const Assets& assets() const { return *assets_; }
    [[nodiscard]] const CVars& cvars() const { return frozen_.cvars; }
    [[nodiscard]] std::span<const View> views() const { return frozen_.views; }
    [[nodiscard]] const std::shared_ptr<const CullVolumes>& cullVolumes() const { return frozen_.cullVolumes; }
    [[nodiscard]] std::size_t primitiveCount() const { return frozen_.primitiveCount; }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    [[nodiscard]] OcclusionHistory& occlusionHistory() { return frozen_.occlusion; }

    [[nodiscard]] ObjectId idOf(std::uint32_t primitive) const { return infos_[primitive].component; }
    /// Null for a component that has none.
    [[nodiscard]] const PrimitiveProxy* proxy(std::uint32_t primitive) const;
    [[nodiscard]] const PackedBounds& bounds() const { return bounds_; }
    [[nodiscard]] const Bitmap& shown() const { return shown_; }
    [[nodiscard]] const Bitmap& hidden() const { return hidden_; }
    [[nodiscard]] const Bitmap& hasDistanceLimit() const { return hasDistanceLimit_; }
    [[nodiscard]] const Bitmap& dynamicPath() const { return dynamicPath_; }
    [[nodiscard]] const Bitmap& occluders() const { return occluders_; }
    [[nodiscard]] const Bitmap& canBeOccluded() const { return canBeOccluded_; }
    [[nodiscard]] const Bitmap& castsShadow() const { return castsShadow_; }
    [[nodiscard]] const Bitmap& virtualized() const { return virtualized_; }
    [[nodiscard]] CommandCache& cache() { return cache_; }
    [[nodiscard]] const std::shared_ptr<const InstanceSets>& instanceSets() const { return frozen_.rows.instanceSets; }
    /// By LOD parent, the primitives that it stands in for.
    [[nodiscard]] const Links& lodChildren() const { return lodChildren_; }

private:
    void grow(std::uint32_t primitive);
    void create(std::uint32_t primitive, CreateProxy& command);
    void add(std::uint32_t primitive);
    void link(std::uint32_t primitive, bool linked);
    void updateDrawLimit(std::uint32_t primitive);
    void move(std::uint32_t primitive, const UpdateTransform& update);
    void remove(std::uint32_t primitive, DropCause cause);
    void setInstances(std::uint32_t primitive, std::shared_ptr<const InstanceSet> set);
    void setDynamicData(std::uint32_t primitive, UpdateDynamicData update);
    void rehash(std::size_t view, std::span<const Cull> culls);

    std::shared_ptr<const Assets> assets_;
    std::vector<SceneInfo> infos_;
    PackedBounds bounds_;
    Bitmap shown_, hidden_, hasDistanceLimit_, dynamicPath_, occluders_, canBeOccluded_, castsShadow_, virtualized_;
    CommandCache cache_;
    std::shared_ptr<InstanceSets> editedSets_; ///< During update(), if it has changed them.
    Links lodChildren_;

    /// By view and primitive, the verdict that hash_ includes. A hidden one adds nothing.
    std::vector<std::vector<Cull>> hashedCulls_;
    std::uint64_t hash_ = 0;

    std::uint32_t commandsBegun_ = 0; ///< During update().
    ChangeSet changed_;
    FrozenRenderScene frozen_; ///< Its tables are as of the last freeze(); the rest is current.
};

} // namespace fl
