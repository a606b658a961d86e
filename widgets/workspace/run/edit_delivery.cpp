#include "widgets/workspace/run/edit_delivery.h"

#include "widgets/common/words.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/breakpoints.h"
#include "widgets/workspace/run/opening.h"
#include "widgets/workspace/run/session.h"
#include "widgets/workspace/run/transport.h"

namespace fl {
namespace {

QString pausedEditNotice() {
    return fl::EditDelivery::tr("Paused: the render side learns of this edit in the next frame (F10)");
}

} // namespace

EditDelivery::EditDelivery(const EditDeliveryParts& parts) : parts_(parts) {
    const Document* document = &parts.document();
    connect(document, &Document::edited, this, &EditDelivery::post);
    connect(document, &Document::commanded, this, &EditDelivery::post);
    connect(document, &Document::restartNeeded, this, &EditDelivery::proposeRestart);
    connect(document, &Document::refused, this, [this, document] {
        parts_.notices().note(
            plainText(say("This capture cannot be edited. %1", document->lock().value_or(Message()))));
    });
    connect(document, &Document::restructured, this, [this] {
        if (parts_.playhead().hasScene() && !parts_.playhead().isPlaying()) {
            parts_.notices().note(pausedEditNotice());
            frameOfNotice_ = parts_.playhead().head().frame;
        }
    });
    connect(&parts.playhead(), &Playhead::moved, this, [this] {
        if (frameOfNotice_ && parts_.playhead().head().frame != frameOfNotice_) {
            frameOfNotice_.reset();
            parts_.notices().withdraw(pausedEditNotice());
        }
    });
    connect(&parts.opening(), &Opening::replacing, this, &EditDelivery::takeProposal);
}

/// A breakpoint's stop counts as the present, though the game thread may be a frame ahead of it.
bool EditDelivery::isInPast() const {
    const Playhead& playhead = parts_.playhead();
    return playhead.cursor().frame < playhead.head().frame && !playhead.isAtHead() &&
           parts_.breakpoints().stoppedAt(playhead.cursor()) == nullptr;
}

void EditDelivery::post(Command command) {
    if (!parts_.playhead().hasScene()) {
        return;
    }
    // A capture's frames stay in its file.
    const bool wouldDiscard = parts_.session().runner() != nullptr && !parts_.session().isRewinding() && isInPast();
    if (asksBeforeDiscarding_ && !proposal_ && wouldDiscard) {
        propose({.branchAt = parts_.playhead().cursor()});
    }
    if (proposal_ && proposal_->branchAt) {
        proposal_->held.push_back(std::move(command));
    } else {
        deliver(std::move(command));
    }
}

void EditDelivery::deliver(Command command) {
    Session& session = parts_.session();
    if (isInPast()) {
        session.rewindToCursor();
    }
    if (session.runner() != nullptr && !session.isRewinding()) {
        parts_.playhead().followHead();
    }
    parts_.transport().forgetEventSteps();
    session.post(std::move(command));
    Q_EMIT commandPosted();
}

void EditDelivery::propose(DiscardingEdit edit) {
    // The stack moves on only after the step that this is part of.
    edit.stepBefore = parts_.document().undoStack().index();
    parts_.transport().setCursorHeld(edit.branchAt.has_value());
    proposal_ = std::move(edit);
    Q_EMIT discardProposed();
}

void EditDelivery::proposeRestart() {
    // A scene that has only just been started has nothing that would not be made again.
    const bool hasHistory = !parts_.opening().isRestarting() && parts_.playhead().head().frame > 1;
    if (proposal_) {
        proposal_->restarts = true;
    } else if (asksBeforeDiscarding_ && hasHistory) {
        propose({.restarts = true});
    } else {
        parts_.opening().restart();
    }
}

std::optional<DiscardingEdit> EditDelivery::takeProposal() {
    parts_.transport().setCursorHeld(false);
    return std::exchange(proposal_, std::nullopt);
}

void EditDelivery::acceptProposal() {
    std::optional<DiscardingEdit> edit = takeProposal();
    if (edit && edit->restarts) {
        parts_.opening().restart();
    } else if (edit && edit->branchAt) {
        parts_.transport().setCursor(*edit->branchAt);
        for (Command& command : edit->held) {
            deliver(std::move(command));
        }
    }
}

void EditDelivery::declineProposal() {
    if (proposal_) {
        // For a branch, the commands that take the edit back are held too, and are dropped with the others.
        parts_.document().undoStack().setIndex(proposal_->stepBefore);
        takeProposal();
        parts_.playhead().moveTo(parts_.playhead().cursor());
        parts_.notices().note(tr("The edit was taken back, and the history is kept"));
    }
}

} // namespace fl
