#include "core/engine/open_frame.h"

namespace fl {
namespace {

FrameTimes timesOf(const OpenFrame& frame) {
    using enum SpanKind;
    const std::span<const LaneWriter> lanes = frame.recording->lanes();
    const auto milliseconds = [&frame](auto ticks) {
        return static_cast<double>(ticks) * frame.clock.nanosecondsPerTick / 1e6;
    };
    const auto timeOn = [&](std::size_t lane, auto... kinds) { return milliseconds((lanes[lane].time(kinds) + ...)); };

    FrameTimes ms{.game = timeOn(gameLane, Work, Wait),
                  .gameWait = timeOn(gameLane, Wait),
                  .gameOverhead = timeOn(gameLane, Overhead) + milliseconds(frame.openingTicks + frame.publishingTicks),
                  .render = timeOn(renderLane, Work, Wait),
                  .renderWait = timeOn(renderLane, Wait),
                  .rhi = timeOn(rhiLane, Work, Wait),
                  .wall = milliseconds(frame.openingTicks + frame.gameWallTicks),
                  .standIn = timeOn(standInLane, Work),
                  .clusters = milliseconds(frame.clusterTicks)};
    ms.frame = ms.lengthOfThreads(frame.isSerial);
    for (const Lane lane : {gameLane, renderLane, rhiLane}) {
        ms.descheduled = std::max(ms.descheduled, timeOn(lane, Descheduled));
    }
    for (const Lane lane : {renderLane, rhiLane, standInLane}) {
        ms.wall = std::max(ms.wall, timeOn(lane, Work, Wait, Overhead, Descheduled));
    }
    if (frame.recording->keepsEvents()) {
        const double eventTicks = static_cast<double>(frame.recording->eventCount()) * Recording::ticksPerEvent();
        ms.recording = milliseconds(eventTicks) + milliseconds(frame.publishingTicks);
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            ms.recording += timeOn(lane, Overhead);
            ms.work += lane != standInLane ? timeOn(lane, Work) : 0;
        }
    }
    return ms;
}

} // namespace

RecordPtr OpenFrame::makeRecord(std::vector<OpenIdle> idling) const {
    const auto record = std::make_shared<FrameRecord>();
    record->index = index;
    record->phasesDone = phasesStarted;
    record->context = context;
    record->commands = commands;
    record->cvarChanges = cvarChanges;
    record->clock = clock;
    record->start = clock.timeOf(began);
    record->end = clock.timeOf(std::max({began, gameEnded, renderEnded, standInEnded}));
    record->ms = timesOf(*this);
    record->counters = countersOf(*recording);
    record->stateHash = record->isFinal() ? gameHash + renderHash : 0;
    record->bytes = sizeof(FrameRecord) + commands.size() * sizeof(LoggedCommand);
    if (recording->keepsEvents()) {
        record->storage = recording;
        record->lanes = recording->capture();
        record->omitted = recording->omitted();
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
