// What each fuzzer does with its input, and what it starts from. `packaging/dev fuzz` runs them under libFuzzer, and a
// test gives each its seeds and the inputs in tests/data/fuzz, which once made it fail.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fl::fuzz {

struct Target {
    std::string_view name;
    /// Reads the input, and uses what was read as the product would. It gives whether the input was accepted.
    bool (*run)(std::string_view input);
    std::vector<std::string> (*seeds)();
};

[[nodiscard]] std::span<const Target> allTargets();

} // namespace fl::fuzz
