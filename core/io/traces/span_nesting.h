// Puts the spans of one thread of another program's trace in rows, and says what did not fit.
#pragma once

#include "core/base/result.h"
#include "core/record/trace.h"

namespace fl {

struct NestedSpans {
    std::vector<std::vector<TraceSpan>> rows; ///< By depth.
    std::vector<TraceSpan> overlapping;       ///< They cross the end of another.
    std::size_t trimmed = 0;
    std::size_t blurred = 0; ///< Coarse timestamps have put them where they cannot have been.
};

/// `spans` are by start, the outer before the inner. It fails if they nest too deeply, or if their timestamps are too
/// coarse to give their order.
[[nodiscard]] Result<NestedSpans> nestImportedSpans(std::span<const TraceSpan> spans, const std::string& thread);

} // namespace fl
