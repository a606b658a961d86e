#include "core/analysis/state/event_list.h"

#include <cstring>

namespace fl {
namespace {

bool isEarlier(const LaneEvent& a, const LaneEvent& b) {
    return std::pair(a.event->phase, a.tick) < std::pair(b.event->phase, b.tick);
}

std::vector<LaneEvent> taskStartsOf(const FrameRecord& record) {
    std::vector<LaneEvent> starts;
    for (const LaneEvents& lane : record.lanes) {
        lane.forEach([&](const Event& event) {
            if (event.is<TaskEvent>()) {
                const auto& task = event.get<TaskEvent>();
                starts.push_back({&event, &record, task.started, task.ranOn});
            }
        });
    }
    std::ranges::stable_sort(starts, isEarlier);
    return starts;
}

} // namespace

Cursor headOf(std::span<const RecordPtr> records) {
    const FrameRecord& head =
        records.size() > 1 && records.back()->phasesDone == 0 ? *records[records.size() - 2] : *records.back();
    return {head.index, head.phasesDone};
}

FrameDecisions::FrameDecisions(const FrameRecord& record)
    : unfolded_(std::make_shared<std::pmr::monotonic_buffer_resource>()) {
    for (std::size_t lane = 0; lane < record.lanes.size(); ++lane) {
        const auto merged = std::ssize(events_);
        forEachEvent(record.lanes[lane], [&](const Event& event, EventPlace place) {
            if (isDecision(event)) {
                events_.push_back(
                    {place == &event ? &event : keep(event), &record, event.tick, static_cast<Lane>(lane), place});
            }
        });
        std::inplace_merge(events_.begin(), events_.begin() + merged, events_.end(), isEarlier);
    }
}

const Event* FrameDecisions::keep(const Event& event) {
    return static_cast<const Event*>(
        std::memcpy(unfolded_->allocate(event.size(), alignof(Event)), &event, event.size()));
}

EventList::EventList(std::span<const RecordPtr> records) : records_(records.begin(), records.end()) {
    for (const RecordPtr& record : records) {
        const std::vector<LaneEvent> starts = taskStartsOf(*record);
        const FrameDecisions decisions(*record);
        unfolded_.push_back(decisions.unfolded());
        events_.reserve(events_.size() + starts.size() + decisions.size());
        std::ranges::merge(starts, decisions, std::back_inserter(events_), isEarlier);
    }
}

Cursor EventList::cursorOn(std::size_t index) const {
    Cursor cursor{events_[index].record->index, events_[index].event->phase};
    cursor.events = static_cast<std::uint32_t>(index + 1 - countAt(cursor));
    return cursor;
}

std::size_t EventList::countAt(Cursor cursor) const {
    const auto phaseOf = [](const LaneEvent& each) { return Cursor{each.record->index, each.event->phase}; };
    const auto inPhase = std::ranges::equal_range(events_, Cursor{cursor.frame, cursor.phases}, {}, phaseOf);
    return static_cast<std::size_t>(inPhase.begin() - events_.begin()) +
           std::min<std::size_t>(cursor.events, inPhase.size());
}

std::optional<std::size_t> EventList::find(EventPlace place) const {
    const auto found = std::ranges::find(events_, place, &LaneEvent::place);
    return found != events_.end() ? std::optional<std::size_t>(found - events_.begin()) : std::nullopt;
}

std::span<const RecordPtr> recordsAround(std::span<const RecordPtr> records, Cursor cursor) {
    const std::uint32_t head = headOf(records).frame;
    const std::size_t place = std::min(cursor.frame, head) - records.front()->index;
    return records.subspan(place, cursor.frame < head ? 1 : records.size() - place);
}

Cursor lastEventBeforeHead(std::span<const RecordPtr> records, const EventList& around) {
    const Cursor head = headOf(records);
    const std::size_t count = head.phases == phaseCount ? around.size() : around.countAt({head.frame, phaseCount});
    return count > around.countAt(head) ? around.cursorOn(count - 1) : head;
}

std::optional<Cursor> nextEvent(std::span<const RecordPtr> records, Cursor cursor, const EventList* ordered) {
    for (const RecordPtr& record :
         records.subspan(std::max(cursor.frame, records.front()->index) - records.front()->index)) {
        std::optional<EventList> fresh;
        const bool isOrdered = ordered != nullptr && std::ranges::count(ordered->records(), record) > 0;
        const EventList& events = isOrdered ? *ordered : fresh.emplace(std::span(&record, 1));
        const std::size_t next = events.countAt(std::max(cursor, Cursor{record->index, 0}));
        if (next < events.size() && events[next].record == record.get()) {
            return events.cursorOn(next);
        }
        // The next frame's waiting commands come after this one's render half.
        if (!record->isFinal()) {
            break;
        }
    }
    return std::nullopt;
}

std::optional<Cursor> previousEvent(std::span<const RecordPtr> records, const EventList& around, Cursor cursor) {
    const std::size_t happened = cursor == headOf(records) ? around.size() : around.countAt(cursor);
    if (const std::size_t skipped = cursor.events > 0 ? 1 : 0; happened > skipped) {
        return around.cursorOn(happened - skipped - 1);
    }
    for (std::size_t place = around.records().front()->index - records.front()->index; place-- > 0;) {
        if (const EventList earlier(records.subspan(place, 1)); earlier.size() > 0) {
            return earlier.cursorOn(earlier.size() - 1);
        }
    }
    return std::nullopt;
}

} // namespace fl
