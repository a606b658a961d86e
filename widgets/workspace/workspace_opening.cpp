// How the workspace gets an engine: by opening a scene, or by starting the document again.
#include "core/engine/runner.h"
#include "core/io/scene_file.h"
#include "core/model/scene_query.h"
#include "widgets/common/words.h"
#include "widgets/workspace/workspace.h"

namespace fl {

struct Workspace::Opened {
    PreparedScenePtr scene;
    std::shared_ptr<Runner> runner;
    std::optional<ObjectId> selection;
    std::optional<Error> error;
    std::uint64_t revision = 0; ///< Of the document that was open when it was asked for.
};

std::vector<std::pair<QString, QString>> Workspace::demos() {
    std::vector<std::pair<QString, QString>> sources;
    for (const Demo& demo : listDemos()) {
        sources.emplace_back(toQt("demo:" + demo.name), toQt(demo.description));
    }
    return sources;
}

void Workspace::open(OpenRequest request) {
    cancelOpen();
    opening_ = std::make_shared<Job>();
    background_.start([this, request = std::move(request), job = opening_, revision = document_.revision()] {
        Opened opened{.revision = revision};
        const Progress progress{job->stop.get_token(), [&job](double share) { job->progress = share; }};
        const Result<> loaded =
            loadScene(request.source, {.scale = request.scale, .progress = progress})
                .and_then([&](PreparedScenePtr scene) -> Result<> {
                    opened.scene = std::move(scene);
                    opened.selection = opened.scene->scene.viewpoint.selection;
                    if (request.select.empty()) {
                        return {};
                    }
                    return findObjectByPath(opened.scene->scene, request.select).map([&](ObjectId id) {
                        opened.selection = id;
                    });
                });
        if (!loaded) {
            opened.error = loaded.error();
        } else if (!job->stop.stop_requested()) {
            const auto watched = opened.selection ? std::optional(opened.selection->actor) : std::nullopt;
            opened.runner = std::make_shared<Runner>(
                opened.scene, EngineOptions{.workers = request.workers, .cvars = request.cvars, .watched = watched},
                [this] { noteEngineNews(); });
        }
        QMetaObject::invokeMethod(this, [this, request, job, opened = std::move(opened)]() mutable {
            job == opening_ ? finishOpen(request, std::move(opened)) : retire(std::move(opened.runner));
        });
    });
    Q_EMIT stateChanged();
}

void Workspace::cancelOpen() {
    if (opening_) {
        std::exchange(opening_, nullptr)->stop.request_stop();
        Q_EMIT stateChanged();
    }
}

void Workspace::finishOpen(const OpenRequest& request, Opened opened) {
    opening_.reset();
    if (!opened.error && opened.revision != document_.revision() && document_.isModified()) {
        retire(std::move(opened.runner));
        opened.error = {say("%1 was not opened, because you edited this scene while it was loading.", request.source)};
    }
    if (opened.error) {
        Q_EMIT stateChanged();
        Q_EMIT openFailed(plainText(opened.error->message));
        return;
    }
    ++lastRestart_;
    restarting_ = wasRestarted_ = false;
    source_ = request.source;
    document_.reset(opened.scene->scene, opened.scene->context);
    selected_ = opened.selection ? std::vector{*opened.selection} : std::vector<ObjectId>();
    adopt(std::move(opened.runner));
    breakpoints_.forgetScene();
    store_.noteOpened(request);
    request.pauseAfter ? runner_->runTo(*request.pauseAfter) : runner_->play();
    Q_EMIT sceneChanged();
    Q_EMIT selectionChanged();
    pull();
    store_.reportModels(document_.scene().imports);
}

void Workspace::adopt(std::shared_ptr<Runner> runner) {
    retire(std::exchange(runner_, std::move(runner)));
    sceneCVars_ = document_.scene().cvars;
    instance_ = noIndex;
    drawFocus_.forgetScene();
    viewIndex_ = 0;
    builder_ = {};
    records_ = runner_->history().records();
    atHead_ = true;
    cursor_ = headOf(records_);
    state_ = &builder_.seek(records_, cursor_);
    steppingFrom_.reset();
    settled_ = false;
}

std::vector<CVarWrite> Workspace::usersCVars(CVarSource strongest) const {
    std::vector<CVarWrite> writes;
    for (const CVarInfo& info : hasScene() ? allCVars() : std::span<const CVarInfo>()) {
        const CVarWrite write{info.id, state_->game.cvars.value(info.id), state_->game.cvars.setBy(info.id)};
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
    EngineOptions options{.workers = workers_, .cvars = usersCVars(CVarSource::Console), .watched = watchedActor()};
    background_.start([this, scene = document_.sceneToStore(), assets = document_.assets(),
                       options = std::move(options), revision = document_.revision(),
                       ticket = ++lastRestart_]() mutable {
        // The document has checked it.
        auto runner = std::make_shared<Runner>(prepareScene(std::move(scene), nullptr, assets).value(), options,
                                               [this] { noteEngineNews(); });
        QMetaObject::invokeMethod(this, [this, runner = std::move(runner), revision, ticket]() mutable {
            if (ticket != lastRestart_ || revision != document_.revision()) {
                retire(std::move(runner));
                return ticket == lastRestart_ ? restart() : void();
            }
            restarting_ = false;
            wasRestarted_ = true;
            adopt(std::move(runner));
            const bool plays = playing_;
            breakpoints_.forgetRun();
            plays ? runner_->play() : runner_->runTo(1);
            Q_EMIT sceneChanged();
            Q_EMIT selectionChanged();

            pull();
        });
    });
}

/// Stopping an engine waits for its frame and frees its scene, so another thread does it.
void Workspace::retire(std::shared_ptr<Runner> runner) {
    background_.start([runner = std::move(runner)]() mutable { runner.reset(); });
}

} // namespace fl
