// Names come from other people's files. These keep them from acting on a terminal, or on the sentence round them.
#pragma once

#include <string>
#include <string_view>

namespace fl {

/// Control characters, Unicode's line separators and the characters that change the direction of text are spelt out, as
/// in "\u202e". That is JSON's own escape, so JSON keeps its values. Bytes that are not UTF-8 become U+FFFD. Tabs and
/// line breaks are left to the caller, whose format may need them.
[[nodiscard]] std::string withControlsEscaped(std::string_view text);

/// The same for a part of a sentence on a screen or a page. If it has right-to-left letters, it is also put between
/// Unicode's isolates, so that its neighbours keep their order.
[[nodiscard]] std::string isolated(std::string_view text);

} // namespace fl
