// A change's way from its mark to the frame that draws it.
#include "core/analysis/explain/explain.h"
#include "core/analysis/explain/journey_walk.h"
#include "core/analysis/state/changes.h"
#include "core/analysis/state/render_queue.h"
#include "core/analysis/wording/task_wording.h"
#include "core/analysis/wording/wording.h"

namespace fl {
namespace {

bool draws(const FrameRecord& record, std::size_t view, std::uint32_t component) {
    const Drawing& drawing = record.drawing;
    return drawing.commandList && view < drawing.commandList->size() &&
           (std::ranges::any_of(
                drawing.collection->views[view].rowsOf(component),
                [](const CollectedRow& row) { return row.forView && row.batchCount > 0; }) ||
            (drawing.clusters &&
             std::ranges::any_of((*drawing.clusters)[view].cut.clustersOf(component), &CutCluster::isDrawn)));
}

std::optional<Message> whyItEndsAt(MarkOutcome outcome) {
    switch (outcome) {
    case MarkOutcome::Appended:
    case MarkOutcome::Merged:
    case MarkOutcome::Demoted: return std::nullopt;
    case MarkOutcome::NeverQueued:
        return say("It ends at the mark: the component never needs render updates, so its proxy stays as it was made.");
    case MarkOutcome::NoRenderState: return say("It ends at the mark: the component has no render state.");
    case MarkOutcome::NotRegistered:
        return say("It ends at the mark: the component is not registered, so it has no render state to update.");
    }
    unreachable();
}

/// Whether a frame gives the component a newer value of the same kind.
bool replaces(const FrameRecord& record, std::uint32_t component, std::optional<Dirty> kind) {
    const ComponentFrame frame = summarize(record, component);
    if (kind == Dirty::Transform) {
        return frame.moved;
    }
    if (kind != Dirty::DynamicData) {
        return frame.recreated;
    }
    return frame.notes.has(FlushNote::SentDynamicData);
}

} // namespace

void JourneyWalk::addSlot(std::size_t request) {
    const auto& mark = events_[request].event->get<MarkRequested>();
    const Message outcome = describeOutcome(mark);
    add(StepKind::Slot, request,
        mark.outcome == MarkOutcome::Merged
            ? say("It is %1 already, so the request is %2.", nameOf(mark.state), outcome)
            : say("It is now %1: %2, because %3.", nameOf(mark.state), outcome, wordsFor(mark.reason)));
    waits(say("It waits in slot %1 of the %2 for the flush.", mark.slot, wordsFor(listOf(mark.state))));
}

void JourneyWalk::addLaterMove(std::size_t move, std::size_t count) {
    std::erase_if(journey_.steps, [](const JourneyStep& step) { return step.kind == StepKind::Overtaken; });
    const Message text = describeEvent(stateAt(move), events_[move]);
    add(StepKind::Overtaken, move,
        count > 1 ? say("The last of %1 later moves: %2 Only this place is sent.", count, text)
                  : say("%1 It shares the slot, and only this place is sent.", text));
}

std::optional<std::size_t> JourneyWalk::followMark(std::size_t request) {
    const auto& mark = events_[request].event->get<MarkRequested>();
    kind_ = mark.asked;
    if (const std::optional<Message> end = whyItEndsAt(mark.outcome)) {
        addAsItIs(StepKind::Mark, request, true);
        return endAs(JourneyEnd::Stopped, *end);
    }
    add(StepKind::Mark, request,
        mark.asked ? say("Its %1 flag is set, because %2, and it asks for an end-of-frame update.",
                         wordsFor(Flags(*mark.asked)), wordsFor(mark.cause))
                   : say("It is asked onto the game-thread list, and no flag is set."));
    addSlot(request);
    std::size_t laterMoves = 0;
    for (std::size_t i = request + 1; i < events_.size(); ++i) {
        const LaneEvent& entry = events_[i];
        if (!isMine(i)) {
            continue;
        }
        if (entry.is<EntryTaken>()) {
            return followFlush(i, mark.asked);
        }
        if (isMarkRequest(*entry.event, MarkOutcome::Demoted) || isMarkRequest(*entry.event, MarkOutcome::Appended)) {
            addSlot(i);
            journey_.end = JourneyEnd::UnderWay;
        } else if (entry.is<Moved>() && mark.asked == Dirty::Transform) {
            addLaterMove(i, ++laterMoves);
        } else if (entry.is<MarkCleared>()) {
            const HoleCause cause = entry.event->get<MarkCleared>().cause;
            addAsItIs(StepKind::Hole, i, true);
            if (cause != HoleCause::Cleared) {
                return endAs(JourneyEnd::Stopped,
                             say("It ends before the flush: the component %1, and is not registered any more.",
                                 wordsFor(cause)));
            }
            endAs(JourneyEnd::Stopped, say("It ends before the flush: the mark was cleared. The flag stays dirty "
                                           "until another request gets a slot."));
        }
    }
    return std::nullopt;
}

void JourneyWalk::addCommands(const std::vector<std::size_t>& sent) {
    std::vector<Message> names;
    std::size_t withValues = sent.back();
    for (const std::size_t index : sent) {
        const RenderCommandKind kind = events_[index].event->get<RenderCommandSent>().kind;
        names.push_back(asValue(nameOf(kind)));
        if (kind == RenderCommandKind::CreateProxy) {
            withValues = index;
        }
    }
    add(StepKind::RenderCommand, sent.back(),
        say("It sends %1, with %2.", listOf(names), describeValues(stateAt(sent.back()), events_[withValues])));
}

std::optional<std::size_t> JourneyWalk::followFlush(std::size_t taken, std::optional<Dirty> asked) {
    const std::size_t done =
        findAfter(taken, [this](std::size_t i) { return isMine(i) && events_[i].is<EntryFlushed>(); }).value_or(taken);
    const auto* flushed = events_[done].as<EntryFlushed>();
    const Flags<FlushNote> notes = flushed != nullptr ? flushed->notes : Flags<FlushNote>();
    const auto& [slot, list] = events_[taken].event->get<EntryTaken>();
    const RenderCommandKind others =
        asked == Dirty::DynamicData ? RenderCommandKind::UpdateTransform : RenderCommandKind::UpdateDynamicData;
    std::vector<std::size_t> sent;
    std::optional<std::size_t> recreated;
    for (std::size_t i = taken; i < done; ++i) {
        if (isMine(i) && events_[i].is<RenderStateRecreated>()) {
            recreated = i;
        }
        if (isMine(i) && events_[i].is<RenderCommandSent>() && (!asked || !isSending(*events_[i].event, others))) {
            sent.push_back(i);
        }
    }
    add(StepKind::Flush, taken,
        say("Taken from slot %1 of the %2. The flush %3.", slot, wordsFor(list), wordsFor(notes)), sent.empty());
    waits(say("%1 is sending its update.", laneName(events_[taken].lane)));
    if (recreated) {
        replaced_ = asked && asked != Dirty::RenderState;
        const Message text = describeEvent(stateAt(*recreated), events_[*recreated]);
        add(StepKind::Recreation, *recreated, replaced_ ? say("%1 That replaces the cheap send.", text) : text,
            replaced_);
    }
    if (!sent.empty()) {
        addCommands(sent);
        return sent.back();
    }
    const FrameState& state = stateAt(done);
    if (wasSkipped(notes) || !notes.any()) {
        return endAs(JourneyEnd::Stopped, say("It ends at the flush, which %1.", wordsFor(notes)));
    }
    return endAs(JourneyEnd::Stopped,
                 state.render.proxies[component_].flags.has(ProxyFlag::Exists) && asked == Dirty::DynamicData
                     ? say("It ends at the flush: the component has no dynamic data to send.")
                     : say("It ends at the flush: the scene is not told, because %1. The flag clears all the same.",
                           whyNotInScene(state, component_)));
}

std::optional<std::size_t> JourneyWalk::followCommand(std::size_t sent) {
    waits(say("It is in the render command queue, and the proxy has not heard of it. SceneUpdate will carry it out."));
    const std::vector<QueuedCommand> queue = renderQueueOf(events_, events_.size());
    const std::optional<std::size_t> run = std::ranges::find(queue, sent, &QueuedCommand::sent)->run;
    if (!run) {
        return std::nullopt;
    }
    addAsItIs(StepKind::SceneUpdate, *run);
    const std::uint32_t frame = journey_.change.frame;
    if (events_[*run].is<ProxyRemoved>()) {
        return endAs(JourneyEnd::Arrived,
                     say("It has left the render scene, because %1. Frame %2 is the first without it.",
                         whyNotInScene(stateAt(*run), component_), frame));
    }
    if (events_[*run].event->subject != component_) {
        return endAs(JourneyEnd::Arrived, say("The render side has it in frame %1.", frame));
    }
    waits(say("The proxy has it. Visibility comes next, and then drawing."));
    return run;
}

void JourneyWalk::followDrawing(std::size_t run) {
    const auto judged = findAfter(run, [this](std::size_t i) {
        return events_[i].is<VisibilityComputed>() && events_[i].event->get<VisibilityComputed>().view == view_;
    });
    if (!judged) {
        return;
    }
    const auto [verdict, reason] = explainVerdict(stateAt(*judged), component_, view_);
    add(StepKind::Visibility, *judged, reason, verdict != Verdict::Visible);
    waits(verdict == Verdict::Visible
              ? say("The proxy has it, and is visible. Collection, the passes and Submit will draw it.")
              : say("The proxy has it, but is not drawn."));
    const std::span<const RecordPtr> later = records_.subspan(journey_.change.frame - records_.front()->index);
    for (const RecordPtr& record : later) {
        if (record != later.front() && replaces(*record, component_, kind_)) {
            endAs(JourneyEnd::Unseen,
                  say("It reached the proxy, but a later change replaced it in frame %1, before any frame drew it.",
                      record->index));
            return;
        }
        if (draws(*record, view_, component_)) {
            addFirstDrawn(record);
            return;
        }
    }
    if (verdict != Verdict::Visible || later.front()->isFinal()) {
        endAs(JourneyEnd::Unseen,
              say("The proxy has it, but no frame up to %1 draws it. %2", headOf(records_).frame, reason));
    }
}

void JourneyWalk::addFirstDrawn(const RecordPtr& record) {
    events_ = EventList({&record, 1});
    const std::size_t submitted =
        findBefore(events_.size(), [this](std::size_t i) { return events_[i].is<Submitted>(); }).value_or(0);
    const auto isLazyEntry = [this](std::size_t i) {
        return isMine(i) && events_[i].is<ProxyChanged>() && events_[i].phase() == Phase::Collection;
    };
    if (const std::optional<std::size_t> entry = findBefore(submitted, isLazyEntry)) {
        add(StepKind::DrawLists, *entry,
            say("It enters the draw lists only now, when it is first visible, because of "
                "r.DoLazyStaticMeshUpdate."));
    }
    add(StepKind::FirstDrawn, submitted, say("It is in the command list of frame %1.", record->index));
    const Nanoseconds start = std::ranges::min(journey_.steps, {}, &JourneyStep::time).time;
    const Message arrival = say("First drawn in frame %1, %2 of the engine's time after it began.", record->index,
                                durationWords(events_[submitted].time() - start));
    endAs(JourneyEnd::Arrived, replaced_ ? say("Its own update was never sent: a re-creation replaced it, and the "
                                               "new proxy carries the change. %1",
                                               arrival)
                                         : arrival);
}

} // namespace fl
