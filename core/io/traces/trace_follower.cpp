#include "core/io/traces/trace_follower.h"

#include "core/base/files/text_file.h"

namespace fl {
namespace {

std::uintmax_t sizeOfFile(const std::string& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(pathFromUtf8(path), error);
    return error ? 0 : size;
}

} // namespace

TraceFollower::TraceFollower(std::string path, std::string process, std::size_t budget, utrace::Keep keep)
    : path_(std::move(path)), process_(std::move(process)), budget_(budget), keep_(keep) {}

bool TraceFollower::hasNews() const {
    return sizeOfFile(path_) != sizeRead_;
}

Result<TraceFilePtr> TraceFollower::read(const Progress& progress) {
    const std::scoped_lock lock(reading_);
    const std::uintmax_t size = sizeOfFile(path_);
    const bool wasReplaced = size < sizeRead_.exchange(size);
    if (!isUtrace(path_)) {
        return readTraceFile(path_, progress, process_);
    }
    if (!utrace_ || wasReplaced) {
        utrace_.emplace(path_, budget_, keep_);
    }
    return withPath(utrace_->readMore(progress).and_then([this] { return utrace_->trace(true); }), path_);
}

} // namespace fl
