#include "core/base/message.h"

#include "core/base/text.h"

#include <fmt/core.h>

namespace fl {

std::string Message::render(const std::function<std::string(const char*)>& translate,
                            const std::function<std::string(const Message&)>& show) const {
    if (pattern == nullptr) {
        return show(*this);
    }
    const std::string source = translate(pattern);
    std::string result;
    for (std::size_t i = 0; i < source.size(); ++i) {
        const auto value = static_cast<std::size_t>(source[i + 1] - '1');
        if (source[i] == '%' && value < values.size()) {
            result += values[value].render(translate, show);
            ++i;
        } else {
            result += source[i];
        }
    }
    return result;
}

std::string Message::english() const {
    return render([](const char* source) { return std::string(source); },
                  [](const Message& value) { return value.text; });
}

Message Message::withoutFolders() const {
    Message shared = *this;
    if (isPath) {
        shared.text = fileNameOf(text);
    }
    for (Message& value : shared.values) {
        value = value.withoutFolders();
    }
    return shared;
}

std::string fileNameOf(std::string_view path) {
    return std::string(path.substr(path.find_last_of("/\\") + 1));
}

std::string shortest(double number) {
    return fmt::format("{}", number);
}

double widened(float number) {
    return parseNumber(fmt::format("{}", number)).value_or(number);
}

std::string decimal(double number, int places) {
    std::string text = fmt::format("{:.{}f}", number, places);
    const bool negativeZero = text.starts_with('-') && text.find_first_not_of("-0.") == std::string::npos;
    return negativeZero ? text.substr(1) : text;
}

Message listOf(std::span<const Message> items) {
    Message list = items.empty() ? say("none") : items.front();
    for (std::size_t i = 1; i < items.size(); ++i) {
        if (i + 1 < items.size()) {
            list = say("%1, %2", std::move(list), items[i]);
        } else {
            list = say("%1 and %2", std::move(list), items[i]);
        }
    }
    return list;
}

} // namespace fl
