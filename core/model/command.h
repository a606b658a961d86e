// Every change to a running engine is one of these values.
#pragma once

#include "core/cvars/cvars.h"
#include "core/model/graph_desc.h"
#include "core/model/phase.h"
#include "core/model/properties.h"
#include "core/model/task_recipe.h"
#include <memory>

namespace fl {

/// An edit, as the editor makes it. Unlike game code it may move a static component.
struct SetProperty {
    ObjectId object;
    std::string property;
    Value value;
};

struct MoveOptions {
    bool sweep = false;    ///< A primitive with a collision shape stops at the first other that is in its way.
    bool teleport = false; ///< Otherwise the move adds to the speed that animation reads in this frame.
};

/// SetActorLocation, as game code would call it. A path that the actor follows moves with it.
struct MoveActor {
    ActorId actor;
    Vec3 displacement{0};
    MoveOptions options;
    std::uint32_t steps = 1; ///< More are equal moves inside one scoped move.

    static constexpr std::uint32_t mostSteps = 1000;
};

struct SetAnimVariable {
    ObjectId object;
    std::string variable;
    double value = 0;
};

struct PlayMontage {
    ObjectId object;
    std::string montage;
    std::string section; ///< To start at. Empty is the first.
};

/// It fades out over its own blend-out time.
struct StopMontage {
    ObjectId object;
    std::string montage;
};

/// Plugs a graph into every link node of that name. An empty one unplugs.
struct LinkGraph {
    ObjectId object;
    std::string node;
    std::string graph;
};

/// Keeps the current pose for the pose snapshot nodes that name it.
struct SavePoseSnapshot {
    ObjectId object;
    std::string name;
};

/// Replaces the graph of the same name. Running instances keep their variables, states and play positions, by name.
struct ReplaceGraph {
    std::shared_ptr<const GraphDesc> graph;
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
inline constexpr std::array actNames{"dirtyTransform",  "dirtyRenderState", "dirtyDynamicData",
                                     "forceGameThread", "clearMark",        "unregister",
                                     "register",        "destroy",          "markFromWorker"};

struct ActOnComponent {
    ObjectId object;
    Act act = Act::DirtyTransform;
};

/// Gives the variable its default, and frees it from the source that held it.
struct ResetCVar {
    CVar cvar{};
};

/// SendAllEndOfFrameUpdates before the end of the frame, as a scene capture asks for it.
struct FlushNow {};

struct ToggleFreezeRendering {};

using Command =
    std::variant<SetProperty, MoveActor, SetAnimVariable, ActOnComponent, CVarWrite, ResetCVar, RunTasks, FlushNow,
                 ToggleFreezeRendering, PlayMontage, StopMontage, LinkGraph, SavePoseSnapshot, ReplaceGraph>;

/// A command, and the game phase before which it was applied.
struct LoggedCommand {
    std::uint32_t frame = 0;
    Phase phase = Phase::Input;
    Command command;
    bool timed = false; ///< One of the scene's actions.
};

} // namespace fl
