#include "core/io/traces/utrace/format_arguments.h"

#include "core/base/text.h"
#include "core/io/traces/utrace/event_types.h"

#include <fmt/format.h>

namespace fl::utrace {
namespace {

constexpr std::size_t longestFormatted = 2000;
/// For a width or a precision.
constexpr double mostDigits = 40;

enum class ArgumentKind : std::uint8_t { None, Integer, Float, Text };

struct Argument {
    ArgumentKind kind{};
    std::size_t size = 0; ///< Of the number, or of a character.
    std::string_view bytes;
};

/// A count, a type for each, and then the values.
std::vector<Argument> unpackArguments(std::string_view packed) {
    const std::size_t count = numberOf(packed.substr(0, 1));
    if (packed.size() <= count) {
        return {};
    }
    std::vector<Argument> arguments;
    std::string_view values = packed.substr(1 + count);
    for (const char type : packed.substr(1, count)) {
        const auto bits = static_cast<unsigned char>(type);
        Argument argument{static_cast<ArgumentKind>(bits >> 6U), bits & 63U};
        std::size_t size = argument.size;
        while (argument.kind == ArgumentKind::Text && size > 0 && size <= values.size() &&
               numberOf(values.substr(size - argument.size, argument.size)) != 0) {
            size += argument.size;
        }
        if (size == 0 || size > values.size()) {
            break;
        }
        argument.bytes = values.substr(0, size);
        values.remove_prefix(size);
        arguments.push_back(argument);
    }
    return arguments;
}

/// What is between the percent sign and the conversion's letter.
struct Conversion {
    std::string_view modifiers;
    char letter = 0;

    [[nodiscard]] static int digitsAt(std::string_view text, int otherwise) {
        const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
        return static_cast<int>(std::min(parseNumber(digits).value_or(otherwise), mostDigits));
    }
    [[nodiscard]] int precision() const {
        constexpr int usual = 6;
        const std::size_t point = modifiers.find('.');
        return point != std::string_view::npos ? digitsAt(modifiers.substr(point + 1), usual) : usual;
    }
    [[nodiscard]] int paddedDigits() const { return modifiers.starts_with('0') ? digitsAt(modifiers, 0) : 0; }
};

std::string integerText(std::string_view bytes, const Conversion& conversion) {
    const int digits = std::max(conversion.paddedDigits(), 1);
    switch (conversion.letter) {
    case 'x':
    case 'p': return fmt::format("{:0{}x}", numberOf(bytes), digits);
    case 'X': return fmt::format("{:0{}X}", numberOf(bytes), digits);
    case 'u': return fmt::format("{:0{}}", numberOf(bytes), digits);
    case 'c': return textOf(bytes, std::min<std::size_t>(bytes.size(), 2));
    default: return fmt::format("{:0{}}", signedNumberOf(bytes), digits);
    }
}

std::string argumentText(const Argument& argument, const Conversion& conversion) {
    if (argument.kind == ArgumentKind::Text) {
        const std::string_view kept = argument.bytes.substr(0, longestFormatted * argument.size);
        // The last character is the NUL.
        const bool isCut = kept.size() + argument.size < argument.bytes.size();
        return textOf(kept, argument.size) + (isCut ? "…" : "");
    }
    if (argument.kind != ArgumentKind::Float) {
        return integerText(argument.bytes, conversion);
    }
    if (conversion.letter == 'f') {
        return fmt::format("{:.{}f}", floatOf(argument.bytes), conversion.precision());
    }
    return fmt::format("{:g}", floatOf(argument.bytes));
}

} // namespace

std::string formatted(std::string_view format, std::string_view packedArguments) {
    const std::vector<Argument> arguments = unpackArguments(packedArguments);
    std::size_t used = 0;
    std::string text;
    for (std::size_t at = 0; at < format.size(); ++at) {
        // A character is not cut: the bytes that continue one are 10xxxxxx.
        if (text.size() >= longestFormatted && (format[at] & 0xC0) != 0x80) {
            return text.ends_with("…") ? text : text + "…";
        }
        const std::size_t letter =
            format[at] == '%' ? format.find_first_not_of("-+ #.*0123456789hlLzjtI", at + 1) : std::string_view::npos;
        if (letter == std::string_view::npos || (format[letter] & 0x80) != 0) {
            text += format[at];
            continue;
        }
        const Conversion conversion{format.substr(at + 1, letter - at - 1), format[letter]};
        // A star takes its width from an argument.
        used += static_cast<std::size_t>(std::ranges::count(conversion.modifiers, '*'));
        if (conversion.letter == '%') {
            text += '%';
        } else if (used < arguments.size()) {
            text += argumentText(arguments[used++], conversion);
        } else {
            text += format.substr(at, letter + 1 - at);
        }
        at = letter;
    }
    return text;
}

} // namespace fl::utrace
