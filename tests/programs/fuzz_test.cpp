#include "core/base/files/text_file.h"
#include "tests/fuzz/targets.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace fl::fuzz {
namespace {

TEST(Fuzzers, EachAcceptsItsSeedsAndRefusesRubbish) {
    for (const Target& target : allTargets()) {
        for (const std::string& seed : target.seeds()) {
            EXPECT_TRUE(target.run(seed)) << target.name << ": " << seed.substr(0, 60);
        }
        EXPECT_FALSE(target.run(std::string("(\0[", 3))) << target.name;
    }
}

/// A file's name begins with its target's, and has "accepted" in it if it is to be.
TEST(Fuzzers, WhatOnceMadeThemFailIsNowReadOrRefused) {
    for (const auto& entry : std::filesystem::directory_iterator(FRAMELENS_SOURCE_DIR "/tests/data/fuzz")) {
        const std::string name = entry.path().filename().string();
        const auto target = std::ranges::find(allTargets(), name.substr(0, name.find('-')), &Target::name);
        ASSERT_NE(target, allTargets().end()) << name;
        EXPECT_EQ(target->run(readFileBytes(entry.path(), maxTextFileBytes).value()),
                  name.find("accepted") != std::string::npos)
            << name;
    }
}

} // namespace
} // namespace fl::fuzz
