#include "core/analysis/frame_state.h"

#include "core/model/scene_query.h"

namespace fl {
namespace {

Blob blobOf(const LaneEvent& entry) {
    const Event& event = *entry.event;
    return event.payloadBytes > 0 ? Blob{{entry.record->storage, event.bytes().data()}, event.payloadBytes} : Blob{};
}

/// An index that the list does not have is the engine's fault, which checkSlots() will report.
SlotRow& slotAt(FrameState& state, List list, std::uint32_t index) {
    std::vector<SlotRow>& slots = state.lists[raw(list)];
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
    rows.componentCount = rows.componentCount + (exists ? 1 : 0) - (existed ? 1 : 0);
    if (!exists && rows.animation[component].data) {
        rows.animation.edit(component) = {};
    }
}

void noteSpawn(FrameState& state, const Event& event) {
    std::shared_ptr<const Directory>& directory = state.game.directory;
    if (!directory || !isSoleOwner(directory)) {
        directory = std::make_shared<Directory>(directory ? *directory : Directory());
    }
    const auto& row = event.payload<ComponentRow>();
    std::const_pointer_cast<Directory>(directory)->set(
        {row.id, {event.subject, event.value}, row.sourceName, row.name});
}

/// The component's side comes from the event, and the list's from the order of events, so the two can be compared.
void applyRequest(FrameState& state, const LaneEvent& entry) {
    const Event& event = *entry.event;
    ComponentRow& row = state.game.components.edit(event.subject);
    const MarkDetail detail = MarkDetail::unpack(event.detail);
    row.dirty = detail.dirty;
    if (kindOf(event) >= EventKind::DirtyNotQueued) {
        return;
    }
    if (entry.is(EventKind::MarkMerged)) {
        ++slotAt(state, listOf(detail.state), event.value).requests;
    } else {
        SlotRow added{event.subject,
                      SlotState::Live,
                      detail.cause,
                      detail.reason,
                      entry.is(EventKind::Demoted),
                      Origin::of(event.payload<Asker>(), *entry.record)};
        if (added.demoted) {
            SlotRow& left = slotAt(state, List::Parallel, row.slot);
            leaveHole(left, HoleCause::Demoted);
            added.requests += left.requests;
        }
        state.lists[raw(detail.reason == ListReason::Parallel ? List::Parallel : List::GameThread)].push_back(added);
    }
    state.lastTransition = {event.subject, std::exchange(row.mark, detail.state), detail.state};
    row.slot = event.value;
}

void applyFlushed(FrameState& state, const Event& event) {
    ComponentRow& row = state.game.components.edit(event.subject);
    const FlushDetail detail = FlushDetail::unpack(event.detail);
    SlotRow& slot = slotAt(state, listOf(row.mark), event.value);
    slot.state = wasSkipped(detail.notes) ? SlotState::Skipped : SlotState::Done;
    slot.notes = detail.notes;
    row.dirty = detail.dirty;
    unmark(state, event.subject, true);
}

void endFlush(FrameState& state, std::uint32_t frame) {
    state.flushes = std::exchange(state.flushedFrame, frame) == frame ? state.flushes + 1 : 1;
    if (state.flushes == 1) {
        state.flushedEarlier.clear();
        state.flushed = std::exchange(state.lists, {});
    } else if (!state.lists[0].empty() || !state.lists[1].empty()) {
        for (const std::vector<SlotRow>& list : std::exchange(state.flushed, std::exchange(state.lists, {}))) {
            state.flushedEarlier.insert(state.flushedEarlier.end(), list.begin(), list.end());
        }
    }
    state.flushing = false;
}

void applyGameEvent(FrameState& state, const LaneEvent& entry) {
    const Event& event = *entry.event;
    switch (kindOf(event)) {
    case EventKind::CVarsChanged: state.game.cvars = event.payload<CVars>(); break;
    case EventKind::FreezeToggled: state.game.freezesRendering = event.value != 0; break;
    case EventKind::Violated:
        state.violations.push_back({static_cast<Violation>(event.detail), event.subject, event.value, entry.lane});
        break;
    case EventKind::ComponentChanged:
        replaceRow(state, event.subject, event.payload<ComponentRow>());
        if (event.detail == raw(RowChange::Spawned)) {
            noteSpawn(state, event);
        }
        break;
    case EventKind::Moved: state.game.components.edit(event.subject).world = event.payload<MovedPayload>().world; break;
    case EventKind::MarkCleared:
        leaveHole(slotAt(state, listOf(state.game.components[event.subject].mark), event.value),
                  static_cast<HoleCause>(event.detail));
        unmark(state, event.subject, false);
        break;
    case EventKind::FlushBegan: state.flushing = true; break;
    case EventKind::EntryTaken: {
        SlotRow& slot = slotAt(state, static_cast<List>(event.detail), event.value);
        slot.component = event.subject;
        slot.state = SlotState::Processing;
        slot.flushedOn = entry.lane;
        break;
    }
    case EventKind::EntryFlushed: applyFlushed(state, event); break;
    case EventKind::FlushEnded: endFlush(state, entry.record->index); break;
    case EventKind::AnimUpdated:
        state.game.animation.edit(event.subject) = blobOf(entry);
        if (event.payloadBytes > 0) {
            state.game.components.edit(event.subject).localBounds = event.payload<AnimRow>().localBounds;
        }
        break;
    default:
        if (isMarkRequest(kindOf(event))) {
            applyRequest(state, entry);
        }
    }
}

void applyRenderEvent(FrameState& state, const LaneEvent& entry) {
    const Event& event = *entry.event;
    RenderRows& rows = state.render;
    state.verdictsAreOlder = state.verdictsAreOlder || entry.phase() == Phase::SceneUpdate;
    switch (kindOf(event)) {
    case EventKind::ProxyChanged:
        rows.proxies.edit(event.subject) = event.payload<ProxyRow>();
        rows.instanceSets = entry.record->instanceSets;
        break;
    case EventKind::ProxyRemoved:
        rows.instanceSets = entry.record->instanceSets;
        rows.proxies.edit(event.subject) = {};
        if (rows.poses[event.subject].data) {
            rows.poses.edit(event.subject) = {};
        }
        break;
    case EventKind::ProxyMoved: rows.proxies.edit(event.subject).world = event.payload<Affine>(); break;
    case EventKind::ProxyPosed:
        rows.poses.edit(event.subject) = blobOf(entry);
        rows.proxies.edit(event.subject).localBounds = event.payload<PoseRow>().localBounds;
        break;
    case EventKind::VisibilityComputed:
        rows.visibility = entry.record->visibility;
        state.verdictsAreOlder = false;
        break;
    case EventKind::Collected: state.underway = {entry.record->drawing.collection}; break;
    case EventKind::PassesBuilt:
        state.underway.passes = entry.record->drawing.passes;
        state.underway.clusters = entry.record->drawing.clusters;
        break;
    case EventKind::Submitted:
        rows.submitted = entry.record->drawing;
        state.underway = {};
        break;
    default: break;
    }
}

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
    return mesh != MeshId::None && assets()[mesh].skeleton != SkeletonId::None ? &assets()[assets()[mesh].skeleton]
                                                                               : nullptr;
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

Origin Origin::of(const Asker& asker, const FrameRecord& record) {
    if (asker.command < record.commands.size()) {
        return {record.commands[asker.command].timed ? TimedAction : User};
    }
    return {asker.tick != noIndex ? Tick : Engine, asker.tick};
}

void applyEvent(FrameState& state, const LaneEvent& entry) {
    state.lacksLists = entry.record->omitted.has(RecordDetail::Lists);
    if (!entry.isTask()) {
        kindOf(*entry.event) < EventKind::ProxyChanged ? applyGameEvent(state, entry) : applyRenderEvent(state, entry);
    }
}

void applyRecord(FrameState& state, const RecordPtr& record) {
    for (const LaneEvent& entry : decisionsOf(*record)) {
        applyEvent(state, entry);
    }
}

} // namespace fl
