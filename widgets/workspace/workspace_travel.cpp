// How the workspace goes back in time: running from an earlier frame, and playing a capture back.

#include "core/engine/runner.h"
#include "widgets/common/words.h"
#include "widgets/workspace/workspace.h"
#include <numeric>
#include <ranges>

namespace fl {

Result<RunPlan> Workspace::planFrom(std::uint32_t frame) const {
    if (const std::optional<Message>& lock = document_.lock()) {
        return fail(*lock);
    }
    return RunPlan{origin_.scene, origin_.cvars, runner_ ? runner_->commandLog() : capture_->commands, workers_,
                   runner_ ? runner_->history().snapshotBefore(frame) : nullptr};
}

std::size_t Workspace::historyBytes() const {
    return runner_ ? runner_->history().bytes()
                   : std::transform_reduce(records_.begin(), records_.end(), std::size_t{0}, std::plus(),
                                           std::mem_fn(&FrameRecord::bytes));
}

void Workspace::setHistoryBudget(std::size_t bytes) {
    historyBudget_ = bytes;
    if (runner_) {
        // Freeing many frames takes a while.
        background_.start([this, runner = runner_, bytes] {
            runner->history().setBudget(bytes);
            noteEngineNews();
        });
    }
}

void Workspace::setRange(std::optional<FrameRange> range) {
    if (std::exchange(range_, range) != range) {
        noteChange();
    }
}

std::optional<FrameRange> Workspace::chosenFrames() const {
    const auto last = std::ranges::find_if(std::views::reverse(records_), &FrameRecord::isFinal);
    if (last == records_.rend()) {
        return std::nullopt;
    }
    const FrameRange wanted = range_.value_or(FrameRange{0, noIndex});
    const FrameRange held{std::max(wanted.first, records_.front()->index), std::min(wanted.last, (*last)->index)};
    return held.first <= held.last ? std::optional(held) : std::nullopt;
}

void Workspace::setComparison(std::shared_ptr<const Comparison> comparison) {
    comparison_ = std::move(comparison);
    noteChange();
}

std::vector<std::uint32_t> Workspace::changedPrimitives() const {
    std::vector<std::uint32_t> changed;
    if (comparison_ && comparison_->verdicts && viewIndex() == 0) {
        for (const auto& [object, primitive] : *comparison_->verdicts) {
            if (const std::uint32_t index = primitive.at(cursor_.frame) != nullptr ? state_->indexOf(object) : noIndex;
                index != noIndex) {
                changed.push_back(index);
            }
        }
    }
    std::ranges::sort(changed);
    return changed;
}

/// A breakpoint's stop counts as the present, though the game thread may be a frame ahead of it.
bool Workspace::isInPast() const {
    return cursor_.frame < headOf(records_).frame && !atHead_ && breakpoints_.stoppedAt(cursor_) == nullptr;
}

void Workspace::resume() {
    if (hasScene()) {
        if (!atHead_) {
            rewindToCursor();
        }
        tellEngine(&Runner::play);
    }
}

void Workspace::tellEngine(std::function<void(Runner&)> request) {
    if (!runner_) {
        rewindToCursor();
    }
    if (rewinding_) {
        owed_.push_back(std::move(request));
    } else if (runner_) {
        request(*runner_);
        requested();
    }
}

bool Workspace::canRunOn() {
    if (!runner_ && !rewinding_) {
        steppingFrom_.reset();
        Q_EMIT noted(document_.lock() ? tr("The capture ends here")
                                      : tr("The capture ends here. Resume from here runs on (Ctrl+F5)"));
    }
    return runner_ || rewinding_;
}

void Workspace::rewindToCursor() {
    const std::uint32_t start = cursor_.frame + (cursor_.phases == phaseCount ? 1 : 0);
    Result<RunPlan> plan = planFrom(start);
    if (!plan) {
        Q_EMIT noted(plainText(plan.error().message));
    }
    if (!plan || rewinding_) {
        return;
    }
    playBack(false);
    Branch branch{start, std::move(*plan)};
    EngineOptions options = branch.left.options();
    options.historyBytes = historyBudget_;
    options.watched = watchedActor();
    options.past = runner_ ? runner_->history().entriesBefore(start) : std::vector<History::Entry>();
    for (const RecordPtr& record : records_) {
        if (record->index >= start && record->isFinal()) {
            branch.hashesLeft.push_back(record->stateHash);
        } else if (record->index < start && capture_) {
            options.past.push_back({record});
        }
    }
    rewinding_ = jobs_.start(tr("Running up to frame %1").arg(countText(start)),
                             [this, branch, options, phases = cursor_.phases % phaseCount](Job& job) mutable {
                                 branch.left.shortcut = runUpTo(branch.left, branch.frame, job.asProgress());
                                 auto runner =
                                     branch.left.shortcut
                                         ? std::make_shared<Runner>(branch.left.shortcut, phases, std::move(options),
                                                                    [this] { noteEngineNews(); })
                                         : nullptr;
                                 return [this, runner = std::move(runner), branch = std::move(branch)]() mutable {
                                     finishRewind(std::move(runner), std::move(branch));
                                 };
                             });
}

void Workspace::finishRewind(std::shared_ptr<Runner> runner, Branch branch) {
    rewinding_.reset();
    branch_ = std::move(branch);
    adopt(std::move(runner));
    breakpoints_.forgetRun();
    for (const auto& request : std::exchange(owed_, {})) {
        request(*runner_);
    }
    announceHistory();
    pull();
}

/// The document has the edits that were waiting, so the engine must get them, where it is.
void Workspace::noteRewindCancelled() {
    if (rewinding_ && rewinding_->stop.stop_requested()) {
        rewinding_.reset();
        for (const auto& request : runner_ ? std::exchange(owed_, {}) : decltype(owed_)()) {
            atHead_ = true;
            tellEngine(request);
        }
    }
}

void Workspace::playBack(bool plays) {
    if (capture_) {
        plays ? playback_.start() : playback_.stop();
        playing_ = plays;
        settled_ = !plays;
        moveCursor(plays && atHead_ ? Cursor{records_.front()->index} : cursor_);
    }
}

void Workspace::showPastValues() {
    const CommandLog* future = branch_ ? &branch_->left.commands : nullptr;
    if (atHead_ && (future == nullptr || future->empty() || future->back().frame < cursor_.frame)) {
        document_.setPastValues({});
    } else if (!rewinding_) {
        const CommandLog& log = log_ ? *log_ : log_.emplace(runner_ ? runner_->commandLog() : capture_->commands);
        // At the head, what has just been posted counts as done, and the running engine is ahead of its records.
        const std::pair next = cursor_.phases < gamePhaseCount ? std::pair(cursor_.frame, cursor_.phases)
                                                               : std::pair(cursor_.frame + 1, std::size_t{0});
        const std::pair end(next.first + (atHead_ && !settled_ ? 3 : 0), next.second + (atHead_ ? 1 : 0));
        const auto done = std::ranges::lower_bound(log, end, {}, [](const LoggedCommand& logged) {
            return std::pair(logged.frame, std::size_t{raw(logged.phase)});
        });
        document_.setPastValues(pastValues(origin_.scene ? origin_.scene->scene : capture_->scene, log,
                                           static_cast<std::size_t>(done - log.begin())));
    }
}

} // namespace fl
