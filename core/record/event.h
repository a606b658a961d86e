// What a thread appends to its lane: a fixed header, followed in memory by a payload of plain values.
#pragma once

#include "core/record/clock.h"
#include "core/record/task_terms.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace fl {

/// A thread of an engine. Workers follow the three named threads.
using Lane = std::uint8_t;
inline constexpr Lane gameLane = 0;
inline constexpr Lane renderLane = 1;
inline constexpr Lane rhiLane = 2;
inline constexpr Lane firstWorkerLane = 3;

/// The events that say how time was spent. The engine's decisions have kinds from `firstDecisionKind` up. Tasks and
/// loops draw their ids from one series, and 0 is none.
enum class TimingKind : std::uint8_t {
    /// At its start. Subject: a component. Value: the task or loop that ended a wait. Detail: SpanKind. SpanPayload.
    Span,
    /// At its completion, or at tick 0 to say how far it has come. Subject: a component. Value: its id. TaskPayload,
    /// then its prerequisites' ids.
    Task,
    TaskState,  ///< A cancel, a revive or a step of expediting. Value: the task's id. Detail: its new state.
    TaskNested, ///< The task in Value puts off its completion until the task in Subject is done.
    Loop,       ///< At its start. Value: its id. Detail: its LoopFlags. LoopPayload.
    LoopPart,   ///< At its start. Value: the loop's id. Detail: LoopPart. LoopPartPayload.
    Phase,      ///< At its start, on the thread that ran it. SpanPayload.
};
inline constexpr std::uint8_t firstDecisionKind = 16;

enum class SpanKind : std::uint8_t {
    Work,
    Wait,     ///< Blocked on another thread.
    Search,   ///< Between tasks, spinning in case another comes.
    Sleep,    ///< A thread with nothing to do, or the pause that paces frames.
    Overhead, ///< FrameLens's own bookkeeping, which a game would not have.
};

/// Between tasks, as against blocked in one.
constexpr bool isIdle(SpanKind kind) {
    return kind == SpanKind::Search || kind == SpanKind::Sleep;
}

struct alignas(8) Event {
    Tick tick = 0;
    std::uint32_t subject = noIndex;
    std::uint32_t value = 0;
    std::uint32_t payloadBytes = 0;
    std::uint16_t detail = 0;
    std::uint8_t kind = 0;
    std::uint8_t phase = 0;

    static constexpr std::size_t sizeWith(std::size_t payloadSize) { return sizeof(Event) + (payloadSize + 7) / 8 * 8; }

    [[nodiscard]] std::span<const std::byte> bytes() const {
        return {reinterpret_cast<const std::byte*>(this + 1), payloadBytes};
    }
    template <class T>
    [[nodiscard]] const T& payload() const {
        return *reinterpret_cast<const T*>(bytes().data());
    }
    /// The array that fills the payload from `offset` on.
    template <class T>
    [[nodiscard]] std::span<const T> payloadArray(std::size_t offset) const {
        return {reinterpret_cast<const T*>(bytes().data() + offset), (payloadBytes - offset) / sizeof(T)};
    }
};

/// Names are string literals or come from a NameTable, so they outlive the event.
struct SpanPayload {
    Tick end = 0;
    const char* name = nullptr;
};

/// A time that it has not reached is 0.
struct TaskPayload {
    const char* name = nullptr;
    Tick created = 0;
    Tick launched = 0;  ///< No longer held.
    Tick scheduled = 0; ///< Its prerequisites were done too, and it was queued.
    Tick started = 0;
    Tick ended = 0;
    std::uint32_t parent = 0; ///< The task whose body made it.
    Lane createdOn = 0;
    Lane launchedOn = 0;
    Lane scheduledOn = 0;
    Lane ranOn = 0;
    Target target{};
    Priority priority{};
    NamedQueue queue{};
    TaskKind kind{};
    Flags<TaskNote> notes;
};

struct LoopPayload {
    Tick end = 0;
    const char* name = nullptr;
    std::uint32_t items = 0;
    std::uint32_t helpers = 0; ///< The most that it would start.
};

enum class LoopPart : std::uint8_t { Block, PreWork, HelperStart };

struct LoopPartPayload {
    Tick end = 0;
    std::uint32_t items = 0;
    std::uint32_t task = 0; ///< The one that it ran in.
};

/// A thread records its idling when that ends. This is the idling that has not: 0 for what has not begun.
struct OpenIdle {
    Tick since = 0;
    Tick asleepSince = 0;
};
inline constexpr const char* searchSpanName = "Looking for work";
inline constexpr const char* sleepSpanName = "Asleep";

/// The events of one lane up to some moment. The Recording that they came from owns the memory.
struct LaneEvents {
    std::vector<std::span<const std::byte>> blocks;

    /// Leaves out the first `skippedBytes`, and returns what to leave out next time to see only what is new.
    template <class Visit>
    std::size_t forEach(Visit visit, std::size_t skippedBytes = 0) const { // NOLINT(modernize-use-nodiscard)
        std::size_t passed = 0;
        for (const std::span<const std::byte> block : blocks) {
            for (std::size_t at = skippedBytes - std::min(skippedBytes, passed); at < block.size();) {
                const Event& event = *reinterpret_cast<const Event*>(block.data() + at);
                visit(event);
                at += Event::sizeWith(event.payloadBytes);
            }
            passed += block.size();
        }
        return passed;
    }
};

} // namespace fl
