#include "tests/benchmarks/rows.h"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <memory>
#include <stdexcept>

namespace fl::bench {

std::string lineFromOwnProcess(const std::string& arguments) {
    const std::string command = fmt::format("/proc/{}/exe {}", getpid(), arguments);
    // NOLINTNEXTLINE(cert-env33-c): it is this program
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> child(popen(command.c_str(), "r"), &pclose);
    std::array<char, 128> line{};
    if (!child || std::fgets(line.data(), line.size(), child.get()) == nullptr) {
        throw std::runtime_error(fmt::format("The process for {} printed nothing.", arguments));
    }
    return line.data();
}

} // namespace fl::bench
