// Text files as people save them: UTF-8 with or without a byte order mark, or UTF-16 with one.
#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <stop_token>

namespace fl {

inline constexpr std::size_t maxTextFileBytes = std::size_t{256} << 20;

/// Paths are UTF-8 everywhere outside the file system's own calls.
[[nodiscard]] std::filesystem::path pathFromUtf8(std::string_view text);

[[nodiscard]] std::string utf8FromPath(const std::filesystem::path& path);
/// The folder that a file is in, or would be. A link is followed.
[[nodiscard]] std::filesystem::path folderOf(std::string_view path);
/// Absolute, with no "..". The file need not exist.
[[nodiscard]] std::string absolutePath(const std::filesystem::path& path);

/// Errors do not name the file; the caller does.
[[nodiscard]] Result<std::string> readFileBytes(const std::filesystem::path& path, std::size_t mostBytes,
                                                const std::stop_token& stop = {});

/// What becomes of bytes that are not of the text's encoding, as in a file that was saved in a code page of Windows.
enum class BadBytes : std::uint8_t { Refuse, Replace };

inline constexpr std::string_view replacementCharacter = "\xEF\xBF\xBD";

/// The text as UTF-8 with no mark. Every reader gets its text from here.
[[nodiscard]] Result<std::string> decodeText(std::string bytes, BadBytes bad = BadBytes::Refuse);
/// Errors do not name the file; the caller does.
[[nodiscard]] Result<std::string> readTextFile(const std::filesystem::path& path, BadBytes bad = BadBytes::Refuse);

} // namespace fl
