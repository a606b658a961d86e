// An engine's commands from outside: those that it has applied, those that it is to replay, and those that have just
// been posted. Any thread may use it.
#pragma once

#include "core/editing/command_log.h"

#include <mutex>

namespace fl {

class CommandQueue {
public:
    /// Those before `firstFrame` count as applied.
    CommandQueue(CommandLog replay, std::uint32_t firstFrame);

    void post(Command command);
    /// They must be no earlier than any that it has.
    void replayAlso(std::span<const LoggedCommand> commands);
    [[nodiscard]] bool hasPosted() const;

    /// What is to be applied before this phase, which from now on is in the log. A command that was posted wins over
    /// those that are still to be replayed: see makeWayFor().
    [[nodiscard]] std::vector<Command> takeDue(std::uint32_t frame, Phase phase);

    [[nodiscard]] CommandLog all() const;

private:
    mutable std::mutex mutex_;
    CommandLog applied_;
    CommandLog planned_;
    std::vector<Command> posted_;
    std::uint32_t nextFrame_;
};

} // namespace fl
