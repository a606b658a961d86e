// Reading what people type, whatever the locale.
#pragma once

#include "core/base/message.h"

#include <optional>
#include <span>

namespace fl {

/// Lowers ASCII letters and leaves the rest.
[[nodiscard]] std::string lowered(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// A finite number with a decimal point, filling the whole text.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);

/// The candidate that is fewest edits away, ignoring case; one that contains the name wins. Empty if there are none.
[[nodiscard]] std::string nearestName(std::string_view name, std::span<const std::string> candidates);

/// "There is no <kind> named X. The nearest is Y."
[[nodiscard]] Message unknownName(Message kind, std::string_view name, std::span<const std::string> candidates);

/// Quoted where it must be. What a spreadsheet would take for a formula gets an apostrophe before it.
[[nodiscard]] std::string csvField(std::string text);

/// The `name` of each item.
template <class Items>
std::vector<std::string> namesOf(const Items& items) {
    std::vector<std::string> names;
    names.reserve(std::size(items));
    for (const auto& item : items) {
        names.emplace_back(item.name);
    }
    return names;
}

/// The position of the item with this `name`, or noIndex.
template <class Items>
std::uint32_t indexOfName(const Items& items, std::string_view name) {
    std::uint32_t index = 0;
    for (const auto& item : items) {
        if (item.name == name) {
            return index;
        }
        ++index;
    }
    return noIndex;
}

} // namespace fl
