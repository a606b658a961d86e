// The inside of followChange().
#pragma once

#include "core/analysis/explain/journey.h"
#include "core/analysis/state/state_builder.h"
#include "core/analysis/wording/event_wording.h"

namespace fl {

/// Every step up to the scene's update is in the change's own frame, since no frame ends with a mark.
class JourneyWalk {
public:
    JourneyWalk(std::span<const RecordPtr> records, Cursor change, std::size_t view)
        : records_(records), events_(records.subspan(change.frame - records.front()->index, 1)), view_(view),
          own_(events_.countAt(change) - 1), component_(events_[own_].event->subject) {
        journey_.change = change;
    }

    Journey follow();

private:
    const FrameState& stateAt(std::size_t index) { return builder_.seek(records_, events_.cursorOn(index)); }

    void add(StepKind kind, std::size_t index, Message text, bool isSetback = false) {
        journey_.steps.push_back({kind, events_[index].lane, events_.cursorOn(index), events_[index].time(),
                                  std::move(text), std::nullopt, isSetback});
        std::erase(journey_.toCome, kind);
    }
    void addAsItIs(StepKind kind, std::size_t index, bool isSetback = false) {
        add(kind, index, describeEvent(stateAt(index), events_[index]), isSetback);
    }
    void waits(const Message& where) { journey_.steps.back().then = journey_.outcome = where; }
    std::nullopt_t endAs(JourneyEnd end, Message outcome) {
        journey_.end = end;
        journey_.outcome = std::move(outcome);
        return std::nullopt;
    }

    [[nodiscard]] bool isMine(std::size_t index) const {
        return events_[index].event->subject == component_ && !events_[index].isTask();
    }
    template <class Test>
    [[nodiscard]] std::optional<std::size_t> findAfter(std::size_t index, Test test) const {
        while (++index < events_.size()) {
            if (test(index)) {
                return index;
            }
        }
        return std::nullopt;
    }
    template <class Test>
    [[nodiscard]] std::optional<std::size_t> findBefore(std::size_t index, Test test) const {
        while (index-- > 0) {
            if (test(index)) {
                return index;
            }
        }
        return std::nullopt;
    }

    // How it began: journey.cpp.
    void addCause(std::size_t effect);
    /// The game thread's own events since the move that began it all, up to the first that is not part of it.
    [[nodiscard]] std::vector<std::size_t> propagationFrom(std::size_t origin) const;
    void addSweepAndMove(std::size_t origin);
    void addPropagation(std::size_t origin, const std::vector<std::size_t>& moves);
    /// A component that is not drawn hands the journey to the first primitive that it carries.
    bool chooseCarriedPrimitive(const std::vector<std::size_t>& moves);
    /// These, followMark() and followFlush() give the last render command that carries the change, if it gets so far.
    std::optional<std::size_t> followMove();
    std::optional<std::size_t> followSentByWorld(RenderCommandKind command);
    std::optional<std::size_t> followOtherChange();

    // From the mark to the picture: journey_delivery.cpp.
    void addSlot(std::size_t request);
    /// Only the last is kept.
    void addLaterMove(std::size_t move, std::size_t count);
    std::optional<std::size_t> followMark(std::size_t request);
    void addCommands(const std::vector<std::size_t>& sent);
    std::optional<std::size_t> followFlush(std::size_t taken, std::optional<Dirty> asked);
    std::optional<std::size_t> followCommand(std::size_t sent);
    void followDrawing(std::size_t run);
    void addFirstDrawn(const RecordPtr& record);

    std::span<const RecordPtr> records_;
    EventList events_;
    StateBuilder builder_;
    std::size_t view_;
    std::size_t own_; ///< Where the change reaches component_.
    std::uint32_t component_;
    std::optional<Dirty> kind_;
    bool replaced_ = false;
    Journey journey_{.toCome = {StepKind::Flush, StepKind::RenderCommand, StepKind::SceneUpdate, StepKind::Visibility,
                                StepKind::FirstDrawn}};
};

} // namespace fl
