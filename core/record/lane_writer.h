// What one thread records of one frame: its events, its counters and its times.
#pragma once

#include "core/base/prefetch.h"
#include "core/record/block_pool.h"
#include "core/record/thread_time.h"
#include "core/record/timing_events.h"

#include <array>
#include <cstring>
#include <memory>
#include <new>
#include <string_view>
#include <utility>

namespace fl {

inline constexpr std::size_t counterSlots = 64;

class alignas(64) LaneWriter {
public:
    /// `fillTail` writes the tail, if it has one, to the address that it is given.
    template <class Body, class Fill>
        requires std::is_trivially_copyable_v<Body>
    const Event& append(Tick tick, std::uint32_t subject, std::uint8_t phase, const Body& body, std::size_t tailBytes,
                        Fill fillTail) {
        const Event& event = place(tick, subject, phase, body, tailBytes, fillTail);
        publish();
        return event;
    }

    /// A run is an event whose tail grows by an item at a time. Until another event follows it, or its thread's
    /// RecordingScope ends, its last item may change and capture() leaves it out.
    template <class Run>
    typename Run::TailItem& addToRun(Tick tick, std::uint8_t phase, const Run& run,
                                     const typename Run::TailItem& item) {
        using Item = typename Run::TailItem;
        static_assert(sizeof(Item) % Event::wordBytes == 0);
        const Event* open = openRun<Run>();
        if (open != nullptr && open->tick == tick && open->phase == phase && open->get<Run>() == run &&
            hasRoomFor(sizeof(Item))) {
            new (take(sizeof(Item))) Item(item);
            *runLength_ += sizeof(Item);
        } else {
            run_ = &place(tick, noIndex, phase, run, sizeof(Item), [&](std::byte* to) {
                runLength_ = reinterpret_cast<std::uint64_t*>(to) - 1;
                new (to) Item(item);
            });
        }
        endOfRun_ = cursor_;
        return *lastItemOf<Run>();
    }

    /// Null unless the last event is such a run, and can still change.
    template <class Run>
    [[nodiscard]] typename Run::TailItem* lastItemOf() {
        return openRun<Run>() != nullptr ? std::launder(reinterpret_cast<typename Run::TailItem*>(cursor_) - 1)
                                         : nullptr;
    }

    void endRun() {
        if (run_ != nullptr) {
            run_ = nullptr;
            publish();
        }
    }

    /// A copy for events to point to. It takes the end of a block, whose events come from the start.
    template <class Value>
        requires(std::is_trivially_copyable_v<Value> && sizeof(Value) % Event::wordBytes == 0)
    const Value* keep(const Value& value) {
        if (!hasRoomFor(sizeof(Value))) {
            grow(sizeof(Value));
        }
        limit_ -= sizeof(Value);
        return new (limit_) Value(value);
    }

    void count(std::size_t counter, std::int64_t amount) {
        counters_[counter].store(counters_[counter].load(std::memory_order_relaxed) + amount,
                                 std::memory_order_relaxed);
    }

    void addTime(SpanKind kind, Tick ticks) {
        times_[kind].store(times_[kind].load(std::memory_order_relaxed) + ticks, std::memory_order_relaxed);
    }

    /// What its thread has spent on this frame so far. No time is in two kinds.
    [[nodiscard]] Tick time(SpanKind kind) const { return times_[kind].load(std::memory_order_relaxed); }
    [[nodiscard]] bool keepsEvents() const { return pool_ != nullptr; }

private:
    friend class Recording;
    [[nodiscard]] bool hasRoomFor(std::size_t size) const { return static_cast<std::size_t>(limit_ - cursor_) >= size; }
    void grow(std::size_t size);
    void publish() { tail_->end.store(cursor_, std::memory_order_release); }

    std::byte* take(std::size_t size) {
        // A recycled block has long left the caches.
        constexpr std::size_t linesAhead = 8;
        prefetch(std::min(cursor_ + linesAhead * cacheLineBytes, limit_));
        events_.store(events_.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
        return std::exchange(cursor_, cursor_ + size);
    }

    template <class Body, class Fill>
    const Event& place(Tick tick, std::uint32_t subject, std::uint8_t phase, const Body& body, std::size_t tailBytes,
                       Fill fillTail) {
        constexpr std::uint8_t bodyWords = Event::wordsOfBody<Body>;
        const std::size_t size = Event::sizeOf(bodyWords, tailBytes);
        if (!hasRoomFor(size)) [[unlikely]] {
            grow(size);
        }
        std::byte* const at = take(size);
        const auto* event = new (at) Event{tick, subject, eventCode<Body>, phase, bodyWords, tailBytes > 0};
        if constexpr (bodyWords > 0) {
            new (at + sizeof(Event)) Body(body);
        }
        if (tailBytes > 0) {
            std::byte* const length = at + Event::sizeOf(bodyWords, 0);
            new (length) std::uint64_t(tailBytes);
            fillTail(length + Event::wordBytes);
        }
        return *event;
    }

    template <class Run>
    [[nodiscard]] const Event* openRun() const {
        return run_ != nullptr && endOfRun_ == cursor_ && run_->is<Run>() ? run_ : nullptr;
    }

    std::byte* cursor_ = nullptr;
    std::byte* limit_ = nullptr;
    Block* tail_ = nullptr;
    const Event* run_ = nullptr;
    std::uint64_t* runLength_ = nullptr;
    const std::byte* endOfRun_ = nullptr;
    std::atomic<std::size_t> events_ = 0;
    std::atomic<Block*> head_ = nullptr;
    BlockPool* pool_ = nullptr;
    EnumArray<SpanKind, std::atomic<Tick>> times_{};
    std::array<std::atomic<std::int64_t>, counterSlots> counters_{};
};

} // namespace fl
