// Unreal's INI files, as far as they set CVars. docs/importing.md says which sections count.
#pragma once

#include "core/cvars/cvars.h"

#include <optional>
#include <span>
#include <vector>

namespace fl {

struct IniLine {
    std::size_t number = 0;
    std::string section;
    std::string key; ///< Without a "+" or "." before it.
    std::string value;
};

struct IniFile {
    std::string name;
    std::vector<IniLine> lines; ///< Without those that a later "-Key" or "!Key" takes back.
};

/// An error names the file, and where it has one, the line.
[[nodiscard]] Result<IniFile> readIniFile(const std::string& path);
[[nodiscard]] Result<IniFile> parseIni(std::string_view text, std::string name);

inline constexpr std::array scalabilityLevels{"0", "1", "2", "3", "Cine"};

struct IniChoices {
    std::string level = "3";
    std::string profile; ///< A device profile, or none.
};

[[nodiscard]] std::vector<std::string> deviceProfilesOf(std::span<const IniFile> files);
[[nodiscard]] bool hasScalabilityGroups(std::span<const IniFile> files);

enum class IniOutcome : std::uint8_t { Applied, Overruled, Ignored };

/// A line that sets a CVar, ours or not.
struct IniEntry {
    std::string file;
    IniLine line; ///< Its key and value are the CVar's.
    CVarSource source{};
    std::optional<CVarWrite> write; ///< None for one that is ignored.
    IniOutcome outcome = IniOutcome::Ignored;
    Message why;
};

/// What the files would do to `cvars`, in order. The levels and profiles that are not chosen are left out.
[[nodiscard]] Result<std::vector<IniEntry>> resolveIni(std::span<const IniFile> files, const IniChoices& choices,
                                                       CVars cvars);

/// Those that differ from their defaults, as a section for DefaultEngine.ini.
[[nodiscard]] std::string changedCVarsAsIni(const CVars& cvars);

} // namespace fl
