#include "core/engine/open_frame.h"

namespace fl {

RecordPtr OpenFrame::makeRecord(const std::shared_ptr<const RecordContext>& context,
                                std::vector<OpenIdle> idling) const {
    const auto milliseconds = [this](Tick length) {
        return static_cast<double>(length) * clock.nanosecondsPerTick / 1e6;
    };
    const auto record = std::make_shared<FrameRecord>();
    record->index = index;
    record->phasesDone = phasesStarted;
    record->context = context;
    record->commands = commands;
    record->cvarChanges = cvarChanges;
    record->clock = clock;
    record->start = clock.timeOf(began);
    record->end = clock.timeOf(std::max({began, gameEnded, renderEnded}));
    const LaneWriter::TaskTime& render = recording->lane(renderLane).taskTime;
    const Tick renderTicks = render.total;
    const Tick rhiTicks = recording->lane(rhiLane).taskTime.total;
    record->ms = {.frame = milliseconds(std::max({openingTicks + gameTicks + syncTicks, renderTicks, rhiTicks})),
                  .game = milliseconds(gameTicks - gameSnapshotTicks),
                  .gameWait = milliseconds(gameWaitTicks),
                  .sync = milliseconds(syncWaitTicks),
                  .gameOverhead = milliseconds(openingTicks + gameSnapshotTicks + syncTicks - syncWaitTicks),
                  .render = milliseconds(renderTicks - renderSnapshotTicks - standInWaitTicks),
                  .renderWait = milliseconds(std::max(render.blocked.load(), standInWaitTicks) - standInWaitTicks),
                  .renderOverhead = milliseconds(renderSnapshotTicks + standInWaitTicks),
                  .rhi = milliseconds(rhiTicks - freeingTicks),
                  .clusters = milliseconds(clusterTicks)};
    record->counters = countersOf(*recording);
    record->stateHash = record->isFinal() ? gameHash + renderHash : 0;
    record->bytes = sizeof(FrameRecord) + commands.size() * sizeof(LoggedCommand);
    if (recording->keepsEvents()) {
        record->storage = recording;
        record->lanes = recording->capture();
        record->omitted = recording->omitted();
        const double eventTicks = static_cast<double>(recording->eventCount()) * Recording::ticksPerEvent();
        record->ms.recording = milliseconds(static_cast<Tick>(eventTicks) + gameSnapshotTicks + renderSnapshotTicks +
                                            publishingTicks + freeingTicks);
        record->idling = std::move(idling);
        record->ticks = ticks;
        record->visibility = visibility;
        record->instanceSets = instanceSets;
        record->drawing = drawing;
        record->bytes += recording->bytes() + record->columnBytes();
        if (start) {
            record->keyframe = std::make_shared<const Keyframe>(Keyframe{start->game.rows, start->render.rows});
            record->bytes += start->game.newBytes + start->render.newBytes;
        }
    }
    return record;
}

} // namespace fl
