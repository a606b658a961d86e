#include "widgets/workspace/workspace.h"

#include "core/engine/runner.h"
#include "core/model/scene_query.h"
#include "widgets/common/words.h"

#include <QCoreApplication>

namespace fl {
namespace {

constexpr int millisecondsBetweenPulls = 15;

} // namespace

Workspace::Workspace(QObject* parent) : QObject(parent) {
    pullTimer_.setSingleShot(true);
    sincePull_.start();
    connect(&pullTimer_, &QTimer::timeout, this, &Workspace::pull);
    playback_.setInterval(static_cast<int>(baseTimeStep * 1000));
    connect(&playback_, &QTimer::timeout, this,
            [this] { atHead_ ? playBack(false) : moveCursor({cursor_.frame + 1}); });
    connect(&jobs_, &Jobs::changed, this, &Workspace::noteRewindCancelled);
    connect(&jobs_, &Jobs::wrote, this, &Workspace::noted);
    connect(&jobs_, &Jobs::writeFailed, this, &Workspace::failed);
    connect(&document_, &Document::refused, this, [this] {
        Q_EMIT noted(plainText(say("This capture cannot be edited. %1", document_.lock().value_or(Message()))));
    });
    connect(&document_, &Document::edited, this, &Workspace::post);
    connect(&document_, &Document::commanded, this, &Workspace::post);
    connect(&document_, &Document::graphEdited, this, &Workspace::goToHead);
    connect(&document_, &Document::restartNeeded, this, &Workspace::proposeRestart);
    connect(&document_, &Document::restructured, this, [this] {
        if (!playing_) {
            Q_EMIT noted(tr("Paused: the render side learns of this edit in the next frame (F10)"));
        }
        // Quietly for now: the views hear of the new structure first.
        if (std::erase_if(selected_, [this](ObjectId object) { return document_.typeOf(object) == nullptr; }) > 0) {
            QMetaObject::invokeMethod(this, &Workspace::selectionChanged, Qt::QueuedConnection);
        }
    });
    connect(&breakpoints_, &Breakpoints::edited, this, [this] {
        if (runner_) {
            runner_->setBreakpoints(breakpoints_.enabled());
            requested();
        }
    });
    for (TraceSession* session : {&traceLoader_.session(), &playground_.session()}) {
        connect(session, &TraceSession::markerPlaced, this, [this, session] { inspected_ = session; });
        connect(session, &TraceSession::selected, this, [this, session] {
            inspected_ = session;
            Q_EMIT spanSelected();
        });
    }
}

Workspace::~Workspace() {
    if (opening_) {
        opening_->stop.request_stop();
    }
    background_.waitForDone();
    // A scene that has just been opened is still in the event queue, with an engine that reports to this object.
    QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
    runner_.reset();
}

void Workspace::noteEngineNews() {
    if (!newsPending_.exchange(true)) {
        QMetaObject::invokeMethod(
            this,
            [this] {
                pullTimer_.start(
                    static_cast<int>(std::max<qint64>(0, millisecondsBetweenPulls - sincePull_.elapsed())));
            },
            Qt::QueuedConnection);
    }
}

void Workspace::pull() {
    newsPending_ = false;
    if (!runner_) {
        return;
    }
    // The status is read first: if it says idle, the records that follow have everything.
    const Runner::Status status = runner_->status();
    const std::vector<BreakHit> hits = status.idle ? runner_->takeHits() : std::vector<BreakHit>();
    playing_ = status.playing;
    settled_ = status.idle;
    workers_ = status.workers;
    sincePull_.restart();
    if (playing_ && atHead_ && !steppingFrom_) {
        followEngine();
        return;
    }
    takeRecords(runner_->history().records());
    if (settled_) {
        log_.reset();
    }
    const std::optional<Cursor> stop = breakpoints_.noteHits(hits, records_);
    if (steppingFrom_) {
        continueEventStep();
    } else if (stop) {
        moveCursor(*stop);

    } else {
        moveCursor(atHead_ ? headOf(records_) : cursor_);
    }
}

/// In play the state is brought up to date on another thread, since a large scene has many events in each frame.
void Workspace::followEngine() {
    if (std::exchange(isFollowing_, true)) {
        isPullOwed_ = true;
        return;
    }
    const auto builder = std::make_shared<StateBuilder>(builder_);
    background_.start([this, builder, records = runner_->history().records(), moves = cursorMoves_] {
        builder->seek(records, headOf(records));
        QMetaObject::invokeMethod(this, [this, builder, records, moves] {
            isFollowing_ = false;
            if (moves == cursorMoves_) {
                std::swap(builder_, *builder);
                takeRecords(records);
                moveCursor(headOf(records_));
            } else {
                isPullOwed_ = true;
            }
            if (std::exchange(isPullOwed_, false)) {
                noteEngineNews();
            }
        });
    });
}

void Workspace::takeRecords(std::vector<RecordPtr> records) {
    records_.swap(records);
    if (!records.empty() && records.front() != records_.front()) {
        // This may be the last hold on the frames that the history has dropped.
        background_.start([old = std::move(records)] {});
    }
    if (branch_) {
        branch_->follow(records_);
    }
}

void Workspace::setOmissions(Omissions omitted) {
    omissions_ = omitted;
    if (runner_) {
        runner_->setOmissions(omitted);
        requested();
    }
}

void Workspace::moveCursor(Cursor cursor) {
    ++cursorMoves_;
    const Cursor head = headOf(records_);
    cursor_ = cursor.frame < records_.front()->index ? Cursor{records_.front()->index} : cursor;
    // Commands that were applied while the engine was stopped have events beyond the head.
    cursor_ = cursor_.events > 0 && cursor_.frame <= records_.back()->index ? cursor_ : std::min(cursor_, head);
    atHead_ = cursor_ == head;
    state_ = &builder_.seek(records_, cursor_);
    showPastValues();
    noteChange();
}

const LaneEvent* Workspace::currentEvent() const {
    return hasScene() && cursor_.events > 0 && eventsDone() > 0 ? &(*events())[eventsDone() - 1] : nullptr;
}

void Workspace::setCursor(Cursor cursor) {
    if (hasScene()) {
        if (playing_) {
            pause();
        }
        steppingFrom_.reset();
        moveCursor(cursor);
    }
}

void Workspace::goToHead() {
    if (hasScene() && !rewinding_ && !(proposal_ && proposal_->branchAt)) {
        steppingFrom_.reset();
        moveCursor(headOf(records_));
    }
}

void Workspace::requested() {
    settled_ = false;
    playing_ = runner_->status().playing;
    noteEngineNews();
}

void Workspace::play() {
    if (!hasScene() || (capture_ && !rewinding_)) {
        playBack(true);
        return;
    }
    steppingFrom_.reset();
    if (const std::optional<Cursor> stop = breakpoints_.stopAfter(cursor_);
        stop && !atHead_ && (cursor_.events > 0 || breakpoints_.stoppedAt(cursor_) != nullptr)) {
        moveCursor(*stop);

        return;
    }
    atHead_ = true;
    tellEngine(&Runner::play);
}

void Workspace::pause() {
    runner_ || rewinding_ ? tellEngine(&Runner::pause) : playBack(false);
}

void Workspace::runTo(std::uint32_t frames) {
    if (hasScene()) {
        atHead_ = true;
        steppingFrom_.reset();
        tellEngine([frames](Runner& runner) { runner.runTo(frames); });
    }
}

bool Workspace::showIfRecorded(Cursor cursor) {
    steppingFrom_.reset();
    playBack(false);
    if (!atHead_ && !rewinding_ && cursor <= headOf(records_)) {
        moveCursor(cursor);
        return true;
    }
    atHead_ = true;
    return !canRunOn();
}

void Workspace::stepFrame() {
    if (hasScene() && !showIfRecorded({cursor_.frame + (cursor_.phases == phaseCount ? 1 : 0)})) {
        tellEngine(&Runner::stepFrame);
    }
}

void Workspace::stepPhase() {
    const Cursor next =
        cursor_.phases == phaseCount ? Cursor{cursor_.frame + 1, 1} : Cursor{cursor_.frame, cursor_.phases + 1};
    if (hasScene() && !showIfRecorded(next)) {
        tellEngine(&Runner::stepPhase);
    }
}

void Workspace::stepEvent() {
    if (!hasScene()) {
        return;
    }
    if (playing_) {
        pause();
    } else if (steppingFrom_) {
        ++eventStepsOwed_;
    } else {
        steppingFrom_ = atHead_ ? lastEventBeforeHead(records_, *events()) : cursor_;
        eventStepsOwed_ = 1;
        continueEventStep();
    }
}

void Workspace::continueEventStep() {
    while (steppingFrom_ && settled_) {
        const std::optional<Cursor> next = nextEvent(records_, *steppingFrom_, events().get());
        if (next) {
            steppingFrom_ = --eventStepsOwed_ > 0 ? next : std::nullopt;
            moveCursor(*next);
        } else if (runner_) {
            runner_->stepPhase();
            requested();
        } else {
            steppingFrom_.reset();
            canRunOn();
        }
    }
}

void Workspace::stepBackEvent() {
    if (const std::optional<Cursor> previous =
            hasScene() ? previousEvent(records_, *events(), cursor_) : std::nullopt) {
        setCursor(*previous);
    }
}

void Workspace::toggleStatGroup(std::optional<StatGroup> group) {
    if (!group) {
        statGroups_.clear();
    } else if (std::erase(statGroups_, *group) == 0) {
        statGroups_.push_back(*group);
    }
    noteChange();
}

void Workspace::stepBackFrame() {
    if (hasScene() && cursor_.frame > records_.front()->index) {
        setCursor({cursor_.frame - 1});
    }
}

void Workspace::setWorkerCount(int workers) {
    if (hasScene() && std::exchange(workers_, workers) != workers && (runner_ || rewinding_)) {
        tellEngine([workers](Runner& runner) { runner.setWorkerCount(workers); });
    }
}

int Workspace::maxWorkerCount() {
    return EngineOptions::maxWorkers;
}

std::uint32_t Workspace::selectedComponent() const {
    return !selected_.empty() && hasScene() ? state_->indexOf(selected_.back()) : noIndex;
}

std::uint32_t Workspace::selectedInstance() const {
    const InstanceSet* set = hasScene() ? state_->instancesOf(selectedComponent()) : nullptr;
    return set != nullptr && instance_ < set->transforms.size() ? instance_ : noIndex;
}

void Workspace::select(std::optional<ObjectId> object, std::uint32_t instance) {
    selectAll(object ? std::vector{*object} : std::vector<ObjectId>(), instance);
}

void Workspace::selectAll(std::vector<ObjectId> objects, std::uint32_t instance) {
    if (objects != selected_ || instance != instance_) {
        selected_ = std::move(objects);
        instance_ = instance;
        if (runner_) {
            runner_->watch(watchedActor());
        }
        Q_EMIT selectionChanged();
    }
}

void Workspace::toggleSelected(ObjectId object) {
    std::vector<ObjectId> objects = selected_;
    if (std::erase(objects, object) == 0) {
        objects.push_back(object);
    }
    selectAll(std::move(objects));
}

std::optional<ActorId> Workspace::watchedActor() const {
    return selected_.empty() ? std::nullopt : std::optional(selected_.back().actor);
}

void Workspace::selectComponent(std::uint32_t component) {
    if (hasScene() && state_->game.components[component].flags.has(ComponentFlag::Exists)) {
        select(state_->game.components[component].id);
    }
}

std::size_t Workspace::viewIndex() const {
    return hasScene() && state_->view(viewIndex_) != nullptr ? viewIndex_ : 0;
}

void Workspace::setViewIndex(std::size_t view) {
    viewIndex_ = view;
    noteChange();
}

} // namespace fl
