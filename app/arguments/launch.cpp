#include "app/arguments/launch.h"

namespace fl {

Result<LaunchOptions> launchOptionsFor(const SourceArguments& arguments) {
    LaunchOptions options{{.workers = arguments.workers}};
    CVars assigned;
    for (const std::string& assignment : arguments.assignments) {
        const Result<CVarWrite> write = parseCVarAssignment(assignment, CVarSource::Commandline);
        if (!write) {
            return tl::unexpected(write.error());
        }
        assigned.set(options.engine.cvars.emplace_back(*write));
    }
    return readIniFiles(arguments.iniFiles)
        .and_then([&](std::vector<IniFile> files) {
            options.iniFiles = std::move(files);
            return resolveIni(options.iniFiles, arguments.iniChoices, assigned);
        })
        .map([&](std::vector<IniEntry> entries) {
            for (const IniEntry& entry : entries) {
                if (entry.write && entry.outcome == IniOutcome::Applied) {
                    options.engine.cvars.push_back(*entry.write);
                }
            }
            options.iniEntries = std::move(entries);
            return std::move(options);
        });
}

} // namespace fl
