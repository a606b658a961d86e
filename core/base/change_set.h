// Which objects have been written to since the last keyframe, so that a keyframe costs what changed.
// Any thread may add, while none resizes or drains.
#pragma once

#include <atomic>
#include <cstdint>
#include <utility>
#include <vector>

namespace fl {

class ChangeSet {
public:
    void growTo(std::size_t size) {
        if (size > objects_.size()) {
            groups_.resize((size + groupSize - 1) / groupSize);
            objects_.resize(groups_.size() * groupSize);
        }
    }

    void add(std::uint32_t index) {
        // Reading first keeps the cache line shared between the threads that touch the same objects every frame.
        if (const std::atomic_ref object(objects_[index]); object.load(std::memory_order_relaxed) == 0) {
            object.store(1, std::memory_order_relaxed);
            std::atomic_ref(groups_[index / groupSize]).store(1, std::memory_order_relaxed);
        }
    }

    /// Visits each index in order, and empties the set.
    template <class Visit>
    void drain(Visit visit) {
        for (std::uint32_t group = 0; group < groups_.size(); ++group) {
            if (std::exchange(groups_[group], 0) == 0) {
                continue;
            }
            for (std::uint32_t index = group * groupSize; index < (group + 1) * groupSize; ++index) {
                if (std::exchange(objects_[index], 0) != 0) {
                    visit(index);
                }
            }
        }
    }

private:
    static constexpr std::uint32_t groupSize = 256;
    std::vector<std::uint8_t> objects_;
    std::vector<std::uint8_t> groups_;
};

} // namespace fl
