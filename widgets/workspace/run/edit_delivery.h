// How an edit reaches the engine, and how it waits if that would discard recorded frames.
#pragma once

#include "core/analysis/state/event_list.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/parts.h"

#include <QObject>

namespace fl {

/// An edit that is in the document, and that the engine gets only if the user agrees to lose recorded frames.
struct DiscardingEdit {
    int stepBefore = 0;        ///< Where the undo stack was.
    Cursor branchAt;           ///< The earlier frame that it was made in. It discards those that follow.
    std::vector<Command> held; ///< For that branch.
};

using EditDeliveryParts = Parts<Playhead, Document, Transport, Session, Opening, Notices, Breakpoints, Jobs>;

class EditDelivery : public QObject {
    Q_OBJECT

public:
    explicit EditDelivery(const EditDeliveryParts& parts);

    /// In an earlier frame than the engine's, it takes the engine back there first, and so begins a branch.
    void post(Command command);

    /// An edit that would discard recorded frames then waits, after discardProposed(), to be accepted or declined.
    [[nodiscard]] bool asksBeforeDiscarding() const { return asksBeforeDiscarding_; }
    void setAsksBeforeDiscarding(bool asks) { asksBeforeDiscarding_ = asks; }
    [[nodiscard]] const std::optional<DiscardingEdit>& proposal() const { return proposal_; }
    void acceptProposal();
    /// Takes the edit back.
    void declineProposal();

Q_SIGNALS:
    /// There is a proposal().
    void discardProposed();
    void commandPosted();

private:
    [[nodiscard]] bool isInPast() const;
    void deliver(Command command);
    void proposeBranch();
    void finishAssets();
    std::optional<DiscardingEdit> takeProposal();

    EditDeliveryParts parts_;
    std::optional<std::uint32_t> frameOfNotice_; ///< In which the user was told that an edit waits for the next.
    bool asksBeforeDiscarding_ = false;
    std::optional<DiscardingEdit> proposal_;
    JobSlot building_;
};

} // namespace fl
