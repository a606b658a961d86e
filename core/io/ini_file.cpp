#include "core/io/ini_file.h"

#include "core/base/text.h"
#include "core/io/text_file.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace fl {

namespace {

constexpr std::size_t mostIniLines = 1'000'000;
constexpr std::string_view profileSuffix = " deviceprofile";

bool sameName(std::string_view a, std::string_view b) {
    return a.size() == b.size() && lowered(a) == lowered(b);
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return trimmed(line);
}

std::string_view withoutComment(std::string_view line) {
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        quoted = quoted != (line[at] == '"');
        const bool beginsWord = at == 0 || line[at - 1] == ' ' || line[at - 1] == '\t';
        if (!quoted && (line[at] == ';' || (beginsWord && (line[at] == '#' || line.substr(at, 2) == "//")))) {
            return trimmed(line.substr(0, at));
        }
    }
    return line;
}

std::string unquoted(std::string_view text) {
    text = trimmed(text);
    return std::string(text.size() > 1 && text.starts_with('"') && text.ends_with('"') ? text.substr(1, text.size() - 2)
                                                                                       : text);
}

IniLine splitAssignment(IniLine line, std::string_view text) {
    const std::size_t equals = std::min(text.find('='), text.size());
    line.key = trimmed(text.substr(0, equals));
    line.value = unquoted(text.substr(std::min(equals + 1, text.size())));
    return line;
}

/// Carries out each "-Key=Value" and "!Key" on the lines before it.
void takeBack(std::vector<IniLine>& lines) {
    std::set<std::string> removed;
    std::vector<IniLine> kept;
    for (IniLine& line : std::views::reverse(lines)) {
        const char sign = line.key.front();
        line.key = trimmed(
            std::string_view(line.key).substr(std::string_view("+-.!").find(sign) != std::string_view::npos ? 1 : 0));
        const std::string key = lowered(line.section + '\n' + line.key);
        if (sign == '-' || sign == '!') {
            removed.insert(sign == '!' ? key : key + '\n' + lowered(line.value));
        } else if (!removed.contains(key) && !removed.contains(key + '\n' + lowered(line.value))) {
            kept.push_back(std::move(line));
        }
    }
    lines.assign(std::make_move_iterator(kept.rbegin()), std::make_move_iterator(kept.rend()));
}

std::string_view profileOf(std::string_view section) {
    return lowered(section).ends_with(profileSuffix) ? trimmed(section.substr(0, section.size() - profileSuffix.size()))
                                                     : std::string_view();
}

std::string_view levelOf(std::string_view section) {
    const std::size_t at = section.rfind('@');
    return at != std::string_view::npos ? section.substr(at + 1) : std::string_view();
}

std::optional<CVarSource> sourceOfSection(const std::string& section, const IniChoices& choices) {
    const std::string name = lowered(section);
    if (name == "startup") {
        return CVarSource::ConsoleVariablesIni;
    }
    if (name == "systemsettings" || name == "consolevariables") {
        return CVarSource::SystemSettingsIni;
    }
    if (name == "/script/engine.renderersettings") {
        return CVarSource::ProjectSetting;
    }
    return sameName(levelOf(section), choices.level) ? std::optional(CVarSource::Scalability) : std::nullopt;
}

/// The profile and those that it builds on, the most basic first.
std::vector<std::string> profileChain(std::span<const IniFile> files, std::string profile) {
    std::vector<std::string> chain;
    while (!profile.empty() && chain.size() < 32 && std::ranges::count(chain, lowered(profile)) == 0) {
        chain.insert(chain.begin(), lowered(std::exchange(profile, {})));
        for (const IniFile& file : files) {
            for (const IniLine& line : file.lines) {
                profile = sameName(line.key, "BaseProfileName") && sameName(profileOf(line.section), chain.front())
                              ? line.value
                              : profile;
            }
        }
    }
    return chain;
}

/// Unreal also takes these words for 1 and 0, and a float written as in C++.
std::string asNumberText(const std::string& value) {
    const std::string text = lowered(value);
    if (text == "true" || text == "on" || text == "yes") {
        return "1";
    }
    if (text == "false" || text == "off" || text == "no") {
        return "0";
    }
    return text.ends_with('f') && parseNumber(text.substr(0, text.size() - 1)) ? text.substr(0, text.size() - 1)
                                                                               : value;
}

IniEntry entryFor(const IniFile& file, const IniLine& line, CVarSource source) {
    IniEntry entry{file.name, line, source};
    if (!std::ranges::any_of(allCVars(), [&](const CVarInfo& info) { return sameName(info.name, line.key); })) {
        entry.why = say("FrameLens has no such CVar.");
    } else if (const Result<CVarWrite> write = parseCVarWrite(line.key, asNumberText(line.value), source)) {
        entry.write = *write;
    } else {
        entry.why = write.error().message;
    }
    return entry;
}

std::vector<IniEntry> entriesOf(std::span<const IniFile> files, const IniChoices& choices) {
    std::vector<IniEntry> entries;
    for (const IniFile& file : files) {
        for (const IniLine& line : file.lines) {
            if (const std::optional<CVarSource> source = sourceOfSection(line.section, choices)) {
                entries.push_back(entryFor(file, line, *source));
            }
        }
    }
    for (const std::string& profile : profileChain(files, choices.profile)) {
        for (const IniFile& file : files) {
            for (const IniLine& line : file.lines) {
                if (sameName(line.key, "CVars") && sameName(profileOf(line.section), profile)) {
                    entries.push_back(entryFor(file, splitAssignment(line, line.value), CVarSource::DeviceProfile));
                }
            }
        }
    }
    return entries;
}

} // namespace

Result<IniFile> parseIni(std::string_view text, std::string name) {
    IniFile file{std::move(name)};
    if (trimmed(text).empty()) {
        return fail(say("%1: %2", file.name, say("It is empty.")));
    }
    std::optional<std::string> section;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::size_t first = number;
        std::string line(withoutComment(takeLine(text)));
        for (; line.ends_with('\\') && !text.empty() && !trimmed(text.substr(0, 1)).starts_with('['); ++number) {
            line.pop_back();
            line += withoutComment(takeLine(text));
        }
        if (number > mostIniLines) {
            return fail(say("%1: %2", file.name, say("It has more than %1 lines.", mostIniLines)));
        }
        if (line.starts_with('[') && line.find(']') != std::string::npos) {
            section = trimmed(std::string_view(line).substr(1, line.find(']') - 1));
        } else if (line.starts_with('[') || (!line.empty() && !section)) {
            return fail(say("%1, line %2: %3", file.name, first,
                            say("A section's name in [ ] is expected here, as in [SystemSettings].")));
        } else if (section && !line.empty() && !line.starts_with('=')) {
            file.lines.push_back(splitAssignment({first, *section}, line));
        }
    }
    takeBack(file.lines);
    return file;
}

Result<IniFile> readIniFile(const std::string& path) {
    const Result<std::string> text = readTextFile(pathFromUtf8(path));
    return text ? parseIni(*text, path) : fail(say("%1: %2", path, text.error().message));
}

std::vector<std::string> deviceProfilesOf(std::span<const IniFile> files) {
    std::set<std::string> names;
    for (const IniFile& file : files) {
        std::ranges::for_each(file.lines, [&](const IniLine& line) { names.emplace(profileOf(line.section)); });
    }
    names.erase("");
    return {names.begin(), names.end()};
}

bool hasScalabilityGroups(std::span<const IniFile> files) {
    return std::ranges::any_of(files, [](const IniFile& file) {
        return std::ranges::any_of(file.lines, [](const IniLine& line) { return !levelOf(line.section).empty(); });
    });
}

Result<std::vector<IniEntry>> resolveIni(std::span<const IniFile> files, const IniChoices& choices, CVars cvars) {
    const auto isAmong = [](const std::string& name, const auto& names) {
        return std::ranges::any_of(names, [&](std::string_view each) { return sameName(each, name); });
    };
    if (!isAmong(choices.level, scalabilityLevels)) {
        return fail(say("The scalability level is 0, 1, 2, 3 or Cine, not \"%1\".", choices.level));
    }
    if (const std::vector<std::string> profiles = deviceProfilesOf(files);
        !choices.profile.empty() && !isAmong(choices.profile, profiles)) {
        return fail(unknownName(say("device profile"), choices.profile, profiles));
    }
    std::vector<IniEntry> entries = entriesOf(files, choices);
    std::array<const IniEntry*, cvarCount> winners{};
    for (const IniEntry& entry : entries) {
        if (entry.write && cvars.set(*entry.write)) {
            winners[raw(entry.write->cvar)] = &entry;
        }
    }
    for (IniEntry& entry : entries) {
        if (entry.write) {
            const CVar cvar = entry.write->cvar;
            const IniEntry* winner = winners[raw(cvar)];
            entry.outcome = winner == &entry ? IniOutcome::Applied : IniOutcome::Overruled;
            entry.why = winner == &entry    ? say("Set by %1.", nameOf(entry.source))
                        : winner == nullptr ? say("It is held at %1 by %2, a stronger source.", cvars.value(cvar),
                                                  nameOf(cvars.setBy(cvar)))
                                            : say("Line %1 of %2 sets it to %3, as %4.", winner->line.number,
                                                  utf8FromPath(pathFromUtf8(winner->file).filename()),
                                                  cvars.value(cvar), nameOf(winner->source));
        }
    }
    return entries;
}

std::string changedCVarsAsIni(const CVars& cvars) {
    std::string text = "[SystemSettings]\n";
    for (const CVarInfo& info : allCVars()) {
        if (!cvars.isDefault(info.id)) {
            text += std::string(info.isOurs() ? "; FrameLens's own: Unreal has no such CVar.\n" : "") +
                    std::string(info.name) + '=' + shortest(cvars.value(info.id)) + '\n';
        }
    }
    return text;
}

} // namespace fl
