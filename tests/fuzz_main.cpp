// One target of tests/fuzz under libFuzzer, chosen by FRAMELENS_FUZZ_TARGET. It writes that target's seeds into the
// corpus folder, which is the first argument.
#include "tests/fuzz/targets.h"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>

namespace {

const fl::fuzz::Target& target() {
    return *std::ranges::find(fl::fuzz::allTargets(), FRAMELENS_FUZZ_TARGET, &fl::fuzz::Target::name);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    if (*argc > 1 && std::filesystem::is_directory((*argv)[1])) {
        int number = 0;
        for (const std::string& seed : target().seeds()) {
            std::ofstream(std::filesystem::path((*argv)[1]) / ("seed" + std::to_string(++number)), std::ios::binary)
                << seed;
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    target().run({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
