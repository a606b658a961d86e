// The events and counters of one frame, as threads write them.
//
// A thread enters a RecordingScope and then calls emit(), count() or makes a Span; tasks inherit the scope of the code
// that made them. Each lane has one writer, so an event takes no lock and no allocation. capture() may be called from
// any thread at any time, and gives what has been written so far; that part never changes again.
#pragma once

#include "core/record/lane_writer.h"
#include "core/record/thread_time.h"
#include "core/record/timing_events.h"

#include <array>
#include <cstring>
#include <memory>
#include <new>
#include <string_view>

namespace fl {

/// The one counter that the layers below the frame's model keep.
inline constexpr std::size_t tasksRunCounter = 0;

/// What a recording can leave out, to cost less. The state of the scene is always whole.
enum class RecordDetail : std::uint8_t {
    ObjectTasks, ///< The tasks and spans that work for one component.
    Lists,       ///< Marks, the entries of the end-of-frame lists, and render commands.
};
inline constexpr EnumTable<RecordDetail, std::string_view> recordDetailNames{
    {RecordDetail::ObjectTasks, "tasks"},
    {RecordDetail::Lists, "lists"},
};
using Omissions = Flags<RecordDetail>;

class Recording : Pinned {
public:
    /// With no pool it keeps counters only.
    Recording(std::shared_ptr<BlockPool> pool, std::size_t laneCount, Omissions omitted = {});
    ~Recording();

    [[nodiscard]] bool keepsEvents() const { return pool_ != nullptr; }
    [[nodiscard]] Omissions omitted() const { return omitted_; }
    [[nodiscard]] std::size_t laneCount() const { return lanes_.size(); }
    [[nodiscard]] LaneWriter& lane(Lane lane) { return lanes_[lane]; }
    [[nodiscard]] std::span<const LaneWriter> lanes() const { return lanes_; }
    /// Gives a lane that has no memory yet its first block, so that its first event costs no more than the others.
    void prepare(Lane lane);
    /// Between these two, settle() does not return. A hold lasts microseconds, unless its thread loses its core.
    void hold() { ++holds_; }
    void letGo() { --holds_; }
    void settle() const;
    [[nodiscard]] std::vector<LaneEvents> capture() const;
    [[nodiscard]] std::array<std::int64_t, counterSlots> counters() const;
    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] std::size_t eventCount() const;
    /// What reading the clock and writing an event take on this processor. It is measured at the first call.
    [[nodiscard]] static double ticksPerEvent();

private:
    std::shared_ptr<BlockPool> pool_;
    std::vector<LaneWriter> lanes_;
    std::atomic<int> holds_ = 0;
    Omissions omitted_;
};

/// Where the calling thread records now.
struct RecordingContext {
    LaneWriter* events = nullptr; ///< Null while events are not kept.
    LaneWriter* counters = nullptr;
    const std::shared_ptr<Recording>* recording = nullptr;
    std::uint32_t task = 0;
    std::uint8_t phase = 0;
    Lane lane = gameLane;
    Omissions omitted;
};
inline constinit thread_local RecordingContext recordingContext;
/// The time of the calling thread's last emit().
inline constinit thread_local Tick lastEmitTick = 0;

class RecordingScope : Pinned {
public:
    /// `recording` may be null, and must outlive the scope.
    RecordingScope(const std::shared_ptr<Recording>& recording, Lane lane, std::uint8_t phase, std::uint32_t task = 0)
        : outer_(recordingContext) {
        LaneWriter* writer = recording ? &recording->lane(lane) : nullptr;
        recordingContext = {writer != nullptr && recording->keepsEvents() ? writer : nullptr,
                            writer,
                            &recording,
                            task,
                            phase,
                            lane,
                            recording ? recording->omitted() : Omissions()};
    }
    ~RecordingScope() {
        if (recordingContext.events != nullptr) {
            recordingContext.events->endRun();
        }
        recordingContext = outer_;
    }

private:
    RecordingContext outer_;
};

inline bool isRecording() {
    return recordingContext.events != nullptr;
}

inline bool isRecording(RecordDetail detail) {
    return isRecording() && !recordingContext.omitted.has(detail);
}

/// For a task or a span that works for this component, or for none.
inline bool isRecordingWorkOf(std::uint32_t subject) {
    return subject == noIndex ? isRecording() : isRecording(RecordDetail::ObjectTasks);
}

/// For a caller that knows the time and has checked isRecording().
template <class Body, class Fill>
const Event& emitAt(Tick tick, std::uint32_t subject, const Body& body, std::size_t tailBytes, Fill fillTail) {
    return recordingContext.events->append(tick, subject, recordingContext.phase, body, tailBytes, fillTail);
}

template <class Body>
const Event& emitAt(Tick tick, std::uint32_t subject, const Body& body) {
    return emitAt(tick, subject, body, 0, [](std::byte*) {});
}

template <class Body>
void emit(std::uint32_t subject, const Body& body) {
    if (isRecording()) {
        lastEmitTick = now();
        emitAt(lastEmitTick, subject, body);
    }
}

/// Of an event that is about no component.
template <class Body>
void emit(const Body& body) {
    emit(noIndex, body);
}

/// For an event that follows an emit() within nanoseconds. Reading the clock again would cost more than writing it.
template <class Body>
void emitAtOnce(std::uint32_t subject, const Body& body) {
    if (isRecording()) {
        emitAt(lastEmitTick, subject, body);
    }
}

/// For the events of a loop whose steps take tens of nanoseconds. It reads the clock at every eighth.
inline void readClockAtStep(std::size_t step) {
    constexpr std::size_t stepsPerReading = 8;
    if (step % stepsPerReading == 0) {
        lastEmitTick = now();
    }
}

template <class Counter>
void count(Counter counter, std::size_t amount = 1) {
    if (recordingContext.counters != nullptr) {
        recordingContext.counters->count(static_cast<std::size_t>(counter), static_cast<std::int64_t>(amount));
    }
}

inline void emitSpan(const char* name, Tick start, Tick end, SpanKind kind, std::uint32_t subject = noIndex) {
    if (isRecording()) {
        emitAt(start, subject, SpanEvent{.end = end, .name = name, .kind = kind});
    }
}

/// Times its own lifetime.
class Span : Pinned {
public:
    explicit Span(const char* name, std::uint32_t subject = noIndex, SpanKind kind = SpanKind::Work)
        : name_(name), start_(isRecordingWorkOf(subject) ? timestamp() : 0), subject_(subject), kind_(kind) {}
    ~Span() {
        if (start_ != 0) {
            emitSpan(name_, start_, timestamp(), kind_, subject_);
        }
    }

private:
    const char* name_;
    Tick start_;
    std::uint32_t subject_;
    SpanKind kind_;
};

/// Adds its lifetime to one kind of time of the lane that the thread records to, and to no scope around it.
class TimeScope : Pinned {
public:
    explicit TimeScope(SpanKind kind)
        : start_(timestamp()), outer_(threadTime.switchTo({recordingContext.counters, kind})) {}
    ~TimeScope() { end(); }

    [[nodiscard]] Tick start() const { return start_; }

    /// Ends it, if it has not ended, and gives the time at which it did.
    Tick end() {
        if (end_ == 0) {
            end_ = timestamp();
            threadTime.switchTo(outer_);
        }
        return end_;
    }

private:
    Tick start_;
    TimeAccount outer_;
    Tick end_ = 0;
};

/// A span of FrameLens's own, which is kept out of its thread's work.
class OverheadSpan : Pinned {
public:
    explicit OverheadSpan(const char* name) : name_(name) {}
    ~OverheadSpan() { emitSpan(name_, time_.start(), time_.end(), SpanKind::Overhead); }

private:
    const char* name_;
    TimeScope time_{SpanKind::Overhead};
};

} // namespace fl
