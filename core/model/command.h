// Every change to a running engine is one of these values.
#pragma once

#include "core/cvars/cvars.h"
#include "core/model/phase.h"
#include "core/model/properties.h"
#include "core/model/task_recipe.h"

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

using Command = std::variant<SetProperty, MoveActor, SetAnimVariable, ActOnComponent, CVarWrite, ResetCVar, RunTasks,
                             FlushNow, ToggleFreezeRendering>;

/// A command, and the game phase before which it was applied.
struct LoggedCommand {
    std::uint32_t frame = 0;
    Phase phase = Phase::Input;
    Command command;
    bool timed = false; ///< One of the scene's actions.
};

} // namespace fl
