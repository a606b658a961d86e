#include "widgets/workspace/run/transport.h"

#include "core/engine/runner.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/breakpoints.h"
#include "widgets/workspace/run/session.h"

namespace fl {

Transport::Transport(const TransportParts& parts, Jobs& hiddenJobs)
    : parts_(parts), searching_(parts.jobs()), following_(hiddenJobs) {
    playback_.setInterval(static_cast<int>(baseTimeStep * 1000));
    connect(&playback_, &QTimer::timeout, this, [this] {
        Playhead& playhead = parts_.playhead();
        if (playhead.isAtHead()) {
            setPlayingBack(false);
        } else {
            playhead.moveTo({playhead.cursor().frame + 1});
        }
    });
    connect(&parts.playhead(), &Playhead::moved, this, [this] {
        // The state that is being built is for a cursor that has gone.
        if (following_.isPending()) {
            following_.stop();
            QMetaObject::invokeMethod(this, &Transport::pull, Qt::QueuedConnection);
        }
    });
    connect(&parts.session(), &Session::newsArrived, this, &Transport::pull);
    connect(&parts.session(), &Session::aboutToRewind, this, [this] { setPlayingBack(false); });
    connect(&parts.session(), &Session::sourceReplaced, this, [this] {
        playback_.stop();
        following_.stop();
        searching_.stop();
        eventSteps_.reset();
    });
    connect(&parts.document(), &Document::graphEdited, this, &Transport::goToHead);
}

bool Transport::isEngineStopped() const {
    return parts_.playhead().motion() == Playhead::Motion::Stopped && !parts_.session().isRewinding();
}

void Transport::pull() {
    Playhead& playhead = parts_.playhead();
    Session& session = parts_.session();
    // The status is read first: if it says that the engine has stopped, the records that follow have everything.
    session.readStatus();
    Runner* runner = session.runner();
    if (runner == nullptr) {
        return;
    }
    if (playhead.isPlaying() && playhead.isAtHead() && !eventSteps_) {
        followEngine();
        return;
    }
    following_.stop();
    const bool hasStopped = playhead.motion() == Playhead::Motion::Stopped;
    const std::vector<BreakHit> hits = hasStopped ? runner->takeHits() : std::vector<BreakHit>();
    session.takeRecords(runner->history().records());
    const std::optional<Cursor> stop = parts_.breakpoints().noteHits(hits, playhead.records());
    if (eventSteps_) {
        continueEventSteps();
    } else {
        playhead.moveTo(stop.value_or(playhead.isAtHead() ? playhead.head() : playhead.cursor()));
    }
}

/// In play the state is brought up to date on another thread, since a large scene has many events in each frame.
void Transport::followEngine() {
    isPullPending_ = following_.isPending();
    if (isPullPending_) {
        return;
    }
    const auto builder = std::make_shared<StateBuilder>(parts_.playhead().builder());
    const auto work = [builder, records = parts_.session().runner()->history().records()](Job&) {
        builder->seek(records, headOf(records));
        return records;
    };
    following_.start({}, work, [this, builder](std::vector<RecordPtr> records) {
        Playhead& playhead = parts_.playhead();
        std::swap(playhead.builder(), *builder);
        parts_.session().takeRecords(std::move(records));
        playhead.moveTo(playhead.head());
        if (isPullPending_) {
            QMetaObject::invokeMethod(this, &Transport::pull, Qt::QueuedConnection);
        }
    });
}

void Transport::setCursor(Cursor cursor) {
    if (!parts_.playhead().hasScene()) {
        return;
    }
    if (parts_.playhead().isPlaying()) {
        pause();
    }
    eventSteps_.reset();
    parts_.playhead().moveTo(cursor);
}

void Transport::goToHead() {
    Playhead& playhead = parts_.playhead();
    if (playhead.hasScene() && !parts_.session().isRewinding() && !isCursorHeld_) {
        eventSteps_.reset();
        playhead.moveTo(playhead.head());
    }
}

void Transport::play() {
    Playhead& playhead = parts_.playhead();
    if (!parts_.session().hasEngine()) {
        setPlayingBack(true);
        return;
    }
    eventSteps_.reset();
    const Cursor cursor = playhead.cursor();
    const bool isAmongHits =
        !playhead.isAtHead() && (cursor.events > 0 || parts_.breakpoints().stoppedAt(cursor) != nullptr);
    if (const std::optional<Cursor> stop = parts_.breakpoints().stopAfter(cursor); stop && isAmongHits) {
        playhead.moveTo(*stop);
        return;
    }
    playhead.followHead();
    parts_.session().tellEngine(&Runner::play);
}

void Transport::pause() {
    if (parts_.session().hasEngine()) {
        parts_.session().tellEngine(&Runner::pause);
    } else {
        setPlayingBack(false);
    }
}

void Transport::runTo(std::uint32_t frames) {
    if (parts_.playhead().hasScene()) {
        parts_.playhead().followHead();
        eventSteps_.reset();
        parts_.session().tellEngine([frames](Runner& runner) { runner.runTo(frames); });
    }
}

void Transport::resume() {
    if (!parts_.playhead().hasScene()) {
        return;
    }
    if (!parts_.playhead().isAtHead()) {
        parts_.session().rewindToCursor();
    }
    parts_.session().tellEngine(&Runner::play);
}

void Transport::setPlayingBack(bool plays) {
    if (parts_.session().capture() == nullptr) {
        return;
    }
    Playhead& playhead = parts_.playhead();
    if (plays) {
        playback_.start();
    } else {
        playback_.stop();
    }
    playhead.setMotion(plays ? Playhead::Motion::Playing : Playhead::Motion::Stopped);
    const bool startsAgain = plays && playhead.isAtHead();
    playhead.moveTo(startsAgain ? Cursor{playhead.records().front()->index} : playhead.cursor());
}

bool Transport::checkEngineCanRun() {
    if (parts_.session().hasEngine()) {
        return true;
    }
    eventSteps_.reset();
    parts_.notices().note(parts_.document().lock() ? tr("The capture ends here")
                                                   : tr("The capture ends here. Resume from here runs on (Ctrl+F5)"));
    return false;
}

bool Transport::showIfRecorded(Cursor cursor) {
    Playhead& playhead = parts_.playhead();
    eventSteps_.reset();
    setPlayingBack(false);
    if (!playhead.isAtHead() && !parts_.session().isRewinding() && cursor <= playhead.head()) {
        playhead.moveTo(cursor);
        return true;
    }
    playhead.followHead();
    return !checkEngineCanRun();
}

void Transport::stepFrame() {
    const Cursor cursor = parts_.playhead().cursor();
    const Cursor next{cursor.phases == phaseCount ? cursor.frame + 1 : cursor.frame};
    if (parts_.playhead().hasScene() && !showIfRecorded(next)) {
        parts_.session().tellEngine(&Runner::stepFrame);
    }
}

void Transport::stepPhase() {
    const Cursor cursor = parts_.playhead().cursor();
    const Cursor next =
        cursor.phases == phaseCount ? Cursor{cursor.frame + 1, 1} : Cursor{cursor.frame, cursor.phases + 1};
    if (parts_.playhead().hasScene() && !showIfRecorded(next)) {
        parts_.session().tellEngine(&Runner::stepPhase);
    }
}

void Transport::stepEvent() {
    const Playhead& playhead = parts_.playhead();
    if (!playhead.hasScene()) {
        return;
    }
    if (playhead.isPlaying()) {
        pause();
    } else if (eventSteps_) {
        ++eventSteps_->remaining;
    } else {
        eventSteps_ = EventSteps{playhead.isAtHead() ? lastEventBeforeHead(playhead.records(), *playhead.events())
                                                     : playhead.cursor()};
        continueEventSteps();
    }
}

void Transport::searchEvents(Cursor from, bool forwards, const std::function<void(std::optional<Cursor>)>& done) {
    const std::span<const RecordPtr> all = parts_.playhead().records();
    const auto search = [records = std::vector(all.begin(), all.end()), from, forwards, filter = eventFilter_](
                            Job& job) { return findEvent(records, from, forwards, filter, job.asProgress()); };
    searching_.startCancellable(tr("Looking for an event"), search,
                                [this, done](std::optional<Cursor> found, bool wasCancelled) {
                                    if (wasCancelled) {
                                        eventSteps_.reset();
                                    } else {
                                        done(found);
                                    }
                                });
}

void Transport::finishFilteredStep(std::optional<Cursor> next) {
    constexpr std::uint32_t mostFramesRun = 120;
    // Phases stop the engine close to the event. But every view follows each step, so a long search goes by frames.
    constexpr std::uint32_t framesRunByPhase = 2;
    Playhead& playhead = parts_.playhead();
    if (!eventSteps_) {
        return;
    }
    if (next) {
        eventSteps_ = EventSteps{*next, eventSteps_->remaining - 1};
        if (eventSteps_->remaining == 0) {
            eventSteps_.reset();
        }
        playhead.moveTo(*next);
        continueEventSteps();
    } else if (parts_.session().runner() != nullptr && !parts_.session().isRewinding() &&
               eventSteps_->framesRun < mostFramesRun) {
        // The frames before have been gone through.
        eventSteps_->from = std::max(eventSteps_->from, Cursor{std::max(playhead.head().frame, 1U) - 1, 0});
        eventSteps_->framesRun += playhead.head().phases == phaseCount ? 1 : 0;
        playhead.moveTo(playhead.head());
        const bool isLong = eventSteps_->framesRun > framesRunByPhase;
        parts_.session().tellEngine(isLong ? &Runner::stepFrame : &Runner::stepPhase);
    } else {
        eventSteps_.reset();
        playhead.moveTo(playhead.head());
        parts_.notices().note(tr("No event up to here passes the event log's filter"));
    }
}

void Transport::continueEventSteps() {
    Playhead& playhead = parts_.playhead();
    if (eventFilter_) {
        if (eventSteps_ && playhead.motion() == Playhead::Motion::Stopped && !searching_.isPending()) {
            searchEvents(eventSteps_->from, true, [this](std::optional<Cursor> next) { finishFilteredStep(next); });
        }
        return;
    }
    while (eventSteps_ && playhead.motion() == Playhead::Motion::Stopped) {
        if (const std::optional<Cursor> next =
                nextEvent(playhead.records(), eventSteps_->from, playhead.events().get())) {
            eventSteps_->from = *next;
            if (--eventSteps_->remaining == 0) {
                eventSteps_.reset();
            }
            playhead.moveTo(*next);
        } else if (parts_.session().runner() != nullptr && !parts_.session().isRewinding()) {
            parts_.session().tellEngine(&Runner::stepPhase);
        } else {
            eventSteps_.reset();
            checkEngineCanRun();
        }
    }
}

void Transport::stepBackFrame() {
    const Playhead& playhead = parts_.playhead();
    if (playhead.hasScene() && playhead.cursor().frame > playhead.records().front()->index) {
        setCursor({playhead.cursor().frame - 1});
    }
}

void Transport::stepBackEvent() {
    const Playhead& playhead = parts_.playhead();
    if (!playhead.hasScene()) {
        return;
    }
    if (eventFilter_) {
        searchEvents(playhead.cursor(), false, [this](std::optional<Cursor> found) {
            if (found) {
                setCursor(*found);
            } else {
                parts_.notices().note(tr("No earlier event passes the event log's filter"));
            }
        });
    } else if (const std::optional<Cursor> previous =
                   previousEvent(playhead.records(), *playhead.events(), playhead.cursor())) {
        setCursor(*previous);
    }
}

} // namespace fl
