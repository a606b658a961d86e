#include "core/analysis/state/changes.h"

#include "core/analysis/state/object_indices.h"
#include "core/record/span_names.h"

#include <ranges>

namespace fl {
namespace {

template <class Visit>
void forEachEventOf(const FrameRecord& record, std::uint32_t component, Visit visit) {
    for (const LaneEvents& lane : record.lanes) {
        forEachEvent(lane, [&](const Event& event, EventPlace) {
            if (event.subject == component && isDecision(event)) {
                visit(event);
            }
        });
    }
}

/// Those that `accepts(events, index)`, in the first record of `records` that has any.
template <class Records, class Accepts>
std::vector<Cursor> firstChangesIn(Records records, const ObjectIndices& indices, ObjectId object,
                                   const std::stop_token& stop, Accepts accepts) {
    std::vector<Cursor> changes;
    for (const RecordPtr& record : records) {
        if (stop.stop_requested() || !changes.empty()) {
            break;
        }
        const std::uint32_t component = indices.indexOf(object, record->index);
        if (component == noIndex) {
            continue;
        }
        // Ordering a record's events costs far more than looking through them.
        bool hasAny = false;
        forEachEventOf(*record, component, [&hasAny](const Event& event) { hasAny = hasAny || beginsChange(event); });
        const EventList events(std::span(&record, hasAny ? 1 : 0));
        for (std::size_t i = 0; i < events.size(); ++i) {
            if (events[i].event->subject == component && beginsChange(*events[i].event) && accepts(events, i)) {
                changes.push_back(events.cursorOn(i));
            }
        }
    }
    return changes;
}

std::optional<Cursor> lastOf(const std::vector<Cursor>& changes) {
    return changes.empty() ? std::nullopt : std::optional(changes.back());
}

} // namespace

bool beginsChange(const Event& event) {
    if (const auto* request = event.as<MarkRequested>()) {
        return request->cause != MarkCause::Move && request->cause != MarkCause::ParentMove;
    }
    if (const auto* sent = event.as<RenderCommandSent>()) {
        return !isFlushEpoch(sent->epoch) &&
               (sent->kind == RenderCommandKind::CreateProxy || sent->kind == RenderCommandKind::RemoveProxy);
    }
    if (event.is<Violated>()) {
        const Violation violation = event.get<Violated>().violation;
        return violation == Violation::MovedStaticComponent || violation == Violation::MarkOffGameThread ||
               violation == Violation::MarkDuringFlush || violation == Violation::ChangeOffGameThread;
    }
    return event.is<Moved>() || (event.is<Swept>() && event.get<Swept>().fraction == 0);
}

std::optional<std::size_t> commandBehind(const EventList& events, std::size_t index) {
    const LaneEvent& effect = events[index];
    bool inCommand = false;
    effect.record->lanes[gameLane].forEach([&](const Event& event) {
        const auto* span = event.as<SpanEvent>();
        if (span != nullptr && event.tick <= effect.tick && effect.tick <= span->end &&
            std::string_view(span->name) == spans::applyCommand) {
            inCommand = true;
        }
    });
    for (std::size_t i = index; inCommand && i-- > 0;) {
        if (events[i].is<CommandApplied>()) {
            return i;
        }
    }
    return std::nullopt;
}

std::optional<Cursor> changeBefore(std::span<const RecordPtr> records, ObjectId object, Cursor change,
                                   const std::stop_token& stop) {
    const auto end = std::ranges::upper_bound(records, change.frame, {}, &FrameRecord::index);
    return lastOf(
        firstChangesIn(std::views::reverse(std::span(records.begin(), end)), ObjectIndices(records), object, stop,
                       [change](const EventList& events, std::size_t i) { return events.cursorOn(i) < change; }));
}

std::optional<Cursor> latestChange(std::span<const RecordPtr> records, ObjectId object, Cursor cursor,
                                   const std::stop_token& stop) {
    const Cursor beyond = cursor == headOf(records) ? Cursor{records.back()->index + 1}
                                                    : Cursor{cursor.frame, cursor.phases, cursor.events + 1};
    return changeBefore(records, object, beyond, stop);
}

std::optional<Cursor> changeAfter(std::span<const RecordPtr> records, ObjectId object, Cursor change,
                                  const std::stop_token& stop) {
    const auto begin = std::ranges::lower_bound(records, change.frame, {}, &FrameRecord::index);
    const std::vector<Cursor> changes =
        firstChangesIn(std::span(begin, records.end()), ObjectIndices(records, change.frame), object, stop,
                       [change](const EventList& events, std::size_t i) { return events.cursorOn(i) > change; });
    return changes.empty() ? std::nullopt : std::optional(changes.front());
}

std::optional<Cursor> latestEdit(std::span<const RecordPtr> records, ObjectId object, const std::stop_token& stop) {
    std::vector<RecordPtr> edited;
    std::ranges::copy_if(std::views::reverse(records), std::back_inserter(edited), [](const RecordPtr& record) {
        return !std::ranges::all_of(record->commands, &LoggedCommand::timed);
    });
    return lastOf(firstChangesIn(
        std::span(edited), ObjectIndices(records), object, stop, [](const EventList& events, std::size_t i) {
            const std::optional<std::size_t> command = commandBehind(events, i);
            return command && !events[i].record->commands[events[*command].event->get<CommandApplied>().command].timed;
        }));
}

ComponentFrame summarize(const FrameRecord& record, std::uint32_t component) {
    ComponentFrame frame;
    forEachEventOf(record, component, [&frame](const Event& event) {
        frame.requests += event.is<MarkRequested>() ? 1 : 0;
        frame.moved = frame.moved || event.is<Moved>();
        frame.recreated = frame.recreated || event.is<RenderStateRecreated>();
        frame.leftHole = frame.leftHole || isMarkRequest(event, MarkOutcome::Demoted) || event.is<MarkCleared>();
        frame.refused = frame.refused || event.is<Violated>();
        if (const auto* taken = event.as<EntryTaken>()) {
            frame.flushedFrom = taken->list;
        } else if (const auto* flushed = event.as<EntryFlushed>()) {
            frame.notes = Flags<FlushNote>::fromBits(frame.notes.bits() | flushed->notes.bits());
        }
    });
    if (record.visibility && !record.visibility->empty()) {
        frame.verdict = verdictOf(record.visibility->front().cullOf(component));
    }
    return frame;
}

} // namespace fl
