// Reading and completing a line of the console.
#pragma once

#include "core/analysis/timing/stat_groups.h"

namespace fl {

struct ShowCVar {
    CVar cvar{};
    bool withHelp = false;
};
/// With no group, it hides them all.
struct ToggleStat {
    std::optional<StatGroup> group;
};
struct ListCommands {};

using ConsoleLine = std::variant<ShowCVar, CVarWrite, ToggleFreezeRendering, ToggleStat, ListCommands>;

/// `NAME`, `NAME VALUE`, `NAME ?`, `FreezeRendering`, `stat GROUP`, `stat none` or `help`, in any letter case. As in an
/// INI file, `NAME=VALUE` also sets.
[[nodiscard]] Result<ConsoleLine> parseConsoleLine(std::string_view line);

struct Completion {
    std::string text;
    Message help;
};

/// The commands that begin with what was typed, and then those that contain it.
[[nodiscard]] std::vector<Completion> completeConsoleLine(std::string_view typed);

/// What it does and what it takes, and whether Unreal has it.
[[nodiscard]] Message helpFor(const CVarInfo& info);
[[nodiscard]] Message describeCVar(const CVars& cvars, CVar cvar);
[[nodiscard]] Message describeCVarChange(const CVarChange& change);

} // namespace fl
