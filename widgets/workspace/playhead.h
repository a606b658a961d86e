// The recorded frames, the one cursor in them, and the state there. Views read it, and the Transport moves it.
#pragma once

#include "core/analysis/state/state_builder.h"

#include <QObject>
#include <QThreadPool>

namespace fl {

class Playhead : public QObject {
    Q_OBJECT

public:
    enum class Motion : std::uint8_t {
        Stopped,  ///< All that was asked for has been done, and is in the records.
        Stepping, ///< The engine is doing something that it was asked, and will then stop.
        Playing,
    };

    [[nodiscard]] bool hasScene() const { return state_ != nullptr; }
    [[nodiscard]] Motion motion() const { return motion_; }
    [[nodiscard]] bool isPlaying() const { return motion_ == Motion::Playing; }
    [[nodiscard]] Cursor cursor() const { return cursor_; }
    /// The cursor is where the engine is, and moves with it.
    [[nodiscard]] bool isAtHead() const { return isAtHead_; }
    /// Null unless the cursor is on one.
    [[nodiscard]] const LaneEvent* currentEvent() const;

    // Each of these needs a scene.
    [[nodiscard]] std::span<const RecordPtr> records() const { return records_; }
    [[nodiscard]] Cursor head() const { return headOf(records_); }
    [[nodiscard]] const FrameState& state() const { return *state_; }
    /// The record that the cursor is in.
    [[nodiscard]] const FrameRecord& record() const { return *records_[cursor_.frame - records_.front()->index]; }
    /// The events round the cursor, and how many of them have happened there.
    [[nodiscard]] const std::shared_ptr<const EventList>& events() const { return builder_.events(); }
    [[nodiscard]] std::size_t eventsDone() const { return builder_.eventsApplied(); }

    // For the workspace's other parts.
    void setMotion(Motion motion) { motion_ = motion; }
    /// From the next records on.
    void followHead() { isAtHead_ = true; }
    /// It is held to the records.
    void moveTo(Cursor cursor);
    /// Of the same run. A move has to follow.
    void updateRecords(std::vector<RecordPtr> records);
    /// Of another run. The cursor goes to their head, and an announcement has to follow.
    void replaceRecords(std::vector<RecordPtr> records);
    /// A copy can be taken to the head on another thread, and given back.
    [[nodiscard]] StateBuilder& builder() { return builder_; }
    void announceScene();
    void announceHistory();
    void announceChange();

Q_SIGNALS:
    void sceneChanged();
    /// After sceneChanged(), and when the engine has been taken back: a frame's number may now name another record.
    void historyReplaced();
    /// Before changed(), for what has to be up to date by then.
    void moved();
    /// The records, the cursor, the motion, or how they are shown.
    void changed();

private:
    /// They may be the last hold on a gigabyte.
    void freeElsewhere(std::vector<RecordPtr> records);

    std::vector<RecordPtr> records_;
    StateBuilder builder_;
    const FrameState* state_ = nullptr;
    Cursor cursor_;
    Motion motion_ = Motion::Stepping;
    bool isAtHead_ = true;
    bool isAnnouncing_ = false;
    QThreadPool freeing_;
};

} // namespace fl
