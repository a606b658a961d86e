// Every change to a running engine is one of these values.
#pragma once

#include "core/cvars/cvars.h"
#include "core/model/commands/task_recipe.h"
#include "core/model/events/phase.h"
#include "core/model/scene/graph_desc.h"
#include "core/model/scene/properties.h"

#include <memory>
#include <optional>

namespace fl {

/// An edit, as the editor makes it. Unlike game code it may move a static component.
struct SetProperty {
    ObjectId object;
    std::string property;
    Value value;

    bool operator==(const SetProperty&) const = default;
};

struct MoveOptions {
    bool sweep = false;    ///< A primitive with a collision shape stops at the first other that is in its way.
    bool teleport = false; ///< Otherwise the move adds to the speed that animation reads in this frame.

    bool operator==(const MoveOptions&) const = default;
};

/// SetActorLocation, as game code would call it. A path that the actor follows moves with it.
struct MoveActor {
    ActorId actor;
    Vec3 displacement{0};
    MoveOptions options;
    std::uint32_t steps = 1; ///< More are equal moves inside one scoped move.

    static constexpr std::uint32_t mostSteps = 1000;

    bool operator==(const MoveActor&) const = default;
};

struct SetAnimVariable {
    ObjectId object;
    std::string variable;
    double value = 0;

    bool operator==(const SetAnimVariable&) const = default;
};

struct PlayMontage {
    ObjectId object;
    std::string montage;
    std::string section; ///< To start at. Empty is the first.

    bool operator==(const PlayMontage&) const = default;
};

/// It fades out over its own blend-out time.
struct StopMontage {
    ObjectId object;
    std::string montage;

    bool operator==(const StopMontage&) const = default;
};

/// Plugs a graph into every link node of that name. An empty one unplugs.
struct LinkGraph {
    ObjectId object;
    std::string node;
    std::string graph;

    bool operator==(const LinkGraph&) const = default;
};

/// Keeps the current pose for the pose snapshot nodes that name it.
struct SavePoseSnapshot {
    ObjectId object;
    std::string name;

    bool operator==(const SavePoseSnapshot&) const = default;
};

/// Replaces the graph of the same name. Running instances keep their variables, states and play positions, by name.
struct ReplaceGraph {
    std::shared_ptr<const GraphDesc> graph;

    bool operator==(const ReplaceGraph&) const = default;
};

enum class Act : std::uint8_t {
    DirtyTransform,
    DirtyRenderState,
    DirtyDynamicData,
    ForceGameThread,
    ClearMark,
    Unregister,
    Register,
    Destroy,
    MarkFromWorker, ///< The mistake of marking from a task, which is refused as a violation.
};
inline constexpr EnumNames<Act> actNames{
    {Act::DirtyTransform, "dirtyTransform"},
    {Act::DirtyRenderState, "dirtyRenderState"},
    {Act::DirtyDynamicData, "dirtyDynamicData"},
    {Act::ForceGameThread, "forceGameThread"},
    {Act::ClearMark, "clearMark"},
    {Act::Unregister, "unregister"},
    {Act::Register, "register"},
    {Act::Destroy, "destroy"},
    {Act::MarkFromWorker, "markFromWorker"},
};

struct ActOnComponent {
    ObjectId object;
    Act act = Act::DirtyTransform;

    bool operator==(const ActOnComponent&) const = default;
};

/// Gives the variable its default, and frees it from the source that held it.
struct ResetCVar {
    CVar cvar{};

    bool operator==(const ResetCVar&) const = default;
};

/// SendAllEndOfFrameUpdates before the end of the frame, as a scene capture asks for it.
struct FlushNow {

    bool operator==(const FlushNow&) const = default;
};

struct ToggleFreezeRendering {

    bool operator==(const ToggleFreezeRendering&) const = default;
};

struct Scene;

/// An edit to what the scene is made of. The actors and rules that go are destroyed, and those of `part` are spawned,
/// under the same ids if they were only changed. The part's timed actions replace the scene's.
struct RespawnActors {
    std::vector<std::uint32_t> gone;
    std::shared_ptr<const Scene> part; ///< It has passed checkScene() as part of a whole one.

    bool operator==(const RespawnActors&) const = default;
};

/// An edit to the scene's assets, its list of graphs or its settings. What uses an asset that has changed takes the
/// new one, and runs on.
struct ReplaceDefinitions {
    std::shared_ptr<const Scene> definitions; ///< See definitionsOf().
    std::shared_ptr<const Assets> assets;     ///< All of the scene's, as if it had just been opened.

    bool operator==(const ReplaceDefinitions&) const = default;
};

/// Holds a variable at a value, whatever sets it, to preview the graph. With none it is let go.
struct OverrideAnimVariable {
    ObjectId object;
    std::string variable;
    std::optional<double> value;

    bool operator==(const OverrideAnimVariable&) const = default;
};

using Command = std::variant<SetProperty, MoveActor, SetAnimVariable, ActOnComponent, CVarWrite, ResetCVar, RunTasks,
                             FlushNow, ToggleFreezeRendering, PlayMontage, StopMontage, LinkGraph, SavePoseSnapshot,
                             ReplaceGraph, RespawnActors, ReplaceDefinitions, OverrideAnimVariable>;

/// A command, and the game phase before which it was applied.
struct LoggedCommand {
    std::uint32_t frame = 0;
    Phase phase = Phase::Input;
    Command command;
    bool timed = false; ///< One of the scene's actions.
};

} // namespace fl
