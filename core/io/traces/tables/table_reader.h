// The CSV exports of Unreal Insights and of Tracy: one row for each event, or one for each timer.
#pragma once

#include "core/io/traces/trace_file.h"

namespace fl {

/// If the events have ids in place of names, the tables of names are looked for beside `path`.
[[nodiscard]] Result<TraceFile> readTraceTable(std::string_view text, const std::string& path,
                                               const Progress& progress);

} // namespace fl
