#include "core/analysis/event_wording.h"

#include "core/analysis/drawing_wording.h"
#include "core/analysis/explain_animation.h"
#include "core/analysis/wording.h"
#include "core/base/overloaded.h"

namespace fl {
namespace {

Message objectLink(const FrameState& state, ObjectId id) {
    return nameLink(state, state.game.directory ? state.game.directory->find(id).index : noIndex);
}

Message valueWords(const Value& value) {
    return std::visit(Overloaded{
                          [](bool on) { return on ? say("on") : say("off"); },
                          [](double number) { return asValue(number); },
                          [](const std::string& text) { return text.empty() ? say("none") : asValue(text); },
                          [](Vec3 vector) { return wordsFor(vector); },
                          [](const auto& items) { return say("a list of %1", items.size()); },
                      },
                      value);
}

Message moveWords(const FrameState& state, const MoveActor& move) {
    Message words =
        say("SetActorLocation moves %1 by %2", objectLink(state, {move.actor}), wordsFor(move.displacement));
    words = move.options.sweep ? say("%1, with a sweep", words) : words;
    words = move.options.teleport ? say("%1, as a teleport", words) : words;
    return move.steps > 1 ? say("%1, in %2 steps of one scoped move", words, move.steps) : words;
}

Message actWords(const FrameState& state, const ActOnComponent& act) {
    constexpr std::array<const char*, actNames.size()> texts{phrase("dirty the transform of %1"),
                                                             phrase("dirty the render state of %1"),
                                                             phrase("dirty the dynamic data of %1"),
                                                             phrase("force %1 to the game-thread list"),
                                                             phrase("clear the mark of %1"),
                                                             phrase("unregister %1"),
                                                             phrase("register %1"),
                                                             phrase("destroy %1"),
                                                             phrase("mark %1 from a worker")};
    return say(texts[raw(act.act)], objectLink(state, act.object));
}

Message describeRowChange(const FrameState& state, const Event& event, const Message& name) {
    const auto change = static_cast<RowChange>(event.detail);
    if (change == RowChange::Property) {
        const TypeDesc& type = state.context->types.components[event.payload<ComponentRow>().type];
        return say("%1 has its new %2.", name, type.properties[event.value].name);
    }
    return say(std::array{phrase("%1 is spawned."), phrase("%1 is registered."), phrase("%1 is unregistered."),
                          phrase("%1 is destroyed, and is pending kill until the frame ends."), phrase("%1 is freed."),
                          "", phrase("%1 takes on its parent's visibility."),
                          phrase("%1 has lost its parent, and hangs from the next one up.")}[raw(change)],
               name);
}

Message describeSweep(const FrameState& state, const Event& event, const Message& name) {
    const auto& sweep = event.payload<SweepPayload>();
    const float length = glm::length(sweep.displacement);
    switch (static_cast<SweepOutcome>(event.detail)) {
    case SweepOutcome::Blocked:
        return say("%1 sweeps %2 m of %3 m, and hits %4. The surface's normal is %5.", name,
                   decimal(length * sweep.fraction, 2), decimal(length, 2), nameLink(state, event.value),
                   wordsFor(sweep.normal));
    case SweepOutcome::Clear:
        return say("%1 sweeps the whole %2 m, and hits no collision shape.", name, decimal(length, 2));
    default: return say("%1 has no collision shape to sweep, so it just moves.", name);
    }
}

Message describeMove(const FrameState& state, const LaneEvent& entry, const Message& name) {
    const auto& [world, asker] = entry.event->payload<MovedPayload>();
    return entry.event->value != noIndex ? say("%1 follows its parent %2 to %3.", name,
                                               nameLink(state, entry.event->value), wordsFor(world.position()))
                                         : say("%1 is moved to %2 by %3.", name, wordsFor(world.position()),
                                               wordsFor(state, Origin::of(asker, *entry.record)));
}

Message describeProxyStep(const Event& event, const Message& name) {
    return say(std::array{phrase("The new proxy of %1 gets its transform and its resources."),
                          phrase("The proxy of %1 is added to the scene."),
                          phrase("The proxy of %1 enters the draw lists.")}[event.detail],
               name);
}

Message describeRenderEvent(const FrameState& state, const LaneEvent& entry, const Message& name) {
    const Event& event = *entry.event;
    const auto cameraOf = [&](std::size_t view) {
        return nameLink(state, (*entry.record->visibility)[view].view.camera);
    };
    switch (kindOf(event)) {
    case EventKind::ProxyChanged: return describeProxyStep(event, name);
    case EventKind::ProxyRemoved: return say("The proxy of %1 is removed.", name);
    case EventKind::ProxyMoved:
        return say("The proxy of %1 moves to %2.", name, wordsFor(event.payload<Affine>().position()));
    case EventKind::ProxyPosed: return say("The proxy of %1 gets a new pose.", name);
    case EventKind::RenderCommandRun:
        return say("%1 is carried out.", nameOf(static_cast<RenderCommandKind>(event.detail)));
    case EventKind::VisibilityComputed:
        return event.subject == noIndex ? say("There is no active camera to compute visibility for.")
                                        : say("The visibility pass of %1 finds %2 of %3 primitives visible.", name,
                                              (*entry.record->visibility)[event.value].counts[raw(Verdict::Visible)],
                                              entry.record->counter(Counter::PrimsTotal));
    case EventKind::VerdictChanged: {
        const VerdictChange change = VerdictChange::unpack(event.detail);
        return say("The verdict on %1 changes from %2 to %3 for %4.", name, wordsFor(change.before),
                   wordsFor(change.after), cameraOf(event.value));
    }
    case EventKind::DynamicCollected:
        return say("%1 is asked for its mesh batches (GetDynamicMeshElements) for %2, and gives %3.", name,
                   event.payload<bool>() ? say("the shadows of %1", cameraOf(event.detail)) : cameraOf(event.detail),
                   event.value);
    case EventKind::CommandsDropped:
        return say("The cached commands of %1 are dropped, because %2.", name,
                   wordsFor(static_cast<DropCause>(event.detail)));
    case EventKind::Collected:
        return say("Collection ends. Batches from the cache: %1. From the dynamic path: %2.",
                   entry.record->counter(Counter::StaticBatches), entry.record->counter(Counter::DynamicBatches));
    case EventKind::PassesBuilt:
        return say("The passes have made and sorted their commands: %1.", entry.record->counter(Counter::DrawCommands));
    default: return say("The command list is submitted. Draws: %1.", entry.record->counter(Counter::DrawsSubmitted));
    }
}

Message describeFlushEvent(const Event& event, const Message& name) {
    switch (kindOf(event)) {
    case EventKind::FlushBegan:
        return say("SendAllEndOfFrameUpdates begins, and copies the parallel list for the workers.");
    case EventKind::EntryTaken:
        return say("%1 is taken from slot %2 of the %3.", name, event.value, wordsFor(static_cast<List>(event.detail)));
    case EventKind::RenderStateRecreated:
        return event.detail != 0 ? say("The proxy of %1 is re-created, as it asks to be on every move.", name)
                                 : say("The render state of %1 is re-created, because it is dirty.", name);
    case EventKind::EntryFlushed:
        return say("%1 is Unmarked again: the flush %2.", name, wordsFor(FlushDetail::unpack(event.detail).notes));
    case EventKind::ActPutOff: return say("Unregistering or destroying %1 has to wait until the flush ends.", name);
    case EventKind::FlushEnded: return say("SendAllEndOfFrameUpdates ends, and both lists are emptied.");
    default: return say("%1 is not registered, so its deferred update stops.", name);
    }
}

} // namespace

EventTopic topicOf(const LaneEvent& entry) {
    // Each topic's last kind, in the order of EventKind.
    constexpr std::array<std::pair<EventKind, EventTopic>, 10> ends{{
        {EventKind::FreezeToggled, EventTopic::Input},
        {EventKind::Violated, EventTopic::Violation},
        {EventKind::ComponentChanged, EventTopic::Component},
        {EventKind::NavigationChanged, EventTopic::Move},
        {EventKind::MarkCleared, EventTopic::Mark},
        {EventKind::UpdateOfUnregistered, EventTopic::Flush},
        {EventKind::RenderCommandSent, EventTopic::RenderCommand},
        {EventKind::AnimUpdated, EventTopic::Animation},
        {EventKind::RenderCommandRun, EventTopic::Scene},
        {EventKind::Submitted, EventTopic::Drawing},
    }};
    return entry.isTask() ? EventTopic::Task
                          : std::ranges::lower_bound(ends, kindOf(*entry.event), {}, [](const auto& end) {
                                return end.first;
                            })->second;
}

Message wordsFor(EventTopic topic) {
    return say(std::array{phrase("Command"), phrase("Component"), phrase("Move"), phrase("Mark"), phrase("Flush"),
                          phrase("Render command"), phrase("Scene update"), phrase("Drawing"), phrase("Animation"),
                          phrase("Task"), phrase("Violation")}[raw(topic)]);
}

Message describeCommand(const FrameState& state, const LoggedCommand& command) {
    const Message words = std::visit(
        Overloaded{
            [&](const SetProperty& set) {
                return say("set the authored %1 of %2 to %3", set.property, objectLink(state, set.object),
                           valueWords(set.value));
            },
            [&](const MoveActor& move) { return moveWords(state, move); },
            [&](const SetAnimVariable& set) {
                return say("set the variable %1 of %2 to %3", set.variable, objectLink(state, set.object), set.value);
            },
            [&](const PlayMontage& play) {
                return say("play the montage %1 on %2", play.montage, objectLink(state, play.object));
            },
            [&](const StopMontage& stop) {
                return say("stop the montage %1 on %2", stop.montage, objectLink(state, stop.object));
            },
            [&](const LinkGraph& link) {
                return link.graph.empty()
                           ? say("unlink %1 of %2", link.node, objectLink(state, link.object))
                           : say("link %1 into %2 of %3", link.graph, link.node, objectLink(state, link.object));
            },
            [&](const SavePoseSnapshot& save) {
                return say("save the pose of %1 as %2", objectLink(state, save.object), save.name);
            },
            [](const ReplaceGraph& replace) {
                return say("replace the graph %1", replace.graph ? replace.graph->name : std::string());
            },
            [](const RespawnActors& respawn) {
                return say("spawn, replace or remove %1 of the scene's actors and scatter rules", respawn.gone.size());
            },
            [&](const ActOnComponent& act) { return actWords(state, act); },
            [](const CVarWrite& write) { return say("set %1 to %2", infoOf(write.cvar).name, write.value); },
            [](const ResetCVar& reset) { return say("reset %1", infoOf(reset.cvar).name); },
            [](const RunTasks&) { return say("run staged tasks"); },
            [](const FlushNow&) { return say("send all end-of-frame updates now"); },
            [](const ToggleFreezeRendering&) { return asValue("FreezeRendering"); },
        },
        command.command);
    return command.timed ? say("A timed action of the scene: %1.", words) : say("Your command: %1.", words);
}

Message describeValues(const FrameState& state, const Event& sent) {
    switch (static_cast<RenderCommandKind>(sent.detail)) {
    case RenderCommandKind::CreateProxy: {
        const auto& row = sent.payload<ProxyRow>();
        const Assets& assets = state.assets();
        const Message mesh = row.mesh != MeshId::None ? asValue(assets[row.mesh].name) : say("no mesh");
        return say("a %1 at %2, with %3", state.context->types.proxies[row.type].name, wordsFor(row.world.position()),
                   row.material != MaterialId::None ? say("%1 in %2", mesh, assets[row.material].name) : mesh);
    }
    case RenderCommandKind::UpdateTransform: {
        const auto& world = sent.payload<Affine>();
        const Vec3 scale(glm::length(world.column(0)), glm::length(world.column(1)), glm::length(world.column(2)));
        return say("position %1, facing %2, scale %3", wordsFor(world.position()),
                   wordsFor(scale.z > 0 ? world.column(2) / scale.z : Vec3(0)), wordsFor(scale));
    }
    case RenderCommandKind::UpdateDynamicData: {
        const auto joints = sent.payload<std::uint32_t>();
        return joints > 0 ? say("a pose of %1 joints", joints) : say("data of the component's own");
    }
    case RenderCommandKind::UpdateCVars: {
        const auto& write = sent.payload<CVarWrite>();
        return say("all CVars, with %1 now %2", infoOf(write.cvar).name, write.value);
    }
    case RenderCommandKind::UpdateViews: {
        std::vector<Message> views;
        for (const View& view : sent.payloadArray<View>(0)) {
            const Message camera = say("%1 at %2", nameLink(state, view.camera), wordsFor(view.lens.world.position()));
            views.push_back(view.unfrozen ? say("%1, frozen", camera) : camera);
        }
        return views.empty() ? say("no camera") : listOf(views);
    }
    case RenderCommandKind::UpdateCullVolumes: return say("all volumes, which are %1", sent.payload<std::uint32_t>());
    default: return say("only the primitive's id");
    }
}

Message describeOutcome(const Event& request) {
    const MarkDetail detail = MarkDetail::unpack(request.detail);
    const Message list = wordsFor(listOf(detail.state));
    switch (kindOf(request)) {
    case EventKind::Marked: return say("appended as slot %1 of the %2", request.value, list);
    case EventKind::MarkMerged: return say("merged into slot %1 of the %2", request.value, list);
    case EventKind::Demoted: return say("demoted to slot %1 of the %2, leaving a hole", request.value, list);
    case EventKind::DirtyNotQueued: return say("not queued, since it never needs render updates");
    case EventKind::MarkWithoutState: return say("ignored, since it has no render state");
    default: return say("ignored, since it is not registered");
    }
}

Message describeEvent(const FrameState& state, const LaneEvent& entry) {
    const Event& event = *entry.event;
    const Message name = nameLink(state, event.subject);
    if (entry.isTask()) {
        const auto& task = event.payload<TaskPayload>();
        const Message label = event.subject != noIndex ? say("%1 for %2", task.name, name) : asValue(task.name);
        return task.notes.has(TaskNote::Skipped) ? say("The task %1 was cancelled, so its body is skipped.", label)
                                                 : say("The task %1 starts.", label);
    }
    if (isMarkRequest(kindOf(event))) {
        const std::optional<Dirty> asked = MarkDetail::unpack(event.detail).asked;
        return asked ? say("%1 has its %2 marked dirty: %3.", name, wordsFor(Flags(*asked)), describeOutcome(event))
                     : say("%1 is asked onto a list: %2.", name, describeOutcome(event));
    }
    switch (kindOf(event)) {
    case EventKind::CommandApplied: return describeCommand(state, entry.record->commands[event.value]);
    case EventKind::CVarsChanged: {
        const auto cvar = static_cast<CVar>(event.value);
        const auto& cvars = event.payload<CVars>();
        return say("%1 is now %2, and is held by %3.", infoOf(cvar).name, cvars.value(cvar), nameOf(cvars.setBy(cvar)));
    }
    case EventKind::FreezeToggled:
        return event.value != 0 ? say("Rendering is frozen: culling holds its view.")
                                : say("Culling follows the camera again.");
    case EventKind::Violated:
        return describeViolation(state, {static_cast<Violation>(event.detail), event.subject, event.value, entry.lane});
    case EventKind::ComponentChanged: return describeRowChange(state, event, name);
    case EventKind::Swept: return describeSweep(state, event, name);
    case EventKind::MoveHeld: return say("%1 moves inside a scoped move, so nothing propagates yet.", name);
    case EventKind::Moved: return describeMove(state, entry, name);
    case EventKind::BoundsUpdated: return say("The bounds of %1 are refreshed.", name);
    case EventKind::NavigationChanged:
        return say("The walkability grid is refreshed under %1. Cells that it now blocks: %2.", name, event.value);
    case EventKind::MarkCleared:
        return say("%1 %2, so slot %3 is a hole.", name, wordsFor(static_cast<HoleCause>(event.detail)), event.value);
    case EventKind::RenderCommandSent: {
        const std::string_view command = nameOf(static_cast<RenderCommandKind>(event.detail));
        return event.subject != noIndex ? say("%1 sends %2, with %3.", name, command, describeValues(state, event))
                                        : say("The world sends %1, with %2.", command, describeValues(state, event));
    }
    default:
        return topicOf(entry) == EventTopic::Flush       ? describeFlushEvent(event, name)
               : topicOf(entry) == EventTopic::Animation ? describeAnimEvent(state, entry)
                                                         : describeRenderEvent(state, entry, name);
    }
}

} // namespace fl
