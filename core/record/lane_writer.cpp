#include "core/record/lane_writer.h"

namespace fl {

void LaneWriter::grow(std::size_t size) {
    Block* block = pool_->take(size);
    if (tail_ != nullptr) {
        endRun();
        tail_->next.store(block, std::memory_order_release);
    } else {
        head_.store(block, std::memory_order_release);
    }
    tail_ = block;
    cursor_ = block->data();
    limit_ = cursor_ + block->capacity;
}

} // namespace fl
