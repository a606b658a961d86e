#include "core/analysis/wording/breakpoint_wording.h"

#include "core/model/scene/scene_query.h"

namespace fl {

bool canHappenTo(BreakOn on, const FrameState& state, std::uint32_t component) {
    const Flags<ComponentFlag> flags = state.game.components[component].flags;
    switch (on) {
    case BreakOn::Task:
    case BreakOn::Violation: return true;
    case BreakOn::VisibilityPass: return flags.has(ComponentFlag::Camera);
    case BreakOn::DynamicCollection:
        return state.render.proxies[component].flags.has(ProxyFlag::DynamicPath) ||
               state.animation(component) != nullptr;
    case BreakOn::AnimNotify:
    case BreakOn::AnimState: return state.animation(component) != nullptr;
    case BreakOn::Mark:
    case BreakOn::Demotion:
    case BreakOn::Clear:
    case BreakOn::Recreation:
    case BreakOn::VerdictChange:
    case BreakOn::CounterAbove:
    case BreakOn::CounterBelow:
        return !isOnCounter(on) && (flags.has(ComponentFlag::Primitive) || flags.has(ComponentFlag::HasRenderState));
    }
    unreachable();
}

Message wordsFor(BreakOn on) {
    switch (on) {
    case BreakOn::Mark: return say("Mark");
    case BreakOn::Demotion: return say("Demotion");
    case BreakOn::Clear: return say("Clear");
    case BreakOn::Recreation: return say("Re-creation");
    case BreakOn::Task: return say("Task");
    case BreakOn::VisibilityPass: return say("Visibility pass");
    case BreakOn::DynamicCollection: return say("Dynamic collection");
    case BreakOn::VerdictChange: return say("Verdict change");
    case BreakOn::AnimState: return say("Anim state");
    case BreakOn::AnimNotify: return say("Anim notify");
    case BreakOn::CounterAbove: return say("Counter above");
    case BreakOn::CounterBelow: return say("Counter below");
    case BreakOn::Violation: return say("Violation");
    }
    unreachable();
}

Message meaningOf(BreakOn on) {
    switch (on) {
    case BreakOn::Mark: return say("A request gets a slot, or is merged into the one that the component has.");
    case BreakOn::Demotion: return say("A component moves from the parallel list to the game-thread list.");
    case BreakOn::Clear: return say("A mark is cleared, also by unregistering or destroying.");
    case BreakOn::Recreation: return say("The flush replaces a proxy with a new one.");
    case BreakOn::Task: return say("A task of this name starts.");
    case BreakOn::VisibilityPass: return say("A camera's view gets its verdicts.");
    case BreakOn::DynamicCollection: return say("GetDynamicMeshElements is called on a proxy.");
    case BreakOn::VerdictChange: return say("A primitive's verdict differs from the frame before.");
    case BreakOn::AnimState: return say("A state machine enters a state.");
    case BreakOn::AnimNotify: return say("A notify of a clip or a montage is fired.");
    case BreakOn::CounterAbove: return say("A frame's count passes the limit. It stops after that phase.");
    case BreakOn::CounterBelow: return say("A frame ends with a count under the limit.");
    case BreakOn::Violation: return say("The engine refuses a mistake, such as a mark from a worker.");
    }
    unreachable();
}

Message describeBreakpoint(const Scene& scene, const Breakpoint& breakpoint) {
    if (isOnCounter(breakpoint.on)) {
        const std::string_view counter = counterNames[breakpoint.counter];
        if (breakpoint.on == BreakOn::CounterAbove) {
            return say("%1 above %2", counter, breakpoint.limit);
        }
        return say("%1 below %2", counter, breakpoint.limit);
    }
    const Message what =
        breakpoint.name.empty() ? wordsFor(breakpoint.on) : say("%1 %2", wordsFor(breakpoint.on), breakpoint.name);
    return breakpoint.object ? say("%1 of %2", what, objectPath(scene, *breakpoint.object)) : say("%1, anywhere", what);
}

} // namespace fl
