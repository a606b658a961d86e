#pragma once

#include <iosfwd>
#include <span>
#include <string>
#include <vector>

namespace fl {

/// All of framelens-cli. Returns its exit status.
int runCli(std::span<const std::string> words, std::ostream& out, std::ostream& errors);

} // namespace fl
