// Memory for events. Blocks are recycled, because writing to fresh pages is tens of times slower than to used ones.
// Any thread may take and give back.
#pragma once

#include "core/base/pinned.h"

#include <atomic>
#include <cstddef>
#include <mutex>
#include <vector>

namespace fl {

/// One thread fills a block, and publishes how far it has come in `end`; others may read up to there.
struct Block {
    std::atomic<Block*> next = nullptr;
    std::atomic<std::byte*> end = nullptr;
    std::size_t capacity = 0;

    std::byte* data() { return reinterpret_cast<std::byte*>(this + 1); }
};

class BlockPool : Pinned {
public:
    static constexpr std::size_t blockBytes = std::size_t{32} << 10;

    BlockPool() = default;
    ~BlockPool();

    /// An empty block with room for at least `bytes`.
    [[nodiscard]] Block* take(std::size_t bytes);
    /// Gets memory from the system now, and touches it, so that the next `bytes` that are taken cost no page fault.
    void keepReady(std::size_t bytes);
    /// Takes back a chain of blocks.
    void giveBack(Block* first);
    /// All that the pool has had from the system for ordinary blocks, in use or not.
    [[nodiscard]] std::size_t reservedBytes() const;

private:
    /// Lets go of the lock while it waits for the system.
    void addSlab(std::unique_lock<std::mutex>& lock);

    mutable std::mutex mutex_;
    std::vector<void*> slabs_;
    std::vector<void*> free_;
};

} // namespace fl
