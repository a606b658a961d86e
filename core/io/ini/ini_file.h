// The lines of one of Unreal's INI files.
#pragma once

#include "core/base/result.h"

#include <span>
#include <vector>

namespace fl {

struct IniLine {
    std::size_t number = 0;
    std::string section;
    std::string key; ///< Without its prefix.
    std::string value;
    char prefix = 0; ///< '+' and '.' add to a list, '-' takes a line back, and '!' takes back all of a key.

    /// The line that a value such as "r.X=2" stands for.
    [[nodiscard]] IniLine valueAsLine() const;
};

struct IniFile {
    std::string name;
    std::vector<IniLine> lines;
    bool isStray = false; ///< It was found in a folder, and Unreal takes no CVars from a file of that name there.
};

/// Unreal ignores letter case in sections, keys and values.
[[nodiscard]] bool isSameIniName(std::string_view a, std::string_view b);

/// An error names the file, and where it has one, the line.
[[nodiscard]] Result<IniFile> parseIni(std::string_view text, std::string name);

} // namespace fl
