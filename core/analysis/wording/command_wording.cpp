#include "core/analysis/wording/command_wording.h"

#include "core/analysis/wording/wording.h"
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
    if (move.options.sweep) {
        words = say("%1, with a sweep", words);
    }
    if (move.options.teleport) {
        words = say("%1, as a teleport", words);
    }
    return move.steps > 1 ? say("%1, in %2 steps of one scoped move", words, move.steps) : words;
}

Message actWords(const FrameState& state, const ActOnComponent& act) {
    static constexpr EnumNames<Act> texts{
        {Act::DirtyTransform, phrase("dirty the transform of %1")},
        {Act::DirtyRenderState, phrase("dirty the render state of %1")},
        {Act::DirtyDynamicData, phrase("dirty the dynamic data of %1")},
        {Act::ForceGameThread, phrase("force %1 to the game-thread list")},
        {Act::ClearMark, phrase("clear the mark of %1")},
        {Act::Unregister, phrase("unregister %1")},
        {Act::Register, phrase("register %1")},
        {Act::Destroy, phrase("destroy %1")},
        {Act::MarkFromWorker, phrase("mark %1 from a worker")},
    };
    return say(texts[act.act], objectLink(state, act.object));
}

} // namespace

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
            [](const ReplaceDefinitions&) { return say("change the scene's assets, graphs or settings"); },
            [&](const OverrideAnimVariable& held) {
                return held.value
                           ? say("hold the variable %1 of %2 at %3", held.variable, objectLink(state, held.object),
                                 *held.value)
                           : say("let go of the variable %1 of %2", held.variable, objectLink(state, held.object));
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

} // namespace fl
