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

/// SetActorLocation, as game code would call it.
struct MoveActor {
    ActorId actor;
    Vec3 displacement{0};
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

using Command = std::variant<SetProperty, MoveActor, SetAnimVariable, ActOnComponent, CVarWrite, RunTasks>;

/// A command, and the game phase before which it was applied.
struct LoggedCommand {
    std::uint32_t frame = 0;
    Phase phase = Phase::Input;
    Command command;
};

} // namespace fl
