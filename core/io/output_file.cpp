#include "core/io/output_file.h"

#include "core/io/text_file.h"

#include <cerrno>
#include <random>

#if __has_include(<unistd.h>)
#include <fcntl.h>
#include <unistd.h>
#include <utility>
#endif

namespace fl {
namespace {

/// Without this, a power cut soon after the move could leave an empty file where the old one was.
bool reachesDisk([[maybe_unused]] const std::filesystem::path& path) {
#if __has_include(<unistd.h>)
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC); // NOLINT(cppcoreguidelines-pro-type-vararg)
    const bool written = file < 0 || fsync(file) == 0 || errno == EINVAL;
    if (file >= 0) {
        close(file);
    }
    return written;
#else
    return true;
#endif
}

std::error_code lastSystemError() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

} // namespace

OutputFile::OutputFile(std::string path, IfCutShort ifCutShort)
    : name_(std::move(path)), target_(pathFromUtf8(name_)), keeps_(ifCutShort == IfCutShort::Keep) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::file_status existing = fs::status(target_, ignored);
    if (fs::is_regular_file(existing)) {
        // Moving a new file into place would get round the old one's protection, and replace a link to it.
        if (errno = 0; !std::ofstream(target_, std::ios::app)) {
            noteFailure(lastSystemError());
            return;
        }
        target_ = fs::canonical(target_, ignored);
    }
    if (target_.has_filename() && (fs::is_regular_file(existing) || !fs::exists(existing))) {
        temporary_ = !keeps_
                         ? target_.parent_path() / (".framelens-" + std::to_string(std::random_device()()) + ".part")
                     : fs::exists(existing) ? fs::path(target_) += ".part"
                                            : target_;
    }
    errno = 0;
    stream_.open(temporary_.empty() ? target_ : temporary_, std::ios::binary);
    if (!stream_) {
        noteFailure(lastSystemError());
    } else if (fs::is_regular_file(existing)) {
        fs::permissions(temporary_, existing.permissions(), ignored);
    }
}

OutputFile::~OutputFile() {
    if (!keeps_) {
        abandon();
    }
}

void OutputFile::abandon() {
    stream_.close();
    std::error_code ignored;
    std::filesystem::remove(std::exchange(temporary_, {}), ignored);
}

void OutputFile::noteFailure(std::error_code error) {
    if (status_) {
        status_ = fail(say("%1: It cannot be written: %2.", name_, error.message()));
        if (std::error_code missing; keeps_ && std::filesystem::file_size(temporary_, missing) > 0 && !missing) {
            status_ = fail(say("%1 What was written before that is in %2.", status_.error().message,
                               utf8FromPath(temporary_.filename())));
        }
    }
}

void OutputFile::write(std::string_view bytes) {
    errno = 0;
    if (status_ &&
        (!stream_.write(bytes.data(), static_cast<std::streamsize>(bytes.size())) || (keeps_ && !stream_.flush()))) {
        noteFailure(lastSystemError());
    }
}

Result<> OutputFile::commit() {
    errno = 0;
    if (stream_.close(); !stream_) {
        noteFailure(lastSystemError());
    }
    if (status_ && !temporary_.empty() && !reachesDisk(temporary_)) {
        noteFailure(lastSystemError());
    }
    if (std::error_code error; status_ && !temporary_.empty()) {
        std::filesystem::rename(temporary_, target_, error);
        error ? noteFailure(error) : temporary_.clear();
    }
    return status_;
}

} // namespace fl
