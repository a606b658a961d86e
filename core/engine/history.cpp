#include "core/engine/history.h"

#include <ranges>

namespace fl {

std::vector<History::Entry> History::publish(RecordPtr record, SnapshotPtr start) {
    std::vector<Entry> dropped;
    const std::scoped_lock lock(mutex_);
    bytes_ += record->bytes;
    const std::size_t place = entries_.empty() ? 0 : record->index - entries_.front().record->index;
    if (place < entries_.size()) {
        bytes_ -= entries_[place].record->bytes;
        dropped.push_back(std::exchange(entries_[place], {std::move(record), std::move(start)}));
    } else {
        entries_.push_back({std::move(record), std::move(start)});
    }

    std::ranges::move(dropOldest(), std::back_inserter(dropped));
    return dropped;
}

void History::setBudget(std::size_t bytes) {
    std::unique_lock lock(mutex_);
    budget_ = bytes;
    const std::vector<Entry> dropped = dropOldest();
    lock.unlock();
}

std::vector<History::Entry> History::dropOldest() {
    std::vector<Entry> dropped;
    while (bytes_ > budget_) {
        // With recording off there are no keyframes, and every record stands alone.
        const bool needsKeyframe = entries_.front().record->keyframe != nullptr;
        const auto keep = std::find_if(entries_.begin() + 1, entries_.end(), [needsKeyframe](const Entry& entry) {
            return entry.record->isFinal() && (!needsKeyframe || entry.record->keyframe);
        });
        if (keep == entries_.end()) {
            break;
        }
        for (auto entry = entries_.begin(); entry != keep; ++entry) {
            bytes_ -= entry->record->bytes;
            dropped.push_back(std::move(*entry));
        }
        entries_.erase(entries_.begin(), keep);
    }
    return dropped;
}

std::vector<History::Entry> History::entriesBefore(std::uint32_t frame) const {
    const std::scoped_lock lock(mutex_);
    return {entries_.begin(),
            std::ranges::find_if(entries_, [frame](const Entry& entry) { return entry.record->index >= frame; })};
}

std::vector<RecordPtr> History::records() const {
    const std::scoped_lock lock(mutex_);
    std::vector<RecordPtr> records;
    records.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        records.push_back(entry.record);
    }
    return records;
}

RecordPtr History::find(std::uint32_t frame) const {
    const std::scoped_lock lock(mutex_);
    const std::size_t place = entries_.empty() ? 0 : frame - entries_.front().record->index;
    return place < entries_.size() ? entries_[place].record : nullptr;
}

SnapshotPtr History::snapshotBefore(std::uint32_t frame) const {
    const std::scoped_lock lock(mutex_);
    for (const Entry& entry : std::views::reverse(entries_)) {
        if (entry.start && entry.record->index <= frame) {
            return entry.start;
        }
    }
    return nullptr;
}

std::size_t History::bytes() const {
    const std::scoped_lock lock(mutex_);
    return bytes_;
}

} // namespace fl
