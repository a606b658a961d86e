// The decisions that the engine records, a struct for each. events.h has a row for each, and wants one for a new one.
#pragma once

#include "core/cvars/cvars.h"
#include "core/model/rows/cell_rect.h"
#include "core/model/rows/drawing.h"

namespace fl {

/// Whose code is running on the game thread. Neither, for the engine's own.
struct Instigator {
    std::uint32_t tick = noIndex;    ///< The component whose tick it is.
    std::uint32_t command = noIndex; ///< A place in the record's commands.

    bool operator==(const Instigator&) const = default;
};

// Input, and the life of components.

struct CommandApplied {
    std::uint32_t command = 0; ///< Its place in the record's commands.
};

struct CVarsChanged {
    CVar cvar{};
    CVars all;
};

struct FreezeToggled {
    bool isOn = false;
};

struct Violated {
    Violation violation{};
    /// The CVar that is held, the version of the graph that is not linked, the montage without a slot, or the clip.
    std::uint32_t detail = 0;
};

struct ComponentChanged {
    RowChange change{};
    std::uint32_t property = 0;   ///< For RowChange::Property: its place in the type.
    std::uint32_t generation = 0; ///< For RowChange::Spawned: that of its handle.
    ComponentRow row;
};

// Moves.

struct Swept {
    SweepOutcome outcome{};
    std::uint32_t hit = noIndex;
    Vec3 displacement{0}; ///< As it was asked for.
    float fraction = 1;   ///< How much of that it went.
    Vec3 normal{0};       ///< Of the surface that it hit.
};

/// Inside a scoped move, at whose end it propagates.
struct MoveHeld {};

struct Moved {
    std::uint32_t parent = noIndex; ///< The one whose move reached it, unless it was moved itself.
    Affine world;
    Instigator instigator;
};

/// To its row's local bounds under its world transform.
struct BoundsUpdated {};

struct NavigationChanged {
    std::uint32_t blockedCells = 0;
    CellRect cells; ///< Empty in a capture of format 1.
};

// Marks, and the flush.

/// One request for an end-of-frame update, and what it left.
struct MarkRequested {
    MarkOutcome outcome{};
    MarkCause cause = MarkCause::Code;
    ListReason reason = ListReason::Parallel;
    MarkState state = MarkState::Unmarked;
    std::optional<Dirty> asked; ///< None, for a request that only wants a slot.
    Flags<Dirty> dirty;
    std::uint32_t slot = noIndex;
    Instigator instigator;
};

struct MarkCleared {
    std::uint32_t slot = 0; ///< It is now a hole.
    HoleCause cause{};
};

struct FlushBegan {};

/// A thread begins on it.
struct EntryTaken {
    std::uint32_t slot = 0; ///< The one that it was found in.
    List list{};
};

struct RenderStateRecreated {
    bool isOnMove = false; ///< Its proxy asks for that on a move. Otherwise its render state was dirty.
};

struct EntryFlushed {
    std::uint32_t slot = 0;
    Flags<Dirty> dirty; ///< Those that are left.
    Flags<FlushNote> notes;
};

/// An unregister or a destroy waits for the flush to end.
struct ActDeferred {};

/// Both lists are emptied.
struct FlushEnded {};

struct UpdateOfUnregistered {};

// Render commands.

/// A command that carries values is one of the structs below, which visitSent() tells apart.
struct RenderCommandSent {
    std::uint32_t epoch = 0; ///< Of its packet.
    RenderCommandKind kind{};
};
struct ProxySent : RenderCommandSent {
    ProxyRow row;
};
struct TransformSent : RenderCommandSent {
    const Affine* world = nullptr; ///< In the same record, where the move that gave it has it as a rule.
};
struct DynamicDataSent : RenderCommandSent {
    std::uint32_t joints = 0; ///< 0 for data that is no pose.
};
struct CVarsSent : RenderCommandSent {
    CVarWrite changed;
};
struct ViewsSent : RenderCommandSent {
    using TailItem = View;
};
struct CullVolumesSent : RenderCommandSent {
    std::uint32_t volumes = 0;
};

/// Calls `visit` with a std::type_identity of the struct that commands of this kind are sent as.
template <class Visit>
auto visitSentType(RenderCommandKind kind, Visit visit) {
    switch (kind) {
    case RenderCommandKind::CreateProxy: return visit(std::type_identity<ProxySent>());
    case RenderCommandKind::AddToScene:
    case RenderCommandKind::RemoveProxy: return visit(std::type_identity<RenderCommandSent>());
    case RenderCommandKind::UpdateTransform: return visit(std::type_identity<TransformSent>());
    case RenderCommandKind::UpdateDynamicData: return visit(std::type_identity<DynamicDataSent>());
    case RenderCommandKind::UpdateCVars: return visit(std::type_identity<CVarsSent>());
    case RenderCommandKind::UpdateViews: return visit(std::type_identity<ViewsSent>());
    case RenderCommandKind::UpdateCullVolumes: return visit(std::type_identity<CullVolumesSent>());
    }
    unreachable();
}

/// `sent` must be the one in its event, and not a copy.
template <class Visit>
auto visitSent(const RenderCommandSent& sent, Visit visit) {
    return visitSentType(sent.kind,
                         [&]<class Sent>(std::type_identity<Sent>) { return visit(static_cast<const Sent&>(sent)); });
}

/// A packet's epoch is odd during a flush.
constexpr bool isFlushEpoch(std::uint32_t epoch) {
    return epoch % 2 == 1;
}

/// Render commands take effect by this, and then in the order in which they were sent.
constexpr std::uint64_t renderCommandOrder(std::uint32_t epoch, std::uint32_t component) {
    return std::uint64_t{epoch} << 32 | (isFlushEpoch(epoch) ? component : 0);
}

// Animation. A `graph` is a version in the context's table.

struct AnimStateEntered {
    std::uint32_t graph = 0;
    std::uint32_t machine = 0; ///< Its node.
    std::uint32_t transition = 0;
};

/// Of a character that is watched.
struct NodeVisit {
    std::uint32_t graph = 0;
    std::uint32_t node = 0;
    float weight = 0;
    std::uint8_t instance = 0; ///< Among the component's.
};
/// Before its inputs are.
struct AnimNodeUpdated : NodeVisit {};
/// After its inputs are.
struct AnimNodeEvaluated : NodeVisit {
    using Tail = PoseRow;
};

struct AnimMontageStepped {
    std::uint32_t montage = 0;
    std::uint32_t section = 0;
    MontageStep step{};
};

struct AnimNotified {
    ClipId clip{};
    std::uint16_t notify = 0; ///< Among the clip's.
    float weight = 0;
};

struct AnimStalled {
    Tick waited = 0;
    std::uint32_t instigator = noIndex; ///< The component that reached for the proxy.
};

struct AnimUpdated {
    using Tail = AnimRow; ///< None, once it has no graph.
};

// The render scene. `commandsBegun` counts the packet's commands, with the one that is being carried out.

struct ProxyChanged {
    std::uint32_t commandsBegun = 0;
    ProxyStep step{};
    ProxyRow row;
};

struct ProxyRemoved {
    std::uint32_t commandsBegun = 0;
};

struct ProxyMoved {
    std::uint32_t commandsBegun = 0;
    const Affine* world = nullptr; ///< As in TransformSent.
};

struct ProxyPosed {
    using Tail = PoseRow;

    std::uint32_t commandsBegun = 0;
};

/// A command that has none of the four events above.
struct RenderCommandRun {
    std::uint32_t commandsBegun = 0;
    RenderCommandKind kind{};
};

// Drawing. A `view` is a place in the record's `visibility`.

/// Its subject is the camera. With no active one, it has none.
struct VisibilityComputed {
    std::uint32_t view = 0;
};

struct VerdictChanged {
    std::uint32_t view = 0;
    Verdict before{};
    Verdict after{};
};

struct DynamicCollected {
    std::uint32_t batches = 0;
    std::uint16_t view = 0;
    bool isForLight = false;
};

/// From the cache.
struct CommandsDropped {
    DropCause cause{};
};

// The record's `drawing` holds the results of these three.
struct Collected {};
struct PassesBuilt {};
struct Submitted {};

} // namespace fl
