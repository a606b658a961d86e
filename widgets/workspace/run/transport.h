// Playing, pausing and stepping: it runs the engine, or moves the playhead through frames that are recorded.
#pragma once

#include "core/analysis/state/event_list.h"
#include "core/analysis/state/event_search.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/parts.h"

#include <QTimer>

namespace fl {

using TransportParts = Parts<Playhead, Document, Session, Notices, Jobs, Breakpoints>;

class Transport : public QObject {
    Q_OBJECT

public:
    /// The user is not shown `hiddenJobs`.
    Transport(const TransportParts& parts, Jobs& hiddenJobs);

    /// Not while it runs up to an earlier frame, after which it may play on.
    [[nodiscard]] bool isEngineStopped() const;

    /// After a breakpoint it first goes to each further hit of the same stop. A capture is played back.
    void play();
    void pause();
    /// Runs flat out until `frames` frames are done, and pauses.
    void runTo(std::uint32_t frames);
    /// Takes the engine back to the cursor, and plays. The commands that followed are made again at their own frames.
    void resume();

    // Behind the engine these move the cursor; at the head they run it.
    void stepFrame();
    void stepPhase();
    void stepEvent();
    void stepBackFrame();
    void stepBackEvent();
    /// The events that those steps stop at. Empty for all.
    void setEventFilter(EventFilter filter) { eventFilter_ = std::move(filter); }

    /// Pauses, and shows an earlier point.
    void setCursor(Cursor cursor);
    void goToHead();

    // For the workspace's other parts.

    /// While an edit in an earlier frame waits for the user's answer, goToHead() does nothing.
    void setCursorHeld(bool isHeld) { isCursorHeld_ = isHeld; }
    void forgetEventSteps() { eventSteps_.reset(); }
    /// Brings the playhead up to date with the engine.
    void pull();

private:
    /// Steps that wait for the engine to record a further event.
    struct EventSteps {
        Cursor from;
        int remaining = 1;
        std::uint32_t framesRun = 0; ///< In search of one that passes the filter.
    };

    void followEngine();
    /// Behind the engine it moves the cursor. False if the engine has to run to reach `cursor`.
    bool showIfRecorded(Cursor cursor);
    void continueEventSteps();
    void searchEvents(Cursor from, bool forwards, const std::function<void(std::optional<Cursor>)>& done);
    void finishFilteredStep(std::optional<Cursor> next);
    /// False, with a note to the user, at the end of a capture.
    bool checkEngineCanRun();
    /// Of a capture.
    void setPlayingBack(bool plays);

    TransportParts parts_;
    std::optional<EventSteps> eventSteps_;
    EventFilter eventFilter_;
    JobSlot searching_;
    JobSlot following_;
    bool isPullPending_ = false; ///< News came while the state was being brought up to date.
    bool isCursorHeld_ = false;
    QTimer playback_;
};

} // namespace fl
