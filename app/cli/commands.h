// framelens-cli's commands. Each gives the exit status. docs/command-line.md has their output.
#pragma once

#include "app/cli/source.h"
#include "core/findings/budget.h"

namespace fl {

[[nodiscard]] Result<int> runCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<int> replayCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> explainCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> compareCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> whatIfCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> findingsCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> treeCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> fixCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> costsCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> inspectCaptureCommand(const CliArguments& arguments, Terminal& terminal);
[[nodiscard]] Result<> inspectModelCommand(const CliArguments& arguments, std::ostream& out);
[[nodiscard]] Result<> demosCommand(const CliArguments& arguments, std::ostream& out);
[[nodiscard]] Result<> cvarsCommand(const CliArguments& arguments, std::ostream& out);

/// Writes the files of --html and --csv, and prints.
[[nodiscard]] Result<> reportFindings(const CliArguments& arguments, const Findings& findings, ReportFiles& files,
                                      Terminal& terminal);
/// Ends the output of `run`, and gives its status. A budget that was passed is also said on standard error, where a
/// build's log shows it.
int reportBudgets(std::span<const BudgetOutcome> outcomes, bool asJson, Terminal& terminal);

} // namespace fl
