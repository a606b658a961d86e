// How the workspace gets an engine: by opening a scene, or by starting the document again.
#include "core/assets/cluster_cache.h"
#include "core/engine/runner.h"
#include "core/io/scene_file.h"
#include "core/model/scene_query.h"
#include "widgets/common/words.h"
#include "widgets/workspace/workspace.h"

#include <QScopedValueRollback>

namespace fl {

namespace {

/// So that a capture of a whole history opens whole.
constexpr std::size_t leastMemoryForCapture = std::size_t{2} << 30;

} // namespace

struct Workspace::Opened {
    std::size_t historyBudget = 0;
    RunPlan origin;
    std::shared_ptr<Runner> runner;
    std::shared_ptr<const Capture> capture;
    Scene scene;
    std::optional<Message> lock; ///< Why a capture cannot be run.
    std::optional<ObjectId> selection;
    std::optional<Error> error;
    SceneStore::FilesAsRead files;
    std::uint64_t revision = 0; ///< Of the document that was open when it was asked for.
};

std::vector<std::pair<QString, QString>> Workspace::demos() {
    std::vector<std::pair<QString, QString>> sources;
    for (const Demo& demo : listDemos()) {
        sources.emplace_back(toQt("demo:" + demo.name), plainText(say(demo.description.c_str())));
    }
    return sources;
}

/// On another thread.
Result<> Workspace::load(const OpenRequest& request, const Progress& progress, Opened& opened) {
    const auto takeCapture = [&opened](Capture capture) {
        Result<RunPlan> plan = planOf(capture);
        opened.lock = plan ? std::nullopt : std::optional(plan.error().message);
        opened.origin = std::move(plan).value_or(RunPlan());
        opened.scene = lastSceneOf(capture);
        opened.capture = std::make_shared<const Capture>(std::move(capture));
    };
    const auto takeScene = [&](const PreparedScenePtr& scene) {
        opened.origin = {scene, request.cvars};
        opened.scene = scene->scene;
    };
    const auto noteChanges = [&opened](const ImportDesc& import, const Message& changes) {
        opened.files.modelChanges[import.name] = changes;
    };
    // Before it is read, so that a change in between counts as a change.
    opened.files.sceneHash = SceneStore::hasFileOfItsOwn(request) ? contentHashOf(toQt(request.source)) : std::nullopt;
    const Result<> loaded =
        isCapturePath(request.source)
            ? loadCapture(request.source, std::max(opened.historyBudget, leastMemoryForCapture), progress)
                  .map(takeCapture)
            : loadScene(request.source, {.scale = request.scale,
                                         .progress = progress,
                                         .virtualizes = request.virtualize,
                                         .clusterCache = usersClusterCache(),
                                         .onModelChanged = noteChanges})
                  .map(takeScene);
    return loaded
        .and_then([&]() -> Result<> {
            opened.selection = opened.scene.viewpoint.selection;
            return request.select.empty() ? Result<>()
                                          : findObjectByPath(opened.scene, request.select).map([&](ObjectId id) {
                                                opened.selection = id;
                                            });
        })
        .map([&] {
            if (!opened.capture && !progress.stop.stop_requested()) {
                const auto watched = opened.selection ? std::optional(opened.selection->actor) : std::nullopt;
                opened.runner = std::make_shared<Runner>(opened.origin.scene,
                                                         EngineOptions{.workers = request.workers,
                                                                       .historyBytes = opened.historyBudget,
                                                                       .cvars = request.cvars,
                                                                       .watched = watched},
                                                         [this] { noteEngineNews(); });
            }
        });
}

void Workspace::open(OpenRequest request) {
    cancelOpen();
    opening_ = std::make_shared<Job>();
    background_.start([this, request = std::move(request), job = opening_,
                       opened = Opened{.historyBudget = historyBudget_, .revision = document_.revision()}]() mutable {
        if (const Result<> loaded = load(request, job->asProgress(), opened); !loaded) {
            opened.error = loaded.error();
        }
        QMetaObject::invokeMethod(this, [this, request, job, opened = std::move(opened)]() mutable {
            job == opening_ ? finishOpen(request, std::move(opened)) : retire(std::move(opened.runner));
        });
    });
    noteChange();
}

void Workspace::cancelOpen() {
    if (opening_) {
        std::exchange(opening_, nullptr)->stop.request_stop();
        noteChange();
    }
}

void Workspace::finishOpen(const OpenRequest& request, Opened opened) {
    opening_.reset();
    if (!opened.error && opened.revision != document_.revision() && document_.isModified()) {
        retire(std::move(opened.runner));
        opened.error = {say("%1 was not opened, because you edited this scene while it was loading.", request.source)};
    }
    if (opened.error) {
        noteChange();
        Q_EMIT openFailed(plainText(opened.error->message));
        return;
    }
    ++lastRestart_;
    restarting_ = wasRestarted_ = false;
    proposal_.reset();
    source_ = request.source;
    openedCapture_ = opened.capture != nullptr;
    beginRun(std::move(opened.origin));
    document_.reset(std::move(opened.scene), opened.capture ? opened.capture->context : origin_.scene->context,
                    opened.lock);
    sceneCVars_ = document_.scene().cvars;
    selected_ = opened.selection ? std::vector{*opened.selection} : std::vector<ObjectId>();
    capture_ = std::move(opened.capture);
    adopt(std::move(opened.runner));
    breakpoints_.forgetScene();
    store_.noteOpened(request, std::move(opened.files));
    if (runner_) {
        request.pauseAfter ? runner_->runTo(*request.pauseAfter) : runner_->play();
    }
    announceScene();
    Q_EMIT sceneOpened();
    if (capture_) {
        workers_ = capture_->workers;
        moveCursor({std::max(request.pauseAfter.value_or(noIndex), 1U) - 1});
        if (capture_->warning) {
            Q_EMIT failed(plainText(*capture_->warning));
        }
    } else {
        pull();
        store_.reportModels(document_.scene().imports);
    }
}

void Workspace::announceScene() {
    const QScopedValueRollback announcing(isAnnouncing_, true);
    Q_EMIT sceneChanged();
    Q_EMIT historyReplaced();
    Q_EMIT selectionChanged();
}

void Workspace::announceHistory() {
    const QScopedValueRollback announcing(isAnnouncing_, true);
    Q_EMIT historyReplaced();
}

/// While one view reacts to a new history, the next still has the old in mind. A change of state follows anyway.
void Workspace::noteChange() {
    if (!isAnnouncing_) {
        Q_EMIT stateChanged();
    }
}

/// Forgets all that was about the run before.
void Workspace::beginRun(RunPlan origin) {
    origin_ = std::move(origin);
    if (rewinding_) {
        std::exchange(rewinding_, nullptr)->stop.request_stop();
    }
    owed_.clear();
    branch_.reset();
    range_.reset();
    comparison_.reset();
    instance_ = noIndex;
    viewIndex_ = 0;
}

/// With no runner, the records are the capture's.
void Workspace::adopt(std::shared_ptr<Runner> runner) {
    retire(std::exchange(runner_, std::move(runner)));
    capture_ = runner_ ? nullptr : capture_;
    playback_.stop();
    playing_ = playing_ && runner_;
    log_.reset();
    drawFocus_.forgetScene();
    builder_ = {};
    ++cursorMoves_;
    if (runner_) {
        runner_->setOmissions(omissions_);
    }
    // The old records may be the last hold on a gigabyte.
    background_.start([old = std::exchange(records_, runner_ ? runner_->history().records() : capture_->records)] {});
    atHead_ = true;
    cursor_ = headOf(records_);
    state_ = &builder_.seek(records_, cursor_);
    steppingFrom_.reset();
    settled_ = !runner_;
}

std::vector<CVarWrite> Workspace::usersCVars(CVarSource strongest) const {
    return hasScene() ? usersCVarsIn(state_->game.cvars, strongest) : std::vector<CVarWrite>();
}

std::vector<CVarWrite> Workspace::unsavedCVars() const {
    if (!hasScene()) {
        return {};
    }
    CVars saved;
    for (const CVarWrite& write : document_.scene().cvars) {
        saved.set(write);
    }
    StateBuilder ahead;
    const FrameState& latest = atHead_ ? *state_ : ahead.seek(records_, headOf(records_));
    std::vector<CVarWrite> writes = usersCVarsIn(latest.game.cvars, CVarSource::Console);
    std::erase_if(writes, [&saved](const CVarWrite& write) { return saved.value(write.cvar) == write.value; });
    return writes;
}

std::vector<CVarWrite> Workspace::usersCVarsIn(const CVars& cvars, CVarSource strongest) const {
    std::vector<CVarWrite> writes;
    for (const CVarInfo& info : allCVars()) {
        const CVarWrite write{info.id, cvars.value(info.id), cvars.setBy(info.id)};
        if (write.source != CVarSource::Constructor && write.source != CVarSource::Code && write.source <= strongest &&
            std::ranges::count(sceneCVars_, write) == 0) {
            writes.push_back(write);
        }
    }
    return writes;
}

void Workspace::restart() {
    restarting_ = true;
    Q_EMIT noted(tr("The assets or settings have changed, so the scene starts again"));
    goToHead();
    EngineOptions options{.workers = workers_,
                          .historyBytes = historyBudget_,
                          .cvars = usersCVars(CVarSource::Console),
                          .watched = watchedActor()};
    if (restartJob_) {
        restartJob_->stop.request_stop();
    }
    const auto work = [this, scene = document_.sceneToStore(), assets = document_.assets(),
                       options = std::move(options), revision = document_.revision(),
                       ticket = ++lastRestart_](Job& job) mutable {
        // The document has checked it.
        const RunPlan origin{
            prepareScene(std::move(scene), nullptr, assets, {job.asProgress(), usersClusterCache()}).value(),
            options.cvars};
        auto runner = std::make_shared<Runner>(origin.scene, options, [this] { noteEngineNews(); });
        return [this, runner = std::move(runner), origin, revision, ticket,
                wasStopped = job.stop.stop_requested()]() mutable {
            if (ticket != lastRestart_ || revision != document_.revision()) {
                retire(std::move(runner));
                return ticket == lastRestart_ ? restart() : void();
            }
            restarting_ = false;
            wasRestarted_ = true;
            beginRun(origin);
            sceneCVars_ = document_.scene().cvars;
            adopt(std::move(runner));
            const bool plays = playing_;
            breakpoints_.forgetRun();
            plays ? runner_->play() : runner_->runTo(1);
            announceScene();
            pull();
            if (wasStopped) {
                Q_EMIT noted(
                    tr("Building was cancelled, so meshes that have no clusters yet draw their ordinary LODs"));
            }
        };
    };
    restartJob_ = jobs_.start(tr("Building meshes and clusters"), work, Jobs::OnStop::Finish);
}

/// Stopping an engine waits for its frame and frees its scene, so another thread does it.
void Workspace::retire(std::shared_ptr<Runner> runner) {
    background_.start([runner = std::move(runner)]() mutable { runner.reset(); });
}

} // namespace fl
