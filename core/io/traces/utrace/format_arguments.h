// The text of a log line or a bookmark. Its format is printf's and comes from the file, so printf never sees it.
#pragma once

#include <string>
#include <string_view>

namespace fl::utrace {

/// Each value is written by its own type, whatever the format claims. A conversion that has no value stays as it is.
/// The text is cut after about 2,000 bytes, and then ends in an ellipsis.
[[nodiscard]] std::string formatted(std::string_view format, std::string_view packedArguments);

} // namespace fl::utrace
