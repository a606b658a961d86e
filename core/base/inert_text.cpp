#include "core/base/inert_text.h"

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace fl {
namespace {

bool isPrintableAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

bool actsOnItsSurroundings(UChar32 code) {
    if (code == '\t' || code == '\n' || code == '\r') {
        return false;
    }
    const std::int8_t category = u_charType(code);
    return category == U_CONTROL_CHAR || category == U_LINE_SEPARATOR || category == U_PARAGRAPH_SEPARATOR ||
           u_hasBinaryProperty(code, UCHAR_BIDI_CONTROL) != 0;
}

bool hasRightToLeftLetters(const icu::UnicodeString& text) {
    for (std::int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
        const UCharDirection direction = u_charDirection(text.char32At(at));
        if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string withControlsEscaped(std::string_view text) {
    if (isPrintableAscii(text)) {
        return std::string(text);
    }
    const icu::UnicodeString given = icu::UnicodeString::fromUTF8(text);
    icu::UnicodeString inert;
    for (std::int32_t at = 0; at < given.length(); at = given.moveIndex32(at, 1)) {
        const UChar32 code = given.char32At(at);
        if (actsOnItsSurroundings(code)) {
            inert.append(icu::UnicodeString::fromUTF8(fmt::format("\\u{:04x}", code)));
        } else {
            inert.append(code);
        }
    }
    std::string bytes;
    return inert.toUTF8String(bytes);
}

std::string isolated(std::string_view text) {
    std::string inert = withControlsEscaped(text);
    if (isPrintableAscii(inert) || !hasRightToLeftLetters(icu::UnicodeString::fromUTF8(inert))) {
        return inert;
    }
    constexpr UChar32 firstStrongIsolate = 0x2068;
    constexpr UChar32 popDirectionalIsolate = 0x2069;
    std::string bytes;
    return icu::UnicodeString(firstStrongIsolate)
        .append(icu::UnicodeString::fromUTF8(inert))
        .append(popDirectionalIsolate)
        .toUTF8String(bytes);
}

} // namespace fl
