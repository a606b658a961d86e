// From a command line's words to an engine's options.
#pragma once

#include "app/arguments/arguments.h"
#include "core/engine/engine.h"
#include "core/io/ini/ini_cvars.h"

namespace fl {

struct LaunchOptions {
    EngineOptions engine;
    std::vector<IniFile> iniFiles;
    std::vector<IniEntry> iniEntries; ///< What came of their lines, given the assignments.
};

[[nodiscard]] Result<LaunchOptions> launchOptionsFor(const SourceArguments& arguments);

} // namespace fl
