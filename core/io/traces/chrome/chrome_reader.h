// Chrome's Trace Event JSON, as programs really write it.
#pragma once

#include "core/io/traces/trace_file.h"

namespace fl {

/// The text is valid UTF-8, and its first character is `[` or `{`.
[[nodiscard]] Result<TraceFile> readChromeTrace(std::string text, const Progress& progress);

} // namespace fl
