// The critical path of a trace that has flows in place of tasks.
//
// It is found backwards, along a thread until a flow arrives that the thread was free to take, and then from where that
// flow left. It ends where a thread was idle and no flow says why it began to work.
#pragma once

#include "core/analysis/timing/critical_path.h"

namespace fl {

/// Back to the frame's start. Empty if the trace has no flows.
[[nodiscard]] CriticalPath flowPathOfFrame(const Trace& trace, const TraceFrame& frame);
/// Up to the end of a span, from the start of the frame that it began in, or of the trace.
[[nodiscard]] CriticalPath flowPathTo(const Trace& trace, SpanRef span);
/// Of those that a flow leads to, the one that ends last.
[[nodiscard]] std::optional<SpanRef> lastFlowTarget(const Trace& trace);

/// The flows that arrive in a span, or leave from it, those of its children included. At most `most`.
[[nodiscard]] std::vector<const TraceFlow*> flowsOf(const Trace& trace, SpanRef span, bool leaving, std::size_t most);

} // namespace fl
