#include "core/record/recording.h"

#include <limits>
#include <thread>

namespace fl {

Recording::Recording(std::shared_ptr<BlockPool> pool, std::size_t laneCount, Omissions omitted)
    : pool_(std::move(pool)), lanes_(laneCount), omitted_(omitted) {
    for (LaneWriter& writer : lanes_) {
        writer.pool_ = pool_.get();
    }
}

Recording::~Recording() {
    if (pool_) {
        for (const LaneWriter& writer : lanes_) {
            pool_->giveBack(writer.head_.load(std::memory_order_acquire));
        }
    }
}

void Recording::prepare(Lane lane) {
    constexpr std::size_t bytesOfAQuietFrame = 1024;
    if (LaneWriter& writer = lanes_[lane]; pool_ && writer.tail_ == nullptr) {
        writer.grow(bytesOfAQuietFrame);
        // Writing brings the lines into this core's cache.
        std::memset(writer.cursor_, 0, bytesOfAQuietFrame);
    }
}

void Recording::settle() const {
    while (holds_.load() > 0) {
        std::this_thread::yield();
    }
}

std::vector<LaneEvents> Recording::capture() const {
    std::vector<LaneEvents> captured(lanes_.size());
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
        for (Block* block = lanes_[i].head_.load(std::memory_order_acquire); block != nullptr;) {
            // A block with a successor is full, so reading `next` first cannot skip an event.
            Block* next = block->next.load(std::memory_order_acquire);
            captured[i].blocks.emplace_back(block->data(), block->end.load(std::memory_order_acquire));
            block = next;
        }
    }
    return captured;
}

std::array<std::int64_t, counterSlots> Recording::counters() const {
    std::array<std::int64_t, counterSlots> sums{};
    for (const LaneWriter& writer : lanes_) {
        for (std::size_t i = 0; i < counterSlots; ++i) {
            sums[i] += writer.counters_[i].load(std::memory_order_relaxed);
        }
    }
    return sums;
}

std::size_t Recording::bytes() const {
    std::size_t total = sizeof(*this) + lanes_.size() * sizeof(LaneWriter);
    for (const LaneWriter& writer : lanes_) {
        for (const Block* block = writer.head_.load(std::memory_order_acquire); block != nullptr;
             block = block->next.load(std::memory_order_acquire)) {
            total += sizeof(Block) + block->capacity;
        }
    }
    return total;
}

std::size_t Recording::eventCount() const {
    std::size_t total = 0;
    for (const LaneWriter& writer : lanes_) {
        total += writer.events_.load(std::memory_order_relaxed);
    }
    return total;
}

double Recording::ticksPerEvent() {
    static const double ticks = [] {
        constexpr std::size_t events = 2000;
        const auto pool = std::make_shared<BlockPool>();
        Tick least = std::numeric_limits<Tick>::max();
        for (int attempt = 0; attempt < 5; ++attempt) {
            const auto recording = std::make_shared<Recording>(pool, 1);
            recording->prepare(gameLane);
            const RecordingScope scope(recording, gameLane, 0);
            const Tick start = now();
            for (std::size_t event = 0; event < events; ++event) {
                emit(TaskEvent());
            }
            least = std::min(least, now() - start);
        }
        return static_cast<double>(least) / events;
    }();
    return ticks;
}

} // namespace fl
