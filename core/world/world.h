// The game side: components, their ticks and their end-of-frame lists. It belongs to the game thread.
//
// Write to a component only through a pointer from edit(), and do not keep it past the frame: that is how the world
// knows which components the next snapshot has to copy.
#pragma once

#include "core/anim/compiled_graph.h"
#include "core/assets/ground.h"
#include "core/base/change_set.h"
#include "core/base/prefetch.h"
#include "core/model/rows/frame_record.h"
#include "core/model/scene/scene.h"
#include "core/render/render_packet.h"
#include "core/world/colliders.h"
#include "core/world/end_of_frame_lists.h"
#include "core/world/navigation_grid.h"
#include "core/world/tick_manager.h"
#include "core/world/type_registry.h"

namespace fl {

/// What a world reads. An edit replaces it whole, so its snapshots, and the worlds restored from them, can share it.
struct Content {
    std::shared_ptr<const TypeRegistry> types;
    std::shared_ptr<const Assets> assets;
    std::shared_ptr<GraphTable> graphTable;
    std::vector<GraphPtr> graphs; ///< In order of name.
    bool multiThreadedAnimation = true;
};

/// The game side between two frames. Everything else in a World follows from this.
struct FrozenWorld {
    SharedTable<std::shared_ptr<const Owned<Component>>> components;
    GameRows rows;
    std::vector<Handle> freeHandles;
    std::shared_ptr<const Content> content;
    std::shared_ptr<const Ground> ground; ///< Null until a component needs it.
    std::map<Handle, Affine> pathSpaces;  ///< See World::spaceOfPath().
    bool isGroundStale = false;
    std::shared_ptr<const Scene> lastEdit; ///< The part that was last respawned, which has the timed actions.
    std::map<Handle, Lens> heldLenses;     ///< While rendering is frozen, the lens that each camera had then.
    std::shared_ptr<const CullVolumes> sentVolumes = std::make_shared<const CullVolumes>();
    double time = 0; ///< Seconds, with the frame that was last begun.
    std::uint64_t hash = 0;
    std::uint32_t framesEnded = 0;
    std::size_t newBytes = 0; ///< What it does not share with the one before.
};

class World : Pinned {
public:
    /// A frozen world goes on with its own content.
    World(std::shared_ptr<const Content> content, Scheduler& scheduler, const FrozenWorld& frozen = {});

    [[nodiscard]] const Content& content() const { return *frozen_.content; }
    [[nodiscard]] const Assets& assets() const { return *content().assets; }
    [[nodiscard]] const TypeRegistry& types() const { return *content().types; }
    [[nodiscard]] std::span<const GraphPtr> graphs() const { return content().graphs; }
    [[nodiscard]] const CVars& cvars() const { return frozen_.rows.cvars; }
    [[nodiscard]] Scheduler& scheduler() const { return *scheduler_; }
    void setScheduler(Scheduler& scheduler) { scheduler_ = &scheduler; }
    [[nodiscard]] EndOfFrameLists& lists() { return lists_; }
    [[nodiscard]] TickManager& ticks() { return ticks_; }
    [[nodiscard]] NavigationGrid& navigation() { return navigation_; }
    [[nodiscard]] RenderPacket& packet() { return *packet_; }

    /// The actor's root, if it has one, must have been spawned first. Attach the component, then register it.
    Component& spawn(Owned<Component> component, const Identity& identity);
    /// Every component of a placed actor, or of a rule's actors.
    void destroySource(std::uint32_t source);
    [[nodiscard]] const std::shared_ptr<const Scene>& lastEdit() const { return frozen_.lastEdit; }
    void setLastEdit(std::shared_ptr<const Scene> part) { frozen_.lastEdit = std::move(part); }

    [[nodiscard]] Handle handleOf(ObjectId id) const { return directory_->find(id); }
    [[nodiscard]] std::span<const Directory::Entry> componentsOf(ActorId actor) const {
        return directory_->componentsOf(actor);
    }

    /// Null if the handle no longer resolves, or the component is not a T.
    template <class T = Component>
    [[nodiscard]] const T* find(Handle handle) const {
        const bool exists = handle.index < components_.size() && components_[handle.index];
        const Component* component = exists ? &*components_[handle.index] : nullptr;
        if (component == nullptr || component->handle() != handle) {
            return nullptr;
        }
        if constexpr (std::same_as<T, SceneComponent>) {
            return component->asSceneComponent();
        } else {
            return dynamic_cast<const T*>(component);
        }
    }
    template <class T = Component>
    [[nodiscard]] T* edit(Handle handle) {
        const T* found = find<T>(handle);
        if (found != nullptr) {
            noteChanged(handle.index);
        }
        return const_cast<T*>(found); // NOLINT(cppcoreguidelines-pro-type-const-cast): this world owns it
    }

    [[nodiscard]] const Type<Component>& typeOf(const Component& component) const {
        return components_[component.index()].type();
    }
    /// For a loop that will soon reach the first `bytes` of this component.
    void prefetch(Handle handle, std::size_t bytes) const {
        if (handle.index < components_.size()) {
            fl::prefetch(components_[handle.index].operator->(), bytes);
        }
    }
    [[nodiscard]] Result<> setProperty(Component& component, std::string_view name, const Value& value);
    /// False if a stronger source holds it. The render side gets its copy by a command.
    bool setCVar(const CVarWrite& write);
    void resetCVar(CVar cvar);
    void toggleFreezeRendering();
    /// False, and nothing changes, if the graph has problems or the scene has none of its name.
    bool replaceGraph(const GraphDesc& graph);
    /// A graph that has problems goes on as it was, or if it is new, gives the rest pose.
    void replaceDefinitions(const Scene& definitions, const Assets& edited);

    /// The rigid meshes that nothing carries about, as they were after the last command. Any thread may read it. It is
    /// null until the frame after needGround().
    [[nodiscard]] const Ground* ground() const { return frozen_.ground.get(); }
    /// The world transform that the parent of an actor with a mover had then, since a tick may not read another
    /// actor's.
    [[nodiscard]] Affine spaceOfPath(Handle root) const;
    void needGround() { frozen_.isGroundStale = frozen_.isGroundStale || !frozen_.ground; }
    void noteGroundMayHaveChanged() { frozen_.isGroundStale = frozen_.isGroundStale || frozen_.ground; }
    /// The place in the frame's commands of the one that is being applied, or noIndex.
    void setCurrentCommand(std::uint32_t command) { command_ = command; }
    [[nodiscard]] Instigator instigator() const { return {ticks_.mover(), command_}; }
    [[nodiscard]] float deltaTime() const {
        return static_cast<float>(baseTimeStep * cvars().value(CVar::TimeDilation));
    }

    /// `feedback` is the verdicts of two frames ago, or null if there are none yet. It must last until endFrame().
    void beginFrame(std::uint32_t frame, const ViewResults* feedback, std::optional<ActorId> watched);
    [[nodiscard]] std::uint32_t frame() const { return frame_; }
    /// Unlike frame(), it has changed by the time of the commands that come before a frame.
    [[nodiscard]] std::uint32_t framesEnded() const { return frozen_.framesEnded; }
    [[nodiscard]] const ViewResults* feedback() const { return feedback_; }
    /// Whether its animation is recorded node by node. That changes no state.
    [[nodiscard]] bool isWatched(ActorId actor) const { return watched_ == actor && isRecording(); }
    [[nodiscard]] bool wasRecentlyRendered(std::uint32_t component) const;
    /// Sends all end-of-frame updates. It may be called more than once in a frame, but only on the game thread.
    void flush();
    /// Flushes, frees what was destroyed, and exchanges the frame's render commands for an empty packet.
    void endFrame(std::unique_ptr<RenderPacket>& emptyPacket);

    /// Of all world transforms and poses.
    [[nodiscard]] std::uint64_t hash() const { return frozen_.hash; }
    /// Only straight after endFrame().
    [[nodiscard]] FrozenWorld freeze();

    // For components.
    void noteChanged(std::uint32_t component) { changed_.add(component); }
    void rehash(std::uint64_t& contribution, std::uint64_t fresh) {
        frozen_.hash += fresh - std::exchange(contribution, fresh);
    }
    /// Records a violation and returns false off the game thread, or during a flush.
    [[nodiscard]] bool allowsChange(const Component& component) const;
    /// During a flush, any thread may call it; `act` then runs when the flush has ended.
    bool deferIfFlushing(Component& component, void (Component::*act)());
    void freeAtEndOfFrame(const Component& component) { pendingKill_.push_back(component.handle()); }
    void clearSpeedAtEndOfFrame(const SceneComponent& component) { hasMoveBySpeed_.push_back(component.handle()); }
    [[nodiscard]] Colliders& colliders() { return colliders_; }

private:
    void adopt(Component& component);
    void onCVarChanged(CVar cvar, double before);
    [[nodiscard]] GraphPtr compile(GraphInfo graph, const Assets& graphAssets) const;
    [[nodiscard]] bool isCarried(const SceneComponent& component) const;
    void renewGround();
    void freeDestroyed();
    void sendCullVolumes();
    void sendViews();

    Scheduler* scheduler_;
    std::vector<Owned<Component>> components_;
    std::shared_ptr<Directory> directory_; ///< Copied before a change, if a keyframe shares it.
    // By id, so that the first is the same one however often they have been spawned again.
    std::set<std::pair<ObjectId, Handle>> cameras_;
    std::set<std::pair<ObjectId, Handle>> lights_;
    std::set<Handle> cullVolumes_;
    Colliders colliders_{*this};
    std::vector<Handle> pendingKill_;
    std::vector<Handle> hasMoveBySpeed_;
    std::uint32_t command_ = noIndex;
    std::size_t primitiveCount_ = 0;
    EndOfFrameLists lists_{*this};
    TickManager ticks_{*this};
    NavigationGrid navigation_;
    std::unique_ptr<RenderPacket> packet_ = std::make_unique<RenderPacket>();
    const ViewResults* feedback_ = nullptr;
    std::uint32_t frame_ = 0;
    std::optional<ActorId> watched_;
    std::mutex deferredMutex_;
    std::vector<std::pair<Handle, void (Component::*)()>> deferred_;
    ChangeSet changed_;
    FrozenWorld frozen_; ///< Its tables are as of the last freeze(); the rest is current.
};

} // namespace fl
