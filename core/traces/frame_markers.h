// Which spans or instants mark a trace's frames.
#pragma once

#include "core/traces/profile.h"

namespace fl {

/// Names that recur steadily and are near the top of their thread, with a bonus for words such as "Frame".
[[nodiscard]] std::vector<MarkerCandidate> likelyMarkers(const TraceFile& file);

/// The name as the file has it, or empty for no marker.
[[nodiscard]] Result<std::string> chooseMarker(const TraceFile& file, const MarkerChoice& choice);

/// `limitingThread` is the marker's. The last frame ends with its marker, or after an instant, with the trace.
[[nodiscard]] Result<std::vector<TraceFrame>> framesMarkedBy(const Trace& trace, std::string_view marker);

} // namespace fl
