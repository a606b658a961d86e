#include "core/engine/command_queue.h"

namespace fl {

CommandQueue::CommandQueue(CommandLog replay, std::uint32_t firstFrame) : nextFrame_(firstFrame) {
    for (LoggedCommand& logged : replay) {
        if (logged.frame < firstFrame) {
            applied_.push_back(std::move(logged));
        } else {
            planned_.push_back(std::move(logged));
        }
    }
}

void CommandQueue::post(Command command) {
    const std::scoped_lock lock(mutex_);
    posted_.push_back(std::move(command));
}

void CommandQueue::replayAlso(std::span<const LoggedCommand> commands) {
    const std::scoped_lock lock(mutex_);
    planned_.insert(planned_.end(), commands.begin(), commands.end());
}

bool CommandQueue::hasPosted() const {
    const std::scoped_lock lock(mutex_);
    return !posted_.empty();
}

std::vector<Command> CommandQueue::takeDue(std::uint32_t frame, Phase phase) {
    const std::scoped_lock lock(mutex_);
    nextFrame_ = frame + 1;
    std::vector<Command> due;
    auto next = planned_.begin();
    for (; next != planned_.end() && std::pair(next->frame, next->phase) <= std::pair(frame, phase); ++next) {
        due.push_back(std::move(next->command));
    }
    planned_.erase(planned_.begin(), next);
    if (!posted_.empty() && !planned_.empty()) {
        std::ranges::move(makeWayFor(posted_, planned_), std::back_inserter(due));
    }
    std::ranges::move(std::exchange(posted_, {}), std::back_inserter(due));
    for (const Command& command : due) {
        applied_.push_back({frame, phase, command});
    }
    return due;
}

CommandLog CommandQueue::all() const {
    const std::scoped_lock lock(mutex_);
    CommandLog log = applied_;
    log.insert(log.end(), planned_.begin(), planned_.end());
    return posted_.empty() ? log : withChanges(log, nextFrame_, posted_);
}

} // namespace fl
