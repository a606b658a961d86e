// The command lines of both programs, as values.
#pragma once

#include "core/base/result.h"

#include <optional>
#include <span>

namespace fl {

inline constexpr int exitBadInput = 2;

/// What to run, and how.
struct SourceArguments {
    std::string source = "demo:town";
    std::optional<int> workers;
    double scale = 1;
    std::vector<std::string> assignments; ///< NAME=VALUE.
    std::vector<std::string> iniFiles;
    std::string scalability = "3";
    std::string deviceProfile;
};

struct CliArguments {
    enum class Verb : std::uint8_t { Help, Demos, Run, Explain, CVars, Inspect };

    Verb verb = Verb::Help;
    std::string help; ///< What --help or --version asked for.
    SourceArguments run;
    std::uint32_t frames = 100;
    std::uint32_t frame = 0;
    std::optional<std::string> actor;
    std::uint32_t instance = noIndex;
    std::uint32_t view = 0;
    std::optional<std::string> trace;
    std::optional<std::uint32_t> clip;
    std::optional<double> time;
    bool json = false;
};

struct WindowArguments {
    std::string help;
    SourceArguments run;
    std::string layout; ///< Like the theme, empty for the one that was last used.
    std::optional<std::uint32_t> frames;
    std::string screenshot;
    std::string select;
    std::string theme;
};

/// The words after the program's name. An unknown flag or command is refused with the nearest known one.
[[nodiscard]] Result<CliArguments> parseCliArguments(std::span<const std::string> words);
[[nodiscard]] Result<WindowArguments> parseWindowArguments(std::span<const std::string> words);
[[nodiscard]] std::string_view programVersion();

} // namespace fl
