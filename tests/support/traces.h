// Traces of real runs, for tests.
#pragma once

#include "core/analysis/timing/trace_builder.h"
#include "core/tasks/scheduler.h"

#include <stdexcept>

namespace fl::test {

/// Runs `script` on the game thread of a new scheduler, and gives all that was recorded up to its shutdown.
inline Trace traceOfScript(int workers, const std::function<void(Scheduler&)>& script) {
    const auto recording = std::make_shared<Recording>(std::make_shared<BlockPool>(), firstWorkerLane + workers);
    const auto record = std::make_shared<FrameRecord>();
    record->clock = {now(), 1, {}};
    {
        Scheduler scheduler(workers);
        const Scheduler::GameThreadScope game(scheduler);
        const RecordingScope scope(recording, gameLane, 0);
        script(scheduler);
    }
    record->lanes = recording->capture();
    return buildTrace(std::array<RecordPtr, 1>{record});
}

/// The last with that name, and if one is given, that subject.
inline std::uint32_t taskNamed(const Trace& trace, std::string_view name, std::uint32_t subject = noIndex) {
    for (auto task = static_cast<std::uint32_t>(trace.tasks.size()); task-- > 0;) {
        if (trace.names[trace.tasks[task].name] == name &&
            (subject == noIndex || trace.tasks[task].subject == subject)) {
            return task;
        }
    }
    throw std::runtime_error("The trace has no task " + std::string(name));
}

inline std::string joined(const std::vector<Message>& sentences) {
    std::string text;
    for (const Message& sentence : sentences) {
        text += sentence.english() + ' ';
    }
    return text;
}

} // namespace fl::test
