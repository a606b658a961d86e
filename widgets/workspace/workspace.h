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

#include "widgets/workspace/anim_focus.h"
#include "widgets/workspace/scene_store.h"
#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>

namespace fl {

class Runner;
struct Snapshot;

struct OpenRequest {
    std::string source;
    double scale = 1;
    std::optional<int> workers;
    std::vector<CVarWrite> cvars;
    std::optional<std::uint32_t> pauseAfter; ///< Frames to run at full speed before pausing. Without it, it plays.
    std::string select;                      ///< A path to select in place of the scene's own choice.
    std::optional<Recovery> recovery;        ///< If the source is an autosave.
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
    [[nodiscard]] std::size_t historyBudget() const;
    /// Null if the history no longer has one.
    [[nodiscard]] std::shared_ptr<const Snapshot> snapshotBefore(std::uint32_t frame) const;

    [[nodiscard]] Cursor cursor() const { return cursor_; }
    /// The cursor is where the engine is, and moves with it.
    [[nodiscard]] bool isAtHead() const { return atHead_; }
    /// Pauses, and shows an earlier point.
    void setCursor(Cursor cursor);
    void goToHead();

    [[nodiscard]] bool isPlaying() const { return playing_; }
    [[nodiscard]] bool isEngineStopped() const { return settled_; }
    /// Stopped, with everything that was asked for done and shown.
    [[nodiscard]] bool isSettled() const {
        return settled_ && !opening_ && !restarting_ && !store_.isBusy() && jobs_.running().empty() &&
               !traceLoader_.isPending();
    }
    /// After a breakpoint it first goes to each further hit of the same stop.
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

    /// Changes apply to the present, so this brings the cursor to the head.
    void post(Command command);
    /// Those at the cursor that the scene did not set, from sources up to `strongest`.
    [[nodiscard]] std::vector<CVarWrite> usersCVars(CVarSource strongest) const;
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
    void openFailed(const QString& cause);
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

    /// A view has refused what the user typed, or a file could not be written.
    void failed(const QString& cause);
    /// News for the status bar.
    void noted(const QString& text);
    /// A model file has been read with warnings, or could not be read.
    void modelsNeedAttention();

private:
    struct Opened;

    void finishOpen(const OpenRequest& request, Opened opened);
    void restart();
    void adopt(std::shared_ptr<Runner> runner);
    [[nodiscard]] std::optional<ActorId> watchedActor() const;
    void retire(std::shared_ptr<Runner> runner);
    void noteEngineNews();
    void pull();
    void moveCursor(Cursor cursor);
    void requested();
    /// Behind the engine it moves the cursor, and gives false if the engine has yet to reach `cursor`.
    bool showIfRecorded(Cursor cursor);
    void continueEventStep();

    Document document_;
    std::string source_;
    std::shared_ptr<Runner> runner_;
    std::vector<CVarWrite> sceneCVars_; ///< Those that its scene began with.
    std::vector<RecordPtr> records_;
    StateBuilder builder_;
    const FrameState* state_ = nullptr;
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
    bool wasRestarted_ = false;
    std::shared_ptr<Job> opening_;
    int lastRestart_ = 0;

    std::atomic<bool> newsPending_ = false;
    QTimer pullTimer_;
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
