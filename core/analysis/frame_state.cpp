#include "core/analysis/frame_state.h"

#include "core/model/scene_query.h"

namespace fl {
namespace {

Blob blobOf(const RecordPtr& record, const Event& event) {
    return event.payloadBytes > 0 ? Blob{{record->storage, event.bytes().data()}, event.payloadBytes} : Blob{};
}

SlotRow& slotOf(FrameState& state, const ComponentRow& row) {
    return state.lists[raw(listOf(row.mark))][row.slot];
}

void unmark(ComponentRow& row) {
    row.mark = MarkState::Unmarked;
    row.slot = noIndex;
}

void replaceRow(GameRows& rows, std::uint32_t component, const ComponentRow& row) {
    const bool existed = std::exchange(rows.components.edit(component), row).flags.has(ComponentFlag::Exists);
    const bool exists = row.flags.has(ComponentFlag::Exists);
    rows.componentCount = rows.componentCount + (exists ? 1 : 0) - (existed ? 1 : 0);
    if (!exists && rows.animation[component].data) {
        rows.animation.edit(component) = {};
    }
}

void applyMark(FrameState& state, EventKind kind, const Event& event) {
    ComponentRow& row = state.game.components.edit(event.subject);
    const MarkDetail detail = MarkDetail::unpack(event.detail);
    row.dirty = detail.dirty;
    if (kind == EventKind::MarkMerged) {
        ++slotOf(state, row).requests;
    } else if (kind != EventKind::DirtyNotQueued) {
        SlotRow entry{event.subject, SlotState::Live, detail.cause, detail.reason, kind == EventKind::Demoted};
        if (entry.demoted) {
            SlotRow& left = slotOf(state, row);
            left.state = SlotState::Hole;
            left.demoted = true;
            entry.requests += left.requests;
        }
        row.mark = detail.reason == ListReason::Parallel ? MarkState::Marked : MarkState::MarkedForGameThread;
        row.slot = event.value;
        state.lists[raw(listOf(row.mark))].push_back(entry);
    }
}

void applyGameEvent(FrameState& state, const RecordPtr& record, const LaneEvent& entry) {
    const Event& event = *entry.event;
    switch (const auto kind = static_cast<EventKind>(event.kind)) {
    case EventKind::CVarsChanged: state.game.cvars = event.payload<CVars>(); break;
    case EventKind::Violated:
        state.violations.push_back({static_cast<Violation>(event.detail), event.subject, event.value, entry.lane});
        break;
    case EventKind::ComponentChanged: replaceRow(state.game, event.subject, event.payload<ComponentRow>()); break;
    case EventKind::Moved: state.game.components.edit(event.subject).world = event.payload<MovedPayload>().world; break;
    case EventKind::Marked:
    case EventKind::MarkMerged:
    case EventKind::Demoted:
    case EventKind::DirtyNotQueued: applyMark(state, kind, event); break;
    case EventKind::MarkCleared: {
        ComponentRow& row = state.game.components.edit(event.subject);
        slotOf(state, row).state = SlotState::Hole;
        slotOf(state, row).demoted = false;
        unmark(row);
        break;
    }
    case EventKind::EntryFlushed: {
        ComponentRow& row = state.game.components.edit(event.subject);
        const FlushDetail detail = FlushDetail::unpack(event.detail);
        SlotRow& slot = slotOf(state, row);
        slot.state = SlotState::Flushed;
        slot.notes = detail.notes;
        slot.flushedOn = entry.lane;
        row.dirty = detail.dirty;
        unmark(row);
        break;
    }
    case EventKind::FlushEnded:
        state.flushed = std::exchange(state.lists, {});
        state.flushedFrame = record->index;
        break;
    case EventKind::AnimUpdated: state.game.animation.edit(event.subject) = blobOf(record, event); break;
    default: break;
    }
}

void applyRenderEvent(FrameState& state, const RecordPtr& record, const Event& event) {
    RenderRows& rows = state.render;
    state.verdictsAreOlder = state.verdictsAreOlder || event.phase == raw(Phase::SceneUpdate);
    switch (static_cast<EventKind>(event.kind)) {
    case EventKind::ProxyChanged: rows.proxies.edit(event.subject) = event.payload<ProxyRow>(); break;
    case EventKind::ProxyRemoved:
        rows.proxies.edit(event.subject) = {};
        if (rows.poses[event.subject].data) {
            rows.poses.edit(event.subject) = {};
        }
        break;
    case EventKind::ProxyMoved: rows.proxies.edit(event.subject).world = event.payload<Affine>(); break;
    case EventKind::ProxyPosed: rows.poses.edit(event.subject) = blobOf(record, event); break;
    case EventKind::VisibilityComputed:
        rows.visibility = record->visibility;
        state.verdictsAreOlder = false;
        break;
    case EventKind::Submitted: rows.commandList = record->commandList; break;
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

const AnimRow* FrameState::animation(std::uint32_t component) const {
    return reinterpret_cast<const AnimRow*>(game.animation[component].data.get());
}

std::string FrameState::actorName(std::uint32_t component) const {
    const ComponentRow& row = game.components[component];
    return fl::actorName((*context->names)[row.sourceName], row.id.actor.ordinal);
}

std::string FrameState::pathOf(std::uint32_t component) const {
    const ComponentRow& row = game.components[component];
    return row.id.component == 0 ? actorName(component) : actorName(component) + '/' + (*context->names)[row.name];
}

std::vector<LaneEvent> decisionsOf(const FrameRecord& record) {
    std::vector<LaneEvent> events;
    for (std::size_t lane = 0; lane < record.lanes.size(); ++lane) {
        const auto merged = static_cast<std::ptrdiff_t>(events.size());
        record.lanes[lane].forEach([&](const Event& event) {
            if (event.kind >= firstDecisionKind) {
                events.push_back({&event, static_cast<Lane>(lane)});
            }
        });
        std::inplace_merge(
            events.begin(), events.begin() + merged, events.end(), [](const LaneEvent& a, const LaneEvent& b) {
                return std::pair(a.event->phase, a.event->tick) < std::pair(b.event->phase, b.event->tick);
            });
    }
    return events;
}

void applyRecord(FrameState& state, const RecordPtr& record, std::size_t phases) {
    for (const LaneEvent& entry : decisionsOf(*record)) {
        if (entry.event->phase >= phases) {
            break;
        }
        entry.event->kind < raw(EventKind::ProxyChanged) ? applyGameEvent(state, record, entry)
                                                         : applyRenderEvent(state, record, *entry.event);
    }
}

} // namespace fl
