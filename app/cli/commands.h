// framelens-cli's commands. Each gives the exit status. docs/command-line.md has their output.
#pragma once

#include "app/cli/source.h"

namespace fl {

[[nodiscard]] Result<int> runCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<int> replayCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> explainCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> compareCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> whatIfCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> findingsCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> inspectCaptureCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> inspectModelCommand(const CliArguments& arguments, std::ostream& out);
[[nodiscard]] Result<> demosCommand(const CliArguments& arguments, std::ostream& out);
[[nodiscard]] Result<> cvarsCommand(const CliArguments& arguments, std::ostream& out);

} // namespace fl
