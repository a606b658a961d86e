// A file that appears whole or not at all: it is written beside its place, and moved there at the end.
#pragma once

#include "core/base/pinned.h"
#include "core/base/result.h"

#include <filesystem>
#include <fstream>

namespace fl {

class OutputFile : Pinned {
public:
    /// For a format whose beginning is of use without its end.
    enum class IfCutShort : std::uint8_t {
        Discard,
        Keep, ///< It is written in its place, or if a file is there, beside that with ".part" added.
    };

    /// The path is UTF-8. A device or a pipe is written to directly.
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
    void noteFailure(std::error_code error);

    std::string name_;
    std::filesystem::path target_;
    std::filesystem::path temporary_; ///< Empty when the target itself is written.
    bool keeps_ = false;
    std::ofstream stream_;
    Result<> status_;
};

} // namespace fl
