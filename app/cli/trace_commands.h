// inspect, run, findings and compare, where the source is another program's trace.
#pragma once

#include "app/cli/terminal.h"
#include "core/profiles/profile.h"

namespace fl {

/// What is doubtful in it is warned of.
[[nodiscard]] Result<ProfilePtr> openTrace(const std::string& path, const std::string& process,
                                           const MarkerChoice& choice, Terminal& terminal);

[[nodiscard]] Result<int> traceCommand(const CliArguments& arguments, Terminal& terminal);

} // namespace fl
