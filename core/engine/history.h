// The recent records and snapshots of one engine, within a budget of memory. The engine's game thread adds; any thread
// may read, and holds the lock only to copy pointers.
#pragma once

#include "core/model/rows/frame_record.h"

#include <atomic>
#include <deque>
#include <mutex>

namespace fl {

/// Both sides of an engine between two frames. It is in memory only, and opaque outside the engine.
struct Snapshot;
using SnapshotPtr = std::shared_ptr<const Snapshot>;

class History {
public:
    struct Entry {
        RecordPtr record;
        SnapshotPtr start;
    };

    explicit History(std::size_t budgetBytes) : budget_(budgetBytes) {}

    /// Adds the next frame, or replaces a frame that was published part-way. `start` is the snapshot that the record's
    /// keyframe was made from. Past the budget, the oldest frames go, a keyframe's worth at a time, so that the first
    /// record always has one. The frames since the latest keyframe always stay. It gives what has gone, for
    /// the caller to free where that costs least.
    std::vector<Entry> publish(RecordPtr record, SnapshotPtr start);

    /// Oldest first, with no gaps. The last two may not be final.
    [[nodiscard]] std::vector<RecordPtr> records() const;
    [[nodiscard]] std::vector<Entry> entriesBefore(std::uint32_t frame) const;
    [[nodiscard]] RecordPtr find(std::uint32_t frame) const;
    /// The latest snapshot from which `frame` can be reached, if one is still held.
    [[nodiscard]] SnapshotPtr snapshotBefore(std::uint32_t frame) const;
    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] std::size_t budget() const { return budget_; }
    /// Any thread may call it. What is over the new budget goes at once.
    void setBudget(std::size_t bytes);

private:
    /// The lock must be held.
    [[nodiscard]] std::vector<Entry> dropOldest();

    std::atomic<std::size_t> budget_;
    mutable std::mutex mutex_;
    std::deque<Entry> entries_;
    std::size_t bytes_ = 0;
};

} // namespace fl
