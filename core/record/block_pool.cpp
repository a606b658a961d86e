#include "core/record/block_pool.h"

#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace fl {
namespace {

constexpr std::size_t slabBytes = std::size_t{2} << 20;
constexpr std::align_val_t slabAlignment{slabBytes};
constexpr std::size_t ordinaryCapacity = BlockPool::blockBytes - sizeof(Block);

Block* makeBlock(void* memory, std::size_t capacity) {
    auto* block = new (memory) Block{.capacity = capacity};
    block->end.store(block->data(), std::memory_order_relaxed);
    return block;
}

} // namespace

BlockPool::~BlockPool() {
    for (void* slab : slabs_) {
        ::operator delete(slab, slabAlignment);
    }
}

void BlockPool::addSlab(std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    auto* slab = static_cast<std::byte*>(::operator new(slabBytes, slabAlignment));
#ifdef __linux__
    // One page fault for the slab, not 512. It is only a hint, so its result does not matter.
    madvise(slab, slabBytes, MADV_HUGEPAGE);
#endif
    std::memset(slab, 0, slabBytes);
    lock.lock();
    slabs_.push_back(slab);
    for (std::size_t end = slabBytes; end > 0; end -= blockBytes) {
        free_.push_back(slab + end - blockBytes);
    }
}

void BlockPool::keepReady(std::size_t bytes) {
    std::unique_lock lock(mutex_);
    while (free_.size() * blockBytes < bytes) {
        addSlab(lock);
    }
}

Block* BlockPool::take(std::size_t bytes) {
    if (bytes > ordinaryCapacity) {
        return makeBlock(::operator new(sizeof(Block) + bytes), bytes);
    }
    std::unique_lock lock(mutex_);
    while (free_.empty()) {
        addSlab(lock);
    }
    void* memory = free_.back();
    free_.pop_back();
    lock.unlock();
    return makeBlock(memory, ordinaryCapacity);
}

void BlockPool::giveBack(Block* first) {
    const std::scoped_lock lock(mutex_);
    while (first != nullptr) {
        Block* next = first->next.load(std::memory_order_relaxed);
        if (first->capacity == ordinaryCapacity) {
            free_.push_back(first);
        } else {
            ::operator delete(first);
        }
        first = next;
    }
}

std::size_t BlockPool::reservedBytes() const {
    const std::scoped_lock lock(mutex_);
    return slabs_.size() * slabBytes;
}

} // namespace fl
