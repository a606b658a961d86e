// inspect, run, findings and compare, where the source is another program's trace.
#pragma once

#include "app/cli/terminal.h"

namespace fl {

[[nodiscard]] Result<int> traceCommand(const CliArguments& arguments, Terminal& terminal);

} // namespace fl
