#include "core/analysis/wording/event_wording.h"

#include "core/analysis/explain/explain_animation.h"
#include "core/analysis/wording/command_wording.h"
#include "core/analysis/wording/drawing_wording.h"
#include "core/analysis/wording/wording.h"

namespace fl {
namespace {

/// Not the state's, which lack what an edit has added since.
const Assets& assetsOf(const LaneEvent& entry) {
    return *entry.record->context->assets;
}

/// The values that each render command carries.
struct SentValues {
    const FrameState& state;
    const LaneEvent& entry;

    Message operator()(const RenderCommandSent& /*sent*/) const { return say("only the primitive's id"); }
    Message operator()(const ProxySent& sent) const {
        const ProxyRow& row = sent.row;
        const Assets& assets = assetsOf(entry);
        const Message mesh = row.mesh != MeshId::None ? asValue(assets[row.mesh].name) : say("no mesh");
        return say("a %1 at %2, with %3", state.context->types.proxies[row.type].name, wordsFor(row.world.position()),
                   row.material != MaterialId::None ? say("%1 in %2", mesh, assets[row.material].name) : mesh);
    }
    Message operator()(const TransformSent& sent) const {
        const Affine& world = *sent.world;
        const Vec3 scale(glm::length(world.column(0)), glm::length(world.column(1)), glm::length(world.column(2)));
        return say("position %1, facing %2, scale %3", wordsFor(world.position()),
                   wordsFor(scale.z > 0 ? world.column(2) / scale.z : Vec3(0)), wordsFor(scale));
    }
    Message operator()(const DynamicDataSent& sent) const {
        return sent.joints > 0 ? say("a pose of %1 joints", sent.joints) : say("data of the component's own");
    }
    Message operator()(const CVarsSent& sent) const {
        return say("all CVars, with %1 now %2", infoOf(sent.changed.cvar).name, sent.changed.value);
    }
    Message operator()(const ViewsSent& /*sent*/) const {
        std::vector<Message> views;
        for (const View& view : entry.event->tailItems<ViewsSent>()) {
            const Message camera = say("%1 at %2", nameLink(state, view.camera), wordsFor(view.lens.world.position()));
            views.push_back(view.unfrozen ? say("%1, frozen", camera) : camera);
        }
        return views.empty() ? say("no camera") : listOf(views);
    }
    Message operator()(const CullVolumesSent& sent) const { return say("all volumes, which are %1", sent.volumes); }
};

/// A sentence for each decision. It has no catch-all, so a new one does not compile until it has its own.
struct DecisionWords {
    const FrameState& state;
    const LaneEvent& entry;
    const FrameRecord& record = *entry.record;
    Message name = nameLink(state, entry.event->subject);

    [[nodiscard]] bool hasSubject() const { return entry.event->subject != noIndex; }
    [[nodiscard]] Message cameraOf(std::size_t view) const {
        return nameLink(state, (*record.visibility)[view].view.camera);
    }

    Message operator()(const CommandApplied& applied) const {
        return describeCommand(state, record.commands[applied.command]);
    }
    Message operator()(const CVarsChanged& changed) const {
        const auto& [cvar, all] = changed;
        return say("%1 is now %2, and is held by %3.", infoOf(cvar).name, all.value(cvar), nameOf(all.setBy(cvar)));
    }
    Message operator()(const FreezeToggled& freeze) const {
        if (freeze.isOn) {
            return say("Rendering is frozen: culling holds its view.");
        }
        return say("Culling follows the camera again.");
    }
    Message operator()(const Violated& violated) const {
        const FrameState names{record.context, state.game};
        return describeViolation(names, {violated.violation, entry.event->subject, violated.detail, entry.lane});
    }
    Message operator()(const ComponentChanged& changed) const {
        switch (changed.change) {
        case RowChange::Spawned: return say("%1 is spawned.", name);
        case RowChange::Registered: return say("%1 is registered.", name);
        case RowChange::Unregistered: return say("%1 is unregistered.", name);
        case RowChange::Destroyed: return say("%1 is destroyed, and is pending kill until the frame ends.", name);
        case RowChange::Freed: return say("%1 is freed.", name);
        case RowChange::Property:
            return say("%1 has its new %2.", name,
                       state.context->types.components[changed.row.type].properties[changed.property].name);
        case RowChange::Visibility: return say("%1 takes on its parent's visibility.", name);
        case RowChange::Parent: return say("%1 has lost its parent, and hangs from the next one up.", name);
        }
        unreachable();
    }

    Message operator()(const Swept& sweep) const {
        const float length = glm::length(sweep.displacement);
        switch (sweep.outcome) {
        case SweepOutcome::Blocked:
            return say("%1 sweeps %2 m of %3 m, and hits %4. The surface's normal is %5.", name,
                       decimal(length * sweep.fraction, 2), decimal(length, 2), nameLink(state, sweep.hit),
                       wordsFor(sweep.normal));
        case SweepOutcome::Clear:
            return say("%1 sweeps the whole %2 m, and hits no collision shape.", name, decimal(length, 2));
        case SweepOutcome::NoShape: return say("%1 has no collision shape to sweep, so it just moves.", name);
        }
        unreachable();
    }
    Message operator()(const MoveHeld& /*held*/) const {
        return say("%1 moves inside a scoped move, so nothing propagates yet.", name);
    }
    Message operator()(const Moved& moved) const {
        const Message place = wordsFor(moved.world.position());
        if (moved.parent != noIndex) {
            return say("%1 follows its parent %2 to %3.", name, nameLink(state, moved.parent), place);
        }
        return say("%1 is moved to %2 by %3.", name, place, wordsFor(state, Origin::of(moved.instigator, record)));
    }
    Message operator()(const BoundsUpdated& /*updated*/) const { return say("The bounds of %1 are refreshed.", name); }
    Message operator()(const NavigationChanged& changed) const {
        return say("The walkability grid is refreshed under %1. Cells that it now blocks: %2.", name,
                   changed.blockedCells);
    }

    Message operator()(const MarkRequested& request) const {
        if (!request.asked) {
            return say("%1 is asked onto a list: %2.", name, describeOutcome(request));
        }
        return say("%1 has its %2 marked dirty: %3.", name, wordsFor(Flags(*request.asked)), describeOutcome(request));
    }
    Message operator()(const MarkCleared& cleared) const {
        return say("%1 %2, so slot %3 is a hole.", name, wordsFor(cleared.cause), cleared.slot);
    }

    Message operator()(const FlushBegan& /*began*/) const {
        return say("SendAllEndOfFrameUpdates begins, and copies the parallel list for the workers.");
    }
    Message operator()(const EntryTaken& taken) const {
        return say("%1 is taken from slot %2 of the %3.", name, taken.slot, wordsFor(taken.list));
    }
    Message operator()(const RenderStateRecreated& recreated) const {
        if (recreated.isOnMove) {
            return say("The proxy of %1 is re-created, as it asks to be on every move.", name);
        }
        return say("The render state of %1 is re-created, because it is dirty.", name);
    }
    Message operator()(const EntryFlushed& flushed) const {
        return say("%1 is Unmarked again: the flush %2.", name, wordsFor(flushed.notes));
    }
    Message operator()(const ActDeferred& /*act*/) const {
        return say("Unregistering or destroying %1 has to wait until the flush ends.", name);
    }
    Message operator()(const FlushEnded& /*ended*/) const {
        return say("SendAllEndOfFrameUpdates ends, and both lists are emptied.");
    }
    Message operator()(const UpdateOfUnregistered& /*update*/) const {
        return say("%1 is not registered, so its deferred update stops.", name);
    }
    Message operator()(const RenderCommandSent& sent) const {
        const Message values = describeValues(state, entry);
        if (hasSubject()) {
            return say("%1 sends %2, with %3.", name, nameOf(sent.kind), values);
        }
        return say("The world sends %1, with %2.", nameOf(sent.kind), values);
    }

    Message operator()(const AnimStateEntered& entered) const {
        const TakenTransition taken(*state.context, entered);
        return say("%1 goes from the state %2 to %3 in %4, since %5.", name, taken.from(), taken.to(),
                   taken.machine.name, taken.transition.rule);
    }
    Message operator()(const AnimNodeUpdated& visit) const {
        const GraphDesc& graph = state.graph(visit.graph).desc;
        return say("%1 updates the node %2 of %3, with weight %4.", name, graph.nodes[visit.node].name, graph.name,
                   briefNumber(visit.weight));
    }
    Message operator()(const AnimNodeEvaluated& visit) const {
        const GraphDesc& graph = state.graph(visit.graph).desc;
        return say("%1 has evaluated the node %2 of %3.", name, graph.nodes[visit.node].name, graph.name);
    }
    Message operator()(const AnimMontageStepped& stepped) const {
        const Montage& montage = assetsOf(entry).montages[stepped.montage];
        const std::string& section = montage.sections[stepped.section].name;
        switch (stepped.step) {
        case MontageStep::Started:
            return say("%1 starts the montage %2 in the slot %3.", name, montage.name, montage.slot);
        case MontageStep::EnteredSection:
            return say("The montage %1 of %2 enters its section %3.", montage.name, name, section);
        case MontageStep::Interrupted:
            return say("The montage %1 of %2 is interrupted in its section %3, and fades out.", montage.name, name,
                       section);
        case MontageStep::Ended: return say("The montage %1 of %2 has ended.", montage.name, name);
        }
        unreachable();
    }
    Message operator()(const AnimNotified& notified) const {
        const Clip& clip = assetsOf(entry)[notified.clip];
        return say("%1 fires the notify %2 of the clip %3, with weight %4.", name, clip.notifies[notified.notify].name,
                   clip.name, briefNumber(notified.weight));
    }
    Message operator()(const AnimStalled& stall) const {
        constexpr double slightMicroseconds = 0.5;
        const double microseconds = static_cast<double>(stall.waited) * record.clock.nanosecondsPerTick / 1000;
        if (microseconds < slightMicroseconds) {
            return say("%1 reached for the proxy of %2 while its task was out. That had just finished, so this time "
                       "the stall was slight.",
                       nameLink(state, stall.instigator), name);
        }
        return say("%1 reached for the proxy of %2 while its task was out, and stalled the game thread for %3 µs.",
                   nameLink(state, stall.instigator), name, decimal(microseconds, 1));
    }
    Message operator()(const AnimUpdated& /*updated*/) const {
        return say("The animation of %1 is brought up to date.", name);
    }

    Message operator()(const ProxyChanged& changed) const {
        switch (changed.step) {
        case ProxyStep::Created: return say("The new proxy of %1 gets its transform and its resources.", name);
        case ProxyStep::Added: return say("The proxy of %1 is added to the scene.", name);
        case ProxyStep::EnteredDrawLists: return say("The proxy of %1 enters the draw lists.", name);
        }
        unreachable();
    }
    Message operator()(const ProxyRemoved& /*removed*/) const { return say("The proxy of %1 is removed.", name); }
    Message operator()(const ProxyMoved& moved) const {
        return say("The proxy of %1 moves to %2.", name, wordsFor(moved.world->position()));
    }
    Message operator()(const ProxyPosed& /*posed*/) const { return say("The proxy of %1 gets a new pose.", name); }
    Message operator()(const RenderCommandRun& run) const { return say("%1 is carried out.", nameOf(run.kind)); }

    Message operator()(const VisibilityComputed& computed) const {
        if (!hasSubject()) {
            return say("There is no active camera to compute visibility for.");
        }
        return say("The visibility pass of %1 finds %2 of %3 primitives visible.", name,
                   (*record.visibility)[computed.view].counts[Verdict::Visible], record.counter(Counter::PrimsTotal));
    }
    Message operator()(const VerdictChanged& change) const {
        return say("The verdict on %1 changes from %2 to %3 for %4.", name, wordsFor(change.before),
                   wordsFor(change.after), cameraOf(change.view));
    }
    Message operator()(const DynamicCollected& call) const {
        const Message instigator =
            call.isForLight ? say("the shadows of %1", cameraOf(call.view)) : cameraOf(call.view);
        return say("%1 is asked for its mesh batches (GetDynamicMeshElements) for %2, and gives %3.", name, instigator,
                   call.batches);
    }
    Message operator()(const CommandsDropped& dropped) const {
        return say("The cached commands of %1 are dropped, because %2.", name, wordsFor(dropped.cause));
    }
    Message operator()(const Collected& /*collected*/) const {
        return say("Collection ends. Batches from the cache: %1. From the dynamic path: %2.",
                   record.counter(Counter::StaticBatches), record.counter(Counter::DynamicBatches));
    }
    Message operator()(const PassesBuilt& /*built*/) const {
        return say("The passes have made and sorted their commands: %1.", record.counter(Counter::DrawCommands));
    }
    Message operator()(const Submitted& /*submitted*/) const {
        return say("The command list is submitted. Draws: %1.", record.counter(Counter::DrawsSubmitted));
    }
};

Message describeTaskStart(const FrameState& state, const Event& event) {
    const auto& task = event.get<TaskEvent>();
    const Message label =
        event.subject != noIndex ? say("%1 for %2", task.name, nameLink(state, event.subject)) : asValue(task.name);
    if (task.notes.has(TaskNote::Skipped)) {
        return say("The task %1 was cancelled, so its body is skipped.", label);
    }
    return say("The task %1 starts.", label);
}

} // namespace

Message wordsFor(EventTopic topic) {
    switch (topic) {
    case EventTopic::Input: return say("Command");
    case EventTopic::Component: return say("Component");
    case EventTopic::Move: return say("Move");
    case EventTopic::Mark: return say("Mark");
    case EventTopic::Flush: return say("Flush");
    case EventTopic::RenderCommand: return say("Render command");
    case EventTopic::Scene: return say("Scene update");
    case EventTopic::Drawing: return say("Drawing");
    case EventTopic::Animation: return say("Animation");
    case EventTopic::Task: return say("Task");
    case EventTopic::Violation: return say("Violation");
    }
    unreachable();
}

Message describeValues(const FrameState& state, const LaneEvent& sent) {
    return visitSent(sent.event->get<RenderCommandSent>(), SentValues{state, sent});
}

Message describeOutcome(const MarkRequested& request) {
    const Message list = wordsFor(listOf(request.state));
    switch (request.outcome) {
    case MarkOutcome::Appended: return say("appended as slot %1 of the %2", request.slot, list);
    case MarkOutcome::Merged: return say("merged into slot %1 of the %2", request.slot, list);
    case MarkOutcome::Demoted: return say("demoted to slot %1 of the %2, leaving a hole", request.slot, list);
    case MarkOutcome::NeverQueued: return say("not queued, since it never needs render updates");
    case MarkOutcome::NoRenderState: return say("ignored, since it has no render state");
    case MarkOutcome::NotRegistered: return say("ignored, since it is not registered");
    }
    unreachable();
}

Message describeEvent(const FrameState& state, const LaneEvent& entry) {
    if (entry.isTask()) {
        return describeTaskStart(state, *entry.event);
    }
    return visitDecision(*entry.event, DecisionWords{state, entry});
}

} // namespace fl
