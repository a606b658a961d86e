// From a trace's bytes to its text, and from places and numbers in that text to values.
#pragma once

#include "core/io/traces/trace_file.h"

namespace fl {

/// Unpacked if it is gzip, and as valid UTF-8. Bytes that are not of its encoding are replaced.
[[nodiscard]] Result<std::string> readTraceText(const std::string& path, const Progress& progress);

/// Counted from 1.
[[nodiscard]] std::size_t lineAt(std::string_view text, std::size_t offset);
/// "line 3, column 17".
[[nodiscard]] Message placeAt(std::string_view text, std::size_t offset);

/// A decimal number of units, each 10 to the `power` nanoseconds. It is exact where a double would not be, as with
/// microseconds since 1970. None beyond TraceLimits::time.
[[nodiscard]] std::optional<Nanoseconds> parseTime(std::string_view text, int power);

[[nodiscard]] tl::unexpected<Error> cancelledReading();

} // namespace fl
