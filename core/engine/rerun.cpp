#include "core/engine/rerun.h"

#include "core/engine/snapshot.h"

namespace fl {

RecordPtr rerunWatching(const SnapshotPtr& start, std::span<const RecordPtr> records, ActorId actor,
                        const std::stop_token& stop) {
    EngineOptions options{.workers = 0, .historyBytes = 0};
    for (const RecordPtr& record : records) {
        std::ranges::copy_if(record->commands, std::back_inserter(options.replay),
                             [&](const LoggedCommand& each) { return !each.timed && each.frame >= start->nextFrame; });
    }
    Engine engine(start, std::move(options));
    const std::uint32_t wanted = records.back()->index;
    while (engine.position().frame <= wanted && !stop.stop_requested()) {
        // From the frame before, so that the times are not those of cold code.
        engine.watch(engine.position().frame + 1 >= wanted ? std::optional(actor) : std::nullopt);
        engine.runFrame();
    }
    engine.stop();
    return engine.history().find(wanted);
}

} // namespace fl
