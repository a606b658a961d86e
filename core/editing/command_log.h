// Working with a run's commands as a whole: changing one thing among them, and the scene that they leave.
#pragma once

#include "core/model/scene/scene.h"

#include <span>

namespace fl {

/// In the order in which they are applied.
using CommandLog = std::vector<LoggedCommand>;

/// Makes way for `changes` among the commands that were to follow them, so that none of those undoes a change. One that
/// sets the same property, variable, graph or CVar is taken out. Edits that spawn actors again or change assets do not
/// commute, so where one is involved, all later edits to the scene are taken out and returned: they must be applied
/// before the changes.
[[nodiscard]] std::vector<Command> makeWayFor(std::span<const Command> changes, CommandLog& later);

/// With the changes at the start of a frame.
[[nodiscard]] CommandLog withChanges(const CommandLog& log, std::uint32_t frame, std::span<const Command> changes);

/// Whether one from `frame` on edits the scene or sets a CVar.
[[nodiscard]] bool hasEditsFrom(const CommandLog& log, std::uint32_t frame);
/// With those made at the start of that frame, in their order, and then `changes`.
[[nodiscard]] CommandLog withEditsAt(const CommandLog& log, std::uint32_t frame, std::span<const Command> changes = {});

/// Gives the frame of the earliest that it took out, or nothing if the log does not have them all. Of equal commands
/// it takes the latest.
std::optional<std::uint32_t> removeCommands(CommandLog& log, std::span<const Command> commands);

/// What the edits among the commands make of the scene.
[[nodiscard]] Scene sceneAfter(Scene scene, std::span<const LoggedCommand> commands);

/// By object and property. None is the type's default.
using PastValues = std::map<std::pair<ObjectId, std::string>, std::optional<Value>>;

/// For each property that is set after the first `done` commands, what it was then. `scene` is the one before them all.
[[nodiscard]] PastValues pastValues(const Scene& scene, std::span<const LoggedCommand> commands, std::size_t done);

} // namespace fl
