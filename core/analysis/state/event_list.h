// The one order of a frame's events, and the cursor that moves through it.
#pragma once

#include "core/model/events/runs.h"
#include "core/model/rows/frame_record.h"

#include <memory_resource>

namespace fl {

/// The point in a frame at which `phases` of its phases are done, and `events` events of the next.
struct Cursor {
    std::uint32_t frame = 0;
    std::size_t phases = phaseCount;
    std::uint32_t events = 0; ///< If it is not 0, the cursor is on the last of them.

    auto operator<=>(const Cursor&) const = default;
};

/// Where the engine has come to. Commands that wait for a phase which has not begun do not move it on.
[[nodiscard]] Cursor headOf(std::span<const RecordPtr> records);

/// A decision, or the start of a task. It points into its record, or into the list that it is from.
struct LaneEvent {
    const Event* event = nullptr;
    const FrameRecord* record = nullptr;
    Tick tick = 0;
    Lane lane = gameLane;
    EventPlace place = event;

    template <class Body>
    [[nodiscard]] bool is() const {
        return event->is<Body>();
    }
    template <class Body>
    [[nodiscard]] const Body* as() const {
        return event->as<Body>();
    }
    [[nodiscard]] bool isTask() const { return is<TaskEvent>(); }
    [[nodiscard]] EventTopic topic() const { return isTask() ? EventTopic::Task : infoOf(*event).topic; }
    [[nodiscard]] Phase phase() const { return static_cast<Phase>(event->phase); }
    [[nodiscard]] Nanoseconds time() const { return record->clock.timeOf(tick); }
};

/// A record's decisions, from all lanes, by phase and then by time.
class FrameDecisions {
public:
    explicit FrameDecisions(const FrameRecord& record);

    [[nodiscard]] auto begin() const { return events_.begin(); }
    [[nodiscard]] auto end() const { return events_.end(); }
    [[nodiscard]] std::size_t size() const { return events_.size(); }
    /// Owns those that the record has as runs.
    [[nodiscard]] std::shared_ptr<const void> unfolded() const { return unfolded_; }

private:
    [[nodiscard]] const Event* keep(const Event& event);

    std::vector<LaneEvent> events_;
    std::shared_ptr<std::pmr::monotonic_buffer_resource> unfolded_;
};

/// The decisions and task starts of some consecutive records, which it keeps: by frame, then phase, then time.
class EventList {
public:
    EventList() = default;
    explicit EventList(std::span<const RecordPtr> records);

    [[nodiscard]] std::span<const RecordPtr> records() const { return records_; }
    [[nodiscard]] std::size_t size() const { return events_.size(); }
    [[nodiscard]] const LaneEvent& operator[](std::size_t index) const { return events_[index]; }

    [[nodiscard]] Cursor cursorOn(std::size_t index) const;
    /// How many have happened there.
    [[nodiscard]] std::size_t countAt(Cursor cursor) const;
    /// Nothing if it is not one of these.
    [[nodiscard]] std::optional<std::size_t> find(EventPlace place) const;

private:
    std::vector<RecordPtr> records_;
    std::vector<std::shared_ptr<const void>> unfolded_;
    std::vector<LaneEvent> events_;
};

/// The record of the cursor's frame. At the head, that is followed by the next one if commands have opened it.
[[nodiscard]] std::span<const RecordPtr> recordsAround(std::span<const RecordPtr> records, Cursor cursor);

/// The head as a fixed point, which does not take in what is recorded later. `around` is for the head.
[[nodiscard]] Cursor lastEventBeforeHead(std::span<const RecordPtr> records, const EventList& around);
/// The cursor on the event after `cursor`; nothing if the engine has to run for there to be one. `ordered` saves
/// ordering a record again.
[[nodiscard]] std::optional<Cursor> nextEvent(std::span<const RecordPtr> records, Cursor cursor,
                                              const EventList* ordered = nullptr);
/// Nothing at the start of the history. `around` is for the cursor.
[[nodiscard]] std::optional<Cursor> previousEvent(std::span<const RecordPtr> records, const EventList& around,
                                                  Cursor cursor);

} // namespace fl
