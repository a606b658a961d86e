// What the views share: the link to the engine, the records, one cursor, one selection and the document.
// It belongs to the GUI thread, and nothing here waits for the engine or for a file.
#pragma once

#include "core/analysis/stat_groups.h"
#include "core/analysis/state_builder.h"
#include "widgets/workspace/breakpoints.h"
#include "widgets/workspace/document.h"
#include "widgets/workspace/draw_focus.h"
#include "widgets/workspace/game_camera.h"
#include "widgets/workspace/playground_link.h"
#include "widgets/workspace/trace_loader.h"

#include "core/analysis/comparison.h"
#include "core/capture/capture.h"
#include "core/findings/finding.h"
#include "widgets/workspace/anim_focus.h"
#include "widgets/workspace/branch.h"
#include "widgets/workspace/scene_store.h"
#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>

namespace fl {

class Runner;

struct OpenRequest {
    std::string source;
    double scale = 1;
    std::optional<int> workers;
    std::vector<CVarWrite> cvars;
    std::optional<std::uint32_t> pauseAfter; ///< Frames to run at full speed before pausing. Without it, it plays.
    std::string select;                      ///< A path to select in place of the scene's own choice.
    std::optional<Recovery> recovery;        ///< If the source is an autosave.
    bool virtualize = false;                 ///< Every mesh that can be.
};

/// An edit that is in the document, and that the engine gets only if the user agrees to lose recorded frames.
struct DiscardingEdit {
    int stepBefore = 0;             ///< Where the undo stack was.
    bool restarts = false;          ///< Then it discards all of them.
    std::optional<Cursor> branchAt; ///< If it was made in an earlier frame. It discards those that follow.
    std::vector<Command> held;      ///< For that branch.
};

class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);
    ~Workspace() override;

    /// Loads in the background. The open scene runs on until the new one is ready, and stays if that fails.
    void open(OpenRequest request);
    void cancelOpen();
    [[nodiscard]] bool isOpening() const { return opening_ != nullptr; }
    /// From 0 to 1.
    [[nodiscard]] double openProgress() const { return opening_ ? opening_->progress.load() : 0; }
    /// Whether the last sceneChanged() was of the same document, in a new engine.
    [[nodiscard]] bool wasRestarted() const { return wasRestarted_; }
    [[nodiscard]] bool hasScene() const { return state_ != nullptr; }
    [[nodiscard]] const std::string& source() const { return source_; }
    [[nodiscard]] static std::vector<std::pair<QString, QString>> demos();
    /// Tells views that were made after the scene was opened all about it.
    void announceScene();

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] SceneStore& store() { return store_; }

    // Each of these needs a scene.
    [[nodiscard]] std::span<const RecordPtr> records() const { return records_; }
    [[nodiscard]] const FrameState& state() const { return *state_; }
    /// The record that the cursor is in.
    [[nodiscard]] const FrameRecord& record() const { return *records_[cursor_.frame - records_.front()->index]; }
    /// The events round the cursor, and how many of them have happened there.
    [[nodiscard]] const std::shared_ptr<const EventList>& events() const { return builder_.events(); }
    [[nodiscard]] std::size_t eventsDone() const { return builder_.eventsApplied(); }
    /// Null unless the cursor is on one.
    [[nodiscard]] const LaneEvent* currentEvent() const;
    [[nodiscard]] std::size_t historyBytes() const;
    [[nodiscard]] std::size_t historyBudget() const { return historyBudget_; }
    void setHistoryBudget(std::size_t bytes);
    /// What frames are recorded without from now on, in this scene and in the next.
    [[nodiscard]] Omissions omissions() const { return omissions_; }
    void setOmissions(Omissions omitted);
    /// How to run these frames again, starting at `frame`. It fails for a capture that this engine cannot run.
    [[nodiscard]] Result<RunPlan> planFrom(std::uint32_t frame) const;
    /// The file that the records are from, until an engine takes over from it. Otherwise null.
    [[nodiscard]] const Capture* capture() const { return capture_.get(); }
    [[nodiscard]] bool wasOpenedFromCapture() const { return openedCapture_; }

    /// The frames that the user has chosen, for a what-if, findings or a capture.
    [[nodiscard]] std::optional<FrameRange> range() const { return range_; }
    void setRange(std::optional<FrameRange> range);
    /// The history's whole frames, in the range if there is one.
    [[nodiscard]] std::optional<FrameRange> chosenFrames() const;

    /// An edit that would discard recorded frames then waits, after discardProposed(), to be accepted or declined.
    [[nodiscard]] bool asksBeforeDiscarding() const { return asksBeforeDiscarding_; }
    void setAsksBeforeDiscarding(bool asks) { asksBeforeDiscarding_ = asks; }
    [[nodiscard]] const std::optional<DiscardingEdit>& proposal() const { return proposal_; }
    void acceptProposal();
    /// Takes the edit back.
    void declineProposal();

    /// Takes the engine back to the cursor, and plays. The commands that followed are made again at their own frames.
    void resume();
    /// Where the engine was last taken back to.
    [[nodiscard]] const std::optional<Branch>& branch() const { return branch_; }

    /// The viewport marks the primitives whose verdicts differ in it. It may be null.
    [[nodiscard]] const std::shared_ptr<const Comparison>& comparison() const { return comparison_; }
    void setComparison(std::shared_ptr<const Comparison> comparison);
    /// Those that differ in the cursor's frame, as sorted indices of the state.
    [[nodiscard]] std::vector<std::uint32_t> changedPrimitives() const;

    [[nodiscard]] Cursor cursor() const { return cursor_; }
    /// The cursor is where the engine is, and moves with it.
    [[nodiscard]] bool isAtHead() const { return atHead_; }
    /// Pauses, and shows an earlier point.
    void setCursor(Cursor cursor);
    void goToHead();

    [[nodiscard]] bool isPlaying() const { return playing_; }
    /// Not while it runs up to an earlier frame, after which it may play on.
    [[nodiscard]] bool isEngineStopped() const { return settled_ && !rewinding_; }
    /// Stopped, with everything that was asked for done and shown.
    [[nodiscard]] bool isSettled() const {
        return settled_ && !opening_ && !restarting_ && !proposal_ && !store_.isBusy() && jobs_.running().empty() &&
               !traceLoader_.isPending();
    }
    /// After a breakpoint it first goes to each further hit of the same stop. A capture is played back.
    void play();
    void pause();
    /// Runs flat out until `frames` frames are done, and pauses.
    void runTo(std::uint32_t frames);
    /// Behind the engine these move the cursor; at the head they run it.
    void stepFrame();
    void stepPhase();
    void stepEvent();
    void stepBackFrame();
    void stepBackEvent();

    /// In an earlier frame than the engine's, it takes the engine back there first, and so begins a branch.
    void post(Command command);
    /// Those at the cursor that the scene did not set, from sources up to `strongest`.
    [[nodiscard]] std::vector<CVarWrite> usersCVars(CVarSource strongest) const;
    /// Those of them, where the engine is, whose values the scene would not start with.
    [[nodiscard]] std::vector<CVarWrite> unsavedCVars() const;
    [[nodiscard]] int workerCount() const { return workers_; }
    void setWorkerCount(int workers);
    [[nodiscard]] static int maxWorkerCount();

    /// Of several, the last that was chosen. Views that show one object show this one.
    [[nodiscard]] std::optional<ObjectId> selection() const {
        return selected_.empty() ? std::nullopt : std::optional(selected_.back());
    }
    [[nodiscard]] const std::vector<ObjectId>& selected() const { return selected_; }
    /// Its index in the state, or noIndex.
    [[nodiscard]] std::uint32_t selectedComponent() const;
    /// Of an instanced primitive, if one of its instances was chosen. Otherwise noIndex.
    [[nodiscard]] std::uint32_t selectedInstance() const;
    void select(std::optional<ObjectId> object, std::uint32_t instance = noIndex);
    void selectAll(std::vector<ObjectId> objects, std::uint32_t instance = noIndex);
    /// Adds it to the selection, or takes it out.
    void toggleSelected(ObjectId object);
    /// Does nothing for one that does not exist at the cursor.
    void selectComponent(std::uint32_t component);

    [[nodiscard]] Breakpoints& breakpoints() { return breakpoints_; }
    [[nodiscard]] Jobs& jobs() { return jobs_; }
    [[nodiscard]] TraceLoader& traceLoader() { return traceLoader_; }
    [[nodiscard]] PlaygroundLink& playground() { return playground_; }
    [[nodiscard]] DrawFocus& drawFocus() { return drawFocus_; }
    [[nodiscard]] GameCamera& gameCamera() { return gameCamera_; }
    [[nodiscard]] AnimFocus& animFocus() { return animFocus_; }
    /// The engine's trace or the playground's, whichever was last clicked in.
    [[nodiscard]] TraceSession& inspectedTrace() { return *inspected_; }

    /// Which of the engine's views verdicts are shown for.
    [[nodiscard]] std::size_t viewIndex() const;
    void setViewIndex(std::size_t view);

    /// The figures that are shown over the viewport.
    [[nodiscard]] std::span<const StatGroup> statGroups() const { return statGroups_; }
    /// With none, it hides them all.
    void toggleStatGroup(std::optional<StatGroup> group);

Q_SIGNALS:
    void sceneChanged();
    /// After sceneChanged(), if that was for open().
    void sceneOpened();
    /// After sceneChanged(), and when the engine has been taken back: a frame's number may now name another record.
    void historyReplaced();
    void openFailed(const QString& cause);
    /// There is a proposal().
    void discardProposed();
    /// The records, the cursor or the engine's status.
    void stateChanged();
    void selectionChanged();
    /// A span or a task, in either trace.
    void spanSelected();
    /// The user has followed a link to a component, and wants to read about it.
    void componentRequested();
    /// The user wants the journey of the change that begins at this event.
    void journeyRequested(fl::Cursor change);
    void commandPosted();
    /// The user wants to see what a finding's fix does to these frames.
    void fixRequested(const fl::Fix& fix, fl::FrameRange frames);
    /// The user wants to see the spans of this name in the cursor's frame.
    void spansRequested(const QString& name);

    /// A view has refused what the user typed, or a file could not be written.
    void failed(const QString& cause);
    /// News for the status bar.
    void noted(const QString& text);
    /// A model file could not be read, or there is something to say of it.
    void modelsNeedAttention();

private:
    struct Opened;

    [[nodiscard]] Result<> load(const OpenRequest& request, const Progress& progress, Opened& opened);
    void finishOpen(const OpenRequest& request, Opened opened);
    void beginRun(RunPlan origin);
    void restart();
    [[nodiscard]] std::vector<CVarWrite> usersCVarsIn(const CVars& cvars, CVarSource strongest) const;
    void adopt(std::shared_ptr<Runner> runner);
    [[nodiscard]] std::optional<ActorId> watchedActor() const;
    void retire(std::shared_ptr<Runner> runner);
    void noteEngineNews();
    void announceHistory();
    void noteChange();
    void pull();
    void followEngine();
    void takeRecords(std::vector<RecordPtr> records);
    void moveCursor(Cursor cursor);
    void requested();
    /// Behind the engine it moves the cursor, and gives false if the engine has yet to reach `cursor`.
    bool showIfRecorded(Cursor cursor);
    void continueEventStep();
    /// For the engine, or for the one that is being made. In a capture it makes one, at the cursor.
    void tellEngine(std::function<void(Runner&)> request);
    /// False, with a note to the user, at the end of a capture.
    bool canRunOn();

    // workspace_edits.cpp
    void deliver(Command command);
    void propose(DiscardingEdit edit);
    void proposeRestart();

    // workspace_travel.cpp
    [[nodiscard]] bool isInPast() const;
    void rewindToCursor();
    void finishRewind(std::shared_ptr<Runner> runner, Branch branch);
    void noteRewindCancelled();
    void playBack(bool plays);
    void showPastValues();

    Document document_;
    std::string source_;
    std::shared_ptr<Runner> runner_;
    std::shared_ptr<const Capture> capture_; ///< There is this or a runner.
    RunPlan origin_;                         ///< The scene and CVars that the run began with.
    std::optional<CommandLog> log_;          ///< A copy, until another command is posted.
    std::optional<Branch> branch_;
    std::shared_ptr<Job> rewinding_;
    std::vector<std::function<void(Runner&)>> owed_;
    std::optional<FrameRange> range_;
    std::shared_ptr<const Comparison> comparison_;
    std::size_t historyBudget_ = EngineOptions().historyBytes;
    Omissions omissions_;
    std::vector<CVarWrite> sceneCVars_; ///< Those that its scene began with.
    std::vector<RecordPtr> records_;
    StateBuilder builder_;
    const FrameState* state_ = nullptr;
    std::uint64_t cursorMoves_ = 0; ///< A state that was built in the background is dropped if this has gone up since.
    bool isFollowing_ = false;
    bool isAnnouncing_ = false;
    bool isPullOwed_ = false;
    Cursor cursor_;
    std::vector<ObjectId> selected_;
    std::uint32_t instance_ = noIndex;
    Breakpoints breakpoints_;
    std::vector<StatGroup> statGroups_;
    std::optional<Cursor> steppingFrom_; ///< While the engine runs so that there is an event after this one.
    int eventStepsOwed_ = 0;
    std::size_t viewIndex_ = 0;
    int workers_ = 0;
    bool atHead_ = true;
    bool playing_ = false;
    bool settled_ = false;
    bool restarting_ = false;
    bool asksBeforeDiscarding_ = false;
    std::optional<DiscardingEdit> proposal_;
    bool wasRestarted_ = false;
    bool openedCapture_ = false;
    std::shared_ptr<Job> opening_;
    int lastRestart_ = 0;
    std::shared_ptr<Job> restartJob_;

    std::atomic<bool> newsPending_ = false;
    QTimer pullTimer_;
    QTimer playback_;
    QElapsedTimer sincePull_;
    QThreadPool background_;

    Jobs jobs_;
    SceneStore store_{*this};
    TraceLoader traceLoader_{*this};
    PlaygroundLink playground_;
    DrawFocus drawFocus_{*this, jobs_};
    GameCamera gameCamera_{*this};
    AnimFocus animFocus_{*this, jobs_};
    TraceSession* inspected_ = &traceLoader_.session();
};

} // namespace fl
