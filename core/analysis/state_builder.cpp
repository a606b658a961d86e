#include "core/analysis/state_builder.h"

namespace fl {

Cursor headOf(std::span<const RecordPtr> records) {
    const FrameRecord& head =
        records.size() > 1 && records.back()->phasesDone == 0 ? *records[records.size() - 2] : *records.back();
    return {head.index, head.phasesDone};
}

const FrameState& StateBuilder::seek(std::span<const RecordPtr> records, Cursor cursor) {
    const std::uint32_t first = records.front()->index;
    std::uint32_t keyframe = cursor.frame;
    while (!records[keyframe - first]->keyframe) {
        --keyframe;
    }
    const auto isOnTheWay = [&](std::uint32_t frame) { return frame > keyframe && frame <= cursor.frame; };
    if (currentEnds_ && isOnTheWay(*currentEnds_ + 1)) {
        start_ = std::move(current_);
        startFrame_ = *currentEnds_ + 1;
    } else if (!startFrame_ || !isOnTheWay(*startFrame_)) {
        const FrameRecord& record = *records[keyframe - first];
        start_ = {record.context, record.keyframe->game, record.keyframe->render};
        startFrame_ = keyframe;
    }
    for (; *startFrame_ < cursor.frame; ++*startFrame_) {
        applyRecord(start_, records[*startFrame_ - first]);
    }
    start_.violations.clear();

    const RecordPtr& record = records[cursor.frame - first];
    const bool atHead = cursor >= headOf(records);
    const bool pendingInput = atHead && record != records.back();
    current_ = start_;
    applyRecord(current_, record, atHead ? phaseCount : cursor.phases);
    if (pendingInput) {
        applyRecord(current_, records.back());
    }
    const bool whole = record->isFinal() && cursor.phases == phaseCount && !pendingInput;
    currentEnds_ = whole ? std::optional(cursor.frame) : std::nullopt;
    return current_;
}

} // namespace fl
