// What a parsed JSON value no longer knows about its text: which line it was on, and whether a key came twice.
#pragma once

#include "core/base/result.h"

#include <optional>

namespace fl {

inline constexpr std::size_t maxJsonDepth = 64;

struct TextProblem {
    Message message;
    std::size_t line = 0;
};

/// The first syntax error, repeated key or excess of nesting.
[[nodiscard]] std::optional<TextProblem> findJsonProblem(std::string_view text, bool keysMayRepeat = false);

/// The line of the value that a JSON pointer names or, if there is none, of the nearest one that would enclose it.
[[nodiscard]] std::size_t lineOfPointer(std::string_view text, std::string_view pointer);

} // namespace fl
