#pragma once

#include "core/analysis/state/frame_state.h"

#include <stop_token>

namespace fl {

using SubjectNames = std::function<std::string(std::uint32_t)>;

/// The paths of a state's components. It keeps what it needs, and any thread may call it.
[[nodiscard]] SubjectNames subjectNamesOf(const FrameState& state);

struct TraceOptions {
    SubjectNames subjectNames;
    /// If a stop is requested, the result is empty.
    std::stop_token stop;
    std::function<void(double share)> progress;
};

[[nodiscard]] TraceFrame traceFrameOf(const FrameRecord& record);

/// The counter of tasks that are queued for the workers. The others have the names of the frames' counters.
inline constexpr std::string_view queuedTasksCounter = "tasks.queued";

/// The spans, tasks, loops and counters of consecutive records, with a thread for each lane. Times are the engine's.
/// A task's prerequisites may be in the frame before its own, so include that frame to have them all.
[[nodiscard]] Trace buildTrace(std::span<const RecordPtr> records, const TraceOptions& options = {});

} // namespace fl
