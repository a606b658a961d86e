// Finds where a trace's events are in its JSON, by quotes and brackets alone. It works on text that does not parse.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace fl {

/// The `[` that the text begins with, or that of its object's "traceEvents".
[[nodiscard]] std::optional<std::size_t> findEventArray(std::string_view text);

struct WholeEvents {
    enum class Stop : std::uint8_t { Enough, ArrayEnd, TextEnd, BrokenString };

    std::size_t end = 0; ///< Just past the last.
    Stop stop{};
    std::size_t stopAt = 0;
};

/// Goes from a place between events until one ends at `enough` or later.
[[nodiscard]] WholeEvents scanEvents(std::string_view text, std::size_t from, std::size_t enough);

} // namespace fl
