// Which of a project's INI files Unreal reads, and in which order.
#pragma once

#include "core/io/ini/ini_file.h"

namespace fl {

/// Chooses the files of no platform.
inline constexpr std::string_view noPlatform = "none";

/// The files that the paths stand for. A folder is a Config folder, or a project that has one.
[[nodiscard]] std::vector<std::string> iniPathsIn(std::span<const std::string> paths);
/// An error names the file or folder.
[[nodiscard]] Result<std::vector<IniFile>> readIniFiles(std::span<const std::string> paths);

/// Those that have files of their own, such as AndroidEngine.ini.
[[nodiscard]] std::vector<std::string> platformsOf(std::span<const IniFile> files);

/// The files that count for the platform, the lowest layer first, without the lines that a later one takes back. The
/// platform may be left empty unless there are several.
[[nodiscard]] Result<std::vector<IniFile>> layeredFor(std::span<const IniFile> files, std::string platform);

} // namespace fl
