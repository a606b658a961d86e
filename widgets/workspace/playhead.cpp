#include "widgets/workspace/playhead.h"

#include <QScopedValueRollback>

namespace fl {

const LaneEvent* Playhead::currentEvent() const {
    return hasScene() && cursor_.events > 0 && eventsDone() > 0 ? &(*events())[eventsDone() - 1] : nullptr;
}

void Playhead::moveTo(Cursor cursor) {
    if (cursor.frame < records_.front()->index) {
        cursor = {records_.front()->index};
    }
    // Commands that were applied while the engine was stopped have events beyond the head.
    const bool isOnEvent = cursor.events > 0 && cursor.frame <= records_.back()->index;
    cursor_ = isOnEvent ? cursor : std::min(cursor, head());
    isAtHead_ = cursor_ == head();
    state_ = &builder_.seek(records_, cursor_);
    Q_EMIT moved();
    announceChange();
}

void Playhead::updateRecords(std::vector<RecordPtr> records) {
    records_.swap(records);
    if (!records.empty() && records.front() != records_.front()) {
        freeElsewhere(std::move(records));
    }
}

void Playhead::replaceRecords(std::vector<RecordPtr> records) {
    builder_ = {};
    freeElsewhere(std::exchange(records_, std::move(records)));
    isAtHead_ = true;
    cursor_ = head();
    state_ = &builder_.seek(records_, cursor_);
}

void Playhead::freeElsewhere(std::vector<RecordPtr> records) {
    freeing_.start([old = std::move(records)] {});
}

void Playhead::announceScene() {
    const QScopedValueRollback announcing(isAnnouncing_, true);
    Q_EMIT sceneChanged();
    Q_EMIT historyReplaced();
}

void Playhead::announceHistory() {
    const QScopedValueRollback announcing(isAnnouncing_, true);
    Q_EMIT historyReplaced();
}

/// While one view reacts to a new history, the next still has the old in mind. A change follows anyway.
void Playhead::announceChange() {
    if (!isAnnouncing_) {
        Q_EMIT changed();
    }
}

} // namespace fl
