// Text for a user, kept as an English pattern and its values so that the window can translate it and link its names.
//
//     say("%1 is %2 m away.", linkTo(index, name), decimal(distance, 1))
//
// The first argument of every say() and phrase() is a string literal: those are the texts to translate.
#pragma once

#include "core/base/ids.h"

#include <concepts>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fl {

/// Marks a text in a table as translatable. Pass it to say() to show it.
constexpr const char* phrase(const char* text) {
    return text;
}

enum class LinkKind : std::uint8_t { Component, Task };

struct Message {
    const char* pattern = nullptr; ///< With %1 to %9. Null for a value, which is never translated or expanded.
    std::vector<Message> values;
    std::string text;             ///< The value, where there is no pattern.
    std::uint32_t link = noIndex; ///< The index of the component, or the id of the task, that the value names.
    LinkKind linkKind = LinkKind::Component;
    bool isPath = false; ///< The value names a file on this machine.

    /// `translate` gives the pattern to use and `show` the text for a value.
    [[nodiscard]] std::string render(const std::function<std::string(const char*)>& translate,
                                     const std::function<std::string(const Message&)>& show) const;
    [[nodiscard]] std::string english() const;
    /// For a file that will be handed to others, who have no business with this machine's folders.
    [[nodiscard]] Message withoutFolders() const;
};

/// What follows the last separator, be it Windows's or not.
[[nodiscard]] std::string fileNameOf(std::string_view path);

/// The shortest text that reads back as the same number. Like all number formatting here, it ignores the locale.
[[nodiscard]] std::string shortest(double number);
/// The double that has the float's shortest text: 0.1F gives 0.1, not 0.10000000149.
[[nodiscard]] double widened(float number);
constexpr double widened(std::integral auto number) {
    return static_cast<double>(number);
}
[[nodiscard]] std::string decimal(double number, int places);

inline Message asValue(Message message) {
    return message;
}
inline Message asValue(std::string_view text) {
    return {.text = std::string(text)};
}
inline Message asValue(std::integral auto number) {
    return {.text = std::to_string(number)};
}
inline Message asValue(double number) {
    return {.text = shortest(number)};
}
inline Message asValue(float number) {
    return asValue(widened(number));
}
/// Every path in a message that may reach a report or a capture goes through this.
inline Message asPath(std::string_view path) {
    return {.text = std::string(path), .isPath = true};
}
inline Message linkTo(std::uint32_t component, std::string name) {
    return {.text = std::move(name), .link = component};
}

template <class... Values>
Message say(const char* pattern, Values&&... values) {
    Message message{.pattern = pattern};
    (message.values.push_back(asValue(std::forward<Values>(values))), ...);
    return message;
}

/// "A, B and C".
[[nodiscard]] Message listOf(std::span<const Message> items);

} // namespace fl
