#include "core/analysis/wording.h"

namespace fl {
namespace {

/// The texts of the flags that are set, as a list.
template <class Enum, std::size_t size>
Message listOfFlags(Flags<Enum> flags, const std::array<const char*, size>& texts, const char* whenNone) {
    std::vector<Message> items;
    for (std::size_t i = 0; i < size; ++i) {
        if (flags.has(static_cast<Enum>(i))) {
            items.push_back(say(texts[i]));
        }
    }
    return items.empty() ? say(whenNone) : listOf(items);
}

} // namespace

Message listOf(std::span<const Message> items) {
    Message list = items.empty() ? say("none") : items.front();
    for (std::size_t i = 1; i < items.size(); ++i) {
        list = i + 1 < items.size() ? say("%1, %2", std::move(list), items[i])
                                    : say("%1 and %2", std::move(list), items[i]);
    }
    return list;
}

std::string_view nameOf(RenderCommandKind kind) {
    return std::array{"CreateRenderThreadResources", "AddPrimitive", "RemovePrimitive", "UpdateTransform",
                      "UpdateDynamicData",           "UpdateCVars",  "UpdateViews",     "UpdateCullVolumes"}[raw(kind)];
}

std::string_view nameOf(MarkState state) {
    return std::array{"Unmarked", "Marked", "MarkedForGameThread"}[raw(state)];
}

std::string_view nameOf(List list) {
    return list == List::Parallel ? "ComponentsThatNeedEndOfFrameUpdate"
                                  : "ComponentsThatNeedEndOfFrameUpdate_OnGameThread";
}

std::string_view nameOf(Verdict verdict) {
    return std::array{"hidden", "distance", "frustum", "occluded", "visible"}[raw(verdict)];
}

std::string laneName(Lane lane) {
    if (lane >= firstWorkerLane) {
        return "Worker " + std::to_string(lane - firstWorkerLane + 1);
    }
    return std::array{"GameThread", "RenderThread", "RHIThread"}[lane];
}

std::string shortLaneName(Lane lane) {
    return lane >= firstWorkerLane ? "W" + std::to_string(lane - firstWorkerLane + 1)
                                   : std::array{"GT", "RT", "RHI"}[lane];
}

Message wordsFor(Verdict verdict) {
    return say(std::array{phrase("Hidden"), phrase("Distance culled"), phrase("Frustum culled"), phrase("Occluded"),
                          phrase("Visible")}[raw(verdict)]);
}

Message wordsFor(List list) {
    return list == List::Parallel ? say("parallel list") : say("game-thread list");
}

Message wordsFor(FrustumSide side) {
    return say(std::array{phrase("left plane"), phrase("right plane"), phrase("bottom plane"), phrase("top plane"),
                          phrase("near plane"), phrase("far plane")}[raw(side)]);
}

Message wordsFor(Flags<Dirty> dirty) {
    return listOfFlags(dirty, std::array{phrase("render state"), phrase("transform"), phrase("dynamic data")},
                       phrase("nothing"));
}

Message wordsFor(SlotState state) {
    return say(std::array{phrase("Live"), phrase("Hole"), phrase("Processing"), phrase("Done"),
                          phrase("Skipped")}[raw(state)]);
}

Message wordsFor(Vec3 position) {
    return say("(%1, %2, %3)", decimal(position.x, 2), decimal(position.y, 2), decimal(position.z, 2));
}

Message wordsFor(HoleCause cause) {
    return say(std::array{phrase("had its mark cleared"), phrase("was unregistered"), phrase("was destroyed"),
                          phrase("was demoted to the game-thread list")}[raw(cause)]);
}

Message wordsFor(const FrameState& state, Origin origin) {
    switch (origin.kind) {
    case Origin::Tick: return say("the tick of %1", nameLink(state, origin.tick));
    case Origin::User: return say("your command");
    case Origin::TimedAction: return say("a timed action of the scene");
    default: return say("the engine");
    }
}

Message wordsFor(MarkCause cause) {
    return say(std::array{phrase("its own code asked"), phrase("it moved"), phrase("its parent moved"),
                          phrase("a property changed"), phrase("it has a new pose"), phrase("a CVar changed"),
                          phrase("a command asked")}[raw(cause)]);
}

Message wordsFor(ListReason reason) {
    return say(std::array{phrase("any thread may send its update"), phrase("the request was forced to the game thread"),
                          phrase("the component needs the game thread for this kind of update"),
                          phrase("AllowAsyncRenderThreadUpdates is 0"), phrase("there are no workers")}[raw(reason)]);
}

Message wordsFor(Flags<FlushNote> notes) {
    return listOfFlags(
        notes,
        std::array{phrase("re-created its render state"), phrase("sent its transform"), phrase("sent its dynamic data"),
                   phrase("did not send its transform, as it is not in the scene"),
                   phrase("skipped it, as it is not registered"), phrase("skipped it, as it is a template"),
                   phrase("skipped it, as it is pending kill")},
        phrase("found nothing dirty"));
}

Message wordsFor(Flags<ImmediateReason> reasons) {
    return listOfFlags(reasons,
                       std::array{phrase("one of its nodes cannot run on a worker"), phrase("debugOnGameThread is on"),
                                  phrase("a.ParallelAnimUpdate is 0"), phrase("a.ParallelAnimEvaluation is 0"),
                                  phrase("the scene or the graph has multithreading off"), phrase("the time step is 0"),
                                  phrase("it takes root motion from everything")},
                       phrase("nothing"));
}

Message meaningOf(Verdict verdict) {
    return say(std::array{phrase("It has no proxy, is not shown, or a LOD parent stands in for it."),
                          phrase("It is nearer or farther than its draw distances allow."),
                          phrase("Its bounds are wholly outside one of the camera's six planes."),
                          phrase("Other primitives are in front of it."),
                          phrase("It passed every test, and is collected and drawn.")}[raw(verdict)]);
}

Message meaningOf(MarkState state) {
    return say(
        std::array{phrase("It has nothing to tell the render scene, and is in neither list."),
                   phrase("It has a slot in the parallel list. Any thread may send its update at the flush."),
                   phrase("It has a slot in the game-thread list, whose updates are sent in order.")}[raw(state)]);
}

Message meaningOf(Phase phase) {
    return say(std::array{
        phrase("Commands and the scene's timed actions are applied."), phrase("The first group of ticks runs."),
        phrase("The second group of ticks runs."), phrase("The third group of ticks runs."),
        phrase("The last group of ticks runs."),
        phrase("Marked components send their changes as render commands, and both lists are emptied."),
        phrase("The render thread carries out the frame's commands, and proxies change."),
        phrase("Each primitive gets its verdict for each view."), phrase("Visible primitives give their mesh batches."),
        phrase("Batches become draw commands, which are sorted."),
        phrase("The sorted commands become the command list.")}[raw(phase)]);
}

Message meaningOf(SlotState state) {
    return say(std::array{
        phrase("It holds a component, which waits for the flush."),
        phrase("Its component was cleared, unregistered, destroyed or demoted. No index shifts, and the flush passes "
               "over it."),
        phrase("A thread is sending this component's update. The slot still holds it."),
        phrase("The flush has sent the update and unmarked the component, on a worker (W1, W2...) or on the game "
               "thread (GT)."),
        phrase("The flush unmarked the component and sent nothing: it is unregistered, a template or pending kill.")}
                   [raw(state)]);
}

Message meaningOf(Dirty flag) {
    return say(std::array{
        phrase("Its proxy is to be replaced by a new one. That costs most, and makes the other two flags needless."),
        phrase("Its proxy is to be sent a new transform."),
        phrase("Its proxy is to be sent other data, such as a pose.")}[raw(flag)]);
}

Message nameLink(const FrameState& state, std::uint32_t component) {
    const std::string path = state.pathOf(component);
    if (state.game.components[component].flags.has(ComponentFlag::Exists)) {
        return linkTo(component, path);
    }
    return !path.empty() ? asValue(path) : say("an unknown component");
}

Message describeViolation(const FrameState& state, const ViolationRow& violation) {
    if (violation.violation == Violation::CVarHeld) {
        const auto cvar = static_cast<CVar>(violation.value);
        return say("A write to %1 was ignored: a stronger source, %2, holds it.", infoOf(cvar).name,
                   nameOf(state.game.cvars.setBy(cvar)));
    }
    if (violation.violation == Violation::FlushRefused) {
        return say(
            "A flush was asked for on %1, by a task meant for another thread or during a flush, so it was refused.",
            laneName(violation.lane));
    }
    constexpr std::array texts{
        phrase("%1 was marked by a task meant for another thread (it ran on %2). Only game-thread code may mark, so it "
               "was refused."),
        phrase("The mark of %1 was cleared by a task meant for another thread (it ran on %2). Only game-thread code "
               "may clear, so it was refused."),
        phrase("%1 was changed or marked on %2 during the flush, so it was refused."),
        phrase("%1 was changed by a task meant for another thread (it ran on %2). Only game-thread code may do that, "
               "so it was refused."),
        phrase("Game code on %2 moved %1, whose mobility is static, so it was refused."),
        phrase("%1 left its render state dirty when it was re-created on %2."),
        phrase("The tick of %1 is in a cycle of prerequisites, so one of them was ignored."),
        phrase("A command named %1, which has been destroyed or is of another type."),
        phrase("A command gave %1 a value that it cannot take."),
    };
    return say(texts[raw(violation.violation)], nameLink(state, violation.component), laneName(violation.lane));
}

std::string metres(float distance) {
    return decimal(distance, distance < 1 ? 2 : 1);
}

Message wordsFor(Omissions omitted) {
    const Message tasks = say("the tasks and spans of single components");
    const Message lists = say("marks, end-of-frame lists and render commands");
    return !omitted.has(RecordDetail::Lists)         ? tasks
           : !omitted.has(RecordDetail::ObjectTasks) ? lists
                                                     : say("%1, and without %2", tasks, lists);
}

} // namespace fl
