#include "widgets/workspace/run/opening.h"

#include "core/assets/lods/build_cache.h"
#include "core/io/file_reading.h"
#include "core/io/scene/scene_file.h"
#include "core/model/scene/scene_query.h"
#include "widgets/common/words.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/breakpoints.h"
#include "widgets/workspace/run/frame_source.h"
#include "widgets/workspace/run/session.h"
#include "widgets/workspace/run/transport.h"
#include "widgets/workspace/selection.h"
#include "widgets/workspace/view_choices.h"

namespace fl {

struct Opening::Loaded {
    RunPlan origin;
    std::shared_ptr<FrameSource> frames;
    Scene scene;
    std::optional<Message> lock; ///< Why a capture cannot be run.
    std::optional<ObjectId> selection;
    SceneStore::FilesAsRead files;
};

Opening::Opening(const OpeningParts& parts, Jobs& chores) : parts_(parts), loading_(chores) {}

/// On another thread.
Result<Opening::Loaded> Opening::load(const OpenRequest& request, std::size_t historyBudget,
                                      const Progress& progress) const {
    Loaded loaded;
    if (SceneStore::hasFileOfItsOwn(request)) {
        // Before it is read, so that a change in between counts as a change.
        loaded.files.sceneHash = contentHashOf(toQt(request.source));
    }
    const auto noteChanges = [&loaded](const ImportDesc& import, const Message& changes) {
        loaded.files.modelChanges[import.name] = changes;
    };
    Result<FileContents> contents =
        readFile(request.source, {.scene = {.scale = request.scale,
                                            .progress = progress,
                                            .virtualizes = request.virtualize,
                                            .buildCache = usersBuildCache(),
                                            .onModelChanged = noteChanges},
                                  .mostCaptureBytes = std::max(historyBudget, usualCaptureMemory)});
    if (!contents) {
        return tl::unexpected(contents.error());
    }
    if (auto* capture = std::get_if<Capture>(&*contents)) {
        if (Result<RunPlan> plan = planOf(*capture)) {
            loaded.origin = std::move(*plan);
        } else {
            loaded.lock = plan.error().message;
        }
        loaded.scene = lastSceneOf(*capture);
        loaded.frames = std::make_shared<CapturedFrames>(std::move(*capture));
    } else if (const auto* scene = std::get_if<PreparedScenePtr>(&*contents)) {
        loaded.origin = {*scene, request.cvars};
        loaded.scene = (*scene)->scene;
    } else {
        return fail(say("%1: It is not a scene, a model or a capture.", request.source));
    }
    loaded.selection = loaded.scene.viewpoint.selection;
    if (!request.select.empty()) {
        const Result<ObjectId> chosen = findObjectByPath(loaded.scene, request.select);
        if (!chosen) {
            return tl::unexpected(chosen.error());
        }
        loaded.selection = *chosen;
    }
    if (!loaded.frames && !progress.stop.stop_requested()) {
        const auto watched = loaded.selection ? std::optional(loaded.selection->actor) : std::nullopt;
        loaded.frames = parts_.session().startEngine(
            loaded.origin.scene,
            {.workers = request.workers, .historyBytes = historyBudget, .cvars = request.cvars, .watched = watched});
    }
    return loaded;
}

void Opening::open(OpenRequest request) {
    const auto work = [this, request, budget = parts_.session().historyBudget()](Job& job) {
        return load(request, budget, job.asProgress());
    };
    const auto done = [this, request = std::move(request),
                       revision = parts_.document().revision()](Result<Loaded> loaded) {
        if (loaded && revision != parts_.document().revision() && parts_.document().isModified()) {
            loaded =
                fail(say("%1 was not opened, because you edited this scene while it was loading.", request.source));
        }
        if (loaded) {
            finishOpen(request, std::move(*loaded));
        } else {
            parts_.playhead().announceChange();
            Q_EMIT failed(plainText(loaded.error().message));
        }
    };
    loading_.start({}, work, done);
    parts_.playhead().announceChange();
}

void Opening::cancel() {
    if (isOpening()) {
        loading_.stop();
        parts_.playhead().announceChange();
    }
}

void Opening::finishOpen(const OpenRequest& request, Loaded loaded) {
    Q_EMIT replacing();
    const Capture* capture = loaded.frames->capture();

    source_ = request.source;
    wasCapture_ = capture != nullptr;

    parts_.choices().forgetRun();
    parts_.document().reset(
        std::move(loaded.scene),
        wasCapture_ ? capture->context->withAssets(lastAssetsOf(*capture)) : loaded.origin.scene->context, loaded.lock);
    parts_.selection().reset(loaded.selection ? std::vector{*loaded.selection} : std::vector<ObjectId>());
    parts_.session().begin(std::move(loaded.origin), loaded.frames);
    parts_.breakpoints().forgetScene();
    parts_.store().noteOpened(request, std::move(loaded.files));
    if (Runner* runner = parts_.session().runner(); runner != nullptr && request.pauseAfter) {
        runner->runTo(*request.pauseAfter);
    } else if (runner != nullptr) {
        runner->play();
    }
    announceScene();
    Q_EMIT opened();
    if (capture == nullptr) {
        parts_.transport().pull();
        parts_.store().reportModels(parts_.document().scene().imports);
        return;
    }
    parts_.playhead().moveTo({std::max(request.pauseAfter.value_or(noIndex), 1U) - 1});
    if (capture->warning) {
        parts_.notices().fail(plainText(*capture->warning));
    }
}

void Opening::announceScene() {
    parts_.playhead().announceScene();
    parts_.selection().announce();
}

} // namespace fl
