// A file that appears whole or not at all: it is written beside its place, and moved there at the end.
#pragma once

#include "core/base/pinned.h"
#include "core/base/result.h"

#include <filesystem>
#include <fstream>

namespace fl {

class OutputFile : Pinned {
public:
    /// The path is UTF-8. A device or a pipe is written to directly.
    explicit OutputFile(std::string path);
    /// Without a commit(), what was at the path stays as it was.
    ~OutputFile();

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
    std::ofstream stream_;
    Result<> status_;
};

} // namespace fl
