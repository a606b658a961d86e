#pragma once

#include "app/cli/cli.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace fl::test {

struct Printed {
    int status = 0;
    std::string out;
    std::string errors;
};

inline Printed cli(const std::vector<std::string>& words) {
    std::ostringstream out;
    std::ostringstream errors;
    const int status = runCli(words, out, errors);
    return {status, out.str(), errors.str()};
}

inline nlohmann::json jsonFrom(std::vector<std::string> words) {
    words.emplace_back("--json");
    const Printed printed = cli(words);
    EXPECT_EQ(printed.status, 0) << printed.errors;
    return nlohmann::json::parse(printed.out);
}

} // namespace fl::test
