// Keeps a command from writing over a file that it reads, or from writing one file twice.
#pragma once

#include "app/arguments/arguments.h"

namespace fl {

class OutputGuard {
public:
    /// Fails if two outputs are one file, or if one is an input that the arguments name.
    [[nodiscard]] static Result<OutputGuard> of(const CliArguments& arguments);

    /// For the inputs that only reading another input brings to light.
    [[nodiscard]] Result<> checkInputs(std::span<const std::string> inputs) const;

private:
    std::vector<std::string> outputs_;
};

} // namespace fl
