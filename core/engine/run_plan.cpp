#include "core/engine/run_plan.h"

#include "core/engine/engine.h"
#include "core/engine/snapshot.h"

namespace fl {

EngineOptions RunPlan::options() const {
    return {.workers = workers, .cvars = cvars, .replay = commands};
}

SnapshotPtr runUpTo(const RunPlan& plan, std::uint32_t frame, const Progress& progress) {
    SnapshotPtr from = plan.shortcut && plan.shortcut->nextFrame <= frame ? plan.shortcut : nullptr;
    if (from && from->nextFrame == frame) {
        return from;
    }
    EngineOptions options = plan.options();
    options.recording = false;
    options.historyBytes = 0;
    std::optional<Engine> engine;
    if (from) {
        engine.emplace(from, std::move(options));
    } else {
        engine.emplace(plan.scene, std::move(options));
    }
    for (const std::uint32_t first = engine->position().frame; engine->position().frame < frame; engine->runFrame()) {
        if (!progress.reached(static_cast<double>(engine->position().frame - first) / (frame - first))) {
            return nullptr;
        }
    }
    return engine->snapshot();
}

RecordPtr rerunWatching(const RunPlan& plan, std::uint32_t frame, ActorId actor, const std::stop_token& stop) {
    // From the frame before if that is near, so that the times are not those of cold code.
    const bool isAtShortcut = plan.shortcut && plan.shortcut->nextFrame == frame;
    const SnapshotPtr start = runUpTo(plan, frame == 0 || isAtShortcut ? frame : frame - 1, {stop});
    if (!start) {
        return nullptr;
    }
    Engine engine(start, {.workers = 0, .replay = plan.commands, .watched = actor});
    while (engine.position().frame <= frame) {
        engine.runFrame();
    }
    engine.stop();
    return engine.history().find(frame);
}

} // namespace fl
