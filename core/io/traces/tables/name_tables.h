// The files in which Unreal Insights exports the names of timers and threads, for events that have only their ids.
#pragma once

#include "core/io/traces/tables/csv_rows.h"
#include "core/io/traces/trace_file.h"

#include <map>

namespace fl {

enum class NameKind : std::uint8_t { Timer, Thread };

struct ExportedNames {
    std::string path; ///< Empty if there is none.
    std::map<std::string, std::string, std::less<>> namesById;
    Message note; ///< For the user, on where the names came from.
};

[[nodiscard]] bool isEventHeader(const CsvRows& rows);

/// The table beside the events that is of the same capture. Each capture numbers its timers afresh, so another's table
/// would give wrong names. It fails, and names the files, if that is in doubt.
[[nodiscard]] Result<ExportedNames> namesBeside(const std::string& eventsPath, NameKind kind);

} // namespace fl
