// Which spans or instants mark a trace's frames.
#pragma once

#include "core/profiles/profile.h"

namespace fl {

/// Names that recur steadily and are near the top of their thread, with a bonus for words such as "Frame".
[[nodiscard]] std::vector<MarkerCandidate> likelyMarkers(const TraceFile& file);

/// The name as the file has it, less its number if it has one in each frame. Empty for no marker.
[[nodiscard]] Result<std::string> chooseMarker(const TraceFile& file, const MarkerChoice& choice);

/// For each of the trace's names, whether it is the marker's.
[[nodiscard]] std::vector<bool> namesOfMarker(const Trace& trace, std::string_view marker);

/// `limitingThread` is the marker's. The last frame ends with its marker, or after an instant, with the trace. If that
/// marker's end is a guess, it is no frame.
[[nodiscard]] Result<std::vector<TraceFrame>> framesMarkedBy(const Trace& trace, std::string_view marker);

} // namespace fl
