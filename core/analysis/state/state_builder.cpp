#include "core/analysis/state/state_builder.h"

namespace fl {

void StateBuilder::goToStartOf(std::span<const RecordPtr> records, std::uint32_t frame) {
    const std::uint32_t first = records.front()->index;
    // A keyframe has rows only. The last flush and the last transition come from the events of the frame before.
    std::uint32_t keyframe = frame > first ? frame - 1 : frame;
    while (!records[keyframe - first]->keyframe) {
        --keyframe;
    }
    const auto isOnTheWay = [&](std::uint32_t other) { return other > keyframe && other <= frame; };
    const FrameRecord* ended = events_ && applied_ == events_->size() ? events_->records().back().get() : nullptr;
    if (ended != nullptr && ended->isFinal() && isOnTheWay(ended->index + 1)) {
        start_ = std::move(current_);
        startFrame_ = ended->index + 1;
    } else if (!startFrame_ || !isOnTheWay(*startFrame_)) {
        const FrameRecord& record = *records[keyframe - first];
        start_ = {record.context, record.keyframe->game, record.keyframe->render};
        startFrame_ = keyframe;
    }
    for (; *startFrame_ < frame; ++*startFrame_) {
        applyRecord(start_, records[*startFrame_ - first]);
    }
    if (const std::shared_ptr<const Keyframe>& own = records[frame - first]->keyframe) {
        start_.game = own->game;
        start_.render = own->render;
    }
    start_.violations.clear();
}

const FrameState& StateBuilder::seek(std::span<const RecordPtr> records, Cursor cursor) {
    const std::span<const RecordPtr> around = recordsAround(records, cursor);
    const bool isNew = !events_ || !std::ranges::equal(around, events_->records());
    if (isNew) {
        goToStartOf(records, around.front()->index);
        events_ = std::make_shared<const EventList>(around);
    }
    const bool atHead = cursor.events == 0 && cursor >= headOf(records);
    const std::size_t wanted = atHead ? events_->size() : events_->countAt(cursor);
    if (isNew || wanted < applied_) {
        current_ = start_;
        applied_ = 0;
    }
    for (; applied_ < wanted; ++applied_) {
        applyEvent(current_, (*events_)[applied_]);
    }
    return current_;
}

} // namespace fl
