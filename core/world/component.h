// The base of everything in a world. An actor is a set of components that share an ActorId.
//
// A component belongs to the game thread, with two exceptions: an any-thread tick may write to its own component, and
// the flush may run doDeferredRenderUpdates() on a worker. Calls from elsewhere are refused as violations.
//
// Subclasses must be copyable, since a snapshot is a copy, and must refer to other components by Handle or ObjectId.
#pragma once

#include "core/model/events/events.h"
#include "core/model/events/phase.h"
#include "core/model/rows/rows.h"
#include "core/model/scene/type_list.h"

namespace fl {

class SceneComponent;
class TickContext;
class World;

/// What a component is called, in files and on screen.
struct Identity {
    ObjectId id;
    NameId sourceName{};
    NameId name{};
};

/// A notify that one of an actor's characters has fired.
struct AnimNotify {
    Handle character;
    std::string_view name;
    float weight = 0;
};

class Component {
public:
    Component() = default;
    Component(const Component&) = default;
    Component& operator=(const Component&) = delete;
    virtual ~Component() = default;

    [[nodiscard]] ObjectId id() const { return identity_.id; }
    [[nodiscard]] Handle handle() const { return handle_; }
    [[nodiscard]] std::uint32_t index() const { return handle_.index; }
    [[nodiscard]] Handle actorRoot() const { return actorRoot_; }
    /// Null for a component that was never spawned.
    [[nodiscard]] World* world() const { return world_; }
    [[nodiscard]] virtual const SceneComponent* asSceneComponent() const { return nullptr; }
    [[nodiscard]] virtual bool isPrimitive() const { return false; }

    [[nodiscard]] bool isRegistered() const { return registered_; }

    [[nodiscard]] bool isTemplate() const { return template_; }
    [[nodiscard]] bool isPendingKill() const { return pendingKill_; }
    [[nodiscard]] MarkState markState() const { return markState_; }
    /// Its place in the list that markState() names, or noIndex.
    [[nodiscard]] std::uint32_t slot() const { return slot_; }
    [[nodiscard]] Flags<Dirty> dirty() const { return dirty_; }

    /// Creates its render state at once.
    void registerComponent();
    /// During a flush, this and destroy() wait until it ends.
    void unregisterComponent();
    /// Unregisters it. It is freed at the end of the frame.
    void destroy();

    /// Sets the flag and asks for an end-of-frame update. Does nothing without render state.
    void markDirty(Dirty flag, MarkCause cause = MarkCause::Code);
    /// Re-creates the render state if that is dirty; otherwise sends the transform, then the dynamic data.
    Flags<FlushNote> doDeferredRenderUpdates();

    [[nodiscard]] virtual bool needsGameThreadForUpdate() const { return updateOnGameThread_; }
    [[nodiscard]] virtual bool needsGameThreadForRecreate() const { return recreateOnGameThread_; }

    [[nodiscard]] ComponentRow row() const;

    template <class T>
    static void describeTick(TypeBuilder<Component, T>& type);
    template <class T>
    static void describeEndOfFrame(TypeBuilder<Component, T>& type);

protected:
    /// Once, when its properties are set and it has its place in the world.
    virtual void onSpawned() {}
    virtual void onRegistered() {}
    virtual void onUnregistered() {}
    virtual void onFreed() {}
    virtual void onPropertyChanged(const PropertyDesc& property);
    /// After an edit to the assets or the list of graphs. If it changes, it must tell the world so.
    virtual void onContentReplaced(const Assets& /*before*/) {}
    virtual void describe(ComponentRow& /*row*/) const {}
    /// An AnimRow, for a component that has one.
    [[nodiscard]] virtual Blob describeAnimation() const { return {}; }

    [[nodiscard]] virtual bool wantsRenderState() const { return false; }
    /// An override of either must call this class's. Creating clears all three dirty flags.
    virtual void createRenderState();
    virtual void destroyRenderState();
    /// Returns what the scene was told: SentTransform, Recreated or NotInScene.
    virtual FlushNote sendRenderTransform() { return FlushNote::NotInScene; }
    virtual void sendRenderDynamicData() {}

    virtual void tick(TickContext& /*context*/) {}
    /// Whether its type ever has completeTick() run, and whether it should in this frame.
    [[nodiscard]] virtual bool hasTickCompletion() const { return false; }
    [[nodiscard]] virtual bool needsTickCompletion() const { return false; }
    /// On the game thread, once the tasks that tick() put its completion off for are done.
    virtual void completeTick() {}

    /// Only if this is true is it told of its actor's notifies.
    [[nodiscard]] virtual bool handlesNotifies() const { return false; }
    /// On the game thread, while neither the character nor this component has a task out.
    virtual void onNotify(const AnimNotify& /*notify*/) {}

    /// Records the whole row, after a change that has no event of its own.
    void recordRow(RowChange change, std::uint32_t property = 0) const;

    bool tickEnabled_ = false;
    bool tickOnAnyThread_ = false;
    TickGroup tickGroup_ = TickGroup::PrePhysics;

private:
    friend class EndOfFrameLists;
    friend class TickManager;
    friend class World;

    void unregister(HoleCause cause);
    void recordRequest(MarkRequested request) const;

    /// The only writer of the two, which must always agree with the lists.
    void setMark(MarkState state, std::uint32_t slot) {
        markState_ = state;
        slot_ = slot;
    }

    MarkState markState_ : 2 = MarkState::Unmarked;
    Flags<Dirty> dirty_;
    bool registered_ = false;
    bool hasRenderState_ = false;
    bool template_ = false;
    bool pendingKill_ = false;
    bool neverNeedsRenderUpdate_ = false;
    bool updateOnGameThread_ = false;
    bool recreateOnGameThread_ = false;
    std::uint16_t type_ = 0;
    std::uint32_t slot_ = noIndex;
    World* world_ = nullptr;
    Handle handle_;
    Handle actorRoot_;
    Identity identity_;
    float tickInterval_ = 0;
    float timeSinceTick_ = 0;
    std::vector<ObjectId> tickPrerequisites_;
};

template <class T>
void Component::describeTick(TypeBuilder<Component, T>& type) {
    constexpr auto effect = PropertyEffect::Ticking;
    type.group(phrase("Tick"))
        .property(&Component::tickEnabled_, {"tickEnabled", phrase("Whether it ticks at all."), effect},
                  {phrase("Tick Enabled")})
        .property(&Component::tickGroup_,
                  {.name = "tickGroup",
                   .help = phrase("The phase that it ticks in, unless a prerequisite ticks later."),
                   .effect = effect,
                   .choices = {phaseNames.begin() + 1, phaseNames.begin() + 1 + enumCount<TickGroup>}},
                  {.label = phrase("Tick Group"),
                   .captions = {phrase("Pre Physics"), phrase("During Physics"), phrase("Post Physics"),
                                phrase("Post Update Work")}})
        .property(&Component::tickInterval_,
                  {"tickInterval", phrase("Seconds between ticks; 0 is every frame."), effect, 0, 3600},
                  {phrase("Tick Interval"), "s"})
        .property(&Component::tickPrerequisites_,
                  {"tickPrerequisites", phrase("Components whose ticks must finish first."), effect},
                  {phrase("Tick Prerequisites")});
    if (!static_cast<const Component&>(T()).hasTickCompletion()) {
        type.property(
            &Component::tickOnAnyThread_,
            {"tickOnAnyThread", phrase("Ticks on a worker. Its moves then wait for the group's end."), effect},
            {phrase("Run on Any Thread")});
    }
}

template <class T>
void Component::describeEndOfFrame(TypeBuilder<Component, T>& type) {
    type.group(phrase("End-of-frame update"))
        .property(&Component::updateOnGameThread_,
                  {"updateOnGameThread", phrase("Its transform and dynamic data must be sent from the game thread.")},
                  {phrase("Update on Game Thread")})
        .property(&Component::recreateOnGameThread_,
                  {"recreateOnGameThread", phrase("Its render state must be re-created on the game thread.")},
                  {phrase("Recreate on Game Thread")})
        .property(&Component::neverNeedsRenderUpdate_,
                  {"neverNeedsRenderUpdate", phrase("It is never queued, so its proxy stays as it was made.")},
                  {phrase("Never Needs Update")})
        .property(
            &Component::template_,
            {"template", phrase("A prototype: it has no proxy, and the flush skips it."), PropertyEffect::Registration},
            {phrase("Is Template")});
}

} // namespace fl
