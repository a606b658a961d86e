#include "core/cvars/cvars.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace fl {

std::string_view nameOf(CVarSource source) {
    switch (source) {
    case CVarSource::Constructor: return "Constructor";
    case CVarSource::Scalability: return "Scalability";
    case CVarSource::ProjectSetting: return "ProjectSetting";
    case CVarSource::SystemSettingsIni: return "SystemSettingsIni";
    case CVarSource::DeviceProfile: return "DeviceProfile";
    case CVarSource::ConsoleVariablesIni: return "ConsoleVariablesIni";
    case CVarSource::Commandline: return "Commandline";
    case CVarSource::Code: return "Code";
    case CVarSource::Console: return "Console";
    }
    unreachable();
}

Result<CVar> findCVar(std::string_view name) {
    name = trimmed(name);
    const auto all = allCVars();
    const auto info = std::ranges::find(all, lowered(name), [](const CVarInfo& each) { return lowered(each.name); });
    if (info == all.end()) {
        return fail(unknownName(say("CVar"), name, namesOf(all)));
    }
    return info->id;
}

Result<CVarWrite> parseCVarWrite(std::string_view name, std::string_view value, CVarSource source) {
    const Result<CVar> cvar = findCVar(name);
    if (!cvar) {
        return tl::unexpected(cvar.error());
    }
    const CVarInfo* info = &infoOf(*cvar);
    const std::string text = lowered(trimmed(value));
    std::optional<double> number = parseNumber(text);
    if (info->type == CVarType::Bool && (text == "true" || text == "false")) {
        number = text == "true" ? 1 : 0;
    }
    if (number && *number >= info->min && *number <= info->max &&
        (info->type == CVarType::Float || *number == std::floor(*number))) {
        return CVarWrite{info->id, *number + 0.0, source}; // Adding 0 turns -0 into 0.
    }
    if (info->type == CVarType::Bool) {
        return fail(say("%1 takes 0 or 1, not \"%2\".", info->name, value));
    }
    if (info->type == CVarType::Int) {
        return fail(say("%1 takes a whole number from %2 to %3, not \"%4\".", info->name, info->min, info->max, value));
    }
    return fail(say("%1 takes a number from %2 to %3, not \"%4\".", info->name, info->min, info->max, value));
}

Result<CVarWrite> parseCVarAssignment(std::string_view assignment, CVarSource source) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        return fail(say("\"%1\" is not of the form NAME=VALUE.", assignment));
    }
    return parseCVarWrite(assignment.substr(0, equals), assignment.substr(equals + 1), source);
}

CVars::CVars() {
    for (const CVarInfo& info : allCVars()) {
        values_[info.id] = info.defaultValue;
    }
}

bool CVars::set(const CVarWrite& write) {
    if (write.source < setBy(write.cvar)) {
        return false;
    }
    values_[write.cvar] = write.value;
    sources_[write.cvar] = write.source;
    return true;
}

void CVars::reset(CVar cvar) {
    values_[cvar] = infoOf(cvar).defaultValue;
    sources_[cvar] = CVarSource::Constructor;
}

} // namespace fl
