#pragma once

#include "core/base/pinned.h"

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

namespace fl::test {

class TemporaryFolder : Pinned {
public:
    TemporaryFolder() { std::filesystem::create_directory(root_); }
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(root_, ignored);
    }

    [[nodiscard]] std::string path(const std::string& name) const { return (root_ / name).string(); }
    [[nodiscard]] std::string read(const std::string& name) const {
        std::ostringstream text;
        text << std::ifstream(root_ / name, std::ios::binary).rdbuf();
        return text.str();
    }
    /// Gives the path.
    std::string write(const std::string& name, std::string_view bytes) const { // NOLINT(modernize-use-nodiscard)
        std::filesystem::create_directories((root_ / name).parent_path());
        std::ofstream(root_ / name, std::ios::binary) << bytes;
        return path(name);
    }
    [[nodiscard]] std::ptrdiff_t fileCount() const {
        return std::distance(std::filesystem::directory_iterator(root_), {});
    }

private:
    std::filesystem::path root_ =
        std::filesystem::temp_directory_path() / ("framelens " + std::to_string(std::random_device()()));
};

} // namespace fl::test
