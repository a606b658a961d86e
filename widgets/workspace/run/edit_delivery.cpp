#include "widgets/workspace/run/edit_delivery.h"

#include "core/assets/lods/build_cache.h"
#include "core/editing/virtualized_meshes.h"
#include "core/model/scene/scene_query.h"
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

EditDelivery::EditDelivery(const EditDeliveryParts& parts) : parts_(parts), building_(parts.jobs()) {
    const Document* document = &parts.document();
    connect(document, &Document::edited, this, &EditDelivery::post);
    connect(document, &Document::commanded, this, &EditDelivery::post);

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
    connect(&parts.opening(), &Opening::replacing, this, [this] {
        takeProposal();
        building_.stop();
    });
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
        proposeBranch();
    }
    if (proposal_) {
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
    if (std::holds_alternative<ReplaceDefinitions>(command)) {
        finishAssets();
    }
    session.post(std::move(command));
    Q_EMIT commandPosted();
}

void EditDelivery::proposeBranch() {
    // The stack moves on only after the step that this is part of.
    proposal_ = {parts_.document().undoStack().index(), parts_.playhead().cursor()};
    parts_.transport().setCursorHeld(true);
    Q_EMIT discardProposed();
}

/// Meanwhile a large generated mesh is drawn as its draft, and one that has no clusters yet by its ordinary LODs.
void EditDelivery::finishAssets() {
    const Document& document = parts_.document();
    if (!areUnfinished(document.scene(), *document.assets())) {
        building_.stop();
        return;
    }
    const auto work = [scene = definitionsOf(document.scene()), assets = document.assets()](Job& job) {
        return finishedAssets(scene, assets, {job.asProgress(), usersBuildCache()});
    };
    const auto done = [this, before = document.assets()](std::shared_ptr<const Assets> assets, bool wasCancelled) {
        if (before == parts_.document().assets()) {
            parts_.session().post(parts_.document().completeAssets(std::move(assets)));
            parts_.document().followGround();
        }
        if (wasCancelled) {
            parts_.notices().note(tr("Building was cancelled. Until the next change to an asset, unfinished meshes are "
                                     "drawn roughly, or without clusters"));
        }
    };
    building_.startCancellable(tr("Building meshes"), work, done);
}

std::optional<DiscardingEdit> EditDelivery::takeProposal() {
    parts_.transport().setCursorHeld(false);
    return std::exchange(proposal_, std::nullopt);
}

void EditDelivery::acceptProposal() {
    if (std::optional<DiscardingEdit> edit = takeProposal()) {
        parts_.transport().setCursor(edit->branchAt);
        for (Command& command : edit->held) {
            deliver(std::move(command));
        }
    }
}

void EditDelivery::declineProposal() {
    if (proposal_) {
        // The commands that take the edit back are held too, and are dropped with the others.
        parts_.document().undoStack().setIndex(proposal_->stepBefore);
        takeProposal();
        parts_.playhead().moveTo(parts_.playhead().cursor());
        parts_.notices().note(tr("The edit was taken back, and the history is kept"));
    }
}

} // namespace fl
