// Text files as people save them: UTF-8 with or without a byte order mark, or UTF-16 with one.
#pragma once

#include "core/base/result.h"

#include <filesystem>

namespace fl {

inline constexpr std::size_t maxTextFileBytes = std::size_t{256} << 20;

/// Paths are UTF-8 everywhere outside the file system's own calls.
[[nodiscard]] std::filesystem::path pathFromUtf8(std::string_view text);

/// The text as UTF-8 with no mark. Errors do not name the file; the caller does.
[[nodiscard]] Result<std::string> readTextFile(const std::filesystem::path& path);
[[nodiscard]] Result<std::string> decodeText(std::string bytes);

} // namespace fl
