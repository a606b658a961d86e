#include "core/analysis/state/frame_state.h"

#include "core/model/scene/scene_query.h"

namespace fl {
namespace {

Blob blobOf(const LaneEvent& entry) {
    const std::span<const std::byte> tail = entry.event->tailBytes();
    return tail.empty() ? Blob{} : Blob{{entry.record->storage, tail.data()}, tail.size()};
}

/// An index that the list does not have is the engine's fault, which checkSlots() will report.
SlotRow& slotAt(FrameState& state, List list, std::uint32_t index) {
    std::vector<SlotRow>& slots = state.lists[list];
    slots.resize(std::max(slots.size(), std::size_t{index} + 1), {.state = SlotState::Hole});
    return slots[index];
}

void leaveHole(SlotRow& slot, HoleCause cause) {
    slot.state = SlotState::Hole;
    slot.holeCause = cause;
}

void unmark(FrameState& state, std::uint32_t component, bool byFlush) {
    ComponentRow& row = state.game.components.edit(component);
    state.lastTransition = {component, std::exchange(row.mark, MarkState::Unmarked), MarkState::Unmarked, byFlush};
    row.slot = noIndex;
}

void replaceRow(FrameState& state, std::uint32_t component, const ComponentRow& row) {
    GameRows& rows = state.game;
    const bool existed = rows.components[component].flags.has(ComponentFlag::Exists);
    const bool exists = row.flags.has(ComponentFlag::Exists);

    rows.components.edit(component) = row;
    if (exists && !existed) {
        ++rows.componentCount;
    } else if (existed && !exists) {
        --rows.componentCount;
    }
    if (!exists && rows.animation[component].data) {
        rows.animation.edit(component) = {};
    }
}

void noteSpawn(FrameState& state, Handle handle, const ComponentRow& row) {
    std::shared_ptr<const Directory>& directory = state.game.directory;
    if (!directory || !isSoleOwner(directory)) {
        directory = std::make_shared<Directory>(directory ? *directory : Directory());
    }
    std::const_pointer_cast<Directory>(directory)->set({row.id, handle, row.sourceName, row.name});
}

void endFlush(FrameState& state, std::uint32_t frame) {
    state.flushes = std::exchange(state.flushedFrame, frame) == frame ? state.flushes + 1 : 1;
    if (state.flushes == 1) {
        state.flushedEarlier.clear();
        state.flushed = std::exchange(state.lists, {});
    } else if (!state.lists[List::Parallel].empty() || !state.lists[List::GameThread].empty()) {
        for (const std::vector<SlotRow>& list : std::exchange(state.flushed, std::exchange(state.lists, {}))) {
            state.flushedEarlier.insert(state.flushedEarlier.end(), list.begin(), list.end());
        }
    }
    state.flushing = false;
}

/// What each decision does to the state.
struct DecisionEffect {
    FrameState& state;
    const LaneEvent& entry;
    std::uint32_t subject = entry.event->subject;

    [[nodiscard]] ComponentRow& row() const { return state.game.components.edit(subject); }
    [[nodiscard]] ProxyRow& proxy() const { return state.render.proxies.edit(subject); }

    /// Most only explain what others do.
    void operator()(const auto& /*decision*/) const {}

    void operator()(const CVarsChanged& changed) const { state.game.cvars = changed.all; }
    void operator()(const FreezeToggled& freeze) const { state.game.freezesRendering = freeze.isOn; }
    void operator()(const Violated& violated) const {
        state.violations.push_back({violated.violation, subject, violated.detail, entry.lane});
    }
    void operator()(const ComponentChanged& changed) const {
        replaceRow(state, subject, changed.row);
        if (changed.change == RowChange::Spawned) {
            noteSpawn(state, {subject, changed.generation}, changed.row);
        }
    }
    void operator()(const NavigationChanged& changed) const { state.game.blockedCells.edit(subject) = changed.cells; }
    void operator()(const Moved& moved) const { row().world = moved.world; }

    /// The component's side comes from the event, and the list's from the order of events, so the two can be compared.
    void operator()(const MarkRequested& request) const {
        ComponentRow& marked = row();
        marked.dirty = request.dirty;
        if (!givesSlot(request.outcome)) {
            return;
        }
        if (request.outcome == MarkOutcome::Merged) {
            ++slotAt(state, listOf(request.state), request.slot).requests;
        } else {
            SlotRow added{.component = subject,
                          .cause = request.cause,
                          .reason = request.reason,
                          .demoted = request.outcome == MarkOutcome::Demoted,
                          .origin = Origin::of(request.instigator, *entry.record)};
            if (added.demoted) {
                SlotRow& left = slotAt(state, List::Parallel, marked.slot);
                leaveHole(left, HoleCause::Demoted);
                added.requests += left.requests;
            }
            const List list = request.reason == ListReason::Parallel ? List::Parallel : List::GameThread;
            state.lists[list].push_back(added);
        }
        state.lastTransition = {subject, std::exchange(marked.mark, request.state), request.state};
        marked.slot = request.slot;
    }
    void operator()(const MarkCleared& cleared) const {
        leaveHole(slotAt(state, listOf(row().mark), cleared.slot), cleared.cause);
        unmark(state, subject, false);
    }

    void operator()(const FlushBegan& /*began*/) const { state.flushing = true; }
    void operator()(const EntryTaken& taken) const {
        SlotRow& slot = slotAt(state, taken.list, taken.slot);
        slot.component = subject;
        slot.state = SlotState::Processing;
        slot.flushedOn = entry.lane;
    }
    void operator()(const EntryFlushed& flushed) const {
        SlotRow& slot = slotAt(state, listOf(row().mark), flushed.slot);
        slot.state = wasSkipped(flushed.notes) ? SlotState::Skipped : SlotState::Done;
        slot.notes = flushed.notes;
        row().dirty = flushed.dirty;
        unmark(state, subject, true);
    }
    void operator()(const FlushEnded& /*ended*/) const { endFlush(state, entry.record->index); }

    void operator()(const AnimUpdated& /*updated*/) const {
        state.game.animation.edit(subject) = blobOf(entry);
        if (const AnimRow* animation = entry.event->tail<AnimUpdated>()) {
            row().localBounds = animation->localBounds;
        }
    }

    void operator()(const ProxyChanged& changed) const {
        proxy() = changed.row;
        state.render.instanceSets = entry.record->instanceSets;
    }
    void operator()(const ProxyRemoved& /*removed*/) const {
        proxy() = {};
        state.render.instanceSets = entry.record->instanceSets;
        if (state.render.poses[subject].data) {
            state.render.poses.edit(subject) = {};
        }
    }
    void operator()(const ProxyMoved& moved) const { proxy().world = *moved.world; }
    void operator()(const ProxyPosed& /*posed*/) const {
        state.render.poses.edit(subject) = blobOf(entry);
        proxy().localBounds = entry.event->tail<ProxyPosed>()->localBounds;
    }

    void operator()(const VisibilityComputed& /*computed*/) const {
        state.render.visibility = entry.record->visibility;
        state.verdictsAreOlder = false;
    }
    void operator()(const Collected& /*collected*/) const { state.underway = {entry.record->drawing.collection}; }
    void operator()(const PassesBuilt& /*built*/) const {
        state.underway.passes = entry.record->drawing.passes;
        state.underway.clusters = entry.record->drawing.clusters;
    }
    void operator()(const Submitted& /*submitted*/) const {
        state.render.submitted = entry.record->drawing;
        state.underway = {};
    }
};

} // namespace

std::uint32_t FrameState::indexOf(ObjectId id) const {
    const std::uint32_t index = game.directory ? game.directory->find(id).index : noIndex;
    const ComponentRow& row = game.components[index];
    return row.flags.has(ComponentFlag::Exists) && row.id == id ? index : noIndex;
}

const ViewVisibility* FrameState::view(std::size_t index) const {
    return render.visibility && index < render.visibility->size() ? &(*render.visibility)[index] : nullptr;
}

const InstanceSet* FrameState::instancesOf(std::uint32_t primitive) const {
    if (!render.instanceSets || !render.proxies[primitive].flags.has(ProxyFlag::Instanced)) {
        return nullptr;
    }
    const auto found = render.instanceSets->find(primitive);
    return found != render.instanceSets->end() ? found->second.get() : nullptr;
}

const Skeleton* FrameState::skeletonOf(std::uint32_t component) const {
    const MeshId mesh = game.components[component].mesh;
    if (mesh != MeshId::None && assets()[mesh].skeleton != SkeletonId::None) {
        return &assets()[assets()[mesh].skeleton];
    }
    return nullptr;
}

std::vector<Affine> FrameState::jointsOf(std::uint32_t primitive) const {
    const MeshId mesh = render.proxies[primitive].mesh;
    if (pose(primitive) == nullptr || mesh == MeshId::None || assets()[mesh].skeleton == SkeletonId::None) {
        return {};
    }
    const Skeleton& skeleton = assets()[assets()[mesh].skeleton];
    std::vector<Affine> joints = pose(primitive)->storedJoints();
    const std::size_t stored = joints.size();
    joints.resize(skeleton.parents.size());
    skeleton.putAtRest(stored, joints);
    return joints;
}

const AnimRow* FrameState::animation(std::uint32_t component) const {
    return reinterpret_cast<const AnimRow*>(game.animation[component].data.get());
}

bool FrameState::awaitsProxy(std::uint32_t component) const {
    using enum ComponentFlag;
    const ComponentRow& row = game.components[component];
    return row.flags.has(HasRenderState) && row.mesh != MeshId::None &&
           !render.proxies[component].flags.has(ProxyFlag::Exists) &&
           row.detailMode <= game.cvars.value(CVar::DetailMode) &&
           std::ranges::none_of(std::array{Template, NotVisible, ParentNotVisible, HiddenInGame},
                                [&](ComponentFlag flag) { return row.flags.has(flag); });
}

std::string FrameState::actorName(std::uint32_t component) const {
    const ComponentRow& row = game.components[component];
    return fl::actorName((*context->names)[row.sourceName], row.id.actor.ordinal);
}

std::string FrameState::pathOf(std::uint32_t component) const {
    const auto path = [this](const auto& named) {
        const std::string actor = fl::actorName((*context->names)[named.sourceName], named.id.actor.ordinal);
        return named.id.component == 0 ? actor : actor + '/' + (*context->names)[named.name];
    };
    if (const ComponentRow& row = game.components[component]; row.flags.has(ComponentFlag::Exists)) {
        return path(row);
    }
    const Directory::Entry* freed =
        game.directory && component != noIndex ? game.directory->lastAt(component) : nullptr;
    return freed != nullptr ? path(*freed) : std::string();
}

Origin Origin::of(const Instigator& instigator, const FrameRecord& record) {
    if (instigator.command < record.commands.size()) {
        return {record.commands[instigator.command].timed ? TimedAction : User};
    }
    return {instigator.tick != noIndex ? Tick : Engine, instigator.tick};
}

void applyEvent(FrameState& state, const LaneEvent& entry) {
    state.lacksLists = entry.record->omitted.has(RecordDetail::Lists);
    if (entry.isTask()) {
        return;
    }
    if (entry.is<CommandApplied>() && std::holds_alternative<ReplaceDefinitions>(
                                          entry.record->commands[entry.event->get<CommandApplied>().command].command)) {
        state.context = entry.record->context;
    }
    if (infoOf(*entry.event).side == EventSide::Render && entry.phase() == Phase::SceneUpdate) {
        state.verdictsAreOlder = true;
    }
    visitDecision(*entry.event, DecisionEffect{state, entry});
}

void applyRecord(FrameState& state, const RecordPtr& record) {
    for (const LaneEvent& entry : FrameDecisions(*record)) {
        applyEvent(state, entry);
    }
}

} // namespace fl
