// framelens-cli's commands. Each prints nothing unless it succeeds. docs/command-line.md has their output.
#pragma once

#include "app/arguments/launch.h"

#include <iosfwd>

namespace fl {

/// A scene, and options for an engine that keeps only a little history.
struct Launch {
    PreparedScenePtr scene;
    EngineOptions options;
};

[[nodiscard]] Result<> runCommand(const CliArguments& arguments, const Launch& launch, std::ostream& out);
[[nodiscard]] Result<> explainCommand(const CliArguments& arguments, const Launch& launch, std::ostream& out);
[[nodiscard]] Result<> inspectCommand(const CliArguments& arguments, std::ostream& out);
[[nodiscard]] Result<> demosCommand(const CliArguments& arguments, std::ostream& out);
[[nodiscard]] Result<> cvarsCommand(const CliArguments& arguments, std::ostream& out);

/// Keeps to t.MaxFPS, if that is set, and stops the engine at the end. `goesOn` is asked before each frame.
void runFrames(Engine& engine, std::uint32_t frames, const std::function<bool()>& goesOn = {});

/// Text from a file as it is safe to print: control characters would be commands to a terminal.
[[nodiscard]] std::string printable(std::string text);

} // namespace fl
