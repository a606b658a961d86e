#include "core/io/text_file.h"

#include <array>
#include <cerrno>
#include <fstream>

namespace fl {
namespace {

void appendUtf8(std::string& text, std::uint32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> trailing & 0xFF) | code >> 6 * trailing);
    for (int i = trailing - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
    }
}

Result<std::string> fromUtf16(std::string_view bytes, bool bigEndian) {
    if (bytes.size() % 2 != 0) {
        return fail(say("It is UTF-16 text that ends in the middle of a character."));
    }
    const auto unit = [&](std::size_t at) -> std::uint32_t {
        return static_cast<std::uint8_t>(bytes[at + (bigEndian ? 0 : 1)]) * 256U +
               static_cast<std::uint8_t>(bytes[at + (bigEndian ? 1 : 0)]);
    };
    std::string text;
    for (std::size_t at = 2; at < bytes.size(); at += 2) {
        std::uint32_t code = unit(at);
        if ((code & 0xFC00) == 0xD800 && at + 2 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
        } else if ((code & 0xF800) == 0xD800) {
            return fail(say("It is UTF-16 text with half of a surrogate pair at byte %1.", at));
        }
        appendUtf8(text, code);
    }
    return text;
}

} // namespace

std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

Result<std::string> decodeText(std::string bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return fromUtf16(bytes, bytes.front() == '\xFE');
    }
    if (bytes.find('\0') != std::string::npos) {
        return fail(say("It is not text: it has zero bytes. UTF-16 files need a byte order mark."));
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    return bytes;
}

std::string utf8FromPath(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path folderOf(std::string_view path) {
    std::error_code error;
    const std::filesystem::path whole = pathFromUtf8(absolutePath(pathFromUtf8(path)));
    const std::filesystem::path real = std::filesystem::weakly_canonical(whole, error);
    return (error ? whole : real).parent_path();
}

std::string absolutePath(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(path, error);
    // The file's own name is kept even if it is a link, since what it refers to is found beside that name.
    const std::filesystem::path folder = std::filesystem::weakly_canonical(whole.parent_path(), error);
    return utf8FromPath((error ? whole : folder / whole.filename()).lexically_normal());
}

Result<std::string> readTextFile(const std::filesystem::path& path) {
    return readFileBytes(path, maxTextFileBytes).and_then(decodeText);
}

Result<std::string> readFileBytes(const std::filesystem::path& path, std::size_t mostBytes,
                                  const std::stop_token& stop) {
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        return fail(say("It is a folder, not a file."));
    }
    const auto tooLarge = [mostBytes] { return fail(say("It is larger than the limit of %1 MiB.", mostBytes >> 20)); };
    if (const std::uintmax_t size = std::filesystem::file_size(path, error); !error && size > mostBytes) {
        return tooLarge();
    }
    errno = 0;
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    // With room for a parser's padding, since growing a large string copies it.
    const std::uintmax_t expected = std::filesystem::file_size(path, error);
    bytes.reserve(error ? 0 : std::min<std::size_t>(expected, mostBytes) + 256);
    for (std::array<char, 65536> buffer{}; file && !stop.stop_requested() && bytes.size() <= mostBytes;) {
        file.read(buffer.data(), buffer.size());
        bytes.append(buffer.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (bytes.size() > mostBytes) {
        return tooLarge();
    }
    if (!file.eof() || file.bad()) {
        return fail(say("It cannot be read: %1.", std::generic_category().message(errno)));
    }
    return bytes;
}

} // namespace fl
