// Follows a trace while its file is still being written.
#pragma once

#include "core/io/traces/utrace/utrace_reader.h"

#include <atomic>
#include <mutex>

namespace fl {

/// Any thread may use it.
class TraceFollower {
public:
    /// A .utrace is read from where it was left, and kept within `budget` bytes. Any other file is read again, whole.
    TraceFollower(std::string path, std::string process, std::size_t budget,
                  utrace::Keep keep = utrace::Keep::Everything);

    [[nodiscard]] bool hasNews() const;
    [[nodiscard]] Result<TraceFilePtr> read(const Progress& progress);

private:
    std::string path_;
    std::string process_;
    std::size_t budget_;
    utrace::Keep keep_;
    std::atomic<std::uintmax_t> sizeRead_ = 0;
    std::mutex reading_;
    std::optional<UtraceReader> utrace_;
};

} // namespace fl
