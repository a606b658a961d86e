// From a command line's words to an engine's options.
#pragma once

#include "app/arguments/arguments.h"
#include "core/engine/engine.h"

namespace fl {

[[nodiscard]] inline Result<EngineOptions> engineOptionsFor(const SourceArguments& arguments) {
    EngineOptions options{.workers = arguments.workers};
    for (const std::string& assignment : arguments.assignments) {
        const Result<CVarWrite> write = parseCVarAssignment(assignment, CVarSource::Commandline);
        if (!write) {
            return tl::unexpected(write.error());
        }
        options.cvars.push_back(*write);
    }
    return options;
}

} // namespace fl
