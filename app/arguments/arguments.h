// The command lines of both programs, as values.
#pragma once

#include "core/base/result.h"
#include "core/io/ini/ini_cvars.h"
#include "core/record/recording.h"

#include <optional>
#include <span>

namespace fl {

/// A budget was passed, or a replay diverged.
inline constexpr int exitCheckFailed = 1;
inline constexpr int exitBadInput = 2;

inline constexpr int leastHistoryMebibytes = 16;
inline constexpr int mostHistoryMebibytes = 1 << 20;

/// What to run, and how.
struct SourceArguments {
    std::string source = "demo:town";
    std::optional<int> workers;
    double scale = 1;
    std::vector<std::string> assignments; ///< NAME=VALUE.
    std::vector<std::string> iniFiles;    ///< Or folders.
    IniChoices iniChoices;
    bool virtualize = false;
    std::string process;                  ///< For a trace that has several.
    std::optional<std::string> frameSpan; ///< For a trace.
    std::string costs;                    ///< A cost set's name, or a trace. Empty for the default.

    /// Fails if it has options that are only for the other kind of source.
    [[nodiscard]] Result<> checkFor(bool isTrace) const;
};

struct CliArguments {
    enum class Verb : std::uint8_t {
        Help,
        Demos,
        Run,
        Explain,
        CVars,
        Inspect,
        Replay,
        Compare,
        WhatIf,
        Findings,
        Fix,
        Costs,
        Tree
    };

    Verb verb = Verb::Help;
    std::string help; ///< What --help or --version asked for.
    SourceArguments run;
    std::string other; ///< The second source of a comparison.
    std::optional<std::uint32_t> frames;
    std::optional<std::uint32_t> frame; ///< The one to explain, or the first of a range.
    std::optional<std::string> actor;
    std::uint32_t instance = noIndex;
    std::uint32_t view = 0;
    std::optional<std::string> trace;
    std::optional<std::string> capture;
    std::optional<std::string> html;
    std::optional<std::string> csv;
    std::optional<std::string> out; ///< The scene that `fix` writes.
    std::optional<std::string> changes;
    std::optional<std::string> ini;
    std::optional<std::string> unrealScript;
    std::optional<std::string> sweep;
    std::optional<std::string> thread;
    std::optional<std::string> callers; ///< The timer whose callers are wanted.
    std::vector<std::string> budgets;
    std::vector<std::string> baseAssignments; ///< For both sides of a what-if.
    std::optional<std::uint32_t> clip;
    std::optional<double> time;
    Omissions omitted;
    bool json = false;
};

struct WindowArguments {
    std::string help;
    SourceArguments run;
    std::string layout; ///< Like the theme, empty for the one that was last used.
    std::optional<std::uint32_t> frames;
    std::string screenshot;
    std::string compareWith; ///< A second trace, capture or scene.
    std::string select;
    std::string theme;
    std::string language;
    std::string tour;
    bool welcomes = false;
    bool follows = false; ///< The trace is still being written.
    std::optional<int> historyMebibytes;
    Omissions omitted;
};

/// What --help says, for the man pages and the shells' completion.
struct CommandHelp {
    struct Option {
        std::string name;  ///< With its dashes, if it is a flag.
        std::string value; ///< What it takes, such as "OUT.json". Empty for nothing.
        std::string help;
    };

    std::string name;
    std::string description;
    std::vector<Option> options;
    std::vector<CommandHelp> commands;
};
/// The window's, and then the command line's.
[[nodiscard]] std::array<CommandHelp, 2> helpOfPrograms();

/// The words after the program's name. An unknown flag or command is refused with the nearest known one.
[[nodiscard]] Result<CliArguments> parseCliArguments(std::span<const std::string> words);
[[nodiscard]] Result<WindowArguments> parseWindowArguments(std::span<const std::string> words);
[[nodiscard]] std::string_view programVersion();

} // namespace fl
