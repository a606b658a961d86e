// How an edit reaches the engine, and how it waits if that would discard recorded frames.
#include "core/engine/runner.h"
#include "widgets/workspace/workspace.h"

namespace fl {

void Workspace::post(Command command) {
    if (!hasScene()) {
        return;
    }
    // A capture's frames stay in its file.
    if (asksBeforeDiscarding_ && !proposal_ && runner_ && !rewinding_ && isInPast()) {
        propose({.branchAt = cursor_});
    }
    if (proposal_ && proposal_->branchAt) {
        proposal_->held.push_back(std::move(command));
    } else {
        deliver(std::move(command));
    }
}

void Workspace::deliver(Command command) {
    if (isInPast()) {
        rewindToCursor();
    }
    atHead_ = atHead_ || (runner_ && !rewinding_);
    steppingFrom_.reset();
    tellEngine([this, command = std::move(command)](Runner& runner) {
        runner.post(command);
        log_.reset();
        if (branch_) {
            branch_->isEdited = true;
        }
    });
    Q_EMIT commandPosted();
}

void Workspace::propose(DiscardingEdit edit) {
    // The stack moves on only after the step that this is part of.
    edit.stepBefore = document_.undoStack().index();
    proposal_ = std::move(edit);
    Q_EMIT discardProposed();
}

void Workspace::proposeRestart() {
    // A scene that has only just been started has nothing that would not be made again.
    const bool hasHistory = !restarting_ && headOf(records_).frame > 1;
    if (proposal_) {
        proposal_->restarts = true;
    } else if (asksBeforeDiscarding_ && hasHistory) {
        propose({.restarts = true});
    } else {
        restart();
    }
}

void Workspace::acceptProposal() {
    std::optional<DiscardingEdit> edit = std::exchange(proposal_, std::nullopt);
    if (edit && edit->restarts) {
        restart();
    } else if (edit && edit->branchAt) {
        setCursor(*edit->branchAt);
        for (Command& command : edit->held) {
            deliver(std::move(command));
        }
    }
}

void Workspace::declineProposal() {
    if (proposal_) {
        // For a branch, the commands that take the edit back are held too, and are dropped with the others.
        document_.undoStack().setIndex(proposal_->stepBefore);
        proposal_.reset();
        moveCursor(cursor_);
        Q_EMIT noted(tr("The edit was taken back, and the history is kept"));
    }
}

} // namespace fl
