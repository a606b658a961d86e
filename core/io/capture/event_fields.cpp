#include "core/io/capture/event_fields.h"

#include "core/base/members.h"
#include "core/io/capture/event_head.h"
#include "core/io/capture/tail_fields.h"
#include "core/model/events/runs.h"

namespace fl {

FL_FIELDS(Instigator, tick, command)

namespace {

/// Before it, the stand-in ran on a worker, and the workers' lanes began one earlier.
constexpr std::uint32_t firstVersionWithStandInLane = 2;

template <class... Timings>
constexpr bool hasDistinctCodes(EventTypes<Timings...> /*types*/) {
    std::array<int, eventCodeCount> uses{};
    (++uses[eventCode<Timings>], ...);
    for (const EventInfo& row : decisionTable.rows()) {
        ++uses[row.code];
    }
    // A mark request is stored under the code of its outcome.
    --uses[eventCode<MarkRequested>];
    for (const EventCode code : markOutcomeCodes) {
        ++uses[code];
    }
    return std::ranges::max(uses) == 1;
}
static_assert(hasDistinctCodes(TimingEvents()), "Two events have one code.");

/// In a file an event is its code and phase; a head of its subject, two numbers and its tick; and then its other
/// members and its tail. Each overload of transfer() writes or reads one struct from the head on, and refuses what
/// could not have happened, since views index tables by its members.
class StoredEvent : EventHead {
public:
    StoredEvent(Archive& archive, const FrameRecord& record, std::size_t lanes)
        : EventHead(archive), tail_(archive), record_(record), lanes_(lanes) {}

    void write(const Event& event) {
        const auto* request = event.as<MarkRequested>();
        EventCode code = request != nullptr ? markOutcomeCodes[request->outcome] : event.code;
        header_ = event;
        archive_(code, header_.phase);
        tail_.begin(event.tailBytes());
        const auto writeBody = [this](const auto& body) { transfer(toWrite(body)); };
        if (const auto* sent = event.as<RenderCommandSent>()) {
            visitSent(*sent, writeBody);
        } else if (isDecision(event)) {
            visitDecision(event, writeBody);
        } else {
            visitAsOneOf(TimingEvents(), event, writeBody);
        }
    }

    void read(LaneWriter& lane) {
        lane_ = &lane;
        header_ = {};
        archive_(header_.code, header_.phase);
        require(header_.phase < enumCount<Phase>);
        tail_.begin({});
        if (const std::optional<MarkOutcome> outcome = markOutcomeCodes.keyOf(header_.code)) {
            readInto(lane, MarkRequested{.outcome = *outcome});
        } else if (header_.is<RenderCommandSent>()) {
            readSent(lane);
        } else {
            require(readOneOf(Decisions(), lane) || readOneOf(TimingEvents(), lane));
        }
    }

private:
    template <class Body>
    void append(LaneWriter& lane, const Body& body) {
        if constexpr (Decision<Body>) {
            require(decisionsByCode[eventCode<Body>]->subject == EventSubject::Optional ||
                    header_.subject < indexLimit);
        }
        const std::span<const std::byte> tail = tail_.built();
        lane.append(header_.tick, header_.subject, header_.phase, body, tail.size(),
                    [tail](std::byte* to) { std::ranges::copy(tail, to); });
    }

    template <class Body>
    bool readInto(LaneWriter& lane, Body body) {
        transfer(body);
        append(lane, body);
        return true;
    }

    template <class... Bodies>
    bool readOneOf(EventTypes<Bodies...> /*types*/, LaneWriter& lane) {
        return ((header_.is<Bodies>() && readInto(lane, Bodies{})) || ...);
    }

    /// Its head says which struct it is.
    void readSent(LaneWriter& lane) {
        RenderCommandSent sent;
        head(sent.kind, sent.epoch);
        visitSentType(sent.kind, [&]<class Sent>(std::type_identity<Sent>) {
            Sent whole{sent};
            values(whole);
            append(lane, whole);
        });
    }

    void require(bool holds) const { archive_.require(holds, phrase("event")); }

    void pointedTo(const Affine*& world) {
        Affine value = archive_.reads() ? Affine() : *world;
        archive_(value);
        if (archive_.reads()) {
            world = lane_->keep(value);
        }
    }

    /// A struct with no overload below leaves the head's numbers unused.
    template <class Body>
    void transfer(Body& body) {
        static_assert(
            !requires { typename Body::Tail; } && !requires { typename Body::TailItem; },
            "An event with a tail needs an overload.");
        head(Unused(), Unused());
        withMembers(body, archive_);
    }

    // Timing events.

    void transfer(SpanEvent& span) {
        head(span.kind, span.endedBy);
        archive_.tick(span.end);
        archive_(span.name);
        require(span.end != 0);
    }
    void transfer(TaskEvent& task) {
        head(Unused(), task.id);
        for (Tick* tick : {&task.created, &task.launched, &task.scheduled, &task.started, &task.ended}) {
            archive_.tick(*tick);
        }
        archive_(task.name, task.parent, task.createdOn, task.launchedOn, task.scheduledOn, task.ranOn, task.target,
                 task.priority, task.queue, task.kind, task.notes);
        tail_.rest<TaskEvent::TailItem>();
        if (archive_.isOlderThan(firstVersionWithStandInLane)) {
            for (Lane* lane : {&task.createdOn, &task.launchedOn, &task.scheduledOn, &task.ranOn}) {
                *lane = static_cast<Lane>(*lane >= standInLane ? *lane + 1 : *lane);
            }
        }
        require(std::max({task.createdOn, task.launchedOn, task.scheduledOn, task.ranOn}) < lanes_);
    }
    void transfer(TaskStateEvent& change) {
        std::uint8_t flags = raw(change.state);
        head(flags, change.task);
        if (archive_.reads()) {
            change.state = static_cast<TaskState>(flags);
        }
        require(std::ranges::count(allTaskStates, change.state) > 0);
    }
    void transfer(TaskNestedEvent& nesting) {
        subject(nesting.nested);
        headAfterSubject(Unused(), nesting.outer);
    }
    void transfer(LoopEvent& loop) {
        head(loop.flags, loop.id);
        archive_.tick(loop.end);
        archive_(loop.name, loop.items, loop.helpers);
        require(loop.end >= header_.tick);
    }
    void transfer(LoopPartEvent& part) {
        head(part.part, part.loop);
        archive_.tick(part.end);
        archive_(part.items, part.task);
        require(part.end != 0);
    }
    void transfer(PhaseEvent& phase) {
        head(Unused(), Unused());
        archive_.tick(phase.end);
        archive_(phase.name);
        require(phase.end != 0);
    }

    // The game side.

    void transfer(CommandApplied& applied) {
        head(Unused(), applied.command);
        require(applied.command < record_.commands.size());
    }
    void transfer(CVarsChanged& changed) {
        head(Unused(), changed.cvar);
        archive_(changed.all);
    }
    void transfer(FreezeToggled& freeze) { head(Unused(), freeze.isOn); }
    [[nodiscard]] std::size_t detailCountOf(Violation violation) const {
        const RecordContext& context = *archive_.context;
        switch (violation) {
        case Violation::CVarHeld: return enumCount<CVar>;
        case Violation::TooManyLinks: return context.graphs->size();
        case Violation::MontageWithoutSlot: return context.assets->montages.size();
        case Violation::ClipOfOtherSkeleton: return context.assets->clips.size();
        default: return 1;
        }
    }
    void transfer(Violated& violated) {
        subject(header_.subject);
        archive_(violated.violation);
        archive_(violated.detail);
        require(violated.detail < detailCountOf(violated.violation));
        archive_.tick(header_.tick);
    }
    void transfer(ComponentChanged& changed) {
        subject(header_.subject);
        archive_(changed.change);
        archive_(changed.change == RowChange::Spawned ? changed.generation : changed.property);
        archive_.tick(header_.tick);
        archive_(changed.row);
        require(changed.change != RowChange::Property ||
                changed.property < archive_.context->types.components[changed.row.type].properties.size());
    }
    void transfer(Swept& sweep) {
        head(sweep.outcome, sweep.hit);
        archive_(sweep.displacement, sweep.fraction, sweep.normal);
    }
    void transfer(Moved& moved) {
        head(Unused(), moved.parent);
        archive_(moved.world, moved.instigator);
        require(moved.parent == noIndex || moved.parent < indexLimit);
    }
    void transfer(NavigationChanged& changed) {
        head(Unused(), changed.blockedCells);
        archive_.since(2, changed.cells);
    }

    void transfer(MarkRequested& request) {
        constexpr BitField dirty{0, 4};
        constexpr BitField cause{4, 4};
        constexpr BitField reason{8, 4};
        constexpr BitField asked{12, 2};
        constexpr BitField state{14, 2};
        constexpr std::uint32_t nothingAsked = 3;
        static_assert(enumCount<Dirty> <= nothingAsked && enumCount<MarkCause> <= 16 && enumCount<ListReason> <= 16 &&
                      enumCount<MarkState> <= 4);

        std::uint32_t bits =
            dirty.put(request.dirty.bits()) | cause.put(raw(request.cause)) | reason.put(raw(request.reason)) |
            asked.put(request.asked ? raw(*request.asked) : nothingAsked) | state.put(raw(request.state));
        head(bits, request.slot);
        archive_(request.instigator);
        if (archive_.reads()) {
            request.dirty = Flags<Dirty>::fromBits(dirty.get(bits));
            request.cause = checked<MarkCause>(cause.get(bits));
            request.reason = checked<ListReason>(reason.get(bits));
            request.state = checked<MarkState>(state.get(bits));
            if (asked.get(bits) != nothingAsked) {
                request.asked = checked<Dirty>(asked.get(bits));
            }
        }
        require(!givesSlot(request.outcome) || request.slot < indexLimit);
    }
    void transfer(MarkCleared& cleared) {
        head(cleared.cause, cleared.slot);
        require(cleared.slot < indexLimit);
    }
    void transfer(EntryTaken& taken) {
        head(taken.list, taken.slot);
        require(taken.slot < indexLimit);
    }
    void transfer(RenderStateRecreated& recreated) { head(recreated.isOnMove, Unused()); }
    void transfer(EntryFlushed& flushed) {
        constexpr BitField dirty{0, 4};
        constexpr BitField notes{4, 12};
        std::uint32_t bits = dirty.put(flushed.dirty.bits()) | notes.put(flushed.notes.bits());
        head(bits, flushed.slot);
        if (archive_.reads()) {
            flushed.dirty = Flags<Dirty>::fromBits(dirty.get(bits));
            flushed.notes = Flags<FlushNote>::fromBits(notes.get(bits));
        }
        require(flushed.slot < indexLimit);
    }

    template <std::derived_from<RenderCommandSent> Sent>
    void transfer(Sent& sent) {
        head(sent.kind, sent.epoch);
        values(sent);
    }
    static void values(RenderCommandSent& /*sent*/) {}
    void values(ProxySent& sent) { archive_(sent.row); }
    void values(TransformSent& sent) { pointedTo(sent.world); }
    void values(DynamicDataSent& sent) { archive_(sent.joints); }
    void values(CVarsSent& sent) { archive_(sent.changed); }
    void values(ViewsSent& /*sent*/) { tail_.rest<ViewsSent::TailItem>(); }
    void values(CullVolumesSent& sent) { archive_(sent.volumes); }

    // Animation.

    void transfer(AnimStateEntered& entered) {
        head(entered.transition, entered.machine);
        archive_(entered.graph);
        const std::vector<NodeDesc>& nodes = storedGraph(archive_, entered.graph).desc.nodes;
        require(entered.machine < nodes.size() && entered.transition < nodes[entered.machine].transitions.size());
        const TakenTransition taken(*archive_.context, entered);
        require(std::max(taken.transition.from, taken.transition.to) < taken.machine.states.size());
    }
    void nodeVisit(NodeVisit& visit) {
        head(visit.instance, visit.node);
        archive_(visit.graph, visit.weight);
        require(visit.node < storedGraph(archive_, visit.graph).nodes.size() && visit.instance < mostAnimInstances);
    }
    void transfer(AnimNodeUpdated& visit) { nodeVisit(visit); }
    void transfer(AnimNodeEvaluated& visit) {
        nodeVisit(visit);
        walkPoseRow(tail_);
    }
    void transfer(AnimMontageStepped& stepped) {
        head(stepped.step, stepped.montage);
        archive_(stepped.section);
        const std::vector<Montage>& montages = archive_.context->assets->montages;
        require(stepped.montage < montages.size() && stepped.section < montages[stepped.montage].sections.size());
    }
    void transfer(AnimNotified& notified) {
        head(notified.notify, notified.clip);
        archive_(notified.weight);
        const Assets& assets = *archive_.context->assets;
        require(raw(notified.clip) < assets.clips.size() && notified.notify < assets[notified.clip].notifies.size());
    }
    void transfer(AnimStalled& stall) {
        head(Unused(), stall.instigator);
        archive_(stall.waited);
        require(stall.instigator < indexLimit);
    }
    void transfer(AnimUpdated& /*updated*/) {
        head(Unused(), Unused());
        if (tail_.hasMore()) {
            walkAnimRow(tail_);
        }
    }

    // The render side.

    void transfer(ProxyChanged& changed) {
        head(changed.step, changed.commandsBegun);
        archive_(changed.row);
    }
    void transfer(ProxyRemoved& removed) { head(Unused(), removed.commandsBegun); }
    void transfer(ProxyMoved& moved) {
        head(Unused(), moved.commandsBegun);
        pointedTo(moved.world);
    }
    void transfer(ProxyPosed& posed) {
        head(Unused(), posed.commandsBegun);
        walkPoseRow(tail_);
    }
    void transfer(RenderCommandRun& run) { head(run.kind, run.commandsBegun); }
    void transfer(VisibilityComputed& computed) {
        head(Unused(), computed.view);
        require(header_.subject == noIndex || computed.view < record_.visibility->size());
    }
    void transfer(VerdictChanged& change) {
        constexpr BitField before{0, 8};
        constexpr BitField after{8, 8};
        std::uint32_t bits = before.put(raw(change.before)) | after.put(raw(change.after));
        head(bits, change.view);
        if (archive_.reads()) {
            change.before = checked<Verdict>(before.get(bits));
            change.after = checked<Verdict>(after.get(bits));
        }
        require(change.view < record_.visibility->size());
    }
    void transfer(DynamicCollected& call) {
        head(call.view, call.batches);
        archive_(call.isForLight);
        require(call.view < record_.visibility->size());
    }
    void transfer(CommandsDropped& dropped) { head(dropped.cause, Unused()); }

    template <class Enum>
    [[nodiscard]] Enum checked(std::uint32_t number) const {
        require(number < enumCount<Enum>);
        return static_cast<Enum>(number);
    }

    TailWalk tail_;
    LaneWriter* lane_ = nullptr; ///< That is being read into.
    const FrameRecord& record_;
    std::size_t lanes_;
};

} // namespace

void writeEvents(Archive& archive, const FrameRecord& record) {
    StoredEvent stored(archive, record, archive.count(record.lanes.size(), 0));
    for (const LaneEvents& lane : record.lanes) {
        std::size_t events = 0;
        forEachEvent(lane, [&events](const Event&, EventPlace) { ++events; });
        archive.count(events, sizeof(Event));
        forEachEvent(lane, [&stored](const Event& event, EventPlace) { stored.write(event); });
    }
}

void readEvents(Archive& archive, FrameRecord& record, const std::shared_ptr<BlockPool>& blocks) {
    const bool lacksStandIn = archive.isOlderThan(firstVersionWithStandInLane);
    const std::size_t lanes = archive.count(0, 0) + (lacksStandIn ? 1 : 0);
    archive.require(lanes >= firstWorkerLane && lanes <= std::numeric_limits<Lane>::max(), phrase("number of threads"));
    const auto storage = std::make_shared<Recording>(blocks, lanes);
    StoredEvent stored(archive, record, lanes);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        if (lacksStandIn && lane == standInLane) {
            continue;
        }
        for (std::size_t left = archive.count(0, sizeof(Event)); left > 0; --left) {
            stored.read(storage->lane(static_cast<Lane>(lane)));
        }
    }
    if (lacksStandIn && record.idling.size() >= standInLane) {
        record.idling.emplace(record.idling.begin() + standInLane);
    }
    record.lanes = storage->capture();
    record.storage = storage;
}

} // namespace fl
