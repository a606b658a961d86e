// Unreal's own traces. A file is a header and then packets, each with the next bytes of one stream. Stream 0 declares
// the types of events, stream 1 names timers and the like, and each other is a thread's.
#pragma once

#include "core/io/traces/trace_file.h"
#include "core/io/traces/utrace/thread_stream.h"

namespace fl {

/// By its first bytes, or else by its name.
[[nodiscard]] bool isUtrace(const std::string& path);

/// Reads a file that may still be growing. Errors do not name it.
class UtraceReader {
public:
    /// Past `budget` bytes of memory it drops the oldest frames. With none, it refuses what passes the limits.
    explicit UtraceReader(std::string path, std::optional<std::size_t> budget = std::nullopt,
                          utrace::Keep keep = utrace::Keep::Everything);
    UtraceReader(const UtraceReader&) = delete;
    UtraceReader& operator=(const UtraceReader&) = delete;
    ~UtraceReader();

    /// Reads what the file has gained, on all cores.
    [[nodiscard]] Result<> readMore(const Progress& progress);
    /// Of all that has been read. If the file `isGrowing`, it is no fault that it stops in the middle of something.
    [[nodiscard]] Result<TraceFile> trace(bool isGrowing) const;

private:
    class Reading;

    std::unique_ptr<Reading> reading_;
};

[[nodiscard]] Result<TraceFile> readUtrace(const std::string& path, const Progress& progress);

} // namespace fl
