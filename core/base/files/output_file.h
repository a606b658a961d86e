// A file that appears whole or not at all: it is written beside its place, and moved there at the end.
#pragma once

#include "core/base/files/unfinished_files.h"
#include "core/base/result.h"

#include <cstdio>
#include <optional>
#include <span>

namespace fl {

/// Through links of either kind. Neither need exist. The paths are UTF-8.
[[nodiscard]] bool isSameFile(std::string_view one, std::string_view other);
/// Fails if writing `output` would harm one of the files that are being read.
[[nodiscard]] Result<> checkNotAnInput(const std::string& output, std::span<const std::string> inputs);

class OutputFile : Pinned {
public:
    /// For a format whose beginning is of use without its end.
    enum class IfCutShort : std::uint8_t {
        Discard,
        Keep, ///< It is written in its place, or if a file is there, beside that with `keptSuffix` added.
    };
    static constexpr std::string_view keptSuffix = ".part";

    /// The path is UTF-8. A device or a pipe is written to directly. So is a file that the program was given open, such
    /// as /dev/stdout, and from where that stream has got to.
    explicit OutputFile(std::string path, IfCutShort ifCutShort = IfCutShort::Discard);

    /// Without a commit(), a file that was at the path stays as it was.
    ~OutputFile();

    /// Takes away what has been written, even if it was to be kept.
    void abandon();

    /// Does nothing after a failure.
    void write(std::string_view bytes);
    /// The first failure so far, which names the file.
    [[nodiscard]] const Result<>& status() const { return status_; }
    [[nodiscard]] Result<> commit();

private:
    void openBesideTarget(std::filesystem::file_status existing);
    void close();
    void noteFailure(std::error_code error);

    std::string name_;
    std::filesystem::path target_;
    std::filesystem::path temporary_; ///< Empty when a stream or a device is written.
    std::optional<UnfinishedFile> unfinished_;
    bool keeps_ = false;
    std::FILE* stream_ = nullptr;
    Result<> status_;
};

} // namespace fl
