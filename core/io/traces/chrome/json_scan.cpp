#include "core/io/traces/chrome/json_scan.h"

#include <utility>

namespace fl {
namespace {

/// The place of the quote that ends a string, or of the first character that a string may not have.
std::size_t endOfString(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"' && static_cast<unsigned char>(text[at]) >= ' ';) {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at;
}

} // namespace

std::optional<std::size_t> findEventArray(std::string_view text) {
    std::size_t depth = 0;
    std::string_view lastString;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (character == '"') {
            const std::size_t start = std::exchange(at, endOfString(text, at));
            lastString = text.substr(start + 1, at - start - 1);
        } else if (character == '[' && (depth == 0 || (depth == 1 && lastString == "traceEvents"))) {
            return at;
        } else if (character == '[' || character == '{') {
            ++depth;
        } else if ((character == ']' || character == '}') && --depth == 0) {
            break;
        }
    }
    return std::nullopt;
}

WholeEvents scanEvents(std::string_view text, std::size_t from, std::size_t enough) {
    using Stop = WholeEvents::Stop;
    std::size_t end = from;
    std::size_t depth = 0;
    for (std::size_t at = from; at < text.size(); ++at) {
        const char character = text[at];
        if (character == '"') {
            at = endOfString(text, at);
            if (text.find_first_not_of(" \t\r\n", at) != std::string_view::npos && text[at] != '"') {
                return {end, Stop::BrokenString, at};
            }
        } else if (character == '[' || character == '{') {
            ++depth;
        } else if ((character == ']' || character == '}') && depth == 0) {
            return {end, Stop::ArrayEnd, at};
        } else if ((character == ']' || character == '}') && --depth == 0) {
            end = at + 1;
            if (end >= enough) {
                return {end, Stop::Enough, end};
            }
        }
    }
    return {end, Stop::TextEnd, text.size()};
}

} // namespace fl
