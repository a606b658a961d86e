#include "core/analysis/journey.h"

#include "core/analysis/changes.h"
#include "core/analysis/event_wording.h"
#include "core/analysis/explain.h"
#include "core/analysis/render_queue.h"
#include "core/analysis/state_builder.h"
#include "core/analysis/task_wording.h"
#include "core/analysis/wording.h"

namespace fl {
namespace {

constexpr std::size_t mostChildrenNamed = 4;

bool draws(const FrameRecord& record, std::size_t view, std::uint32_t component) {
    return record.commandList && view < record.commandList->size() &&
           (*record.visibility)[view].cullOf(component) == Cull::None &&
           std::ranges::count((*record.commandList)[view].instances, component) > 0;
}

bool isAwayFromAuthoredPlace(const LaneEvent& move) {
    const auto& [world, asker] = move.event->payload<MovedPayload>();
    const auto* set =
        asker.command != noIndex ? std::get_if<SetProperty>(&move.record->commands[asker.command].command) : nullptr;
    return set != nullptr && set->property == "position" &&
           glm::distance(std::get<Vec3>(set->value), world.position()) > 0.005F;
}

/// Whether a frame gives the component a newer value of the same kind.
bool replaces(const FrameRecord& record, std::uint32_t component, std::optional<Dirty> kind) {
    const ComponentFrame frame = summarize(record, component);
    return kind == Dirty::Transform     ? frame.moved
           : kind == Dirty::DynamicData ? frame.notes.has(FlushNote::SentDynamicData)
                                        : frame.recreated;
}

/// Every step up to the scene's update is in the change's own frame, since no frame ends with a mark.
class JourneyWalk {
public:
    JourneyWalk(std::span<const RecordPtr> records, Cursor change, std::size_t view)
        : records_(records), events_(records.subspan(change.frame - records.front()->index, 1)), view_(view),
          own_(events_.countAt(change) - 1), component_(events_[own_].event->subject) {
        journey_.change = change;
    }

    Journey follow() {
        const LaneEvent& first = events_[own_];
        std::optional<std::size_t> sent;
        if (first.is(EventKind::Moved)) {
            sent = followMove();
        } else {
            addCause(own_);
            sent = followOtherChange();
        }
        if (const std::optional<std::size_t> run = sent ? followCommand(*sent) : std::nullopt) {
            followDrawing(*run);
        }
        std::ranges::stable_sort(journey_.steps, {}, &JourneyStep::cursor);
        if (journey_.end != JourneyEnd::UnderWay) {
            journey_.toCome.clear();
        }
        return std::move(journey_);
    }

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

    void addCause(std::size_t effect) {
        const Event& event = *events_[effect].event;
        const std::uint32_t tick = events_[effect].is(EventKind::Moved) ? event.payload<MovedPayload>().asker.tick
                                   : isMarkRequest(kindOf(event))       ? event.payload<Asker>().tick
                                                                        : noIndex;
        const auto isThatTick = [&](std::size_t i) {
            return tick != noIndex && events_[i].isTask() && events_[i].event->subject == tick;
        };
        if (const std::optional<std::size_t> command = commandBehind(events_, effect)) {
            addAsItIs(StepKind::ByCommand, *command);
        } else if (const std::optional<std::size_t> task = findBefore(effect, isThatTick)) {
            const Message text = describeEvent(stateAt(*task), events_[*task]);
            add(StepKind::ByTick, *task,
                events_[*task].lane == gameLane ? text : say("%1 Its move is queued until the group ends.", text));
        }
    }

    /// The game thread's own events since the move that began it all, up to the first that is not part of it.
    [[nodiscard]] std::vector<std::size_t> propagationFrom(std::size_t origin) const {
        std::vector<std::size_t> moves;
        for (std::size_t i = origin + 1; i < events_.size(); ++i) {
            const LaneEvent& entry = events_[i];
            if (entry.lane != gameLane) {
                continue;
            }
            if (entry.is(EventKind::Moved) && entry.event->value != noIndex) {
                moves.push_back(i);
            } else if (kindOf(*entry.event) <= EventKind::Moved || kindOf(*entry.event) > EventKind::MarkIgnored) {
                break;
            }
        }
        return moves;
    }

    void addSweepAndMove(std::size_t origin) {
        std::size_t held = 0;
        std::size_t sweeps = 0;
        std::optional<std::size_t> sweep;
        static_cast<void>(findBefore(origin, [&](std::size_t i) {
            const LaneEvent& entry = events_[i];
            const bool isPart = entry.event->subject == events_[origin].event->subject &&
                                (entry.is(EventKind::Swept) || entry.is(EventKind::MoveHeld));
            held += isPart && entry.is(EventKind::MoveHeld) ? 1 : 0;
            sweeps += isPart && entry.is(EventKind::Swept) ? 1 : 0;
            sweep = isPart && !sweep && entry.is(EventKind::Swept) ? i : sweep;
            return entry.lane == gameLane && !isPart;
        }));
        const FrameState& state = stateAt(origin);
        if (sweep) {
            const Message last = describeEvent(state, events_[*sweep]);
            add(StepKind::Sweep, *sweep, sweeps > 1 ? say("The last of %1 sweeps: %2", sweeps, last) : last,
                events_[*sweep].event->detail == raw(SweepOutcome::Blocked));
        }
        Message text = describeEvent(state, events_[origin]);
        if (held > 1) {
            text = say("%1 That is %2 moves of one scope, which propagate once.", text, held);
        } else if (isAwayFromAuthoredPlace(events_[origin])) {
            text =
                say("%1 This is its place in the world: a parent, a path or game code adds to the authored position.",
                    text);
        }
        add(StepKind::Move, origin, text);
    }

    void addPropagation(std::size_t origin, const std::vector<std::size_t>& moves) {
        if (own_ != origin) {
            addAsItIs(StepKind::Propagation, own_);
        } else if (!moves.empty()) {
            std::vector<Message> names;
            for (std::size_t i = 0; i < std::min(moves.size(), mostChildrenNamed); ++i) {
                names.push_back(nameLink(stateAt(origin), events_[moves[i]].event->subject));
            }
            if (moves.size() > names.size()) {
                names.push_back(say("%1 more", moves.size() - names.size()));
            }
            add(StepKind::Propagation, moves.front(),
                say("What is attached follows, each on a journey of its own: %1.", listOf(names)));
        }
    }

    /// A component that is not drawn hands the journey to the first primitive that it carries.
    bool chooseCarriedPrimitive(const std::vector<std::size_t>& moves) {
        const FrameState& state = stateAt(own_);
        const std::uint32_t carrier = component_;
        const auto carried = std::ranges::find_if(moves, [&](std::size_t move) {
            std::uint32_t ancestor = events_[move].event->subject;
            const bool isPrimitive = state.game.components[ancestor].flags.has(ComponentFlag::Primitive);
            while (ancestor != noIndex && ancestor != carrier) {
                ancestor = state.game.components[ancestor].parent;
            }
            return isPrimitive && ancestor == carrier;
        });
        if (carried != moves.end()) {
            own_ = *carried;
            component_ = events_[own_].event->subject;
        }
        return carried != moves.end();
    }

    /// These four give the last render command that carries the change, if it gets so far.
    std::optional<std::size_t> followMove() {
        std::size_t origin = own_;
        while (const auto parent = findBefore(origin, [&](std::size_t i) {
                   return events_[i].is(EventKind::Moved) && events_[i].event->subject == events_[origin].event->value;
               })) {
            origin = *parent;
        }
        const std::vector<std::size_t> moves = propagationFrom(origin);
        const ComponentRow row = stateAt(own_).game.components[component_];
        journey_.title = say("The move of %1 in frame %2", nameLink(stateAt(own_), component_), journey_.change.frame);
        const bool isDrawn = row.flags.has(ComponentFlag::Primitive) || chooseCarriedPrimitive(moves);
        addCause(origin);
        addSweepAndMove(origin);
        addPropagation(origin, moves);
        if (!isDrawn) {
            if (row.flags.has(ComponentFlag::Camera) || row.flags.has(ComponentFlag::LimitsDistances)) {
                return followSentByWorld(row.flags.has(ComponentFlag::Camera) ? RenderCommandKind::UpdateViews
                                                                              : RenderCommandKind::UpdateCullVolumes);
            }
            return endAs(JourneyEnd::Stopped,
                         say("It ends with the move: the component has no render state, and carries no primitive."));
        }
        for (std::size_t i = own_ + 1; i < events_.size(); ++i) {
            if (isMine(i) && events_[i].is(EventKind::BoundsUpdated)) {
                const ComponentRow& moved = stateAt(i).game.components[component_];
                const Box box = transformed(moved.localBounds, moved.world);
                add(StepKind::Bounds, i,
                    say("Its box now has the centre %1 and the size %2.", wordsFor(box.center),
                        wordsFor(box.extent * 2.0F)));
            } else if (isMine(i) && events_[i].is(EventKind::NavigationChanged)) {
                addAsItIs(StepKind::Navigation, i);
            } else if (isMine(i) && isMarkRequest(kindOf(*events_[i].event))) {
                return followMark(i);
            } else if (events_[i].lane == gameLane) {
                break;
            }
        }
        return endAs(JourneyEnd::Stopped, say("It ends with the move: the component had no render state yet."));
    }

    std::optional<std::size_t> followSentByWorld(RenderCommandKind command) {
        std::erase_if(journey_.toCome,
                      [](StepKind kind) { return kind != StepKind::RenderCommand && kind != StepKind::SceneUpdate; });
        waits(say("It needs no mark. The world sends %1 at the end of the game half.", nameOf(command)));
        const auto sent = findAfter(own_, [&](std::size_t i) {
            return events_[i].is(EventKind::RenderCommandSent) && events_[i].event->detail == raw(command);
        });
        if (sent) {
            addAsItIs(StepKind::RenderCommand, *sent);
        } else if (events_[own_].record->phasesDone >= gamePhaseCount) {
            return endAs(JourneyEnd::Stopped, say("It ends with the move: the volume is off, or is where it was."));
        }
        return sent;
    }

    std::optional<std::size_t> followOtherChange() {
        const LaneEvent& entry = events_[own_];
        const Message name = nameLink(stateAt(own_), component_);
        const std::uint32_t frame = journey_.change.frame;
        if (isMarkRequest(kindOf(*entry.event))) {
            const std::optional<Dirty> asked = MarkDetail::unpack(entry.event->detail).asked;
            journey_.title = asked ? say("The change to the %1 of %2 in frame %3", wordsFor(Flags(*asked)), name, frame)
                                   : say("The forced mark of %1 in frame %2", name, frame);
            return followMark(own_);
        }
        if (entry.is(EventKind::RenderCommandSent)) {
            const bool adds = entry.event->detail == raw(RenderCommandKind::CreateProxy);
            journey_.title = adds ? say("The registration of %1 in frame %2", name, frame)
                                  : say("The removal of %1 in frame %2", name, frame);
            std::erase(journey_.toCome, StepKind::Flush);
            std::vector sent{own_};
            if (const auto added = findAfter(own_, [this](std::size_t i) { return isMine(i); }); adds && added) {
                sent.push_back(*added);
            }
            addCommands(sent);
            return sent.back();
        }
        journey_.title = say("The attempt to change %1 in frame %2", name, frame);
        addAsItIs(entry.is(EventKind::Swept) ? StepKind::Sweep : StepKind::Refused, own_, true);
        return endAs(JourneyEnd::Stopped, entry.is(EventKind::Swept)
                                              ? say("It did not move: it was already against what it hit.")
                                              : say("The engine refused it as a violation, so nothing changed."));
    }

    void addSlot(std::size_t request) {
        const LaneEvent& entry = events_[request];
        const MarkDetail detail = MarkDetail::unpack(entry.event->detail);
        const Message outcome = describeOutcome(*entry.event);
        add(StepKind::Slot, request,
            entry.is(EventKind::MarkMerged)
                ? say("It is %1 already, so the request is %2.", nameOf(detail.state), outcome)
                : say("It is now %1: %2, because %3.", nameOf(detail.state), outcome, wordsFor(detail.reason)));
        waits(say("It waits in slot %1 of the %2 for the flush.", entry.event->value, wordsFor(listOf(detail.state))));
    }

    /// Only the last is kept.
    void addLaterMove(std::size_t move, std::size_t count) {
        std::erase_if(journey_.steps, [](const JourneyStep& step) { return step.kind == StepKind::Overtaken; });
        const Message text = describeEvent(stateAt(move), events_[move]);
        add(StepKind::Overtaken, move,
            count > 1 ? say("The last of %1 later moves: %2 Only this place is sent.", count, text)
                      : say("%1 It shares the slot, and only this place is sent.", text));
    }

    std::optional<std::size_t> followMark(std::size_t request) {
        const MarkDetail detail = MarkDetail::unpack(events_[request].event->detail);
        kind_ = detail.asked;
        if (kindOf(*events_[request].event) >= EventKind::MarkWithoutState) {
            addAsItIs(StepKind::Mark, request, true);
            return endAs(JourneyEnd::Stopped,
                         events_[request].is(EventKind::MarkWithoutState)
                             ? say("It ends at the mark: the component has no render state.")
                             : say("It ends at the mark: the component is not registered, so it has no render state to "
                                   "update."));
        }
        if (events_[request].is(EventKind::DirtyNotQueued)) {
            addAsItIs(StepKind::Mark, request, true);
            return endAs(JourneyEnd::Stopped, say("It ends at the mark: the component never needs render updates, so "
                                                  "its proxy stays as it was made."));
        }
        add(StepKind::Mark, request,
            detail.asked ? say("Its %1 flag is set, because %2, and it asks for an end-of-frame update.",
                               wordsFor(Flags(*detail.asked)), wordsFor(detail.cause))
                         : say("It is asked onto the game-thread list, and no flag is set."));
        addSlot(request);
        std::size_t laterMoves = 0;
        for (std::size_t i = request + 1; i < events_.size(); ++i) {
            const LaneEvent& entry = events_[i];
            if (!isMine(i)) {
                continue;
            }
            if (entry.is(EventKind::EntryTaken)) {
                return followFlush(i, detail.asked);
            }
            if (entry.is(EventKind::Demoted) || entry.is(EventKind::Marked)) {
                addSlot(i);
                journey_.end = JourneyEnd::UnderWay;
            } else if (entry.is(EventKind::Moved) && detail.asked == Dirty::Transform) {
                addLaterMove(i, ++laterMoves);
            } else if (entry.is(EventKind::MarkCleared)) {
                const auto cause = static_cast<HoleCause>(entry.event->detail);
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

    void addCommands(const std::vector<std::size_t>& sent) {
        std::vector<Message> names;
        std::size_t withValues = sent.back();
        for (const std::size_t index : sent) {
            const auto kind = static_cast<RenderCommandKind>(events_[index].event->detail);
            names.push_back(asValue(nameOf(kind)));
            withValues = kind == RenderCommandKind::CreateProxy ? index : withValues;
        }
        add(StepKind::RenderCommand, sent.back(),
            say("It sends %1, with %2.", listOf(names),
                describeValues(stateAt(sent.back()), *events_[withValues].event)));
    }

    std::optional<std::size_t> followFlush(std::size_t taken, std::optional<Dirty> asked) {
        const std::size_t done = findAfter(taken, [this](std::size_t i) {
                                     return isMine(i) && events_[i].is(EventKind::EntryFlushed);
                                 }).value_or(taken);
        const Flags<FlushNote> notes = FlushDetail::unpack(events_[done].event->detail).notes;
        const RenderCommandKind others =
            asked == Dirty::DynamicData ? RenderCommandKind::UpdateTransform : RenderCommandKind::UpdateDynamicData;
        std::vector<std::size_t> sent;
        std::optional<std::size_t> recreated;
        for (std::size_t i = taken; i < done; ++i) {
            recreated = isMine(i) && events_[i].is(EventKind::RenderStateRecreated) ? i : recreated;
            if (isMine(i) && events_[i].is(EventKind::RenderCommandSent) &&
                (!asked || events_[i].event->detail != raw(others))) {
                sent.push_back(i);
            }
        }
        add(StepKind::Flush, taken,
            say("Taken from slot %1 of the %2. The flush %3.", events_[taken].event->value,
                wordsFor(static_cast<List>(events_[taken].event->detail)), wordsFor(notes)),
            sent.empty());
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

    std::optional<std::size_t> followCommand(std::size_t sent) {
        waits(say(
            "It is in the render command queue, and the proxy has not heard of it. SceneUpdate will carry it out."));
        const std::vector<QueuedCommand> queue = renderQueueOf(events_, events_.size());
        const std::optional<std::size_t> run = std::ranges::find(queue, sent, &QueuedCommand::sent)->run;
        if (!run) {
            return std::nullopt;
        }
        addAsItIs(StepKind::SceneUpdate, *run);
        const std::uint32_t frame = journey_.change.frame;
        if (events_[*run].is(EventKind::ProxyRemoved)) {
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

    void followDrawing(std::size_t run) {
        const auto judged = findAfter(run, [this](std::size_t i) {
            return events_[i].is(EventKind::VisibilityComputed) && events_[i].event->value == view_;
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

    void addFirstDrawn(const RecordPtr& record) {
        events_ = EventList({&record, 1});
        const std::size_t submitted = findBefore(events_.size(), [this](std::size_t i) {
                                          return events_[i].is(EventKind::Submitted);
                                      }).value_or(0);
        const auto isLazyEntry = [this](std::size_t i) {
            return isMine(i) && events_[i].is(EventKind::ProxyChanged) && events_[i].phase() == Phase::Collection;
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

} // namespace

Journey followChange(std::span<const RecordPtr> records, Cursor change, std::size_t view) {
    return JourneyWalk(records, change, view).follow();
}

Message whereabouts(const Journey& journey, std::size_t stepsDone) {
    if (stepsDone >= journey.steps.size()) {
        return journey.outcome;
    }
    Message where = stepsDone == 0 ? say("It has not begun.") : say("It is on the game side, and in no list.");
    for (const JourneyStep& step : std::span(journey.steps).first(stepsDone)) {
        where = step.kind == StepKind::Hole ? say("It is in no list.") : step.then.value_or(where);
    }
    return where;
}

Message wordsFor(StepKind kind) {
    return say(std::array{phrase("Command"), phrase("Tick"), phrase("Sweep"), phrase("Move"), phrase("Propagation"),
                          phrase("Bounds"), phrase("Navigation"), phrase("Mark"), phrase("Slot"), phrase("Later move"),
                          phrase("Hole"), phrase("Flush"), phrase("Re-creation"), phrase("Render command"),
                          phrase("Scene update"), phrase("Visibility"), phrase("Draw lists"), phrase("First drawn"),
                          phrase("Refused")}[raw(kind)]);
}

} // namespace fl
